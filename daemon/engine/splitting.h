/*
 * How 1 / r is divided between the pairs and the mesh.
 *
 * The mesh carries the potential (1 / r) times the integral of a shape from 0 to r, and its
 * spectrum is the bare one times the shape's cosine transform. Ewald's shape is a Gaussian. The
 * compact shape is a polynomial that ends at the cut-off, so that the pairs leave nothing out;
 * among those it is the one whose spectrum suffers least on the mesh in use.
 */
#ifndef DAEMON_ENGINE_SPLITTING_H
#define DAEMON_ENGINE_SPLITTING_H

#include "kernels/layout.h"

struct splitting {
    double cutoff;
    double alpha;                        /* of a Gaussian; 0 for the compact shape */
    int degree;                          /* of the compact shape's force, in r^2 */
    double shape[MAX_SMOOTH_DEGREE + 2]; /* in (r / cutoff)^2, lowest power first; integral 1 */
};

/* The widest grid spacing, in cut-offs, at which the compact shape meets the tolerance. */
double splitting_widest_spacing(int order, double tolerance);
/* The compact shape for a grid spacing in cut-offs. */
struct splitting splitting_compact(double cutoff, int order, double spacing);

/* The mesh's potential at a unit charge's own position. */
double splitting_centre(const struct splitting *splitting);
/* The integral of r^2 times the shape. A net charge Q adds -pi Q^2 / volume times this. */
double splitting_width_squared(const struct splitting *splitting);

/* Writes the cosine transform as cubic pieces in the length of the wave vector, without its 2 pi,
 * and returns the pieces to a unit of that length. */
double splitting_spectrum(const struct splitting *splitting, float pieces[SPECTRUM_PIECES][4]);
/* Likewise for LJ-PME, in the units of the charges' spectrum times the wave vector squared. */
double dispersion_spectrum(double alpha, float pieces[SPECTRUM_PIECES][4]);

/* Writes the force over r that a Gaussian's mesh carries, as cubic pieces in r^2, and returns the
 * pieces to a unit of that. From the last piece on, the direct part counts as nothing. */
double splitting_force_table(const struct splitting *splitting, float pieces[EWALD_PIECES][4]);

#endif
