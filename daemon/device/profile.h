/* How the kernels are shaped for each kind of device. Needs no OpenCL. */
#ifndef DAEMON_DEVICE_PROFILE_H
#define DAEMON_DEVICE_PROFILE_H

#include "daemon/device/traits.h"

#include "proto/error.h"

#include <stdio.h>

/* How the work items that share a cluster count their votes. */
enum cross_lane { CROSS_LANE_LOCAL, CROSS_LANE_WORK_GROUP, CROSS_LANE_SUB_GROUPS, CROSS_LANE_PTX };

/* The fields up to `lanes` can be set by name. */
struct profile {
    const char *name;
    unsigned cluster_size;
    unsigned pair_group, atom_group, mesh_group; /* work-group sizes: see kernels/dialect.h */
    unsigned cross_lane;                         /* enum cross_lane */
    unsigned relaxed_maths; /* the hardware's own reciprocals, roots and exponentials */
    /* Kernels are given addresses, not buffers. They then reach page-locked host memory with no
     * copy, and the driver does not make batches that share a buffer wait for each other. */
    unsigned direct;
    unsigned wide_atomics;
    unsigned lanes; /* batches in flight at once */

    unsigned least_copied_atoms; /* with `direct`, arrays are still copied from this size up */
    /* Under PTX, wider groups for the planes of a lone system, and for the strips of a large grid.
     */
    unsigned widest_mesh_group, strip_group;
    unsigned language;        /* the OpenCL C to compile as: 120, 200 or 300 */
    bool has_nvidia_compiler; /* which takes inline PTX and the options -cl-nv-* */
};

enum { MAX_LANES = 8, PROFILE_TEXT_SIZE = 256 };

static inline bool profile_has_ptx(const struct profile *profile)
{
    return profile->cross_lane == CROSS_LANE_PTX;
}

/*
 * `setting` is a list with commas: a profile's name, options such as `cluster=4`, both or neither;
 * it may be NULL. The profile that suits the device stands in for a missing name. What the table
 * gives is cut down to what the device can do, but an option that it cannot is an error.
 */
fmx_status profile_choose(const struct device_traits *device, const char *setting,
                          struct profile *profile, fmx_error *error);

/* Refuses a setting that would suit no device. */
fmx_status profile_check(const char *setting, fmx_error *error);

/* Writes the profile as the setting that would give it. */
void profile_describe(const struct profile *profile, char text[PROFILE_TEXT_SIZE]);

/* Writes the compiler's options that every program takes from the profile. */
void profile_write_options(const struct profile *profile, FILE *text);

#endif
