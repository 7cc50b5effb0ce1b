/* Temperature replica exchange (Sugita and Okamoto, 1999): which replica is at which rung. */
#include "client/dynamics/ladder.h"

#include "client/dynamics/thermostat.h"
#include "proto/error.h"

#include <math.h>
#include <stdlib.h>

/* The replicas' own streams are numbered from 0. */
static const uint32_t SWAP_STREAM = UINT32_MAX;

fmx_status ladder_create(struct ladder *ladder, int count, const double *temperatures, size_t given,
                         uint32_t seed, fmx_error *error)
{
    *ladder = (struct ladder){.random = random_start(seed, SWAP_STREAM)};
    if (count < 2)
        return fail(error, FMX_ERROR_INPUT, "a ladder needs at least two ranks, one a replica");
    if (given != 2 && given != (size_t)count)
        return fail(error, FMX_ERROR_INPUT,
                    "a ladder takes its two ends, or a temperature for each of the %d ranks, but "
                    "got %zu",
                    count, given);
    for (size_t i = 1; i < given; i++)
        if (temperatures[i] <= temperatures[i - 1])
            return fail(error, FMX_ERROR_INPUT, "a ladder must rise, but %g K follows %g K",
                        temperatures[i], temperatures[i - 1]);
    ladder->rungs = calloc(count, sizeof *ladder->rungs);
    if (!ladder->rungs)
        return fail_out_of_memory(error);

    ladder->count = count;
    const double ratio = temperatures[1] / temperatures[0];
    for (int k = 0; k < count; k++) {
        double geometric = temperatures[0] * pow(ratio, (double)k / (count - 1));
        ladder->rungs[k] = (struct rung){
            .temperature = given == (size_t)count ? temperatures[k] : geometric, .replica = k};
    }
    return FMX_OK;
}

void ladder_free(struct ladder *ladder)
{
    free(ladder->rungs);
    *ladder = (struct ladder){0};
}

void ladder_swap(struct ladder *ladder, const double *energies)
{
    for (int k = (int)(ladder->rounds++ % 2); k + 1 < ladder->count; k += 2) {
        struct rung *cold = &ladder->rungs[k], *hot = cold + 1;
        double beta_gap = (1 / cold->temperature - 1 / hot->temperature) / BOLTZMANN_CONSTANT;
        double odds = exp(beta_gap * (energies[cold->replica] - energies[hot->replica]));
        cold->attempts++;
        if (random_uniform(&ladder->random) > odds)
            continue;
        cold->swaps++;
        int risen = cold->replica;
        cold->replica = hot->replica;
        hot->replica = risen;
    }
}

int ladder_find_rung(const struct ladder *ladder, int replica)
{
    for (int k = 0; k < ladder->count; k++)
        if (ladder->rungs[k].replica == replica)
            return k;
    return -1;
}

bool ladder_has_every_replica(const struct ladder *ladder)
{
    for (int replica = 0; replica < ladder->count; replica++)
        if (ladder_find_rung(ladder, replica) < 0)
            return false;
    return true;
}

double ladder_temperature_of(const struct ladder *ladder, int replica)
{
    return ladder->rungs[ladder_find_rung(ladder, replica)].temperature;
}
