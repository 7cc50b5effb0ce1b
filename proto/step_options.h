/* What a step asks for besides its box and `want`, in the form that the exchange holds. */
#ifndef PROTO_STEP_OPTIONS_H
#define PROTO_STEP_OPTIONS_H

#include "client/include/forcemux.h"

enum { EXTRA_DERIVATIVES = 1, EXTRA_ATOM_TOTALS = 2 };
enum { ATOM_TOTALS = sizeof(fmx_atom_totals) / sizeof(double) };

/* All zero for an ordinary step. Extras and other lambdas come only with FMX_WANT_ENERGY. */
struct step_options {
    uint32_t skip, extras, other_count;
    uint32_t division;                             /* changes whenever the atoms' regions do */
    fmx_lambda lambdas[1 + FMX_MAX_OTHER_LAMBDAS]; /* the step's own, then the others */
};

struct lambda_results {
    fmx_lambda derivatives;
    double differences[FMX_MAX_OTHER_LAMBDAS];
};

/* How much of the struct is in use. */
static inline size_t step_options_bytes(size_t other_count)
{
    return offsetof(struct step_options, lambdas) + (1 + other_count) * sizeof(fmx_lambda);
}

/* Gathers and checks a caller's options. `lambda` stands in where the step has none. */
fmx_status step_options_of(const fmx_step *step, fmx_lambda lambda, bool has_atom_totals,
                           struct step_options *options, fmx_error *error);

/* Copies options that a client may be rewriting, and checks the copy. */
fmx_status step_options_copy(const struct step_options *shared, uint32_t want, bool has_atom_totals,
                             struct step_options *options, fmx_error *error);

#endif
