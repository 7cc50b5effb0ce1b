/* Thermalizes the rigid rotation of an isolated system, whose angular momentum is conserved. */
#ifndef CLIENT_DYNAMICS_ROTATION_H
#define CLIENT_DYNAMICS_ROTATION_H

#include "client/dynamics/thermostat.h"
#include "client/openmm/model.h"

/*
 * Applies a Langevin thermostat for `elapsed` ps to the rotation about the center of mass. The
 * momentum and the constraints are preserved. Returns the change of the kinetic energy.
 */
double thermalize_rotation(const struct model *model, const double *positions, double *velocities,
                           const struct thermostat *thermostat, double elapsed,
                           struct random *random);

#endif
