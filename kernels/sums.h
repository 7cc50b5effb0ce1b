/*
 * Sums that come out the same whatever the order in which work groups run.
 *
 * A force is summed in fixed point, as two 64-bit words in separate planes: x with y, and z with
 * the magnitude that vouches for all three (see MAGNITUDE_LIMIT).
 */
#ifndef KERNELS_SUMS_H
#define KERNELS_SUMS_H

#include "shares.h"

struct force_sums {
    global ulong *xy, *z_magnitude;
};

INLINE struct force_sums sums_by_atom(struct job job)
{
    return (struct force_sums){HOME(ulong, sums),
                               settled(HOME(ulong, sums) + job.view->atom_count)};
}

INLINE struct force_sums sums_by_slot(struct job job)
{
    return (struct force_sums){LISTS(ulong, sums),
                               settled(LISTS(ulong, sums) + job.view->list.slot_capacity)};
}

INLINE float tag_scale(uint tag)
{
    return as_float(tag & ~TYPE_MASK);
}

INLINE void add_two(global ulong *word, int low, int high)
{
#if WIDE_ATOMICS
    atom_add(word, upsample((uint)high + (uint)(low >> 31), (uint)low));
#else
    atomic_add((global int *)word, low);
    atomic_add((global int *)word + 1, high);
#endif
}

INLINE uint2 read_two(const global ulong *word)
{
    uint2 halves = as_uint2(*word);
    if (WIDE_ATOMICS)
        halves.y += halves.x >> 31;
    return halves;
}

INLINE void force_add(struct force_sums sums, uint index, float scale, float3 force)
{
    force *= scale;
    const float size = fabs(force.x) + fabs(force.y) + fabs(force.z);
    if (size == 0)
        return;
    /* PTX's conversion saturates; elsewhere one that overflows is undefined. */
    if (!PTX && !(size < 0x1p31f))
        force = 0;
    const int3 units = (int3)(nearest_int(force.x), nearest_int(force.y), nearest_int(force.z));
    add_two(&ELEMENT(ulong, sums.xy, index), units.x, units.y);
    /* A NaN counts as an overflow. The cap is well past the limit, since a z that wraps can take
     * one from the magnitude. */
    const float cap = 2 * MAGNITUDE_LIMIT;
    add_two(&ELEMENT(ulong, sums.z_magnitude, index), units.z,
            (int)(PTX ? fmin(size * 0x1p-15f, cap) : LESSER(size * 0x1p-15f, cap)));
}

/* Returns x, y, z and the magnitude. */
INLINE uint4 force_read(struct force_sums sums, uint index)
{
    return (uint4)(read_two(sums.xy + index), read_two(sums.z_magnitude + index));
}

/* The whole of it, once the stages that add to it are over. */
INLINE uint4 force_of_atom(struct job job, uint atom)
{
    return force_read(sums_by_atom(job), atom) +
           force_read(sums_by_slot(job), HOME(uint4, searched_at)[atom].w);
}

INLINE void force_clear(struct force_sums sums, uint index)
{
    sums.xy[index] = sums.z_magnitude[index] = 0;
}

/* Totals are held as a float8 in the order of struct partial. This is the share of one force. */
INLINE float8 virial_of(float3 r, float3 force)
{
    return (float8)(0, 0, r * force, r.x * force.y, r.x * force.z, r.y * force.z);
}

/* Sums the totals of the first `size` work items into one of the report's partials. The scratch
 * holds PARTIAL_VALUES floats for each of them, and must not be in use. */
INLINE void report_totals(struct job job, uint index, float8 totals, local float *scratch,
                          const uint size)
{
    if (work_item() < size)
        vstore8(totals, work_item(), scratch);
    for (uint values = size / 2 * PARTIAL_VALUES; values >= PARTIAL_VALUES; values /= 2) {
        group_barrier();
        FOR_EACH(k, work_item() < size ? values : 0, size)
            scratch[k] += scratch[k + values];
    }
    group_barrier();
    global float *partials = HOME(float, report) + REPORT_PARTIALS / sizeof(float);
    FOR_EACH(k, PARTIAL_VALUES, size)
        partials[index * PARTIAL_VALUES + k] = scratch[k];
}

#endif
