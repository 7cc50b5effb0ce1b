/* system_check and box_check refuse each kind of nonsense with its cause, and nothing else. */
#include "proto/system_check.h"
#include "tests/support/answer.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>

static struct synthetic *sample;

static void make_sample(void)
{
    struct recipe recipe = standard_recipe(FMX_PME);
    sample = synthetic_create(&recipe);
}

static void free_sample(void)
{
    free(sample);
}

TestSuite(checks, .init = make_sample, .fini = free_sample);

static void expect_accepted(void)
{
    fmx_error error;
    cr_expect_eq(system_check(&sample->system, &error), FMX_OK, "%s", error.message);
}

/* Expects the sample to be refused, then replaces it with a sound one. */
static void expect_refused(fmx_status status, const char *words)
{
    fmx_error error;
    expect_failure(system_check(&sample->system, &error), &error, status, words);
    cr_expect_eq(system_check(&sample->system, NULL), status);
    free_sample();
    make_sample();
}

Test(checks, sound_and_empty_systems_pass)
{
    expect_accepted();
    sample->system = (fmx_system){.size = sizeof(fmx_system)};
    expect_accepted();
}

Test(checks, size_field)
{
    sample->system.size = 0;
    expect_refused(FMX_ERROR_INPUT, "sizeof(fmx_system)");
}

Test(checks, counts_are_refused_before_any_array_is_read)
{
    sample->system.atom_count = SIZE_MAX / 3 + 1;
    expect_refused(FMX_ERROR_LIMIT, "atoms, but the limit is 8000000");
    sample->system = (fmx_system){.size = sizeof(fmx_system), .atom_count = 32769};
    expect_refused(FMX_ERROR_LIMIT, "32769 atoms and no cut-off");
    sample->system.exclusion_count = SIZE_MAX / 2 + 1;
    expect_refused(FMX_ERROR_LIMIT, "exclusions");
    sample->system.mixing = FMX_MIX_TABLE;
    sample->system.type_count = (size_t)1 << 32;
    expect_refused(FMX_ERROR_LIMIT, "limit is 1024");
    sample->system.term_list_count = 257;
    expect_refused(FMX_ERROR_LIMIT, "257 term lists");
    sample->term_lists[0].count = SIZE_MAX;
    expect_refused(FMX_ERROR_LIMIT, "terms in one list");
    sample->term_lists[0].count = sample->term_lists[1].count = MAX_TERMS;
    expect_refused(FMX_ERROR_LIMIT, "terms, but");
}

Test(checks, missing_arrays)
{
    sample->system.types = NULL;
    expect_refused(FMX_ERROR_INPUT, "types is NULL");
    sample->system.epsilon = NULL;
    expect_refused(FMX_ERROR_INPUT, "epsilon is NULL");
    sample->system.mixing = FMX_MIX_TABLE;
    expect_refused(FMX_ERROR_INPUT, "c6 is NULL");
    sample->system.exclusions = NULL;
    expect_refused(FMX_ERROR_INPUT, "exclusion's atoms is NULL");
    sample->system.term_lists = NULL;
    expect_refused(FMX_ERROR_INPUT, "term_lists is NULL");
    sample->term_lists[2].parameters = NULL;
    expect_refused(FMX_ERROR_INPUT, "term list 2");
}

Test(checks, unknown_enums)
{
    sample->system.electrostatics = 4;
    expect_refused(FMX_ERROR_INPUT, "electrostatics has the unknown value 4");
    sample->system.mixing = -1;
    expect_refused(FMX_ERROR_INPUT, "mixing has the unknown value -1");
    sample->term_lists[1].kind = (fmx_term_kind)TERM_KIND_COUNT;
    expect_refused(FMX_ERROR_INPUT, "term list 1: kind has the unknown value");
}

Test(checks, indices)
{
    sample->types[639] = 5;
    expect_refused(FMX_ERROR_INPUT, "atom 639 has type 5");
    sample->types[0] = -1;
    expect_refused(FMX_ERROR_INPUT, "atom 0 has type -1");
    sample->exclusions[7][1] = 640;
    expect_refused(FMX_ERROR_INPUT, "exclusion 7 names atom 640");
    synthetic_exclude(sample, 12, 12);
    expect_refused(FMX_ERROR_INPUT, "names atom 12 twice");
    sample->term_atoms[FMX_ANGLE][4] = -3;
    expect_refused(FMX_ERROR_INPUT, "angle 1 names atom -3");
    sample->term_atoms[FMX_RB_TORSION][3] = 0;
    expect_refused(FMX_ERROR_INPUT, "torsion 0 names atom 0 twice");
}

