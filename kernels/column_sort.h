/* Sorts the atoms of one column along x, by a work group of ATOM_GROUP items. An atom is the bits
 * of its position, and then its index. */
#ifndef KERNELS_COLUMN_SORT_H
#define KERNELS_COLUMN_SORT_H

#include "dialect.h"

enum {
    /* Up to this length, which few columns of a solvated system exceed, ranking every atom against
     * every other is quicker than merging. */
    MAX_RANKED_COLUMN = SERIAL ? 64 : 512,
    /* A longer column starts as sorted runs of this length. Each work item merges as many atoms. */
    MERGED_RUN = 32,
};

/* Ties in x go by index, so that nothing is left of the order of arrival. */
INLINE bool precedes(uint4 first, uint4 second)
{
    return (as_float(first.x) < as_float(second.x)) |
           ((as_float(first.x) == as_float(second.x)) & (first.w < second.w));
}

INLINE void sort_runs(const global uint4 *source, global uint4 *target, uint count, uint run_length)
{
    FOR_EACH(k, count, ATOM_GROUP) {
        const uint first = k / run_length * run_length, end = min(first + run_length, count);
        const uint4 atom = source[k];
        uint rank = first;
        UNROLL_BY(8)
        for (uint n = first; n < end; n++)
            rank += precedes(source[n], atom);
        target[rank] = atom;
    }
}

/* Writes MERGED_RUN atoms, from index `start` on, of the merge of two adjacent sorted runs. */
INLINE void merge_runs(const global uint4 *source, global uint4 *target, uint count,
                       uint run_length, uint start)
{
    const uint first = start & ~(2 * run_length - 1);
    const uint middle = min(first + run_length, count), end = min(middle + run_length, count);
    /* Bisects for how many of the atoms before `start` come from the left run. */
    const uint before = start - first;
    uint low = before - min(before, end - middle), high = min(before, middle - first);
    while (low < high) {
        const uint taken = (low + high) / 2;
        if (precedes(source[first + taken], source[middle + before - taken - 1]))
            low = taken + 1;
        else
            high = taken;
    }
    uint left = first + low, right = middle + before - low;
    for (uint k = start; k < min(start + MERGED_RUN, end); k++) {
        const bool takes_left =
            right == end || (left < middle && precedes(source[left], source[right]));
        target[k] = source[takes_left ? left++ : right++];
    }
}

/* Both arrays have `count` elements. Returns the one that holds the result. */
INLINE const global uint4 *sort_along_x(global uint4 *atoms, global uint4 *scratch, uint count)
{
    const uint first_length = count <= MAX_RANKED_COLUMN ? MAX_RANKED_COLUMN : MERGED_RUN;
    global uint4 *sorted = scratch, *spare = atoms;
    sort_runs(atoms, sorted, count, first_length);
    group_barrier_global();
    for (uint run_length = first_length; run_length < count; run_length *= 2) {
        FOR_EACH(k, (count + MERGED_RUN - 1) / MERGED_RUN, ATOM_GROUP)
            merge_runs(sorted, spare, count, run_length, k * MERGED_RUN);
        group_barrier_global();
        global uint4 *merged = spare;
        spare = sorted;
        sorted = merged;
    }
    return sorted;
}

#endif
