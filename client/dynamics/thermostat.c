/* Stochastic velocity rescaling (Bussi, Donadio and Parrinello, 2007), and Langevin noise. */
#include "client/dynamics/thermostat.h"

#include <math.h>

/* The fraction of an excess of kinetic energy that remains after `elapsed` ps. */
static double compute_decay(const struct thermostat *thermostat, double elapsed)
{
    return thermostat->relaxation_time > 0 ? exp(-elapsed / thermostat->relaxation_time) : 0;
}

double thermostat_update_velocity(const struct thermostat *thermostat, double elapsed,
                                  double velocity, double mass, struct random *random)
{
    const double kept = compute_decay(thermostat, elapsed);
    const double variance = (1 - kept) * BOLTZMANN_CONSTANT * thermostat->temperature / mass;
    return sqrt(kept) * velocity + sqrt(variance) * random_normal(random);
}

double thermostat_factor(const struct thermostat *thermostat, double elapsed, double kinetic_energy,
                         uint64_t degrees_of_freedom, struct random *random)
{
    if (kinetic_energy <= 0 || degrees_of_freedom == 0)
        return 1;
    double kept = compute_decay(thermostat, elapsed);
    double noise = (1 - kept) * BOLTZMANN_CONSTANT * thermostat->temperature / (2 * kinetic_energy);
    /* One degree of freedom lies along the present velocities, and the rest across them. */
    double along = sqrt(kept) + sqrt(noise) * random_normal(random);
    return sqrt(along * along + noise * random_chi_squared(random, degrees_of_freedom - 1));
}