Test(checks, numbers)
{
    sample->charges[17] = NAN;
    expect_refused(FMX_ERROR_INPUT, "atom 17 has charge nan");
    sample->charges[17] = 1e31;
    expect_refused(FMX_ERROR_INPUT, "absurdly large");
    sample->sigma[4] = -0.1;
    expect_refused(FMX_ERROR_INPUT, "type 4 has sigma -0.1, which is negative");
    sample->term_parameters[FMX_BOND][7] = INFINITY;
    expect_refused(FMX_ERROR_INPUT, "bond 3 has force constant inf");
    sample->term_parameters[FMX_PERIODIC_TORSION][3] = 2.5;
    expect_refused(FMX_ERROR_INPUT, "torsion 1 has periodicity 2.5");
    sample->system.cutoff = NAN;
    expect_refused(FMX_ERROR_INPUT, "cutoff is nan");
    sample->system.cutoff = 9e-10;
    expect_refused(FMX_ERROR_INPUT, "the cut-off is 9e-10 nm");
    sample->system.length_unit = -1;
    expect_refused(FMX_ERROR_INPUT, "length_unit is -1");
    sample->system.length_unit = 1e-100;
    expect_refused(FMX_ERROR_INPUT, "out of range");
    sample->system.switch_distance = 0.8;
    expect_refused(FMX_ERROR_INPUT, "switch begins at 0.8 nm");
}

Test(checks, tables_must_be_symmetric)
{
    free_sample();
    struct recipe recipe = standard_recipe(FMX_COULOMB);
    recipe.system.mixing = FMX_MIX_TABLE;
    sample = synthetic_create(&recipe);
    sample->c12[5 * 1 + 3] = nextafter(sample->c12[5 * 1 + 3], 1);
    expect_accepted();
    sample->c12[5 * 1 + 3] *= 1.000001;
    expect_refused(FMX_ERROR_INPUT, "c12 table is not symmetric: types 1 and 3");
}

Test(checks, pme_parameters)
{
    sample->system.pme_order = 7;
    expect_refused(FMX_ERROR_INPUT, "pme_order is 7");
    sample->system.pme_grid[1] = 0;
    expect_refused(FMX_ERROR_INPUT, "16 x 0 x 16");
    sample->system.pme_grid[2] = 1025;
    expect_refused(FMX_ERROR_LIMIT, "16 x 20 x 1025");
    sample->system.pme_grid[0] = sample->system.pme_grid[1] = sample->system.pme_grid[2] = 1024;
    expect_refused(FMX_ERROR_LIMIT, "1073741824 PME grid points");
    sample->system.ewald_tolerance = 0.5;
    expect_refused(FMX_ERROR_INPUT, "ewald_tolerance is 0.5");
    sample->system.ewald_alpha = 1e9;
    expect_refused(FMX_ERROR_INPUT, "ewald_alpha 1e+09");
}

Test(checks, periodic_features_need_a_cutoff)
{
    sample->system.cutoff = 0;
    expect_refused(FMX_ERROR_INPUT, "PME needs a cut-off");
    sample->system.cutoff = 0;
    sample->system.electrostatics = FMX_COULOMB;
    expect_accepted();
    sample->term_lists[3].periodic = true;
    expect_refused(FMX_ERROR_INPUT, "periodic term list needs a cut-off");
}

Test(checks, limits_apply_in_nm_whatever_the_units)
{
    synthetic_change_units(sample, 1e9, 6.02214076e20, 0);
    expect_accepted();
    sample->system.box.vectors[1][1] = 1.5e-9;
    expect_refused(FMX_ERROR_INPUT, "box is 1.5 nm along y, but a 0.8 nm cut-off needs 1.6 nm");
}

Test(boxes, limits_allow_for_rounding)
{
    const fmx_box box = {{{1.8f, 0, 0}, {-1.8, 1.8f, 0}, {1.8, 1.8, 1.8f}}};
    cr_assert_lt(box.vectors[0][0], 1.8);
    cr_expect_eq(box_check(&box, 0.9, NULL), FMX_OK);
}

Test(boxes, refusals_carry_the_numbers)
{
    static const struct {
        int row, axis;
        double value;
        const char *words;
    } faults[] = {
        {2, 2, 1.7999, "box is 1.7999 nm along z, but a 0.9 nm cut-off needs 1.8 nm"},
        {0, 0, 0, "box is 0 nm along x"},
        {1, 1, -3, "box is -3 nm along y"},
        {0, 1, 0.1, "vector a has y = 0.1 nm"},
        {1, 0, -2.001, "too skewed: vector b has x = -2.001 nm, more than the 2 nm"},
        {2, 1, 3.5, "too skewed: vector c has y = 3.5 nm, more than the 3 nm"},
        {2, 0, NAN, "vector c has x = nan"},
        {2, 2, 2e6, "vector c has z = 2e+06"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        fmx_box box = {{{2, 0, 0}, {0, 3, 0}, {0, 0, 4}}};
        box.vectors[faults[i].row][faults[i].axis] = faults[i].value;
        fmx_error error;
        expect_failure(box_check(&box, 0.9, &error), &error, FMX_ERROR_INPUT, faults[i].words);
    }
}
