/*
 * Takes systems small enough for Oclgrind through every kernel, and compares them with the
 * reference evaluator. Races and bad accesses are for Oclgrind to report: see `run`.
 */
#include "tests/integration/trial.h"

#include "kernels/layout.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FEW_ATOMS = 37 };

/* Each test has a process, and so these, to itself. */
static struct synthetic *sample;
static struct scenario scenario;
static fmx_system *const model = &scenario.system;

static void expect_oclgrind(void)
{
    fmx_client *client;
    fmx_error error;
    fmx_device device = {.size = sizeof device};
    cr_assert_eq(fmx_connect(NULL, &client, &error), FMX_OK, "%s", error.message);
    cr_assert_eq(fmx_device_describe(client, 0, &device, NULL), FMX_OK);
    cr_assert_not_null(strstr(device.name, "Oclgrind"), "the device is %s", device.name);
    fmx_disconnect(client);
}

TestSuite(kernels, .init = expect_oclgrind);
TestSuite(wild, .init = expect_oclgrind);

static struct recipe tiny_recipe(fmx_electrostatics electrostatics)
{
    struct recipe recipe = standard_recipe(electrostatics);
    recipe.system.atom_count = FEW_ATOMS;
    recipe.system.cutoff = 0.5;
    recipe.system.box = (fmx_box){{{1.125, 0, 0}, {0, 1.25, 0}, {0, 0, 1.0625}}};
    if (electrostatics == FMX_PME)
        memcpy(recipe.system.pme_grid, (int32_t[]){9, 10, 7}, sizeof recipe.system.pme_grid);
    return recipe;
}

static void make(struct recipe recipe)
{
    sample = synthetic_create(&recipe);
    synthetic_settle(sample, 0);
    scenario = (struct scenario){.system = sample->system, .positions = sample->positions[0]};
    memcpy(scenario.lists, sample->term_lists, sizeof sample->term_lists);
    model->term_lists = scenario.lists;
}

static void expect_totals(fmx_session *session)
{
    struct outcome *expected = reference_outcome(&scenario);
    expect_step(session, &scenario, WANT_BOTH, expected);
    outcome_free(expected);
}

/* A step that searches, then one with totals that keeps the lists. */
static void expect_right(void)
{
    fmx_session *session = trial_open(&scenario);
    expect_steps(session, &scenario);
    fmx_session_close(session);
}

static fmx_session_info describe(fmx_session *session)
{
    return subject_info(&(struct subject){.session = session});
}

static void add_rare_terms(void)
{
    static const int32_t atoms[] = {8, 9, 10, 11, 12};
    static const double improper[] = {0.3, 40}, map[] = {0}, restraint[] = {0.5, 0.1, 0.2, 300},
                        pair[] = {0.1, 0.2, 0.5, -0.1, 0.15, 0.3},
                        energies[] = {1, 4, -2, 0, 3, 5, -1, 2, 6};
    const fmx_terms lists[] = {{FMX_IMPROPER, false, 1, atoms, improper},
                               {FMX_CMAP, false, 1, atoms, map},
                               {FMX_RESTRAINT, false, 1, atoms, restraint},
                               {FMX_PERTURBED_PAIR, false, 1, atoms, pair}};
    memcpy(scenario.lists + model->term_list_count, lists, sizeof lists);
    model->term_list_count += sizeof lists / sizeof *lists;
    model->cmap_count = 1;
    model->cmap_size = 3;
    model->cmap_energies = energies;
}

/* Each lands near the place of the atom that it replaces, at the end of a molecule's chain. */
static void add_sites(void)
{
    static const fmx_site sites[] = {
        {FMX_SITE_AVERAGE, 7, 3, {0, 5, 6}, .weights = {{0.5, 0.1, 0.4}}},
        {FMX_SITE_OUT_OF_PLANE, 15, 3, {14, 13, 9}, {{1}, {-1, 1, 0}, {-1, 0, 1}}, .cross = 3},
        {FMX_SITE_LOCAL, 23, 3, {22, 21, 17}, {{1}, {-1, 1, 0}, {-1, 0, 1}}, .offset = {0, 0, 0.2}},
    };
    model->sites = sites;
    model->site_count = sizeof sites / sizeof *sites;
}

static void add_perturbations(void)
{
    static const fmx_perturbation perturbations[] = {{0, 3, 0}, {1, 1, 0.4}, {20, 3, -0.2}};
    model->perturbations = perturbations;
    model->perturbation_count = sizeof perturbations / sizeof *perturbations;
    model->lambda = (fmx_lambda){0.4, 0.3};
    model->soft_core_alpha = (fmx_lambda){0.3, 0.5};
    scenario.wants_lambda_results = true;
}

static void add_every_feature(void)
{
    add_rare_terms();
    add_sites();
    add_perturbations();
    model->atom_totals = true;
}

