/* Queries about the paths of output files, which may be symbolic links, pipes or devices. */
#ifndef CLIENT_CLI_MD_FILE_SYSTEM_H
#define CLIENT_CLI_MD_FILE_SYSTEM_H

#include "forcemux_types.h"

#include <limits.h>

enum compression {
    COMPRESSION_NONE,
    COMPRESSION_GZIP,
    COMPRESSION_BZIP2,
    COMPRESSION_XZ,
    COMPRESSION_COUNT
};

extern const char *const COMPRESSION_SUFFIXES[COMPRESSION_COUNT];

/* The compression that the suffix of the file name indicates. */
enum compression path_get_compression(const char *path);

/* realpath for a file that need not exist. Returns false, with errno set, if it fails. */
[[nodiscard]] bool path_resolve(const char *path, char resolved[PATH_MAX]);

/* Whether the file exists and must be written in place: it is not a regular file, or it is this
 * process's standard output or standard error. */
bool path_is_stream(const char *path);

/* Whether both name one regular file, which need not exist. `other_path` may be nullptr. */
bool path_is_same_file(const char *path, const char *other_path);

/* Reports errno as the reason why `path` cannot be written. */
fmx_status report_write_failure(const char *path, fmx_error *error);

#endif
