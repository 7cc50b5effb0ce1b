/* The default Ewald splitting meets its tolerance on ordered charges, and stays coarse on liquids.
 */
#include "tests/integration/trial.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

constexpr double DEFAULT_TOLERANCE = 5e-4;
constexpr double BAR_PER_MD_UNIT = 16.6053907;

struct crystal {
    int cell_counts[3];
    double cell_edge, vacuum, noise; /* nm; the vacuum is along z */
    int basis_count;
    double basis[8][4]; /* fractional position and charge */
    bool is_molecular;  /* the two atoms of the basis exclude each other */
};

static const struct crystal ROCK_SALT = {{4, 4, 4},
                                         0.564,
                                         .noise = 0.001,
                                         .basis_count = 8,
                                         .basis = {{0, 0, 0, 1},
                                                   {0, .5, .5, 1},
                                                   {.5, 0, .5, 1},
                                                   {.5, .5, 0, 1},
                                                   {.5, 0, 0, -1},
                                                   {0, .5, 0, -1},
                                                   {0, 0, .5, -1},
                                                   {.5, .5, .5, -1}}};

static struct synthetic *create_crystal(const struct crystal *crystal)
{
    const int *counts = crystal->cell_counts;
    struct recipe recipe = {
        .system = {.atom_count = (size_t)counts[0] * counts[1] * counts[2] * crystal->basis_count,
                   .cutoff = 1,
                   .electrostatics = FMX_PME}};
    for (int axis = 0; axis < 3; axis++)
        recipe.system.box.vectors[axis][axis] =
            (float)(counts[axis] * crystal->cell_edge + (axis == 2 ? crystal->vacuum : 0));
    struct synthetic *sample = synthetic_create(&recipe);
    for (size_t atom = 0; atom < recipe.system.atom_count; atom++) {
        const double *site = crystal->basis[atom % crystal->basis_count];
        size_t cell = atom / crystal->basis_count;
        for (int axis = 0; axis < 3; cell /= counts[axis++])
            sample->positions[atom][axis] =
                (float)(((double)(cell % counts[axis]) + site[axis]) * crystal->cell_edge + 0.037 +
                        synthetic_uniform(sample, -crystal->noise, crystal->noise));
        sample->charges[atom] = site[3];
        if (crystal->is_molecular && atom % 2)
            synthetic_exclude(sample, atom - 1, atom);
    }
    return sample;
}

/* The reference evaluator gives the converged Ewald sum for a system without alpha. */
static void expect_within_tolerance(const struct crystal *crystal)
{
    struct subject subject = subject_adopt(create_crystal(crystal));
    struct answer *expected = reference_answer(subject.sample);
    subject_evaluate(&subject, WANT_BOTH);
    cr_expect_lt(force_error(subject.answer, expected), DEFAULT_TOLERANCE);
    const double (*box)[3] = subject.sample->system.box.vectors;
    for (int axis = 0; axis < 3; axis++) {
        const double error =
            subject.answer->totals.virial[axis][axis] - expected->totals.virial[axis][axis];
        const double pressure = error / (box[0][0] * box[1][1] * box[2][2]) * BAR_PER_MD_UNIT;
        cr_expect_lt(fabs(pressure), 10, "the pressure is off by %g bar", pressure);
    }
    cr_expect_eq(subject_info(&subject).steps, 1);
    free(expected);
    subject_close(&subject);
}

Test(crystals, rock_salt)
{
    expect_within_tolerance(&ROCK_SALT);
}

Test(crystals, a_slab_of_rock_salt)
{
    struct crystal slab = ROCK_SALT;
    slab.vacuum = 3;
    slab.noise = 0.01;
    expect_within_tolerance(&slab);
}

Test(crystals, a_box_too_long_for_a_finer_grid)
{
    struct crystal slab = ROCK_SALT;
    slab.vacuum = 145;
    slab.noise = 0.01;
    expect_within_tolerance(&slab);
}

Test(crystals, a_crystal_of_dipoles)
{
    expect_within_tolerance(&(struct crystal){{6, 6, 6},
                                              0.4,
                                              .noise = 0.005,
                                              .basis_count = 2,
                                              .basis = {{0, 0, 0, 0.4}, {0.15, 0.15, 0.175, -0.4}},
                                              .is_molecular = true});
}

Test(crystals, a_capacitor)
{
    expect_within_tolerance(&(struct crystal){{10, 10, 1},
                                              0.25,
                                              .vacuum = 5,
                                              .basis_count = 2,
                                              .basis = {{0, 0, 0, 0.1}, {0, 0, 8.5, -0.1}}});
}

Test(crystals, a_pair_of_ions)
{
    expect_within_tolerance(&(struct crystal){
        {1, 1, 1}, 3, .basis_count = 2, .basis = {{0.04, 0.07, 0.1, 1}, {0.45, 0.07, 0.1, -1}}});
}

Test(crystals, solvated_systems_keep_their_grid)
{
    const char *const names[] = {"water", "peptide", "virtual-sites"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        struct scenario *scenario = scenario_load(names[i]);
        scenario->system.ewald_alpha = scenario->system.pme_order = 0;
        memset(scenario->system.pme_grid, 0, sizeof scenario->system.pme_grid);
        fmx_session *session = trial_open(scenario);
        fmx_session_info before = {.size = sizeof before}, after = before;
        fmx_session_describe(session, &before, nullptr);
        outcome_free(trial_step(session, scenario, 0));
        fmx_session_describe(session, &after, nullptr);
        cr_expect(after.steps == 1 && after.pme_order == before.pme_order &&
                      after.pme_grid[0] == before.pme_grid[0],
                  "%s has order %d and %d points", names[i], after.pme_order, after.pme_grid[0]);
        fmx_session_close(session);
        scenario_free(scenario);
    }
}
