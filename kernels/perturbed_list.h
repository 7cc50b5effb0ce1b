/* Lists the atoms near a perturbed one. Each of its work groups keeps the list of its own share of
 * them: its length, then the atoms, less those that are excluded or list the pair themselves. */
#ifndef KERNELS_PERTURBED_LIST_H
#define KERNELS_PERTURBED_LIST_H

#include "band.h"
#include "exclusions.h"

INLINE global uint *perturbed_list(struct job job)
{
    return LISTS(uint, perturbed) + (size_t)job.group * job.view->list.perturbed_stride;
}

/* Of two perturbed atoms, the first sums the pair. */
INLINE bool sums_pair(struct job job, uint atom, uint other)
{
    return other > atom || HOME(struct atom, atoms)[other].type != job.view->pair.type_count - 1;
}

/* The distance to the image in the brick is the least only up to half the brick's shortest edge. */
INLINE float listing_limit(const global struct view *view, float3 position)
{
    const float radius = view->list.outer_radius + 2 * get_rounding_margin(position);
    const struct triangle box = view->box;
    return 2 * radius < fmin(box.xx, fmin(box.yy, box.zz)) ? radius * radius : INFINITY;
}

INLINE void list_neighbours(struct job job, uint atom, local uint *sums)
{
    const global struct view *view = job.view;
    const float4 anchor = HOME(float4, searched_at)[atom];
    const float3 position = LISTS(float4, positions)[as_uint(anchor.w)].xyz;
    const struct band band = band_around(job, anchor.zz, anchor.yy, view->list.outer_radius, false);
    const uint shares = view->perturbed.shares, room = view->list.perturbed_stride - 1;
    const float limit = listing_limit(view, position);
    global uint *list = perturbed_list(job);
    uint count = 0;
    for (uint n = 0; n < band.runs; n++) {
        const struct slot_run run = band_run(job, band, n);
        for (uint first = 0; first < run.count; first += shares * MESH_GROUP) {
            const uint k = first + work_item() * shares + job.group % shares;
            const uint slot = slot_in_run(run, min(k, run.count - 1));
            const uint other = LISTS(uint, atoms)[slot];
            const float3 apart = wrap(view, LISTS(float4, positions)[slot].xyz - position);
            const bool keep = k < run.count && other != UINT_MAX && squared(apart) < limit &&
                              sums_pair(job, atom, other) && !is_excluded(job, atom, other);
            group_running_sums(sums, keep, MESH_GROUP);
            if (keep && count + sums[work_item()] <= room)
                list[count + sums[work_item()]] = other;
            count += sums[MESH_GROUP - 1];
            group_barrier();
        }
    }
    if (work_item() == 0) {
        list[0] = min(count, room);
        if (count > room)
            atomic_max(&job.view->found.perturbed_needed, count + 1);
    }
    group_barrier_global();
}

#endif
