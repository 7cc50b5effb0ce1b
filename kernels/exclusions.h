/* Looks up the atoms from which one is excluded. */
#ifndef KERNELS_EXCLUSIONS_H
#define KERNELS_EXCLUSIONS_H

#include "job.h"

/* Where the atom's partners begin and end among the exclusions. */
INLINE uint2 partners_of(struct job job, uint atom)
{
    return vload2(0, HOME(uint, exclusion_starts) + atom);
}

INLINE bool is_excluded(struct job job, uint atom, uint other)
{
    const global uint *descending = HOME(uint, exclusions);
    uint2 span = partners_of(job, atom);
    while (span.y - span.x > 1) {
        const uint middle = (span.x + span.y) / 2;
        span = descending[middle] < other ? (uint2)(span.x, middle) : (uint2)(middle, span.y);
    }
    return span.x < span.y && descending[span.x] == other;
}

#endif
