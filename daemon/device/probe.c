/* Finds out whether a device that is in use still answers. */
#include "daemon/device/device.h"

fmx_status device_probe(const struct device *device, fmx_error *error)
{
    const cl_uint sent = 0x600dcafe;
    cl_uint returned = 0;
    cl_int code = CL_SUCCESS;
    cl_mem buffer = clCreateBuffer(device->context, CL_MEM_WRITE_ONLY | CL_MEM_HOST_READ_ONLY,
                                   sizeof sent, NULL, &code);
    if (!code)
        code = clEnqueueFillBuffer(device->setup_queue, buffer, &sent, sizeof sent, 0, sizeof sent,
                                   0, NULL, NULL);
    if (!code)
        code = clEnqueueReadBuffer(device->setup_queue, buffer, CL_TRUE, 0, sizeof returned,
                                   &returned, 0, NULL, NULL);
    opencl_release_buffer(buffer);
    if (!code && returned != sent)
        return fail(error, FMX_ERROR_DEVICE, "the device has lost what was written to it");
    return opencl_check(code, "probing the device", error);
}
