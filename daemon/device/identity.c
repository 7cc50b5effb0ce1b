/* Tells devices apart by their PCI addresses and UUIDs, which drivers report only in part. */
#include "daemon/device/identity.h"

#include "daemon/device/traits.h"
#include "proto/error.h"
#include "proto/kfd.h"

#include <stdlib.h>
#include <string.h>

static const char *skip_domain(const char *address)
{
    return address + strcspn(address, ":");
}

bool device_may_have_address(const struct device_info *device, const char *address)
{
    return device->lacks_pci_domain
               ? strcmp(skip_domain(device->pci_address), skip_domain(address)) == 0
               : *address && strcmp(device->pci_address, address) == 0;
}

static bool may_share_address(const struct device_info *a, const struct device_info *b)
{
    return device_may_have_address(a, b->pci_address) || device_may_have_address(b, a->pci_address);
}

/* Counts the devices before `end`, on one platform, that may have the address of `device`. */
static size_t count_at_address(const struct device_info *first, const struct device_info *end,
                               unsigned platform_index, const struct device_info *device)
{
    size_t count = 0;
    for (const struct device_info *other = first; other < end; other++)
        count += other->platform_index == platform_index && may_share_address(other, device);
    return count;
}

bool devices_match_by_address(const struct device_info devices[], const struct device_info *a,
                              const struct device_info *b)
{
    return may_share_address(a, b) && count_at_address(devices, a, a->platform_index, b) ==
                                          count_at_address(devices, b, b->platform_index, a);
}

static bool is_variable_set(const char *name)
{
    const char *value = getenv(name);
    return value && *value;
}

/* ROCm lists GPUs in the kernel's order, unless its variables select or reorder them. */
static void find_pci_domain(const struct device_info devices[], size_t count,
                            const struct device_info *device, struct device_info *result)
{
    struct kfd_gpu gpus[MAX_KFD_GPUS];
    const size_t gpu_count = kfd_list_gpus(gpus);
    size_t candidate_count = 0;
    for (size_t k = 0; k < gpu_count; k++)
        if (device_may_have_address(device, gpus[k].pci_address))
            gpus[candidate_count++] = gpus[k];
    const unsigned platform = device->platform_index;
    const bool is_ordered = candidate_count == 1 || !(is_variable_set("ROCR_VISIBLE_DEVICES") ||
                                                      is_variable_set("GPU_DEVICE_ORDINAL"));
    if (is_ordered &&
        candidate_count == count_at_address(devices, devices + count, platform, device)) {
        const struct kfd_gpu *gpu = &gpus[count_at_address(devices, device, platform, device)];
        memcpy(result->pci_address, gpu->pci_address, sizeof result->pci_address);
        result->lacks_pci_domain = false;
    } else {
        result->has_shared_address = candidate_count > 1;
    }
}

void devices_find_pci_domains(struct device_info devices[], size_t count)
{
    /* Devices are counted by the addresses that their drivers report. */
    struct device_info reported[MAX_DEVICES];
    memcpy(reported, devices, count * sizeof *devices);
    for (size_t k = 0; k < count; k++)
        if (reported[k].lacks_pci_domain && reported[k].vendor == VENDOR_AMD)
            find_pci_domain(reported, count, &reported[k], &devices[k]);
}

static bool have_same_identifiers(const struct device_info *a, const struct device_info *b)
{
    return a->is_gpu == b->is_gpu && a->lacks_pci_domain == b->lacks_pci_domain &&
           strcmp(a->platform, b->platform) == 0 && strcmp(a->pci_address, b->pci_address) == 0 &&
           strcmp(a->uuid, b->uuid) == 0;
}

void devices_mark_duplicates(struct device_info devices[], size_t count)
{
    const struct device_info *end = devices + count;
    for (struct device_info *a = devices; a < end; a++) {
        a->duplicate_index = a->duplicate_count = 0;
        for (const struct device_info *b = devices; b < end; b++) {
            a->duplicate_count += have_same_identifiers(a, b);
            a->duplicate_index += b < a && have_same_identifiers(a, b);
            /* Without its domain, an address is ambiguous if any platform has two candidates. */
            if (a->lacks_pci_domain || a->platform_index == b->platform_index)
                a->has_shared_address |= count_at_address(devices, end, b->platform_index, a) > 1;
        }
    }
}

fmx_status device_find_again(const struct device_info *device, const struct device_info devices[],
                             size_t count, unsigned *index, fmx_error *error)
{
    unsigned duplicate_count = 0;
    for (size_t k = 0; k < count; k++)
        if (have_same_identifiers(device, &devices[k]) &&
            duplicate_count++ == device->duplicate_index)
            *index = (unsigned)k;
    const char *prefix = *device->pci_address ? "at " : device->name;
    if (duplicate_count == 0)
        return fail(error, FMX_ERROR_DEVICE, "the device %s%s is gone", prefix,
                    device->pci_address);
    if (duplicate_count != device->duplicate_count)
        return fail(error, FMX_ERROR_DEVICE,
                    "the device %s%s cannot be identified: its driver listed %u identical devices "
                    "and now lists %u; restart the daemon",
                    prefix, device->pci_address, device->duplicate_count, duplicate_count);
    return FMX_OK;
}
