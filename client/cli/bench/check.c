/* Checks a timed answer against the reference evaluator's converged Ewald sum. */
#include "client/cli/bench/check.h"

#include "client/reference/reference.h"
#include "proto/error.h"

#include <math.h>
#include <stdlib.h>

/* The other limits, as multiples of the limit on the RMS force. */
static const double ATOM_LIMIT = 10, ENERGY_LIMIT = 0.1, VIRIAL_LIMIT = 1, DHDL_LIMIT = 10;
static const double THERMAL_ENERGY = 2.5; /* kJ/mol */

/* The nearest ones. Each costs the reference evaluator a whole sum. */
enum { CHECKED_WINDOWS = 2 };

static double sampled_force(const struct workload *workload, const struct sample *sample, size_t i)
{
    return workload->precision == FMX_DOUBLE ? ((const double *)sample->forces)[i]
                                             : ((const float *)sample->forces)[i];
}

/* The comparisons here are written so that a NaN fails them. */
static fmx_status compare_forces(const struct workload *workload, const struct sample *sample,
                                 const double *expected, double limit, double *force_error,
                                 fmx_error *error)
{
    const size_t atom_count = workload->tiling.system.atom_count;
    double squared_errors = 0, squared_forces = 0, worst = 0;
    size_t worst_atom = 0;
    for (size_t atom = 0; atom < atom_count; atom++) {
        const double *force = &expected[3 * (atom % workload->model.system.atom_count)];
        double squared_error = 0;
        for (int d = 0; d < 3; d++) {
            double difference = sampled_force(workload, sample, 3 * atom + d) - force[d];
            squared_error += difference * difference;
            squared_forces += force[d] * force[d];
        }
        squared_errors += squared_error;
        if (squared_error > worst) {
            worst = squared_error;
            worst_atom = atom;
        }
    }
    const double scale = fmax(sqrt(squared_forces / (double)atom_count), 1);
    *force_error = sqrt(squared_errors / (double)atom_count) / scale;
    if (!(*force_error <= limit))
        return fail(error, FMX_ERROR_DEVICE,
                    "wrong result: the relative RMS force error is %.2e, and --max-error is %g",
                    *force_error, limit);
    if (!(sqrt(worst) <= ATOM_LIMIT * limit * scale))
        return fail(error, FMX_ERROR_DEVICE,
                    "wrong result: the force on atom %zu is off by %.2e of the RMS force",
                    worst_atom, sqrt(worst) / scale);
    return FMX_OK;
}

static fmx_status compare_totals(const fmx_totals *found, const fmx_totals *expected, double tiles,
                                 double limit, fmx_error *error)
{
    /* Both are sums of parts that largely cancel, so the parts set the scale of their errors. */
    double scale = 1;
    for (int part = 0; part < FMX_ENERGY_SLOTS; part++)
        scale += tiles * fabs(expected->parts[part]);
    if (!(fabs(found->energy - tiles * expected->energy) <= ENERGY_LIMIT * limit * scale))
        return fail(error, FMX_ERROR_DEVICE, "wrong result: the energy is %.8g kJ/mol, not %.8g",
                    found->energy, tiles * expected->energy);
    for (int i = 0; i < 9; i++) {
        double virial = found->virial[i / 3][i % 3], right = tiles * expected->virial[i / 3][i % 3];
        if (!(fabs(virial - right) <= VIRIAL_LIMIT * limit * scale))
            return fail(error, FMX_ERROR_DEVICE,
                        "wrong result: the virial's %c%c element is %.8g kJ/mol, not %.8g",
                        "xyz"[i / 3], "xyz"[i % 3], virial, right);
    }
    return FMX_OK;
}

static fmx_status compare_dhdl(const struct dhdl *found, const struct dhdl *expected, size_t others,
                               double limit, fmx_error *error)
{
    /* These can pass through zero, so the thermal energy sets a floor under the scale. */
    const fmx_lambda slope = found->derivatives, right = expected->derivatives;
    const double scale = fabs(right.coulomb) + fabs(right.lennard_jones) + THERMAL_ENERGY;
    if (!(fabs(slope.coulomb - right.coulomb) + fabs(slope.lennard_jones - right.lennard_jones) <=
          DHDL_LIMIT * limit * scale))
        return fail(error, FMX_ERROR_DEVICE,
                    "wrong result: dU/dlambda is %.8g and %.8g kJ/mol, not %.8g and %.8g",
                    slope.coulomb, slope.lennard_jones, right.coulomb, right.lennard_jones);
    for (size_t k = 0; k < others; k++) {
        const double difference = expected->differences[k];
        if (!(fabs(found->differences[k] - difference) <=
              DHDL_LIMIT * limit * (scale + fabs(difference))))
            return fail(error, FMX_ERROR_DEVICE,
                        "wrong result: another window's energy differs by %.8g kJ/mol, not %.8g",
                        found->differences[k], difference);
    }
    return FMX_OK;
}

/* Fills in the positions and box of `request`. One tile is enough: the others are its images. */
static fmx_status evaluate_tile(const struct workload *workload, uint64_t step, fmx_step request,
                                fmx_error *error)
{
    const fmx_system *cell =
        workload->tiling.tile_count == 1 ? &workload->tiling.system : &workload->model.system;
    float *posed = calloc(3 * workload->tiling.system.atom_count, sizeof *posed);
    double *positions = calloc(3 * cell->atom_count, sizeof *positions);
    fmx_status status = posed && positions ? FMX_OK : fail_out_of_memory(error);
    if (status == FMX_OK) {
        const fmx_box box = workload_pose(workload, step, posed);
        for (size_t i = 0; i < 3 * cell->atom_count; i++)
            positions[i] = posed[i];
        request.positions = positions;
        request.box = &box;
        status = reference_step(cell, &request, REFERENCE_CONVERGED, error);
    }
    free(posed);
    free(positions);
    return status;
}

static fmx_status check_dhdl(const struct workload *workload, const struct dhdl *found,
                             fmx_step request, double limit, fmx_error *error)
{
    struct dhdl expected;
    const size_t others = workload->window.other_count;
    request.derivatives = &expected.derivatives;
    request.other_lambda_count = others < CHECKED_WINDOWS ? others : CHECKED_WINDOWS;
    request.other_lambdas = workload->window.others;
    request.energy_differences = expected.differences;
    fmx_status status = evaluate_tile(workload, found->step, request, error);
    if (status != FMX_OK)
        return status;
    return compare_dhdl(found, &expected, request.other_lambda_count, limit, error);
}

fmx_status sample_check(const struct workload *workload, const struct sample *sample, double limit,
                        double *force_error, fmx_error *error)
{
    double *forces = calloc(3 * workload->model.system.atom_count, sizeof *forces);
    if (!forces)
        return fail_out_of_memory(error);
    fmx_totals totals;
    const fmx_step request = {
        .size = sizeof request, .forces = forces, .want = FMX_WANT_ENERGY, .totals = &totals};
    fmx_status status = evaluate_tile(workload, sample->step, request, error);
    if (status == FMX_OK)
        status = compare_forces(workload, sample, forces, limit, force_error, error);
    if (status == FMX_OK && workload->want)
        status = compare_totals(&sample->totals, &totals, (double)workload->tiling.tile_count,
                                limit, error);
    if (status == FMX_OK && workload->dhdl_interval)
        status = check_dhdl(workload, &sample->dhdl, request, limit, error);
    free(forces);
    return status;
}
