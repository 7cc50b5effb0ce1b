/* Turns the spectrum of the charge into that of the potential, and sums the mesh's totals. */
#ifndef KERNELS_SOLVE_H
#define KERNELS_SOLVE_H

#include "sums.h"

INLINE uint spectrum_plane_size(struct job job)
{
    return job.view->meshes[MESH].axes[1].size * job.view->meshes[MESH].pitch;
}

INLINE const global float2 *modes_of(struct job job, uint axis)
{
    return AT_HOME(float2, job.view->meshes[MESH].axes[axis].modes);
}

/* What the modes of one line along z have in common. */
struct solver {
    struct triangle inverse;
    const global float2 *z_modes;
    const global float4 *pieces;
    float2 mode;
    float weight, pieces_per_wave, share;
    bool totals;
    uint pass; /* under SHARE_PASS */
};

/* A line past the end of the plane, or in a row's padding, has no weight. */
INLINE struct solver solver_of(struct job job, uint line)
{
    const global struct view *view = job.view;
    const uint size = spectrum_plane_size(job), within = min(line, size - 1);
    const uint row = within / view->meshes[MESH].pitch;
    const float2 x = modes_of(job, 0)[within - row * view->meshes[MESH].pitch],
                 y = modes_of(job, 1)[row];
    const struct triangle inverse = view->inverse;
    /* Half of the spectrum is stored: most modes stand for their mirror images too. */
    const bool unpaired = x.x == 0 || 2 * fabs(x.x) == (float)view->meshes[MESH].axes[0].size;
    return (struct solver){inverse,
                           modes_of(job, 2),
                           AT_HOME(float4, view->meshes[MESH].pieces),
                           (float2)(x.x, y.x),
                           line < size ? x.y * y.y * inverse.xx * inverse.yy * inverse.zz * M_1_PI_F
                                       : 0,
                           view->meshes[MESH].pieces_per_wave,
                           unpaired ? 0.5f : 1,
                           (view->flags & STEP_TOTALS) != 0,
                           SHARE_PASS ? share_pass(job) : 0};
}

/* Returns the potential of the line's mode at position z, and adds to the totals. */
INLINE float2 solve_mode(const struct solver *solver, uint z, float2 charge, float8 *totals)
{
    const float2 z_mode = solver->z_modes[z];
    const float3 m = transform_dual(solver->inverse, (float3)(solver->mode, z_mode.x));
    const float m2 = squared(m), inverse = m2 > 0 ? rsqrt(m2) : 0;
    const float along = fmin(m2 * inverse * solver->pieces_per_wave, (float)SPECTRUM_PIECES);
    const float t = along - floor(along);
    const float4 c = solver->pieces[(uint)along];
    /* The spectrum of 1 / r has a pole, which that of the dispersion lacks. */
    const float pole = FIELD == FIELD_DISPERSION ? 1 : inverse;
    const float bare = solver->weight * z_mode.y * pole * pole;
    const float influence = bare * (c.s0 + t * (c.s1 + t * (c.s2 + t * c.s3)));
    if (solver->totals) {
        const float power = SHARE_PASS ? 1 : solver->share * dot(charge, charge),
                    energy = power * influence;
        const float slope = (c.s1 + t * (2 * c.s2 + 3 * t * c.s3)) * solver->pieces_per_wave;
        const float8 added =
            virial_of(m, m * ((power * bare * slope -
                               (FIELD == FIELD_DISPERSION ? 0 : 2 * energy * inverse)) *
                              inverse)) +
            (float8)(energy, 0, (float3)(energy), 0, 0, 0);
        /* An element of the virial has an influence function of its own. */
        if (SHARE_PASS)
            return charge * shuffle(added, (uint2)(solver->pass ? solver->pass + 1 : 0));
        *totals += added;
    }
    return charge * influence;
}

/* A group takes SOLVE_LINES lines. This many of its work items share each of them. */
enum { LINE_SHARERS = SERIAL ? 1 : MESH_GROUP / SOLVE_LINES };

#define FOR_EACH_LINE(line) \
    for (uint line = work_item() % SOLVE_LINES; line < SOLVE_LINES; line += MESH_GROUP)
#define FOR_EACH_MODE(z, depth) \
    for (uint z = work_item() / SOLVE_LINES; z < (depth); z += LINE_SHARERS)

INLINE void report_mesh_totals(struct job job, float8 totals, local float *scratch)
{
    if (!SHARE_PASS && job.view->flags & STEP_TOTALS)
        report_totals(job, job.view->meshes[MESH].first_partial + job.group, totals, scratch,
                      MESH_GROUP);
}

#endif
