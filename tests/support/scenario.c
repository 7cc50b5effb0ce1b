/* A shipped system that a test may alter, and everything that a step of it can return. */
#include "tests/support/scenario.h"

#include "client/reference/geometry.h"
#include "client/reference/reference.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

const fmx_lambda other_lambdas[OTHER_LAMBDAS] = {{0.25, 0.1}, {1, 0.55}, {0.6, 1}};

struct scenario *scenario_load(const char *name)
{
    struct scenario *scenario = calloc(1, sizeof *scenario);
    if (!scenario)
        abort();
    scenario->model = shipped_model(name);
    scenario->positions = scenario->model.positions;
    fmx_system *system = &scenario->system;
    *system = scenario->model.system;
    size_t atoms = system->atom_count, types = system->type_count;
    cr_assert(atoms <= SCENARIO_ATOMS && types < 64 && system->term_list_count < 16);
    system->charges = memcpy(scenario->charges, system->charges, atoms * sizeof(double));
    system->types = memcpy(scenario->types, system->types, atoms * sizeof(int32_t));
    if (system->mixing != FMX_MIX_TABLE) {
        system->sigma = memcpy(scenario->sigma, system->sigma, types * sizeof(double));
        system->epsilon = memcpy(scenario->epsilon, system->epsilon, types * sizeof(double));
    }
    for (size_t i = 0; i < system->term_list_count; i++)
        scenario->lists[i] = system->term_lists[i];
    system->term_lists = scenario->lists;
    return scenario;
}

void scenario_free(struct scenario *scenario)
{
    model_free(&scenario->model);
    free(scenario);
}

void scenario_set_lj_form(struct scenario *scenario, int form)
{
    fmx_system *system = &scenario->system;
    system->lj_modifier = form ? form - 1 : FMX_LJ_POTENTIAL_SWITCH;
    bool switched = form && system->lj_modifier != FMX_LJ_POTENTIAL_SHIFT;
    system->switch_distance =
        switched ? 0.75 * (system->lj_cutoff ? system->lj_cutoff : system->cutoff) : 0;
}

static bool is_clear(const struct scenario *scenario, double distance)
{
    struct lattice lattice = lattice_of(&scenario->system.box);
    for (size_t i = 0; i < scenario->system.atom_count; i++) {
        for (size_t j = 0; j < i; j++) {
            struct vector apart = subtract(vector_at(scenario->positions + 3 * i),
                                           vector_at(scenario->positions + 3 * j));
            if (fabs(norm(nearest_image(&lattice, apart)) - distance) < 3e-6)
                return false;
        }
    }
    return true;
}

double scenario_clear_distance(const struct scenario *scenario, double least)
{
    while (!is_clear(scenario, least))
        least += 1e-4;
    return least;
}

struct scenario *scenario_annihilate(void)
{
    struct scenario *scenario = scenario_load("ligand");
    fmx_system *system = &scenario->system;
    int32_t dummy = (int32_t)system->type_count++;
    for (int32_t atom = 0; atom < LIGAND_ATOMS; atom++)
        scenario->perturbations[atom] = (fmx_perturbation){atom, dummy, 0};
    system->perturbations = scenario->perturbations;
    system->perturbation_count = LIGAND_ATOMS;
    system->soft_core_alpha.lennard_jones = 0.5;
    system->lambda = (fmx_lambda){0.4, 0.3};
    scenario->wants_lambda_results = true;
    return scenario;
}

/* Links the bonded atoms among the first `atoms`, and sets the factors. */
static void link_bonds(struct scenario *scenario, int32_t atoms, const double scales[2][3])
{
    fmx_system *system = &scenario->system;
    for (size_t i = 0; i < system->term_list_count; i++) {
        const fmx_terms *list = &scenario->lists[i];
        for (size_t k = 0; list->kind == FMX_BOND && k < list->count; k++)
            if (list->atoms[2 * k] < atoms)
                memcpy(scenario->links[system->link_count++], list->atoms + 2 * k,
                       sizeof *scenario->links);
    }
    system->links = scenario->links[0];
    memcpy(system->coulomb_scales, scales[0], sizeof system->coulomb_scales);
    memcpy(system->lj_scales, scales[1], sizeof system->lj_scales);
}

struct scenario *scenario_transmute(void)
{
    struct scenario *scenario = scenario_annihilate();
    fmx_system *system = &scenario->system;
    for (int32_t atom = 0; atom < LIGAND_ATOMS; atom++) {
        fmx_perturbation *b = &scenario->perturbations[atom];
        if (atom % 3 == 1) {
            *b = (fmx_perturbation){atom, scenario->types[atom], scenario->charges[atom]};
            scenario->types[atom] = (int32_t)system->type_count - 1;
            scenario->charges[atom] = 0;
        } else if (atom % 3 == 2) {
            *b = (fmx_perturbation){atom, scenario->types[0], 0.2};
        }
    }
    system->soft_core_alpha.coulomb = 0.3;
    system->dispersion_correction = true;
    link_bonds(scenario, LIGAND_ATOMS, (const double[2][3]){{0, 0.2, 0.8}, {0, 0, 0.5}});
    return scenario;
}

struct scenario *scenario_linked_alkane(void)
{
    struct scenario *scenario = scenario_load("alkane");
    for (size_t atom = 0; atom < scenario->system.atom_count; atom++)
        scenario->charges[atom] = atom % 5 % 2 ? -0.3 : 0.2;
    scenario->system.exclusion_count = 0;
    link_bonds(scenario, SCENARIO_ATOMS, (const double[2][3]){{0.1, 0.3, 0.8}, {0, 0.01, 0.5}});
    return scenario;
}

struct outcome *outcome_create(const struct scenario *scenario)
{
    struct outcome *outcome = calloc(1, sizeof *outcome);
    if (!outcome)
        abort();
    outcome->answer = answer_create(scenario->system.atom_count);
    return outcome;
}

void outcome_free(struct outcome *outcome)
{
    free(outcome->answer);
    free(outcome);
}

fmx_step scenario_step(const struct scenario *scenario, uint32_t want, struct outcome *outcome)
{
    bool lambdas = scenario->wants_lambda_results && want & FMX_WANT_ENERGY;
    return (fmx_step){
        .size = sizeof(fmx_step),
        .positions = scenario->positions,
        .forces = outcome->answer->forces,
        .want = want,
        .totals = &outcome->answer->totals,
        .skip = scenario->skip,
        .lambda = scenario->lambda,
        .derivatives = lambdas ? &outcome->derivatives : NULL,
        .other_lambda_count = OTHER_LAMBDAS,
        .other_lambdas = other_lambdas,
        .energy_differences = lambdas ? outcome->differences : NULL,
        .atom_totals =
            scenario->system.atom_totals && want & FMX_WANT_ENERGY ? outcome->atoms : NULL,
    };
}

struct outcome *reference_outcome(const struct scenario *scenario)
{
    struct outcome *outcome = outcome_create(scenario);
    fmx_step step = scenario_step(scenario, WANT_BOTH, outcome);
    fmx_error error;
    fmx_status status = reference_step(&scenario->system, &step, REFERENCE_AS_GIVEN, &error);
    cr_assert_eq(status, FMX_OK, "%s", error.message);
    return outcome;
}
