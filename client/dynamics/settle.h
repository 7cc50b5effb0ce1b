/* SETTLE, the closed-form constraint of a rigid water (Miyamoto and Kollman, 1992). */
#ifndef CLIENT_DYNAMICS_SETTLE_H
#define CLIENT_DYNAMICS_SETTLE_H

#include "client/dynamics/lanes.h"

/* The water lies in the xy plane about its centre of mass, with O at (0, ra) and the H at
 * (-rc, -rb) and (rc, -rb). */
struct water_geometry {
    float ra, rb, rc;
    float hydrogen_share; /* of the mass, for one H */
};

INLINE struct water_geometry water_geometry(const struct species *water)
{
    double leg = water->lengths[0], rc = water->lengths[2] / 2.0;
    double share = water->masses[1] / (water->masses[0] + 2.0 * water->masses[1]);
    double height = sqrt(leg * leg - rc * rc);
    return (struct water_geometry){.ra = (float)(2 * share * height),
                                   .rb = (float)((1 - 2 * share) * height),
                                   .rc = (float)rc,
                                   .hydrogen_share = (float)share};
}

struct axes {
    struct vector x, y, z;
};

INLINE struct vector into_axes(struct axes axes, struct vector a)
{
    return (struct vector){dot(axes.x, a), dot(axes.y, a), dot(axes.z, a)};
}

/* The vector with components x and y in the axes' plane. */
INLINE struct vector in_plane(struct axes axes, float x, float y)
{
    return add(scale(x, axes.x), scale(y, axes.y));
}

/*
 * Changes the velocities of one water so that it has its shape again after `dt`. The constraint
 * forces lie in the old plane of the molecule, and exert no torque about its normal. Returns
 * false if the water has turned too far for that to be possible.
 */
INLINE bool settle(struct water_geometry water, struct site *block, int lane, float dt)
{
    /* O, H and H are a, b and c; 0 is before the step, 1 after it without constraints. */
    struct vector old_b = get(block[1].position, lane), old_c = get(block[2].position, lane);
    struct vector free_b = offset_after(block, 1, lane, dt);
    struct vector free_c = offset_after(block, 2, lane, dt);
    struct vector free_a = scale(-water.hydrogen_share, add(free_b, free_c));

    struct axes axes;
    axes.z = unit(cross(old_b, old_c));
    axes.x = unit(cross(free_a, axes.z));
    axes.y = cross(axes.z, axes.x);
    struct vector b0 = into_axes(axes, old_b), c0 = into_axes(axes, old_c);
    struct vector a1 = into_axes(axes, free_a);
    struct vector b1 = add(a1, into_axes(axes, free_b)), c1 = add(a1, into_axes(axes, free_c));

    /* Two tilts bring each atom to its height above the old plane. */
    float sin_phi = a1.z * (1 / water.ra);
    float cos_phi = sqrtf(1 - sin_phi * sin_phi);
    float sin_psi = (b1.z - c1.z) / (2 * water.rc * cos_phi);
    float cos_psi = sqrtf(1 - sin_psi * sin_psi);
    float b2_x = -water.rc * cos_psi;
    float b2_y = -water.rb * cos_phi - water.rc * sin_psi * sin_phi;
    float c2_y = -water.rb * cos_phi + water.rc * sin_psi * sin_phi;

    /* The turn about the normal solves alpha sin(theta) + beta cos(theta) = gamma. */
    float alpha = b2_x * (b0.x - c0.x) + b0.y * b2_y + c0.y * c2_y;
    float beta = b2_x * (c0.y - b0.y) + b0.x * b2_y + c0.x * c2_y;
    float gamma = b0.x * b1.y - b1.x * b0.y + c0.x * c1.y - c1.x * c0.y;
    float norm = alpha * alpha + beta * beta;
    float root = sqrtf(norm - gamma * gamma);
    float inverse_norm = 1 / norm;
    float sin_theta = (alpha * gamma - beta * root) * inverse_norm;
    float cos_theta = (beta * gamma + alpha * root) * inverse_norm;

    struct vector move_b = in_plane(axes, b2_x * cos_theta - b2_y * sin_theta - b1.x,
                                    b2_x * sin_theta + b2_y * cos_theta - b1.y);
    struct vector move_c = in_plane(axes, -b2_x * cos_theta - c2_y * sin_theta - c1.x,
                                    -b2_x * sin_theta + c2_y * cos_theta - c1.y);
    /* The oxygen's move follows from the others', which keeps the momentum exact. */
    float mass_ratio = water.hydrogen_share / (1 - 2 * water.hydrogen_share);
    add_to(block[0].velocity, lane, scale(-mass_ratio / dt, add(move_b, move_c)));
    add_to(block[1].velocity, lane, scale(1 / dt, move_b));
    add_to(block[2].velocity, lane, scale(1 / dt, move_c));
    return root >= 0; /* a NaN in any square root ends up here */
}

#endif
