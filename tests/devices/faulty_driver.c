/*
 * Preloaded into a daemon, it makes the OpenCL driver faulty in the way that FAULT says:
 *
 *   skip=NAME  kernels whose names begin with NAME do nothing
 *   nan        a NaN turns into 0 on its way to the device
 *   overflow   a step's report never tells of an overflow
 *   source     no program compiles
 *   meet       no program is built until MEETING are being built at once
 *   gate=TEXT  a program with TEXT among its options is not built while the file `gate` exists
 */
#include "daemon/device/library_programs.h"
#include "daemon/engine/specimen.h"
#include "kernels/layout.h"

#include <fcntl.h>
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MEETING = 4, ARRAY_BYTES = sizeof(float[SPECIMEN_ATOMS][3]) };

/* What follows these words in FAULT, or NULL. */
static const char *fault(const char *words)
{
    const char *text = getenv("FAULT");
    return text && strncmp(text, words, strlen(words)) == 0 ? text + strlen(words) : NULL;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
STANDS_IN cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel,
                                        cl_uint dimensions, const size_t *offset,
                                        const size_t *items, const size_t *group,
                                        cl_uint wait_count, const cl_event *waits, cl_event *event)
{
    char name[128] = "";
    const char *skipped = fault("skip=");
    LOADERS(clGetKernelInfo)(kernel, CL_KERNEL_FUNCTION_NAME, sizeof name, name, NULL);
    if (skipped && strncmp(name, skipped, strlen(skipped)) == 0)
        return LOADERS(clEnqueueMarkerWithWaitList)(queue, wait_count, waits, event);
    return LOADERS(clEnqueueNDRangeKernel)(queue, kernel, dimensions, offset, items, group,
                                           wait_count, waits, event);
}

STANDS_IN cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                                      size_t offset, size_t size, const void *data,
                                      cl_uint wait_count, const cl_event *waits, cl_event *event)
{
    float *values = (float *)data;
    for (size_t k = 0; fault("nan") && size == ARRAY_BYTES && k < size / sizeof *values; k++)
        values[k] = isnan(values[k]) ? 0 : values[k];
    return LOADERS(clEnqueueWriteBuffer)(queue, buffer, blocking, offset, size, data, wait_count,
                                         waits, event);
}

STANDS_IN cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking,
                                     size_t offset, size_t size, void *data, cl_uint wait_count,
                                     const cl_event *waits, cl_event *event)
{
    const bool spoils = fault("overflow") && size != ARRAY_BYTES;
    const cl_int code = LOADERS(clEnqueueReadBuffer)(queue, buffer, blocking || spoils, offset,
                                                     size, data, wait_count, waits, event);
    if (spoils)
        ((struct findings *)data)->overflowed_atom = 0;
    return code;
}

STANDS_IN cl_program clCreateProgramWithSource(cl_context context, cl_uint count,
                                               const char **strings, const size_t *lengths,
                                               cl_int *code)
{
    const char *broken = "#error The compiler is out of order.";
    return fault("source")
               ? LOADERS(clCreateProgramWithSource)(context, 1, &broken, NULL, code)
               : LOADERS(clCreateProgramWithSource)(context, count, strings, lengths, code);
}

STANDS_IN cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices,
                                const char *options, void (*notify)(cl_program, void *), void *data)
{
    static atomic_int arrived;
    for (arrived++; fault("meet") && arrived < MEETING;)
        usleep(1000);
    const char *gated = fault("gate=");
    if (gated && strstr(options, gated)) {
        close(creat("waiting", S_IRWXU));
        while (access("gate", F_OK) == 0)
            usleep(1000);
    }
    return LOADERS(clBuildProgram)(program, count, devices, options, notify, data);
}

/* The supervisor would suspect PoCL's cache, make a spare one, and have all compiled again. */
STANDS_IN char *mkdtemp(char *pattern) // NOLINT(readability-non-const-parameter)
{
    (void)pattern;
    return NULL;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
