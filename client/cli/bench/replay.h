/* Keeps a rank's sessions busy with a workload, and times them. */
#ifndef CLIENT_CLI_BENCH_REPLAY_H
#define CLIENT_CLI_BENCH_REPLAY_H

#include "client/cli/bench/latency.h"
#include "client/cli/bench/workload.h"

/* What a step of a free-energy run returns besides. */
struct dhdl {
    uint64_t step;
    fmx_lambda derivatives;
    double differences[FMX_MAX_OTHER_LAMBDAS];
};

/* The answer to one request, kept to be checked. */
struct sample {
    uint64_t step;
    void *forces;       /* in the workload's precision */
    struct owned owned; /* the atoms that those are of, in a split workload until replay_stop */
    fmx_totals totals;
    struct dhdl dhdl; /* the latest by then, if the workload asks for any */
};

struct player;

struct replay {
    const struct workload *workload;
    struct player *players;
    size_t player_count;
    struct sample sample;
};

struct timing {
    uint64_t evaluations;
    double seconds;
    struct work work;
    struct latencies latencies;
    struct source_info source; /* the first one's */
};

/*
 * Opens `count` sessions, and takes a first step with each. They are simulations `first` onwards
 * of the `total` that start at even distances along the trajectory. Call replay_close whether or
 * not this succeeds. If the workload is split, all these calls are collective.
 */
fmx_status replay_open(struct replay *replay, const struct job *job,
                       const struct workload *workload, size_t count, size_t first, size_t total,
                       fmx_error *error);
/* Closes the sessions, and keeps the sample, for which it collects a split system's forces. */
void replay_stop(struct replay *replay);
void replay_close(struct replay *replay);

/* Submits for `seconds`, then waits for the last answers. The first answer to come after
 * `sample_after` seconds, which must not be more than `seconds`, becomes the sample. */
fmx_status replay_run(struct replay *replay, double seconds, double sample_after,
                      struct timing *timing, fmx_error *error);

#endif
