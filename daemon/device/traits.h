/* What decides which profile suits a device. */
#ifndef DAEMON_DEVICE_TRAITS_H
#define DAEMON_DEVICE_TRAITS_H

#include "forcemux_types.h"

/* PCI's numbers. */
enum { VENDOR_AMD = 0x1002, VENDOR_NVIDIA = 0x10de, VENDOR_INTEL = 0x8086 };

/* What the driver does not tell is zero, which asks least of the device. */
struct device_traits {
    unsigned vendor;
    bool is_cpu, is_pocl;
    unsigned capability; /* NVIDIA's major compute capability */
    unsigned wavefront;  /* AMD's */
    unsigned language;   /* the latest OpenCL C: 120, 200 or 300 */
    size_t largest_group, local_bytes;
    bool has_sub_groups, has_work_group_functions, has_wide_atomics;
};

/* Takes a cl_device_id. */
fmx_status device_traits_of(void *device, struct device_traits *found, fmx_error *error);

#endif
