/* Repeatable random numbers, in the distributions that a thermostat needs. */
#include "client/dynamics/random.h"

#include <math.h>

/* SplitMix64 (Steele, Lea and Flood, 2014). */
static uint64_t next_bits(struct random *random)
{
    uint64_t bits = random->state += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

struct random random_start(uint32_t seed, uint32_t stream)
{
    struct random plain = {(uint64_t)stream << 32 | seed};
    return (struct random){next_bits(&plain)};
}

struct random random_derive(struct random random, uint64_t key)
{
    struct random keyed = {random.state ^ key};
    return key == 0 ? random : (struct random){next_bits(&keyed)};
}

double random_uniform(struct random *random)
{
    return (double)((next_bits(random) >> 11) + 1) * 0x1p-53;
}

double random_normal(struct random *random)
{
    double radius = sqrt(-2 * log(random_uniform(random)));
    return radius * cos(2 * M_PI * random_uniform(random));
}

/* The gamma distribution for a shape of at least 1 (Marsaglia and Tsang, 2000). */
static double random_gamma(struct random *random, double shape)
{
    double d = shape - 1.0 / 3, c = 1 / sqrt(9 * d);
    for (;;) {
        double x = random_normal(random), v = pow(1 + c * x, 3);
        if (v > 0 && log(random_uniform(random)) < x * x / 2 + d * (1 - v + log(v)))
            return d * v;
    }
}

double random_chi_squared(struct random *random, uint64_t degrees)
{
    if (degrees >= 2)
        return 2 * random_gamma(random, (double)degrees / 2);
    return degrees == 1 ? pow(random_normal(random), 2) : 0;
}
