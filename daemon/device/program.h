/* Compiles OpenCL programs, through a cache of binaries on disk. */
#ifndef DAEMON_DEVICE_PROGRAM_H
#define DAEMON_DEVICE_PROGRAM_H

#include "daemon/device/device.h"

struct program_request {
    const struct device *device;
    const char *name, *source, *options;
};

struct program_binary {
    unsigned char *data; /* NULL for none */
    size_t bytes;
};

/* For any thread. `name` is for the log. A cache that is damaged or cannot be written costs only
 * time. After a failure, `program` is NULL. */
fmx_status program_build(const struct device *device, const char *name, const char *source,
                         const char *options, cl_program *program, fmx_error *error);

/* Compiles in a temporary context, with no cache, and so needs only the device's `id` and
 * `compiler`. The caller frees `binary->data`. */
fmx_status program_compile_binary(const struct program_request *request,
                                  struct program_binary *binary, fmx_error *error);

#endif
