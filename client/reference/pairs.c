/* Lennard-Jones and direct Coulomb between atoms, and the Ewald correction for excluded pairs. */
#include "client/reference/cell_list.h"
#include "client/reference/potentials.h"
#include "proto/error.h"

#include <stdlib.h>

/* Each atom's excluded partners, as chains through one array that has two links an exclusion. */
struct exclusion_chains {
    size_t *first; /* one an atom: 1 + a place in system->exclusions, or 0 at the chain's end */
    size_t *next;  /* likewise, one a place */
};

/* The sum over the partners of one atom. */
struct pair_sum {
    struct evaluation *evaluation;
    size_t atom;
    size_t *excluded_from; /* one an atom: 1 + the last `atom` that excluded it */
    fmx_error clash;       /* set if two atoms that interact are at one point */
};

static struct potential reaction_field_at(const fmx_system *system, double r)
{
    double e = system->dielectric, c = system->cutoff;
    double k = (e ? (e - 1) / (2 * e + 1) : 0.5) / (c * c * c);
    return (struct potential){k * r * r - (1 / c + k * c * c), 2 * k * r};
}

/* Beutler's distance, (r^6 + core)^(1/6), with its derivatives by r and by the core. */
struct soft_distance {
    double value, by_r, by_core;
};

static struct soft_distance soften(double r, double core)
{
    if (core == 0)
        return (struct soft_distance){r, 1, 1 / (6 * pow(r, 5))};
    double soft = pow(pow(r, 6) + core, 1.0 / 6);
    return (struct soft_distance){soft, pow(r / soft, 5), 1 / (6 * pow(soft, 5))};
}

/* Adds the energy of two charges with this potential between unit charges, and returns its slope.
 */
static double add_charges(struct evaluation *evaluation, const struct atom_state *a,
                          const struct atom_state *b, struct potential unit)
{
    double f = evaluation->coulomb_constant;
    add_energy(evaluation, FMX_ENERGY_COULOMB, f * a->charge * b->charge * unit.value);
    evaluation->derivatives.coulomb +=
        f * (a->charge_slope * b->charge + a->charge * b->charge_slope) * unit.value;
    return f * a->charge * b->charge * unit.slope;
}

/* What stands in for 1 / r, less 1 / r itself: it is smooth down to r = 0. */
static struct potential smooth_part(const struct evaluation *evaluation, double r)
{
    if (evaluation->system->electrostatics == FMX_COULOMB)
        return (struct potential){0, 0};
    if (evaluation->system->electrostatics == FMX_REACTION_FIELD)
        return reaction_field_at(evaluation->system, r);
    double alpha = evaluation->ewald.alpha, x2 = alpha * alpha * r * r, peak = M_2_SQRTPI * alpha;
    /* The closed form cancels as r goes to 0, so use its Taylor series. */
    if (x2 < 1e-4)
        return (struct potential){-peak * (1 - x2 / 3 + x2 * x2 / 10),
                                  peak * alpha * alpha * r * (2.0 / 3 - 2 * x2 / 5 + x2 * x2 / 7)};
    double value = erf(alpha * r) / r;
    return (struct potential){-value, (value - peak * exp(-x2)) / r};
}

static double add_coulomb(struct evaluation *evaluation, const struct atom_state *a,
                          const struct atom_state *b, double r)
{
    if (!(a->charges[0] || a->charges[1]) || !(b->charges[0] || b->charges[1]))
        return 0;
    const fmx_system *system = evaluation->system;
    double lambda = evaluation->lambda.coulomb;
    double full = system->soft_core_alpha.coulomb * pow(system->soft_core_sigma, 6);
    bool vanishes = a->charges[1] * b->charges[1] == 0,
         appears = a->charges[0] * b->charges[0] == 0;
    double growth = vanishes ? full : appears ? -full : 0;
    struct soft_distance soft = soften(r, growth * (vanishes ? lambda : lambda - 1));
    struct potential unit = smooth_part(evaluation, r);
    double pull = -1 / (soft.value * soft.value);
    if (growth)
        evaluation->derivatives.coulomb +=
            evaluation->coulomb_constant * a->charge * b->charge * pull * soft.by_core * growth;
    return add_charges(
        evaluation, a, b,
        (struct potential){unit.value + 1 / soft.value, unit.slope + pull * soft.by_r});
}

