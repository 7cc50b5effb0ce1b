/*
 * Spreads charges onto, and gathers forces from, a strip of one z plane of the grid, held in local
 * memory. The host defines ORDER, that of the B-splines.
 */
#ifndef KERNELS_STENCIL_H
#define KERNELS_STENCIL_H

#include "band.h"
#include "sums.h"

/* Two rows are interleaved, as the real and imaginary parts of one complex row. */
struct strip {
    uint plane, first_row, rows;
    uint row_pair_floats;
    bool whole; /* known when compiling: the strip is all of the plane */
};

INLINE uint strip_row_offset(struct strip strip, uint row)
{
    return row / 2 * strip.row_pair_floats + row % 2;
}

INLINE uint strip_floats(struct strip strip)
{
    return (strip.rows + 1) / 2 * strip.row_pair_floats;
}

INLINE struct strip strip_of(struct job job, uint index, const bool whole)
{
    const global struct mesh_view *mesh = &job.view->meshes[MESH];
    const uint height = mesh->axes[1].size, planes = mesh->axes[2].size;
    if (whole)
        return (struct strip){index, 0, height, 4 * mesh->pitch, true};
    const uint first_row = index / planes * mesh->strip_rows;
    return (struct strip){index % planes, first_row, min(mesh->strip_rows, height - first_row),
                          4 * mesh->pitch, false};
}

/* Where the atoms are whose stencils may touch the strip. */
INLINE struct band band_of(struct job job, struct strip strip)
{
    const global struct mesh_axis *axes = job.view->meshes[MESH].axes;
    const float2 planes = (float)strip.plane + (float2)(1 - ORDER, 1);
    const float2 rows = (float)strip.first_row + (float2)(1 - ORDER, (float)strip.rows);
    return band_around(job, planes * (1 / (float)axes[2].size), rows / (float)axes[1].size, 0,
                       strip.whole);
}

struct spline {
    float weight[ORDER], slope[ORDER];
};

/* The weights of the ORDER points from the one below the atom, which is `u` past it, and their
 * slopes. The recurrence's divisions are left out: see SPLINE_NORM. */
INLINE void spline_set(struct spline *spline, float u)
{
    float *w = spline->weight;
    w[0] = 1 - u;
    w[1] = u;
    UNROLL
    for (int order = 3; order <= ORDER; order++) {
        if (order == ORDER) {
            UNROLL
            for (int k = 0; k < ORDER; k++)
                spline->slope[k] = (k ? w[k - 1] : 0) - (k < ORDER - 1 ? w[k] : 0);
        }
        w[order - 1] = u * w[order - 2];
        UNROLL
        for (int k = order - 2; k > 0; k--)
            w[k] = (u + (float)(order - 1 - k)) * w[k - 1] + ((float)(k + 1) - u) * w[k];
        w[0] *= 1 - u;
    }
}

/* Weights are too large by (ORDER - 1)!, and slopes by (ORDER - 2)!. This mends a product of three
 * weights. */
#define WEIGHT_EXCESS (ORDER == 4 ? 6.f : ORDER == 5 ? 24.f : 120.f)
#define SPLINE_NORM (1 / (WEIGHT_EXCESS * WEIGHT_EXCESS * WEIGHT_EXCESS))

/* An atom's footprint on a strip. Rows that lie outside the strip have no weight. */
struct stencil {
    struct spline x, y;
    float z_weight, z_slope;
    uint x_offset[ORDER], y_offset[ORDER]; /* in bytes, which saves an operation a point */
};

struct grid_frame {
    struct triangle inverse;
    uint3 size;
};

INLINE struct grid_frame grid_frame_of(struct job job)
{
    const global struct mesh_axis *axes = job.view->meshes[MESH].axes;
    return (struct grid_frame){job.view->inverse,
                               (uint3)(axes[0].size, axes[1].size, axes[2].size)};
}

/* A value from 0 up to twice the size, brought below the size. */
INLINE uint round_once(uint value, uint size)
{
    return min(value, value - size);
}

/* An atom's place on the grid: the stencil's first point, and how far the atom is past it. */
struct footing {
    uint column, row; /* the row counts from the strip's first */
    uint depth;       /* of the strip's plane in the stencil */
    float3 past;
};

/* Written with fma, so that every use of it rounds alike. */
INLINE struct footing footing_of(struct grid_frame frame, struct strip strip, float3 p)
{
    const struct triangle m = frame.inverse;
    float3 u = fma((float3)(p.z), (float3)(m.zx, m.zy, m.zz), (float3)(0));
    u.xy = fma((float2)(p.y), (float2)(m.yx, m.yy), u.xy);
    u.x = fma(p.x, m.xx, u.x);
    u = fma(u - round_down(u), convert_float3(frame.size), (float3)(0));
    const uint3 corner = convert_uint3(u);
    return (struct footing){corner.x,
                            round_once(corner.y + frame.size.y - strip.first_row, frame.size.y),
                            round_once(strip.plane + frame.size.z - corner.z, frame.size.z),
                            u - convert_float3(corner)};
}

