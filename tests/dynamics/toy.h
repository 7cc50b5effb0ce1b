/* A gas of small molecules with every kind of constraint, each atom on a spring. */
#ifndef TESTS_DYNAMICS_TOY_H
#define TESTS_DYNAMICS_TOY_H

#include "client/dynamics/dynamics.h"

enum { TOY_ATOMS = 2048 };

enum molecule {
    ION,
    HYDROXYL,
    METHYLENE,
    METHYL,
    WATER,
    HEAVY_WATER,
    /* These have no closed form. */
    SEMIHEAVY_WATER,
    METHANE,
    CHAIN,
    MOLECULE_KINDS
};

struct toy {
    struct model model;
    double masses[TOY_ATOMS], positions[3 * TOY_ATOMS], velocities[3 * TOY_ATOMS];
    fmx_constraint constraints[2 * TOY_ATOMS];
};

/* The same toy every time, with no atoms. */
struct toy *toy_empty(void);
/* Successive molecules list their atoms in different orders, and point different ways. */
void toy_add(struct toy *toy, enum molecule kind, int count);
/* More of every kind than fill one block. */
struct toy *toy_mixture(void);

/* Springs that pull towards the toy's starting positions. Returns their energy. */
double toy_forces(const struct toy *toy, const float *positions, float *forces);

void toy_start(struct dynamics *dynamics, const struct toy *toy, double dt);
/* Returns the potential energy at the end. */
double toy_run(struct dynamics *dynamics, const struct toy *toy, int steps);

#endif
