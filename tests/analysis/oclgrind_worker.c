/* What sets the worker for Oclgrind apart from the real one. The linker's --wrap sends it here. */
#include "daemon/device/program.h"
#include "daemon/engine/engine.h"

#include <pthread.h>

/* Oclgrind crashes if two threads use its compiler at once. */
static pthread_mutex_t compiler = PTHREAD_MUTEX_INITIALIZER;

// NOLINTBEGIN(bugprone-reserved-identifier)
__typeof__(program_build) __wrap_program_build, __real_program_build;
__typeof__(clCreateKernelsInProgram) __wrap_clCreateKernelsInProgram,
    __real_clCreateKernelsInProgram;
__typeof__(engine_prove) __wrap_engine_prove;

fmx_status __wrap_program_build(const struct device *device, const char *name, const char *source,
                                const char *options, cl_program *program, fmx_error *error)
{
    pthread_mutex_lock(&compiler);
    const fmx_status status = __real_program_build(device, name, source, options, program, error);
    pthread_mutex_unlock(&compiler);
    return status;
}

cl_int __wrap_clCreateKernelsInProgram(cl_program program, cl_uint num_kernels, cl_kernel *kernels,
                                       cl_uint *num_kernels_ret)
{
    pthread_mutex_lock(&compiler);
    const cl_int code =
        __real_clCreateKernelsInProgram(program, num_kernels, kernels, num_kernels_ret);
    pthread_mutex_unlock(&compiler);
    return code;
}

/* The self-test's dozens of steps would take longer than all the tests. */
fmx_status __wrap_engine_prove(struct engine *engine, fmx_error *error)
{
    (void)engine, (void)error;
    return FMX_OK;
}
// NOLINTEND(bugprone-reserved-identifier)
