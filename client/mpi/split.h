/*
 * The state of a system that is split over ranks. The daemon knows nothing of that: the leader of
 * each node drives ordinary sessions, and the ranks write their atoms to `arrays`.
 */
#ifndef CLIENT_MPI_SPLIT_H
#define CLIENT_MPI_SPLIT_H

#include "client/mpi/holding.h"
#include "client/mpi/leader.h"
#include "client/mpi/parcel.h"
#include "forcemux_mpi.h"

struct fmx_mpi_session {
    MPI_Comm comm, node;
    int rank;
    struct crew crew;
    struct leader *leader; /* NULL on the other ranks */

    struct outline outline;
    struct arrays arrays;
    int device_count;
    fmx_session_info info;
    struct session_counts counts;

    struct holding holding;
    uint32_t number; /* of the last call */
    bool under_way;
    fmx_step step;  /* the one under way */
    fmx_error lost; /* once its status is set, every call fails with it */
};

/* Collective. Puts the system of rank 0's parcel on the devices, in place of any that is there. */
fmx_status split_install(fmx_mpi_session *session, struct parcel *parcel, fmx_error *error);
/* A new worker has memory of its own. The leader sends that, and then its crew take it. */
fmx_status split_renew_arrays(fmx_mpi_session *session, fmx_error *error);
void arrays_unmap(struct arrays *arrays);

/* The two halves of every call. The first announces this rank's request. */
void split_begin(fmx_mpi_session *session, enum call call);
/* On success, the board holds the outcome. */
fmx_status split_end(fmx_mpi_session *session, fmx_error *error);
/* Ends this rank's part in the session, unless that has happened already. */
void split_lose(fmx_mpi_session *session, const fmx_error *reason);

/* The leader's part in those halves. */
void lead_begin(fmx_mpi_session *session);
fmx_status lead_end(fmx_mpi_session *session, fmx_error *error);

#endif
