/*
 * Takes over the building of the FFT libraries' programs, by standing in for two OpenCL calls.
 *
 * Their own caches will not do. VkFFT 1.2.26 saves a binary as a C string, which ends at its first
 * zero byte. clFFT 2.12 writes its files in place, never replaces a broken one, and aborts on some.
 */
#include "daemon/device/library_programs.h"

#include "daemon/device/cache.h"
#include "daemon/device/library_launches.h"
#include "daemon/device/program.h"
#include "daemon/device/shelf.h"
#include "daemon/log.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Thread_local struct diversion {
    const struct device *device;
    const char *name;
} diversion;

void library_programs_divert(const struct device *device, const char *name)
{
    diversion = (struct diversion){device, name};
}

static cl_int find_or_build(struct diversion own, const char *source, cl_program *program)
{
    const uint64_t key = cache_key(&source, 1);
    *program = shelf_find(own.device->library_programs, key);
    if (*program)
        return CL_SUCCESS;
    fmx_error error;
    if (program_build(own.device, own.name, source, "", program, &error)) {
        log_write(LOG_LEVEL_WARNING, "%s", error.message);
        return CL_BUILD_PROGRAM_FAILURE;
    }
    shelf_add(own.device->library_programs, key, *program);
    return CL_SUCCESS;
}

static cl_int build_diverted(cl_uint count, const char **strings, const size_t *lengths,
                             cl_program *program)
{
    char *source = NULL;
    size_t length = 0;
    FILE *text = open_memstream(&source, &length);
    if (!text)
        return CL_OUT_OF_HOST_MEMORY;
    fputs(get_library_source_prefix(), text);
    for (cl_uint k = 0; k < count; k++)
        fwrite(strings[k], 1, lengths && lengths[k] ? lengths[k] : strlen(strings[k]), text);
    cl_int code = fclose(text) == 0 ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY;
    const struct diversion own = diversion;
    diversion.device = NULL;
    if (!code)
        code = find_or_build(own, source, program);
    diversion = own;
    free(source);
    return code;
}

STANDS_IN cl_program clCreateProgramWithSource(cl_context context, cl_uint count,
                                               const char **strings, const size_t *lengths,
                                               cl_int *errcode_ret)
{
    if (!diversion.device)
        return LOADERS(clCreateProgramWithSource)(context, count, strings, lengths, errcode_ret);
    cl_program program = NULL;
    const cl_int code = build_diverted(count, strings, lengths, &program);
    if (errcode_ret)
        *errcode_ret = code;
    return program;
}

/* A diverted program is built already. Neither library passes options. */
STANDS_IN cl_int clBuildProgram(cl_program program, cl_uint num_devices,
                                const cl_device_id *device_list, const char *options,
                                void (*pfn_notify)(cl_program, void *), void *user_data)
{
    if (diversion.device)
        return options && *options ? CL_INVALID_BUILD_OPTIONS : CL_SUCCESS;
    return LOADERS(clBuildProgram)(program, num_devices, device_list, options, pfn_notify,
                                   user_data);
}
