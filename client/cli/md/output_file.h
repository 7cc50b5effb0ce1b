/* A file that grows by records, and that a run continues from a checkpoint or else backs up. */
#ifndef CLIENT_CLI_MD_OUTPUT_FILE_H
#define CLIENT_CLI_MD_OUTPUT_FILE_H

#include "forcemux_types.h"

#include <stdio.h>

/* The start of a file up to the end of a record. All zero for a file that cannot be continued. */
struct output_extent {
    uint64_t byte_count, record_count;
    uint32_t checksum; /* of its last bytes, as of output_file_synchronize */
};

/* All zero if the file was not requested; the functions then do nothing. */
struct output_file {
    const char *path;
    FILE *file;
    bool is_stream;
    uint64_t mutable_byte_count; /* at its start: a header that is rewritten */
    struct output_extent extent;
};

/* Locks the file if it exists, and changes nothing. `path` is nullptr if it was not requested. Call
 * output_file_close whether or not this succeeds. */
fmx_status output_file_lock(struct output_file *output, const char *path, fmx_error *error);

/*
 * Follows output_file_lock. If the file begins with `extent`, it is truncated to that. Otherwise an
 * existing file is renamed to "PATH.~N~", and the new one is empty.
 */
fmx_status output_file_open(struct output_file *output, uint64_t mutable_byte_count,
                            struct output_extent extent, fmx_error *error);
void output_file_close(struct output_file *output);

/* Flushes `record_count` new records. Unless `is_written`, with errno set, they are removed. */
fmx_status output_file_commit(struct output_file *output, bool is_written, uint64_t record_count,
                              fmx_error *error);

/* Writes the file through to the disk, and sets the checksum of `extent`, which is one of its. */
fmx_status output_file_synchronize(const struct output_file *output, struct output_extent *extent,
                                   fmx_error *error);

#endif
