/* Counts latencies in buckets half a percent wide, which ranks can add up. */
#ifndef CLIENT_CLI_BENCH_LATENCY_H
#define CLIENT_CLI_BENCH_LATENCY_H

#include <stdint.h>

/* From 1 microsecond to over an hour. */
enum { BUCKETS_PER_DOUBLING = 128, LATENCY_BUCKETS = 32 * BUCKETS_PER_DOUBLING };

struct latencies {
    uint64_t counts[LATENCY_BUCKETS];
};

void latencies_add(struct latencies *latencies, double microseconds);
void latencies_merge(struct latencies *total, const struct latencies *more);

/* The latency, in microseconds, that `fraction` of those counted do not exceed. */
double latencies_quantile(const struct latencies *latencies, double fraction);

#endif
