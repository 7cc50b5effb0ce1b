/* Finds the atoms near each atom in linear time, by sorting them into cells of the box. */
#ifndef CLIENT_REFERENCE_CELL_LIST_H
#define CLIENT_REFERENCE_CELL_LIST_H

#include "client/reference/evaluation.h"

struct cell_list {
    const struct lattice *lattice;
    double radius;
    int shape[3];   /* cells along each edge */
    int reach[3];   /* how many cells away an atom within the radius can be */
    size_t *starts; /* of each cell in `members`, and the end of the last */
    struct member {
        size_t atom;
        struct vector position; /* inside the box */
        int cell[3];
    } *members;
};

struct neighbour {
    size_t atom;
    struct vector apart; /* from the atom that was asked about to the image that is in range */
};

/* With no box there is one cell, and the radius may be infinite. */
fmx_status cell_list_build(struct cell_list *list, const struct evaluation *evaluation,
                           double radius, fmx_error *error);
void cell_list_free(struct cell_list *list);

/* Calls `visit` for each later member within the radius of members[index]: each pair comes once. */
void cell_list_visit(const struct cell_list *list, size_t index,
                     void (*visit)(void *context, struct neighbour neighbour), void *context);

#endif
