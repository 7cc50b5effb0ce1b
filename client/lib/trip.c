/* Takes a step from the session's arrays to the worker, and its answer back into them. */
#include "client/lib/trip.h"

#include "client/lib/convert.h"
#include "client/lib/enclosure.h"
#include "client/lib/molecules.h"
#include "client/lib/recovery.h"
#include "client/lib/refinement.h"
#include "client/lib/uncached.h"
#include "client/lib/wait.h"
#include "proto/error.h"

#include <string.h>

static void store_doubles(fmx_session *session, const double *given)
{
    const fmx_box *box = &session->order.box;
    float *positions = session->arrays.positions;
    double unit = session->context.units.length;
    bool far = convert_from_doubles(positions, given, 3 * session->atom_count, unit,
                                    (float)molecules_far_limit(box));
    if (far && session->molecules && box_check(box, session->cutoff, NULL) == FMX_OK)
        molecules_bring_back(session->molecules, session->atom_count, given, unit, box, positions);
}

void trip_store(fmx_session *session, fmx_precision precision, const void *given)
{
    size_t count = 3 * session->atom_count;
    double unit = session->context.units.length;
    if (precision == FMX_DOUBLE)
        store_doubles(session, given);
    else if (unit == 1 && count && !session->route.inline_arrays && session->info.device_is_gpu)
        uncached_copy(session->arrays.positions, given, count);
    else
        convert_floats(session->arrays.positions, given, count, unit);
}

static fmx_status announce_shared(fmx_session *session, const uint8_t *regions, fmx_error *error)
{
    struct order *order = &session->order;
    if (regions) {
        memcpy(session->arrays.regions, regions, session->atom_count);
        session->division++;
    }
    order->options.division = session->division;
    /* Options that are left alone stay in the worker's cache. */
    struct step_options *shared = &session->arrays.control->options;
    size_t bytes = step_options_bytes(order->options.other_count);
    if (memcmp((const char *)shared, (const char *)&order->options, bytes) != 0)
        memcpy(shared, &order->options, bytes);
    if (!exchange_submit(session->arrays.control, ++session->step_number, &order->box, order->want))
        return FMX_OK;
    return send_wake(&session->connection, error);
}

static fmx_status announce_inline(fmx_session *session, const uint8_t *regions, fmx_error *error)
{
    struct order *order = &session->order;
    Fmx__Step step = FMX__STEP__INIT;
    step.n_positions = 3 * session->atom_count;
    step.positions = session->arrays.positions;
    step.n_box = 9;
    step.box = (double *)&order->box;
    step.want = order->want;
    step.skip = order->options.skip;
    step.extras = order->options.extras;
    step.n_lambdas = 2 * (1 + (size_t)order->options.other_count);
    step.lambdas = (double *)order->options.lambdas;
    if (regions)
        step.regions = (ProtobufCBinaryData){session->atom_count, (uint8_t *)regions};
    Fmx__Request request = FMX__REQUEST__INIT;
    request.kind_case = FMX__REQUEST__KIND_STEP;
    request.step = &step;
    return connection_send(&session->connection, &request, error);
}

static void announce(fmx_session *session)
{
    const uint8_t *regions = session->owes_regions ? session->regions : NULL;
    session->owes_regions = false;
    if (session->route.inline_arrays)
        announce_inline(session, regions, &session->lost);
    else
        announce_shared(session, regions, &session->lost);
}

void trip_start(fmx_session *session, const uint8_t *regions)
{
    if (session->context.no_box)
        enclose(session, &session->order.box);
    if (regions && session->regions) {
        memcpy(session->regions, regions, session->atom_count);
        session->owes_regions = true;
    }
    if (session->lost.status == FMX_OK)
        announce(session);
    session->under_way = true;
}

/* Copies an array of the result, unless it is not wanted. False if it has the wrong length. */
static bool take(bool wanted, void *to, const void *from, size_t length, size_t expected,
                 size_t size)
{
    if (wanted && length == expected && length > 0)
        memcpy(to, from, length * size);
    return !wanted || length == expected;
}

