/* Temperature replica exchange (Sugita and Okamoto, 1999): which replica is at which rung. */
#ifndef CLIENT_DYNAMICS_LADDER_H
#define CLIENT_DYNAMICS_LADDER_H

#include "client/dynamics/random.h"
#include "forcemux_types.h"

struct rung {
    double temperature; /* K */
    int replica;
    uint64_t attempts, swaps; /* with the next rung up */
};

/* Copies that start from one seed and see the same energies make the same swaps. */
struct ladder {
    struct rung *rungs;
    int count;
    uint64_t rounds;
    struct random random;
};

/*
 * Puts replica k at rung k of `count`. The temperatures must rise, and be one for each rung, or
 * else the two ends of a geometric series. Call ladder_free whether or not this succeeds.
 */
fmx_status ladder_create(struct ladder *ladder, int count, const double *temperatures, size_t given,
                         uint32_t seed, fmx_error *error);
void ladder_free(struct ladder *ladder);

/* Offers swaps to rungs 0 and 1, 2 and 3 and so on, and in the next round to 1 and 2, 3 and 4.
 * The potential energies are by replica, in kJ/mol. */
void ladder_swap(struct ladder *ladder, const double *energies);

/* The index of the replica's rung, or -1 if it is at none. */
int ladder_find_rung(const struct ladder *ladder, int replica);
bool ladder_has_every_replica(const struct ladder *ladder);

double ladder_temperature_of(const struct ladder *ladder, int replica);

#endif
