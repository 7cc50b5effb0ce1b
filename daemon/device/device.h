/* An OpenCL device in use: its context, its limits and host memory that it can reach. */
#ifndef DAEMON_DEVICE_DEVICE_H
#define DAEMON_DEVICE_DEVICE_H

#include "daemon/device/compiler_settings.h"
#include "daemon/device/discovery.h"
#include "daemon/device/opencl.h"
#include "daemon/device/profile.h"

/* Zeroed, page-locked host memory. */
struct host_block {
    void *data;
    cl_mem pin;
};

struct device {
    cl_platform_id platform;
    cl_device_id id;
    cl_context context;
    cl_command_queue setup_queue; /* for work off the driving thread */
    struct device_info info;
    struct profile profile;

    size_t local_bytes; /* that a launch may ask for */
    uint64_t largest_buffer;
    size_t fft_slice_points; /* the most of a grid in one launch of a library; 0 for no limit */
    char *cache_directory;   /* NULL for no cache */
    cl_kernel locator;       /* with `answer`, for device_locate */
    struct host_block answer;
    /* NVIDIA's assembler holds a lock that every call in its context needs. So programs are built
     * in this second context first, which leaves their code in the driver's own cache. May be NULL.
     */
    cl_context precompile_context;
    struct compiler_settings compiler;
    struct compiler_process *compiler_process; /* NULL to compile in this process */
    struct shelf *library_programs;
};

/* The device with this device_info.index. Implemented with the rest of discovery. */
fmx_status device_find(unsigned index, cl_device_id *id, struct device_info *info,
                       fmx_error *error);

/* An empty or NULL `profile` chooses by the kind of device. After a failure, close the device. */
fmx_status device_open(struct device *device, unsigned index, const char *profile,
                       const char *cache_directory, struct compiler_settings compiler,
                       fmx_error *error);
void device_close(struct device *device);
/* Whether the device still works, by a trial that needs no lane. For any thread. */
fmx_status device_probe(const struct device *device, fmx_error *error);

/* Under profile.direct, finds the address at which kernels see a buffer. One thread at a time. */
fmx_status device_locate(const struct device *device, cl_mem buffer, uint64_t *address,
                         fmx_error *error);

/* Page-locks host memory for as long as `pin` lives, so that transfers need no staging copy. */
fmx_status device_pin(const struct device *device, void *base, size_t bytes, cl_mem *pin,
                      fmx_error *error);

fmx_status host_block_create(const struct device *device, size_t bytes, struct host_block *block,
                             fmx_error *error);
/* Accepts a block that is zeroed or whose creation failed. */
void host_block_destroy(struct host_block *block);

#endif