Test(kernels, search_prune_and_fused_mesh)
{
    make(tiny_recipe(FMX_PME));
    fmx_session *session = trial_open(&scenario);
    expect_steps(session, &scenario);
    const fmx_session_info before = describe(session);
    sample->positions[3][0] += 0.03125;
    expect_totals(session);
    cr_expect_eq(describe(session).searches, before.searches);
    cr_expect_gt(describe(session).prunes, before.prunes);
    fmx_session_close(session);
}

Test(kernels, every_feature)
{
    make(tiny_recipe(FMX_PME));
    add_every_feature();
    expect_right();
}

Test(kernels, several_blocks_of_atoms_and_terms)
{
    struct recipe recipe = tiny_recipe(FMX_REACTION_FIELD);
    recipe.system.atom_count = ATOM_BLOCK + FEW_ATOMS;
    recipe.system.box = (fmx_box){{{2.5, 0, 0}, {0, 2.25, 0}, {0, 0, 2}}};
    make(recipe);
    expect_right();
}

/* The rod is one column, too long to be sorted by ranking. The distant atom then calls for a table
 * of edges, and makes its cluster long. */
Test(kernels, a_rod_along_x_and_a_distant_atom)
{
    make((struct recipe){.system = {.atom_count = 520,
                                    .cutoff = 0.3,
                                    .box = {{{33, 0, 0}, {0, 0.6, 0}, {0, 0, 0.6}}}},
                         .charging = CHARGES_ALL_ONE});
    model->no_box = true;
    sample->positions[0][1] = 500;
    fmx_session *session = trial_open(&scenario);
    expect_totals(session);
    expect_totals(session);
    fmx_session_close(session);
}

Test(kernels, no_cutoff)
{
    struct recipe recipe = tiny_recipe(FMX_COULOMB);
    recipe.system.cutoff = 0;
    make(recipe);
    expect_right();
}

/* With the grids of the other tests, these two take every radix. */
Test(kernels, two_meshes_in_a_skewed_box)
{
    struct recipe recipe = tiny_recipe(FMX_PME);
    skew_box(&recipe.system.box, 0.5);
    make(recipe);
    memcpy(model->pme_grid, (int32_t[]){15, 7, 9}, sizeof model->pme_grid);
    memcpy(model->lj_grid, (int32_t[]){14, 8, 6}, sizeof model->lj_grid);
    model->pme_order = 4;
    model->lj_pme = true;
    model->lj_alpha = 3;
    expect_right();
}

Test(kernels, a_table_of_types_with_a_force_switch_and_twin_cutoffs)
{
    struct recipe recipe = tiny_recipe(FMX_REACTION_FIELD);
    recipe.system.mixing = FMX_MIX_TABLE;
    make(recipe);
    model->lj_cutoff = 0.45;
    scenario_set_lj_form(&scenario, 1 + FMX_LJ_FORCE_SWITCH);
    expect_right();
}

/* The fused transform has no radix 11. */
Test(kernels, library_mesh)
{
    make(tiny_recipe(FMX_PME));
    memcpy(model->pme_grid, (int32_t[]){8, 11, 8}, sizeof model->pme_grid);
    model->pme_order = 6;
    expect_right();
}

Test(kernels, regions)
{
    make(tiny_recipe(FMX_REACTION_FIELD));
    struct outcome *expected = reference_outcome(&scenario), *sum = outcome_create(&scenario);
    uint8_t regions[FEW_ATOMS];
    for (int atom = 0; atom < FEW_ATOMS; atom++)
        regions[atom] = atom % 3 == 0;
    for (model->region_count = 2; model->region < 2; model->region++) {
        fmx_session *session = trial_open(&scenario);
        struct outcome *part = outcome_create(&scenario);
        fmx_step step = scenario_step(&scenario, 0, part);
        step.regions = regions;
        cr_assert_eq(fmx_evaluate(session, &step, NULL), FMX_OK);
        for (int k = 0; k < 3 * FEW_ATOMS; k++)
            sum->answer->forces[k] += part->answer->forces[k];
        outcome_free(part);
        fmx_session_close(session);
    }
    expect_outcome(&scenario, 0, sum, expected);
    outcome_free(sum);
    outcome_free(expected);
}

Test(kernels, lists_that_outgrow_their_room)
{
    struct recipe recipe = tiny_recipe(FMX_REACTION_FIELD);
    recipe.system.atom_count = 200;
    recipe.system.type_count = 0;
    recipe.system.box = (fmx_box){{{6, 0, 0}, {0, 6, 0}, {0, 0, 6}}};
    recipe.bonded = false;
    make(recipe);
    fmx_session *session = trial_open(&scenario);
    const fmx_session_info before = describe(session);
    synthetic_deform(sample, (const double[3][3]){{0.15, 0, 0}, {0, 0.15, 0}, {0, 0, 0.15}}, false);
    synthetic_settle(sample, 0);
    expect_totals(session);
    cr_expect_gt(describe(session).device_bytes, before.device_bytes);
    fmx_session_close(session);
}

