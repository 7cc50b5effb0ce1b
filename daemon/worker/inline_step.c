/* Carries a step between its messages and an exchange, for a client that shares no memory. */
#include "daemon/worker/inline_step.h"

#include "proto/error.h"

#include <string.h>

static void store_options(const Fmx__Step *step, struct step_options *options)
{
    options->skip = step->skip;
    options->extras = step->extras;
    options->other_count = step->n_lambdas ? step->n_lambdas / 2 - 1 : 0;
    options->lambdas[0] = (fmx_lambda){0, 0};
    if (step->n_lambdas)
        memcpy(options->lambdas, step->lambdas, step->n_lambdas * sizeof(double));
}

static void add_extras(const struct exchange_map *exchange, size_t atom_count, Fmx__Result *result)
{
    struct control_page *control = exchange->control;
    result->n_derivatives = control->options.extras & EXTRA_DERIVATIVES ? 2 : 0;
    result->derivatives = (double *)&control->lambda_results.derivatives;
    result->n_energy_differences = control->options.other_count;
    result->energy_differences = control->lambda_results.differences;
    result->n_atom_totals =
        control->options.extras & EXTRA_ATOM_TOTALS ? ATOM_TOTALS * atom_count : 0;
    result->atom_totals = exchange->atom_totals;
}

fmx_status inline_step_store(const Fmx__Request *request, size_t atom_count,
                             const struct exchange_map *exchange, fmx_box *box, fmx_error *error)
{
    if (request->kind_case != FMX__REQUEST__KIND_STEP)
        return fail(error, FMX_ERROR_PROTOCOL, "a session without shared memory takes only Step");
    const Fmx__Step *step = request->step;
    if (step->n_positions != 3 * atom_count || step->n_box != 9)
        return fail(error, FMX_ERROR_PROTOCOL,
                    "the step has %zu coordinates and %zu numbers for the box, not %zu and 9",
                    step->n_positions, step->n_box, 3 * atom_count);
    if (step->n_lambdas % 2 || step->n_lambdas > 2 * (size_t)(1 + FMX_MAX_OTHER_LAMBDAS))
        return fail(error, FMX_ERROR_PROTOCOL,
                    "the step has %zu numbers for its lambdas, not up to %d pairs", step->n_lambdas,
                    1 + FMX_MAX_OTHER_LAMBDAS);
    const size_t regions = exchange->regions ? atom_count : 0;
    if (step->regions.len && step->regions.len != regions)
        return fail(error, FMX_ERROR_PROTOCOL, "the step has the regions of %zu atoms, not %zu",
                    step->regions.len, regions);
    if (regions && step->regions.len) {
        memcpy(exchange->regions, step->regions.data, regions);
        exchange->control->options.division++;
    }
    store_options(step, &exchange->control->options);
    if (atom_count > 0)
        memcpy(exchange->positions, step->positions, step->n_positions * sizeof(float));
    memcpy(box, step->box, sizeof *box);
    return FMX_OK;
}

void inline_step_reply(const struct exchange_map *exchange, size_t atom_count,
                       struct stream *stream)
{
    struct control_page *control = exchange->control;
    Fmx__Result result = FMX__RESULT__INIT;
    result.status = control->status;
    if (control->status != FMX_OK) {
        result.message = control->message;
    } else {
        result.n_forces = 3 * atom_count;
        result.forces = exchange->forces;
        add_extras(exchange, atom_count, &result);
    }
    if (control->status == FMX_OK && control->want) {
        result.energy = control->totals.energy;
        result.n_energy_parts = FMX_ENERGY_SLOTS;
        result.energy_parts = control->totals.parts;
        result.n_virial = 9;
        result.virial = (double *)&control->totals.virial;
    }
    result.steps = control->counts.steps;
    result.searches = control->counts.searches;
    result.prunes = control->counts.prunes;
    result.repeats = control->counts.repeats;
    result.device_bytes = control->counts.device_bytes;

    Fmx__Reply reply = FMX__REPLY__INIT;
    reply.kind_case = FMX__REPLY__KIND_RESULT;
    reply.result = &result;
    stream_send(stream, &reply, NO_DESCRIPTOR);
}
