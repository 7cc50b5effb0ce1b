/*
 * Divides the brick into columns along x: into rows along y, and into layers along z.
 *
 * Rows and layers are bins of a coordinate divided by the brick's edge, which runs from -0.5 to
 * 0.5. They are equally wide, unless the host has given a table of their edges. Their indices go on
 * through the periodic images.
 */
#ifndef KERNELS_COLUMNS_H
#define KERNELS_COLUMNS_H

#include "job.h"

struct bins {
    uint count;
    bool has_table;
    const global float *edges; /* one more than `count`, if there is a table */
};

INLINE struct bins get_rows(struct job job)
{
    return (struct bins){job.view->list.rows, job.view->list.has_edge_table != 0,
                         LISTS(float, edges)};
}

INLINE struct bins get_layers(struct job job)
{
    return (struct bins){job.view->list.layers, job.view->list.has_edge_table != 0,
                         LISTS(float, edges) + job.view->list.rows + 1};
}

/* For a fraction from 0 to 1. */
INLINE uint find_uniform_bin(float fraction, uint count)
{
    return (uint)clamp((int)(fraction * (float)count), 0, (int)count - 1);
}

/* A fraction that is just outside the brick gets the first or the last bin. */
INLINE uint find_bin_in_brick(struct bins bins, float fraction)
{
    if (!bins.has_table)
        return find_uniform_bin(fraction + 0.5f, bins.count);
    uint index = 0;
    UNROLL_BY(1)
    for (uint step = 1u << (31 - clz(bins.count)); step; step /= 2)
        if (index + step < bins.count && bins.edges[index + step] <= fraction)
            index += step;
    return index;
}

INLINE int find_bin(struct bins bins, float fraction)
{
    const float image = floor(fraction + 0.5f);
    return (int)image * (int)bins.count + (int)find_bin_in_brick(bins, fraction - image);
}

/* The fractions between which a bin of the brick lies, whatever the rounding. */
INLINE float2 get_bin_bounds(struct bins bins, uint index)
{
    if (bins.has_table)
        return vload2(0, bins.edges + index);
    return ((float)index + (float2)(0, 1)) / (float)bins.count - 0.5f +
           4 * FLT_EPSILON * (float2)(-1, 1);
}

#endif
