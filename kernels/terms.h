/* Sums the listed terms: bonded terms, 1-4 pairs and Ewald's correction for excluded pairs. */
#ifndef KERNELS_TERMS_H
#define KERNELS_TERMS_H

#include "smooth.h"
#include "sums.h"

enum { TERM_ATOMS = EXTENDED ? 5 : 4 };

struct term {
    const global float *parameters;
    uint stride;
    float charges[TERM_ATOMS];
    float3 at[TERM_ATOMS];    /* from its first atom */
    float3 force[TERM_ATOMS]; /* the first atom's is minus the sum of the others' */
    float energy;
};

INLINE float parameter(const struct term *term, uint k)
{
    return term->parameters[k * term->stride];
}

/* The Coulomb and Lennard-Jones energies, then their forces over r. From `first` on, the parameters
 * are the charge product, sigma squared and 4 epsilon. */
INLINE float4 plain_pair(const struct term *term, uint first)
{
    const float inverse = rsqrt(squared(term->at[1])), inverse_square = inverse * inverse;
    const float ratio = parameter(term, first + 1) * inverse_square, sixth = ratio * ratio * ratio;
    const float electric = parameter(term, first) * inverse;
    const float steric = parameter(term, first + 2) * sixth;
    return (float4)(electric, steric * (sixth - 1),
                    (float2)(electric, steric * (12 * sixth - 6)) * inverse_square);
}

INLINE void pair_term(struct term *term, float4 pair)
{
    term->energy = pair.x + pair.y;
    term->force[1] = term->at[1] * (pair.z + pair.w);
}

INLINE void dispersion_exclusion_term(struct term *term, const global struct pair_view *pair)
{
    const float2 counted =
        parameter(term, 0) * smooth_dispersion(pair->lj_alpha_squared, squared(term->at[1]));
    term->energy = counted.x;
    term->force[1] = term->at[1] * counted.y;
}

/* Takes back what the mesh has counted for an excluded pair. */
INLINE void exclusion_term(struct term *term, const global struct pair_view *pair, const uint first,
                           const uint second)
{
    const float3 apart = term->at[second] - term->at[first];
    const float2 counted =
        term->charges[first] * term->charges[second] * smooth_potential(pair, squared(apart));
    term->energy -= counted.x;
    term->force[second] -= apart * counted.y;
    if (first)
        term->force[first] += apart * counted.y;
}

INLINE void triangle_term(struct term *term, const global struct pair_view *pair)
{
    UNROLL
    for (uint k = 0; k < 3; k++)
        exclusion_term(term, pair, k / 2, k ? 2 : 1);
}

INLINE void bond_term(struct term *term)
{
    const float r = sqrt(squared(term->at[1])), stretch = r - parameter(term, 0);
    term->energy = 0.5f * parameter(term, 1) * stretch * stretch;
    term->force[1] = term->at[1] * (-parameter(term, 1) * stretch * inverse_or_zero(r));
}

INLINE void angle_term(struct term *term)
{
    const float3 a = -term->at[1], b = term->at[2] - term->at[1], normal = cross(a, b);
    const float area = sqrt(squared(normal));
    const float bend = atan2(area, dot(a, b)) - parameter(term, 0);
    const float torque = parameter(term, 1) * bend;
    const float3 on_first = cross(normal, a) * (torque * inverse_or_zero(area * squared(a)));
    term->energy = 0.5f * torque * bend;
    term->force[2] = cross(b, normal) * (torque * inverse_or_zero(area * squared(b)));
    term->force[1] = -on_first - term->force[2];
}

/* The energy and its derivative, from the cosine and sine of phi. The parameters are the
 * periodicity, k, and k times the cosine and the sine of the phase. */
INLINE float2 periodic_torsion(const struct term *term, float2 turn)
{
    const int periodicity = (int)parameter(term, 0);
    float2 wave = (float2)(parameter(term, 2), -parameter(term, 3));
    for (int n = 0; n < periodicity; n++)
        wave = (float2)(wave.x * turn.x - wave.y * turn.y, wave.x * turn.y + wave.y * turn.x);
    return (float2)(parameter(term, 1) + wave.x, -(float)periodicity * wave.y);
}

INLINE float2 ryckaert_bellemans_torsion(const struct term *term, float2 turn)
{
    float energy = 0, slope = 0;
    UNROLL
    for (int n = 5; n >= 0; n--) {
        slope = energy - slope * turn.x;
        energy = parameter(term, (uint)n) - energy * turn.x;
    }
    return (float2)(energy, slope * turn.y);
}

