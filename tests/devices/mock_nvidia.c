/*
 * Preloaded into a daemon, it makes PoCL identify itself as NVIDIA's driver. The device then allows
 * CONTEXT_LIMIT contexts at a time, where 1 is the compute mode EXCLUSIVE_PROCESS. Opening a second
 * one creates the file `second-context`.
 */
#include "daemon/device/library_programs.h"

#include <CL/cl_ext.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static long context_count;

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
STANDS_IN cl_int clGetDeviceInfo(cl_device_id device, cl_device_info query, size_t size,
                                 void *value, size_t *length)
{
    if (query == CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV) {
        *(cl_uint *)value = 9;
        return CL_SUCCESS;
    }
    const cl_int code = LOADERS(clGetDeviceInfo)(device, query, size, value, length);
    if (!code && value && query == CL_DEVICE_VERSION)
        ((char *)value)[strlen("OpenCL 3.0")] = '\0';
    return code;
}

STANDS_IN cl_context clCreateContext(const cl_context_properties *properties, cl_uint device_count,
                                     const cl_device_id *devices,
                                     void (*notify)(const char *, const void *, size_t, void *),
                                     void *data, cl_int *code)
{
    if (context_count == strtol(getenv("CONTEXT_LIMIT"), nullptr, 10)) {
        *code = CL_INVALID_DEVICE;
        return nullptr;
    }
    if (++context_count == 2)
        close(creat("second-context", S_IRWXU));
    return LOADERS(clCreateContext)(properties, device_count, devices, notify, data, code);
}

STANDS_IN cl_int clReleaseContext(cl_context context)
{
    context_count--;
    return LOADERS(clReleaseContext)(context);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
