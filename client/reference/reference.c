/* Checks the input, settles the Ewald parameters, and sums the parts of the physics. */
#include "client/reference/reference.h"

#include "client/reference/evaluation.h"
#include "proto/error.h"
#include "proto/step_options.h"
#include "proto/system_lower.h"
#include "proto/units.h"

#include <stdlib.h>
#include <string.h>

/*
 * A converged sum has alpha times the cut-off, and alpha times the grid spacing, at these values.
 * With splines of order 10, it then errs by under 1e-7 of water's RMS force.
 */
#define CONVERGED_REACH 4.2
#define CONVERGED_SPACING 0.28
/* Its cut-off is at least this many mean distances between atoms, which bounds the grid. */
#define CONVERGED_SHELLS 5.0

/* The least size from `least` up that has no prime factor above 5, for which FFTW is quick. */
static int smooth_size(int least)
{
    for (int size = least;; size++) {
        int rest = size;
        for (int factor = 2; factor <= 5; factor++)
            while (rest % factor == 0)
                rest /= factor;
        if (rest == 1)
            return size;
    }
}

static fmx_status converge_grid(struct evaluation *evaluation, fmx_error *error)
{
    struct ewald_parameters *ewald = &evaluation->ewald;
    ewald->order = MAX_SPLINE_ORDER;
    double least[3];
    for (int edge = 0; edge < 3; edge++) {
        double length = norm(evaluation->lattice.edges[edge]);
        least[edge] = fmax(ceil(length * ewald->alpha / CONVERGED_SPACING), ewald->order);
    }
    if (least[0] * least[1] * least[2] > MAX_GRID_POINTS)
        return fail(error, FMX_ERROR_LIMIT,
                    "a converged Ewald sum needs a grid of %.0f x %.0f x %.0f, but the limit is %d "
                    "points",
                    least[0], least[1], least[2], MAX_GRID_POINTS);
    for (int edge = 0; edge < 3; edge++)
        ewald->grid[edge] = smooth_size((int)least[edge]);
    return FMX_OK;
}

static fmx_status choose_ewald(struct evaluation *evaluation, enum reference_ewald mode,
                               fmx_error *error)
{
    const fmx_system *system = evaluation->system;
    struct ewald_parameters *ewald = &evaluation->ewald;
    if (mode == REFERENCE_CONVERGED || !system->ewald_alpha) {
        const struct vector *edges = evaluation->lattice.edges;
        double half_box = fmin(fmin(edges[0].x, edges[1].y), edges[2].z) / 2;
        double spacing = cbrt(evaluation->lattice.volume / fmax(system->atom_count, 1));
        evaluation->coulomb_cutoff =
            fmax(system->cutoff, fmin(CONVERGED_SHELLS * spacing, half_box));
        ewald->alpha = CONVERGED_REACH / evaluation->coulomb_cutoff;
        return converge_grid(evaluation, error);
    }
    ewald->alpha = system->ewald_alpha;
    if (!system->pme_grid[0])
        return converge_grid(evaluation, error);
    for (int edge = 0; edge < 3; edge++)
        ewald->grid[edge] = system->pme_grid[edge];
    ewald->order = system->pme_order ? system->pme_order : DEFAULT_PME_ORDER;
    return FMX_OK;
}

static fmx_status check_positions(const double *positions, size_t atom_count, double nm,
                                  fmx_error *error)
{
    for (size_t i = 0; i < 3 * atom_count; i++)
        if (!(fabs(positions[i]) * nm <= MAX_COORDINATE))
            return fail(error, FMX_ERROR_INPUT,
                        "atom %zu has %c = %g nm, but it must be a number within %g nm", i / 3,
                        "xyz"[i % 3], positions[i] * nm, MAX_COORDINATE);
    return FMX_OK;
}

static void set_atoms(struct evaluation *evaluation)
{
    const fmx_system *system = evaluation->system;
    for (size_t atom = 0; atom < system->atom_count; atom++) {
        double charge = system->charges ? system->charges[atom] : 0;
        size_t type = system->type_count && system->types ? (size_t)system->types[atom] : atom;
        evaluation->atoms[atom] = (struct atom_state){charge, 0, {charge, charge}, {type, type}};
    }
    for (size_t i = 0; i < system->perturbation_count; i++) {
        const fmx_perturbation *b = &system->perturbations[i];
        struct atom_state *atom = &evaluation->atoms[b->atom];
        atom->charges[1] = b->charge;
        atom->types[1] = b->type;
        atom->charge_slope = b->charge - atom->charge;
        atom->charge += evaluation->lambda.coulomb * atom->charge_slope;
    }
}

static bool wants(const struct evaluation *evaluation, fmx_energy_part part)
{
    return !(evaluation->skip & FMX_PART(part));
}

static fmx_status add_all_parts(struct evaluation *evaluation, fmx_error *error)
{
    const fmx_system *system = evaluation->system;
    fmx_status status = FMX_OK;
    if (wants(evaluation, FMX_ENERGY_COULOMB) && (system->charges || system->type_count))
        status = add_pairs(evaluation, error);
    if (!status && wants(evaluation, FMX_ENERGY_RECIPROCAL) && system->charges &&
        system->electrostatics == FMX_PME)
        status = add_coulomb_mesh(evaluation, error);
    if (!status && wants(evaluation, FMX_ENERGY_LJ_RECIPROCAL) && system->lj_pme &&
        system->type_count)
        status = add_dispersion_mesh(evaluation, error);
    if (!status && wants(evaluation, FMX_ENERGY_DISPERSION_CORRECTION) &&
        system->dispersion_correction)
        status = add_dispersion_correction(evaluation, error);
    for (size_t i = 0; !status && i < system->term_list_count; i++)
        if (wants(evaluation, term_kinds[system->term_lists[i].kind].part))
            add_listed_terms(evaluation, &system->term_lists[i]);
    spread_site_forces(evaluation);
    for (int part = 0; part < FMX_ENERGY_SLOTS; part++)
        evaluation->totals.energy += evaluation->totals.parts[part];
    return status;
}

