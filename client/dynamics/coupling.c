/* Measures the temperature of the dynamics, and couples its velocities to a thermostat. */
#include "client/dynamics/dynamics.h"
#include "client/dynamics/rotation.h"
#include "proto/system_check.h"

#include <math.h>

static double convert_to_temperature(const struct dynamics *dynamics, double kinetic_energy)
{
    return 2 * kinetic_energy / (BOLTZMANN_CONSTANT * (double)dynamics->degrees_of_freedom);
}

/* The kinetic energy in the frame of the center of mass. */
static double get_internal_energy(const struct dynamics *dynamics)
{
    const double *flow = dynamics->flow;
    const double speed_squared = flow[0] * flow[0] + flow[1] * flow[1] + flow[2] * flow[2];
    return fmax(dynamics->kinetic_energy - 0.5 * dynamics->free_mass * speed_squared, 0);
}

static double get_thermal_energy(const struct dynamics *dynamics)
{
    return dynamics->conserves_momentum ? get_internal_energy(dynamics) : dynamics->kinetic_energy;
}

double dynamics_temperature(const struct dynamics *dynamics)
{
    return convert_to_temperature(dynamics,
                                  get_thermal_energy(dynamics) + dynamics->half_step_excess);
}

/* The thermostat for the on-step velocities that gives the half steps the temperature of
 * `thermostat`. The lower bound applies only under the forces of an unrelaxed structure. */
static struct thermostat get_on_step_thermostat(const struct dynamics *dynamics,
                                                struct thermostat thermostat)
{
    const double excess = convert_to_temperature(dynamics, dynamics->half_step_excess);
    thermostat.temperature -= fmin(excess, thermostat.temperature / 2);
    return thermostat;
}

/* Multiplies the velocities about the center of mass by `factor`, and sets the center's. */
static void transform_velocities(struct dynamics *dynamics, double factor,
                                 const double center_velocity[3])
{
    double shift[3];
    dynamics->kinetic_energy = factor * factor * get_internal_energy(dynamics);
    for (int d = 0; d < 3; d++) {
        shift[d] = center_velocity[d] - factor * dynamics->flow[d];
        dynamics->flow[d] = center_velocity[d];
        dynamics->kinetic_energy += 0.5 * dynamics->free_mass * pow(center_velocity[d], 2);
    }
    blocks_rescale(&dynamics->blocks, factor, shift);
    for (size_t i = 0; i < dynamics->network.atom_count; i++) {
        double *velocity = &dynamics->full_velocities[3 * dynamics->network.atoms[i]];
        for (int d = 0; d < 3; d++)
            velocity[d] = factor * velocity[d] + shift[d];
    }
}

void dynamics_rescale(struct dynamics *dynamics, double factor)
{
    double center_velocity[3];
    for (int d = 0; d < 3; d++)
        center_velocity[d] = (dynamics->conserves_momentum ? 1 : factor) * dynamics->flow[d];
    transform_velocities(dynamics, factor, center_velocity);
}

void dynamics_set_temperature(struct dynamics *dynamics, double temperature)
{
    const struct thermostat on_step =
        get_on_step_thermostat(dynamics, (struct thermostat){.temperature = temperature});
    const double current_temperature =
        convert_to_temperature(dynamics, get_thermal_energy(dynamics));
    if (current_temperature > 0)
        dynamics_rescale(dynamics, sqrt(on_step.temperature / current_temperature));
}

void dynamics_remove_center_motion(struct dynamics *dynamics)
{
    if (dynamics->conserves_momentum)
        transform_velocities(dynamics, 1, (const double[3]){});
}

void dynamics_apply_thermostat(struct dynamics *dynamics, const struct thermostat *thermostat,
                               double elapsed, struct random *random)
{
    const struct thermostat on_step = get_on_step_thermostat(dynamics, *thermostat);
    /* Under harmonic restraints the center of mass is decoupled, so it needs noise of its own. */
    const bool is_center_thermal = dynamics->has_thermal_center;
    double center_velocity[3] = {};
    for (int d = 0; d < 3 && is_center_thermal; d++)
        center_velocity[d] = thermostat_update_velocity(&on_step, elapsed, dynamics->flow[d],
                                                        dynamics->free_mass, random);
    const uint64_t internal_count = dynamics->degrees_of_freedom - (is_center_thermal ? 3 : 0);
    const double factor =
        thermostat_factor(&on_step, elapsed, get_internal_energy(dynamics), internal_count, random);
    transform_velocities(dynamics, factor, center_velocity);
}

void dynamics_thermalize_rotation(struct dynamics *dynamics, const struct thermostat *thermostat,
                                  double elapsed, struct random *random)
{
    if (!dynamics->conserves_momentum || system_is_periodic(&dynamics->model->system))
        return;
    const struct thermostat on_step = get_on_step_thermostat(dynamics, *thermostat);
    dynamics_snapshot(dynamics); /* brings the full arrays up to date on every rank */
    dynamics->kinetic_energy +=
        thermalize_rotation(dynamics->model, dynamics->full_positions, dynamics->full_velocities,
                            &on_step, elapsed, random);
    blocks_load(&dynamics->blocks, dynamics->full_positions, dynamics->full_velocities);
}
