/*
 * Carries the doubles of atoms that lie far from the box. They are brought back by molecules, which
 * may have several owners, so that is the leader's work.
 */
#ifndef CLIENT_MPI_FAR_H
#define CLIENT_MPI_FAR_H

#include "client/mpi/holding.h"

/* An atom with a coordinate beyond this, in nm, has its doubles kept. */
float far_keeping_limit(const fmx_box *box);

/* Writes those of a rank's atoms to `exact`. True if one of them is to be brought back. */
bool far_keep(const struct holding *holding, const double *given, double length_unit,
              const fmx_box *box, double *exact);

/* Fills in the other atoms of `exact` from their floats. */
void far_complete(const float *positions, size_t atom_count, const fmx_box *box, double *exact);

#endif
