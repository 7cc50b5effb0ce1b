/* Tests replica exchange on harmonic wells, whose statistics are known exactly. */
#include "client/dynamics/ladder.h"
#include "client/dynamics/thermostat.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

enum { RUNGS = 5, ROUNDS = 400000 };

static const double ENDS[] = {100, 1600};

static struct ladder doubling_ladder(uint32_t seed)
{
    struct ladder ladder;
    cr_assert_eq(ladder_create(&ladder, RUNGS, ENDS, 2, seed, NULL), FMX_OK);
    return ladder;
}

static double canonical_energy(const struct ladder *ladder, int replica, uint64_t freedom,
                               struct random *random)
{
    return BOLTZMANN_CONSTANT * ladder_temperature_of(ladder, replica) / 2 *
           random_chi_squared(random, freedom);
}

/* With two degrees of freedom the energy is exponential, and the rate is 2 T1 / (T1 + T2). */
Test(ladder, neighbours_take_turns_and_swap_at_the_exact_rate)
{
    struct ladder ladder = doubling_ladder(1);
    struct random random = random_start(1, 0);
    for (int round = 0; round < ROUNDS; round++) {
        double energies[RUNGS];
        for (int replica = 0; replica < RUNGS; replica++)
            energies[replica] = canonical_energy(&ladder, replica, 2, &random);
        ladder_swap(&ladder, energies);
        cr_assert_eq(ladder.rungs[0].attempts, (uint64_t)round / 2 + 1);
    }
    for (int k = 0; k + 1 < RUNGS; k++) {
        const struct rung *rung = &ladder.rungs[k];
        cr_assert_float_eq(rung->temperature, 100 << k, 1e-9);
        cr_assert_eq(rung->attempts, ROUNDS / 2);
        /* Five standard errors. */
        cr_assert_float_eq((double)rung->swaps / (double)rung->attempts, 2.0 / 3, 0.0053);
    }
    ladder_free(&ladder);
}

/* Only the hottest rung gets new energies, so the others owe their distributions to the swaps. */
Test(ladder, swaps_alone_bring_every_rung_to_its_canonical_energy)
{
    enum { FREEDOM = 6 };
    struct ladder ladder = doubling_ladder(2);
    struct random random = random_start(2, 0);
    double energies[RUNGS] = {0}, means[RUNGS] = {0}, at_bottom[RUNGS] = {0};
    for (int round = 0; round < 10 * ROUNDS; round++) {
        const int hottest = ladder.rungs[RUNGS - 1].replica;
        energies[hottest] = canonical_energy(&ladder, hottest, FREEDOM, &random);
        ladder_swap(&ladder, energies);
        for (int k = 0; k < RUNGS; k++)
            means[k] += energies[ladder.rungs[k].replica] / (10 * ROUNDS);
        at_bottom[ladder.rungs[0].replica] += 1.0 / (10 * ROUNDS);
    }
    for (int k = 0; k < RUNGS; k++) {
        const double exact = FREEDOM * BOLTZMANN_CONSTANT * ladder.rungs[k].temperature / 2;
        cr_assert_float_eq(means[k] / exact, 1, 0.04, "rung %d: %g", k, means[k] / exact);
        cr_assert_float_eq(at_bottom[k], 1.0 / RUNGS, 0.03, "replica %d: %g", k, at_bottom[k]);
    }
    ladder_free(&ladder);
}

Test(ladder, temperatures_that_make_no_ladder_are_refused)
{
    const double temperatures[] = {300, 310, 310};
    const struct {
        int count;
        size_t given;
        const char *cause;
    } cases[] = {{1, 2, "two ranks"}, {4, 3, "4 ranks, but got 3"}, {3, 3, "310 K follows 310 K"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct ladder ladder;
        fmx_error error;
        cr_assert_eq(
            ladder_create(&ladder, cases[i].count, temperatures, cases[i].given, 1, &error),
            FMX_ERROR_INPUT);
        cr_assert_not_null(strstr(error.message, cases[i].cause), "%s", error.message);
        ladder_free(&ladder);
    }
}
