/* Tells a work group which system it serves, where that system's arrays are and how it stands. */
#ifndef KERNELS_JOB_H
#define KERNELS_JOB_H

#include "dialect.h"

#if DIRECT
typedef ulong device_memory;
#else
typedef global float4 *device_memory;
#endif

#define MEMORY_ARGUMENTS device_memory memory, global struct view *restrict views
#define JOB_ARGUMENTS MEMORY_ARGUMENTS, const struct launch launch
#define FIND_JOB() job_find(memory, views, launch, (uint)get_group_id(0))

struct job {
    global float4 *memory, *home, *lists;
    global struct view *view;
    uint group; /* counted within the system */
};

#define HOME(type, field) AT_HOME(type, job.view->home.field)
#define AT_HOME(type, where) ((global type *)settled(job.home + (where)))
#define LISTS(type, field) ((global type *)settled(job.lists + job.view->lists.field))

/* Where empty slots lie: beyond any cut-off from any atom, with a square that is still finite. */
#define FAR_AWAY 1e9f
#define TYPE_MASK 0x7fffffu

INLINE struct job job_find(JOB_ARGUMENTS, uint group)
{
    const uint view_mask = (1 << VIEW_BITS) - 1;
    const uint key = group << VIEW_BITS | view_mask;
    uint start = launch.starts[0];
    UNROLL
    for (int k = 1; k < 1 << VIEW_BITS; k++) {
        if (launch.starts[k] > key)
            break;
        start = launch.starts[k];
    }
    global struct view *view = views + (start & view_mask);
    global float4 *base = (global float4 *)memory;
    return (struct job){base, base + view->home.base, base + view->lists.base, view,
                        (key - start) >> VIEW_BITS};
}

/* The view's `positions` or `forces`. */
INLINE global char *job_exchange(struct job job, ulong where)
{
    return DIRECT ? (global char *)(size_t)where : (global char *)job.memory + where;
}

INLINE uint atom_block_count(const global struct view *view)
{
    return (view->atom_count + ATOM_BLOCK - 1) / ATOM_BLOCK;
}

/* The number of atoms in the job's block. */
INLINE uint job_atom_count(struct job job)
{
    return min((uint)ATOM_BLOCK, job.view->atom_count - job.group * ATOM_BLOCK);
}

/* How far an atom can be from where it was sorted. */
INLINE float step_drift(const global struct view *view)
{
    return view->flags & STEP_SEARCH ? 0 : sqrt(as_float(view->found.moved_squared));
}

/* Whether the step is aborted once the atoms are loaded and scattered. */
INLINE bool is_aborted_before_sort(const global struct view *view)
{
    return (view->found.bad_atom != 0) | (view->found.crowd_atoms > view->list.crowd_limit) |
           (view->found.longest_column > view->list.column_limit);
}

/* Whether the step is aborted. Settled once the atoms are sorted. */
INLINE bool step_is_void(const global struct view *view)
{
    return (int)is_aborted_before_sort(view) | (view->found.dense_column != 0) |
           (step_drift(view) > view->list.move_limit);
}

INLINE bool step_prunes(const global struct view *view)
{
    return ((view->flags & STEP_SEARCH) != 0) |
           (sqrt(as_float(view->found.strayed_squared)) > view->list.stray_limit);
}

/* The row vector v times the matrix: fractional to Cartesian coordinates, or the reverse. */
INLINE float3 transform(struct triangle m, float3 v)
{
    return (float3)(v.x * m.xx + v.y * m.yx + v.z * m.zx, v.y * m.yy + v.z * m.zy, v.z * m.zz);
}

/* The matrix times the column vector v: for gradients and wave vectors. */
INLINE float3 transform_dual(struct triangle m, float3 v)
{
    return (float3)(m.xx * v.x, m.yx * v.x + m.yy * v.y, m.zx * v.x + m.zy * v.y + m.zz * v.z);
}

/* p - transform(box, images), with no product rounded before it is subtracted. */
INLINE float3 unshift(struct triangle box, float3 p, float3 images)
{
    p = fma((float3)(-images.z), (float3)(box.zx, box.zy, box.zz), p);
    p.xy = fma((float2)(-images.y), (float2)(box.yx, box.yy), p.xy);
    p.x = fma(-images.x, box.xx, p.x);
    return p;
}

/* The image of p in the brick that has the box's diagonal for edges and the origin for its centre.
 * A coordinate that is near the origin, where floats are finest, stays there. */
INLINE float3 wrap(const global struct view *view, float3 p)
{
    const struct triangle box = view->box, inverse = view->inverse;
    p = unshift(box, p, (float3)(0, 0, floor(p.z * inverse.zz + 0.5f)));
    p = unshift(box, p, (float3)(0, floor(p.y * inverse.yy + 0.5f), 0));
    return unshift(box, p, (float3)(floor(p.x * inverse.xx + 0.5f), 0, 0));
}

INLINE float sum_magnitudes(float3 v)
{
    return fabs(v.x) + fabs(v.y) + fabs(v.z);
}

/* How much wider a list's radius must be around a position in the brick. The position and its
 * neighbours' are rounded a few times on their way into the list, each time at their own scale. */
INLINE float get_rounding_margin(float3 position)
{
    return 16 * FLT_EPSILON * sum_magnitudes(position);
}

INLINE float3 separation_of(const global struct view *view, float3 from, float3 to, bool periodic)
{
    return periodic ? wrap(view, to - from) : to - from;
}

/* Of a slot, in a system with perturbed atoms. */
INLINE bool is_perturbed(struct job job, uint slot)
{
    return (LISTS(uint, tags)[slot] & TYPE_MASK) == job.view->pair.type_count - 1;
}

INLINE float2 step_lambda(const global struct view *view)
{
    return vload2(0, view->perturbed.lambda);
}

/* 1 / x, or 0 where a direction is undefined. */
INLINE float inverse_or_zero(float x)
{
    return x > 1e-30f ? 1 / x : 0;
}

INLINE float squared(float3 v)
{
    return v.x * v.x + v.y * v.y + v.z * v.z;
}

#endif