/* A slot's position, and what it puts on this mesh. */
INLINE float4 source_at(struct job job, const global float4 *positions, uint slot)
{
    float4 source = ELEMENT(float4, positions, slot);
    if (MESH) {
        const uint atom = LISTS(uint, atoms)[slot];
        source.w = atom == UINT_MAX ? 0 : AT_HOME(float, job.view->meshes[MESH].weights)[atom];
    }
    return source;
}

/* The fullest crowd cell's load. A second mesh counts every atom as its heaviest. */
INLINE uint crowd_load(struct job job)
{
    return max(MESH ? job.view->found.crowd_atoms : job.view->found.crowd_charge, 1u);
}

enum { QUEUE_LENGTH = QUEUE_BYTES / sizeof(ushort) - 2, SIFTED_AT_ONCE = SERIAL ? 1 : 4 };

/* Only half of the slots near a plane touch it, so those are picked out first. Their order in the
 * queue varies, which sums in fixed point do not mind. */
struct queue {
    uint count;
    ushort offsets[QUEUE_LENGTH]; /* from the first slot that was sifted */
};

INLINE local float *strip_values(local void *scratch)
{
    return (local float *)((local char *)scratch + QUEUE_BYTES);
}

/* Queues the slots from number `first` of the run on that touch the strip; returns how many. */
INLINE uint sift_slots(struct job job, local struct queue *queue, const global float4 *positions,
                       struct slot_run run, uint first, struct grid_frame frame, struct strip strip)
{
    group_barrier();
    if (work_item() == 0)
        queue->count = 0;
    group_barrier();
    const uint count = min(run.count - first, (uint)QUEUE_LENGTH);
    UNROLL_BY(1)
    for (uint start = work_item(); start < count; start += SIFTED_AT_ONCE * PLANE_GROUP) {
        float4 atoms[SIFTED_AT_ONCE];
        UNROLL
        for (uint n = 0; n < SIFTED_AT_ONCE; n++) {
            const uint k = start + n * PLANE_GROUP;
            atoms[n] = k < count ? source_at(job, positions, slot_in_run(run, first + k)) : 0;
        }
        UNROLL
        for (uint n = 0; n < SIFTED_AT_ONCE; n++) {
            const struct footing at = footing_of(frame, strip, atoms[n].xyz);
            if ((at.depth < ORDER) & (atoms[n].w != 0) &
                (strip.whole || at.row < strip.rows || at.row + ORDER > frame.size.y))
                queue->offsets[local_count(&queue->count)] = (ushort)(start + n * PLANE_GROUP);
        }
    }
    group_barrier();
    return queue->count;
}

INLINE void stencil_set(struct stencil *stencil, struct grid_frame frame, struct strip strip,
                        float3 position)
{
    const struct footing at = footing_of(frame, strip, position);
    struct spline z;
    spline_set(&stencil->x, at.past.x);
    spline_set(&stencil->y, at.past.y);
    spline_set(&z, at.past.z);
    UNROLL
    for (uint k = 0; k < ORDER; k++) {
        if (k == 0 || k == at.depth) {
            stencil->z_weight = z.weight[k];
            stencil->z_slope = z.slope[k];
        }
        uint y = round_once(at.row + k, frame.size.y);
        if (!strip.whole && y >= strip.rows) {
            y = 0;
            stencil->y.weight[k] = stencil->y.slope[k] = 0;
        }
        stencil->x_offset[k] = round_once(8 * at.column + 8 * k, 8 * frame.size.x);
        stencil->y_offset[k] = 4 * strip_row_offset(strip, y);
    }
}

INLINE local float *stencil_point(const struct stencil *stencil, local float *values, uint x,
                                  uint y)
{
    return (local float *)((local char *)values + (stencil->y_offset[y] + stencil->x_offset[x]));
}

INLINE void spread_run(struct job job, struct strip strip, struct slot_run run, float scale,
                       local void *scratch)
{
    local float *values = strip_values(scratch);
    local struct queue *queue = scratch;
    const struct grid_frame frame = grid_frame_of(job);
    const global float4 *positions = LISTS(float4, positions);
    for (uint first = 0; first < run.count; first += QUEUE_LENGTH) {
        const uint count = sift_slots(job, queue, positions, run, first, frame, strip);
        FOR_EACH(k, count, PLANE_GROUP) {
            const float4 atom =
                source_at(job, positions, slot_in_run(run, first + queue->offsets[k]));
            struct stencil stencil;
            stencil_set(&stencil, frame, strip, atom.xyz);
            UNROLL
            for (uint y = 0; y < ORDER; y++) {
                const float row =
                    atom.w * (scale * SPLINE_NORM) * stencil.z_weight * stencil.y.weight[y];
                UNROLL
                for (uint x = 0; x < ORDER; x++)
                    local_add((local int *)stencil_point(&stencil, values, x, y),
                              nearest_int(row * stencil.x.weight[x]));
            }
        }
    }
}

/* Fills the strip with charge. It is summed in fixed point, at a scale that the fullest crowd
 * cell shows to be safe. */
