/* Odd input gets the right answer, bad input an error with its cause, and the session goes on. */
#include "tests/integration/harness.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static struct answer *copy_of(const struct answer *answer)
{
    struct answer *copy = answer_create(answer->atom_count);
    copy->totals = answer->totals;
    memcpy(copy->forces, answer->forces, 3 * answer->atom_count * sizeof(double));
    return copy;
}

/* The step must fail, and leave the caller's arrays alone. */
static void expect_step_refused(struct subject *subject, fmx_status status, const char *words)
{
    struct answer *before = copy_of(subject->answer);
    expect_failure(subject_try(subject, WANT_BOTH), &subject->error, status, words);
    cr_expect_arr_eq(subject->answer->forces, before->forces,
                     3 * before->atom_count * sizeof(double));
    free(before);
}

Test(coordinates, wild_ones_are_refused_by_atom)
{
    struct subject subject = subject_open(standard_recipe(FMX_PME));
    const double wild[] = {NAN, INFINITY, -INFINITY, 2e6, -1e30, 1e300};
    for (size_t i = 0; i < sizeof wild / sizeof *wild; i++) {
        double *coordinate = &subject.sample->positions[321][i % 3], kept = *coordinate;
        *coordinate = wild[i];
        expect_step_refused(&subject, FMX_ERROR_INPUT, "atom 321");
        *coordinate = kept;
        expect_reference(&subject);
    }
    subject_close(&subject);
}

Test(coordinates, molecules_many_boxes_away)
{
    for (int skewed = 0; skewed < 2; skewed++) {
        struct recipe recipe = standard_recipe(FMX_PME);
        recipe.system.box.vectors[0][0] = 2.0713;
        recipe.system.box.vectors[2][2] = 2.1397;
        skew_box(&recipe.system.box, 0.37 * skewed);
        struct subject subject = subject_open(recipe);
        synthetic_scatter(subject.sample, MOLECULE_ATOMS, 40);
        expect_reference(&subject);
        subject_close(&subject);
    }
}

Test(coordinates, on_box_faces_and_grid_points)
{
    struct recipe recipe = standard_recipe(FMX_PME);
    recipe.regular = true;
    struct subject subject = subject_open(recipe);
    expect_reference(&subject);
    /* Each of these is on a face, or rounds onto one when it is wrapped. */
    const double faces[] = {-0.0, -1e-9, -1e-30, 1e-40};
    for (size_t i = 0; i < 3 * subject.answer->atom_count; i++) {
        double *coordinate = &subject.sample->positions[i / 3][i % 3];
        if (*coordinate == 0)
            *coordinate = faces[i / 3 / MOLECULE_ATOMS % 4];
    }
    expect_reference(&subject);
    synthetic_scatter(subject.sample, MOLECULE_ATOMS, 1);
    expect_reference(&subject);
    subject_close(&subject);
}

/* Its forces fall smoothly to zero at the cut-off, so it needs no quadratic settling. */
static struct recipe large_recipe(void)
{
    struct recipe recipe = standard_recipe(FMX_REACTION_FIELD);
    recipe.system.atom_count = 20000;
    recipe.system.switch_distance = 0.6;
    recipe.system.box = (fmx_box){{{7, 0, 0}, {1, 7.5, 0}, {-2, 3, 6.5}}};
    return recipe;
}

Test(coordinates, a_droplet_around_the_origin_of_a_huge_box_keeps_its_precision)
{
    struct recipe recipe = standard_recipe(FMX_REACTION_FIELD);
    struct synthetic *sample = synthetic_create(&recipe);
    for (int axis = 0; axis < 3; axis++) {
        for (size_t atom = 0; atom < sample->system.atom_count; atom++)
            sample->positions[atom][axis] -= recipe.system.box.vectors[axis][axis] / 2;
        sample->system.box.vectors[axis][axis] = 1000;
    }
    struct subject subject = subject_adopt(sample);
    expect_reference(&subject);
    subject_close(&subject);
}

Test(coordinates, all_at_one_point_are_refused)
{
    struct subject subject = subject_open(large_recipe());
    static double kept[MAX_SYNTHETIC_ATOMS][3];
    memcpy(kept, subject.sample->positions, sizeof kept);
    memset(subject.sample->positions, 0, sizeof kept);
    expect_step_refused(&subject, FMX_ERROR_LIMIT, "dens");
    memcpy(subject.sample->positions, kept, sizeof kept);
    expect_reference_within(&subject, SINGLE_PRECISION);
    subject_close(&subject);
}

