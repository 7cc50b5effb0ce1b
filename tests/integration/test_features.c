/* Each feature of a whole force field equals the reference evaluator's, in a suite of its own. */
#include "tests/integration/trial.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

/* With nothing beside it, an error in one kind of term cannot hide among larger forces. */
static struct scenario *terms_alone(const char *name, fmx_term_kind kind)
{
    struct scenario *scenario = scenario_load(name);
    fmx_system *system = &scenario->system;
    system->charges = NULL;
    system->type_count = 0;
    size_t kept = 0;
    for (size_t i = 0; i < system->term_list_count; i++)
        if (scenario->lists[i].kind == kind)
            scenario->lists[kept++] = scenario->lists[i];
    cr_assert_gt(kept, 0);
    system->term_list_count = kept;
    return scenario;
}

Test(improper, charmm36)
{
    expect_scenario(terms_alone("charmm36", FMX_UNWRAPPED_IMPROPER));
}

static void expect_impropers_far_from_rest(fmx_term_kind kind)
{
    struct scenario *scenario = terms_alone("alkane", FMX_RB_TORSION);
    static double parameters[SCENARIO_ATOMS][2];
    for (size_t i = 0; i < scenario->lists[0].count; i++)
        memcpy(parameters[i], (double[]){i % 2 ? 3 : -2.8, 50}, sizeof *parameters);
    scenario->lists[0].kind = kind;
    scenario->lists[0].parameters = parameters[0];
    expect_scenario(scenario);
}

Test(improper, takes_the_shorter_way_round_unless_it_is_unwrapped)
{
    expect_impropers_far_from_rest(FMX_IMPROPER);
    expect_impropers_far_from_rest(FMX_UNWRAPPED_IMPROPER);
}

Test(sites, far_from_their_parents_meet_no_image_without_a_box)
{
    const double positions[3][3] = {{0, 0, 0}, {0.1, 0, 0}, {0, 0, 0}}, charges[] = {1, 0, 1};
    for (int weight = 12; weight < 40; weight += 2) {
        const fmx_site site = {
            .atom = 2, .parent_count = 2, .parents = {0, 1}, .weights = {{1 - weight, weight}}};
        const fmx_system system = {.size = sizeof system,
                                   .atom_count = 3,
                                   .cutoff = 1,
                                   .no_box = true,
                                   .charges = charges,
                                   .site_count = 1,
                                   .sites = &site};
        double forces[3][3];
        fmx_totals totals;
        const fmx_step step = {.size = sizeof step,
                               .positions = positions,
                               .forces = forces,
                               .want = FMX_WANT_ENERGY,
                               .totals = &totals};
        fmx_session *session = NULL;
        fmx_error error;
        cr_assert_eq(open_session(&system, &session, &error), FMX_OK, "%s", error.message);
        cr_assert_eq(fmx_evaluate(session, &step, &error), FMX_OK, "%s", error.message);
        cr_expect_eq(totals.energy, 0, "with the site %g nm away", 0.1 * weight);
        fmx_session_close(session);
    }
}

Test(ewald, waves_are_refused_under_pme)
{
    struct scenario *scenario = scenario_load("ewald");
    scenario->system.electrostatics = FMX_PME;
    scenario->system.ewald_waves[0] = scenario->system.ewald_waves[1] =
        scenario->system.ewald_waves[2] = 2;
    fmx_session *session = NULL;
    fmx_error error;
    expect_failure(open_session(&scenario->system, &session, &error), &error, FMX_ERROR_INPUT,
                   "ewald_waves");
}

Test(free_energy, an_absent_atom_may_lie_almost_on_another_without_a_soft_core)
{
    struct scenario *scenario = scenario_annihilate();
    scenario->system.soft_core_alpha.lennard_jones = 0;
    scenario->system.lambda = (fmx_lambda){1, 1};
    scenario->system.term_list_count = 0;
    scenario->wants_lambda_results = false;
    memcpy(scenario->positions, scenario->positions + 3 * LIGAND_ATOMS, 3 * sizeof(double));
    scenario->positions[0] = (float)(scenario->positions[0] + 0.002);
    expect_scenario(scenario);
}

Test(cmap, alone)
{
    expect_scenario(terms_alone("charmm36", FMX_CMAP));
}

Test(charmm36, whole)
{
    expect_scenario(scenario_load("charmm36"));
}

Test(restraint, without_a_box)
{
    expect_scenario(scenario_load("restrained"));
}

Test(restraint, far_from_its_point_without_a_box)
{
    struct scenario *scenario = terms_alone("restrained", FMX_ABSOLUTE_RESTRAINT);
    for (size_t atom = 0; atom < scenario->system.atom_count; atom++)
        scenario->positions[3 * atom] += 3;
    expect_scenario(scenario);
}

