/* Perturbed and divided systems keep all of their pairs through seeded random histories. */
#include "tests/integration/harness.h"
#include "tests/support/brute_force.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>

enum { SEEDS = 12, STEPS = 24, MOST_ATOMS = 400, REGIONS = 2 };
enum boundary { PERIODIC, NO_BOX, NO_CUTOFF };

/* In nm. Any nearer, and one pair's rounding error could pass for a missing pair. */
#define CLOSEST 0.08
#define CUTOFF 0.7

/* Every charge is from 1 to 2, so that every pair shows. */
struct history {
    struct synthetic *sample;
    fmx_perturbation perturbations[MOST_ATOMS];
    uint8_t regions[MOST_ATOMS];
    bool regions_are_new;
    fmx_session *sessions[REGIONS];
    int seed, step;
};

static int draw(struct history *history, int count)
{
    return (int)synthetic_uniform(history->sample, 0, count);
}

/* Each edge is the shortest allowed, short, or long enough for a search of only a part of it. */
static fmx_box random_box(struct synthetic *dice)
{
    static const double edges[] = {2.02 * CUTOFF, 2.2, 6};
    fmx_box box = {0};
    for (int column = 0; column < 3; column++) {
        const double edge = box.vectors[column][column] = edges[(int)synthetic_uniform(dice, 0, 3)];
        for (int row = column + 1; row < 3; row++)
            box.vectors[row][column] = synthetic_uniform(dice, -edge, edge);
    }
    return box;
}

/* Opens the sessions, or updates them, with other atoms perturbed. */
static void install(struct history *history)
{
    fmx_system *system = &history->sample->system;
    const int spacing = 1 + draw(history, 12);
    system->perturbations = history->perturbations;
    system->perturbation_count = 0;
    for (int atom = draw(history, spacing); atom < (int)system->atom_count; atom += spacing)
        history->perturbations[system->perturbation_count++] = (fmx_perturbation){atom, 0, 2};
    fmx_system part = *system;
    part.region_count = history->seed % 2 ? 1 : REGIONS;
    for (part.region = 0; part.region < part.region_count; part.region++) {
        fmx_session **session = &history->sessions[part.region];
        fmx_error error;
        const fmx_status status = *session ? fmx_session_update(*session, &part, &error)
                                           : open_session(&part, session, &error);
        cr_assert_eq(status, FMX_OK, "seed %d: %s", history->seed, error.message);
    }
}

/* Adds the forces and the energy of all regions to `sum`, or returns the last failure. */
static fmx_status evaluate(struct history *history, uint32_t skip, struct answer *sum,
                           fmx_error *error)
{
    const fmx_system *system = &history->sample->system;
    const bool wants_energy = draw(history, 2);
    fmx_status status = FMX_OK;
    for (int region = 0; region < REGIONS && history->sessions[region]; region++) {
        double forces[3 * MOST_ATOMS] = {0};
        fmx_totals totals = {0};
        const fmx_step step = {.size = sizeof step,
                               .positions = history->sample->positions,
                               .forces = forces,
                               .box = &system->box,
                               .want = wants_energy ? FMX_WANT_ENERGY : 0,
                               .totals = &totals,
                               .skip = skip,
                               .lambda = &system->lambda,
                               .regions = history->regions_are_new ? history->regions : NULL};
        status = fmx_evaluate(history->sessions[region], &step, error);
        for (size_t k = 0; k < 3 * system->atom_count; k++)
            sum->forces[k] += forces[k];
        sum->totals.energy += totals.energy;
    }
    history->regions_are_new = false;
    return status;
}

/* A step whose answer does not matter: a search may fall on it. */
static void step_in_vain(struct history *history, uint32_t skip, fmx_status expected)
{
    struct answer *answer = answer_create(history->sample->system.atom_count);
    fmx_error error;
    cr_assert_eq(evaluate(history, skip, answer, &error), expected, "seed %d, step %d",
                 history->seed, history->step);
    free(answer);
}

/* Shears the box, and reduces it as a client must. */
static void shear(struct history *history)
{
    double matrix[3][3] = {{1}, {0, 1}, {0, 0, 1}};
    for (int row = 1; row < 3; row++)
        for (int column = 0; column < row; column++)
            matrix[row][column] = synthetic_uniform(history->sample, -0.04, 0.04);
    synthetic_deform(history->sample, (const double (*)[3])matrix, true);
    double (*vectors)[3] = history->sample->system.box.vectors;
    for (int row = 1; row < 3; row++) {
        for (int column = row - 1; column >= 0; column--) {
            const double times = trunc(vectors[row][column] / vectors[column][column]);
            for (int axis = 0; axis <= column; axis++)
                vectors[row][axis] -= times * vectors[column][axis];
        }
    }
}

