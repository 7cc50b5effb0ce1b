/* Turns a system's CMAP grids into bicubic patches. */
#ifndef PROTO_CMAP_H
#define PROTO_CMAP_H

#include "forcemux_types.h"

/* The energy is the sum of c[a][b] s^a t^b, where s and t run from 0 to 1 across the cell along
 * the first and the second torsion. */
struct cmap_patch {
    double c[4][4];
};

/* The periodic cubic spline through every map: one patch for each of cmap_energies, for the cell
 * that begins there. The caller frees them. NULL if memory runs out. */
struct cmap_patch *cmap_patches(const fmx_system *system);

#endif
