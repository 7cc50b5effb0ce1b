/* Turns the failure of one rank into the failure of all. */
#include "client/mpi/agree.h"

#include "proto/error.h"

#include <limits.h>
#include <time.h>

enum { SHORTEST_NAP_NS = 16000, LONGEST_NAP_NS = 1000000 };

fmx_status communicator_check(MPI_Comm comm, fmx_error *error)
{
    int initialized, finalized, is_intercommunicator;
    MPI_Initialized(&initialized);
    MPI_Finalized(&finalized);
    if (!initialized || finalized)
        return fail(error, FMX_ERROR_INPUT, "called outside MPI_Init and MPI_Finalize");
    if (comm == MPI_COMM_NULL)
        return fail(error, FMX_ERROR_INPUT, "the communicator is MPI_COMM_NULL");
    MPI_Comm_test_inter(comm, &is_intercommunicator);
    if (is_intercommunicator)
        return fail(error, FMX_ERROR_INPUT, "the communicator is an intercommunicator");
    return FMX_OK;
}

MPI_Comm communicator_of_daemon(MPI_Comm comm, const char *address)
{
    uint32_t hash = 0;
    for (const char *at = address; *at; at++)
        hash = hash * 31 + (unsigned char)*at;
    MPI_Comm node, neighbours;
    MPI_Comm_split_type(comm, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
    MPI_Comm_split(node, (int)(hash & INT_MAX), 0, &neighbours);
    MPI_Comm_free(&node);
    return neighbours;
}

void nap(long *last_ns)
{
    if (2 * *last_ns < LONGEST_NAP_NS)
        *last_ns = *last_ns ? 2 * *last_ns : SHORTEST_NAP_NS;
    nanosleep(&(struct timespec){.tv_nsec = *last_ns}, NULL);
}

fmx_status fail_stalled(int rank, double timeout, fmx_error *error)
{
    return fail(error, FMX_ERROR_CONNECTION, "rank %d has kept the others waiting for over %g s",
                rank, timeout);
}

static void wait_asleep(MPI_Request *request)
{
    long nap_ns = 0;
    int done;
    while (MPI_Test(request, &done, MPI_STATUS_IGNORE) == MPI_SUCCESS && !done)
        nap(&nap_ns);
}

fmx_status fmx_mpi_agree(MPI_Comm comm, fmx_status status, fmx_error *error)
{
    fmx_status usable = communicator_check(comm, error);
    if (usable != FMX_OK)
        return usable;

    int rank, size;
    MPI_Comm_rank(comm, &rank);
    MPI_Comm_size(comm, &size);
    if (size == 1)
        return status;

    int culprit = status == FMX_OK ? INT_MAX : rank;
    MPI_Request request;
    MPI_Iallreduce(MPI_IN_PLACE, &culprit, 1, MPI_INT, MPI_MIN, comm, &request);
    wait_asleep(&request);
    if (culprit == INT_MAX)
        return FMX_OK;

    int failures = status != FMX_OK;
    MPI_Allreduce(MPI_IN_PLACE, &failures, 1, MPI_INT, MPI_SUM, comm);
    fmx_error cause = {0};
    if (rank == culprit)
        error_write(&cause, status, "%.*s", FMX_MESSAGE_SIZE - 1,
                    error ? error->message : "no message was kept");
    MPI_Bcast(&cause, sizeof cause, MPI_BYTE, culprit, comm);
    if (failures == 1)
        return fail(error, cause.status, "rank %d: %s", culprit, cause.message);
    return fail(error, cause.status, "rank %d (first of %d that failed): %s", culprit, failures,
                cause.message);
}
