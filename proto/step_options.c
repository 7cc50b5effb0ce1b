/* What a step asks for besides its box and `want`, in the form that the exchange holds. */
#include "proto/step_options.h"

#include "proto/error.h"
#include "proto/system_check.h"

#include <stdatomic.h>
#include <string.h>

static fmx_status check_other_count(size_t count, fmx_error *error)
{
    if (count > FMX_MAX_OTHER_LAMBDAS)
        return fail(error, FMX_ERROR_LIMIT, "the step has %zu other lambdas, but the limit is %d",
                    count, FMX_MAX_OTHER_LAMBDAS);
    return FMX_OK;
}

static fmx_status check(const struct step_options *options, uint32_t want, bool has_atom_totals,
                        fmx_error *error)
{
    if (options->skip & ~(uint32_t)FMX_PARTS_ALL ||
        options->extras & ~(uint32_t)(EXTRA_DERIVATIVES | EXTRA_ATOM_TOTALS))
        return fail(error, FMX_ERROR_INPUT,
                    "the step's `skip`, %#x, or its extras, %#x, have unknown flags", options->skip,
                    options->extras);
    uint32_t direct = options->skip & FMX_PARTS_DIRECT;
    if (direct && direct != FMX_PARTS_DIRECT)
        return fail(error, FMX_ERROR_INPUT,
                    "Lennard-Jones and direct Coulomb can only be skipped together");
    if ((options->extras || options->other_count) && !(want & FMX_WANT_ENERGY))
        return fail(error, FMX_ERROR_INPUT,
                    "derivatives, energy differences and atoms' totals need FMX_WANT_ENERGY");
    if (options->extras & EXTRA_ATOM_TOTALS && !has_atom_totals)
        return fail(
            error, FMX_ERROR_INPUT,
            "the step asks for atoms' totals, but the system does not have atom_totals set");
    fmx_status status = FMX_OK;
    for (uint32_t k = 0; !status && k <= options->other_count; k++)
        status = lambda_check(options->lambdas[k], error);
    return status;
}

fmx_status step_options_of(const fmx_step *step, fmx_lambda lambda, bool has_atom_totals,
                           struct step_options *options, fmx_error *error)
{
    size_t others = step->energy_differences ? step->other_lambda_count : 0;
    if (check_other_count(others, error))
        return FMX_ERROR_LIMIT;
    if (others && !step->other_lambdas)
        return fail(error, FMX_ERROR_INPUT, "other_lambda_count is %zu, but other_lambdas is NULL",
                    others);
    options->skip = step->skip;
    options->extras =
        (step->derivatives ? EXTRA_DERIVATIVES : 0) | (step->atom_totals ? EXTRA_ATOM_TOTALS : 0);
    options->other_count = others;
    options->lambdas[0] = step->lambda ? *step->lambda : lambda;
    if (others)
        memcpy(options->lambdas + 1, step->other_lambdas, others * sizeof(fmx_lambda));
    return check(options, step->want, has_atom_totals, error);
}

fmx_status step_options_copy(const struct step_options *shared, uint32_t want, bool has_atom_totals,
                             struct step_options *options, fmx_error *error)
{
    memcpy(options, shared, step_options_bytes(0));
    atomic_signal_fence(memory_order_seq_cst); /* keeps the compiler from reading it again */
    if (check_other_count(options->other_count, error))
        return FMX_ERROR_LIMIT;
    memcpy(options->lambdas + 1, shared->lambdas + 1, options->other_count * sizeof(fmx_lambda));
    return check(options, want, has_atom_totals, error);
}
