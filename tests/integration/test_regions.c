/* The sessions of a divided system add up to the whole, however its atoms are dealt to regions. */
#include "tests/integration/trial.h"

#include <criterion/criterion.h>
#include <math.h>

enum { REGIONS = 3 };

static void add_doubles(void *sum, const void *part, size_t bytes)
{
    for (size_t k = 0; k < bytes / sizeof(double); k++)
        ((double *)sum)[k] += ((const double *)part)[k];
}

static void add_outcome(struct outcome *sum, const struct outcome *part)
{
    add_doubles(sum->answer->forces, part->answer->forces,
                3 * sum->answer->atom_count * sizeof(double));
    add_doubles(&sum->answer->totals, &part->answer->totals, sizeof(fmx_totals));
    add_doubles(&sum->derivatives, &part->derivatives, sizeof sum->derivatives);
    add_doubles(sum->differences, part->differences, sizeof sum->differences);
    add_doubles(sum->atoms, part->atoms, sizeof sum->atoms);
}

/* Returns how many of the regions had Lennard-Jones pairs to sum. */
static int expect_whole(fmx_session *const sessions[REGIONS], const struct scenario *scenario,
                        const uint8_t *regions)
{
    struct outcome *sum = outcome_create(scenario), *expected = reference_outcome(scenario);
    int busy = 0;
    for (int region = 0; region < REGIONS; region++) {
        struct outcome *part = outcome_create(scenario);
        fmx_step step = scenario_step(scenario, WANT_BOTH, part);
        step.regions = regions;
        fmx_error error;
        cr_assert_eq(fmx_evaluate(sessions[region], &step, &error), FMX_OK, "%s", error.message);
        busy += part->answer->totals.parts[FMX_ENERGY_LENNARD_JONES] != 0;
        add_outcome(sum, part);
        outcome_free(part);
    }
    expect_outcome(scenario, WANT_BOTH, sum, expected);
    outcome_free(sum);
    outcome_free(expected);
    return busy;
}

static void expect_any_division(struct scenario *scenario)
{
    fmx_session *sessions[REGIONS];
    scenario->system.region_count = REGIONS;
    for (int region = 0; region < REGIONS; region++) {
        scenario->system.region = region;
        sessions[region] = trial_open(scenario);
    }
    scenario->system.region_count = scenario->system.region = 0;
    cr_expect_eq(expect_whole(sessions, scenario, NULL), 1);

    uint8_t slabs[SCENARIO_ATOMS], scattered[SCENARIO_ATOMS];
    for (size_t atom = 0; atom < scenario->system.atom_count; atom++) {
        const double height =
            scenario->positions[3 * atom + 2] / scenario->system.box.vectors[2][2];
        slabs[atom] = (uint8_t)((int)(REGIONS * (height - floor(height))) % REGIONS);
        scattered[atom] = atom * atom / 7 % REGIONS;
    }
    cr_expect_eq(expect_whole(sessions, scenario, slabs), REGIONS);
    cr_expect_eq(expect_whole(sessions, scenario, NULL), REGIONS);
    cr_expect_eq(expect_whole(sessions, scenario, scattered), REGIONS);
    for (int region = 0; region < REGIONS; region++)
        fmx_session_close(sessions[region]);
    scenario_free(scenario);
}

Test(regions, perturbed_atoms_and_each_atom_s_totals)
{
    struct scenario *scenario = scenario_transmute();
    scenario->system.atom_totals = true;
    expect_any_division(scenario);
}

Test(regions, virtual_sites)
{
    expect_any_division(scenario_load("virtual-sites"));
}

Test(regions, two_meshes)
{
    expect_any_division(scenario_load("lj-pme"));
}
