/* Chooses the devices that a split system spans. */
#ifndef CLIENT_MPI_SPAN_H
#define CLIENT_MPI_SPAN_H

#include "client/mpi/peers.h"
#include "client/mpi/team.h"

/* For all leaders together. `wanted` is fmx_mpi_options.device_count, and `crew_size` the number of
 * ranks on this node. Sets the assignment, and each peer's rank and device_count. */
fmx_status span_choose(const fmx_client *client, int wanted, size_t atom_count, int rank,
                       int crew_size, struct peers *peers, struct assignment *assignment,
                       fmx_error *error);

#endif
