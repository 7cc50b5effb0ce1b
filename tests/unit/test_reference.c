/* The reference evaluator agrees with OpenMM, with known sums, and with its own derivatives. */
#include "client/reference/reference.h"
#include "tests/support/brute_force.h"
#include "tests/support/shipped.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static void expect_shipped(const char *name, const char *file, enum reference_ewald ewald,
                           uint32_t want, struct tolerance tolerance)
{
    struct model model = shipped_model(name);
    struct answer *actual = answer_create(model.system.atom_count);
    fmx_totals totals;
    cr_assert_eq(reference_evaluate(&model.system, &model.system.box, ewald, model.positions,
                                    actual->forces, &totals, NULL),
                 FMX_OK);
    actual->totals.energy = actual->totals.parts[0] = totals.energy;
    if (want & FMX_WANT_VIRIAL)
        memcpy(actual->totals.virial, totals.virial, sizeof totals.virial);
    json_t *json = shipped_json(name, file);
    struct answer *expected = answer_from_json(json);
    expect_close(actual, expected, want, tolerance);
    json_decref(json);
    free(expected);
    free(actual);
    model_free(&model);
}

Test(reference, matches_openmm)
{
    /* The forces were stored to ten digits, and the virials are finite differences. */
    for (size_t i = 0; i < SHIPPED_COUNT; i++)
        expect_shipped(shipped_names[i], "expected.json", REFERENCE_AS_GIVEN, WANT_BOTH,
                       (struct tolerance){1e-9, 1e-10, 1e-6});
}

Test(reference, converges_to_a_plain_ewald_sum)
{
    expect_shipped("water", "converged.json", REFERENCE_CONVERGED, FMX_WANT_ENERGY,
                   (struct tolerance){1e-7, 1e-7, 0});
}

static double energy_of(const struct synthetic *synthetic)
{
    struct answer *answer = reference_answer(synthetic);
    double energy = answer->totals.energy;
    free(answer);
    return energy;
}

Test(reference, gives_the_madelung_energy_of_rock_salt)
{
    struct recipe recipe = {.system = {.atom_count = 64,
                                       .cutoff = 0.5,
                                       .box = {{{1, 0, 0}, {0.5, 1, 0}, {0.25, 0.25, 1}}},
                                       .electrostatics = FMX_PME},
                            .regular = true};
    struct synthetic *salt = synthetic_create(&recipe);
    for (size_t atom = 0; atom < 64; atom++)
        salt->charges[atom] = atom % 2 ? 1 : -1;
    double madelung = -energy_of(salt) / 32 * 0.25 / FMX_COULOMB_CONSTANT;
    cr_expect_float_eq(madelung, 1.747564594633, 1e-7, "%.12f", madelung);
    free(salt);
}

Test(reference, gives_a_lone_charge_the_energy_of_a_wigner_lattice)
{
    struct recipe recipe = {.system = {.atom_count = 1,
                                       .cutoff = 0.9,
                                       .box = {{{3, 0, 0}, {0, 3, 0}, {0, 0, 3}}},
                                       .electrostatics = FMX_PME},
                            .charging = CHARGES_ALL_ONE};
    struct synthetic *ion = synthetic_create(&recipe);
    double constant = -2 * 3 * energy_of(ion) / FMX_COULOMB_CONSTANT;
    cr_expect_float_eq(constant, 2.837297479, 1e-7, "%.9f", constant);
    free(ion);
}

/* Allen and Tildesley, equation 2.137, but for the pairs i <= j that OpenMM's mean takes. */
Test(reference, gives_argon_the_textbook_tail_pressure)
{
    const double sigma = 0.3405, epsilon = 0.996, edge = 2.9;
    const struct recipe recipe = {.system = {.atom_count = 512,
                                             .cutoff = 0.9,
                                             .box = {{{edge, 0, 0}, {0, edge, 0}, {0, 0, edge}}},
                                             .type_count = 1},
                                  .charging = CHARGES_NONE};
    struct synthetic *argon = synthetic_create(&recipe);
    argon->sigma[0] = sigma;
    argon->epsilon[0] = epsilon;
    struct answer *without = reference_answer(argon);
    argon->system.dispersion_correction = true;
    struct answer *with = reference_answer(argon);
    const double volume = pow(edge, 3), density = 512 / volume, ratio = sigma / 0.9;
    const double expected = 16 * M_PI / 3 * density * density * epsilon * pow(sigma, 3) *
                            (2 * pow(ratio, 9) / 3 - pow(ratio, 3));
    for (int axis = 0; axis < 3; axis++) {
        const double tail = with->totals.virial[axis][axis] - without->totals.virial[axis][axis];
        cr_expect_float_eq(tail / volume, expected, 1e-9 * fabs(expected));
    }
    free(with);
    free(without);
    free(argon);
}

/* Small enough that no pair crosses the shell that synthetic_settle clears. */
#define STEP 1e-6

