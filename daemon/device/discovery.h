/* Lists the node's OpenCL devices. */
#ifndef DAEMON_DEVICE_DISCOVERY_H
#define DAEMON_DEVICE_DISCOVERY_H

#include "daemon/device/choice.h"

/* Lists them and calls devices_choose. It loads the OpenCL drivers, so the supervisor must not. */
fmx_status devices_discover(const char *selection, struct device_info devices[MAX_DEVICES],
                            size_t *count, fmx_error *error);

/* Finds the present index of a device that another process has listed. When a GPU drops off the bus
 * the others move up, and its worker must not take one of those, nor the CPU that is left when a
 * driver breaks. Call this before any driver or thread starts. */
fmx_status device_rediscover(const struct device_info *device, unsigned *index, fmx_error *error);

#endif
