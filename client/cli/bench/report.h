/* Tells the user what `forcemux bench` measured. */
#ifndef CLIENT_CLI_BENCH_REPORT_H
#define CLIENT_CLI_BENCH_REPORT_H

#include "client/cli/bench/replay.h"

/* What one rank's run came to. */
struct bench_result {
    size_t atom_count;
    struct timing timing;
    struct recording recording;
    double force_error; /* 0 if this rank checked no sample */
};

/* Rank r ran system r modulo `system_count`. */
struct bench_report {
    char *const *paths; /* SYSTEM and STATE of each system */
    int system_count;
    const struct bench_result *results;
    int rank_count;
    uint64_t replicas, frames;
};

void bench_report_print(const struct bench_report *report);
json_t *bench_report_json(const struct bench_report *report);

#endif
