/* Prints both FFT libraries' time and memory on one device: bench_fft [DEVICE [EDGE...]]. */
#include "daemon/device/fft.h"
#include "daemon/device/library_programs.h"
#include "daemon/log.h"
#include "proto/polling.h"

#include <stdio.h>
#include <stdlib.h>

#define MEASURED_SECONDS 0.1
enum { ROUNDS_IN_FLIGHT = 20 };

static size_t allocated;

/* The libraries do not tell what they allocate, so it is counted on its way to the driver. */
STANDS_IN cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host_ptr,
                                cl_int *errcode_ret)
{
    allocated += size;
    return LOADERS(clCreateBuffer)(context, flags, size, host_ptr, errcode_ret);
}

static fmx_status time_rounds(struct fft *fft, cl_command_queue queue, double *each,
                              fmx_error *error)
{
    /* Neither direction is normalised, so anything but zeros would overflow. */
    const float zero = 0;
    const size_t bytes = fft->size[0] * fft->size[1] * fft->size[2] * sizeof zero;
    cl_int code =
        clEnqueueFillBuffer(queue, fft->grid, &zero, sizeof zero, 0, bytes, 0, NULL, NULL);
    fmx_status status = opencl_check(code ? code : clFinish(queue), "clearing the grid", error);
    const uint64_t start = now_ns();
    size_t rounds = 0;
    for (; !status && seconds_since(start) < MEASURED_SECONDS; rounds += ROUNDS_IN_FLIGHT) {
        for (int k = 0; !status && k < 2 * ROUNDS_IN_FLIGHT; k++)
            status = fft->library->run(fft, k % 2 ? FFT_BACKWARD : FFT_FORWARD, queue, error);
        if (!status)
            status = opencl_check(clFinish(queue), "waiting for the transforms", error);
    }
    *each = seconds_since(start) / (double)rounds;
    return status;
}

static bool measure(const struct device *device, const struct fft_library *library, int32_t edge)
{
    if (edge < 4) {
        fputs("an EDGE must be a whole number of at least 4\n", stderr);
        return false;
    }
    const int32_t size[3] = {edge, edge, edge};
    const size_t points = (size_t)edge * edge * edge;
    const size_t data = (points + points / edge * (edge / 2 + 1) * 2) * sizeof(float);
    struct fft fft;
    fmx_error error;
    allocated = 0;
    const uint64_t start = now_ns();
    fmx_status status = fft_create(&fft, device, library, size, &error);
    const double planning = seconds_since(start);
    double each = 0;
    if (!status && fft.library != library)
        status = fail(&error, FMX_ERROR_UNSUPPORTED, "its plan failed");
    if (!status)
        status = time_rounds(&fft, device->setup_queue, &each, &error);
    if (status)
        printf("%4d^3  %-6s  %s\n", edge, library->name, error.message);
    else
        printf("%4d^3  %-6s  %7.2f  %13.1f  %9.0f  %12.0f\n", edge, library->name, planning,
               1e6 * each, (double)data / 1024, (double)(allocated - data) / 1024);
    fflush(stdout);
    fft_destroy(&fft);
    return !status;
}

int main(int argc, char **argv)
{
    static const char *const usual[] = {"56", "108"};
    const char *const *edges = argc > 2 ? (const char *const *)argv + 2 : usual;
    const int count = argc > 2 ? argc - 2 : (int)(sizeof usual / sizeof *usual);
    struct device device;
    fmx_error error;
    log_set_level(LOG_LEVEL_WARNING);
    bool succeeded = !device_open(&device, argc > 1 ? strtoul(argv[1], NULL, 10) : 0, NULL, NULL,
                                  (struct compiler_settings){0}, &error);
    if (!succeeded) {
        fprintf(stderr, "%s\n", error.message);
        device_close(&device);
        return EXIT_FAILURE;
    }
    printf("%s\n  grid  library plan, s  both ways, us  data, KiB  scratch, KiB\n",
           device.info.name);
    for (int k = 0; k < count; k++) {
        const int32_t edge = (int32_t)strtol(edges[k], NULL, 10);
        succeeded &= measure(&device, &vkfft_library, edge);
        succeeded &= measure(&device, &clfft_library, edge);
    }
    device_close(&device);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
