/* Counts latencies in buckets half a percent wide, which ranks can add up. */
#include "client/cli/bench/latency.h"

#include <math.h>

void latencies_add(struct latencies *latencies, double microseconds)
{
    double bucket = BUCKETS_PER_DOUBLING * log2(fmax(microseconds, 1));
    latencies->counts[(int)fmin(bucket, LATENCY_BUCKETS - 1)]++;
}

void latencies_merge(struct latencies *total, const struct latencies *more)
{
    for (int i = 0; i < LATENCY_BUCKETS; i++)
        total->counts[i] += more->counts[i];
}

double latencies_quantile(const struct latencies *latencies, double fraction)
{
    uint64_t total = 0;
    for (int i = 0; i < LATENCY_BUCKETS; i++)
        total += latencies->counts[i];
    int bucket = 0;
    for (uint64_t seen = latencies->counts[0]; (double)seen < fraction * (double)total;)
        seen += latencies->counts[++bucket];
    return exp2((bucket + 0.5) / BUCKETS_PER_DOUBLING);
}
