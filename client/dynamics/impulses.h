/* RATTLE for a cluster of up to three bonds, which are solved together and not in turn. */
#ifndef CLIENT_DYNAMICS_IMPULSES_H
#define CLIENT_DYNAMICS_IMPULSES_H

#include "client/dynamics/lanes.h"

/* Newton's method squares the error, so a round that begins within this relative error of the
 * squared lengths ends at the resolution of a float. */
#define LAST_ROUND_ERROR 4e-4f

/* What is the same in every lane. */
struct coupling {
    float inverse_masses[MAX_SITES];
    float squared_lengths[MAX_BONDS];
    /* [k][l]: the change in bond k's relative velocity for a unit impulse on bond l. */
    float response[MAX_BONDS][MAX_BONDS];
};

INLINE int bond_count(enum shape shape)
{
    return shape == SHAPE_WATER ? 3 : (int)shape;
}

/* A bond points from its tail to its head. */
INLINE int bond_tail(enum shape shape, int bond)
{
    return shape == SHAPE_WATER && bond == 2 ? 1 : 0;
}

INLINE int bond_head(enum shape shape, int bond)
{
    return shape == SHAPE_WATER && bond == 2 ? 2 : bond + 1;
}

INLINE struct coupling coupling_of(enum shape shape, const struct species *species)
{
    struct coupling coupling = {0};
    for (int site = 0; site < shape_sites(shape); site++)
        coupling.inverse_masses[site] = 1 / species->masses[site];
    for (int k = 0; k < bond_count(shape); k++) {
        coupling.squared_lengths[k] = species->lengths[k] * species->lengths[k];
        int head = bond_head(shape, k), tail = bond_tail(shape, k);
        for (int l = 0; l < bond_count(shape); l++) {
            int at_head = (head == bond_head(shape, l)) - (head == bond_tail(shape, l));
            int at_tail = (tail == bond_tail(shape, l)) - (tail == bond_head(shape, l));
            coupling.response[k][l] = (float)at_head * coupling.inverse_masses[head] +
                                      (float)at_tail * coupling.inverse_masses[tail];
        }
    }
    return coupling;
}

INLINE struct vector bond_vector(enum shape shape, struct site *block, int bond, int lane)
{
    struct vector head = get(block[bond_head(shape, bond)].position, lane);
    int tail = bond_tail(shape, bond);
    return tail == 0 ? head : subtract(head, get(block[tail].position, lane));
}

/* Cramer's rule, for the first `count` rows and columns. */
INLINE void solve(int count, float a[3][3], const float b[3], float x[3])
{
    if (count == 1) {
        x[0] = b[0] / a[0][0];
    } else if (count == 2) {
        float inverse = 1 / (a[0][0] * a[1][1] - a[0][1] * a[1][0]);
        x[0] = (b[0] * a[1][1] - a[0][1] * b[1]) * inverse;
        x[1] = (a[0][0] * b[1] - b[0] * a[1][0]) * inverse;
    } else {
        struct vector first = {a[0][0], a[1][0], a[2][0]}, second = {a[0][1], a[1][1], a[2][1]};
        struct vector third = {a[0][2], a[1][2], a[2][2]}, right = {b[0], b[1], b[2]};
        float inverse = 1 / dot(first, cross(second, third));
        x[0] = dot(right, cross(second, third)) * inverse;
        x[1] = dot(right, cross(third, first)) * inverse;
        x[2] = dot(right, cross(first, second)) * inverse;
    }
}

/* Applies the impulses along the bonds that lower, for each bond k, the dot product of
 * `directions[k]` and its relative velocity by `excess[k]`. */
INLINE void apply_impulses(enum shape shape, const struct coupling *coupling, struct site *block,
                           int lane, const struct vector directions[3], const float excess[3])
{
    struct vector bonds[3];
    float matrix[3][3], impulses[3];
#pragma GCC unroll 3
    for (int l = 0; l < bond_count(shape); l++) {
        bonds[l] = bond_vector(shape, block, l, lane);
#pragma GCC unroll 3
        for (int k = 0; k < bond_count(shape); k++)
            matrix[k][l] = coupling->response[k][l] * dot(directions[k], bonds[l]);
    }
    solve(bond_count(shape), matrix, excess, impulses);
#pragma GCC unroll 3
    for (int l = 0; l < bond_count(shape); l++) {
        int head = bond_head(shape, l), tail = bond_tail(shape, l);
        struct vector impulse = scale(impulses[l], bonds[l]);
        add_to(block[head].velocity, lane, scale(-coupling->inverse_masses[head], impulse));
        add_to(block[tail].velocity, lane, scale(coupling->inverse_masses[tail], impulse));
    }
}

/* One round of Newton's method on a star's bond lengths after `dt`. True if no other is needed. */
INLINE bool correct_lengths(enum shape shape, const struct coupling *coupling, struct site *block,
                            int lane, float dt)
{
    struct vector ahead[3];
    float excess[3], error = 0;
#pragma GCC unroll 3
    for (int k = 0; k < bond_count(shape); k++) {
        ahead[k] = offset_after(block, k + 1, lane, dt);
        float stretch = dot(ahead[k], ahead[k]) - coupling->squared_lengths[k];
        excess[k] = stretch * (0.5f / dt);
        error += fabsf(stretch) * (1 / coupling->squared_lengths[k]);
    }
    apply_impulses(shape, coupling, block, lane, ahead, excess);
    return error < LAST_ROUND_ERROR;
}

/* Removes the relative velocity along every bond. This is linear, so one round is exact. */
INLINE void correct_velocities(enum shape shape, const struct coupling *coupling,
                               struct site *block, int lane)
{
    struct vector bonds[3];
    float excess[3];
#pragma GCC unroll 3
    for (int k = 0; k < bond_count(shape); k++) {
        bonds[k] = bond_vector(shape, block, k, lane);
        excess[k] = dot(bonds[k], subtract(get(block[bond_head(shape, k)].velocity, lane),
                                           get(block[bond_tail(shape, k)].velocity, lane)));
    }
    apply_impulses(shape, coupling, block, lane, bonds, excess);
}

#endif
