/* PME around an FFT library's transforms, for grids of any size. A launch serves one system. */
#include "solve.h"
#include "stencil.h"

/* Copies a strip from local memory to the grid, or from the grid. */
INLINE void copy_strip(struct job job, struct strip strip, local float *values, global float *grid,
                       const bool to_grid)
{
    const uint width = job.view->meshes[MESH].axes[0].size,
               height = job.view->meshes[MESH].axes[1].size;
    const float per_row = 1 / (float)width;
    grid += (strip.plane * height + strip.first_row) * width;
    FOR_EACH(k, strip.rows * width, PLANE_GROUP) {
        const uint row = quotient(k, per_row);
        local float *value = values + strip_row_offset(strip, row) + 2 * (k - row * width);
        if (to_grid)
            grid[k] = *value;
        else
            *value = grid[k];
    }
}

/* One group a strip. */
KERNEL(MESH_GROUP) mesh_forward(JOB_ARGUMENTS, local float2 *scratch, global float *grid)
{
    const struct job job = FIND_JOB();
    if (step_is_void(job.view))
        return;
    const struct strip strip = strip_of(job, job.group, false);
    spread(job, strip, scratch);
    copy_strip(job, strip, strip_values(scratch), grid, true);
}

KERNEL(MESH_GROUP) mesh_solve(JOB_ARGUMENTS, local float *scratch, global float2 *spectrum)
{
    const struct job job = FIND_JOB();
    if (step_is_void(job.view))
        return;
    const uint depth = job.view->meshes[MESH].axes[2].size, size = spectrum_plane_size(job);
    float8 totals = 0;
    FOR_EACH_LINE(k) {
        const uint line = job.group * SOLVE_LINES + k;
        const struct solver solver = solver_of(job, line);
        FOR_EACH_MODE(z, line < size ? depth : 0)
            spectrum[z * size + line] = solve_mode(&solver, z, spectrum[z * size + line], &totals);
    }
    report_mesh_totals(job, totals, scratch);
}

KERNEL(MESH_GROUP) mesh_backward(JOB_ARGUMENTS, local float2 *scratch, global float *grid)
{
    const struct job job = FIND_JOB();
    if (step_is_void(job.view))
        return;
    const struct strip strip = strip_of(job, job.group, false);
    copy_strip(job, strip, strip_values(scratch), grid, false);
    group_barrier();
    gather(job, strip, scratch);
}
