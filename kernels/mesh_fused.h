/*
 * PME in three stages, for grids whose planes fit in local memory: spread and transform each
 * plane; transform, solve and transform back along z; transform each plane back and gather.
 */
#ifndef KERNELS_MESH_FUSED_H
#define KERNELS_MESH_FUSED_H

#include "fft.h"
#include "solve.h"
#include "stencil.h"

/* How many modes along x a work item must hold for its group to cover a row. */
enum { HELD_MODES = (MAX_FUSED_EDGE / 2 + MESH_GROUP) / MESH_GROUP };

/*
 * Two real rows A and B were transformed as Z = A + iB. Forward, this replaces Z by the half
 * spectra of A and of B, one after the other and in natural order; backward, it rebuilds Z. A pair
 * of rows is read whole before any of it is written.
 */
INLINE void unpair_rows(struct job job, local float2 *plane, const enum direction direction)
{
    const global struct mesh_view *mesh = &job.view->meshes[MESH];
    const global uint *where = AT_HOME(uint, mesh->axes[0].where);
    const uint width = mesh->axes[0].size, height = mesh->axes[1].size, pitch = mesh->pitch;
    const uint modes = width / 2 + 1, pairs = (height + 1) / 2;
    const float per_row = 1 / (float)modes;
    const uint pairs_at_once = max(quotient(PLANE_GROUP, per_row), 1u);
    for (uint first = 0; first < pairs; first += pairs_at_once) {
        const uint count = min(pairs_at_once, pairs - first) * modes;
        float4 held[HELD_MODES];
        UNROLL
        for (int writing = 0; writing < 2; writing++) {
            for (uint n = 0; n < HELD_MODES && n * PLANE_GROUP + work_item() < count; n++) {
                const uint item = n * PLANE_GROUP + work_item();
                const uint pair = quotient(item, per_row), k = item - pair * modes;
                const uint mirror = k ? width - k : 0;
                const bool has_second = 2 * (first + pair) + 1 < height;
                local float2 *row = plane + 2 * (first + pair) * pitch;
                float4 *v = held + (HELD_MODES > 1 ? n : 0);
                if (direction == FORWARD && !writing) {
                    *v = 0.5f * (float4)(row[where[k]], conjugate(row[where[mirror]]));
                } else if (direction == FORWARD) {
                    row[k] = v->lo + v->hi;
                    row[pitch + k] = times_i(v->hi - v->lo);
                } else if (!writing) {
                    *v = (float4)(row[k], has_second ? row[pitch + k] : 0);
                    if (k == mirror)
                        v->odd = 0;
                } else {
                    row[where[k]] = v->lo + times_i(v->hi);
                    row[where[mirror]] = conjugate(v->lo - times_i(v->hi));
                }
            }
            group_barrier();
        }
    }
}

/* Transforms a plane along x and y, or back. */
INLINE void transform_plane(struct job job, local float2 *plane, const enum direction direction)
{
    const global struct mesh_view *mesh = &job.view->meshes[MESH];
    const struct lines rows = {plane, (mesh->axes[1].size + 1) / 2, 2 * mesh->pitch, 1};
    const struct lines columns = {plane, mesh->axes[0].size / 2 + 1, 1, mesh->pitch};
    /* A loop, so that the passes are compiled once. */
    UNROLL_BY(1)
    for (uint turn = 0; turn < 2; turn++) {
        const uint axis = direction == FORWARD ? turn : 1 - turn;
        fft(job, axis, axis == 0 ? rows : columns, direction, PLANE_GROUP);
        if (turn == 0)
            unpair_rows(job, plane, direction);
    }
}

INLINE void forward_plane(struct job job, local float2 *scratch)
{
    local float2 *plane = (local float2 *)strip_values(scratch);
    const uint size = spectrum_plane_size(job);
    spread(job, strip_of(job, job.group, true), scratch);
    transform_plane(job, plane, FORWARD);
    global float2 *spectrum = AT_HOME(float2, job.view->meshes[MESH].spectrum) + job.group * size;
    FOR_EACH(k, size, PLANE_GROUP)
        spectrum[k] = plane[k];
}

/* For MESH_GROUP work items. */
INLINE void solve_lines(struct job job, local float2 *values)
{
    const uint depth = job.view->meshes[MESH].axes[2].size, size = spectrum_plane_size(job);
    const uint first = job.group * SOLVE_LINES, count = min(size - first, (uint)SOLVE_LINES);
    const struct lines lines = {values, SOLVE_LINES, 1, SOLVE_LINES};
    global float2 *spectrum = AT_HOME(float2, job.view->meshes[MESH].spectrum) + first;
    FOR_EACH_LINE(line) {
        UNROLL_BY(4)
        FOR_EACH_MODE(z, depth)
            values[z * SOLVE_LINES + line] = line < count ? spectrum[z * size + line] : 0;
    }
    group_barrier();
    fft(job, 2, lines, FORWARD, MESH_GROUP);

    float8 totals = 0;
    FOR_EACH_LINE(line) {
        const struct solver solver = solver_of(job, first + line);
        FOR_EACH_MODE(z, depth) {
            local float2 *value = values + z * SOLVE_LINES + line;
            *value = solve_mode(&solver, z, *value, &totals);
        }
    }
    group_barrier();

    fft(job, 2, lines, BACKWARD, MESH_GROUP);
    FOR_EACH_LINE(line) {
        FOR_EACH_MODE(z, line < count ? depth : 0)
            spectrum[z * size + line] = values[z * SOLVE_LINES + line];
    }
    group_barrier();
    report_mesh_totals(job, totals, (local float *)values);
}

INLINE void backward_plane(struct job job, local float2 *scratch)
{
    local float2 *plane = (local float2 *)strip_values(scratch);
    const uint size = spectrum_plane_size(job);
    const global float2 *spectrum =
        AT_HOME(float2, job.view->meshes[MESH].spectrum) + job.group * size;
    UNROLL_BY(4)
    for (uint k = work_item(); k < size; k += PLANE_GROUP)
        plane[k] = spectrum[k];
    group_barrier();
    transform_plane(job, plane, BACKWARD);
    gather(job, strip_of(job, job.group, true), scratch);
}

#endif