static fmx_status check_results(const struct evaluation *evaluation, fmx_error *error)
{
    for (size_t i = 0; i < 3 * evaluation->system->atom_count; i++)
        if (!isfinite(evaluation->forces[i]))
            return fail(error, FMX_ERROR_INPUT,
                        "the force on atom %zu is infinite: another atom is on top of it", i / 3);
    return FMX_OK;
}

static fmx_status evaluate_at(struct evaluation *evaluation, fmx_lambda lambda, fmx_error *error)
{
    size_t atoms = evaluation->system->atom_count;
    evaluation->lambda = lambda;
    evaluation->totals = (fmx_totals){0};
    evaluation->derivatives = (fmx_lambda){0, 0};
    for (size_t i = 0; i < 3 * atoms; i++)
        evaluation->forces[i] = 0;
    for (size_t i = 0; evaluation->atom_totals && i < atoms; i++)
        evaluation->atom_totals[i] = (fmx_atom_totals){0};
    set_atoms(evaluation);
    fmx_status status = add_all_parts(evaluation, error);
    return status ? status : check_results(evaluation, error);
}

/* The step's own lambda comes last, so that its forces are those that stay. */
static fmx_status evaluate_lambdas(struct evaluation *evaluation, const fmx_step *step,
                                   const struct step_options *options, fmx_error *error)
{
    double energies[1 + FMX_MAX_OTHER_LAMBDAS] = {0};
    for (size_t k = options->other_count + 1; k-- > 0;) {
        evaluation->atom_totals = k ? NULL : step->atom_totals;
        fmx_status status = evaluate_at(evaluation, options->lambdas[k], error);
        if (status)
            return status;
        energies[k] = evaluation->totals.energy;
    }
    for (size_t k = 0; step->energy_differences && k < options->other_count; k++)
        step->energy_differences[k] = energies[k + 1] - energies[0];
    if (step->totals)
        *step->totals = evaluation->totals;
    if (step->derivatives)
        *step->derivatives = evaluation->derivatives;
    return FMX_OK;
}

static fmx_status evaluate_lowered(const struct lowered_system *lowered, const fmx_step *step,
                                   const struct step_options *options, enum reference_ewald mode,
                                   fmx_error *error)
{
    const fmx_system *system = &lowered->system;
    struct units units = units_of(system);
    double *positions = calloc(system->atom_count + 1, 3 * sizeof *positions);
    struct evaluation evaluation = {
        .system = system,
        .positions = positions,
        .coulomb_constant = system->coulomb_constant
                                ? system->coulomb_constant
                                : FMX_COULOMB_CONSTANT / (units.length * units.energy),
        .coulomb_cutoff = system->cutoff ? system->cutoff : INFINITY,
        .periodic = system->cutoff && !lowered->no_box,
        .skip = options->skip,
        .atoms = calloc(system->atom_count + 1, sizeof(struct atom_state)),
        .patches = cmap_patches(system),
        .forces = step->forces,
    };
    if (system->cutoff)
        evaluation.lattice = lattice_of(&system->box);
    fmx_status status =
        positions && evaluation.atoms && evaluation.patches ? FMX_OK : fail_out_of_memory(error);
    if (!status && system->atom_count) {
        memcpy(positions, step->positions, system->atom_count * 3 * sizeof *positions);
        reference_place_sites(system, positions);
    }
    if (!status && system->electrostatics == FMX_PME)
        status = choose_ewald(&evaluation, mode, error);
    if (!status)
        status = evaluate_lambdas(&evaluation, step, options, error);
    free(positions);
    free(evaluation.atoms);
    free(evaluation.patches);
    return status;
}

fmx_status reference_step(const fmx_system *system, const fmx_step *step,
                          enum reference_ewald ewald, fmx_error *error)
{
    struct lowered_system lowered = {0};
    struct step_options options;
    fmx_status status = system_check(system, error);
    if (!status)
        status = system_lower(system, &lowered, error);
    if (!status && step->box && system_is_periodic(system)) {
        lowered.system.box = *step->box;
        status = system_check(&lowered.system, error);
    }
    if (ewald == REFERENCE_CONVERGED)
        memset(lowered.system.ewald_waves, 0, sizeof lowered.system.ewald_waves);
    if (!status)
        status = step_options_of(step, system->lambda, system->atom_totals, &options, error);
    if (!status)
        status =
            check_positions(step->positions, system->atom_count, units_of(system).length, error);
    if (!status)
        status = evaluate_lowered(&lowered, step, &options, ewald, error);
    lowered_system_free(&lowered);
    return status;
}

fmx_status reference_evaluate(const fmx_system *system, const fmx_box *box,
                              enum reference_ewald ewald, const double *positions, double *forces,
                              fmx_totals *totals, fmx_error *error)
{
    fmx_step step = {.size = sizeof step, .positions = positions, .box = box, .totals = totals};
    step.forces = forces;
    return reference_step(system, &step, ewald, error);
}
