/* Each form of electrostatics, Lennard-Jones and listed term equals the reference evaluator's. */
#include "tests/integration/harness.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static void check_sample(struct synthetic *sample)
{
    struct subject subject = subject_adopt(sample);
    expect_reference(&subject);
    subject_close(&subject);
}

static void check(struct recipe recipe)
{
    check_sample(synthetic_create(&recipe));
}

/* With nothing beside it, an error in Lennard-Jones cannot hide among larger forces. */
static struct recipe lennard_jones_alone(fmx_mixing mixing)
{
    struct recipe recipe = standard_recipe(FMX_COULOMB);
    recipe.system.mixing = mixing;
    recipe.system.dispersion_correction = true;
    recipe.charging = CHARGES_NONE;
    recipe.bonded = false;
    return recipe;
}

static struct recipe charges_alone(fmx_electrostatics electrostatics)
{
    struct recipe recipe = standard_recipe(electrostatics);
    recipe.system.type_count = 0;
    recipe.bonded = false;
    return recipe;
}

Test(lennard_jones, each_mixing_with_and_without_a_switch)
{
    for (int mixing = FMX_MIX_LORENTZ_BERTHELOT; mixing <= FMX_MIX_TABLE; mixing++) {
        struct recipe recipe = lennard_jones_alone(mixing);
        check(recipe);
        recipe.system.switch_distance = 0.3;
        check(recipe);
    }
}

Test(lennard_jones, more_types_than_a_table_may_have)
{
    for (int mixing = FMX_MIX_LORENTZ_BERTHELOT; mixing <= FMX_MIX_GEOMETRIC; mixing++) {
        struct recipe recipe = lennard_jones_alone(mixing);
        recipe.system.atom_count = 1280;
        recipe.system.box.vectors[0][0] *= 2;
        /* One has a list of types, and the other a type for each atom. */
        recipe.system.type_count = mixing == FMX_MIX_GEOMETRIC ? 1280 : 1100;
        check(recipe);
    }
}

Test(lennard_jones, a_table_of_many_types)
{
    struct recipe recipe = lennard_jones_alone(FMX_MIX_TABLE);
    recipe.system.type_count = 61;
    check(recipe);
}

Test(electrostatics, plain_cutoff)
{
    check(charges_alone(FMX_COULOMB));
}

Test(electrostatics, reaction_field)
{
    struct recipe recipe = charges_alone(FMX_REACTION_FIELD);
    check(recipe);
    recipe.system.dielectric = 4;
    check(recipe);
}

Test(electrostatics, no_cutoff)
{
    struct recipe recipe = standard_recipe(FMX_COULOMB);
    recipe.system.cutoff = 0;
    struct synthetic *sample = synthetic_create(&recipe);
    synthetic_scatter(sample, MOLECULE_ATOMS, 1);
    struct subject subject = subject_adopt(sample);
    synthetic_settle(sample, 0);
    sample->system.box = (fmx_box){0};
    expect_reference_within(&subject, SINGLE_PRECISION);
    subject_close(&subject);
}

Test(pme, each_order_in_straight_and_skewed_boxes)
{
    for (int order = 4; order <= 6; order++) {
        struct recipe recipe = charges_alone(FMX_PME);
        recipe.system.pme_order = order;
        check(recipe);
        use_odd_grid(&recipe);
        skew_box(&recipe.system.box, 0.45);
        check(recipe);
    }
}

Test(pme, prime_grid)
{
    struct recipe recipe = charges_alone(FMX_PME);
    memcpy(recipe.system.pme_grid, (int32_t[]){13, 19, 17}, sizeof recipe.system.pme_grid);
    skew_box(&recipe.system.box, 0.3);
    check(recipe);
}

Test(pme, weak_and_strong_screening)
{
    struct recipe recipe = charges_alone(FMX_PME);
    recipe.system.ewald_alpha = 1.5;
    check(recipe);
    recipe.system.ewald_alpha = 5.5;
    use_odd_grid(&recipe);
    check(recipe);
}

/* Charges of both signs with a net charge, in a skewed box, one excluded pair beyond the cut-off.
 * They are moved off their lattice, which would get a finer mesh. */
static struct subject open_with_tolerance(double tolerance)
{
    struct recipe recipe = charges_alone(FMX_PME);
    recipe.system.ewald_alpha = 0;
    recipe.system.ewald_tolerance = tolerance;
    memset(recipe.system.pme_grid, 0, sizeof recipe.system.pme_grid);
    skew_box(&recipe.system.box, 0.4);
    struct synthetic *sample = synthetic_create(&recipe);
    sample->charges[0] += 2;
    synthetic_exclude(sample, 0, sample->system.atom_count / 2 + 2 * (size_t)MOLECULE_ATOMS);
    for (size_t i = 0; i < 3 * sample->system.atom_count; i++)
        sample->positions[i / 3][i % 3] += synthetic_uniform(sample, -0.2, 0.2);
    synthetic_settle(sample, 0.15);
    return subject_adopt(sample);
}

