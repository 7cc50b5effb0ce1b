/* Thermalizes the rigid rotation of an isolated system, whose angular momentum is conserved. */
#include "client/dynamics/rotation.h"

#include "client/reference/geometry.h"

/* An axis with less than this fraction of the total moment of inertia is that of a linear body. */
constexpr double MIN_MOMENT_FRACTION = 1e-6;

static const struct vector AXES[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

struct rigid_body {
    struct vector center, angular_momentum;
    struct vector inertia[3]; /* the rows of the tensor */
};

static struct rigid_body measure_rigid_body(const struct model *model, const double *positions,
                                            const double *velocities)
{
    struct rigid_body body = {};
    double total_mass = 0;
    for (size_t atom = 0; atom < model->system.atom_count; atom++) {
        total_mass += model->masses[atom];
        body.center = add(body.center, scale(model->masses[atom], vector_at(&positions[3 * atom])));
    }
    body.center = scale(1 / total_mass, body.center);
    for (size_t atom = 0; atom < model->system.atom_count; atom++) {
        const struct vector offset = subtract(vector_at(&positions[3 * atom]), body.center);
        const struct vector moment = scale(model->masses[atom], offset);
        body.angular_momentum =
            add(body.angular_momentum, cross(moment, vector_at(&velocities[3 * atom])));
        for (int d = 0; d < 3; d++)
            body.inertia[d] = add(body.inertia[d], cross(moment, cross(AXES[d], offset)));
    }
    return body;
}

static struct vector apply_inertia(const struct rigid_body *body, struct vector axis)
{
    return (struct vector){dot(body->inertia[0], axis), dot(body->inertia[1], axis),
                           dot(body->inertia[2], axis)};
}

double thermalize_rotation(const struct model *model, const double *positions, double *velocities,
                           const struct thermostat *thermostat, double elapsed,
                           struct random *random)
{
    const struct rigid_body body = measure_rigid_body(model, positions, velocities);
    const double total_moment = body.inertia[0].x + body.inertia[1].y + body.inertia[2].z;

    /* Axes that are orthonormal under the inertia tensor are independent modes of unit mass. */
    struct vector modes[3] = {}, angular_velocity_change = {};
    double energy_change = 0;
    for (int d = 0; d < 3; d++) {
        struct vector axis = AXES[d];
        for (int k = 0; k < d; k++)
            axis = subtract(axis, scale(dot(modes[k], apply_inertia(&body, axis)), modes[k]));
        const double moment = dot(axis, apply_inertia(&body, axis));
        if (moment <= MIN_MOMENT_FRACTION * total_moment)
            continue;
        modes[d] = scale(1 / sqrt(moment), axis);
        const double before = dot(modes[d], body.angular_momentum);
        const double after = thermostat_update_velocity(thermostat, elapsed, before, 1, random);
        angular_velocity_change = add(angular_velocity_change, scale(after - before, modes[d]));
        energy_change += (after * after - before * before) / 2;
    }
    for (size_t atom = 0; atom < model->system.atom_count; atom++) {
        const struct vector offset = subtract(vector_at(&positions[3 * atom]), body.center);
        const struct vector change = cross(angular_velocity_change, offset);
        if (model->masses[atom] == 0)
            continue;
        velocities[3 * atom] += change.x;
        velocities[3 * atom + 1] += change.y;
        velocities[3 * atom + 2] += change.z;
    }
    return energy_change;
}
