/* An OpenCL driver that lists made-up devices on three platforms, and can do nothing else. With
 * MOCK_NODE set, they are three AMD GPUs in three PCI domains, as Mesa and ROCm report them. */
#include "daemon/device/opencl.h"

#include <CL/cl_icd.h>
#include <stdlib.h>
#include <string.h>

enum { DEVICE_COUNT = 6 };

static const cl_icd_dispatch dispatch;

/* NOLINTBEGIN(bugprone-reserved-identifier) */
static struct _cl_platform_id {
    const cl_icd_dispatch *dispatch;
    const char *name;
} platforms[] = {{&dispatch, "rusticl"}, {&dispatch, "NVIDIA CUDA"}, {&dispatch, "AMD APP"}};

/* Each tells its place on the bus in its own way. */
enum style { KHRONOS, NVIDIA, AMD, BROKEN };

static struct _cl_device_id {
    const cl_icd_dispatch *dispatch;
    int platform;
    const char *name, *version;
    enum style style;
    cl_uint bus;
    cl_ulong gibibytes;
    cl_device_fp_config doubles;
    cl_uint domain;
    const char *board_name;
} mixed_devices[DEVICE_COUNT] = {
    {&dispatch, 0, "Radeon by Mesa", "OpenCL 3.0", KHRONOS, 0xc1, 64, .doubles = CL_FP_FMA},
    {&dispatch, 0, "Ancient", "OpenCL 1.1", KHRONOS, 0x01, 1, .doubles = 0},
    {&dispatch, 0, "Mute", "OpenCL 3.0", BROKEN, 0x02, 1, .doubles = 0},
    {&dispatch, 1, "Small GeForce", "OpenCL 3.0", NVIDIA, 0x3b, 8, .doubles = CL_FP_FMA},
    {&dispatch, 1, "Large GeForce", "OpenCL 3.0", NVIDIA, 0x5e, 24, .doubles = CL_FP_FMA},
    {&dispatch, 2, "Radeon", "OpenCL 2.0", AMD, 0xc1, 48, .doubles = 0},
};

static struct _cl_device_id amd_devices[DEVICE_COUNT] = {
    {&dispatch, 0, "Instinct by Mesa", "OpenCL 3.0", KHRONOS, 0xc1, 128, .domain = 1},
    {&dispatch, 0, "Instinct by Mesa", "OpenCL 3.0", KHRONOS, 0xc1, 128, .domain = 2},
    {&dispatch, 0, "Instinct by Mesa", "OpenCL 3.0", KHRONOS, 0x83, 64, .domain = 3},
    {&dispatch, 2, "gfx942", "OpenCL 2.0", AMD, 0xc1, 128, .board_name = "AMD Instinct MI300A"},
    {&dispatch, 2, "gfx942", "OpenCL 2.0", AMD, 0xc1, 128, .board_name = "AMD Instinct MI300A"},
    {&dispatch, 2, "gfx90a", "OpenCL 2.0", AMD, 0x83, 64, .board_name = "AMD Instinct MI210"},
};
/* NOLINTEND(bugprone-reserved-identifier) */

struct reply {
    size_t capacity;
    void *value;
    size_t *length;
};

static cl_int give(struct reply reply, const void *value, size_t size)
{
    if (reply.value && reply.capacity < size)
        return CL_INVALID_VALUE;
    if (reply.value)
        memcpy(reply.value, value, size);
    if (reply.length)
        *reply.length = size;
    return CL_SUCCESS;
}

#define GIVE(type, ...) give(reply, &(type){__VA_ARGS__}, sizeof(type))

static cl_int give_text(struct reply reply, const char *text)
{
    return give(reply, text, strlen(text) + 1);
}

static cl_int platform_info(cl_platform_id platform, cl_platform_info what, size_t capacity,
                            void *value, size_t *length) // NOLINT(readability-non-const-parameter)
{
    return give_text((struct reply){capacity, value, length},
                     what == CL_PLATFORM_EXTENSIONS ? "cl_khr_icd"
                     : what == CL_PLATFORM_VERSION  ? "OpenCL 1.2"
                                                    : platform->name);
}

