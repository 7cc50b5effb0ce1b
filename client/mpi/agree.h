/* What the collective calls have in common. */
#ifndef CLIENT_MPI_AGREE_H
#define CLIENT_MPI_AGREE_H

#include "forcemux_mpi.h"

/* Not collective: it refuses a communicator on which nothing collective can be done. */
fmx_status communicator_check(MPI_Comm comm, fmx_error *error);

/* fmx_mpi_agree, in a form that shows static analysis that a failure stays one. */
static inline fmx_status agree(MPI_Comm comm, fmx_status status, fmx_error *error)
{
    const fmx_status agreed = fmx_mpi_agree(comm, status, error);
    return agreed != FMX_OK ? agreed : status;
}

/* Sleeps between two polls, each time for longer; `last_ns` starts at 0. MPI's own waits spin,
 * which takes a core from the daemon or from the rank that is waited for. */
void nap(long *last_ns);

/* The error for a rank that has kept others waiting for `timeout` seconds. */
fmx_status fail_stalled(int rank, double timeout, fmx_error *error);

/* The ranks that are on this one's node and have the same daemon address, in their order. */
MPI_Comm communicator_of_daemon(MPI_Comm comm, const char *address);

#endif
