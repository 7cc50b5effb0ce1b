/* Checks a timed answer against the reference evaluator's converged Ewald sum. */
#ifndef CLIENT_CLI_BENCH_CHECK_H
#define CLIENT_CLI_BENCH_CHECK_H

#include "client/cli/bench/replay.h"

/*
 * Sets `force_error` to the RMS error over the RMS force. Fails if that exceeds `limit`, if one
 * atom is far worse, or if any other result that the workload wants is off.
 */
fmx_status sample_check(const struct workload *workload, const struct sample *sample, double limit,
                        double *force_error, fmx_error *error);

#endif