static cl_int list_devices(cl_platform_id platform, cl_device_type type, cl_uint capacity,
                           cl_device_id *ids, cl_uint *count)
{
    cl_device_id devices = getenv("MOCK_NODE") ? amd_devices : mixed_devices;
    cl_uint found = 0;
    for (size_t k = 0; type & CL_DEVICE_TYPE_GPU && k < DEVICE_COUNT; k++)
        if (&platforms[devices[k].platform] == platform && found++ < capacity)
            ids[found - 1] = &devices[k];
    if (count)
        *count = found;
    return found ? CL_SUCCESS : CL_DEVICE_NOT_FOUND;
}

static cl_int identity(cl_device_id device, cl_device_info what, struct reply reply)
{
    const cl_uchar uuid[CL_UUID_SIZE_KHR] = {device->bus, 1, 2,  3,  4,  5,  6,  7,
                                             8,           9, 10, 11, 12, 13, 14, 15};
    const cl_uchar topology[24] = {1, [21] = device->bus};
    if (device->style == KHRONOS && what == CL_DEVICE_PCI_BUS_INFO_KHR)
        return GIVE(cl_device_pci_bus_info_khr, .pci_domain = device->domain,
                    .pci_bus = device->bus);
    if (device->board_name && what == CL_DEVICE_BOARD_NAME_AMD)
        return give_text(reply, device->board_name);
    if (device->style == AMD && what == CL_DEVICE_TOPOLOGY_AMD)
        return give(reply, topology, sizeof topology);
    if (device->style == NVIDIA && what == CL_DEVICE_UUID_KHR)
        return give(reply, uuid, sizeof uuid);
    if (device->style == NVIDIA && (what == 0x4008 || what == 0x4009))
        return GIVE(cl_uint, what == 0x4008 ? device->bus : 2 << 3 | 1);
    return CL_INVALID_VALUE;
}

static cl_int device_info(cl_device_id device, cl_device_info what, size_t capacity, void *value,
                          size_t *length) // NOLINT(readability-non-const-parameter)
{
    const struct reply reply = {capacity, value, length};
    switch (what) {
    case CL_DEVICE_NAME:
        return give_text(reply, device->name);
    case CL_DEVICE_VERSION:
    case CL_DRIVER_VERSION:
        return give_text(reply, device->version);
    case CL_DEVICE_TYPE:
        return GIVE(cl_device_type, CL_DEVICE_TYPE_GPU);
    case CL_DEVICE_VENDOR_ID:
        return GIVE(cl_uint, device->style == NVIDIA ? 0x10de : 0x1002);
    case CL_DEVICE_GLOBAL_MEM_SIZE:
        return device->style == BROKEN ? CL_OUT_OF_RESOURCES
                                       : GIVE(cl_ulong, device->gibibytes << 30);
    case CL_DEVICE_DOUBLE_FP_CONFIG:
        return GIVE(cl_device_fp_config, device->doubles);
    case CL_DEVICE_MAX_COMPUTE_UNITS:
    case CL_DEVICE_AVAILABLE:
    case CL_DEVICE_COMPILER_AVAILABLE:
    case CL_DEVICE_ENDIAN_LITTLE:
        return GIVE(cl_uint, 1);
    default:
        return identity(device, what, reply);
    }
}

static cl_int list_platforms(cl_uint capacity, cl_platform_id *ids, cl_uint *count)
{
    const cl_uint all = sizeof platforms / sizeof *platforms;
    for (cl_uint k = 0; k < capacity && k < all; k++)
        ids[k] = &platforms[k];
    if (count)
        *count = all;
    return CL_SUCCESS;
}

static const cl_icd_dispatch dispatch = {.clGetPlatformInfo = platform_info,
                                         .clGetDeviceIDs = list_devices,
                                         .clGetDeviceInfo = device_info};

__attribute__((visibility("default"))) void *clGetExtensionFunctionAddress(const char *func_name)
{
    if (strcmp(func_name, "clGetPlatformInfo") == 0)
        return platform_info;
    return strcmp(func_name, "clIcdGetPlatformIDsKHR") == 0 ? list_platforms : NULL;
}
