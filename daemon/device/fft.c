/* Plans a library's transform and proves it before it is used. */
#include "daemon/device/fft.h"

#include "daemon/device/library_launches.h"
#include "daemon/device/library_programs.h"
#include "daemon/log.h"

#include <math.h>
#include <stdlib.h>

static size_t spectrum_bytes(const size_t size[3])
{
    return (size[0] / 2 + 1) * size[1] * size[2] * 2 * sizeof(float);
}

uint64_t fft_bytes(const int32_t size[3])
{
    return 4 * spectrum_bytes((const size_t[3]){size[0], size[1], size[2]});
}

/* The test charge is a single point, whose spectrum is a known plane wave. */
static const size_t test_point[3] = {1, 2, 3};

static bool spectrum_is_right(const struct fft *fft, const float *values)
{
    for (size_t z = 0; z < fft->size[2]; z++) {
        for (size_t y = 0; y < fft->size[1]; y++) {
            for (size_t x = 0; x <= fft->size[0] / 2; x++, values += 2) {
                const float angle = -2 * M_PI *
                                    ((double)(x * test_point[0]) / fft->size[0] +
                                     (double)(y * test_point[1]) / fft->size[1] +
                                     (double)(z * test_point[2]) / fft->size[2]);
                if (!(fabsf(values[0] - cosf(angle)) + fabsf(values[1] - sinf(angle)) < 1e-4f))
                    return false;
            }
        }
    }
    return true;
}

/* The output is spoilt first, so that a value left unwritten cannot pass for a right one. */
static fmx_status run_and_read(struct fft *fft, enum fft_direction direction,
                               cl_command_queue queue, float *values, size_t bytes,
                               fmx_error *error)
{
    cl_mem result = direction == FFT_FORWARD ? fft->spectrum : fft->grid;
    for (size_t k = 0; k < bytes / sizeof *values; k++)
        values[k] = 1e9f;
    fmx_status status =
        opencl_check(clEnqueueWriteBuffer(queue, result, CL_TRUE, 0, bytes, values, 0, NULL, NULL),
                     "filling a grid", error);
    if (!status)
        status = fft->library->run(fft, direction, queue, error);
    if (status)
        return status;
    return opencl_check(
        clEnqueueReadBuffer(queue, result, CL_TRUE, 0, bytes, values, 0, NULL, NULL),
        "running a test transform", error);
}

static fmx_status prove(struct fft *fft, cl_command_queue queue, fmx_error *error)
{
    const size_t points = fft->size[0] * fft->size[1] * fft->size[2];
    const size_t point =
        (test_point[2] * fft->size[1] + test_point[1]) * fft->size[0] + test_point[0];
    float *values = calloc(spectrum_bytes(fft->size), 1);
    if (!values)
        return fail_out_of_memory(error);
    values[point] = 1;
    fmx_status status =
        opencl_check(clEnqueueWriteBuffer(queue, fft->grid, CL_TRUE, 0, points * sizeof(float),
                                          values, 0, NULL, NULL),
                     "filling a grid", error);
    if (!status)
        status = run_and_read(fft, FFT_FORWARD, queue, values, spectrum_bytes(fft->size), error);
    bool right = !status && spectrum_is_right(fft, values);
    if (right)
        status = run_and_read(fft, FFT_BACKWARD, queue, values, points * sizeof(float), error);
    for (size_t k = 0; right && k < points; k++)
        right = fabsf(values[k] / (float)points - (float)(k == point)) < 1e-5f;
    free(values);
    if (!status && !right)
        return fail(error, FMX_ERROR_DEVICE, "its transform of known data was wrong");
    return status;
}

static fmx_status try_library(struct fft *fft, const struct device *device,
                              const struct fft_library *library, fmx_error *error)
{
    fft->library = library;
    fmx_error cause;
    library_programs_divert(device, library->name);
    set_library_slice_count(fft->slice_count);
    const bool works =
        !library->plan(fft, device, &cause) && !prove(fft, device->setup_queue, &cause);
    set_library_slice_count(0);
    library_programs_divert(NULL, NULL);
    if (works)
        return FMX_OK;
    library->release(fft);
    fft->library = NULL;
    return fail(error, FMX_ERROR_UNSUPPORTED, "%s cannot serve a %zu x %zu x %zu grid: %s",
                library->name, fft->size[0], fft->size[1], fft->size[2], cause.message);
}

fmx_status fft_create(struct fft *fft, const struct device *device,
                      const struct fft_library *preferred, const int32_t size[3], fmx_error *error)
{
    *fft = (struct fft){.size = {size[0], size[1], size[2]}};
    if (device->fft_slice_points)
        fft->slice_count = fft->size[0] * fft->size[1] * fft->size[2] / device->fft_slice_points;
    cl_int code = CL_SUCCESS;
    fft->grid =
        clCreateBuffer(device->context, CL_MEM_READ_WRITE,
                       fft->size[0] * fft->size[1] * fft->size[2] * sizeof(float), NULL, &code);
    if (!code)
        fft->spectrum = clCreateBuffer(device->context, CL_MEM_READ_WRITE,
                                       spectrum_bytes(fft->size), NULL, &code);
    if (code)
        return opencl_check(code, "allocating a PME grid", error);
    fmx_error refusal;
    if (!try_library(fft, device, preferred, &refusal))
        return FMX_OK;
    const struct fft_library *other = preferred == &vkfft_library ? &clfft_library : &vkfft_library;
    log_write(LOG_LEVEL_WARNING, "%s; trying %s", refusal.message, other->name);
    return try_library(fft, device, other, error);
}

fmx_status fft_run(struct fft *fft, enum fft_direction direction, cl_command_queue queue,
                   fmx_error *error)
{
    set_library_slice_count(fft->slice_count);
    const fmx_status status = fft->library->run(fft, direction, queue, error);
    set_library_slice_count(0);
    return status;
}

void fft_destroy(struct fft *fft)
{
    if (fft->library)
        fft->library->release(fft);
    opencl_release_buffer(fft->grid);
    opencl_release_buffer(fft->spectrum);
    *fft = (struct fft){0};
}
