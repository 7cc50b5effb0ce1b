/* Places virtual sites, and passes their forces to their parents. */
#ifndef KERNELS_SITES_H
#define KERNELS_SITES_H

#include "sums.h"

/* Positions are taken from the first parent. */
struct construction {
    float3 parents[SITE_PARENTS], site, u, v;
    float3 x, y, z; /* the axes of a local frame */
};

INLINE float inverse_length(float3 v)
{
    return inverse_or_zero(sqrt(squared(v)));
}

/* Takes the parents as they lie, in `made`, and fills in the rest. */
INLINE void construct(struct job job, const global struct site *site, struct construction *made)
{
    made->site = made->u = made->v = 0;
    UNROLL
    for (uint k = 1; k < SITE_PARENTS; k++) {
        const float3 at = k < site->parent_count
                              ? separation_of(job.view, made->parents[0], made->parents[k],
                                              job.view->periodic_exclusions)
                              : 0;
        made->parents[k] = at;
        made->site += site->weights[0][k] * at;
        made->u += site->weights[1][k] * at;
        made->v += site->weights[2][k] * at;
    }
    const float3 normal = cross(made->u, made->v);
    made->x = made->u * inverse_length(made->u);
    made->z = normal * inverse_length(normal);
    made->y = cross(made->z, made->x);
    if (site->kind == SITE_OUT_OF_PLANE)
        made->site += site->cross * normal;
    if (site->kind == SITE_LOCAL)
        made->site +=
            site->offset[0] * made->x + site->offset[1] * made->y + site->offset[2] * made->z;
}

/* The force on a vector, given that on its unit vector. */
INLINE float3 through_unit(float3 whole, float3 unit, float3 force)
{
    return (force - dot(force, unit) * unit) * inverse_length(whole);
}

/* Takes the site's force out of its sums. Its magnitude stays, for the last stage to judge; a force
 * that has overflowed counts as none, since the step will be repeated. */
INLINE float3 take_force(struct job job, uint atom)
{
    const struct force_sums sums = sums_by_atom(job);
    const uint4 sum = force_of_atom(job, atom);
    const int3 back = as_int3(0 - sum.xyz);
    add_two(sums.xy + atom, back.x, back.y);
    add_two(sums.z_magnitude + atom, back.z, 0);
    return sum.w < MAGNITUDE_LIMIT ? convert_float3(as_int3(sum.xyz)) / HOME(float, scales)[atom]
                                   : 0;
}

/* Applies the chain rule, and returns what that adds to the virial. */
INLINE float8 spread_site(struct job job, const global struct site *site)
{
    struct construction made;
    UNROLL
    for (uint k = 0; k < SITE_PARENTS; k++)
        made.parents[k] = HOME(float4, positions)[site->parents[k]].xyz;
    construct(job, site, &made);
    const float3 force = take_force(job, site->atom);
    float3 on_u = 0, on_normal = site->kind == SITE_OUT_OF_PLANE ? site->cross * force : 0;
    if (site->kind == SITE_LOCAL) {
        const float3 on_y = site->offset[1] * force;
        on_u = through_unit(made.u, made.x, site->offset[0] * force + cross(on_y, made.z));
        on_normal = through_unit(cross(made.u, made.v), made.z,
                                 site->offset[2] * force + cross(made.x, on_y));
    }
    on_u += cross(made.v, on_normal);
    const float3 on_v = cross(on_normal, made.u);

    float8 totals = -virial_of(made.site, force);
    float3 left = force;
    UNROLL
    for (int k = SITE_PARENTS - 1; k >= 0; k--) {
        const uint parent = site->parents[k];
        const float3 share = k ? site->weights[0][k] * force + site->weights[1][k] * on_u +
                                     site->weights[2][k] * on_v
                               : left;
        force_add(sums_by_atom(job), parent, HOME(float, scales)[parent], share);
        left -= share;
        if (k)
            totals += virial_of(made.parents[k], share);
    }
    if (step_shares(job))
        share_add(job, site->atom, totals);
    return totals;
}

#endif
