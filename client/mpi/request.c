/* Finds where the requests of two ranks disagree. */
#include "client/mpi/request.h"

#include "proto/error.h"

#include <math.h>

void error_merge(fmx_error *kept, const fmx_error *later)
{
    if (later->status != FMX_OK &&
        (kept->status == FMX_OK || (is_fatal(later->status) && !is_fatal(kept->status))))
        *kept = *later;
}

/* Not-a-number equals itself here: the device refuses it, with a better message. */
static bool same_numbers(const void *a, const void *b, size_t bytes)
{
    const double *x = a, *y = b;
    for (size_t i = 0; i < bytes / sizeof *x; i++)
        if (x[i] != y[i] && !(isnan(x[i]) && isnan(y[i])))
            return false;
    return true;
}

static const char *difference(const struct request *a, const struct request *b)
{
    const struct step_options *x = &a->order.options, *y = &b->order.options;
    if (a->precision != b->precision)
        return "precision";
    if (!same_numbers(&a->order.box, &b->order.box, sizeof a->order.box))
        return "box";
    if (a->order.want != b->order.want)
        return "`want`";
    if (x->skip != y->skip)
        return "`skip`";
    if (x->extras != y->extras || x->other_count != y->other_count)
        return "further results";
    if (!same_numbers(x->lambdas, y->lambdas, (1 + x->other_count) * sizeof *x->lambdas))
        return "lambdas";
    return NULL;
}

void request_merge(struct request *merged, const struct request *other, uint32_t number)
{
    static const char *const deeds[] = {[CALL_STEP] = "takes a step",
                                        [CALL_UPDATE] = "updates the system",
                                        [CALL_CLOSE] = "closes the session"};
    merged->new_atoms |= other->new_atoms;
    merged->far |= other->far;
    error_merge(&merged->error, &other->error);
    if (merged->call != other->call && !is_fatal(merged->error.status))
        error_write(&merged->error, FMX_ERROR_CONNECTION,
                    "at the session's call %u, rank %d %s, but rank %d %s", number, merged->rank,
                    deeds[merged->call], other->rank, deeds[other->call]);
    if (merged->error.status != FMX_OK || merged->call != CALL_STEP)
        return;
    const char *what = difference(merged, other);
    if (what)
        error_write(&merged->error, FMX_ERROR_INPUT, "ranks %d and %d disagree on the step's %s",
                    merged->rank, other->rank, what);
}
