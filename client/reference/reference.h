/* The double-precision CPU evaluator: the readable statement of the physics. */
#ifndef CLIENT_REFERENCE_REFERENCE_H
#define CLIENT_REFERENCE_REFERENCE_H

#include "client/include/forcemux.h"

enum reference_ewald {
    /* The system's alpha, grid and order. Where it leaves alpha to the tolerance, converged. */
    REFERENCE_AS_GIVEN,
    /* Whatever the system says, the exact Ewald sum to about 1e-7 of the RMS force. */
    REFERENCE_CONVERGED,
};

/*
 * Checks the input, then computes forces, energies and the virial, in the system's own units.
 * A NULL `box` means the system's, and `totals` may be NULL. FFTW's planner allows one call at a
 * time in a process.
 */
fmx_status reference_evaluate(const fmx_system *system, const fmx_box *box,
                              enum reference_ewald ewald, const double *positions, double *forces,
                              fmx_totals *totals, fmx_error *error);

/* The twin of fmx_evaluate, for a step in FMX_DOUBLE. It fills in all totals, whatever `want` is.
 */
fmx_status reference_step(const fmx_system *system, const fmx_step *step,
                          enum reference_ewald ewald, fmx_error *error);

/* Puts the virtual sites of a system that has passed system_check where their parents say. */
void reference_place_sites(const fmx_system *system, double *positions);

#endif
