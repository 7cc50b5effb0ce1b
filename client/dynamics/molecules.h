/* Finds the atoms that hang together, and moves them about the periodic lattice as one. */
#ifndef CLIENT_DYNAMICS_MOLECULES_H
#define CLIENT_DYNAMICS_MOLECULES_H

#include "client/openmm/model.h"

enum links {
    LINKS_CONSTRAINTS,
    LINKS_ALL /* also the terms and exclusions that are not periodic */
};

/* Gives each atom the lowest atom that it is linked to, however remotely. NULL if out of memory. */
int32_t *find_first_atoms(const struct model *model, enum links links);

/* Links without cycles. The first atom of each is a root, or the second atom of an earlier one. */
struct forest {
    int32_t (*links)[2];
    size_t count;
};

/*
 * Spans the molecules of a periodic model, by the terms, exclusions and sites' parents that take
 * plain differences. Links that the model has longer than a quarter of the box are left out, since
 * the nearest image need not be the right one, and so are the atoms marked in `left_out`.
 */
fmx_status forest_of_bonds(struct forest *forest, const struct model *model, const bool *left_out,
                           fmx_error *error);
void forest_free(struct forest *forest);

/* Moves the second atom of each link to its image that is nearest to the first. */
void forest_join(const struct forest *forest, const fmx_box *box, double *positions);

/* Moves constrained atoms to the images nearest to each other. */
fmx_status join_constrained_atoms(const struct model *model, double *positions, fmx_error *error);

/* Moves back the molecules that have strayed from the origin, where floats resolve them best. */
void recall_molecules(const fmx_system *system, const int32_t *first_atoms, double *positions);

#endif
