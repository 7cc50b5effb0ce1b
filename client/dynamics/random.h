/* Repeatable random numbers, in the distributions that a thermostat needs. */
#ifndef CLIENT_DYNAMICS_RANDOM_H
#define CLIENT_DYNAMICS_RANDOM_H

#include <stdint.h>

struct random {
    uint64_t state;
};

/* Every pair of seed and stream gives a sequence of its own. */
struct random random_start(uint32_t seed, uint32_t stream);

/* Derives an independent sequence for each value of `key`. A key of 0 changes nothing. */
struct random random_derive(struct random random, uint64_t key);

/* Above 0, and up to 1. */
double random_uniform(struct random *random);
double random_normal(struct random *random);

/* The sum of the squares of `degrees` normal numbers. */
double random_chi_squared(struct random *random, uint64_t degrees);

#endif
