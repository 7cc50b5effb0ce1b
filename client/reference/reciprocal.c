/* The reciprocal-space parts of Coulomb and of dispersion, with their self terms. */
#include "client/reference/mesh.h"
#include "proto/error.h"

#include <stdlib.h>

static struct potential coulomb_kernel(double alpha, double m2)
{
    if (m2 == 0)
        return (struct potential){0, 0};
    double width = M_PI * M_PI / (alpha * alpha), value = exp(-width * m2) / (M_PI * m2);
    return (struct potential){value, -value * (width + 1 / m2)};
}

static struct potential dispersion_kernel(double alpha, double m2)
{
    double b = M_PI * sqrt(m2) / alpha, gaussian = exp(-b * b), tail = sqrt(M_PI) * b * erfc(b);
    double factor = pow(M_PI, 1.5) * pow(alpha, 3) / 3;
    return (struct potential){factor * ((1 - 2 * b * b) * gaussian + 2 * b * b * tail),
                              factor * 3 * (tail - gaussian) * M_PI * M_PI / (alpha * alpha)};
}

/* Takes back each charge's energy with itself, and adds that of a neutralising background. */
static void add_self_and_background(struct evaluation *evaluation, double net)
{
    double alpha = evaluation->ewald.alpha, f = evaluation->coulomb_constant;
    double background = -f * M_PI * net / (evaluation->lattice.volume * alpha * alpha);
    for (int32_t atom = 0; (size_t)atom < evaluation->system->atom_count; atom++) {
        const struct atom_state *state = &evaluation->atoms[atom];
        double self = -f * M_2_SQRTPI * alpha * state->charge;
        own(evaluation, &atom, 1);
        add_energy(evaluation, FMX_ENERGY_RECIPROCAL, state->charge * self / 2);
        add_volume_term(evaluation, FMX_ENERGY_RECIPROCAL, state->charge * background / 2);
        evaluation->derivatives.coulomb += state->charge_slope * (self + background);
    }
}

fmx_status add_coulomb_mesh(struct evaluation *evaluation, fmx_error *error)
{
    const fmx_system *system = evaluation->system;
    double *charges = calloc(system->atom_count + 1, sizeof *charges), net = 0;
    if (!charges)
        return fail_out_of_memory(error);
    for (size_t atom = 0; atom < system->atom_count; atom++)
        net += charges[atom] = evaluation->atoms[atom].charge;
    add_self_and_background(evaluation, net);
    struct wave_sum sum = {FMX_ENERGY_RECIPROCAL, evaluation->ewald, charges,
                           evaluation->coulomb_constant, coulomb_kernel};
    fmx_status status = system->ewald_waves[0]
                            ? add_waves_one_by_one(evaluation, &sum, system->ewald_waves, error)
                            : add_waves_on_mesh(evaluation, &sum, error);
    free(charges);
    return status;
}

fmx_status add_dispersion_mesh(struct evaluation *evaluation, fmx_error *error)
{
    const fmx_system *system = evaluation->system;
    double *weights = calloc(system->atom_count + 1, sizeof *weights);
    if (!weights)
        return fail_out_of_memory(error);
    for (int32_t atom = 0; (size_t)atom < system->atom_count; atom++) {
        weights[atom] = dispersion_weight(system, evaluation->atoms[atom].types[0]);
        own(evaluation, &atom, 1);
        add_energy(evaluation, FMX_ENERGY_LJ_RECIPROCAL,
                   pow(system->lj_alpha, 6) * pow(weights[atom], 2) / 12);
    }
    const int32_t *grid = system->lj_grid;
    struct ewald_parameters ewald = {
        system->lj_alpha, {grid[0], grid[1], grid[2]}, system->pme_order};
    struct wave_sum sum = {FMX_ENERGY_LJ_RECIPROCAL, ewald, weights, -1, dispersion_kernel};
    fmx_status status = add_waves_on_mesh(evaluation, &sum, error);
    free(weights);
    return status;
}