static void advance(struct history *history)
{
    struct synthetic *sample = history->sample;
    const size_t atoms = sample->system.atom_count;
    double *chosen = &sample->positions[draw(history, (int)atoms)][draw(history, 3)];
    for (size_t atom = 0; atom < atoms; atom++)
        sample->positions[atom][atom % 3] += atom / 3 % 2 ? 0.025 : -0.025;
    sample->system.lambda.coulomb = synthetic_uniform(sample, 0, 1);
    const int event = draw(history, 16);
    if (event == 0)
        *chosen += 1;
    if (event == 1)
        install(history);
    if (event == 1 || event == 2) {
        for (size_t atom = 0; atom < atoms; atom++)
            history->regions[atom] = history->sessions[1] ? draw(history, REGIONS) : 0;
        history->regions_are_new = true;
    }
    if (event > 10)
        shear(history);
    synthetic_settle(sample, CLOSEST);
    if (draw(history, 6) == 0) {
        const double kept = *chosen;
        *chosen = NAN;
        step_in_vain(history, 0, FMX_ERROR_INPUT);
        *chosen = kept;
    }
    if (draw(history, 2))
        step_in_vain(history, FMX_PARTS_DIRECT, FMX_OK);
}

static void expect_every_pair(struct history *history)
{
    struct answer *expected = reference_answer(history->sample);
    struct answer *actual = answer_create(expected->atom_count);
    fmx_error error;
    cr_assert_eq(evaluate(history, 0, actual, &error), FMX_OK, "seed %d, step %d: %s",
                 history->seed, history->step, error.message);
    /* Without a cut-off, no two atoms are 15 nm apart. */
    const double reach = history->sample->system.cutoff ? CUTOFF : 15;
    const double limit = 0.5 * FMX_COULOMB_CONSTANT / (reach * reach);
    for (size_t k = 0; k < 3 * expected->atom_count; k++)
        if (!(fabs(actual->forces[k] - expected->forces[k]) < limit))
            cr_assert_fail("seed %d, step %d: atom %zu has %g, expected %g", history->seed,
                           history->step, k / 3, actual->forces[k], expected->forces[k]);
    if (actual->totals.energy != 0)
        cr_assert_float_eq(actual->totals.energy, expected->totals.energy, limit * reach,
                           "seed %d, step %d", history->seed, history->step);
    free(actual);
    free(expected);
}

static void follow(enum boundary boundary, fmx_electrostatics electrostatics)
{
    struct recipe recipe = standard_recipe(electrostatics);
    struct synthetic *dice = synthetic_create(&recipe);
    for (int seed = 0; seed < SEEDS; seed++) {
        const fmx_box box = random_box(dice);
        const double volume = box.vectors[0][0] * box.vectors[1][1] * box.vectors[2][2];
        const size_t atoms = (size_t)synthetic_uniform(dice, 20, fmin(50 * volume, MOST_ATOMS));
        recipe = pair_counting_recipe(atoms, boundary == NO_CUTOFF ? 0 : CUTOFF, box);
        recipe.system.no_box = boundary == NO_BOX;
        recipe.system.electrostatics = electrostatics;
        if (electrostatics == FMX_PME) {
            recipe.system.ewald_alpha = 1;
            use_odd_grid(&recipe);
        }
        struct history history = {synthetic_create(&recipe), .seed = seed};
        install(&history);
        for (; history.step < STEPS; history.step++) {
            advance(&history);
            expect_every_pair(&history);
        }
        for (int region = 0; region < REGIONS; region++)
            fmx_session_close(history.sessions[region]);
        free(history.sample);
    }
    free(dice);
}

Test(histories, in_any_box)
{
    follow(PERIODIC, FMX_COULOMB);
}

Test(histories, with_a_mesh)
{
    follow(PERIODIC, FMX_PME);
}

Test(histories, without_a_box)
{
    follow(NO_BOX, FMX_COULOMB);
}

Test(histories, without_a_cutoff)
{
    follow(NO_CUTOFF, FMX_COULOMB);
}