/* Its parameters are k, and the cosine and the sine of the angle at rest. */
INLINE float2 improper_torsion(const struct term *term, float2 turn)
{
    const float2 rest = (float2)(parameter(term, 1), parameter(term, 2));
    const float twist = atan2(turn.y * rest.x - turn.x * rest.y, dot(turn, rest));
    return parameter(term, 0) * twist * (float2)(0.5f * twist, 1);
}

/* Its parameters are the angle at rest and k. A planar trans torsion is pi, never -pi. */
INLINE float2 unwrapped_improper_torsion(const struct term *term, float2 turn)
{
    const float magnitude = atan2(fabs(turn.y), turn.x);
    const float twist = (turn.y < 0 ? -magnitude : magnitude) - parameter(term, 0);
    return parameter(term, 1) * twist * (float2)(0.5f * twist, 1);
}

struct torsion {
    float3 first, axis, last, near, far;
    float axis_length;
    float2 turn; /* the cosine and sine of phi */
};

/* Of the four atoms from number `k` on. */
INLINE struct torsion torsion_of(const struct term *term, const uint k)
{
    const float3 first = term->at[k + 1] - term->at[k], axis = term->at[k + 2] - term->at[k + 1];
    const float3 last = term->at[k + 3] - term->at[k + 2];
    const float3 near = cross(first, axis), far = cross(axis, last);
    const float axis_length = sqrt(squared(axis));
    const float2 turn = (float2)(dot(near, far), axis_length * dot(first, far));
    const float size = dot(turn, turn);
    return (struct torsion){first,
                            axis,
                            last,
                            near,
                            far,
                            axis_length,
                            size > 1e-36f ? turn * rsqrt(size) : (float2)(1, 0)};
}

/* Adds the forces on those atoms, given the energy's derivative by phi. */
INLINE void add_torque(struct term *term, const uint k, struct torsion t, float slope)
{
    const float3 on_first = t.near * (slope * t.axis_length * inverse_or_zero(squared(t.near)));
    const float3 on_last = t.far * (-slope * t.axis_length * inverse_or_zero(squared(t.far)));
    const float3 balance = (on_last * dot(t.last, t.axis) - on_first * dot(t.first, t.axis)) *
                           inverse_or_zero(squared(t.axis));
    const float3 forces[4] = {on_first, balance - on_first, -balance - on_last, on_last};
    UNROLL
    for (uint n = k ? 0 : 1; n < 4; n++)
        term->force[k + n] = k ? term->force[k + n] + forces[n] : forces[n];
}

INLINE void torsion_term(struct term *term, uint code)
{
    const struct torsion torsion = torsion_of(term, 0);
    float2 energy;
    if (EXTENDED && code == TERM_IMPROPER)
        energy = improper_torsion(term, torsion.turn);
    else if (EXTENDED && code == TERM_UNWRAPPED_IMPROPER)
        energy = unwrapped_improper_torsion(term, torsion.turn);
    else if (code == TERM_PERIODIC_TORSION)
        energy = periodic_torsion(term, torsion.turn);
    else
        energy = ryckaert_bellemans_torsion(term, torsion.turn);
    term->energy = energy.x;
    add_torque(term, 0, torsion, energy.y);
}

INLINE void cmap_term(struct term *term, struct job job)
{
    const struct torsion phi = torsion_of(term, 0), psi = torsion_of(term, 1);
    const int size = (int)job.view->cmap_size;
    const float per_radian = (float)size * 0.5f * M_1_PI_F;
    const float2 along =
        per_radian * (float2)(atan2(phi.turn.y, phi.turn.x), atan2(psi.turn.y, psi.turn.x));
    const float2 at = along - floor(along);
    const int2 whole = convert_int2_sat(floor(along));
    const int2 cell = clamp(whole < 0 ? whole + size : whole, (int2)0, (int2)(size - 1));
    const global float4 *patch = AT_HOME(float4, job.view->cmap_patches) +
                                 4 * (((int)parameter(term, 0) * size + cell.y) * size + cell.x);
    const float s = at.x, t = at.y;
    const float4 c = patch[0] + s * (patch[1] + s * (patch[2] + s * patch[3]));
    const float4 by_s = patch[1] + s * (2 * patch[2] + 3 * s * patch[3]);
    const float4 powers = (float4)(1, t, t * t, t * t * t);
    term->energy = dot(c, powers);
    add_torque(term, 0, phi, per_radian * dot(by_s, powers));
    add_torque(term, 1, psi, per_radian * (c.s1 + t * (2 * c.s2 + 3 * t * c.s3)));
}

