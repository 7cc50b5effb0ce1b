/* Holds the result of an evaluation, and compares it with another. */
#ifndef TESTS_SUPPORT_ANSWER_H
#define TESTS_SUPPORT_ANSWER_H

#include "tests/support/synthetic.h"

struct answer {
    size_t atom_count;
    fmx_totals totals;
    double forces[];
};

/* All zero. The caller frees answers with free(). */
struct answer *answer_create(size_t atom_count);
struct answer *reference_answer(const struct synthetic *synthetic);

/*
 * Relative errors. The force's is the RMS error over the RMS force, and one atom may be ten times
 * as far off; the energy's, and each part's, is over the sum of the parts' magnitudes; the virial's
 * is in the Frobenius norm. Each scale is at least 1.
 */
struct tolerance {
    double force, energy, virial;
};

/* A float's 6e-8, times a few nm of coordinate over 0.2 nm of distance, times the 13th power. */
extern const struct tolerance SINGLE_PRECISION;

/* What a finite difference of the energy lacks on each diagonal element of the virial: under the
 * dispersion correction, the step of a plainly cut Lennard-Jones potential. Otherwise 0. */
double compute_cutoff_step_virial(const fmx_system *system);

double force_error(const struct answer *actual, const struct answer *expected);

/* Compares the forces, and the totals that `want` names. The other totals must be zero. */
void expect_close(const struct answer *actual, const struct answer *expected, uint32_t want,
                  struct tolerance tolerance);

bool same_bits(const struct answer *a, const struct answer *b);

/* Expects that a call failed in this way, with a message that holds `words`. */
void expect_failure(fmx_status status, const fmx_error *error, fmx_status expected,
                    const char *words);

enum { WANT_BOTH = FMX_WANT_ENERGY | FMX_WANT_VIRIAL };

#endif