/* Adds one state's Lennard-Jones, which has `weight`, and returns its slope. `sign` is that of the
 * weight's derivative by lambda: 0 for a pair whose types do not change. */
static double add_state(struct evaluation *evaluation, struct lennard_jones pair, double weight,
                        int sign, double alpha, double r)
{
    const fmx_system *system = evaluation->system;
    if (!pair.c6 && !pair.c12)
        return 0;
    double full = alpha * (pair.c6 > 0 && pair.c12 > 0 ? pair.c12 / pair.c6
                                                       : pow(system->soft_core_sigma, 6));
    struct soft_distance soft = soften(r, full * (1 - weight));
    struct potential plain = lennard_jones_at(pair, soft.value);
    struct potential energy =
        modified(system, pair, (struct potential){plain.value, plain.slope * soft.by_r}, r);
    add_energy(evaluation, FMX_ENERGY_LENNARD_JONES, weight * energy.value);
    if (sign)
        evaluation->derivatives.lennard_jones +=
            sign * (energy.value -
                    weight * switch_at(system, r).value * plain.slope * soft.by_core * full);
    return weight * energy.slope;
}

static double add_lennard_jones(struct evaluation *evaluation, const struct atom_state *a,
                                const struct atom_state *b, double r)
{
    const fmx_system *system = evaluation->system;
    struct lennard_jones from = mix_types(system, a->types[0], b->types[0]);
    if (a->types[0] == a->types[1] && b->types[0] == b->types[1])
        return add_state(evaluation, from, 1, 0, 0, r);
    struct lennard_jones to = mix_types(system, a->types[1], b->types[1]);
    double alpha = from.c12 && to.c12 ? 0 : system->soft_core_alpha.lennard_jones;
    double lambda = evaluation->lambda.lennard_jones;
    return add_state(evaluation, from, 1 - lambda, -1, alpha, r) +
           add_state(evaluation, to, lambda, 1, alpha, r);
}

/* The part of 1 / r^6 that LJ-PME's mesh carries: (1 - exp(-x) (1 + x + x^2 / 2)) / r^6. */
static struct potential dispersion_on_mesh(double alpha, double r)
{
    double x = alpha * alpha * r * r, rest = 0;
    if (x < 2) {
        /* The closed form cancels, so sum the exponential's series from x^4 on, over x^4. */
        double term = 1.0 / 24;
        for (int n = 5; n < 30; n++) {
            rest += term;
            term *= x / n;
        }
        rest *= exp(-x);
    } else {
        rest = (1 - exp(-x) * (1 + x + x * x / 2 + x * x * x / 6)) / pow(x, 4);
    }
    return (struct potential){pow(alpha, 6) * (exp(-x) / 6 + x * rest),
                              -6 * pow(alpha, 8) * r * rest};
}

/* Takes back the dispersion that the mesh gives a pair, and returns the slope. */
static double remove_mesh_dispersion(struct evaluation *evaluation, const struct atom_state *a,
                                     const struct atom_state *b, double r, bool shifted)
{
    const fmx_system *system = evaluation->system;
    if (!system->lj_pme || !system->type_count)
        return 0;
    double c6 = dispersion_weight(system, a->types[0]) * dispersion_weight(system, b->types[0]);
    struct potential unit = dispersion_on_mesh(system->lj_alpha, r);
    double shift = shifted ? dispersion_on_mesh(system->lj_alpha, system->lj_cutoff).value : 0;
    add_energy(evaluation, FMX_ENERGY_LENNARD_JONES, c6 * (unit.value - shift));
    return c6 * unit.slope;
}