/* The anchor is not an atom, and takes no force. */
INLINE float8 sum_restraint(struct job job, struct term_block block, uint index)
{
    const global float *values = AT_HOME(float, block.parameters) + index;
    const uint atom = AT_HOME(uint, block.atoms)[index], stride = block.count;
    const float3 anchor = (float3)(values[0], values[stride], values[2 * stride]);
    const float3 away =
        separation_of(job.view, anchor, HOME(float4, positions)[atom].xyz, block.periodic);
    const float3 force = -values[3 * stride] * away;
    force_add(sums_by_atom(job), atom, HOME(float, scales)[atom], force);
    float8 totals = virial_of(away, force);
    totals.s0 = -0.5f * dot(away, force);
    if (step_shares(job))
        share_add(job, atom, totals);
    return totals;
}

/* Adds the forces of the block's term number `index`, and returns its totals. */
INLINE float8 sum_term(struct job job, struct term_block block, uint index, const uint atom_count)
{
    struct term term = {.parameters = AT_HOME(float, block.parameters) + index,
                        .stride = block.count};
    uint atoms[TERM_ATOMS];
    float scales[TERM_ATOMS];
    float4 positions[TERM_ATOMS];
    UNROLL
    for (uint k = 0; k < atom_count; k++) {
        atoms[k] = AT_HOME(uint, block.atoms)[k * block.count + index];
        positions[k] = HOME(float4, positions)[atoms[k]];
        scales[k] = HOME(float, scales)[atoms[k]];
        term.charges[k] = positions[k].w;
    }
    UNROLL
    for (uint k = 1; k < atom_count; k++)
        term.at[k] = term.at[k - 1] + separation_of(job.view, positions[k - 1].xyz,
                                                    positions[k].xyz, block.periodic);

    if (EXTENDED && atom_count == 2 && block.code == TERM_PAIR_SLOPES)
        return (float8)((plain_pair(&term, 3) - plain_pair(&term, 0)).xy, (float2)(0), (float4)(0));
    if (EXTENDED && atom_count == 5)
        cmap_term(&term, job);
    else if (atom_count == 4)
        torsion_term(&term, block.code);
    else if (atom_count == 3 && block.code == TERM_EWALD_TRIANGLE)
        triangle_term(&term, &job.view->pair);
    else if (atom_count == 3)
        angle_term(&term);
    else if (block.code == TERM_BOND)
        bond_term(&term);
    else if (block.code == TERM_PAIR)
        pair_term(&term, plain_pair(&term, 0));
    else if (EXTENDED && block.code == TERM_PERTURBED_PAIR)
        pair_term(&term, (1 - step_lambda(job.view)).xyxy * plain_pair(&term, 0) +
                             step_lambda(job.view).xyxy * plain_pair(&term, 3));
    else if (EXTENDED && block.code == TERM_DISPERSION_EXCLUSION)
        dispersion_exclusion_term(&term, &job.view->pair);
    else
        exclusion_term(&term, &job.view->pair, 0, 1);

    const struct force_sums sums = sums_by_atom(job);
    float8 totals = 0;
    UNROLL
    for (uint k = 1; k < atom_count; k++) {
        force_add(sums, atoms[k], scales[k], term.force[k]);
        totals += virial_of(term.at[k], term.force[k]);
        term.force[0] -= term.force[k];
    }
    force_add(sums, atoms[0], scales[0], term.force[0]);
    totals.s0 = term.energy;
    if (step_shares(job)) {
        float8 whole = totals;
        if (block.code == TERM_EWALD_EXCLUSION)
            whole.s0 -= term.charges[0] * term.charges[1] * job.view->share.centre;
        UNROLL
        for (uint k = 0; k < atom_count; k++)
            share_add(job, atoms[k], whole / (float)atom_count);
    }
    return totals;
}

/* For a group of MESH_GROUP work items. The scratch is that of report_totals. */
INLINE void sum_term_block(struct job job, uint number, local float *scratch)
{
    const struct term_block block = HOME(struct term_block, term_blocks)[number];
    float8 totals = 0;
    FOR_EACH(index, block.part_bit & job.view->skip ? 0 : block.count, MESH_GROUP) {
        if (EXTENDED && block.code == TERM_CMAP)
            totals += sum_term(job, block, index, TERM_ATOMS);
        else if (EXTENDED && block.code == TERM_RESTRAINT)
            totals += sum_restraint(job, block, index);
        else if (block.code >= TERM_PERIODIC_TORSION &&
                 block.code <= (EXTENDED ? TERM_UNWRAPPED_IMPROPER : TERM_RB_TORSION))
            totals += sum_term(job, block, index, 4);
        else if (block.code == TERM_ANGLE || block.code == TERM_EWALD_TRIANGLE)
            totals += sum_term(job, block, index, 3);
        else
            totals += sum_term(job, block, index, 2);
    }
    if (job.view->flags & STEP_TOTALS)
        report_totals(job, atom_block_count(job.view) + number, totals, scratch, MESH_GROUP);
}

#endif
