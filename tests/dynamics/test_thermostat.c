/* Tests the statistics of the thermostat, and the fit that measures drift. */
#include "client/dynamics/thermostat.h"
#include "client/dynamics/trend.h"

#include <criterion/criterion.h>
#include <math.h>

enum { DRAWS = 200000 };

static const struct thermostat thermostat = {.temperature = 300, .relaxation_time = 0.1};
static const double KT = 300 * BOLTZMANN_CONSTANT;

Test(thermostat, the_kinetic_energy_has_the_canonical_mean_and_variance)
{
    const uint64_t freedoms[] = {1, 2, 3, 30, 100000};
    for (size_t i = 0; i < sizeof freedoms / sizeof *freedoms; i++) {
        struct random random = random_start(1, i);
        const double mean = (double)freedoms[i] * KT / 2, variance = mean * KT;
        double energy = mean, sum = 0, squares = 0;
        for (int draw = 0; draw < DRAWS; draw++) {
            energy *= pow(thermostat_factor(&thermostat, 0.1, energy, freedoms[i], &random), 2);
            sum += energy - mean;
            squares += (energy - mean) * (energy - mean);
        }
        /* Five standard errors or more, with successive draws correlated by 1/e. */
        cr_assert_float_eq(sum / DRAWS, 0, 8 * sqrt(variance / DRAWS), "case %zu", i);
        cr_assert_float_eq(squares / DRAWS / variance, 1, 0.06, "case %zu", i);
    }
}

Test(thermostat, an_excess_decays_with_the_relaxation_time)
{
    const uint64_t freedom = 100000000;
    struct random random = random_start(1, 0);
    const double factor = thermostat_factor(&thermostat, 0.05, freedom * KT, freedom, &random);
    cr_assert_float_eq(2 * factor * factor, 1 + exp(-0.5), 1e-3);
}

Test(random, seeds_and_streams_repeat_and_differ)
{
    struct random same = random_start(1, 2), again = random_start(1, 2);
    struct random swapped = random_start(2, 1), next_stream = random_start(1, 3);
    const double first = random_normal(&same);
    cr_assert_eq(first, random_normal(&again));
    cr_assert_neq(first, random_normal(&swapped));
    cr_assert_neq(first, random_normal(&next_stream));
}

Test(trend, a_small_slope_survives_a_large_offset)
{
    struct trend trend = {0};
    for (int x = 0; x <= 1000; x++)
        trend_add(&trend, x, -1e9 + 1e-3 * x + (x % 2 ? 1 : -1));
    cr_assert_float_eq(trend_slope(&trend), 1e-3, 1e-8);
}
