/* Tests the percentiles that `forcemux bench` reports. */
#include "client/cli/bench/latency.h"

#include <criterion/criterion.h>

Test(latency, quantiles_of_two_ranks_together_are_right_within_a_bucket)
{
    static struct latencies fast, slow;
    for (int microseconds = 1; microseconds <= 1000; microseconds++)
        latencies_add(microseconds <= 300 ? &fast : &slow, microseconds);
    latencies_merge(&fast, &slow);
    cr_assert_float_eq(latencies_quantile(&fast, 0.5) / 500, 1, 0.003);
    cr_assert_float_eq(latencies_quantile(&fast, 0.99) / 990, 1, 0.003);
}

Test(latency, extremes_land_in_the_end_buckets)
{
    static struct latencies latencies;
    latencies_add(&latencies, 0);
    latencies_add(&latencies, 1e30);
    cr_assert_eq(latencies.counts[0], 1);
    cr_assert_eq(latencies.counts[LATENCY_BUCKETS - 1], 1);
}
