/* Runs a command with one of this directory's mock libraries, and writes the files they serve. */
#ifndef TESTS_DEVICES_MOCKS_H
#define TESTS_DEVICES_MOCKS_H

#include "tests/faults/process.h"

#include <stdio.h>

/* Goes before a command. */
#define PRELOAD(libraries) \
    "ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 LD_PRELOAD=" libraries " "

#define LIST_MOCK_DEVICES                                                                   \
    "OCL_ICD_PLATFORM_SORT=none OCL_ICD_VENDORS=" MADE_UP_ICD " forcemux devices --config " \
    "/dev/null"

/* For mock_sysfs.c. A CPU's node has a render_minor of 0. */
static inline void write_kfd_node(int node, int domain, int location, int render_minor)
{
    char command[256];
    snprintf(command, sizeof command,
             "d=root/sys/class/kfd/kfd/topology/nodes/%d; mkdir -p $d; printf 'simd_count 4\\n"
             "location_id %d\\ndomain %d\\ndrm_render_minor %d\\n' >$d/properties",
             node, location, domain, render_minor);
    expect_command(command, 0, "");
}

#endif