Test(pme, chosen_parameters_meet_the_tolerance)
{
    const double tolerances[] = {5e-4, 5e-5, 1e-5}; /* one for each order */
    for (int k = 0; k < 3; k++) {
        struct subject subject = open_with_tolerance(tolerances[k]);
        struct answer *converged = reference_answer(subject.sample);
        subject_evaluate(&subject, WANT_BOTH);
        cr_expect_eq(subject_info(&subject).pme_order, 4 + k);
        cr_expect_leq(force_error(subject.answer, converged), 2 * tolerances[k]);
        cr_expect_leq(fabs(subject.answer->totals.energy / converged->totals.energy - 1),
                      tolerances[k]);
        free(converged);
        subject_close(&subject);
    }
}

/* The reference has no compact splitting, so the engine's virial is held against its own energy. */
Test(pme, the_compact_splitting_s_virial_is_the_slope_of_its_energy)
{
    const double strain = 2e-3;
    struct subject subject = open_with_tolerance(5e-4);
    const struct synthetic *start = memcpy(malloc(sizeof *start), subject.sample, sizeof *start);
    subject_evaluate(&subject, WANT_BOTH);
    const fmx_totals totals = subject.answer->totals;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column <= row; column++) {
            double slope = 0;
            for (int sign = -1; sign <= 1; sign += 2) {
                double matrix[3][3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
                matrix[row][column] += sign * strain;
                synthetic_deform(subject.sample, (const double (*)[3])matrix, true);
                subject_evaluate(&subject, FMX_WANT_ENERGY);
                slope += sign * subject.answer->totals.energy / (2 * strain);
                *subject.sample = *start;
            }
            cr_expect_leq(fabs(totals.virial[row][column] + slope), 5e-4 * fabs(totals.energy),
                          "element %d, %d is %g, the slope %g", row, column,
                          totals.virial[row][column], slope);
        }
    }
    free((void *)start);
    subject_close(&subject);
}

Test(electrostatics, a_rigid_body_s_atoms_all_exclude_each_other)
{
    struct recipe recipe = standard_recipe(FMX_PME);
    struct synthetic *sample = synthetic_create(&recipe);
    for (size_t i = 100; i < 300; i++)
        for (size_t j = i + 1; j < 300; j += 1 + (i % 7 == 0))
            synthetic_exclude(sample, j, i);
    check_sample(sample);
}

Test(terms, each_kind_alone)
{
    for (int kind = 0; kind < BONDED_KINDS; kind++) {
        struct recipe recipe = standard_recipe(FMX_COULOMB);
        recipe.system.type_count = 0;
        recipe.charging = CHARGES_NONE;
        struct synthetic *sample = synthetic_create(&recipe);
        sample->system.term_lists = &sample->term_lists[kind];
        sample->system.term_list_count = 1;
        check_sample(sample);
    }
}

Test(terms, several_lists_of_one_kind_and_an_empty_one)
{
    struct recipe recipe = standard_recipe(FMX_COULOMB);
    struct synthetic *sample = synthetic_create(&recipe);
    sample->term_lists[FMX_PAIR] = sample->term_lists[FMX_RB_TORSION];
    sample->term_lists[FMX_PAIR].count = 33;
    sample->term_lists[FMX_PAIR].periodic = true;
    sample->term_lists[FMX_ANGLE] = (fmx_terms){.kind = FMX_ANGLE};
    check_sample(sample);
}

Test(terms, periodic_across_the_faces_of_a_skewed_box)
{
    struct recipe recipe = standard_recipe(FMX_PME);
    recipe.system.periodic_exclusions = true;
    use_odd_grid(&recipe);
    skew_box(&recipe.system.box, 1);
    struct synthetic *sample = synthetic_create(&recipe);
    synthetic_scatter(sample, 1, 1);
    check_sample(sample);
}

/* Carbon dioxide rests at 180 degrees, and a bond of no length is a common restraint. */
Test(terms, straight_angles_and_bonds_of_no_length)
{
    struct recipe recipe = standard_recipe(FMX_COULOMB);
    recipe.system.type_count = 0;
    recipe.charging = CHARGES_NONE;
    struct synthetic *sample = synthetic_create(&recipe);
    sample->system.term_lists = &sample->term_lists[FMX_BOND];
    sample->system.term_list_count = 2;
    for (size_t molecule = 0; molecule < 80; molecule++) {
        double (*atoms)[3] = &sample->positions[MOLECULE_ATOMS * molecule];
        for (int k = 1; k <= 2; k++) {
            memcpy(atoms[k], atoms[0], sizeof atoms[0]);
            atoms[k][0] += 0.25 * k;
        }
        atoms[1][1] += molecule % 4 ? pow(0.03, molecule % 4) : 0;
        sample->term_parameters[FMX_ANGLE][molecule * 6 * 2] = M_PI;
    }
    memcpy(sample->positions[639], sample->positions[638], sizeof sample->positions[0]);
    sample->term_parameters[FMX_BOND][2 * (sample->term_lists[FMX_BOND].count - 1)] = 0;
    sample->term_lists[FMX_ANGLE].count--; /* the last one has that bond for an arm */
    check_sample(sample);
}

