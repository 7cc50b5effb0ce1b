/* Finds the slots whose atoms may lie in a band of the box, between two planes along z and, if it
 * is narrow, two along y. Slots are sorted by layer and then by row, so those are a few runs. */
#ifndef KERNELS_BAND_H
#define KERNELS_BAND_H

#include "columns.h"

/* `count` slots from `first`, going round at `total`; the last two count from `base`. */
struct slot_run {
    uint base, first, count, total;
};

INLINE uint slot_in_run(struct slot_run run, uint k)
{
    return run.base + min(run.first + k, run.first + k - run.total);
}

struct band {
    uint runs; /* one, or one for each layer if it is narrow */
    bool narrow;
    uint2 layers; /* the first, and how many */
    float2 sides; /* along y, in fractional coordinates */
};

/* The bins that a range of fractional coordinates touches: the first, and how many. */
INLINE uint2 bins_touched(float2 range, struct bins bins)
{
    range -= floor(range.x + 0.5f);
    const uint first = find_bin_in_brick(bins, range.x);
    const uint count = (uint)(find_bin(bins, range.y) + 1) - first;
    return count < bins.count ? (uint2)(first, count) : (uint2)(0, bins.count);
}

/* What is within `reach` nm of a range of fractional z and, unless it is `whole`, one of y. */
INLINE struct band band_around(struct job job, float2 z, float2 y, float reach, const bool whole)
{
    const global struct view *view = job.view;
    const struct triangle inverse = view->inverse;
    const float2 margin = (reach + step_drift(view) + view->list.slack) * (float2)(-1, 1);
    struct band band = {1, false, bins_touched(z + margin * inverse.zz, get_layers(job)), 0};
    if (!whole) {
        band.sides = y + margin * length((float2)(inverse.yy, inverse.zy));
        band.narrow = band.sides.y - band.sides.x < 0.75f;
        band.runs = band.narrow ? band.layers.y : 1;
    }
    return band;
}

/* Some of `count` bins, going round. Each is `columns` columns, and `starts` has those of all. */
INLINE struct slot_run run_of_bins(const global uint *starts, uint base, uint2 bins, uint count,
                                   uint columns)
{
    const uint total = starts[count * columns] - base, first = starts[bins.x * columns] - base;
    const uint end = bins.x + bins.y;
    const uint last = end > count ? total + starts[(end - count) * columns] : starts[end * columns];
    return (struct slot_run){base, first, last - base - first, total};
}

INLINE struct slot_run band_run(struct job job, struct band band, uint number)
{
    const global struct list_view *list = &job.view->list;
    const global uint *starts = LISTS(uint, column_starts);
    if (!band.narrow)
        return run_of_bins(starts, 0, band.layers, list->layers, list->rows);
    const uint layer = (band.layers.x + number) % list->layers;
    /* Rows are cut from the brick, in which a plane of the lattice slants. */
    const float2 slant = get_bin_bounds(get_layers(job), layer) * list->skew;
    const float2 sides = band.sides + (slant.x < slant.y ? slant : slant.yx);
    starts += layer * list->rows;
    return run_of_bins(starts, starts[0], bins_touched(sides, get_rows(job)), list->rows, 1);
}

#endif
