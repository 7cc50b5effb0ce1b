/* The OpenCL 1.2 API, and its errors by name. */
#ifndef DAEMON_DEVICE_OPENCL_H
#define DAEMON_DEVICE_OPENCL_H

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include "proto/error.h"

/* Says that `action` ("creating a buffer") failed with `code`. */
void opencl_error_write(fmx_error *error, fmx_status status, cl_int code, const char *action);

/* FMX_OK for CL_SUCCESS; otherwise the error, filled in. A refused allocation is only a limit. */
static inline fmx_status opencl_check(cl_int code, const char *action, fmx_error *error)
{
    if (code == CL_SUCCESS)
        return FMX_OK;
    const fmx_status status =
        code == CL_MEM_OBJECT_ALLOCATION_FAILURE ? FMX_ERROR_LIMIT : FMX_ERROR_DEVICE;
    opencl_error_write(error, status, code, action);
    return status;
}

/* Accepts NULL. */
void opencl_release_buffer(cl_mem buffer);

#endif