static void expect_restraints_in_a_box(fmx_term_kind kind)
{
    struct scenario *scenario = terms_alone("restrained", FMX_ABSOLUTE_RESTRAINT);
    for (size_t i = 0; i < scenario->system.term_list_count; i++)
        scenario->lists[i].kind = kind;
    scenario->system.no_box = false;
    scenario->system.box = (fmx_box){{{4, 0, 0}, {1, 4, 0}, {0, 0, 4}}};
    for (size_t atom = 0; atom < scenario->system.atom_count; atom += 2)
        scenario->positions[3 * atom + 2] -= 4;
    expect_scenario(scenario);
}

Test(restraint, to_the_nearest_image_unless_it_is_absolute)
{
    expect_restraints_in_a_box(FMX_RESTRAINT);
    expect_restraints_in_a_box(FMX_ABSOLUTE_RESTRAINT);
}

Test(lowered, scale_factors)
{
    expect_scenario(scenario_linked_alkane());
}

Test(lowered, urey_bradley)
{
    struct scenario *scenario = terms_alone("alkane", FMX_ANGLE);
    scenario->lists[0].kind = FMX_UREY_BRADLEY;
    expect_scenario(scenario);
}

Test(lowered, a_cutoff_without_a_box_as_the_atoms_spread)
{
    struct scenario *scenario = scenario_load("reaction-field");
    scenario->system.no_box = true;
    scenario->system.dispersion_correction = false;
    fmx_session *session = trial_open(scenario);
    for (int round = 0; round < 3; round++) {
        expect_steps(session, scenario);
        for (size_t atom = 0; atom < 90; atom++)
            scenario->positions[3 * atom + round] -= 4;
    }
    fmx_session_close(session);
    scenario_free(scenario);
}

Test(ewald, water)
{
    expect_scenario(scenario_load("ewald"));
}

Test(ewald, few_waves)
{
    struct scenario *scenario = scenario_load("ewald");
    memcpy(scenario->system.ewald_waves, (int32_t[]){2, 3, 1}, sizeof scenario->system.ewald_waves);
    expect_scenario(scenario);
}

Test(lj_pme, water)
{
    expect_scenario(scenario_load("lj-pme"));
}

Test(lj_pme, alone_and_unshifted)
{
    struct scenario *scenario = scenario_load("lj-pme");
    scenario->system.charges = NULL;
    scenario->system.lj_modifier = FMX_LJ_POTENTIAL_SWITCH;
    expect_scenario(scenario);
}

Test(lj_forms, each_alone)
{
    for (int form = 0; form < 2 * LJ_FORMS; form++) {
        struct scenario *scenario = scenario_load("alkane");
        scenario->system.term_list_count = 0;
        scenario->system.lj_cutoff = form < LJ_FORMS ? 0 : scenario_clear_distance(scenario, 0.7);
        scenario_set_lj_form(scenario, form % LJ_FORMS);
        expect_scenario(scenario);
    }
}

Test(sites, of_every_kind)
{
    expect_scenario(scenario_load("virtual-sites"));
}

Test(sites, need_no_true_position_and_may_straddle_the_box)
{
    struct scenario *scenario = scenario_load("virtual-sites");
    fmx_system *system = &scenario->system;
    system->periodic_exclusions = true;
    for (size_t i = 0; i < system->term_list_count; i++)
        scenario->lists[i].periodic = true;
    for (size_t atom = 0; atom < system->atom_count; atom += 3)
        scenario->positions[3 * atom] -= system->box.vectors[0][0];
    for (size_t i = 0; i < system->site_count; i++)
        memset(scenario->positions + 3 * (size_t)system->sites[i].atom, 0, 3 * sizeof(double));
    expect_scenario(scenario);
}

static void walk_lambdas(struct scenario *scenario)
{
    static const fmx_lambda lambdas[] = {{0, 0}, {0.7, 0}, {0.2, 0.9}, {1, 1}};
    fmx_session *session = trial_open(scenario);
    expect_with_every_list(session, scenario);
    for (size_t i = 0; i < sizeof lambdas / sizeof *lambdas; i++) {
        scenario->lambda = &lambdas[i];
        expect_steps(session, scenario);
    }
    /* A step that names no lambda keeps the last. */
    scenario->system.lambda = *scenario->lambda;
    scenario->lambda = NULL;
    expect_steps(session, scenario);
    fmx_session_close(session);
    scenario_free(scenario);
}

Test(free_energy, annihilation)
{
    walk_lambdas(scenario_annihilate());
}

Test(free_energy, transmutation)
{
    walk_lambdas(scenario_transmute());
}

Test(free_energy, each_lj_form_and_electrostatics)
{
    for (int form = 0; form < LJ_FORMS; form++) {
        struct scenario *scenario = scenario_transmute();
        scenario->system.electrostatics = form % 3;
        scenario_set_lj_form(scenario, form);
        expect_scenario(scenario);
    }
}

