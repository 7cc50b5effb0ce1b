/* Places virtual sites, and passes their forces to their parents. */
#include "client/reference/evaluation.h"
#include "client/reference/reference.h"

/* Positions are taken from the first parent. */
struct construction {
    struct vector parents[FMX_MAX_PARENTS], site;
    struct vector u, v;
    struct vector axes[3]; /* of a local frame */
};

static double inverse_norm(struct vector a)
{
    return norm(a) > 0 ? 1 / norm(a) : 0;
}

static struct construction construct(const struct evaluation *evaluation, const fmx_site *site)
{
    struct construction made = {0};
    for (int k = 1; k < site->parent_count; k++) {
        struct vector at = displacement(evaluation, site->parents[0], site->parents[k],
                                        evaluation->system->periodic_exclusions);
        made.parents[k] = at;
        made.site = add(made.site, scale(site->weights[0][k], at));
        made.u = add(made.u, scale(site->weights[1][k], at));
        made.v = add(made.v, scale(site->weights[2][k], at));
    }
    struct vector normal = cross(made.u, made.v);
    if (site->kind == FMX_SITE_OUT_OF_PLANE)
        made.site = add(made.site, scale(site->cross, normal));
    if (site->kind == FMX_SITE_LOCAL) {
        made.axes[0] = scale(inverse_norm(made.u), made.u);
        made.axes[2] = scale(inverse_norm(normal), normal);
        made.axes[1] = cross(made.axes[2], made.axes[0]);
        made.site =
            add(made.site, combine(made.axes, site->offset[0], site->offset[1], site->offset[2]));
    }
    return made;
}

void reference_place_sites(const fmx_system *system, double *positions)
{
    struct evaluation evaluation = {.system = system, .positions = positions};
    if (system->periodic_exclusions)
        evaluation.lattice = lattice_of(&system->box);
    for (size_t i = 0; i < system->site_count; i++) {
        const fmx_site *site = &system->sites[i];
        struct vector at =
            add(position_of(&evaluation, site->parents[0]), construct(&evaluation, site).site);
        double *position = positions + 3 * (size_t)site->atom;
        position[0] = at.x;
        position[1] = at.y;
        position[2] = at.z;
    }
}

/* The force on a vector, given that on its unit vector. */
static struct vector through_unit(struct vector whole, struct vector unit, struct vector force)
{
    return scale(inverse_norm(whole), subtract(force, scale(dot(force, unit), unit)));
}

/* The chain rule: the forces on o, u and v, given that on the site. */
static void pull_back(const fmx_site *site, const struct construction *made, struct vector force,
                      struct vector on[3])
{
    struct vector on_normal = scale(site->cross, force), on_u = {0};
    if (site->kind == FMX_SITE_LOCAL) {
        const struct vector *axes = made->axes;
        struct vector on_y = scale(site->offset[1], force);
        on_u = through_unit(made->u, axes[0],
                            add(scale(site->offset[0], force), cross(on_y, axes[2])));
        on_normal = through_unit(cross(made->u, made->v), axes[2],
                                 add(scale(site->offset[2], force), cross(axes[0], on_y)));
    }
    on[0] = force;
    on[1] = add(on_u, cross(made->v, on_normal));
    on[2] = cross(on_normal, made->u);
}

void spread_site_forces(struct evaluation *evaluation)
{
    for (size_t i = 0; i < evaluation->system->site_count; i++) {
        const fmx_site *site = &evaluation->system->sites[i];
        struct construction made = construct(evaluation, site);
        struct vector force = vector_at(evaluation->forces + 3 * (size_t)site->atom), on[3];
        pull_back(site, &made, force, on);
        own(evaluation, &site->atom, 1);
        add_gradient(evaluation, site->parents[0], site->atom, made.site, force);
        for (int k = 1; k < site->parent_count; k++) {
            struct vector share =
                site->kind == FMX_SITE_AVERAGE
                    ? scale(site->weights[0][k], force)
                    : combine(on, site->weights[0][k], site->weights[1][k], site->weights[2][k]);
            add_gradient(evaluation, site->parents[0], site->parents[k], made.parents[k],
                         scale(-1, share));
        }
    }
}
