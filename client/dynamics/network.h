/* Moves atoms under any network of constraints, by iterative RATTLE in double precision. */
#ifndef CLIENT_DYNAMICS_NETWORK_H
#define CLIENT_DYNAMICS_NETWORK_H

#include "client/dynamics/motion.h"
#include "client/openmm/model.h"

struct network_bond;

struct network {
    const double *masses; /* the model's */
    int32_t *atoms;       /* those that have mass */
    size_t atom_count;
    struct network_bond *bonds; /* those that have an atom with mass */
    size_t bond_count;
};

/* Takes the model's atoms and constraints, less the atoms marked in `left_out`, if it is given. */
fmx_status network_create(const struct model *model, const bool *left_out, struct network *network,
                          fmx_error *error);
void network_free(struct network *network);

/* The arrays below hold x, y and z for every atom of the system. */

/* Copies the vectors of the network's atoms. */
void network_copy_vectors(const struct network *network, double *to, const double *from);

/* Applies the forces for `duration` ps. */
void network_kick(const struct network *network, const float *forces, double duration,
                  double *velocities);

/* Moves for `dt` ps, having changed the velocities so that the bonds end at their lengths. */
fmx_status network_drift(struct network *network, double dt, double *positions, double *velocities,
                         fmx_error *error);

/* Removes the velocities along the bonds, and adds up what is left. */
fmx_status network_synchronise(struct network *network, const double *positions, double *velocities,
                               struct motion *motion, fmx_error *error);

#endif
