/* The reference evaluator's whole force fields and free energy, against OpenMM and calculus. */
#include "client/reference/potentials.h"
#include "client/reference/reference.h"
#include "proto/system_codec.h"
#include "proto/system_lower.h"
#include "tests/support/scenario.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Small enough that no pair crosses the shell that the shipped systems keep clear. */
#define STEP 2e-6

static fmx_totals totals_of(const struct scenario *scenario)
{
    struct scenario *plain = memcpy(malloc(sizeof *plain), scenario, sizeof *plain);
    plain->wants_lambda_results = false;
    struct outcome *outcome = reference_outcome(plain);
    fmx_totals totals = outcome->answer->totals;
    outcome_free(outcome);
    free(plain);
    return totals;
}

static void expect_stored(const struct scenario *scenario, const json_t *stored,
                          double energy_limit)
{
    struct answer *expected = answer_from_json(stored);
    struct outcome *outcome = reference_outcome(scenario);
    struct answer *actual = outcome->answer;
    actual->totals = (fmx_totals){actual->totals.energy, .parts = {actual->totals.energy}};
    if (json_array_size(json_object_get(stored, "virial")))
        memcpy(actual->totals.virial, totals_of(scenario).virial, sizeof actual->totals.virial);
    expect_close(actual, expected, WANT_BOTH, (struct tolerance){1e-9, energy_limit, 1e-6});
    outcome_free(outcome);
    free(expected);
}

Test(openmm, shipped_force_fields)
{
    const char *const names[] = {"charmm36", "virtual-sites", "ligand",
                                 "ewald",    "lj-pme",        "restrained"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        struct scenario *scenario = scenario_load(names[i]);
        json_t *stored = shipped_json(names[i], "expected.json");
        /* OpenMM integrates a table's tail numerically. */
        expect_stored(scenario, stored, scenario->system.mixing == FMX_MIX_TABLE ? 1e-7 : 1e-10);
        json_decref(stored);
        scenario_free(scenario);
    }
}

Test(openmm, an_annihilated_ligand)
{
    struct scenario *scenario = scenario_annihilate();
    json_t *states = shipped_json("ligand", "annihilated.json");
    cr_assert_eq(json_array_size(states), 5);
    for (size_t i = 0; i < json_array_size(states); i++) {
        json_t *state = json_array_get(states, i);
        fmx_lambda *lambda = &scenario->system.lambda;
        cr_assert_eq(
            json_unpack(state, "{s[FF]}", "lambda", &lambda->coulomb, &lambda->lennard_jones), 0);
        expect_stored(scenario, state, 1e-10);
    }
    json_decref(states);
    scenario_free(scenario);
}

static double slope_along(struct scenario *scenario, double *variable, double step)
{
    double kept = *variable;
    *variable = kept + step;
    double above = totals_of(scenario).energy;
    *variable = kept - step;
    double below = totals_of(scenario).energy;
    *variable = kept;
    return (above - below) / (2 * step);
}

static double stretched_energy(struct scenario *scenario, double factor)
{
    double energy = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (size_t atom = 0; atom < scenario->system.atom_count; atom++)
            scenario->positions[3 * atom] *= pass ? 1 / factor : factor;
        scenario->system.box.vectors[0][0] *= pass ? 1 / factor : factor;
        energy = pass ? energy : totals_of(scenario).energy;
    }
    return energy;
}

static void expect_derivatives(struct scenario *scenario)
{
    struct outcome *outcome = reference_outcome(scenario);
    for (size_t i = 0; i < 20; i += 4)
        cr_expect_float_eq(outcome->answer->forces[i],
                           -slope_along(scenario, scenario->positions + i, STEP), 1e-3);
    double rise = stretched_energy(scenario, 1 + STEP) - stretched_energy(scenario, 1 - STEP);
    cr_expect_float_eq(outcome->answer->totals.virial[0][0],
                       -rise / (2 * STEP) + compute_cutoff_step_virial(&scenario->system), 1e-3);
    fmx_lambda *lambda = &scenario->system.lambda;
    if (scenario->wants_lambda_results) {
        cr_expect_float_eq(outcome->derivatives.coulomb,
                           slope_along(scenario, &lambda->coulomb, 1e-4), 1e-4);
        cr_expect_float_eq(outcome->derivatives.lennard_jones,
                           slope_along(scenario, &lambda->lennard_jones, 1e-4), 1e-4);
        scenario->lambda = &other_lambdas[1];
        cr_expect_float_eq(outcome->differences[1],
                           totals_of(scenario).energy - outcome->answer->totals.energy, 1e-9);
    }
    outcome_free(outcome);
    scenario_free(scenario);
}

