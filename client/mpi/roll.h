/*
 * Finds out whether every rank has come to open a session, and if not, which. MPI's collectives can
 * neither tell that nor be cancelled, and messages on the caller's communicator might reach the
 * caller's own receives. So the roll is called on a communicator that was set aside earlier.
 */
#ifndef CLIENT_MPI_ROLL_H
#define CLIENT_MPI_ROLL_H

#include "forcemux_mpi.h"

/* Collective. Gives `comm` a new roll, which lasts as long as it does. */
fmx_status roll_attach(MPI_Comm comm, fmx_error *error);

/*
 * Collective, and succeeds at once if `comm` has no roll. Rank 0 waits its `timeout` for the
 * others, and each of them its own for rank 0. It fails on all ranks or none, however late they
 * come, and a roll that has failed does so again at once.
 */
fmx_status roll_call(MPI_Comm comm, double timeout, fmx_error *error);

#endif
