/* Stochastic velocity rescaling (Bussi, Donadio and Parrinello, 2007), and Langevin noise. */
#ifndef CLIENT_DYNAMICS_THERMOSTAT_H
#define CLIENT_DYNAMICS_THERMOSTAT_H

#include "client/dynamics/random.h"

/* In kJ/mol/K. */
#define BOLTZMANN_CONSTANT 0.00831446261815324

struct thermostat {
    double temperature;     /* K */
    double relaxation_time; /* ps; 0 draws a new kinetic energy every time */
};

/* The factor for the velocities after `elapsed` ps. It is exact for any length of that time. */
double thermostat_factor(const struct thermostat *thermostat, double elapsed, double kinetic_energy,
                         uint64_t degrees_of_freedom, struct random *random);

/* One component of the velocity of `mass` after `elapsed` ps of Langevin friction and noise. */
double thermostat_update_velocity(const struct thermostat *thermostat, double elapsed,
                                  double velocity, double mass, struct random *random);

#endif
