/*
 * Holds small clusters side by side, one a vector lane, and moves them in single precision.
 *
 * A cluster's other sites are kept as offsets from its first, so that a bond is as exact at the
 * far side of a large box as at the origin.
 */
#ifndef CLIENT_DYNAMICS_BLOCKS_H
#define CLIENT_DYNAMICS_BLOCKS_H

#include "client/dynamics/clusters.h"
#include "client/dynamics/motion.h"

#include <stdalign.h>

enum { LANES = 32, NO_ATOM = -1 };

/* One atom from each of LANES clusters. A block is as many sites in a row as its shape has. */
struct site {
    alignas(64) int32_t atoms[LANES];
    float position[3][LANES];
    float velocity[3][LANES];
};

/* The blocks of one species. Spare lanes of the last block repeat the last cluster. */
struct series {
    struct species species;
    size_t cluster_count;
    struct site *sites;
};

struct blocks {
    struct series *series;
    size_t series_count;
    struct site *sites; /* of all the series */
    size_t site_count;
};

fmx_status blocks_create(const struct clusters *clusters, struct blocks *blocks, fmx_error *error);
void blocks_free(struct blocks *blocks);

/* Copy the blocks' atoms from and to arrays of x, y and z for every atom of the system. */
void blocks_load(struct blocks *blocks, const double *positions, const double *velocities);
void blocks_store(const struct blocks *blocks, double *positions, double *velocities);
/* blocks_store for `sites`, which is a copy of `blocks->sites`. */
void blocks_store_copy(const struct blocks *blocks, const struct site *sites, double *positions,
                       double *velocities);

/*
 * Applies the forces for `kick` ps, then moves for `dt` ps along the constraints, and writes the
 * new positions. One float past the end of `forces` is read. Returns an atom whose constraints
 * could not be met, or NO_ATOM.
 */
int32_t blocks_advance(struct blocks *blocks, const float *forces, float kick, float dt,
                       float *positions);

/* Applies the forces likewise, removes the velocities along the bonds, and adds up what is left. */
void blocks_synchronise(struct blocks *blocks, const float *forces, float kick,
                        struct motion *motion);

/* Replaces each velocity v by factor v + shift. */
void blocks_rescale(struct blocks *blocks, double factor, const double shift[3]);

#endif