Test(derivatives, each_lj_form_with_twin_cutoffs)
{
    for (int form = 0; form < LJ_FORMS; form++) {
        struct scenario *scenario = scenario_linked_alkane();
        scenario->system.lj_cutoff = scenario_clear_distance(scenario, 0.7);
        scenario_set_lj_form(scenario, form);
        expect_derivatives(scenario);
    }
}

Test(derivatives, free_energy_with_each_lj_form_and_electrostatics)
{
    for (int form = 0; form < LJ_FORMS; form++) {
        struct scenario *scenario = scenario_transmute();
        scenario->system.electrostatics = (FMX_PME + form) % 4;
        scenario->system.ewald_tolerance = 1e-2;
        scenario_set_lj_form(scenario, form);
        expect_derivatives(scenario);
    }
}

Test(free_energy, state_b_is_the_system_with_its_parameters)
{
    struct scenario *scenario = scenario_transmute();
    scenario->system.lambda = (fmx_lambda){1, 1};
    struct outcome *at_one = reference_outcome(scenario);
    for (int atom = 0; atom < LIGAND_ATOMS; atom++) {
        scenario->charges[atom] = scenario->perturbations[atom].charge;
        scenario->types[atom] = scenario->perturbations[atom].type;
    }
    scenario->system.perturbation_count = 0;
    struct outcome *plain = reference_outcome(scenario);
    expect_close(at_one->answer, plain->answer, WANT_BOTH, (struct tolerance){1e-12, 1e-12, 1e-11});
    outcome_free(at_one);
    outcome_free(plain);
    scenario_free(scenario);
}

Test(lennard_jones, modifiers_end_as_they_should)
{
    const struct lennard_jones pair = {3e-3, 3e-6};
    for (fmx_lj_modifier modifier = 0; modifier <= FMX_LJ_CHARMM_SWITCH; modifier++) {
        bool shift = modifier == FMX_LJ_POTENTIAL_SHIFT;
        fmx_system system = {
            .lj_cutoff = 1.2, .lj_modifier = modifier, .switch_distance = shift ? 0 : 1};
        struct potential end = modified(&system, pair, lennard_jones_at(pair, 1.2), 1.2);
        cr_expect_float_eq(end.value, 0, 1e-15);
        cr_expect_float_eq(end.slope, shift ? lennard_jones_at(pair, 1.2).slope : 0, 1e-15);
        struct potential inside = lennard_jones_at(pair, 0.9);
        cr_expect_eq(modified(&system, pair, inside, 0.9).slope, inside.slope);
    }
    /* CHARMM's own spelling: (c^2 - r^2)^2 (c^2 + 2 r^2 - 3 s^2) / (c^2 - s^2)^3. */
    fmx_system charmm = {
        .lj_cutoff = 1.2, .lj_modifier = FMX_LJ_CHARMM_SWITCH, .switch_distance = 1};
    cr_expect_float_eq(switch_at(&charmm, 1.1).value, 0.23 * 0.23 * 0.86 / pow(0.44, 3), 1e-13);
}

Test(lennard_jones, the_correction_restores_what_each_modifier_removes)
{
    struct scenario *scenario = scenario_load("alkane");
    fmx_system *system = &scenario->system;
    memset(scenario->types, 0, sizeof scenario->types);
    system->lj_cutoff = 0.8;
    struct lennard_jones pair = mix_types(system, 0, 0);
    for (int form = 0; form < LJ_FORMS; form++) {
        scenario_set_lj_form(scenario, form);
        double integral = pair.c12 / (9 * pow(0.8, 9)) - pair.c6 / (3 * pow(0.8, 3));
        for (int k = 0; k < 8000; k++) {
            double r = (k + 0.5) * 1e-4;
            struct potential plain = r < 0.5 ? (struct potential){0, 0} : lennard_jones_at(pair, r);
            integral += 1e-4 * r * r * (plain.value - modified(system, pair, plain, r).value);
        }
        double volume =
            system->box.vectors[0][0] * system->box.vectors[1][1] * system->box.vectors[2][2];
        cr_expect_float_eq(totals_of(scenario).parts[FMX_ENERGY_DISPERSION_CORRECTION],
                           2 * M_PI * 240 * 240 / volume * integral, 1e-4);
    }
    scenario_free(scenario);
}

