/* Each kind of electrostatics with each form of Lennard-Jones, step and list, on three systems. */
#include "tests/integration/trial.h"

#include <criterion/criterion.h>

enum kind { NO_CHARGES, PLAIN_CUTOFF, REACTION_FIELD, EWALD, TWIN_CUTOFFS };

static void set_kind(struct scenario *scenario, enum kind kind)
{
    fmx_system *system = &scenario->system;
    system->cutoff = scenario_clear_distance(scenario, 0.65);
    system->lj_cutoff = kind == TWIN_CUTOFFS ? scenario_clear_distance(scenario, 0.55) : 0;
    system->dispersion_correction = true;
    system->charges = kind == NO_CHARGES ? NULL : scenario->charges;
    system->electrostatics = kind >= EWALD            ? FMX_PME
                             : kind == REACTION_FIELD ? FMX_REACTION_FIELD
                                                      : FMX_COULOMB;
    system->ewald_alpha = 4;
    system->pme_order = 5;
    system->pme_grid[0] = system->pme_grid[1] = system->pme_grid[2] = 25;
}

static void check_forms(struct scenario *scenario, enum kind kind)
{
    set_kind(scenario, kind);
    for (int form = 0; form < LJ_FORMS; form++) {
        scenario_set_lj_form(scenario, form);
        fmx_session *session = trial_open(scenario);
        expect_with_every_list(session, scenario);
        fmx_session_close(session);
    }
    scenario_free(scenario);
}

static void check(enum kind kind)
{
    check_forms(scenario_load("water"), kind);
    check_forms(scenario_linked_alkane(), kind);
    check_forms(scenario_load("virtual-sites"), kind);
}

Test(matrix, no_charges)
{
    check(NO_CHARGES);
}

Test(matrix, plain_cutoff)
{
    check(PLAIN_CUTOFF);
}

Test(matrix, reaction_field)
{
    check(REACTION_FIELD);
}

Test(matrix, ewald)
{
    check(EWALD);
}

Test(matrix, twin_cutoffs)
{
    check(TWIN_CUTOFFS);
}
