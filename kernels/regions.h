/* Tells which of a cluster's pairs fall to this region of a divided system: those whose higher
 * region it is. Unless the system is DIVIDED, all do. */
#ifndef KERNELS_REGIONS_H
#define KERNELS_REGIONS_H

#include "job.h"

/* A bit for each of the cluster's atoms. */
struct claim {
    uint own, not_above;
};

enum { WHOLE_CLUSTER = (1 << CLUSTER_SIZE) - 1 };

INLINE uint region_of(struct job job, uint atom)
{
    return HOME(uchar, regions)[atom];
}

INLINE struct claim claim_of(struct job job)
{
    if (!DIVIDED)
        return (struct claim){WHOLE_CLUSTER, WHOLE_CLUSTER};
    struct claim claim = {0, 0};
    for (uint k = 0; k < CLUSTER_SIZE; k++) {
        const uint atom = LISTS(uint, atoms)[job.group * CLUSTER_SIZE + k];
        /* An empty slot goes with the first, which never is. */
        const uint region =
            region_of(job, atom == UINT_MAX ? LISTS(uint, atoms)[job.group * CLUSTER_SIZE] : atom);
        claim.own |= (uint)(region == job.view->region) << k;
        claim.not_above |= (uint)(region <= job.view->region) << k;
    }
    return claim;
}

/* The cluster's atoms whose pair with the one in this slot is summed here. */
INLINE uint claimed_pairs(struct job job, struct claim claim, uint slot)
{
    if (!DIVIDED)
        return WHOLE_CLUSTER;
    const uint atom = LISTS(uint, atoms)[slot];
    const uint region = atom == UINT_MAX ? UINT_MAX : region_of(job, atom);
    return region == job.view->region ? claim.not_above : region < job.view->region ? claim.own : 0;
}

#endif
