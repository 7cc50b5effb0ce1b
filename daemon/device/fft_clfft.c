/* The clFFT back end of the transforms. */
#include "daemon/device/fft.h"

#include <clFFT.h>
#include <pthread.h>
#include <stdlib.h>

/* A real transform's plan goes one way only. A handle of 0 is no plan. */
struct clfft_plan {
    clfftPlanHandle handles[2]; /* by fft_direction */
    cl_mem scratch;             /* for both, since they never run at once; NULL if they need none */
};

/* clFFT keeps the kernels of every shape that it has planned, until it is torn down. */
static size_t plans_alive;
/* Its set-up, planning and teardown share tables. */
static pthread_mutex_t planning = PTHREAD_MUTEX_INITIALIZER;

/* Its errors are OpenCL's, and a few of its own. */
static fmx_status check(clfftStatus result, const char *action, fmx_error *error)
{
    static const char *const own[] = {
        "CLFFT_BUGCHECK",       "CLFFT_NOTIMPLEMENTED",      "CLFFT_TRANSPOSED_NOTIMPLEMENTED",
        "CLFFT_FILE_NOT_FOUND", "CLFFT_FILE_CREATE_FAILURE", "CLFFT_VERSION_MISMATCH",
        "CLFFT_INVALID_PLAN",   "CLFFT_DEVICE_NO_DOUBLE",    "CLFFT_DEVICE_MISMATCH"};
    _Static_assert(sizeof own / sizeof *own == CLFFT_ENDSTATUS - CLFFT_BUGCHECK, "all are named");
    if (result >= CLFFT_BUGCHECK && result < CLFFT_ENDSTATUS)
        return fail(error, FMX_ERROR_DEVICE, "%s failed: %s", action, own[result - CLFFT_BUGCHECK]);
    return opencl_check(result, action, error);
}

static clfftStatus plan_direction(const struct fft *fft, const struct device *device,
                                  enum fft_direction direction, clfftPlanHandle *handle)
{
    const size_t *size = fft->size, half = size[0] / 2 + 1;
    size_t real[3] = {1, size[0], size[0] * size[1]}, hermitian[3] = {1, half, half * size[1]};
    const bool forward = direction == FFT_FORWARD;
    cl_command_queue queue = device->setup_queue;
    clfftStatus result = clfftCreateDefaultPlan(handle, device->context, CLFFT_3D, size);
    if (!result)
        result = clfftSetResultLocation(*handle, CLFFT_OUTOFPLACE);
    if (!result)
        result = clfftSetLayout(*handle, forward ? CLFFT_REAL : CLFFT_HERMITIAN_INTERLEAVED,
                                forward ? CLFFT_HERMITIAN_INTERLEAVED : CLFFT_REAL);
    if (!result)
        result = clfftSetPlanInStride(*handle, CLFFT_3D, forward ? real : hermitian);
    if (!result)
        result = clfftSetPlanOutStride(*handle, CLFFT_3D, forward ? hermitian : real);
    if (!result)
        result = clfftSetPlanScale(*handle, CLFFT_BACKWARD, 1);
    if (!result)
        result = clfftBakePlan(*handle, 1, &queue, NULL, NULL);
    return result;
}

static clfftStatus share_scratch(struct clfft_plan *plan, const struct device *device)
{
    size_t forward = 0, backward = 0;
    cl_int code = clfftGetTmpBufSize(plan->handles[FFT_FORWARD], &forward);
    if (!code)
        code = clfftGetTmpBufSize(plan->handles[FFT_BACKWARD], &backward);
    if (!code && (forward || backward))
        plan->scratch = clCreateBuffer(device->context, CL_MEM_READ_WRITE | CL_MEM_HOST_NO_ACCESS,
                                       forward > backward ? forward : backward, NULL, &code);
    return code;
}

static fmx_status plan_transform(struct fft *fft, const struct device *device, fmx_error *error)
{
    struct clfft_plan *plan = fft->plan = calloc(1, sizeof *plan);
    if (!plan)
        return fail_out_of_memory(error);
    pthread_mutex_lock(&planning);
    plans_alive++;
    clfftSetupData setup;
    clfftInitSetupData(&setup);
    clfftStatus result = clfftSetup(&setup);
    for (int direction = FFT_FORWARD; !result && direction <= FFT_BACKWARD; direction++)
        result = plan_direction(fft, device, direction, &plan->handles[direction]);
    if (!result)
        result = share_scratch(plan, device);
    pthread_mutex_unlock(&planning);
    return check(result, "planning a transform", error);
}

static fmx_status run_transform(struct fft *fft, enum fft_direction direction,
                                cl_command_queue queue, fmx_error *error)
{
    const struct clfft_plan *plan = fft->plan;
    const bool forward = direction == FFT_FORWARD;
    return check(clfftEnqueueTransform(plan->handles[direction],
                                       forward ? CLFFT_FORWARD : CLFFT_BACKWARD, 1, &queue, 0, NULL,
                                       NULL, forward ? &fft->grid : &fft->spectrum,
                                       forward ? &fft->spectrum : &fft->grid, plan->scratch),
                 "running a transform", error);
}

static void release_transform(struct fft *fft)
{
    struct clfft_plan *plan = fft->plan;
    pthread_mutex_lock(&planning);
    for (int direction = FFT_FORWARD; plan && direction <= FFT_BACKWARD; direction++)
        if (plan->handles[direction])
            clfftDestroyPlan(&plan->handles[direction]);
    if (plan && --plans_alive == 0)
        clfftTeardown();
    pthread_mutex_unlock(&planning);
    if (plan)
        opencl_release_buffer(plan->scratch);
    free(plan);
    fft->plan = NULL;
}

const struct fft_library clfft_library = {"clfft", plan_transform, run_transform,
                                          release_transform};
