/*
 * Connects collectively, opens a session, and prints for each rank: its number, the status, the
 * device and the message. With `--crowd`, two such sessions are on device 0 beforehand.
 */
#include "forcemux_mpi.h"

#include <stdio.h>
#include <string.h>

enum { ATOMS = 8, CROWD = 2 };

static const double charges[ATOMS] = {1, -1};
static const fmx_system tiny = {.size = sizeof tiny, .atom_count = ATOMS, .charges = charges};

static fmx_status crowd_first_device(fmx_session *sessions[CROWD], fmx_error *error)
{
    fmx_client *client = NULL;
    fmx_status status = fmx_connect(NULL, &client, error);
    if (status == FMX_OK)
        status = fmx_device_select(client, 0, error);
    for (int i = 0; i < CROWD && status == FMX_OK; i++)
        status = fmx_session_open(client, &tiny, &sessions[i], error);
    fmx_disconnect(client);
    return status;
}

int main(int argc, char **argv)
{
    fmx_client *client = NULL;
    fmx_error error = {0};
    if (fmx_mpi_connect(MPI_COMM_WORLD, NULL, 0, &client, &error) != FMX_ERROR_INPUT) {
        fputs("a call before MPI_Init was not refused\n", stderr);
        return 1;
    }
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);

    fmx_session *crowd[CROWD] = {0}, *session = NULL;
    fmx_session_info info = {.size = sizeof info, .device = FMX_ANY_DEVICE};
    bool crowded = rank == 0 && argc > 1 && strcmp(argv[1], "--crowd") == 0;
    fmx_status status = crowded ? crowd_first_device(crowd, &error) : FMX_OK;
    status = fmx_mpi_agree(MPI_COMM_WORLD, status, &error);
    if (status == FMX_OK)
        status = fmx_mpi_connect(MPI_COMM_WORLD, NULL, 0, &client, &error);
    if (client)
        status = fmx_session_open(client, &tiny, &session, &error);
    if (session)
        status = fmx_session_describe(session, &info, &error);
    printf("%d %d %d %s\n", rank, status, info.device, status == FMX_OK ? "ok" : error.message);

    fmx_mpi_agree(MPI_COMM_WORLD, FMX_OK, NULL);
    fmx_session_close(session);
    for (int i = 0; i < CROWD; i++)
        fmx_session_close(crowd[i]);
    fmx_disconnect(client);
    MPI_Finalize();
    return 0;
}
