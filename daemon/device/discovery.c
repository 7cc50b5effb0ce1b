/* Lists the node's OpenCL devices. */
#include "daemon/device/device.h"

#include "daemon/device/identity.h"
#include "daemon/log.h"

#include <CL/cl_ext.h>
#include <endian.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PLATFORMS = 16, MAX_INFO_TEXT = 1024 };

/* What the drivers of NVIDIA and AMD have in place of cl_khr_pci_bus_info, or beside it. */
enum { PCI_BUS_NV = 0x4008, PCI_SLOT_NV = 0x4009, PCI_DOMAIN_NV = 0x400a };
struct topology_amd {
    cl_uint type; /* 1 for PCI Express */
    cl_uchar unused[17], bus, device, function;
};

/* Keeps the first failure among the questions that every driver must answer. */
struct inquiry {
    cl_device_id id;
    cl_int code;
};

static void ask(struct inquiry *inquiry, cl_device_info what, size_t size, void *value)
{
    if (!inquiry->code)
        inquiry->code = clGetDeviceInfo(inquiry->id, what, size, value, NULL);
}

static void ask_text(struct inquiry *inquiry, cl_device_info what, char *text, size_t size)
{
    char whole[MAX_INFO_TEXT] = "";
    ask(inquiry, what, sizeof whole - 1, whole);
    snprintf(text, size, "%.*s", (int)size - 1, whole);
}

static bool tells(cl_device_id id, cl_device_info what, size_t size, void *value)
{
    return clGetDeviceInfo(id, what, size, value, NULL) == CL_SUCCESS;
}

static bool find_on_bus(cl_device_id id, struct device_info *info,
                        cl_device_pci_bus_info_khr *address)
{
    struct topology_amd topology;
    cl_uint slot = 0;
    if (tells(id, CL_DEVICE_PCI_BUS_INFO_KHR, sizeof *address, address))
        return true;
    if (tells(id, CL_DEVICE_TOPOLOGY_AMD, sizeof topology, &topology) && topology.type == 1) {
        *address =
            (cl_device_pci_bus_info_khr){0, topology.bus, topology.device, topology.function};
        info->lacks_pci_domain = true;
        return true;
    }
    *address = (cl_device_pci_bus_info_khr){};
    if (!tells(id, PCI_BUS_NV, sizeof address->pci_bus, &address->pci_bus) ||
        !tells(id, PCI_SLOT_NV, sizeof slot, &slot))
        return false;
    info->lacks_pci_domain =
        !tells(id, PCI_DOMAIN_NV, sizeof address->pci_domain, &address->pci_domain);
    /* NVIDIA's driver packs the device and function numbers. PoCL gives the first alone. */
    const bool is_pocl = strcmp(info->platform, POCL_PLATFORM) == 0;
    address->pci_device = is_pocl ? slot : slot >> 3;
    address->pci_function = is_pocl ? 0 : slot;
    return true;
}

static void read_identity(cl_device_id id, struct device_info *info)
{
    if (info->vendor == VENDOR_AMD)
        ask_text(&(struct inquiry){.id = id}, CL_DEVICE_BOARD_NAME_AMD, info->board_name,
                 sizeof info->board_name);
    cl_device_pci_bus_info_khr address;
    if (find_on_bus(id, info, &address))
        snprintf(info->pci_address, sizeof info->pci_address, "%04x:%02x:%02x.%x",
                 address.pci_domain, address.pci_bus & 0xff, address.pci_device & 0x1f,
                 address.pci_function & 7);
    static const cl_uchar none[CL_UUID_SIZE_KHR];
    cl_uchar uuid[CL_UUID_SIZE_KHR] = {0};
    if (!tells(id, CL_DEVICE_UUID_KHR, sizeof uuid, uuid) || memcmp(uuid, none, sizeof uuid) == 0)
        return;
    char *text = info->uuid;
    for (int k = 0; k < CL_UUID_SIZE_KHR; k++)
        text += sprintf(text, "%s%02x", k >= 4 && k <= 10 && k % 2 == 0 ? "-" : "", uuid[k]);
}

