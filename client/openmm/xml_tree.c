/* Builds the tree of an XML file's elements with expat. */
#include "client/openmm/xml.h"

#include "client/openmm/input_stream.h"
#include "proto/error.h"

#include <expat.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 1 << 20 };

/* A large system has a million elements, so they are carved from blocks and freed together. */
struct xml_block {
    struct xml_block *previous;
    size_t used, capacity;
    alignas(struct xml_element) char bytes[];
};

struct builder {
    struct xml_file *file;
    XML_Parser parser;
    struct xml_element *open;    /* the innermost element that has not ended */
    struct xml_element *sibling; /* its last child so far */
};

static struct xml_element *carve_element(struct xml_file *file, size_t text_bytes)
{
    size_t alignment = alignof(struct xml_element);
    size_t bytes = (sizeof(struct xml_element) + text_bytes + alignment - 1) & ~(alignment - 1);
    struct xml_block *block = file->blocks;
    if (!block || block->capacity - block->used < bytes) {
        size_t capacity = bytes > BLOCK_BYTES ? bytes : BLOCK_BYTES;
        block = xml_allocate(file, 1, sizeof *block + capacity);
        if (!block)
            return NULL;
        block->previous = file->blocks;
        block->capacity = capacity;
        file->blocks = block;
    }
    void *element = block->bytes + block->used;
    block->used += bytes;
    return element;
}

static void start_element(void *data, const char *name, const char **attributes)
{
    struct builder *builder = data;
    size_t text_bytes = strlen(name) + 2;
    for (const char **text = attributes; *text; text++)
        text_bytes += strlen(*text) + 1;
    struct xml_element *element = carve_element(builder->file, text_bytes);
    if (!element) {
        XML_StopParser(builder->parser, XML_FALSE);
        return;
    }
    char *end = stpcpy(element->name, name) + 1;
    for (const char **text = attributes; *text; text++)
        end = stpcpy(end, *text) + 1;
    element->line = XML_GetCurrentLineNumber(builder->parser);
    element->parent = builder->open;

    if (builder->sibling)
        builder->sibling->next = element;
    else if (builder->open)
        builder->open->first_child = element;
    else
        builder->file->root = element;
    if (builder->open)
        builder->open->child_count++;
    builder->open = element;
    builder->sibling = NULL;
}

static void end_element(void *data, const char *name)
{
    (void)name;
    struct builder *builder = data;
    /* expat reports the end of an empty element even if its start stopped the parser. */
    if (!xml_ok(builder->file))
        return;
    builder->sibling = builder->open;
    builder->open = builder->open->parent;
}

/* expat silently drops entities that live in other files, and with them whatever they hold. */
static void refuse_doctype(void *data, const char *name, const char *system_id,
                           const char *public_id, int has_internal_subset)
{
    (void)name, (void)public_id;
    struct builder *builder = data;
    if (!system_id && !has_internal_subset)
        return;
    struct xml_element here = {.line = XML_GetCurrentLineNumber(builder->parser)};
    xml_fail(builder->file, &here, FMX_ERROR_UNSUPPORTED,
             "a DOCTYPE with declarations is not supported; OpenMM writes none");
    XML_StopParser(builder->parser, XML_FALSE);
}

static void report_syntax_error(const struct builder *builder, bool at_end)
{
    struct xml_file *file = builder->file;
    struct xml_element here = {.line = XML_GetCurrentLineNumber(builder->parser)};
    enum XML_Error code = XML_GetErrorCode(builder->parser);
    const char *cause = XML_ErrorString(code);
    bool cut_short = at_end && (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN ||
                                code == XML_ERROR_PARTIAL_CHAR);
    if (!file->root && code == XML_ERROR_NO_ELEMENTS)
        xml_fail(file, &here, FMX_ERROR_INPUT, "the file is empty: it holds no XML element");
    else if (!file->root)
        xml_fail(file, &here, FMX_ERROR_INPUT,
                 "%s; expected XML as OpenMM's XmlSerializer writes it, either plain or "
                 "compressed with gzip, bzip2 or xz",
                 cause);
    else if (cut_short && builder->open)
        xml_fail(file, &here, FMX_ERROR_INPUT, "the file is truncated: it ends inside <%.60s>",
                 builder->open->name);
    else
        xml_fail(file, &here, FMX_ERROR_INPUT, "bad XML: %s", cause);
}

static void parse_stream(struct builder *builder, struct input_stream *stream)
{
    struct xml_file *file = builder->file;
    fmx_error cause;
    fmx_status status = FMX_OK;
    for (size_t byte_count = 1; byte_count > 0 && status == FMX_OK && xml_ok(file);) {
        const char *bytes;
        status = input_stream_read(stream, &bytes, &byte_count, &cause);
        if (status == FMX_OK &&
            XML_Parse(builder->parser, bytes, (int)byte_count, byte_count == 0) != XML_STATUS_OK)
            report_syntax_error(builder, byte_count == 0);
    }
    /* Corrupt compressed data is the cause of any syntax error that was found in it. */
    if (status == FMX_OK && file->error.status == FMX_ERROR_INPUT)
        status = input_stream_verify(stream, &cause);
    if (status != FMX_OK)
        error_write(&file->error, status, "%s: %s", file->path, cause.message);
}

void xml_open(struct xml_file *file, const char *path)
{
    *file = (struct xml_file){.path = path};
    struct input_stream *stream;
    fmx_error cause;
    if (input_stream_open(path, &stream, &cause) != FMX_OK) {
        xml_fail(file, nullptr, cause.status, "%s", cause.message);
        input_stream_close(stream);
        return;
    }
    struct builder builder = {.file = file, .parser = XML_ParserCreate(NULL)};
    if (builder.parser) {
        XML_SetUserData(builder.parser, &builder);
        XML_SetElementHandler(builder.parser, start_element, end_element);
        XML_SetStartDoctypeDeclHandler(builder.parser, refuse_doctype);
        parse_stream(&builder, stream);
        XML_ParserFree(builder.parser);
    } else {
        (void)fail_out_of_memory(&file->error);
    }
    input_stream_close(stream);
    if (!xml_ok(file))
        file->root = NULL;
}

void xml_close(struct xml_file *file)
{
    while (file->blocks) {
        struct xml_block *block = file->blocks;
        file->blocks = block->previous;
        free(block);
    }
    file->root = NULL;
}
