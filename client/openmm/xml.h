/*
 * An XML file as a tree of elements, and typed questions to ask of it.
 *
 * Errors stick: the file keeps its first failure, with the path and line, and a question that
 * fails gives zero or NULL. Every function accepts a NULL element, so that a reader can ask a run
 * of questions and ask xml_ok once.
 */
#ifndef CLIENT_OPENMM_XML_H
#define CLIENT_OPENMM_XML_H

#include "forcemux_types.h"

struct xml_element {
    struct xml_element *parent, *first_child, *next;
    unsigned long line;
    size_t child_count;
    /* The name, then each attribute's name and value, each ended by a NUL; then one more NUL. */
    char name[];
};

struct xml_file {
    const char *path;
    struct xml_element *root;
    struct xml_block *blocks; /* the memory of all elements */
    fmx_error error;          /* its status is FMX_OK until something fails */
};

/* Reads the whole file, dropping text and comments. It must be closed even if this fails. */
void xml_open(struct xml_file *file, const char *path);
void xml_close(struct xml_file *file);

static inline bool xml_ok(const struct xml_file *file)
{
    return file->error.status == FMX_OK;
}

/* Records "PATH:LINE: MESSAGE", unless something has failed before. */
void xml_fail(struct xml_file *file, const struct xml_element *element, fmx_status status,
              const char *format, ...) __attribute__((format(printf, 4, 5)));

/* Zeroed memory for the caller to free; NULL if it runs out, or something has failed before. */
void *xml_allocate(struct xml_file *file, size_t count, size_t size);

/* The only child of that name. xml_child fails where xml_optional_child gives NULL. */
const struct xml_element *xml_child(struct xml_file *file, const struct xml_element *parent,
                                    const char *name);
const struct xml_element *xml_optional_child(struct xml_file *file,
                                             const struct xml_element *parent, const char *name);

static inline size_t xml_count(const struct xml_element *parent)
{
    return parent ? parent->child_count : 0;
}

/* The child after `previous`, or the first if that is NULL. NULL once something has failed. */
const struct xml_element *xml_next(const struct xml_file *file, const struct xml_element *parent,
                                   const struct xml_element *previous);

/* The name of the attribute after `previous`, or of the first if that is NULL. NULL at the end. */
const char *xml_next_attribute(const struct xml_element *element, const char *previous);

/* An attribute's text, or NULL if the element lacks it. */
const char *xml_attribute(const struct xml_element *element, const char *name);

/* Attributes that must be there. Numbers are finite. */
double xml_number(struct xml_file *file, const struct xml_element *element, const char *name);
double xml_nonnegative(struct xml_file *file, const struct xml_element *element, const char *name);
double xml_positive(struct xml_file *file, const struct xml_element *element, const char *name);
int32_t xml_integer(struct xml_file *file, const struct xml_element *element, const char *name);

/* A whole number from 0 to 2^53. */
uint64_t xml_unsigned(struct xml_file *file, const struct xml_element *element, const char *name);

/* An attribute that is 0 or 1, and that older files may lack. */
bool xml_flag(struct xml_file *file, const struct xml_element *element, const char *name,
              bool fallback);

#endif
