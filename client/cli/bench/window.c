/* Turns a system into one lambda window of the annihilation of some of its atoms. */
#include "client/cli/bench/window.h"

#include "proto/error.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double SOFT_CORE_ALPHA = 0.5;

static fmx_lambda lambda_of(const struct path *path, int index)
{
    const double progress = (index + 0.5) / path->window_count;
    return (fmx_lambda){fmin(2 * progress, 1), fmax(2 * progress - 1, 0)};
}

static void list_others(struct window *window, const struct path *path, int index)
{
    for (int distance = 1; distance < path->window_count; distance++)
        for (int other = index - distance; other <= index + distance; other += 2 * distance)
            if (other >= 0 && other < path->window_count &&
                window->other_count < FMX_MAX_OTHER_LAMBDAS)
                window->others[window->other_count++] = lambda_of(path, other);
}

fmx_status window_apply(struct window *window, fmx_system *system, const struct path *path,
                        int index, fmx_error *error)
{
    const size_t first = path->first_atom, atoms = path->atom_count;
    if (first + atoms > system->atom_count)
        return fail(error, FMX_ERROR_INPUT,
                    "--lambdas names %zu atoms from atom %zu on, but the system has %zu", atoms,
                    first, system->atom_count);
    if (!system->charges || !system->types || system->mixing == FMX_MIX_TABLE)
        return fail(error, FMX_ERROR_UNSUPPORTED,
                    "--lambdas needs charges, and Lennard-Jones types under a mixing rule");
    const size_t types = system->type_count;
    *window = (struct window){.sigma = calloc(types + 1, sizeof(double)),
                              .epsilon = calloc(types + 1, sizeof(double)),
                              .perturbations = calloc(atoms, sizeof *window->perturbations)};
    if (!window->sigma || !window->epsilon || !window->perturbations)
        return fail_out_of_memory(error);
    system->sigma = memcpy(window->sigma, system->sigma, types * sizeof(double));
    system->epsilon = memcpy(window->epsilon, system->epsilon, types * sizeof(double));
    system->type_count++;
    for (size_t i = 0; i < atoms; i++)
        window->perturbations[i] = (fmx_perturbation){(int32_t)(first + i), (int32_t)types, 0};
    system->perturbations = window->perturbations;
    system->perturbation_count = atoms;
    system->soft_core_alpha.lennard_jones = SOFT_CORE_ALPHA;
    system->lambda = lambda_of(path, index);
    list_others(window, path, index);
    return FMX_OK;
}

void window_free(struct window *window)
{
    free(window->sigma);
    free(window->epsilon);
    free(window->perturbations);
}
