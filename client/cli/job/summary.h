/* The parts of a summary that the commands have in common. */
#ifndef CLIENT_CLI_JOB_SUMMARY_H
#define CLIENT_CLI_JOB_SUMMARY_H

#include "client/cli/job/source.h"

#include <jansson.h>

/* What the daemon did for some steps of some sessions. */
struct work {
    uint64_t steps, searches, prunes, repeats;
};

/* A source's counts since it was opened. */
struct work work_of(const struct source *source);
struct work work_since(struct work now, struct work before);
void work_add(struct work *total, struct work more);

/* These take over their JSON arguments, and return the first with more in it. If any is NULL, or
 * memory runs out, they return NULL, so a chain of them needs one check at its end. */
json_t *with_keys(json_t *object, json_t *more);
json_t *with_item(json_t *list, json_t *item);
json_t *with_work(json_t *object, struct work work);
/* Adds the PME parameters, and how the system is split. */
json_t *with_source(json_t *object, const struct source_info *source);

/* The names of the devices in use, with commas between them. */
struct device_names {
    char text[512];
};

void device_names_add(struct device_names *names, const char *name);

/* One line of a summary in text. */
void print_row(const char *heading, const char *format, ...) __attribute__((format(printf, 2, 3)));
void print_work(const char *heading, struct work work);
void print_source(const struct source_info *source);

/* Prints and releases `summary`, which is NULL if it could not be built. */
fmx_status print_json(json_t *summary, fmx_error *error);

#endif
