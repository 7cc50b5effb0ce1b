/* Reads what a step asks for, and hands the caller its sums. */
#include "client/lib/order.h"

#include "client/lib/sized.h"
#include "proto/error.h"

struct step_context step_context_of(const struct lowered_system *lowered)
{
    const fmx_system *system = &lowered->system;
    const struct units units = units_of(system);
    return (struct step_context){.units = units,
                                 .box = box_scaled(&system->box, units.length),
                                 .lambda = system->lambda,
                                 .no_box = lowered->no_box,
                                 .has_atom_totals = system->atom_totals};
}

fmx_status order_read(const struct step_context *context, const fmx_step *given, size_t atom_count,
                      fmx_step *step, struct order *order, fmx_error *error)
{
    fmx_status status = sized_read("fmx_step", given, step, sizeof *step, error);
    if (status != FMX_OK)
        return status;
    if (step->precision != FMX_DOUBLE && step->precision != FMX_FLOAT)
        return fail(error, FMX_ERROR_INPUT, "the step's precision, %d, is unknown",
                    (int)step->precision);
    if (atom_count > 0 && (!step->positions || !step->forces))
        return fail(error, FMX_ERROR_INPUT, "the step's positions or forces are NULL");
    if (step->want && !step->totals)
        return fail(error, FMX_ERROR_INPUT, "the step wants totals, but `totals` is NULL");
    order->box =
        step->box && !context->no_box ? box_scaled(step->box, context->units.length) : context->box;
    order->want = step->want;
    return step_options_of(step, context->lambda, context->has_atom_totals, &order->options, error);
}

void order_accept(const struct order *order, struct step_context *context)
{
    context->box = order->box;
    context->lambda = order->options.lambdas[0];
}

static void deliver_totals(const fmx_totals *totals, double energy_unit, fmx_totals *delivered)
{
    delivered->energy = totals->energy / energy_unit;
    for (int part = 0; part < FMX_ENERGY_SLOTS; part++)
        delivered->parts[part] = totals->parts[part] / energy_unit;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            delivered->virial[row][column] = totals->virial[row][column] / energy_unit;
}

void order_deliver(const struct order *order, const fmx_totals *totals,
                   const struct lambda_results *results, double energy_unit, const fmx_step *step)
{
    if (order->want)
        deliver_totals(totals, energy_unit, step->totals);
    else if (step->totals)
        *step->totals = (fmx_totals){0};
    if (step->derivatives)
        *step->derivatives = (fmx_lambda){results->derivatives.coulomb / energy_unit,
                                          results->derivatives.lennard_jones / energy_unit};
    for (size_t k = 0; k < order->options.other_count; k++)
        step->energy_differences[k] = results->differences[k] / energy_unit;
}
