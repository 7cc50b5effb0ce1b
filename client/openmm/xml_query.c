/* Finds children and converts attributes in an XML tree, and records what goes wrong. */
#include "client/openmm/xml.h"

#include "proto/error.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void xml_fail(struct xml_file *file, const struct xml_element *element, fmx_status status,
              const char *format, ...)
{
    if (!xml_ok(file))
        return;
    char cause[FMX_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    /* Text quoted from the file must not break the message's one line. */
    for (char *c = cause; *c; c++)
        if (iscntrl((unsigned char)*c))
            *c = ' ';
    if (element)
        error_write(&file->error, status, "%s:%lu: %s", file->path, element->line, cause);
    else
        error_write(&file->error, status, "%s: %s", file->path, cause);
}

void *xml_allocate(struct xml_file *file, size_t count, size_t size)
{
    if (!xml_ok(file))
        return NULL;
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        (void)fail_out_of_memory(&file->error);
    return memory;
}

const struct xml_element *xml_next(const struct xml_file *file, const struct xml_element *parent,
                                   const struct xml_element *previous)
{
    if (!parent || !xml_ok(file))
        return NULL;
    return previous ? previous->next : parent->first_child;
}

const struct xml_element *xml_optional_child(struct xml_file *file,
                                             const struct xml_element *parent, const char *name)
{
    const struct xml_element *found = NULL;
    for (const struct xml_element *child = NULL; (child = xml_next(file, parent, child));) {
        if (strcmp(child->name, name) != 0)
            continue;
        if (found)
            xml_fail(file, child, FMX_ERROR_INPUT, "a second <%s>; the first is on line %lu", name,
                     found->line);
        found = child;
    }
    return found;
}

const struct xml_element *xml_child(struct xml_file *file, const struct xml_element *parent,
                                    const char *name)
{
    const struct xml_element *child = xml_optional_child(file, parent, name);
    if (parent && !child)
        xml_fail(file, parent, FMX_ERROR_INPUT, "<%.60s> has no <%s>", parent->name, name);
    return child;
}

static const char *text_after(const char *text)
{
    return text + strlen(text) + 1;
}

const char *xml_next_attribute(const struct xml_element *element, const char *previous)
{
    if (!element)
        return NULL;
    const char *key = text_after(previous ? text_after(previous) : element->name);
    return *key ? key : NULL;
}

const char *xml_attribute(const struct xml_element *element, const char *name)
{
    for (const char *key = NULL; (key = xml_next_attribute(element, key));)
        if (strcmp(key, name) == 0)
            return text_after(key);
    return NULL;
}

/* Gives the value if it is `good`; otherwise fails, saying what it must be. */
static double require(struct xml_file *file, const struct xml_element *element, const char *name,
                      double value, bool good, const char *must_be)
{
    if (good)
        return value;
    const char *text = xml_attribute(element, name);
    if (text)
        xml_fail(file, element, FMX_ERROR_INPUT, "<%.60s> has %s=\"%.60s\", but it must be %s",
                 element->name, name, text, must_be);
    else if (element)
        xml_fail(file, element, FMX_ERROR_INPUT, "<%.60s> lacks the attribute %s", element->name,
                 name);
    return 0;
}

double xml_number(struct xml_file *file, const struct xml_element *element, const char *name)
{
    const char *text = xml_attribute(element, name);
    char *end = NULL;
    double value = text ? strtod(text, &end) : 0;
    bool good = text && end != text && !end[strspn(end, " ")] && isfinite(value);
    return require(file, element, name, value, good, "a finite number, such as -1.5 or 2e-3");
}

double xml_nonnegative(struct xml_file *file, const struct xml_element *element, const char *name)
{
    double value = xml_number(file, element, name);
    return require(file, element, name, value, value >= 0, "zero or more");
}

double xml_positive(struct xml_file *file, const struct xml_element *element, const char *name)
{
    double value = xml_number(file, element, name);
    return require(file, element, name, value, value > 0, "more than zero");
}

int32_t xml_integer(struct xml_file *file, const struct xml_element *element, const char *name)
{
    double value = xml_number(file, element, name);
    bool good = value == floor(value) && fabs(value) <= INT32_MAX;
    return (int32_t)require(file, element, name, value, good, "a 32-bit whole number");
}

uint64_t xml_unsigned(struct xml_file *file, const struct xml_element *element, const char *name)
{
    double value = xml_number(file, element, name);
    bool good = value == floor(value) && value >= 0 && value <= 0x1p53;
    return (uint64_t)require(file, element, name, value, good, "a whole number from 0 to 2^53");
}

bool xml_flag(struct xml_file *file, const struct xml_element *element, const char *name,
              bool fallback)
{
    const char *text = xml_attribute(element, name);
    if (!text)
        return fallback;
    bool set = strcmp(text, "1") == 0;
    return require(file, element, name, set, set || strcmp(text, "0") == 0, "0 or 1") != 0;
}
