/*
 * The interaction of two atoms within the cut-off. The host defines the variant:
 *
 *   EWALD_DEGREE  of the fit for the direct part of a Gaussian splitting; 0 without one
 *   SMOOTH_DEGREE otherwise, of the polynomial that is taken from the Coulomb force
 *   TYPE_TABLE    Lennard-Jones coefficients come from a table of pairs, not from a mixing rule
 *   TABULATED     a table takes the place of that fit
 *   LJ_FORM       how Lennard-Jones ends: LJ_CUT or one of those after it
 *   TWIN          it ends short of the cut-off
 *   LJ_PME        a mesh carries the smooth part of the dispersion
 *   PERTURBED     atoms of the last type are left to kernels/perturbed.h
 */
#ifndef KERNELS_PAIR_PHYSICS_H
#define KERNELS_PAIR_PHYSICS_H

#include "job.h"

struct separation {
    part square, inverse, inverse_square;
};

/* `force` times the vector between the atoms is the force. */
struct interaction {
    part force, energy;
};

/* The part of the Coulomb force that the mesh carries, (erf(a r) / r - 2 a exp(-a^2 r^2) /
 * sqrt(pi)) / r^2, is smooth: a ratio of polynomials in r^2 stands in for it. */
INLINE part ewald_force(const struct pair_view *pair, struct separation r)
{
    const int degree = EWALD_DEGREE ? EWALD_DEGREE : MAX_EWALD_DEGREE;
    part numerator = r.square + pair->numerator[degree - 3];
    UNROLL
    for (int k = degree - 4; k >= 0; k--)
        numerator = numerator * r.square + pair->numerator[k];
    part denominator;
    POLYNOMIAL(denominator, r.square, pair->denominator, degree);
    const part force = r.inverse * r.inverse_square - numerator * quick_reciprocal(denominator);
    if (degree == MAX_EWALD_DEGREE)
        return r.square < pair->ewald_reach_squared ? force : 0;
    return force;
}

INLINE part tabulated_ewald_force(const struct pair_view *pair, const global float4 *pieces,
                                  struct separation r)
{
    enum { LANES = CLUSTER_SIZE / CLUSTER_PARTS };
    const part along = r.square * pair->ewald_pieces_per_square;
    float values[LANES];
    PART_STORE(fmin(along, EWALD_PIECES - 1.f), values, 0);
    UNROLL
    for (uint k = 0; k < LANES; k++) {
        const float4 c = ELEMENT(float4, pieces, (uint)values[k]);
        const float t = values[k] - floor(values[k]);
        values[k] = c.s0 + t * (c.s1 + t * (c.s2 + t * c.s3));
    }
    return along < EWALD_PIECES - 1.f ? r.inverse * r.inverse_square - PART_OF(values, 0) : 0;
}

/* For unit charges. */
INLINE struct interaction coulomb(const struct pair_view *pair, const global float4 *pieces,
                                  struct separation r)
{
    if (EWALD_DEGREE == 0) {
        part force, potential;
        POLYNOMIAL(force, r.square, pair->smooth_force, SMOOTH_DEGREE);
        POLYNOMIAL(potential, r.square, pair->smooth_potential, SMOOTH_DEGREE + 1);
        return (struct interaction){r.inverse * r.inverse_square - force, r.inverse - potential};
    }
    const part force = TABULATED ? tabulated_ewald_force(pair, pieces, r) : ewald_force(pair, r);
    const part gaussian = quick_exp2(-M_LOG2E_F * pair->alpha * pair->alpha * r.square);
    return (struct interaction){force, force * r.square - M_2_SQRTPI_F * pair->alpha * gaussian};
}

/* 12 c12 and 6 c6. Under a mixing rule, a type has its share of sigma and sqrt(24 epsilon). */
INLINE float2 lennard_jones_coefficients(const struct pair_view *pair, const global float2 *table,
                                         uint own_type, uint other_type)
{
    if (TYPE_TABLE)
        return ELEMENT(float2, table, other_type * pair->type_count + own_type);
    const float2 a = table[own_type], b = table[other_type];
    const float sigma = pair->geometric_sigma ? a.x * b.x : a.x + b.x;
    const float sigma6 = sigma * sigma * sigma * sigma * sigma * sigma;
    return (float2)(2 * sigma6, 1) * (a.y * b.y * sigma6);
}