Test(free_energy, water_on_top_of_a_vanishing_atom)
{
    struct scenario *scenario = scenario_annihilate();
    scenario->system.lambda = (fmx_lambda){1, 0.8};
    scenario->system.soft_core_alpha.coulomb = 0.5;
    scenario->system.term_list_count = 0;
    memcpy(scenario->positions, scenario->positions + 3 * (size_t)LIGAND_ATOMS, 3 * sizeof(double));
    expect_scenario(scenario);
}

Test(free_energy, the_most_other_lambdas)
{
    struct scenario *scenario = scenario_annihilate();
    fmx_session *session = trial_open(scenario);
    struct outcome *few = trial_step(session, scenario, WANT_BOTH);
    fmx_lambda lambdas[FMX_MAX_OTHER_LAMBDAS];
    double differences[FMX_MAX_OTHER_LAMBDAS];
    for (int k = 0; k < FMX_MAX_OTHER_LAMBDAS; k++)
        lambdas[k] = other_lambdas[k % OTHER_LAMBDAS];
    fmx_step step = scenario_step(scenario, WANT_BOTH, few);
    step.other_lambda_count = FMX_MAX_OTHER_LAMBDAS;
    step.other_lambdas = lambdas;
    step.energy_differences = differences;
    cr_assert_eq(fmx_evaluate(session, &step, NULL), FMX_OK);
    for (int k = 0; k < FMX_MAX_OTHER_LAMBDAS; k++)
        cr_expect_float_eq(differences[k], few->differences[k % OTHER_LAMBDAS], 0.01);
    outcome_free(few);
    fmx_session_close(session);
    scenario_free(scenario);
}

static void expect_atom_totals(struct scenario *scenario)
{
    scenario->system.atom_totals = true;
    expect_scenario(scenario);
}

Test(atom_totals, without_a_mesh)
{
    expect_atom_totals(scenario_linked_alkane());
}

Test(atom_totals, with_a_mesh_and_a_net_charge)
{
    struct scenario *scenario = scenario_load("ligand");
    scenario->charges[0] += 1;
    expect_atom_totals(scenario);
}

Test(atom_totals, with_every_other_feature)
{
    const char *const names[] = {"charmm36", "virtual-sites", "lj-pme", "restrained"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        expect_atom_totals(scenario_load(names[i]));
    expect_atom_totals(scenario_transmute());
}

Test(skip, each_set_of_parts_in_turn)
{
    const uint32_t skips[] = {FMX_PARTS_RECIPROCAL,
                              FMX_PARTS_DIRECT,
                              FMX_PARTS_LISTED,
                              0,
                              FMX_PARTS_ALL & ~FMX_PARTS_LISTED,
                              FMX_PART(FMX_ENERGY_ANGLE),
                              FMX_PARTS_ALL,
                              0};
    struct scenario *scenario = scenario_load("ligand");
    scenario->system.dispersion_correction = true;
    fmx_session *session = trial_open(scenario);
    for (size_t i = 0; i < sizeof skips / sizeof *skips; i++) {
        scenario->skip = skips[i];
        expect_steps(session, scenario);
    }
    scenario->skip = FMX_PARTS_RECIPROCAL;
    expect_with_every_list(session, scenario);
    fmx_session_close(session);
    scenario_free(scenario);
}

Test(update, changes_charges_types_and_terms)
{
    struct scenario *scenario = scenario_load("ligand");
    fmx_session *session = trial_open(scenario);
    fmx_error error;
    for (size_t round = 0; round < 3; round++) {
        scenario->charges[round] += 0.3;
        scenario->types[round] = scenario->types[LIGAND_ATOMS + 1];
        scenario->lists[round].count /= 2;
        cr_assert_eq(fmx_session_update(session, &scenario->system, &error), FMX_OK, "%s",
                     error.message);
        expect_steps(session, scenario);
    }
    fmx_session_close(session);
    scenario_free(scenario);
}

Test(update, that_is_refused_leaves_the_old_system)
{
    struct scenario *scenario = scenario_load("reaction-field");
    fmx_session *session = trial_open(scenario);
    fmx_error error;
    fmx_system other = {sizeof other, 3, .cutoff = 0};
    expect_failure(fmx_session_update(session, &other, &error), &error, FMX_ERROR_INPUT,
                   "has 3 atoms");
    other = scenario->system;
    other.electrostatics = FMX_PME;
    other.ewald_alpha = 100;
    other.ewald_tolerance = 1e-12;
    expect_failure(fmx_session_update(session, &other, &error), &error, FMX_ERROR_LIMIT,
                   "PME grid spacing");
    expect_steps(session, scenario);
    fmx_session_close(session);
    scenario_free(scenario);
}
