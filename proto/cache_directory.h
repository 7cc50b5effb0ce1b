/* Where a daemon keeps its compiled kernels, and whether it can. */
#ifndef PROTO_CACHE_DIRECTORY_H
#define PROTO_CACHE_DIRECTORY_H

#include "forcemux_types.h"

#include <limits.h>

/* By the environment; empty if that names no home. */
void cache_directory_default(char path[PATH_MAX]);

/* Whether this process could write there, making the directory if need be. It changes nothing. */
fmx_status cache_directory_check(const char *path, fmx_error *error);

/* Likewise, by writing a temporary file, which also finds an exhausted disk quota. */
fmx_status cache_directory_probe(const char *path, fmx_error *error);

#endif
