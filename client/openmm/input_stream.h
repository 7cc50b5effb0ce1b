/* Reads a file or a pipe, and decompresses it if it is in the gzip, bzip2 or xz format. */
#ifndef CLIENT_OPENMM_INPUT_STREAM_H
#define CLIENT_OPENMM_INPUT_STREAM_H

#include "forcemux_types.h"

struct input_stream;

/* Error messages give the cause, but not the path. Close the stream even if this fails. */
fmx_status input_stream_open(const char *path, struct input_stream **result, fmx_error *error);
/* Accepts nullptr. */
void input_stream_close(struct input_stream *stream);

/* `*bytes` is valid until the next call. `*byte_count` is 0 at the end of the stream. */
fmx_status input_stream_read(struct input_stream *stream, const char **bytes, size_t *byte_count,
                             fmx_error *error);

/* Reads the rest of a compressed stream, whose checksums follow the data that they cover. */
fmx_status input_stream_verify(struct input_stream *stream, fmx_error *error);

#endif
