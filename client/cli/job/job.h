/* The MPI ranks of one run of a command, and their connection to the daemon. */
#ifndef CLIENT_CLI_JOB_JOB_H
#define CLIENT_CLI_JOB_JOB_H

#include "client/cli/private_daemon.h"
#include "forcemux_mpi.h"

struct job {
    const char *command;
    int rank, size; /* in MPI_COMM_WORLD */
    MPI_Comm node;
    fmx_client *client;
    struct private_daemon daemon;
};

/* All of these are collective, and return the same on every rank. */

/* Initialises MPI. Without mpirun the job has one rank. */
void job_begin(struct job *job, const char *command);

/* Sets `job->client`. A node that has no daemon gets a private one, for all its ranks. */
fmx_status job_connect(struct job *job, size_t atom_count, fmx_error *error);

/* Gives rank 0 an array of every rank's `item`, for it to free. The other ranks get NULL. */
fmx_status job_gather(const struct job *job, const void *item, size_t item_size, void **items,
                      fmx_error *error);

/* Reports the failure that the ranks have agreed on, finalises MPI and returns the exit status. */
int job_end(struct job *job, fmx_status status, const fmx_error *error);

/* MPI_Wait that gives its core to whoever has work, such as a CPU device. */
void wait_politely(MPI_Request *request);

/* A monotonic clock. */
double seconds_now(void);

#endif
