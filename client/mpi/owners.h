/* A leader's knowledge of which node owns each atom. */
#ifndef CLIENT_MPI_OWNERS_H
#define CLIENT_MPI_OWNERS_H

#include "client/mpi/crew.h"
#include "client/mpi/peers.h"

struct owners {
    size_t atom_count;
    bool are_checked;
    /* For each node and then once more for this one, a bitmap and one further word: the first atom
     * that two of its ranks own. */
    uint64_t *bitmaps;
    int (*claims)[2]; /* likewise, two ranks that own an atom in dispute */
    int32_t *atoms;   /* node after node, each in order; NULL unless it was asked for */
    size_t *starts;   /* of each node in `atoms`, and the end */
};

fmx_status owners_allocate(struct owners *owners, size_t atom_count, int node_count,
                           bool lists_atoms, fmx_error *error);
void owners_free(struct owners *owners);

/* For all leaders together. Fails unless each atom is in the bitmap of just one rank. */
fmx_status owners_check(struct owners *owners, const struct crew *crew, struct peers *peers,
                        fmx_error *error);

#endif
