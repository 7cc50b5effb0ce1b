/* Fills in the error that a failing function hands back. */
#ifndef PROTO_ERROR_H
#define PROTO_ERROR_H

#include "forcemux_types.h"

/* Writes the status and the message into `error`, which may be NULL. */
void error_write(fmx_error *error, fmx_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* error_write, with the status as its value. A macro, so that static analysis sees that value. */
#define fail(error, status, ...) (error_write((error), (status), __VA_ARGS__), (fmx_status)(status))

#define fail_out_of_memory(error) fail((error), FMX_ERROR_LIMIT, "out of host memory")

#endif
