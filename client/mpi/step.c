/* Every rank's part in a call of a split session, and in a step above all. */
#include "client/mpi/far.h"
#include "client/mpi/split.h"
#include "proto/error.h"

#include <math.h>
#include <string.h>

void split_begin(fmx_mpi_session *session, enum call call)
{
    if (session->lost.status != FMX_OK)
        return;
    struct seat *seat = &session->crew.board.notices->seats[session->crew.seat];
    seat->request.rank = session->rank;
    seat->request.call = call;
    if (call != CALL_STEP)
        seat->request.error.status = FMX_OK;
    beacon_raise(seat_beacon(seat), ++session->number);
    if (session->leader)
        lead_begin(session);
}

void split_lose(fmx_mpi_session *session, const fmx_error *reason)
{
    if (session->lost.status != FMX_OK)
        return;
    session->lost = *reason;
    crew_leave(&session->crew, reason);
    if (session->leader)
        team_close(&session->leader->team);
}

static fmx_status follow_end(fmx_mpi_session *session, fmx_error *error)
{
    fmx_status status = crew_await(&session->crew, session->number, error);
    if (status == FMX_OK && session->crew.board.notices->outcome.has_new_arrays)
        status = split_renew_arrays(session, error);
    return status;
}

fmx_status split_end(fmx_mpi_session *session, fmx_error *error)
{
    fmx_error loss;
    if (session->lost.status == FMX_OK &&
        (session->leader ? lead_end(session, &loss) : follow_end(session, &loss)) != FMX_OK)
        split_lose(session, &loss);
    if (session->lost.status != FMX_OK)
        return fail(error, session->lost.status, "%s", session->lost.message);
    const struct outcome *outcome = &session->crew.board.notices->outcome;
    session->counts = outcome->counts;
    if (outcome->is_refined) {
        memcpy(session->info.pme_grid, outcome->mesh.grid, sizeof outcome->mesh.grid);
        session->info.pme_order = outcome->mesh.order;
    }
    if (outcome->error.status != FMX_OK)
        return fail(error, outcome->error.status, "%s", outcome->error.message);
    return FMX_OK;
}

static bool store_positions(const fmx_mpi_session *session, const fmx_box *box)
{
    const double unit = session->outline.context.units.length;
    const float limit = session->outline.is_periodic ? far_keeping_limit(box) : INFINITY;
    return holding_scatter(&session->holding, &session->step, unit, limit,
                           session->info.device_is_gpu, &session->arrays) &&
           far_keep(&session->holding, session->step.positions, unit, box,
                    session->crew.board.exact);
}

static fmx_status prepare(fmx_mpi_session *session, size_t count, const int32_t *ids,
                          const fmx_step *step, struct request *request)
{
    const struct crew *crew = &session->crew;
    fmx_error *error = &request->error;
    request->new_atoms = !holding_is(&session->holding, count, ids);
    fmx_status status =
        request->new_atoms ? holding_set(&session->holding, count, ids, session->outline.atom_count,
                                         (double)crew->seat / crew->size,
                                         board_owned(&crew->board, crew->seat), error)
                           : FMX_OK;
    if (status == FMX_OK)
        status = order_read(&session->outline.context, step, count, &session->step, &request->order,
                            error);
    if (status == FMX_OK && session->step.regions)
        status = fail(error, FMX_ERROR_INPUT,
                      "a split step's regions must be NULL: the library chooses them");
    if (status != FMX_OK)
        return fail(error, status, "rank %d: %s", session->rank, error->message);
    request->precision = session->step.precision;
    request->far = store_positions(session, &request->order.box);
    return FMX_OK;
}

fmx_status fmx_mpi_submit(fmx_mpi_session *session, size_t count, const int32_t *ids,
                          const fmx_step *step, fmx_error *error)
{
    if (!session)
        return fail(error, FMX_ERROR_INPUT, "the session is NULL");
    if (session->under_way)
        return fail(error, FMX_ERROR_INPUT, "a step is under way: call fmx_mpi_wait first");
    struct request *request = crew_request(&session->crew, session->crew.seat);
    if (session->lost.status == FMX_OK)
        request->error.status = prepare(session, count, ids, step, request);
    session->under_way = true;
    split_begin(session, CALL_STEP);
    return FMX_OK;
}

fmx_status fmx_mpi_wait(fmx_mpi_session *session, fmx_error *error)
{
    if (!session || !session->under_way)
        return fail(error, FMX_ERROR_INPUT, "no step is under way: call fmx_mpi_submit first");
    session->under_way = false;
    fmx_status status = split_end(session, error);
    if (status != FMX_OK)
        return status;
    const struct order *order = &crew_request(&session->crew, session->crew.seat)->order;
    const struct outcome *outcome = &session->crew.board.notices->outcome;
    struct step_context *context = &session->outline.context;
    order_accept(order, context);
    order_deliver(order, &outcome->totals, &outcome->lambda_results, context->units.energy,
                  &session->step);
    holding_gather(&session->holding, &session->arrays, context->units, &session->step);
    return FMX_OK;
}

fmx_status fmx_mpi_evaluate(fmx_mpi_session *session, size_t count, const int32_t *ids,
                            const fmx_step *step, fmx_error *error)
{
    fmx_status status = fmx_mpi_submit(session, count, ids, step, error);
    return status == FMX_OK ? fmx_mpi_wait(session, error) : status;
}
