/* An OpenCL device in use: its context, its limits and host memory that it can reach. */
#include "daemon/device/device.h"

#include "daemon/device/program.h"
#include "daemon/device/shelf.h"
#include "daemon/log.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Kernels keep a little local memory for themselves. No transform gains from more than 48 kB. */
enum { RESERVED_LOCAL_BYTES = 256, USEFUL_LOCAL_BYTES = 48 * 1024 };

static fmx_status choose_profile(struct device *device, const char *setting, fmx_error *error)
{
    struct device_traits traits;
    if (device_traits_of(device->id, &traits, error))
        return FMX_ERROR_DEVICE;
    device->local_bytes =
        (traits.local_bytes < USEFUL_LOCAL_BYTES ? traits.local_bytes : USEFUL_LOCAL_BYTES) -
        RESERVED_LOCAL_BYTES;
    const fmx_status status = profile_choose(&traits, setting, &device->profile, error);
    if (!status) {
        char text[PROFILE_TEXT_SIZE];
        profile_describe(&device->profile, text);
        log_write(LOG_LEVEL_INFO, "%s has the profile %s", device->info.name, text);
    }
    return status;
}

static fmx_status read_limits(struct device *device, fmx_error *error)
{
    cl_ulong largest = 0;
    cl_int code = clGetDeviceInfo(device->id, CL_DEVICE_PLATFORM, sizeof(cl_platform_id),
                                  &device->platform, NULL);
    if (!code)
        code = clGetDeviceInfo(device->id, CL_DEVICE_MAX_MEM_ALLOC_SIZE, sizeof largest, &largest,
                               NULL);
    device->largest_buffer = largest;
    return opencl_check(code, "asking for the device's limits", error);
}

static fmx_status open_context(struct device *device, fmx_error *error)
{
    cl_int code = CL_SUCCESS;
    device->context = clCreateContext(NULL, 1, &device->id, NULL, NULL, &code);
    if (!code)
        device->setup_queue = clCreateCommandQueue(device->context, device->id, 0, &code);
    if (code == CL_INVALID_DEVICE && device->profile.has_nvidia_compiler)
        return fail(error, FMX_ERROR_DEVICE,
                    "opening the device failed: CL_INVALID_DEVICE; its compute mode is PROHIBITED, "
                    "or is EXCLUSIVE_PROCESS and another process is using it (see nvidia-smi)");
    return opencl_check(code, "opening the device", error);
}

static void close_context(struct device *device)
{
    if (device->locator)
        clReleaseKernel(device->locator);
    device->locator = NULL;
    host_block_destroy(&device->answer);
    if (device->setup_queue)
        clReleaseCommandQueue(device->setup_queue);
    if (device->context)
        clReleaseContext(device->context);
    device->setup_queue = NULL;
    device->context = NULL;
}

fmx_status device_locate(const struct device *device, cl_mem buffer, uint64_t *address,
                         fmx_error *error)
{
    uint64_t *answer = device->answer.data;
    const cl_ulong answer_address = (uintptr_t)answer;
    const size_t one = 1;
    *answer = 0;
    cl_int code = clSetKernelArg(device->locator, 0, sizeof(cl_mem), &buffer);
    if (!code)
        code = clSetKernelArg(device->locator, 1, sizeof answer_address, &answer_address);
    if (!code)
        code = clEnqueueNDRangeKernel(device->setup_queue, device->locator, 1, NULL, &one, &one, 0,
                                      NULL, NULL);
    if (!code)
        code = clFinish(device->setup_queue);
    *address = *answer;
    if (!code && !*answer)
        return fail(error, FMX_ERROR_DEVICE, "a kernel's write to host memory was lost");
    return opencl_check(code, "reaching memory by its address", error);
}

/* NVIDIA's driver maps page-locked memory into the device at its host address. OpenCL does not
 * promise that, so it is tried before it is relied on. */