Test(lowering, links_with_ambers_factors_are_openmms_exceptions)
{
    struct scenario *scenario = scenario_load("vacuum-peptide");
    fmx_system *system = &scenario->system;
    for (size_t i = 0; i < system->term_list_count; i++) {
        fmx_terms *list = &scenario->lists[i];
        if (list->kind == FMX_BOND) {
            system->links = list->atoms;
            system->link_count = list->count;
        }
        list->count = list->kind == FMX_PAIR ? 0 : list->count;
    }
    system->exclusion_count = 0;
    system->coulomb_scales[2] = 5.0 / 6;
    system->lj_scales[2] = 0.5;
    json_t *stored = shipped_json("vacuum-peptide", "expected.json");
    expect_stored(scenario, stored, 1e-10);
    json_decref(stored);
    scenario_free(scenario);
}

Test(lowering, a_urey_bradley_term_joins_the_ends)
{
    fmx_terms list = {FMX_UREY_BRADLEY, false, 1, (const int32_t[]){2, 0, 1},
                      (const double[]){0.3, 100}};
    fmx_system system = {sizeof system, 3, .term_list_count = 1, .term_lists = &list};
    double positions[9] = {7, 7, 7, 0.5, 0, 0}, forces[9];
    fmx_totals totals;
    cr_assert_eq(
        reference_evaluate(&system, NULL, REFERENCE_AS_GIVEN, positions, forces, &totals, NULL),
        FMX_OK);
    cr_expect_float_eq(totals.parts[FMX_ENERGY_BOND], 2, 1e-12);
    cr_expect_float_eq(forces[3], -20, 1e-12);
}

static void expect_shares_add_up(const char *name)
{
    struct scenario *scenario = scenario_load(name);
    fmx_totals totals = totals_of(scenario);
    scenario->system.atom_totals = true;
    struct outcome *outcome = reference_outcome(scenario);
    static const int rows[6] = {0, 1, 2, 0, 0, 1}, columns[6] = {0, 1, 2, 1, 2, 2};
    for (size_t atom = 0; atom < scenario->system.atom_count; atom++) {
        totals.energy -= outcome->atoms[atom].energy;
        for (int k = 0; k < 6; k++)
            totals.virial[rows[k]][columns[k]] -= outcome->atoms[atom].virial[k];
    }
    cr_expect_float_eq(totals.energy, 0, 1e-6);
    for (int k = 0; k < 6; k++)
        cr_expect_float_eq(totals.virial[rows[k]][columns[k]], 0, 1e-6);
    outcome_free(outcome);
    scenario_free(scenario);
}

Test(atom_totals, add_up_to_the_totals)
{
    expect_shares_add_up("charmm36");
    expect_shares_add_up("virtual-sites");
    expect_shares_add_up("lj-pme");
    expect_shares_add_up("restrained");
}

/* The energy is quadratic in the charges, so an atom's share is q/2 times the derivative by q. */
Test(atom_totals, follow_from_the_derivative_by_each_charge)
{
    struct scenario *scenario = scenario_load("lj-pme");
    scenario->system.type_count = 0;
    scenario->system.atom_totals = true;
    scenario->charges[9] += 1;
    struct outcome *outcome = reference_outcome(scenario);
    for (size_t atom = 0; atom < 3; atom++) {
        scenario->charges[atom] *= 2;
        fmx_totals doubled = totals_of(scenario);
        double charge = scenario->charges[atom] / 2;
        scenario->charges[atom] = 0;
        fmx_totals without = totals_of(scenario);
        scenario->charges[atom] = charge;
        const fmx_atom_totals *share = &outcome->atoms[atom];
        cr_expect_float_eq(share->energy, (doubled.energy - without.energy) / 4, 1e-7);
        cr_expect_float_eq(share->virial[1], (doubled.virial[1][1] - without.virial[1][1]) / 4,
                           1e-7);
        cr_expect_float_eq(share->virial[4], (doubled.virial[0][2] - without.virial[0][2]) / 4,
                           1e-7);
    }
    outcome_free(outcome);
    scenario_free(scenario);
}

Test(skipping, leaves_out_just_those_parts)
{
    struct scenario *scenario = scenario_load("charmm36");
    fmx_totals all = totals_of(scenario);
    const uint32_t skips[] = {FMX_PARTS_DIRECT, FMX_PARTS_RECIPROCAL, FMX_PARTS_LISTED,
                              FMX_PARTS_ALL};
    for (size_t i = 0; i < 4; i++) {
        scenario->skip = skips[i];
        fmx_totals some = totals_of(scenario);
        for (int part = 0; part < FMX_ENERGY_SLOTS; part++)
            cr_expect_eq(some.parts[part], skips[i] & FMX_PART(part) ? 0 : all.parts[part]);
    }
    scenario_free(scenario);
}

