/* The atoms that one rank owns, and their way between its arrays and the node's. */
#ifndef CLIENT_MPI_HOLDING_H
#define CLIENT_MPI_HOLDING_H

#include "client/mpi/arrays.h"
#include "proto/units.h"

struct place {
    int32_t atom;  /* in the system */
    int32_t index; /* in the rank's arrays */
};

struct holding {
    size_t count, capacity;
    int32_t *ids;
    /* By atom, so that the rank visits each line of the shared arrays once. */
    struct place *places;
    uint32_t *below; /* for each word of the bitmap, the bits set before it */
    bool is_valid;
    bool is_block; /* the ids go up by one */
};

bool holding_is(const struct holding *holding, size_t count, const int32_t *ids);

/* Checks and takes up other atoms, and marks them in the bitmap `owned`. The rank will go through
 * them from `phase`, a fraction of the way, which keeps it clear of its neighbours' cache lines. */
fmx_status holding_set(struct holding *holding, size_t count, const int32_t *ids, size_t atom_count,
                       double phase, uint64_t *owned, fmx_error *error);
void holding_free(struct holding *holding);

/* Writes the step's positions in nm. True if they are doubles, and one is beyond `limit`. With
 * `uncached`, a GPU is going to read them. */
bool holding_scatter(const struct holding *holding, const fmx_step *step, double length_unit,
                     float limit, bool uncached, const struct arrays *arrays);

/* Reads the step's forces, and its atoms' totals if it wants them. */
void holding_gather(const struct holding *holding, const struct arrays *arrays, struct units units,
                    const fmx_step *step);

#endif
