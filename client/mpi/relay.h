/* Carries positions from the nodes that own them to those with devices, and results back. */
#ifndef CLIENT_MPI_RELAY_H
#define CLIENT_MPI_RELAY_H

#include "client/mpi/arrays.h"
#include "client/mpi/owners.h"

/* Packed atoms, in the order of `owners`. */
struct relay {
    void *out, *in;
};

fmx_status relay_allocate(struct relay *relay, size_t atom_count, const struct peers *peers,
                          fmx_error *error);
void relay_free(struct relay *relay);

/* On nodes with devices, fills in the other nodes' atoms of `positions`. */
fmx_status relay_positions(const struct relay *relay, const struct owners *owners,
                           struct peers *peers, fmx_precision precision, void *positions,
                           fmx_error *error);

/* Sums the results of every node's `devices`, in the order of the nodes, into this node's atoms of
 * `sums`. `width` is as in results_of. */
fmx_status relay_results(const struct relay *relay, const struct owners *owners,
                         struct peers *peers, const struct arrays *devices, size_t width,
                         float *sums, fmx_error *error);

#endif
