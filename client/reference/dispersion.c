/* The Lennard-Jones energy and virial that the cut-off and the switch leave out, for a uniform
 * fluid. */
#include "client/reference/evaluation.h"
#include "client/reference/potentials.h"
#include "proto/error.h"

#include <stdlib.h>

/* Enough for Simpson's rule to err far less than single precision does. */
enum { SWITCH_INTERVALS = 2000 };

/* The sum over all atoms of sqrt(epsilon) sigma^power. */
static double moment(const fmx_system *system, const double *population, double power)
{
    double sum = 0;
    for (size_t type = 0; type < system->type_count; type++)
        sum += population[type] * sqrt(system->epsilon[type]) * pow(system->sigma[type], power);
    return sum;
}

/*
 * The sum over all ordered pairs of atoms of c6 (power 6) or c12 (power 12). Under a mixing rule it
 * factors into moments, by the binomial theorem for an arithmetic mean, so that a system with a
 * type for every atom costs no quadratic work.
 */
static double sum_over_pairs(const fmx_system *system, const double *population, int power)
{
    double sum = 0;
    if (system->mixing == FMX_MIX_TABLE) {
        const double *table = power == 6 ? system->c6 : system->c12;
        for (size_t a = 0; a < system->type_count; a++)
            for (size_t b = 0; b < system->type_count; b++)
                sum += population[a] * population[b] * table[a * system->type_count + b];
        return sum;
    }
    if (system->mixing == FMX_MIX_GEOMETRIC)
        return 4 * pow(moment(system, population, power / 2.0), 2);
    double binomial = 1;
    for (int k = 0; k <= power; k++) {
        sum += binomial * moment(system, population, k) * moment(system, population, power - k);
        binomial = binomial * (power - k) / (k + 1);
    }
    return 4 * sum / pow(2, power);
}

/* The mean of c6 or c12 over the N (N + 1) / 2 pairs i <= j, as OpenMM takes it. */
static double mean_coefficient(const fmx_system *system, const double *population, int power)
{
    const double *table = power == 6 ? system->c6 : system->c12;
    double with_themselves = 0, atoms = (double)system->atom_count;
    for (size_t type = 0; type < system->type_count; type++)
        with_themselves +=
            population[type] * (system->mixing == FMX_MIX_TABLE
                                    ? table[type * system->type_count + type]
                                    : 4 * system->epsilon[type] * pow(system->sigma[type], power));
    return (sum_over_pairs(system, population, power) + with_themselves) / (atoms * (atoms + 1));
}

static double get_simpson_weight(int index)
{
    return (index % SWITCH_INTERVALS ? 2 + 2 * (index % 2) : 1) / 3.0;
}

/* Simpson's rule for r^2 times what the modifier takes from the potential. */
static double removed_between(const fmx_system *system, struct lennard_jones mean, double from,
                              double to)
{
    double step = (to - from) / SWITCH_INTERVALS, integral = 0;
    for (int k = 0; k <= SWITCH_INTERVALS; k++) {
        double r = from + k * step;
        struct potential plain = lennard_jones_at(mean, r);
        integral += get_simpson_weight(k) * step * r * r *
                    (plain.value - modified(system, mean, plain, r).value);
    }
    return integral;
}

/* The integral of r^2 times the part of the potential that the pair sum lacks. */
static double missing_integral(const fmx_system *system, struct lennard_jones mean)
{
    double cutoff = system->lj_cutoff;
    double tail = mean.c12 / (9 * pow(cutoff, 9)) - mean.c6 / (3 * pow(cutoff, 3));
    /* Up to here a modifier adds a constant at most. */
    double start = system->switch_distance ? system->switch_distance : cutoff;
    double shift = modified(system, mean, (struct potential){0, 0}, start).value;
    return tail - shift * pow(start, 3) / 3 + removed_between(system, mean, start, cutoff);
}

/* The integral of -r^3 U'(r) / 3 for the part of the force that the pair sum lacks: all of it
 * beyond the cut-off, and within a switch what that alters. */
static double integrate_missing_virial(const fmx_system *system, struct lennard_jones mean)
{
    const double cutoff = system->lj_cutoff, start = system->switch_distance;
    const double step = (cutoff - start) / SWITCH_INTERVALS;
    double integral = 4 * mean.c12 / (9 * pow(cutoff, 9)) - 2 * mean.c6 / (3 * pow(cutoff, 3));
    for (int k = 0; start && k <= SWITCH_INTERVALS; k++) {
        const double r = start + k * step;
        const struct potential plain = lennard_jones_at(mean, r);
        integral -= get_simpson_weight(k) * step * pow(r, 3) / 3 *
                    (plain.slope - modified(system, mean, plain, r).slope);
    }
    return integral;
}

fmx_status add_dispersion_correction(struct evaluation *evaluation, fmx_error *error)
{
    const fmx_system *system = evaluation->system;
    if (!system->type_count || !system->atom_count)
        return FMX_OK;
    const double scale = 2 * M_PI * (double)system->atom_count / evaluation->lattice.volume;
    double energies[2], virials[2]; /* of one atom, in states A and B */
    for (int state = 0; state < 2; state++) {
        double *population = calloc(system->type_count, sizeof *population);
        if (!population)
            return fail_out_of_memory(error);
        for (size_t atom = 0; atom < system->atom_count; atom++)
            population[evaluation->atoms[atom].types[state]]++;
        struct lennard_jones mean = {mean_coefficient(system, population, 6),
                                     mean_coefficient(system, population, 12)};
        free(population);
        energies[state] = scale * missing_integral(system, mean);
        virials[state] = scale * integrate_missing_virial(system, mean);
    }
    const double lambda = evaluation->lambda.lennard_jones;
    for (int32_t atom = 0; (size_t)atom < system->atom_count; atom++) {
        own(evaluation, &atom, 1);
        add_energy(evaluation, FMX_ENERGY_DISPERSION_CORRECTION,
                   energies[0] + lambda * (energies[1] - energies[0]));
        for (int axis = 0; axis < 3; axis++)
            add_virial_element(evaluation, axis, virials[0] + lambda * (virials[1] - virials[0]));
        evaluation->derivatives.lennard_jones += energies[1] - energies[0];
    }
    return FMX_OK;
}