/*
 * All systems lie in one buffer, within which Oclgrind sees no bounds. So each wild step has a
 * session on either side of it, whose results must keep their bits.
 */
static struct subject neighbours[2];
static struct answer *first_answer;

static struct subject open_neighbour(void)
{
    struct recipe recipe = tiny_recipe(FMX_REACTION_FIELD);
    recipe.system.atom_count = MOLECULE_ATOMS;
    struct subject neighbour = subject_open(recipe);
    subject_evaluate(&neighbour, 0);
    return neighbour;
}

static fmx_session *open_between_neighbours(void)
{
    neighbours[0] = open_neighbour();
    fmx_session *session = trial_open(&scenario);
    neighbours[1] = open_neighbour();
    subject_evaluate(&neighbours[1], 0);
    first_answer = neighbours[1].answer;
    neighbours[1].answer = answer_create(MOLECULE_ATOMS);
    return session;
}

static void close_between_neighbours(fmx_session *session)
{
    for (int k = 0; k < 2; k++) {
        subject_evaluate(&neighbours[k], 0);
        cr_expect(same_bits(neighbours[k].answer, first_answer), "neighbour %d was harmed", k);
        subject_close(&neighbours[k]);
    }
    fmx_session_close(session);
}

/* In floats, which the library hands on as they are. */
static fmx_status try_step(fmx_session *session, uint32_t want, fmx_error *error)
{
    struct outcome *outcome = outcome_create(&scenario);
    fmx_step step = scenario_step(&scenario, want, outcome);
    float positions[3 * FEW_ATOMS];
    for (size_t k = 0; k < 3 * model->atom_count; k++)
        positions[k] = (float)scenario.positions[k];
    step.precision = FMX_FLOAT;
    step.positions = positions;
    const fmx_status status = fmx_evaluate(session, &step, error);
    outcome_free(outcome);
    return status;
}

static void expect_refusal(fmx_session *session, uint32_t want, const char *words)
{
    fmx_error error;
    expect_failure(try_step(session, want, &error), &error, FMX_ERROR_INPUT, words);
}

/* Atom 0 is perturbed, and the parent of a site. */
Test(wild, not_finite_or_beyond_the_limit)
{
    make(tiny_recipe(FMX_PME));
    add_every_feature();
    fmx_session *session = open_between_neighbours();
    double *position = sample->positions[0];
    const double wild[] = {NAN, -INFINITY, 3e38};
    for (int axis = 0; axis < 3; axis++) {
        const double kept = position[axis];
        position[axis] = wild[axis];
        expect_refusal(session, WANT_BOTH, "atom 0");
        position[axis] = kept;
        /* The first meets a search, and the others meet lists. */
        if (axis == 0)
            outcome_free(trial_step(session, &scenario, 0));
    }
    close_between_neighbours(session);
}

/* So far out, a float's steps are an eighth of the cut-off. */
Test(wild, just_within_the_limit)
{
    struct recipe recipe = tiny_recipe(FMX_PME);
    skew_box(&recipe.system.box, 1);
    make(recipe);
    fmx_session *session = open_between_neighbours();
    for (int atom = 0; atom < FEW_ATOMS; atom += 3)
        for (int axis = 0; axis < 3; axis++)
            sample->positions[atom][axis] = synthetic_uniform(sample, -1e6, 1e6);
    fmx_error error;
    for (uint32_t want = 0; want <= WANT_BOTH; want += WANT_BOTH)
        cr_expect_eq(try_step(session, want, &error), FMX_OK, "%s", error.message);
    close_between_neighbours(session);
}

Test(wild, all_at_one_point)
{
    struct recipe recipe = tiny_recipe(FMX_PME);
    recipe.system.atom_count = MOLECULE_ATOMS + 1;
    make(recipe);
    fmx_session *session = open_between_neighbours();
    memset(sample->positions, 0, sizeof sample->positions);
    expect_refusal(session, 0, "on top of it");
    close_between_neighbours(session);
}

Test(wild, on_box_faces_and_grid_points)
{
    make(tiny_recipe(FMX_PME));
    fmx_session *session = open_between_neighbours();
    /* The kernels' own faces are half a box from the origin. */
    const double fractions[] = {-0.0, -1e-9, 0.5, -0.5, 1, 0.5 - 3e-8, -1, 1e-40};
    for (int k = 0; k < 24; k++)
        sample->positions[k][k % 3] = fractions[k / 3] * model->box.vectors[k % 3][k % 3];
    expect_totals(session);
    close_between_neighbours(session);
}