static void expect_forces_are_derivatives(struct synthetic *sample, const struct answer *answer)
{
    for (size_t i = 0; i < 3 * sample->system.atom_count; i += 47) {
        double *coordinate = &sample->positions[i / 3][i % 3], kept = *coordinate;
        *coordinate = kept + STEP;
        double above = energy_of(sample);
        *coordinate = kept - STEP;
        double force = (energy_of(sample) - above) / (2 * STEP);
        *coordinate = kept;
        cr_expect_float_eq(answer->forces[i], force, 1e-3, "coordinate %zu: %.6f, not %.6f", i,
                           answer->forces[i], force);
    }
}

static double strained_energy(struct synthetic *sample, int row, int column, double strain)
{
    double matrix[3][3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    matrix[row][column] += strain;
    synthetic_deform(sample, (const double (*)[3])matrix, true);
    double energy = energy_of(sample);
    matrix[row][column] = row == column ? 1 / (1 + strain) : -strain;
    synthetic_deform(sample, (const double (*)[3])matrix, true);
    return energy;
}

static void expect_derivatives(struct recipe recipe)
{
    recipe.system.atom_count = 216;
    recipe.system.box = (fmx_box){{{1.7, 0, 0}, {0.6, 1.65, 0}, {-0.5, 0.8, 1.75}}};
    struct synthetic *sample = synthetic_create(&recipe);
    if (recipe.system.periodic_exclusions)
        synthetic_wrap(sample);
    synthetic_settle(sample, 0);
    struct answer *answer = reference_answer(sample);
    expect_forces_are_derivatives(sample, answer);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column <= row; column++) {
            double below = strained_energy(sample, row, column, -STEP);
            double virial = (below - strained_energy(sample, row, column, STEP)) / (2 * STEP);
            virial += row == column ? compute_cutoff_step_virial(&sample->system) : 0;
            cr_expect_float_eq(answer->totals.virial[row][column], virial, 1e-3,
                               "virial %d %d: %.6f, not %.6f", row, column,
                               answer->totals.virial[row][column], virial);
            cr_expect_float_eq(answer->totals.virial[column][row], virial, 1e-3);
        }
    }
    free(answer);
    free(sample);
}

Test(derivatives, pme_of_each_order)
{
    struct recipe recipe = standard_recipe(FMX_PME);
    recipe.system.dispersion_correction = recipe.system.periodic_exclusions = true;
    recipe.system.pme_grid[1] = 17;
    for (recipe.system.pme_order = 4; recipe.system.pme_order <= 6; recipe.system.pme_order++)
        expect_derivatives(recipe);
}

Test(derivatives, reaction_field_with_switched_table)
{
    struct recipe recipe = standard_recipe(FMX_REACTION_FIELD);
    recipe.system.mixing = FMX_MIX_TABLE;
    recipe.system.switch_distance = 0.4;
    recipe.system.dispersion_correction = true;
    expect_derivatives(recipe);
}

Test(derivatives, no_cutoff)
{
    struct recipe recipe = standard_recipe(FMX_COULOMB);
    recipe.system.cutoff = 0;
    recipe.system.mixing = FMX_MIX_GEOMETRIC;
    expect_derivatives(recipe);
}

static const struct tolerance ROUNDING = {1e-11, 1e-11, 1e-11};

/* Expects the sample's answer to be the earlier one, and frees both. */
static void expect_unchanged(struct synthetic *sample, struct answer *before)
{
    struct answer *after = reference_answer(sample);
    expect_close(after, before, WANT_BOTH, ROUNDING);
    free(after);
    free(before);
    free(sample);
}

Test(reference, mixing_rules_equal_their_tables)
{
    for (int mixing = FMX_MIX_LORENTZ_BERTHELOT; mixing <= FMX_MIX_GEOMETRIC; mixing++) {
        struct recipe recipe = standard_recipe(FMX_COULOMB);
        recipe.system.mixing = mixing;
        recipe.system.dispersion_correction = true;
        struct synthetic *sample = synthetic_create(&recipe);
        struct answer *by_rule = reference_answer(sample);
        for (size_t entry = 0; entry < 25; entry++) {
            double a = sample->sigma[entry / 5], b = sample->sigma[entry % 5];
            double sigma = mixing == FMX_MIX_GEOMETRIC ? sqrt(a * b) : (a + b) / 2;
            double epsilon = sqrt(sample->epsilon[entry / 5] * sample->epsilon[entry % 5]);
            sample->c6[entry] = 4 * epsilon * pow(sigma, 6);
            sample->c12[entry] = 4 * epsilon * pow(sigma, 12);
        }
        sample->system.mixing = FMX_MIX_TABLE;
        sample->system.c6 = sample->c6;
        sample->system.c12 = sample->c12;
        expect_unchanged(sample, by_rule);
    }
}

Test(reference, ignores_which_image_an_atom_is_in_and_repeated_exclusions)
{
    struct recipe recipe = standard_recipe(FMX_PME);
    recipe.system.periodic_exclusions = true;
    skew_box(&recipe.system.box, 0.9);
    struct synthetic *sample = synthetic_create(&recipe);
    struct answer *before = reference_answer(sample);
    synthetic_scatter(sample, 1, 50);
    synthetic_exclude(sample, 0, 1);
    synthetic_exclude(sample, 2, 0);
    expect_unchanged(sample, before);
}

