/* Chooses the devices to serve from. Needs no OpenCL. */
#include "daemon/device/choice.h"

#include "daemon/device/identity.h"
#include "proto/device_name.h"
#include "proto/error.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_uuid(const char *uuid, const char *word)
{
    char name[DEVICE_NAME_SIZE];
    return device_name_parse_uuid(word, name) && strcmp(uuid, name) == 0;
}

static bool may_be_pci_address(const struct device_info *device, const char *word)
{
    char name[DEVICE_NAME_SIZE];
    return device_name_parse_pci_address(word, name) && device_may_have_address(device, name);
}

/* The parts of one card share a complete address. Without its domain, it may be another card's. */
static bool has_ambiguous_address(const struct device_info *device)
{
    return device->lacks_pci_domain && device->has_shared_address;
}

bool device_matches(const struct device_info *device, const char *word)
{
    char *end = NULL;
    const unsigned long index = strtoul(word, &end, 10);
    if (!*end)
        return end != word && index == device->index;
    return is_uuid(device->uuid, word) ||
           (may_be_pci_address(device, word) && !has_ambiguous_address(device)) ||
           strcasestr(device->name, word) || strcasestr(device->board_name, word);
}

static void decide(struct device_info *device, bool wanted, const char *reason)
{
    device->chosen = wanted && !device->unusable;
    if (!device->unusable)
        snprintf(device->reason, sizeof device->reason, "%s", reason);
}

static void choose_by_kind(struct device_info devices[], size_t count)
{
    bool have_gpu = false;
    unsigned platform = 0;
    for (size_t k = count; k-- > 0;) {
        if (!devices[k].unusable) {
            have_gpu |= devices[k].is_gpu;
            platform = devices[k].platform_index;
        }
    }
    for (struct device_info *device = devices; device < devices + count; device++) {
        if (device->is_gpu)
            decide(device, true, "it is a GPU");
        else if (have_gpu)
            decide(device, false, "it is not a GPU, and there is one");
        else if (device->platform_index == platform)
            decide(device, true, "there is no GPU");
        else
            decide(device, false, "another platform already computes on the CPU");
    }
}

static fmx_status choose_by_selection(struct device_info devices[], size_t count,
                                      const char *selection, fmx_error *error)
{
    for (size_t k = 0; k < count; k++)
        decide(&devices[k], false, "it is not among the selected devices");
    for (const char *at = selection + strspn(selection, ", "); *at; at += strspn(at, ", ")) {
        char word[sizeof devices->name];
        int length = (int)strcspn(at, ",");
        while (at[length - 1] == ' ')
            length--;
        snprintf(word, sizeof word, "%.*s", length, at);
        at += length;
        bool found = false;
        for (size_t k = 0; k < count; k++) {
            if (device_matches(&devices[k], word)) {
                decide(&devices[k], true, "it was selected");
                found = true;
            } else if (may_be_pci_address(&devices[k], word)) {
                return fail(error, FMX_ERROR_INPUT,
                            "'%s' may be the PCI address of device %zu or of another, since its "
                            "driver reports no PCI domain: select devices by index",
                            word, k);
            }
        }
        if (!found)
            return fail(error, FMX_ERROR_INPUT,
                        "'%s' is neither the index nor part of the name of any of the %zu OpenCL "
                        "devices, nor the UUID or PCI address of one",
                        word, count);
    }
    return FMX_OK;
}

static bool is_more_capable(const struct device_info *a, const struct device_info *b)
{
    if (a->is_gpu != b->is_gpu)
        return a->is_gpu;
    if (a->has_doubles != b->has_doubles)
        return a->has_doubles;
    return a->memory_bytes != b->memory_bytes ? a->memory_bytes > b->memory_bytes
                                              : a->index < b->index;
}

/* These platforms offer any vendor's cards, but not its extensions. */
static bool is_generic(const struct device_info *device)
{
    static const char *const platforms[] = {"Clover", "rusticl", POCL_PLATFORM};
    for (size_t k = 0; k < sizeof platforms / sizeof *platforms; k++)
        if (strcmp(device->platform, platforms[k]) == 0)
            return true;
    return false;
}

/* Of two ways to one card. Their amounts of memory say little, since it is the same memory. */
static bool is_better_way(const struct device_info *a, const struct device_info *b)
{
    return is_generic(a) != is_generic(b) ? is_generic(b) : is_more_capable(a, b);
}

/* Devices of one platform are distinct, even the parts of a card that share its address. Across
 * platforms the address counts first, since drivers make UUIDs in different ways. With nothing to
 * compare, GPUs of one vendor count as the same unless the user has selected both. */
static bool is_same_card(const struct device_info devices[], const struct device_info *a,
                         const struct device_info *b, bool selected)
{
    if (a->platform_index == b->platform_index)
        return false;
    if (*a->pci_address && *b->pci_address)
        return devices_match_by_address(devices, a, b);
    if (*a->uuid && strcmp(a->uuid, b->uuid) == 0)
        return true;
    return !selected && a->is_gpu && b->is_gpu && a->vendor == b->vendor;
}

static void drop_repeats(struct device_info devices[], size_t count, bool selected)
{
    for (struct device_info *a = devices; a < devices + count; a++) {
        for (const struct device_info *b = devices; a->chosen && b < devices + count; b++) {
            if (!b->chosen || !is_same_card(devices, a, b, selected) || !is_better_way(b, a))
                continue;
            a->chosen = false;
            snprintf(a->reason, sizeof a->reason, "it %s the same card as device %u",
                     is_same_card(devices, a, b, true) ? "is" : "may be", b->index);
        }
    }
}

fmx_status devices_choose(struct device_info devices[], size_t count, const char *selection,
                          fmx_error *error)
{
    const bool selected = selection && *selection;
    devices_mark_duplicates(devices, count);
    if (!selected)
        choose_by_kind(devices, count);
    else if (choose_by_selection(devices, count, selection, error))
        return FMX_ERROR_INPUT;
    drop_repeats(devices, count, selected);
    const struct device_info *example = devices;
    bool any = false;
    for (struct device_info *a = devices; a < devices + count; a++) {
        a->rank = a->chosen;
        for (const struct device_info *b = devices; a->chosen && b < devices + count; b++)
            a->rank += b->chosen && is_more_capable(b, a);
        any |= a->chosen;
        if (a->unusable && !example->unusable)
            example = a;
    }
    return any ? FMX_OK
               : fail(error, FMX_ERROR_DEVICE, "no OpenCL device can be used; for %s: %s",
                      example->name, example->reason);
}
