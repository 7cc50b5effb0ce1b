/* Tells devices apart by their PCI addresses and UUIDs, which drivers report only in part. */
#ifndef DAEMON_DEVICE_IDENTITY_H
#define DAEMON_DEVICE_IDENTITY_H

#include "daemon/device/choice.h"

#define POCL_PLATFORM "Portable Computing Language"

/* `address` is written as in device_info. A domain that is not known matches any. */
bool device_may_have_address(const struct device_info *device, const char *address);

/* Whether two platforms' devices are one GPU, by their addresses. Where a platform has several
 * devices at one address, they are paired with the other platform's in order. */
bool devices_match_by_address(const struct device_info devices[], const struct device_info *a,
                              const struct device_info *b);

/* Takes from the kernel the PCI domains that ROCm does not report. */
void devices_find_pci_domains(struct device_info devices[], size_t count);

/* Sets has_shared_address, duplicate_index and duplicate_count. */
void devices_mark_duplicates(struct device_info devices[], size_t count);

/* Finds the index in a new list of a device from an earlier one. Fails if the device is gone, or
 * cannot be told from another. */
fmx_status device_find_again(const struct device_info *device, const struct device_info devices[],
                             size_t count, unsigned *index, fmx_error *error);

#endif