Test(reference, follows_a_change_of_units)
{
    const double length = 0.1, energy = 4.184;
    for (int charge = 0; charge <= 3; charge += 3) {
        struct recipe recipe = standard_recipe(FMX_PME);
        recipe.system.switch_distance = 0.6;
        recipe.system.dispersion_correction = true;
        struct synthetic *sample = synthetic_create(&recipe);
        struct answer *converted = reference_answer(sample);
        for (size_t i = 0; i < 3 * converted->atom_count; i++)
            converted->forces[i] *= length / energy;
        converted->totals.energy /= energy;
        for (int part = 0; part < FMX_ENERGY_SLOTS; part++)
            converted->totals.parts[part] /= energy;
        for (int i = 0; i < 9; i++)
            converted->totals.virial[i / 3][i % 3] /= energy;
        synthetic_change_units(sample, length, energy, charge);
        expect_unchanged(sample, converted);
    }
}

Test(reference, finds_every_pair_in_any_box)
{
    static const fmx_box boxes[] = {
        {{{1.6, 0, 0}, {0, 1.6, 0}, {0, 0, 1.6}}},
        {{{1.6, 0, 0}, {1.6, 1.6, 0}, {-1.6, 1.6, 1.6}}},
        {{{1.6, 0, 0}, {-0.7, 1.7, 0}, {0.8, 0.8, 9}}},
        {{{4, 0, 0}, {2, 3, 0}, {1, -1, 2}}},
    };
    for (int i = 0; i < (int)(sizeof boxes / sizeof *boxes); i++) {
        struct recipe recipe = pair_counting_recipe(216, 0.8, boxes[i]);
        struct synthetic *sample = synthetic_create(&recipe);
        synthetic_scatter(sample, 1, 3);
        struct answer *answer = reference_answer(sample);
        assert_same_pairs(sample, answer, FMX_WANT_ENERGY, i);
        free(answer);
        free(sample);
    }
}

/* Opposite charges at one point cancel, so with their own pair excluded nothing is left. */
Test(reference, excluded_charges_at_one_point_cancel)
{
    struct recipe recipe = standard_recipe(FMX_PME);
    recipe.system.atom_count = 2;
    recipe.bonded = false;
    struct synthetic *pair = synthetic_create(&recipe);
    pair->charges[1] = -pair->charges[0];
    memcpy(pair->positions[1], pair->positions[0], sizeof pair->positions[0]);
    cr_expect_float_eq(energy_of(pair), 0, 1e-12);

    /* The Taylor series hands over to the closed form at alpha r = 0.01. */
    pair->positions[1][0] += 0.01 / 3.5 * (1 - 1e-12);
    struct answer *by_series = reference_answer(pair);
    pair->positions[1][0] += 0.01 / 3.5 * 2e-12;
    struct answer *by_closed_form = reference_answer(pair);
    expect_close(by_series, by_closed_form, WANT_BOTH, (struct tolerance){1e-9, 1e-11, 1e-9});
    free(by_series);
    free(by_closed_form);
    free(pair);
}

Test(reference, straight_angles_and_torsions_have_finite_forces)
{
    struct recipe recipe = standard_recipe(FMX_COULOMB);
    recipe.system.atom_count = 4;
    struct synthetic *line = synthetic_create(&recipe);
    for (size_t atom = 0; atom < 4; atom++)
        memcpy(line->positions[atom], (double[]){0.25 * atom, 0, 0}, sizeof line->positions[0]);
    struct answer *answer = reference_answer(line);
    for (size_t atom = 0; atom < 4; atom++)
        cr_expect(answer->forces[3 * atom + 1] == 0 && answer->forces[3 * atom + 2] == 0);
    free(answer);
    free(line);
}

static void expect_refused(const struct synthetic *sample, const fmx_box *box, const char *words)
{
    struct answer *answer = answer_create(sample->system.atom_count);
    fmx_error error;
    expect_failure(reference_evaluate(&sample->system, box, REFERENCE_AS_GIVEN,
                                      sample->positions[0], answer->forces, NULL, &error),
                   &error, FMX_ERROR_INPUT, words);
    free(answer);
}

Test(reference, refuses_bad_input)
{
    struct recipe recipe = standard_recipe(FMX_PME);
    struct synthetic *sample = synthetic_create(&recipe);
    expect_refused(sample, &(fmx_box){{{2, 0, 0}, {0, 1, 0}, {0, 0, 2}}}, "1 nm along y");
    memcpy(sample->positions[3], sample->positions[0], sizeof sample->positions[0]);
    expect_refused(sample, NULL, "the force on atom 0 is infinite");
    memcpy(sample->positions[3], sample->positions[99], sizeof sample->positions[0]);
    expect_refused(sample, NULL, "atoms 3 and 99 interact");
    sample->positions[41][2] = NAN;
    expect_refused(sample, NULL, "atom 41 has z = nan");
    free(sample);
}