/* A force that wrapped around the fixed-point range would be off by its whole size. */
Test(coordinates, close_atoms_get_their_huge_force)
{
    struct recipe recipe = standard_recipe(FMX_PME);
    recipe.bonded = false;
    struct synthetic *sample = synthetic_create(&recipe);
    sample->types[0] = sample->types[7] = 0;
    struct subject subject = subject_adopt(sample);
    double kept[3];
    memcpy(kept, sample->positions[7], sizeof kept);
    for (int halvings = 0; halvings <= 16; halvings++) {
        double apart = 0.16 * exp2(-halvings / 4.0);
        for (int axis = 0; axis < 3; axis++)
            sample->positions[7][axis] = sample->positions[0][axis] - apart / sqrt(3);
        synthetic_settle(sample, 0);
        /* A coordinate that is wrapped to 2 nm has a rounding error of 1.2e-7 nm. */
        double error = 13 * 2 * 1.2e-7 / apart;
        expect_reference_within(&subject, (struct tolerance){error, error, fmax(error, 1e-4)});
    }
    memcpy(sample->positions[7], kept, sizeof kept);
    expect_reference(&subject);
    subject_close(&subject);
}

Test(coordinates, interacting_atoms_at_one_point_are_refused)
{
    struct subject subject = subject_open(standard_recipe(FMX_PME));
    double kept[3], *position = subject.sample->positions[300];
    memcpy(kept, position, sizeof kept);
    memcpy(position, subject.sample->positions[200], sizeof kept);
    expect_step_refused(&subject, FMX_ERROR_INPUT, "atom");
    memcpy(position, kept, sizeof kept);
    expect_reference(&subject);
    subject_close(&subject);
}

Test(coordinates, excluded_charges_at_or_near_one_point)
{
    struct recipe recipe = standard_recipe(FMX_PME);
    recipe.bonded = false;
    struct subject subject = subject_open(recipe);
    const double gaps[] = {0, 1e-6, 1e-4, 1e-2};
    for (size_t atom = 0; atom < 640; atom += MOLECULE_ATOMS) {
        double *position = subject.sample->positions[atom + 1];
        memcpy(position, subject.sample->positions[atom], 3 * sizeof *position);
        position[1] += gaps[atom / MOLECULE_ATOMS % 4];
    }
    expect_reference(&subject);
    subject_close(&subject);
}

Test(box, a_bad_one_is_refused_on_any_step)
{
    static const struct {
        fmx_box box;
        const char *words;
    } faults[] = {
        {{{{2, 0, 0}, {0, 1.5, 0}, {0, 0, 2}}}, "1.5 nm along y, but a 0.8 nm cut-off needs 1.6"},
        {{{{2, 0, 0}, {0, 2.5, 0}, {2, 2.5, 0}}}, "0 nm along z"},
        {{{{2, 0, 0}, {2.5, 2.5, 0}, {0, 0, 2}}}, "too skewed: vector b has x = 2.5"},
        {{{{2, 0, 0}, {0, NAN, 0}, {0, 0, 2}}}, "nan"},
    };
    struct subject subject = subject_open(standard_recipe(FMX_PME));
    fmx_box *box = &subject.sample->system.box;
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        box->vectors[0][0] += 0.01;
        expect_reference(&subject);
        fmx_box accepted = *box;
        *box = faults[i].box;
        expect_step_refused(&subject, FMX_ERROR_INPUT, faults[i].words);
        *box = accepted;

        struct answer *before = copy_of(subject.answer);
        fmx_step step = subject_step(&subject, WANT_BOTH);
        step.box = NULL;
        cr_assert_eq(fmx_evaluate(subject.session, &step, NULL), FMX_OK);
        expect_close(subject.answer, before, WANT_BOTH, SINGLE_PRECISION);
        free(before);
    }
    subject_close(&subject);
}

static void expect_same_as_fresh_session(struct subject *subject)
{
    expect_reference(subject);
    struct subject fresh = subject_adopt(subject->sample);
    subject_evaluate(&fresh, WANT_BOTH);
    expect_close(subject->answer, fresh.answer, WANT_BOTH, SINGLE_PRECISION);
    fresh.sample = NULL;
    subject_close(&fresh);
}

Test(history, a_shear_or_a_jump_in_mid_session)
{
    struct subject subject = subject_open(standard_recipe(FMX_PME));
    expect_reference(&subject);
    synthetic_deform(subject.sample, (const double[3][3]){{1, 0, 0}, {0.3, 1, 0}, {-0.2, 0.3, 1}},
                     true);
    expect_same_as_fresh_session(&subject);
    synthetic_scatter(subject.sample, MOLECULE_ATOMS, 2);
    expect_same_as_fresh_session(&subject);
    for (size_t atom = 0; atom < MOLECULE_ATOMS; atom++) {
        double kept[3];
        memcpy(kept, subject.sample->positions[atom], sizeof kept);
        memcpy(subject.sample->positions[atom], subject.sample->positions[atom + 336], sizeof kept);
        memcpy(subject.sample->positions[atom + 336], kept, sizeof kept);
    }
    expect_same_as_fresh_session(&subject);
    subject_close(&subject);
}

Test(history, searching_stops_again_after_a_jump)
{
    struct subject subject = subject_open(standard_recipe(FMX_REACTION_FIELD));
    subject_evaluate(&subject, 0);
    for (size_t atom = 0; atom < subject.sample->system.atom_count; atom++)
        subject.sample->positions[atom][0] += 0.7;
    for (int step = 0; step < 10; step++)
        subject_evaluate(&subject, 0);
    cr_expect_leq(subject_info(&subject).searches, 4);
    subject_close(&subject);
}

