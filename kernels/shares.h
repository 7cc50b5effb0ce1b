/* Sums each atom's share of the energy and the virial, whatever the order of the work groups. */
#ifndef KERNELS_SHARES_H
#define KERNELS_SHARES_H

#include "job.h"

INLINE bool step_shares(struct job job)
{
    return SHARES ? (job.view->flags & STEP_SHARES) != 0 : false;
}

INLINE void add_wide(global ulong *sum, ulong value)
{
#if WIDE_ATOMICS
    atom_add(sum, value);
#else
    const uint low = (uint)value, before = atomic_add((global uint *)sum, low);
    atomic_add((global uint *)sum + 1, (uint)(value >> 32) + (before + low < low));
#endif
}

INLINE void share_add_value(struct job job, uint atom, uint which, float value)
{
    if (!(fabs(value) < (float)(1 << SHARE_LIMIT_BITS)))
        atomic_max(&job.view->found.wild_share, atom + 1);
    else if (value != 0)
        add_wide(AT_HOME(ulong, job.view->share.sums) + atom * SHARE_VALUES + which,
                 (ulong)convert_long_rte(value * (float)(1 << SHARE_FRACTION_BITS)));
}

/* The totals are in the order of struct partial. */
INLINE void share_add(struct job job, uint atom, float8 totals)
{
    const float values[SHARE_VALUES] = {
        totals.s0 + totals.s1, totals.s2, totals.s3, totals.s4, totals.s5, totals.s6, totals.s7};
    UNROLL
    for (uint k = 0; k < SHARE_VALUES; k++)
        share_add_value(job, atom, k, values[k]);
}

/* The slot may be empty. */
INLINE void share_add_to_slot(struct job job, uint slot, float8 totals)
{
    const uint atom = LISTS(uint, atoms)[slot];
    if (atom != UINT_MAX)
        share_add(job, atom, totals);
}

/* A mesh is run once for each value, and this is the present one. */
INLINE uint share_pass(struct job job)
{
    return (job.view->found.share_passes - 1) % SHARE_VALUES;
}

#endif
