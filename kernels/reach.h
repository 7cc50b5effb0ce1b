/* For the search and the prune: measures how near an atom is to a cluster, and lists it. */
#ifndef KERNELS_REACH_H
#define KERNELS_REACH_H

#include "job.h"
#include "team.h"

#define SLOT_MASK ((1u << SLOT_BITS) - 1)

/* With d and a taken from the origin, |d - a|^2 = |d|^2 + (|a|^2 - 2 a . d): three multiply-adds
 * an atom in place of six operations. */
struct reach {
    float3 origin;
    float x[CLUSTER_SIZE], y[CLUSTER_SIZE], z[CLUSTER_SIZE], square[CLUSTER_SIZE];
    float extent_squared;
};

INLINE void reach_set(struct reach *reach, const global float4 *atoms)
{
    reach->origin = atoms[0].xyz;
    reach->extent_squared = 0;
    UNROLL
    for (uint k = 0; k < CLUSTER_SIZE; k++) {
        const float3 a = k ? atoms[k].xyz - reach->origin : 0;
        reach->x[k] = -2 * a.x;
        reach->y[k] = -2 * a.y;
        reach->z[k] = -2 * a.z;
        reach->square[k] = squared(a);
        if (atoms[k].x < FAR_AWAY)
            reach->extent_squared = fmax(reach->extent_squared, reach->square[k]);
    }
}

/* A bound that reach_square, for all its rounding, stays below for any point within the radius. */
INLINE float reach_limit(const struct reach *reach, float radius)
{
    radius += get_rounding_margin(fabs(reach->origin) + sqrt(reach->extent_squared));
    return radius * radius * (1 + 4e-6f) + reach->extent_squared * 4e-6f;
}

/* The least squared distance. The point must not be that of an empty slot. */
INLINE float reach_square(const struct reach *reach, float3 point)
{
    const float3 d = point - reach->origin;
    part least = 0; /* the first atom's, which is the origin */
    UNROLL
    for (uint k = SERIAL ? 0 : 1; k < CLUSTER_PARTS; k++) {
        const part square = PART_OF(reach->square, k) + PART_OF(reach->x, k) * d.x +
                            PART_OF(reach->y, k) * d.y + PART_OF(reach->z, k) * d.z;
        least = PTX ? min(least, square) : LESSER(square, least);
    }
    return PART_FOLD(LESSER, least) + squared(d);
}

/* Entries on their way into a list. The count goes on past the room, so that the host learns how
 * much is needed. */
struct appender {
    global uint *entries;
    uint count, room;
};

/* Appends the entries that work items keep, in a fixed order; `downwards`, ahead of the list. */
INLINE void append(struct appender *list, uint entry, bool keep, const bool downwards,
                   local uint *scratch)
{
    const struct votes votes = team_count(keep, scratch);
    const uint at = list->count + votes.before;
    if (keep && at < list->room)
        ELEMENT(uint, list->entries, downwards ? list->room - 1 - at : at) = entry;
    list->count += votes.total;
}

/* Returns how many entries were stored. Called by one work item. */
INLINE uint append_close(const struct appender *list, struct cluster cluster, global uint *needed)
{
    if (list->count > list->room)
        atomic_max(needed, (list->count - 1) / cluster.bays + 1);
    return min(list->count, list->room);
}

INLINE global uint *bay_entries(struct job job, uint bay)
{
    return LISTS(uint, entries) + (size_t)bay * job.view->list.list_stride;
}

INLINE global uint *bay_shell(struct job job, uint bay)
{
    return LISTS(uint, shells) + (size_t)bay * job.view->list.shell_stride;
}

INLINE global uchar *bay_masks(struct job job, uint bay)
{
    return LISTS(uchar, masks) + (size_t)bay * job.view->list.masked_stride;
}

INLINE uint masked_room(struct job job, struct cluster cluster)
{
    return cluster.bays * job.view->list.masked_stride;
}

/* The part of the cluster's list after the masked entries, of which `count` are there already. */
INLINE struct appender plain_entries(struct job job, struct cluster cluster, uint count)
{
    const uint masked = masked_room(job, cluster);
    return (struct appender){bay_entries(job, cluster.first_bay) + masked, count,
                             cluster.bays * job.view->list.list_stride - masked};
}

#endif
