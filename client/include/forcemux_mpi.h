/*
 * forcemux for MPI programs: connect the ranks of a communicator, let them fail together, and split
 * one system over them.
 *
 * Unless it says otherwise, a call is collective over an intracommunicator, and returns the same
 * status on every rank. Errors of MPI itself go to the communicator's error handler.
 */
#ifndef FORCEMUX_MPI_H
#define FORCEMUX_MPI_H

#include "forcemux.h"

#include <mpi.h>

#ifdef __cplusplus
extern "C" {
#endif

/*
 * fmx_connect on every rank, then fmx_device_select so that the ranks that share a daemon even out
 * the load on its online devices, counting the sessions that are there already. `atom_count` is
 * the number of atoms that this rank is going to simulate, or 0 if that is not known yet.
 * If any rank fails, no rank is left with a client.
 */
FMX_API fmx_status fmx_mpi_connect(MPI_Comm comm, const fmx_options *options, size_t atom_count,
                                   fmx_client **client, fmx_error *error);

/*
 * Makes a failure on any rank a failure on all. Each rank brings the status of its own work, and
 * the error that goes with it. All get back those of the lowest rank that failed, with the rank
 * named in the message. Ranks that arrive early sleep, and leave within about a millisecond of
 * the last arrival for each doubling of the number of ranks.
 */
FMX_API fmx_status fmx_mpi_agree(MPI_Comm comm, fmx_status status, fmx_error *error);

/* One system whose atoms are spread over the ranks of a communicator. */
typedef struct fmx_mpi_session fmx_mpi_session;

enum { FMX_ALL_DEVICES = -1 };

typedef struct fmx_mpi_options {
    size_t size;
    /* How many devices share the work, from those of rank 0's daemon on. FMX_ALL_DEVICES: every one
     * that is online at any rank's daemon. 0: one, unless the system is large enough for more. */
    int device_count;
    /* The seconds that a rank may keep the others waiting. From 0.5 to INFINITY; default 600. */
    double timeout;
} fmx_mpi_options;

/*
 * Opens rank 0's `system` with rank 0's `options`. Other ranks may pass NULL for both, and rank 0
 * for `options`. Each rank brings its own client. The session needs neither that nor `comm` later.
 * If fmx_mpi_connect was called on `comm`, a rank that does not come is named after the timeout; a
 * rank waits its own for rank 0. Until the next fmx_mpi_connect, opening on `comm` then fails.
 */
FMX_API fmx_status fmx_mpi_session_open(MPI_Comm comm, fmx_client *client, const fmx_system *system,
                                        const fmx_mpi_options *options, fmx_mpi_session **session,
                                        fmx_error *error);
/* As fmx_session_update. `system` is read on rank 0 alone. */
FMX_API fmx_status fmx_mpi_session_update(fmx_mpi_session *session, const fmx_system *system,
                                          fmx_error *error);
/* Call it before MPI_Finalize. Accepts NULL. A step that is under way is dropped. */
FMX_API void fmx_mpi_session_close(fmx_mpi_session *session);

/*
 * One step. A rank passes the `count` atoms that it owns, which may be none, and their numbers in
 * the system, from 0. The step's positions, forces and atom_totals cover just these, in this order;
 * all its other results are those of the whole system, on every rank. Each atom must have exactly
 * one owner, which may change from step to step. The ranks must agree on the precision, box, want,
 * skip and lambdas, and on which further results they ask for. `regions` must be NULL.
 *
 * After FMX_ERROR_INPUT or FMX_ERROR_LIMIT the session goes on. If a rank dies, stalls or makes
 * another call than the rest, this and all later steps fail with FMX_ERROR_CONNECTION.
 */
FMX_API fmx_status fmx_mpi_evaluate(fmx_mpi_session *session, size_t count, const int32_t *ids,
                                    const fmx_step *step, fmx_error *error);
/* The same in two halves, both collective; either may wait for other ranks. The ids, positions and
 * box may be changed once fmx_mpi_submit returns. It fails only if the session is NULL or has a
 * step under way: any other fault is reported by fmx_mpi_wait, so that all ranks learn of it. */
FMX_API fmx_status fmx_mpi_submit(fmx_mpi_session *session, size_t count, const int32_t *ids,
                                  const fmx_step *step, fmx_error *error);
FMX_API fmx_status fmx_mpi_wait(fmx_mpi_session *session, fmx_error *error);

/* Not collective. Tells of the first of the session's devices, which carries the mesh. */
FMX_API fmx_status fmx_mpi_session_describe(const fmx_mpi_session *session, fmx_session_info *info,
                                            fmx_error *error);
/* Not collective. How many devices share the work. */
FMX_API int fmx_mpi_session_device_count(const fmx_mpi_session *session);

#ifdef __cplusplus
}
#endif

#endif
