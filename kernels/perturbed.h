/* The pairs and exclusions of perturbed atoms, which the pair kernel passes over. A work group
 * meets one of them with a share of its neighbours. */
#ifndef KERNELS_PERTURBED_H
#define KERNELS_PERTURBED_H

#include "pair_physics.h"
#include "perturbed_list.h"
#include "smooth.h"
#include "sums.h"

#if SERIAL
#define FIRST_LANE(value) (value).s0
#else
#define FIRST_LANE(value) (value)
#endif

/* What a pair is at every lambda. */
struct meeting {
    float square;
    struct atom_states a, b;
    bool excluded, types_change;
    float2 smooth;   /* what is taken from 1 / r, and from its force over r */
    float2 from, to; /* Lennard-Jones coefficients in states A and B */
};

/* And at one. Each float2 is of Coulomb, then of Lennard-Jones. */
struct outcome {
    float2 energy, slope;
    float force; /* over r */
};

/* Returns the energy, the force over r and the derivative by lambda. */
INLINE float3 soft_coulomb(const global struct perturbed_view *view, const struct meeting *m,
                           float lambda)
{
    const float2 starts = (float2)(m->a.charge, m->b.charge),
                 slopes = (float2)(m->a.slope, m->b.slope);
    if (any(starts == 0 & slopes == 0))
        return 0;
    const float2 q = fma((float2)(lambda), slopes, starts);
    float3 unit = (float3)(-m->smooth, 0);
    if (!m->excluded) {
        const float full = view->soft_alpha[0] * view->soft_sigma6;
        const bool vanishes = any(starts + slopes == 0);
        const float growth = vanishes ? full : any(starts == 0) ? -full : 0;
        const float core = growth * (vanishes ? lambda : lambda - 1),
                    fourth = m->square * m->square;
        const float sixth = fourth * m->square + core;
        const float inverse = rsqrt(core == 0 ? m->square : cbrt(sixth));
        unit += inverse * (float3)(1, core == 0 ? 1 / m->square : fourth / sixth,
                                   growth == 0 ? 0 : -growth / (6 * sixth));
    }
    return q.x * q.y * unit + (float3)(0, 0, dot(slopes, q.yx) * unit.x);
}

/* Likewise for one state, which has this weight; the derivative is by the weight. */
INLINE float3 soft_state(const struct pair_view *pair, const global struct perturbed_view *view,
                         float square, float2 c, float alpha, float weight)
{
    if (all(c == 0))
        return 0;
    const float full = alpha * (all(c > 0) ? 0.5f * c.x / c.y : view->soft_sigma6);
    const float fourth = square * square, inverse6 = 1 / (fourth * square + full * (1 - weight));
    const float inverse = square > 0 ? rsqrt(square) : 0;
    const struct separation r = {square, inverse, inverse * inverse};
    /* Completed, its `force` is -6 times the derivative by the soft distance's sixth power. */
    const struct interaction plain = reduced_lennard_jones(inverse6, inverse6, c.x, c.y);
    const struct interaction whole = modified(
        pair, r, (struct interaction){plain.force * fourth, plain.energy}, inverse6, c.x, c.y);
    /* An absent state's hard core may overflow, and zero times that is no number. */
    if (weight == 0)
        return (float3)(0, 0, FIRST_LANE(whole.energy));
    const part hardening =
        switched(pair, r, (struct interaction){0, plain.force * inverse6 * (full / 6)}).energy;
    return (float3)(weight * FIRST_LANE(whole.energy), weight * FIRST_LANE(whole.force),
                    FIRST_LANE(whole.energy) + (full == 0 ? 0 : weight * FIRST_LANE(hardening)));
}

INLINE struct outcome outcome_at(const struct pair_view *pair,
                                 const global struct perturbed_view *view, const struct meeting *m,
                                 float2 lambda)
{
    const float3 electric = soft_coulomb(view, m, lambda.x);
    const bool changes = m->types_change;
    const float alpha = changes && (m->from.x == 0 || m->to.x == 0) ? view->soft_alpha[1] : 0;
    const float3 a = soft_state(pair, view, m->square, m->from, alpha, changes ? 1 - lambda.y : 1);
    const float3 b = changes ? soft_state(pair, view, m->square, m->to, alpha, lambda.y) : 0;
    return (struct outcome){(float2)(electric.x, a.x + b.x),
                            (float2)(electric.z, changes ? b.z - a.z : 0), electric.y + a.y + b.y};
}