/* Takes the numbers for angstroms and kcal/mol, so that the decoded system must give scaled
 * results. */
static void expect_round_trip(struct scenario *scenario)
{
    fmx_system *system = &scenario->system;
    system->length_unit = 0.1;
    system->energy_unit = 4.184;
    system->coulomb_constant = 100;
    struct outcome *given = reference_outcome(scenario);
    struct lowered_system lowered = {0};
    struct decoded_system decoded = {0};
    Fmx__System *message;
    cr_assert(!system_lower(system, &lowered, NULL) &&
              !system_encode(&lowered.system, &message, NULL) &&
              !system_decode(message, &decoded, NULL));
    decoded.system.lambda = system->lambda;
    decoded.system.no_box = lowered.no_box;
    *system = decoded.system;
    for (size_t i = 0; i < 3 * system->atom_count; i++) {
        scenario->positions[i] *= 0.1;
        given->answer->forces[i] *= 41.84;
    }
    struct outcome *received = reference_outcome(scenario);
    cr_expect_leq(force_error(received->answer, given->answer), 1e-11);
    cr_expect_float_eq(received->answer->totals.energy, 4.184 * given->answer->totals.energy, 1e-5);
    outcome_free(given);
    outcome_free(received);
    decoded_system_free(&decoded);
    system_message_free(message);
    lowered_system_free(&lowered);
    scenario_free(scenario);
}

Test(codec, carries_every_feature_into_the_engines_units)
{
    const char *const names[] = {"charmm36", "virtual-sites", "ewald", "lj-pme", "restrained"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        expect_round_trip(scenario_load(names[i]));
    struct scenario *scenario = scenario_transmute();
    scenario->system.lj_cutoff = 0.8;
    scenario_set_lj_form(scenario, 3);
    expect_round_trip(scenario);
}

static void expect_refused(struct scenario *scenario, const char *words)
{
    struct outcome *outcome = outcome_create(scenario);
    fmx_step step = scenario_step(scenario, WANT_BOTH, outcome);
    fmx_error error;
    expect_failure(reference_step(&scenario->system, &step, REFERENCE_AS_GIVEN, &error), &error,
                   FMX_ERROR_INPUT, words);
    outcome_free(outcome);
    scenario_free(scenario);
}

#define EXPECT_REFUSED_WITH(fault, words)          \
    do {                                           \
        struct scenario *s = scenario_transmute(); \
        (fault);                                   \
        expect_refused(s, words);                  \
    } while (0)

static void add_site(struct scenario *scenario, const fmx_site *site)
{
    scenario->system.sites = site;
    scenario->system.site_count = 1;
}

Test(checks, name_the_cause)
{
    static const fmx_site light = {
        .atom = 3, .parent_count = 2, .parents = {0, 1}, .weights = {{0.5, 0.4}}};
    static const fmx_site stray = {
        .atom = 3, .parent_count = 1, .parents = {9999}, .weights = {{1}}};
    EXPECT_REFUSED_WITH(add_site(s, &light), "atom 3: the weights of o sum to 0.9");
    EXPECT_REFUSED_WITH(add_site(s, &stray), "names atom 9999");
    EXPECT_REFUSED_WITH(s->system.lambda.coulomb = NAN, "from 0 to 1");
    EXPECT_REFUSED_WITH(s->perturbations[1].atom = 0, "perturbation 1 names atom 0");
    EXPECT_REFUSED_WITH(s->perturbations[2].type = 99, "has type 99");
    EXPECT_REFUSED_WITH(s->perturbations[2].charge = INFINITY, "perturbation 2 has charge");
    EXPECT_REFUSED_WITH(s->system.lj_cutoff = 2, "lj_cutoff is 2 nm");
    EXPECT_REFUSED_WITH(s->system.lj_modifier = FMX_LJ_POTENTIAL_SHIFT, "takes no switch");
    EXPECT_REFUSED_WITH(s->system.lj_pme = true, "LJ-PME");
    EXPECT_REFUSED_WITH(s->system.no_box = true, "PME needs a cut-off and a box");
    EXPECT_REFUSED_WITH(s->system.cmap_count = 1, "cmap_size is 0");
    EXPECT_REFUSED_WITH(s->links[0][0] = -1, "link 0 names atom -1");
    EXPECT_REFUSED_WITH(s->skip = FMX_PART(FMX_ENERGY_COULOMB), "only be skipped together");
}
