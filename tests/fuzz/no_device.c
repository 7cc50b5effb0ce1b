/* Lets the engine's host side run with no OpenCL driver. The linker's --wrap sends it here. */
#include "daemon/engine/simulation.h"

// NOLINTBEGIN(bugprone-reserved-identifier)
__typeof__(engine_resources) __wrap_engine_resources;
__typeof__(catalogue_order) __wrap_catalogue_order;
__typeof__(fft_create) __wrap_fft_create;
__typeof__(clCreateBuffer) __wrap_clCreateBuffer;

/* The fuzzer's engine is nothing but its resources. */
struct resources *__wrap_engine_resources(struct engine *engine)
{
    return (struct resources *)engine;
}

fmx_status __wrap_catalogue_order(struct loan *loan, const struct variant *variant,
                                  const char *name, cl_kernel *kernel, fmx_error *error)
{
    (void)variant, (void)name, (void)error;
    *kernel = (cl_kernel)loan; /* it is only ever compared */
    return FMX_OK;
}

static void release_nothing(struct fft *fft)
{
    (void)fft;
}

fmx_status __wrap_fft_create(struct fft *fft, const struct device *device,
                             const struct fft_library *preferred, const int32_t size[3],
                             fmx_error *error)
{
    (void)device, (void)preferred, (void)size, (void)error;
    static const struct fft_library library = {.name = "none", .release = release_nothing};
    *fft = (struct fft){.library = &library};
    return FMX_OK;
}

cl_mem __wrap_clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host_ptr,
                             cl_int *errcode_ret)
{
    (void)context, (void)flags, (void)size, (void)host_ptr;
    *errcode_ret = CL_SUCCESS;
    return NULL;
}
// NOLINTEND(bugprone-reserved-identifier)