INLINE void spread(struct job job, struct strip strip, local void *scratch)
{
    local float *values = strip_values(scratch);
    local int2 *sums = (local int2 *)values;
    const struct band band = band_of(job, strip);
    const float scale = job.view->meshes[MESH].scale / (float)crowd_load(job);
    if (SHARE_PASS && job.group == 0 && work_item() == 0)
        job.view->found.share_passes++;
    FOR_EACH(k, strip_floats(strip) / 2, PLANE_GROUP)
        sums[k] = 0;
    for (uint n = 0; n < band.runs; n++)
        spread_run(job, strip, band_run(job, band, n), scale, scratch);
    group_barrier();
    const float unit = 1 / scale;
    FOR_EACH(k, strip_floats(strip) / 2, PLANE_GROUP)
        ((local float2 *)values)[k] = convert_float2(sums[k]) * unit;
    group_barrier();
}

/* The potential's gradient at the atom, in grid units, as far as it comes from the strip. */
INLINE float3 stencil_gradient(const struct stencil *stencil, local float *values)
{
    float3 gradient = 0;
    UNROLL
    for (uint y = 0; y < ORDER; y++) {
        float level = 0, slope = 0;
        UNROLL
        for (uint x = 0; x < ORDER; x++) {
            const float potential = *stencil_point(stencil, values, x, y);
            level += potential * stencil->x.weight[x];
            slope += potential * stencil->x.slope[x];
        }
        gradient += (float3)(slope, level, level) *
                    (float3)(stencil->y.weight[y], stencil->y.slope[y], stencil->y.weight[y]);
    }
    return gradient * (float3)(stencil->z_weight, stencil->z_weight, stencil->z_slope);
}

/* Likewise, the potential. */
INLINE float stencil_potential(const struct stencil *stencil, local float *values)
{
    float level = 0;
    UNROLL
    for (uint n = 0; n < ORDER * ORDER; n++)
        level += *stencil_point(stencil, values, n % ORDER, n / ORDER) *
                 stencil->x.weight[n % ORDER] * stencil->y.weight[n / ORDER];
    return SPLINE_NORM * stencil->z_weight * level;
}

/* Reports the charges' energy in the strip's potential, which is that of their slopes. It is a sum
 * of floats, so it goes in the order of the slots, by MESH_GROUP work items. */
INLINE void report_mesh_slope(struct job job, struct strip strip, local void *scratch)
{
    const global struct mesh_view *mesh = &job.view->meshes[MESH];
    const struct band band = band_of(job, strip);
    const struct grid_frame frame = grid_frame_of(job);
    float8 totals = 0;
    for (uint n = 0; n < band.runs; n++) {
        const struct slot_run run = band_run(job, band, n);
        FOR_EACH(k, run.count, MESH_GROUP) {
            const float4 atom = LISTS(float4, positions)[slot_in_run(run, k)];
            if (atom.w == 0 || footing_of(frame, strip, atom.xyz).depth >= ORDER)
                continue;
            struct stencil stencil;
            stencil_set(&stencil, frame, strip, atom.xyz);
            totals.s0 += atom.w * stencil_potential(&stencil, strip_values(scratch));
        }
    }
    group_barrier();
    const uint solves = (mesh->axes[1].size * mesh->pitch + SOLVE_LINES - 1) / SOLVE_LINES;
    report_totals(job, mesh->first_partial + solves + job.group, totals, scratch, MESH_GROUP);
}

INLINE void gather_run(struct job job, struct strip strip, struct slot_run run, local void *scratch)
{
    local struct queue *queue = scratch;
    const struct grid_frame frame = grid_frame_of(job);
    const struct force_sums sums = sums_by_slot(job);
    const global float4 *positions = LISTS(float4, positions);
    const global uint *tags = LISTS(uint, tags);
    const float3 scale = convert_float3(frame.size) * (-(ORDER - 1) * SPLINE_NORM);
    for (uint first = 0; first < run.count; first += QUEUE_LENGTH) {
        const uint count = sift_slots(job, queue, positions, run, first, frame, strip);
        FOR_EACH(k, count, PLANE_GROUP) {
            const uint slot = slot_in_run(run, first + queue->offsets[k]),
                       tag = ELEMENT(uint, tags, slot);
            const float4 atom = source_at(job, positions, slot);
            struct stencil stencil;
            stencil_set(&stencil, frame, strip, atom.xyz);
            if (SHARE_PASS) {
                share_add_value(job, LISTS(uint, atoms)[slot], share_pass(job),
                                0.5f * atom.w * stencil_potential(&stencil, strip_values(scratch)));
                continue;
            }
            const float3 gradient = stencil_gradient(&stencil, strip_values(scratch)) * scale;
            force_add(sums, slot, tag_scale(tag), atom.w * transform_dual(frame.inverse, gradient));
        }
    }
}

/* Adds to each atom the part of its mesh force that comes from the potential in the strip. */
INLINE void gather(struct job job, struct strip strip, local void *scratch)
{
    if (FIELD == FIELD_CHARGE_SLOPES) {
        report_mesh_slope(job, strip, scratch);
        return;
    }
    const struct band band = band_of(job, strip);
    for (uint n = 0; n < band.runs; n++)
        gather_run(job, strip, band_run(job, band, n), scratch);
}

#endif
