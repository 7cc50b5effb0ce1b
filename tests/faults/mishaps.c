/* Stands between a real daemon and its OpenCL driver, and fails as hardware does: see mishaps.h. */
#include "tests/faults/mishaps.h"

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl_ext.h>
#include <dlfcn.h>
#include <fnmatch.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>
#include <uv.h>

#define REAL(name) (__extension__(__typeof__(&(name))) dlsym(RTLD_NEXT, #name))

enum { PAGE = 4096, POISON_BYTES = POISON_ATOMS * 3 * sizeof(float), MOST_DEVICES = 8 };

static cl_device_id listed[MOST_DEVICES];

static bool happens(const char *mishap)
{
    return access(mishap, F_OK) == 0;
}

static bool is_lost(void)
{
    char name[32];
    snprintf(name, sizeof name, "lost.%d", getpid());
    return happens(name);
}

static void crash(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    signal(SIGSEGV, SIG_DFL);
    raise(SIGSEGV);
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint capacity,
                      cl_device_id *devices, cl_uint *count)
{
    const cl_int code = REAL(clGetDeviceIDs)(platform, type, capacity, devices, count);
    if (code || !devices || !count || *count > MOST_DEVICES)
        return code;
    memcpy(listed, devices, *count * sizeof(cl_device_id));
    if (happens("unplugged"))
        memmove(devices, devices + 1, --*count * sizeof(cl_device_id));
    return code;
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info what, size_t size, void *value,
                       size_t *length)
{
    for (cl_uint k = 0; what == CL_DEVICE_PCI_BUS_INFO_KHR && k < MOST_DEVICES; k++) {
        if (listed[k] == device && happens("pci")) {
            *(cl_device_pci_bus_info_khr *)value =
                (cl_device_pci_bus_info_khr){.pci_bus = happens("pci.shared") ? 0xa0 : 0xa0 + k};
            return CL_SUCCESS;
        }
    }
    const cl_int code = REAL(clGetDeviceInfo)(device, what, size, value, length);
    if (what == CL_DEVICE_TYPE && happens("gpu"))
        *(cl_device_type *)value |= CL_DEVICE_TYPE_GPU;
    if (what == CL_DEVICE_MAX_MEM_ALLOC_SIZE && happens("small"))
        *(cl_ulong *)value = (cl_ulong)SMALL_DEVICE_MIB << 20;
    return code;
}

static bool is_exchange(const void *host)
{
    FILE *maps = REAL(fopen)("/proc/self/maps", "re");
    char line[512];
    bool found = false;
    while (maps && !found && fgets(line, sizeof line, maps))
        found = strtoul(line, NULL, 16) == (uintptr_t)host && strstr(line, "forcemux-exchange");
    if (maps)
        fclose(maps);
    return found;
}

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void *host, cl_int *code)
{
    if (is_lost()) {
        *code = CL_OUT_OF_RESOURCES;
        return NULL;
    }
    if (size == PAGE + 2 * POISON_BYTES && happens("poison.set-up") && is_exchange(host))
        crash();
    while (size < PAGE + 2 * POISON_BYTES && happens("gate") && is_exchange(host))
        usleep(10000);
    return REAL(clCreateBuffer)(context, flags, size, host, code);
}

cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                            size_t size, const void *data, cl_uint wait_count,
                            const cl_event *waits, cl_event *event)
{
    static unsigned late_steps;
    const bool poison = size == POISON_BYTES;
    if (is_lost() || (poison && happens("poison.error")) ||
        (poison && happens("poison.late") && ++late_steps == LATE_STEPS))
        return CL_OUT_OF_RESOURCES;
    return REAL(clEnqueueWriteBuffer)(queue, buffer, blocking, offset, size, data, wait_count,
                                      waits, event);
}

cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset,
                           size_t size, void *data, cl_uint wait_count, const cl_event *waits,
                           cl_event *event)
{
    const bool wrong = happens("wrong");
    const cl_int code = REAL(clEnqueueReadBuffer)(queue, buffer, blocking || wrong, offset, size,
                                                  data, wait_count, waits, event);
    if (wrong)
        ((unsigned char *)data)[size - 1] ^= 1;
    return code;
}

cl_int clGetEventInfo(cl_event event, cl_event_info what, size_t size, void *value, size_t *length)
{
    const cl_int code = REAL(clGetEventInfo)(event, what, size, value, length);
    if (what == CL_EVENT_COMMAND_EXECUTION_STATUS && (happens("endless") || happens("blocked")))
        *(cl_int *)value = CL_RUNNING;
    return code;
}

cl_int clWaitForEvents(cl_uint count, const cl_event *events)
{
    while (happens("endless"))
        continue;
    while (happens("blocked"))
        usleep(200000);
    return REAL(clWaitForEvents)(count, events);
}

cl_int clGetProgramInfo(cl_program program, cl_program_info what, size_t size, void *value,
                        size_t *length)
{
    FILE *pid_file = happens("endless.build") ? REAL(fopen)("build.pid", "we") : nullptr;
    if (pid_file) {
        fprintf(pid_file, "pid %d\n", getpid());
        fclose(pid_file);
    }
    while (happens("endless.build"))
        continue;
    return REAL(clGetProgramInfo)(program, what, size, value, length);
}

uint64_t uv_get_constrained_memory(void)
{
    return happens("small.host") ? (uint64_t)SMALL_HOST_MIB << 20
                                 : REAL(uv_get_constrained_memory)();
}

FILE *fopen(const char *path, const char *mode)
{
    if (fnmatch("/proc/[0-9]*/cgroup", path, FNM_PATHNAME) == 0 && happens("cgroup"))
        path = "cgroup";
    return REAL(fopen)(path, mode);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
