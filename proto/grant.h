/*
 * A Slurm job's right to use devices. Each is a file, named after the job, in a directory that only
 * root can write to; so grants can be given and taken back while no daemon runs.
 */
#ifndef PROTO_GRANT_H
#define PROTO_GRANT_H

#include "forcemux_types.h"
#include "proto/device_name.h"

#include <sys/types.h>

#define USUAL_GRANT_DIRECTORY "/run/forcemux-grants"

enum { MAX_GRANTED = 64 };

/* A SLUID identifies one run of a job. It is an s and 13 of these digits. */
#define SLUID_DIGITS "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
enum { SLUID_SIZE = 15 };

struct grant {
    uid_t uid;
    char sluid[SLUID_SIZE]; /* may be empty */
    size_t count;
    /* Indices, or PCI addresses or UUIDs as `forcemux devices` prints them. */
    char devices[MAX_GRANTED][DEVICE_NAME_SIZE];
};

/* False unless all of `text` is a whole number of 32 bits, such as a job's or a uid. */
bool grant_parse_number(const char *text, uint32_t *number);
fmx_status grant_set_uid(struct grant *grant, const char *uid, fmx_error *error);
fmx_status grant_set_sluid(struct grant *grant, const char *sluid, fmx_error *error);
/* `name` is an index, a PCI address or a UUID, as any vendor's tool prints it. */
fmx_status grant_add_device(struct grant *grant, const char *name, fmx_error *error);
bool grant_lists(const struct grant *grant, const char *name);

/* Makes the directory if it is missing, and checks that it is root's alone. */
fmx_status grant_directory_prepare(const char *directory, fmx_error *error);
fmx_status grant_write(const char *directory, uint32_t job, const struct grant *grant,
                       fmx_error *error);
/* Believes only what root has written. */
fmx_status grant_read(const char *directory, uint32_t job, struct grant *grant, fmx_error *error);
/* Sets `job` to the one whose grant has this SLUID, or to 0. Fails only with FMX_ERROR_LIMIT. */
fmx_status grant_find_job(const char *directory, const char *sluid, uint32_t *job,
                          fmx_error *error);
/* A job without a grant is no error. */
fmx_status grant_remove(const char *directory, uint32_t job, fmx_error *error);

#endif