Test(shapes, a_slab_under_vacuum)
{
    struct recipe recipe = standard_recipe(FMX_REACTION_FIELD);
    recipe.system.atom_count = 2560;
    recipe.system.box = (fmx_box){{{4, 0, 0}, {0, 5, 0}, {0, 0, 2}}};
    struct synthetic *sample = synthetic_create(&recipe);
    sample->system.box.vectors[2][2] = 40;
    check_sample(sample);
}

Test(shapes, a_droplet_across_the_corner_of_a_huge_box)
{
    struct recipe recipe = standard_recipe(FMX_REACTION_FIELD);
    struct synthetic *sample = synthetic_create(&recipe);
    /* On a grid of 2^-12 nm, so that wrapping to the far side of the box rounds nothing. */
    for (size_t i = 0; i < 3 * recipe.system.atom_count; i++) {
        double *coordinate = &sample->positions[i / 3][i % 3];
        *coordinate = round((*coordinate - 1) * 4096) / 4096;
    }
    sample->system.switch_distance = 0.6;
    sample->system.box = (fmx_box){{{512, 0, 0}, {0, 512, 0}, {0, 0, 512}}};
    struct subject subject = subject_adopt(sample);
    expect_reference_within(&subject, SINGLE_PRECISION);
    subject_close(&subject);
}

/* It is too much for one column, yet with an atom to a cut-off no cell shows how dense it is. */
Test(shapes, a_droplet_in_a_huge_box_under_a_short_cutoff)
{
    struct recipe recipe = {.system = {.atom_count = 4200,
                                       .cutoff = 0.24,
                                       .box = {{{4.5, 0, 0}, {0, 4.5, 0}, {0, 0, 4}}}},
                            .charging = CHARGES_ALL_ONE,
                            .regular = true};
    for (int edge = 116; edge < 130; edge += 13) {
        struct synthetic *sample = synthetic_create(&recipe);
        sample->system.box = (fmx_box){{{edge, 0, 0}, {0, edge, 0}, {0, 0, edge}}};
        struct subject subject = subject_adopt(sample);
        expect_reference(&subject);
        subject_close(&subject);
    }
}

Test(shapes, short_and_long_cutoffs)
{
    struct recipe recipe = standard_recipe(FMX_REACTION_FIELD);
    recipe.system.atom_count = 4096;
    recipe.system.box = (fmx_box){{{4, 0, 0}, {0, 4, 0}, {0, 0, 4}}};
    recipe.system.cutoff = 0.22;
    check(recipe);
    recipe.system.cutoff = 2;
    check(recipe);
}

Test(exclusions, many_distant_and_repeated)
{
    for (int electrostatics = FMX_REACTION_FIELD; electrostatics <= FMX_PME; electrostatics++) {
        struct recipe recipe = standard_recipe(electrostatics);
        recipe.system.periodic_exclusions = true;
        recipe.system.box.vectors[1][0] = 0.3;
        struct synthetic *sample = synthetic_create(&recipe);
        for (size_t other = 1; other < 640; other += 2) {
            synthetic_exclude(sample, 100, other);
            synthetic_exclude(sample, other, other % 3 ? 100 : 638);
        }
        check_sample(sample);
    }
}

static void check_units(double length, double energy, double charge, fmx_mixing mixing)
{
    struct recipe recipe = standard_recipe(FMX_PME);
    recipe.system.mixing = mixing;
    recipe.system.switch_distance = 0.6;
    recipe.system.dispersion_correction = true;
    struct synthetic *sample = synthetic_create(&recipe);
    synthetic_settle(sample, 0);
    synthetic_change_units(sample, length, energy, charge);
    struct subject subject = subject_adopt(sample);
    expect_reference_within(&subject, SINGLE_PRECISION);
    cr_expect_float_eq(subject_info(&subject).ewald_alpha / sample->system.ewald_alpha, 1, 1e-6);
    subject_close(&subject);
}

Test(units, angstrom_and_kcal)
{
    check_units(0.1, 4.184, 0, FMX_MIX_TABLE);
}

Test(units, reduced_with_a_coulomb_constant_of_its_own)
{
    check_units(0.34, 0.996, 0.05, FMX_MIX_LORENTZ_BERTHELOT);
}

Test(units, float_arrays_give_the_same_as_double)
{
    struct subject subject = subject_open(standard_recipe(FMX_REACTION_FIELD));
    expect_reference(&subject);
    static float positions[3 * 640], forces[3 * 640];
    for (size_t i = 0; i < 3 * subject.answer->atom_count; i++)
        positions[i] = (float)subject.sample->positions[i / 3][i % 3];
    fmx_step step = subject_step(&subject, WANT_BOTH);
    step.precision = FMX_FLOAT;
    step.positions = positions;
    step.forces = forces;
    cr_assert_eq(fmx_evaluate(subject.session, &step, NULL), FMX_OK);
    size_t differences = 0;
    for (size_t i = 0; i < 3 * subject.answer->atom_count; i++)
        differences += forces[i] != subject.answer->forces[i];
    cr_expect_eq(differences, 0);
    subject_close(&subject);
}