INLINE void meeting_complete(struct job job, const struct pair_view *pair, struct meeting *m)
{
    const global float2 *table = HOME(float2, type_table);
    m->types_change = m->a.types[0] != m->a.types[1] || m->b.types[0] != m->b.types[1];
    m->smooth = smooth_potential(&job.view->pair, m->square);
    m->smooth.x += pair->alpha != 0 ? M_2_SQRTPI_F * pair->alpha : pair->smooth_potential[0];
    m->from = m->to = 0;
    if (!m->excluded && m->square < pair->lj_cutoff_squared) {
        m->from = lennard_jones_coefficients(pair, table, m->a.types[0], m->b.types[0]);
        m->to = lennard_jones_coefficients(pair, table, m->a.types[1], m->b.types[1]);
    }
}

/* One work item's sums in one pass. The first pass gives forces, totals and slopes; each later one
 * gives the energy differences at PARTIAL_VALUES other lambdas, in `totals`. */
struct tally {
    float8 totals;
    float2 slope;
    float3 force;
};

INLINE void tally_pair(struct job job, const struct pair_view *pair, uint pass, struct meeting *m,
                       uint other, float3 apart, struct tally *tally)
{
    const global struct perturbed_view *view = &job.view->perturbed;
    meeting_complete(job, pair, m);
    const struct outcome now = outcome_at(pair, view, m, step_lambda(job.view));
    if (pass == 0) {
        const float3 force = apart * now.force;
        force_add(sums_by_atom(job), other, HOME(float, scales)[other], force);
        tally->force -= force;
        const float8 totals =
            virial_of(apart, force) + (float8)(now.energy, (float2)(0), (float4)(0));
        tally->totals += totals;
        if (step_shares(job))
            share_add(job, other, 0.5f * totals);
        tally->slope += now.slope;
        return;
    }
    const uint first = (pass - 1) * PARTIAL_VALUES;
    UNROLL_BY(1)
    for (uint k = 0; k < min(view->other_count - first, (uint)PARTIAL_VALUES); k++) {
        const float2 lambda = AT_HOME(float2, view->other_lambdas)[first + k];
        const float2 change = outcome_at(pair, view, m, lambda).energy - now.energy;
        tally->totals += (uint8)(0, 1, 2, 3, 4, 5, 6, 7) == k ? (float8)(change.x + change.y) : 0;
    }
}

/* The candidates are the listed atoms and then, for the mesh's correction, the excluded ones. */
INLINE struct tally tally_share(struct job job, uint atom, uint pass)
{
    const global struct perturbed_view *view = &job.view->perturbed;
    const struct pair_view pair = job.view->pair;
    const global struct atom_states *states = AT_HOME(struct atom_states, view->states);
    const global float4 *positions = HOME(float4, positions);
    const global uint *list = perturbed_list(job);
    const uint2 span = partners_of(job, atom);
    const bool corrects = view->corrects_exclusions && job.group % view->shares == 0;
    const uint listed = list[0];
    const float3 position = positions[atom].xyz;
    struct tally tally = {0};
    FOR_EACH(k, listed + (corrects ? span.y - span.x : 0), MESH_GROUP) {
        const bool excluded = k >= listed;
        const uint other = excluded ? HOME(uint, exclusions)[span.x + k - listed] : list[1 + k];
        const float3 apart = separation_of(job.view, position, positions[other].xyz,
                                           !excluded || job.view->periodic_exclusions);
        const float square = squared(apart);
        if (excluded ? !sums_pair(job, atom, other) : square >= pair.cutoff_squared)
            continue;
        struct meeting meeting = {square, states[atom], states[other], .excluded = excluded};
        tally_pair(job, &pair, pass, &meeting, other, apart, &tally);
    }
    return tally;
}

/* For a group of MESH_GROUP work items. The scratch is that of report_totals. */
INLINE void sum_perturbed(struct job job, local float *scratch)
{
    const global struct perturbed_view *view = &job.view->perturbed;
    const uint atom = AT_HOME(uint, view->atoms)[job.group / view->shares], flags = job.view->flags;
    if (flags & STEP_SEARCH)
        list_neighbours(job, atom, (local uint *)scratch);
    if (flags & STEP_NO_PAIRS)
        return;
    const uint rounds = TOTALS && flags & STEP_SLOPES ? PERTURBED_ROUNDS(view->other_count) : 1;
    struct tally tally;
    UNROLL_BY(1)
    for (uint round = 0; round < rounds; round++) {
        if (round == 1)
            tally.totals = (float8)(tally.slope, (float2)(0), (float4)(0));
        else
            tally = tally_share(job, atom, round ? round - 1 : 0);
        if (round == 0)
            force_add(sums_by_atom(job), atom, HOME(float, scales)[atom], tally.force);
        if (round == 0 && step_shares(job))
            share_add(job, atom, 0.5f * tally.totals);
        if (!TOTALS || !(flags & STEP_TOTALS))
            break;
        report_totals(job, view->first_partial + round * view->groups + job.group, tally.totals,
                      scratch, MESH_GROUP);
        group_barrier();
    }
}

#endif
