/* Three-dimensional real Fourier transforms by a library: VkFFT or clFFT. */
#ifndef DAEMON_DEVICE_FFT_H
#define DAEMON_DEVICE_FFT_H

#include "daemon/device/device.h"

enum fft_direction { FFT_FORWARD, FFT_BACKWARD };

/* x runs fastest. Neither direction is normalised, and either may destroy its input. */
struct fft {
    const struct fft_library *library;
    size_t size[3];
    cl_mem grid;     /* size[0] x size[1] x size[2] floats */
    cl_mem spectrum; /* (size[0] / 2 + 1) x size[1] x size[2] complex values */
    void *plan;
    size_t slice_count; /* of each of the library's launches; at most 1 for no slicing */
};

struct fft_library {
    const char *name;
    fmx_status (*plan)(struct fft *fft, const struct device *device, fmx_error *error);
    fmx_status (*run)(struct fft *fft, enum fft_direction direction, cl_command_queue queue,
                      fmx_error *error);
    void (*release)(struct fft *fft); /* also after `plan` has failed */
};

extern const struct fft_library vkfft_library, clfft_library;

/* The bytes of the grid, of the spectrum and of clFFT's scratch space, which is two spectra. */
uint64_t fft_bytes(const int32_t size[3]);

/* Plans with `preferred` and tries the plan on known data; if it fails, with the other library.
 * For any thread. After a failure, destroy the transform. */
fmx_status fft_create(struct fft *fft, const struct device *device,
                      const struct fft_library *preferred, const int32_t size[3], fmx_error *error);
fmx_status fft_run(struct fft *fft, enum fft_direction direction, cl_command_queue queue,
                   fmx_error *error);
/* Accepts a zeroed transform. */
void fft_destroy(struct fft *fft);

#endif