static void add_pair(void *context, struct neighbour neighbour)
{
    struct pair_sum *sum = context;
    struct evaluation *evaluation = sum->evaluation;
    const fmx_system *system = evaluation->system;
    size_t i = sum->atom, j = neighbour.atom;
    if (sum->excluded_from[j] == i + 1)
        return;
    const struct atom_state *a = &evaluation->atoms[i], *b = &evaluation->atoms[j];
    own(evaluation, (const int32_t[]){(int32_t)i, (int32_t)j}, 2);
    double r = norm(neighbour.apart), slope = add_coulomb(evaluation, a, b, r);
    if (system->type_count && (!system->cutoff || r < system->lj_cutoff))
        slope += add_lennard_jones(evaluation, a, b, r) +
                 remove_mesh_dispersion(evaluation, a, b, r,
                                        system->lj_modifier == FMX_LJ_POTENTIAL_SHIFT);
    if (r > 0)
        add_gradient(evaluation, i, j, neighbour.apart, scale(slope / r, neighbour.apart));
    else if (!isfinite(slope))
        error_write(&sum->clash, FMX_ERROR_INPUT,
                    "atoms %zu and %zu interact, but are at the same point", i, j);
}

/* The meshes know no exclusions: they give every pair a smooth potential, which this takes back. */
static void correct_for_exclusion(struct evaluation *evaluation, size_t i, size_t j)
{
    const struct atom_state *a = &evaluation->atoms[i], *b = &evaluation->atoms[j];
    own(evaluation, (const int32_t[]){(int32_t)i, (int32_t)j}, 2);
    struct vector apart = displacement(evaluation, i, j, evaluation->system->periodic_exclusions);
    double r = norm(apart);
    double slope = add_charges(evaluation, a, b, smooth_part(evaluation, r)) +
                   remove_mesh_dispersion(evaluation, a, b, r, false);
    if (r > 0)
        add_gradient(evaluation, i, j, apart, scale(slope / r, apart));
}

/* Marks the partners that sum->atom excludes. A pair that is listed twice counts once. */
static void apply_exclusions(struct pair_sum *sum, const struct exclusion_chains *chains)
{
    const fmx_system *system = sum->evaluation->system;
    for (size_t link = chains->first[sum->atom]; link; link = chains->next[link - 1]) {
        size_t partner = (size_t)system->exclusions[(link - 1) ^ 1];
        if (sum->excluded_from[partner] == sum->atom + 1)
            continue;
        sum->excluded_from[partner] = sum->atom + 1;
        if (system->electrostatics == FMX_PME && sum->atom < partner)
            correct_for_exclusion(sum->evaluation, sum->atom, partner);
    }
}

static fmx_status sum_pairs(struct pair_sum *sum, const struct exclusion_chains *chains,
                            fmx_error *error)
{
    const fmx_system *system = sum->evaluation->system;
    for (size_t place = 0; place < 2 * system->exclusion_count; place++) {
        chains->next[place] = chains->first[system->exclusions[place]];
        chains->first[system->exclusions[place]] = place + 1;
    }
    struct cell_list cells;
    fmx_status status =
        cell_list_build(&cells, sum->evaluation, sum->evaluation->coulomb_cutoff, error);
    for (size_t index = 0; !status && index < system->atom_count; index++) {
        sum->atom = cells.members[index].atom;
        apply_exclusions(sum, chains);
        cell_list_visit(&cells, index, add_pair, sum);
        if (sum->clash.status)
            status = fail(error, sum->clash.status, "%s", sum->clash.message);
    }
    cell_list_free(&cells);
    return status;
}

fmx_status add_pairs(struct evaluation *evaluation, fmx_error *error)
{
    const fmx_system *system = evaluation->system;
    struct exclusion_chains chains = {
        .first = calloc(system->atom_count + 1, sizeof(size_t)),
        .next = calloc(2 * system->exclusion_count + 1, sizeof(size_t)),
    };
    struct pair_sum sum = {
        .evaluation = evaluation,
        .excluded_from = calloc(system->atom_count + 1, sizeof(size_t)),
    };
    fmx_status status = chains.first && chains.next && sum.excluded_from
                            ? sum_pairs(&sum, &chains, error)
                            : fail_out_of_memory(error);
    free(chains.first);
    free(chains.next);
    free(sum.excluded_from);
    return status;
}