/* Under LJ-PME, the root of a type's c6 with itself follows the table. */
INLINE float dispersion_weight(const struct pair_view *pair, const global float2 *table, uint type)
{
    return ELEMENT(float2, table, pair->type_count * (TYPE_TABLE ? pair->type_count : 1) + type).x;
}

/* The plain potential, short of a factor of 1 / r^6 that can wait until after a switch. */
INLINE struct interaction reduced_lennard_jones(part inverse6, part inverse_square, part repulsion,
                                                part dispersion)
{
    const part excess = repulsion * inverse6 - dispersion;
    return (struct interaction){excess * inverse_square, (excess - dispersion) * (1.f / 12)};
}

/* Multiplies the potential by the form's switch, if it has one. */
INLINE struct interaction switched(const struct pair_view *pair, struct separation r,
                                   struct interaction plain)
{
    if ((LJ_FORM != LJ_POTENTIAL_SWITCH) & (LJ_FORM != LJ_CHARMM_SWITCH))
        return plain;
    const bool quintic = LJ_FORM == LJ_POTENTIAL_SWITCH;
    const part along = quintic ? r.square * r.inverse : r.square;
    const part t = saturated(along * pair->switch_scale + pair->switch_offset);
    /* About their middle, both switches are polynomials in the bump whose power is their slope. */
    const part bump = t - t * t, slope = quintic ? bump * bump : bump;
    const part swell = quintic ? 1 + 2 * bump + 6 * slope : 1 + 2 * bump;
    const part factor = 0.5f + (0.5f - t) * swell;
    const part fall =
        slope * (quintic ? 30 * pair->switch_scale * r.inverse : (part)(12 * pair->switch_scale));
    return (struct interaction){plain.force * factor + plain.energy * fall, plain.energy * factor};
}

/* Completes the reduced potential, and ends it in the variant's form. */
INLINE struct interaction modified(const struct pair_view *pair, struct separation r,
                                   struct interaction reduced, part inverse6, part repulsion,
                                   part dispersion)
{
    reduced = switched(pair, r, reduced);
    struct interaction result = {reduced.force * inverse6, reduced.energy * inverse6};
    if ((LJ_FORM == LJ_POTENTIAL_SHIFT) | (LJ_FORM == LJ_FORCE_SWITCH))
        result.energy += repulsion * pair->lj_shift[0] - dispersion * pair->lj_shift[1];
    if (LJ_FORM == LJ_FORCE_SWITCH) {
        const part d = max(r.square * r.inverse - pair->switch_start, 0.f);
        const part a = repulsion * pair->lj_square[0] - dispersion * pair->lj_square[1];
        const part b = repulsion * pair->lj_cube[0] - dispersion * pair->lj_cube[1];
        result.force += (a + b * d) * (d * d * r.inverse);
        result.energy -= (a * (1.f / 3) + b * d * 0.25f) * (d * d * d);
    }
    return result;
}

/* `mesh_c6` is the pair's dispersion coefficient on the mesh of LJ-PME. */
INLINE struct interaction lennard_jones(const struct pair_view *pair, struct separation r,
                                        part repulsion, part dispersion, part mesh_c6)
{
    const part inverse6 = r.inverse_square * r.inverse_square * r.inverse_square;
    struct interaction result =
        modified(pair, r, reduced_lennard_jones(inverse6, r.inverse_square, repulsion, dispersion),
                 inverse6, repulsion, dispersion);
    if (LJ_PME) {
        /* This cancels at short range, but errs no more than the plain term beside it. */
        const part y = pair->lj_alpha_squared * r.square, decay = quick_exp2(-M_LOG2E_F * y);
        const part share = 1 - decay * (1 + y * (1 + 0.5f * y));
        result.force += mesh_c6 * inverse6 * r.inverse_square * (6 * share - decay * y * y * y);
        result.energy += mesh_c6 * (share * inverse6 - pair->lj_mesh_shift);
    }
    if (TWIN) {
        result.force = r.square < pair->lj_cutoff_squared ? result.force : 0;
        result.energy = r.square < pair->lj_cutoff_squared ? result.energy : 0;
    }
    return result;
}

#endif
