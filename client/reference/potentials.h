/* The functions of one variable that more than one part of the evaluator needs. */
#ifndef CLIENT_REFERENCE_POTENTIALS_H
#define CLIENT_REFERENCE_POTENTIALS_H

#include "forcemux_types.h"

/* A function of a distance or an angle, at one point. */
struct potential {
    double value, slope;
};

/* The coefficients of c12 / r^12 - c6 / r^6. */
struct lennard_jones {
    double c6, c12;
};

static inline struct lennard_jones lennard_jones_of(double sigma, double epsilon)
{
    double sigma6 = sigma * sigma * sigma * sigma * sigma * sigma;
    return (struct lennard_jones){4 * epsilon * sigma6, 4 * epsilon * sigma6 * sigma6};
}

static inline struct potential lennard_jones_at(struct lennard_jones pair, double r)
{
    double r6 = r * r * r * r * r * r;
    double repulsion = pair.c12 / (r6 * r6), attraction = pair.c6 / r6;
    return (struct potential){repulsion - attraction, (6 * attraction - 12 * repulsion) / r};
}

struct lennard_jones mix_types(const fmx_system *system, size_t a, size_t b);

/* What a pair inside the Lennard-Jones cut-off has in place of `plain`, under the modifier. */
struct potential modified(const fmx_system *system, struct lennard_jones pair,
                          struct potential plain, double r);
/* The factor by which the modifier multiplies the plain potential. */
struct potential switch_at(const fmx_system *system, double r);

/* A type's factor in the geometric c6 of LJ-PME's mesh. */
double dispersion_weight(const fmx_system *system, size_t type);

#endif
