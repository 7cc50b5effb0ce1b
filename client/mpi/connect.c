/* Connects the ranks of a communicator, and spreads each daemon's ranks over its devices. */
#include "client/mpi/agree.h"
#include "client/mpi/placement.h"
#include "client/mpi/roll.h"
#include "proto/error.h"
#include "proto/transport.h"

#include <stdlib.h>

/* Allocated before the ranks agree to go on, so that nothing can fail between two collectives. */
struct census {
    fmx_device *devices;
    int device_count;
    uint64_t *atoms; /* one a rank */
    int *choices;    /* likewise */
};

static fmx_status census_begin(struct census *census, const fmx_client *client, MPI_Comm comm,
                               fmx_error *error)
{
    int size;
    MPI_Comm_size(comm, &size);
    census->device_count = fmx_device_count(client);
    census->devices = calloc(census->device_count + 1, sizeof *census->devices);
    census->atoms = calloc(size, sizeof *census->atoms);
    census->choices = calloc(size, sizeof *census->choices);
    if (!census->devices || !census->atoms || !census->choices)
        return fail_out_of_memory(error);

    fmx_status status = FMX_OK;
    for (int i = 0; i < census->device_count && status == FMX_OK; i++) {
        census->devices[i].size = sizeof *census->devices;
        status = fmx_device_describe(client, i, &census->devices[i], error);
    }
    return status;
}

static void census_free(struct census *census)
{
    free(census->devices);
    free(census->atoms);
    free(census->choices);
}

/* One rank decides for all those of its daemon, since each has seen the loads at another time. */
static int choose_device(MPI_Comm comm, const char *address, uint64_t atom_count,
                         struct census *census)
{
    MPI_Comm neighbours = communicator_of_daemon(comm, address);
    int rank, size, device;
    MPI_Comm_rank(neighbours, &rank);
    MPI_Comm_size(neighbours, &size);
    MPI_Gather(&atom_count, 1, MPI_UINT64_T, census->atoms, 1, MPI_UINT64_T, 0, neighbours);
    if (rank == 0)
        place_ranks(census->devices, census->device_count, census->atoms, size, census->choices);
    MPI_Scatter(census->choices, 1, MPI_INT, &device, 1, MPI_INT, 0, neighbours);

    MPI_Comm_free(&neighbours);
    return device;
}

fmx_status fmx_mpi_connect(MPI_Comm comm, const fmx_options *options, size_t atom_count,
                           fmx_client **client, fmx_error *error)
{
    if (client)
        *client = NULL;
    fmx_status status = communicator_check(comm, error);
    if (status != FMX_OK)
        return status;

    /* The other ranks want the message even if this caller does not. */
    fmx_error unwanted;
    if (!error)
        error = &unwanted;
    fmx_client *connected = NULL;
    struct census census = {0};
    status = client ? fmx_connect(options, &connected, error)
                    : fail(error, FMX_ERROR_INPUT, "the place for the client is NULL");
    if (status == FMX_OK)
        status = census_begin(&census, connected, comm, error);
    status = fmx_mpi_agree(comm, status, error);

    if (status == FMX_OK) {
        int device = choose_device(comm, transport_address(options ? options->address : NULL),
                                   atom_count, &census);
        status = fmx_mpi_agree(comm, fmx_device_select(connected, device, error), error);
    }
    census_free(&census);
    if (status == FMX_OK)
        status = roll_attach(comm, error);
    if (status == FMX_OK && client)
        *client = connected;
    else
        fmx_disconnect(connected);
    return status;
}
