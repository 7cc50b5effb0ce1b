/* The VkFFT back end of the transforms. */
#include "daemon/device/fft.h"

#include <locale.h>

/* VkFFT switches to the C locale and back, which threads cannot share. A worker never leaves it. */
static char *stay_in_locale(int category, const char *name)
{
    (void)category;
    (void)name;
    return NULL;
}
#define setlocale stay_in_locale

#define VKFFT_BACKEND 3 /* OpenCL */
#include <vkFFT.h>

/* VkFFT keeps pointers to what it is configured with. */
struct vkfft_plan {
    VkFFTApplication application;
    cl_platform_id platform;
    cl_device_id device;
    cl_context context;
    uint64_t grid_bytes, spectrum_bytes;
    bool initialised;
};

/* It hides OpenCL's code behind its own. Those that a sound configuration can meet are named. */
static const char *name_of(VkFFTResult result)
{
#define NAMED(code) \
    case code:      \
        return #code
    switch (result) {
        NAMED(VKFFT_ERROR_MALLOC_FAILED);
        NAMED(VKFFT_ERROR_INSUFFICIENT_CODE_BUFFER);
        NAMED(VKFFT_ERROR_UNSUPPORTED_RADIX);
        NAMED(VKFFT_ERROR_UNSUPPORTED_FFT_LENGTH);
        NAMED(VKFFT_ERROR_UNSUPPORTED_FFT_LENGTH_R2C);
        NAMED(VKFFT_ERROR_FAILED_TO_ALLOCATE);
        NAMED(VKFFT_ERROR_FAILED_TO_GET_ATTRIBUTE);
        NAMED(VKFFT_ERROR_FAILED_TO_CREATE_PROGRAM);
        NAMED(VKFFT_ERROR_FAILED_TO_COMPILE_PROGRAM);
        NAMED(VKFFT_ERROR_FAILED_TO_CREATE_SHADER_MODULE);
        NAMED(VKFFT_ERROR_FAILED_TO_CREATE_COMMAND_QUEUE);
        NAMED(VKFFT_ERROR_FAILED_TO_SET_KERNEL_ARG);
        NAMED(VKFFT_ERROR_FAILED_TO_LAUNCH_KERNEL);
        NAMED(VKFFT_ERROR_FAILED_TO_COPY);
        NAMED(VKFFT_ERROR_FAILED_TO_SYNCHRONIZE);
    default:
        return "an error of VkFFT's own";
    }
}

static fmx_status check(VkFFTResult result, const char *action, fmx_error *error)
{
    return result == VKFFT_SUCCESS ? FMX_OK
                                   : fail(error, FMX_ERROR_DEVICE, "%s failed: %s (%d)", action,
                                          name_of(result), (int)result);
}

static fmx_status plan_transform(struct fft *fft, const struct device *device, fmx_error *error)
{
    struct vkfft_plan *plan = fft->plan = calloc(1, sizeof *plan);
    if (!plan)
        return fail_out_of_memory(error);
    const size_t *size = fft->size;
    plan->platform = device->platform;
    plan->device = device->id;
    plan->context = device->context;
    plan->grid_bytes = size[0] * size[1] * size[2] * sizeof(float);
    plan->spectrum_bytes = (size[0] / 2 + 1) * size[1] * size[2] * 2 * sizeof(float);
    const VkFFTConfiguration configuration = {
        .FFTdim = 3,
        .size = {size[0], size[1], size[2]},
        .platform = &plan->platform,
        .device = &plan->device,
        .context = &plan->context,
        .performR2C = 1,
        .useLUT = 1, /* its other twiddle factors come from native_sin, of unknown accuracy */
        .isInputFormatted = 1,
        .inverseReturnToInputBuffer = 1,
        .inputBufferStride = {size[0], size[0] * size[1], size[0] * size[1] * size[2]},
        .inputBuffer = &fft->grid,
        .inputBufferSize = &plan->grid_bytes,
        .buffer = &fft->spectrum,
        .bufferSize = &plan->spectrum_bytes,
    };
    /* After a failure it has deleted the application itself. */
    const fmx_status status =
        check(initializeVkFFT(&plan->application, configuration), "planning a transform", error);
    plan->initialised = !status;
    return status;
}

static fmx_status run_transform(struct fft *fft, enum fft_direction direction,
                                cl_command_queue queue, fmx_error *error)
{
    struct vkfft_plan *plan = fft->plan;
    VkFFTLaunchParams launch = {.commandQueue = &queue};
    return check(VkFFTAppend(&plan->application, direction == FFT_FORWARD ? -1 : 1, &launch),
                 "running a transform", error);
}

static void release_transform(struct fft *fft)
{
    struct vkfft_plan *plan = fft->plan;
    if (plan && plan->initialised)
        deleteVkFFT(&plan->application);
    free(plan);
    fft->plan = NULL;
}

const struct fft_library vkfft_library = {"vkfft", plan_transform, run_transform,
                                          release_transform};
