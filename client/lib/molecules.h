/* Brings molecules that lie far from the box back to it, before floats lose their detail. */
#ifndef CLIENT_LIB_MOLECULES_H
#define CLIENT_LIB_MOLECULES_H

#include "forcemux_types.h"

/* Stands for the first atom of a molecule that an absolute restraint ties to its present image. */
constexpr int32_t PINNED_MOLECULE = -1;

/* For each atom, the first atom of its molecule, or PINNED_MOLECULE. A molecule is the atoms joined
 * by terms and exclusions that take plain differences, and so must move together. The caller frees
 * the array. */
fmx_status molecules_find(const fmx_system *system, int32_t **molecules, fmx_error *error);

/* The coordinate, in nm, beyond which a molecule counts as far from the box. */
double molecules_far_limit(const fmx_box *box);

/* Writes the positions of the far molecules anew, moved by lattice vectors and in nm. Those that
 * the engine would refuse are left for it to name. `box` has passed box_check. */
void molecules_bring_back(const int32_t *molecules, size_t atom_count, const double *given,
                          double length_unit, const fmx_box *box, float *positions);

#endif
