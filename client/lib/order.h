/* What a step asks for, apart from its arrays, in the engine's units; and the sums that it gets. */
#ifndef CLIENT_LIB_ORDER_H
#define CLIENT_LIB_ORDER_H

#include "proto/step_options.h"
#include "proto/system_lower.h"
#include "proto/units.h"

/* What it takes to read a system's steps. */
struct step_context {
    struct units units;
    fmx_box box;       /* nm; the last that was accepted */
    fmx_lambda lambda; /* likewise */
    bool no_box; /* then `box` is the library's own, and holds the atoms far from their images */
    bool has_atom_totals;
};

struct order {
    fmx_box box; /* nm */
    uint32_t want;
    struct step_options options;
};

struct step_context step_context_of(const struct lowered_system *lowered);

/* Checks a caller's step, whose arrays hold `atom_count` atoms, and copies it to `step`. */
fmx_status order_read(const struct step_context *context, const fmx_step *given, size_t atom_count,
                      fmx_step *step, struct order *order, fmx_error *error);

/* Later steps that give no box or lambda take this one's. */
void order_accept(const struct order *order, struct step_context *context);

/* Writes a step's totals, derivatives and differences, in the caller's units. */
void order_deliver(const struct order *order, const fmx_totals *totals,
                   const struct lambda_results *results, double energy_unit, const fmx_step *step);

#endif