static bool take_arrays(const fmx_session *session, const Fmx__Result *result)
{
    const struct exchange_map *arrays = &session->arrays;
    const struct order *order = &session->order;
    fmx_totals *totals = &arrays->control->totals;
    struct lambda_results *lambda = &arrays->control->lambda_results;
    totals->energy = result->energy;
    return take(true, arrays->forces, result->forces, result->n_forces, 3 * session->atom_count,
                sizeof(float)) &&
           take(order->want, totals->parts, result->energy_parts, result->n_energy_parts,
                FMX_ENERGY_SLOTS, sizeof(double)) &&
           take(order->want, totals->virial, result->virial, result->n_virial, 9, sizeof(double)) &&
           take(order->options.extras & EXTRA_DERIVATIVES, &lambda->derivatives,
                result->derivatives, result->n_derivatives, 2, sizeof(double)) &&
           take(true, lambda->differences, result->energy_differences, result->n_energy_differences,
                order->options.other_count, sizeof(double)) &&
           take(order->options.extras & EXTRA_ATOM_TOTALS, arrays->atom_totals, result->atom_totals,
                result->n_atom_totals, ATOM_TOTALS * session->atom_count, sizeof(float));
}

/* Leaves in the session's arrays what a worker would have written to shared ones. */
static fmx_status receive_inline(fmx_session *session, fmx_error *error)
{
    Fmx__Reply *reply = NULL;
    fmx_status status =
        connection_receive(&session->connection, FMX__REPLY__KIND_RESULT, &reply, NULL, error);
    if (status != FMX_OK)
        return status;
    const Fmx__Result *result = reply->result;
    fmx_error outcome = {0};
    if (result->status != FMX_OK)
        error_write(&outcome, (fmx_status)result->status, "%s", result->message);
    else if (!take_arrays(session, result))
        error_write(&outcome, FMX_ERROR_PROTOCOL, "the daemon's result lacks forces or totals");
    struct control_page *control = session->arrays.control;
    control->status = outcome.status;
    memcpy(control->message, outcome.message, sizeof control->message);
    control->counts = (struct step_counts){result->steps, result->searches, result->prunes,
                                           result->repeats, result->device_bytes};
    message_free(reply);
    return FMX_OK;
}

static fmx_status await_answer(fmx_session *session)
{
    if (session->lost.status != FMX_OK)
        return session->lost.status;
    return session->route.inline_arrays ? receive_inline(session, &session->lost)
                                        : wait_for_answer(session, &session->lost);
}

static struct step_counts counts_after(const struct step_counts *earlier, struct step_counts counts)
{
    counts.steps += earlier->steps;
    counts.searches += earlier->searches;
    counts.prunes += earlier->prunes;
    counts.repeats += earlier->repeats;
    return counts;
}

/* Waits for the step that has been announced, on another worker if need be. */
static fmx_status wait_for_result(fmx_session *session, fmx_error *error)
{
    for (int losses = 0; await_answer(session) != FMX_OK; losses++) {
        const fmx_status status = recover(session, losses, error);
        if (status != FMX_OK)
            return status;
        announce(session);
    }
    const struct control_page *control = session->arrays.control;
    session->counts.steps = counts_after(&session->earlier_counts, control->counts);
    const fmx_status status = (fmx_status)control->status;
    if (status != FMX_OK)
        return fail(error, status, "%.*s", FMX_MESSAGE_SIZE - 1, control->message);
    return FMX_OK;
}

fmx_status trip_finish(fmx_session *session, fmx_error *error)
{
    session->under_way = false;
    bool is_refined = false;
    fmx_status status = wait_for_result(session, error);
    if (status == FMX_OK && session->untested_charges)
        status = refine_mesh_if_ordered(session, &is_refined, error);
    if (is_refined) {
        announce(session);
        status = wait_for_result(session, error);
    }
    if (status == FMX_OK)
        order_accept(&session->order, &session->context);
    return status;
}