static fmx_status try_direct_access(struct device *device, fmx_error *error)
{
    static const char source[] = "kernel void locate(global char *buffer, ulong answer)"
                                 "{ *(global ulong *)answer = (ulong)buffer; }";
    cl_program program = NULL;
    fmx_status status = host_block_create(device, sizeof(uint64_t), &device->answer, error);
    if (!status)
        status = program_build(device, "direct access", source, "", &program, error);
    if (status)
        return status;
    cl_int code = CL_SUCCESS;
    cl_mem buffer = NULL;
    uint64_t address = 0;
    device->locator = clCreateKernel(program, "locate", &code);
    clReleaseProgram(program);
    if (!code)
        buffer = clCreateBuffer(device->context, CL_MEM_READ_ONLY | CL_MEM_HOST_NO_ACCESS, 1, NULL,
                                &code);
    status = code ? opencl_check(code, "trying direct access", error)
                  : device_locate(device, buffer, &address, error);
    opencl_release_buffer(buffer);
    return status;
}

/* In the compute mode EXCLUSIVE_PROCESS the driver refuses a second context, so this one is opened
 * last and is optional. */
static void open_precompile_context(struct device *device)
{
    cl_int code = CL_SUCCESS;
    fmx_error refusal;
    device->precompile_context = clCreateContext(nullptr, 1, &device->id, nullptr, nullptr, &code);
    if (opencl_check(code, "opening a second context", &refusal))
        log_write(LOG_LEVEL_INFO, "%s; programs will be compiled in the serving context",
                  refusal.message);
}

fmx_status device_open(struct device *device, unsigned index, const char *profile,
                       const char *cache_directory, struct compiler_settings compiler,
                       fmx_error *error)
{
    *device = (struct device){.compiler = compiler, .library_programs = shelf_create()};
    if (!device->library_programs)
        return fail_out_of_memory(error);
    if (cache_directory && *cache_directory) {
        device->cache_directory = strdup(cache_directory);
        if (!device->cache_directory)
            return fail_out_of_memory(error);
    }
    fmx_status status = device_find(index, &device->id, &device->info, error);
    if (!status)
        status = choose_profile(device, profile, error);
    if (!status)
        status = read_limits(device, error);
    if (!status)
        status = open_context(device, error);
    fmx_error refusal;
    if (!status && device->profile.direct && try_direct_access(device, &refusal)) {
        log_write(LOG_LEVEL_WARNING, "%s; arrays will be copied instead", refusal.message);
        device->profile.direct = false;
        close_context(device);
        status = open_context(device, error);
    }
    if (!status && device->profile.has_nvidia_compiler)
        open_precompile_context(device);
    return status;
}

void device_close(struct device *device)
{
    shelf_destroy(device->library_programs);
    device->library_programs = NULL;
    close_context(device);
    if (device->precompile_context)
        clReleaseContext(device->precompile_context);
    device->precompile_context = NULL;
    free(device->cache_directory);
    device->cache_directory = NULL;
}

fmx_status device_pin(const struct device *device, void *base, size_t bytes, cl_mem *pin,
                      fmx_error *error)
{
    cl_int code = CL_SUCCESS;
    *pin = clCreateBuffer(device->context, CL_MEM_READ_WRITE | CL_MEM_USE_HOST_PTR, bytes, base,
                          &code);
    /* Whatever the code, it is this memory that is refused, not the device that has failed. */
    if (code)
        opencl_error_write(error, FMX_ERROR_LIMIT, code, "page-locking host memory");
    return code ? FMX_ERROR_LIMIT : FMX_OK;
}

fmx_status host_block_create(const struct device *device, size_t bytes, struct host_block *block,
                             fmx_error *error)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    bytes = (bytes + page - 1) / page * page;
    *block = (struct host_block){.data = aligned_alloc(page, bytes)};
    if (!block->data)
        return fail_out_of_memory(error);
    memset(block->data, 0, bytes);
    return device_pin(device, block->data, bytes, &block->pin, error);
}

void host_block_destroy(struct host_block *block)
{
    opencl_release_buffer(block->pin);
    free(block->data);
    *block = (struct host_block){0};
}