Test(history, a_list_that_outgrows_its_buffer_is_grown)
{
    struct recipe recipe = standard_recipe(FMX_REACTION_FIELD);
    recipe.system.atom_count = 2000;
    recipe.system.type_count = 0;
    recipe.system.box = (fmx_box){{{6, 0, 0}, {0, 6, 0}, {0, 0, 6}}};
    struct subject subject = subject_open(recipe);
    expect_reference(&subject);
    fmx_session_info before = subject_info(&subject);
    synthetic_deform(subject.sample, (const double[3][3]){{0.33, 0, 0}, {0, 0.33, 0}, {0, 0, 0.33}},
                     false);
    expect_reference(&subject);
    fmx_session_info after = subject_info(&subject);
    cr_expect_gt(after.repeats, before.repeats);
    cr_expect_gt(after.device_bytes, before.device_bytes);
    subject_close(&subject);
}

Test(history, tiny_systems_right_after_a_large_one)
{
    struct subject large = subject_open(large_recipe());
    subject_evaluate(&large, WANT_BOTH);
    subject_close(&large);
    const size_t sizes[] = {0, 1, 7, 33};
    for (size_t i = 0; i < 3 * sizeof sizes / sizeof *sizes; i++) {
        struct recipe recipe = standard_recipe(i % 3);
        recipe.system.atom_count = sizes[i / 3];
        if (recipe.system.electrostatics == FMX_COULOMB)
            recipe.system.cutoff = 0;
        recipe.system.dispersion_correction = recipe.system.cutoff > 0;
        struct subject tiny = subject_open(recipe);
        synthetic_settle(tiny.sample, 0);
        struct tolerance tolerance = SINGLE_PRECISION;
        /* A lone charge's force is what is left of mesh forces of 100 kJ/mol/nm that cancel. */
        if (recipe.system.atom_count == 1 && recipe.system.electrostatics == FMX_PME)
            tolerance.force *= 100;
        expect_reference_within(&tiny, tolerance);
        subject_close(&tiny);
    }
}

Test(history, charged_and_uncharged_systems_in_turn)
{
    struct recipe recipe = standard_recipe(FMX_PME);
    struct subject subjects[3] = {subject_open(recipe)};
    recipe.charging = CHARGES_NONE;
    subjects[1] = subject_open(recipe);
    struct synthetic *zeroed = synthetic_create(&recipe);
    memset(zeroed->charges, 0, sizeof zeroed->charges);
    zeroed->system.charges = zeroed->charges;
    subjects[2] = subject_adopt(zeroed);
    for (int turn = 0; turn < 9; turn++) {
        expect_reference(&subjects[turn % 3]);
        const double *parts = subjects[turn % 3].answer->totals.parts;
        cr_expect_eq(parts[FMX_ENERGY_RECIPROCAL] == 0, turn % 3 != 0);
    }
    for (int i = 0; i < 3; i++)
        subject_close(&subjects[i]);
}

Test(outputs, energy_and_virial_do_not_depend_on_each_other)
{
    struct recipe recipe = standard_recipe(FMX_PME);
    recipe.system.dispersion_correction = true;
    struct subject subject = subject_open(recipe);
    expect_reference(&subject);
    struct answer *both = copy_of(subject.answer);
    for (uint32_t want = FMX_WANT_ENERGY; want <= FMX_WANT_VIRIAL; want++) {
        subject_evaluate(&subject, want);
        expect_close(subject.answer, both, want, (struct tolerance){0, 0, 0});
    }
    free(both);
    subject_close(&subject);
}

/* Expects the sample to be refused, and replaces it with a sound one. */
static void expect_set_up_refused(struct synthetic **sample, fmx_status status, const char *words)
{
    fmx_session *session = NULL;
    fmx_error error;
    expect_failure(open_session(&(*sample)->system, &session, &error), &error, status, words);
    cr_expect_null(session);
    free(*sample);
    struct recipe recipe = standard_recipe(FMX_PME);
    *sample = synthetic_create(&recipe);
}

Test(set_up, bad_descriptions_are_refused)
{
    struct recipe recipe = standard_recipe(FMX_PME);
    struct synthetic *sample = synthetic_create(&recipe);
    sample->term_atoms[FMX_BOND][1] = 640;
    expect_set_up_refused(&sample, FMX_ERROR_INPUT, "bond 0 names atom 640");
    sample->system.exclusion_count = SIZE_MAX / 8 + 2;
    expect_set_up_refused(&sample, FMX_ERROR_LIMIT, "exclusions");
    sample->system.electrostatics = 7;
    expect_set_up_refused(&sample, FMX_ERROR_INPUT, "electrostatics has the unknown value 7");
    sample->term_lists[4].kind = 99;
    expect_set_up_refused(&sample, FMX_ERROR_INPUT, "term list 4: kind has the unknown value 99");
    struct subject subject = subject_adopt(sample);
    expect_reference(&subject);
    subject_close(&subject);
}
