/* Moves a step between the caller's arrays and the session's. */
#include "client/lib/convert.h"
#include "client/lib/trip.h"
#include "proto/error.h"

static fmx_status check_native_units(const fmx_session *session, fmx_error *error)
{
    const struct units *units = &session->context.units;
    if (units->length != 1 || units->energy != 1)
        return fail(error, FMX_ERROR_INPUT,
                    "the session's arrays are in nm and kJ/mol, but its system has other units");
    return FMX_OK;
}

fmx_status fmx_session_arrays(fmx_session *session, float **positions, float **forces,
                              fmx_error *error)
{
    if (!session)
        return fail(error, FMX_ERROR_INPUT, "the session is NULL");
    fmx_status status = check_native_units(session, error);
    if (status == FMX_OK && positions)
        *positions = session->arrays.positions;
    if (status == FMX_OK && forces)
        *forces = session->arrays.forces;
    return status;
}

static fmx_status check_arrays(const fmx_session *session, const fmx_step *step, fmx_error *error)
{
    for (size_t atom = 0; step->regions && atom < session->atom_count; atom++)
        if (step->regions[atom] >= session->region_count)
            return fail(error, FMX_ERROR_INPUT,
                        "atom %zu is in region %d, but the system's last region is %u", atom,
                        step->regions[atom], session->region_count - 1);
    if (step->positions != session->arrays.positions && step->forces != session->arrays.forces)
        return FMX_OK;
    if (step->precision != FMX_FLOAT)
        return fail(error, FMX_ERROR_INPUT, "a step in the session's arrays needs FMX_FLOAT");
    return check_native_units(session, error);
}

fmx_status fmx_submit(fmx_session *session, const fmx_step *step, fmx_error *error)
{
    if (!session)
        return fail(error, FMX_ERROR_INPUT, "the session is NULL");
    if (session->has_ended)
        return session_report_lost(session, error);
    if (session->under_way)
        return fail(error, FMX_ERROR_INPUT, "a step is under way: call fmx_wait first");
    fmx_status status = order_read(&session->context, step, session->atom_count, &session->step,
                                   &session->order, error);
    if (status == FMX_OK)
        status = check_arrays(session, &session->step, error);
    if (status != FMX_OK)
        return status;
    if (session->step.positions != session->arrays.positions)
        trip_store(session, session->step.precision, session->step.positions);
    trip_start(session, session->step.regions);
    return FMX_OK;
}

static void deliver(const fmx_session *session)
{
    const fmx_step *step = &session->step;
    const struct exchange_map *arrays = &session->arrays;
    const struct units units = session->context.units;
    const size_t count = 3 * session->atom_count;
    if (step->precision == FMX_DOUBLE)
        convert_to_doubles(step->forces, arrays->forces, count, units.length / units.energy);
    else if (step->forces != arrays->forces)
        convert_floats(step->forces, arrays->forces, count, units.length / units.energy);
    if (step->atom_totals)
        convert_to_doubles((double *)step->atom_totals, arrays->atom_totals,
                           ATOM_TOTALS * session->atom_count, 1 / units.energy);
    order_deliver(&session->order, &arrays->control->totals, &arrays->control->lambda_results,
                  units.energy, step);
}

fmx_status fmx_wait(fmx_session *session, fmx_error *error)
{
    if (!session || !session->under_way)
        return fail(error, FMX_ERROR_INPUT, "no step is under way: call fmx_submit first");
    fmx_status status = trip_finish(session, error);
    if (status == FMX_OK)
        deliver(session);
    return status;
}

fmx_status fmx_evaluate(fmx_session *session, const fmx_step *step, fmx_error *error)
{
    fmx_status status = fmx_submit(session, step, error);
    return status == FMX_OK ? fmx_wait(session, error) : status;
}