/* Fails with the reason if the device is of no use. */
static fmx_status describe(cl_platform_id platform, cl_device_id id, struct device_info *info,
                           fmx_error *error)
{
    cl_device_type type = 0;
    cl_device_fp_config doubles = 0;
    cl_bool available = CL_FALSE, has_compiler = CL_FALSE, little_endian = CL_FALSE;
    char version[32];
    struct inquiry inquiry = {id, clGetPlatformInfo(platform, CL_PLATFORM_NAME,
                                                    sizeof info->platform, info->platform, NULL)};
    ask_text(&inquiry, CL_DEVICE_NAME, info->name, sizeof info->name);
    ask_text(&inquiry, CL_DRIVER_VERSION, info->driver, sizeof info->driver);
    ask_text(&inquiry, CL_DEVICE_VERSION, version, sizeof version);
    ask(&inquiry, CL_DEVICE_TYPE, sizeof type, &type);
    ask(&inquiry, CL_DEVICE_VENDOR_ID, sizeof(cl_uint), &info->vendor);
    ask(&inquiry, CL_DEVICE_GLOBAL_MEM_SIZE, sizeof(cl_ulong), &info->memory_bytes);
    ask(&inquiry, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof(cl_uint), &info->compute_units);
    ask(&inquiry, CL_DEVICE_AVAILABLE, sizeof available, &available);
    ask(&inquiry, CL_DEVICE_COMPILER_AVAILABLE, sizeof has_compiler, &has_compiler);
    ask(&inquiry, CL_DEVICE_ENDIAN_LITTLE, sizeof little_endian, &little_endian);
    read_identity(id, info);
    info->is_gpu = (type & CL_DEVICE_TYPE_GPU) != 0;
    info->has_doubles = tells(id, CL_DEVICE_DOUBLE_FP_CONFIG, sizeof doubles, &doubles) && doubles;
    if (inquiry.code)
        return opencl_check(inquiry.code, "asking its driver about it", error);
    const char *lack = !available      ? "its driver says that it is not available"
                       : !has_compiler ? "its driver has no compiler"
                       : strcmp(version, "OpenCL 1.2") < 0 ? "it lacks OpenCL 1.2"
                       : little_endian != (BYTE_ORDER == LITTLE_ENDIAN)
                           ? "its byte order is not the host's"
                           : NULL;
    return lack ? fail(error, FMX_ERROR_UNSUPPORTED, "%s", lack) : FMX_OK;
}

struct listing {
    size_t count;
    cl_device_id ids[MAX_DEVICES];
    struct device_info *infos;
};

static void list_platform(struct listing *listing, cl_platform_id platform, unsigned number)
{
    cl_uint found = 0;
    const cl_int code = clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, MAX_DEVICES - listing->count,
                                       listing->ids + listing->count, &found);
    fmx_error fault;
    if (code != CL_DEVICE_NOT_FOUND && opencl_check(code, "listing its devices", &fault))
        log_write(LOG_LEVEL_WARNING, "OpenCL platform %u: %s", number, fault.message);
    for (; !code && found > 0 && listing->count < MAX_DEVICES; found--) {
        const size_t k = listing->count++;
        struct device_info *info = &listing->infos[k];
        *info = (struct device_info){.index = k, .platform_index = number};
        info->unusable = describe(platform, listing->ids[k], info, &fault) != FMX_OK;
        if (info->unusable)
            snprintf(info->reason, sizeof info->reason, "%.*s", (int)sizeof info->reason - 1,
                     fault.message);
    }
}

static fmx_status list_devices(struct listing *listing, fmx_error *error)
{
    cl_platform_id platforms[MAX_PLATFORMS];
    cl_uint count = 0;
    const cl_int code = clGetPlatformIDs(MAX_PLATFORMS, platforms, &count);
    if (code && code != CL_PLATFORM_NOT_FOUND_KHR)
        return opencl_check(code, "listing the OpenCL platforms", error);
    for (unsigned p = 0; !code && p < count && p < MAX_PLATFORMS && listing->count < MAX_DEVICES;
         p++)
        list_platform(listing, platforms[p], p);
    if (listing->count == 0)
        return fail(error, FMX_ERROR_DEVICE,
                    "there is no OpenCL device: install a GPU's OpenCL driver or, to compute on "
                    "the CPU, pocl-opencl-icd");
    devices_find_pci_domains(listing->infos, listing->count);
    return FMX_OK;
}

fmx_status devices_discover(const char *selection, struct device_info devices[MAX_DEVICES],
                            size_t *count, fmx_error *error)
{
    struct listing listing = {.infos = devices};
    const fmx_status status = list_devices(&listing, error);
    *count = listing.count;
    return status ? status : devices_choose(devices, listing.count, selection, error);
}

fmx_status device_rediscover(const struct device_info *device, unsigned *index, fmx_error *error)
{
    *index = device->index;
    if (!device->is_gpu && !*device->pci_address)
        return FMX_OK;
    /* PoCL opens a context on every NVIDIA GPU that it lists, which under EXCLUSIVE_PROCESS would
     * lock out this worker and the others. */
    if (strcmp(device->platform, POCL_PLATFORM) != 0)
        setenv("POCL_DEVICES", "none", true);
    struct device_info infos[MAX_DEVICES];
    struct listing listing = {.infos = infos};
    list_devices(&listing, nullptr);
    return device_find_again(device, infos, listing.count, index, error);
}

fmx_status device_find(unsigned index, cl_device_id *id, struct device_info *info, fmx_error *error)
{
    struct device_info infos[MAX_DEVICES];
    struct listing listing = {.infos = infos};
    const fmx_status status = list_devices(&listing, error);
    if (status)
        return status;
    if (index >= listing.count)
        return fail(error, FMX_ERROR_DEVICE, "OpenCL device %u is gone; %zu are left", index,
                    listing.count);
    *id = listing.ids[index];
    *info = infos[index];
    return FMX_OK;
}
