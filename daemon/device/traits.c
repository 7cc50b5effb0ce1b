/* Asks a device's driver for its traits. */
#include "daemon/device/traits.h"

#include "daemon/device/opencl.h"

#include <CL/cl_ext.h>
#include <stdlib.h>
#include <string.h>

/* OpenCL 3.0's queries, which the headers keep from a program for 1.2. */
enum { DEVICE_MAX_NUM_SUB_GROUPS = 0x105c, DEVICE_WORK_GROUP_FUNCTIONS = 0x1068 };

static cl_uint number_of(cl_device_id device, cl_device_info what)
{
    cl_uint value = 0;
    return clGetDeviceInfo(device, what, sizeof value, &value, NULL) ? 0 : value;
}

static bool mentions(cl_device_id device, cl_device_info what, const char *word)
{
    size_t length = 0;
    char *text = clGetDeviceInfo(device, what, 0, NULL, &length) ? NULL : calloc(length + 1, 1);
    const bool found =
        text && !clGetDeviceInfo(device, what, length, text, NULL) && strcasestr(text, word);
    free(text);
    return found;
}

fmx_status device_traits_of(void *device, struct device_traits *found, fmx_error *error)
{
    struct device_traits traits = {
        .vendor = number_of(device, CL_DEVICE_VENDOR_ID),
        .is_pocl = mentions(device, CL_DEVICE_VERSION, "pocl"),
        .capability = number_of(device, CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV),
        .wavefront = number_of(device, CL_DEVICE_WAVEFRONT_WIDTH_AMD),
        .language = 120,
        .has_sub_groups = mentions(device, CL_DEVICE_EXTENSIONS, "cl_intel_subgroups"),
        .has_wide_atomics = mentions(device, CL_DEVICE_EXTENSIONS, "cl_khr_int64_base_atomics"),
    };
    /* Version 3.0 made optional what 2.0 demands, and may name 1.2 as its language. */
    if (mentions(device, CL_DEVICE_VERSION, "OpenCL 3.")) {
        traits.language = 300;
        traits.has_sub_groups |= number_of(device, DEVICE_MAX_NUM_SUB_GROUPS) > 0;
        traits.has_work_group_functions = number_of(device, DEVICE_WORK_GROUP_FUNCTIONS);
    } else if (mentions(device, CL_DEVICE_OPENCL_C_VERSION, "OpenCL C 2.")) {
        traits.language = 200;
        traits.has_sub_groups |= mentions(device, CL_DEVICE_EXTENSIONS, "cl_khr_subgroups");
        traits.has_work_group_functions = true;
    }
    cl_device_type type = 0;
    cl_ulong local_bytes = 0;
    cl_int code = clGetDeviceInfo(device, CL_DEVICE_TYPE, sizeof type, &type, NULL);
    if (!code)
        code = clGetDeviceInfo(device, CL_DEVICE_LOCAL_MEM_SIZE, sizeof local_bytes, &local_bytes,
                               NULL);
    if (!code)
        code = clGetDeviceInfo(device, CL_DEVICE_MAX_WORK_GROUP_SIZE, sizeof traits.largest_group,
                               &traits.largest_group, NULL);
    traits.is_cpu = type & CL_DEVICE_TYPE_CPU;
    traits.local_bytes = local_bytes;
    *found = traits;
    return opencl_check(code, "asking for the device's limits", error);
}
