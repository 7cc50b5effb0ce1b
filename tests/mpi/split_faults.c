/*
 * One rank misbehaves in a split session. The arguments are that rank, the number of devices and
 * some faults. For each, a rank prints the fault, its number, the status of a sound step or
 * opening after the fault, and the status and message of the call that met it.
 */
#include "forcemux_mpi.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { OWN = 2, MOST_ATOMS = 16 };

static int rank, ranks, culprit;
static const char *fault;
static double charges[MOST_ATOMS];
static fmx_system ions = {.size = sizeof ions,
                          .cutoff = 1,
                          .box = {{{4, 0, 0}, {0, 4, 0}, {0, 0, 4}}},
                          .charges = charges};

static bool is(const char *name)
{
    return strcmp(fault, name) == 0;
}

static bool commits(const char *name)
{
    return rank == culprit && is(name);
}

static fmx_status take_step(fmx_mpi_session *session, fmx_error *error)
{
    int32_t ids[OWN + 1] = {OWN * rank, OWN * rank + 1, 0};
    double positions[OWN + 1][3] = {{0.4 * rank, 0, 0}, {0.4 * rank, 0.3, 0}}, forces[OWN + 1][3];
    fmx_totals totals;
    fmx_box box = ions.box;
    fmx_lambda lambda = {commits("lambda") ? 0.5 : 0, 0};
    box.vectors[2][2] += commits("box");
    ids[1] = commits("range") ? -1 : commits("repeat") ? ids[0] : ids[1];
    positions[1][0] = commits("nan") ? NAN : positions[1][0];
    const fmx_step step = {.size = sizeof step,
                           .precision = commits("precision") ? FMX_FLOAT : FMX_DOUBLE,
                           .positions = positions,
                           .forces = commits("null") ? NULL : forces,
                           .box = &box,
                           .want = commits("want") ? FMX_WANT_ENERGY : 0,
                           .totals = &totals,
                           .skip = commits("skip") ? FMX_PARTS_LISTED : 0,
                           .lambda = &lambda};
    const size_t count = OWN + commits("twice") - commits("nobody");
    return fmx_mpi_evaluate(session, count, ids, &step, error);
}

static fmx_status meet_fault(fmx_mpi_session **session, fmx_error *error)
{
    fmx_system smaller = ions;
    smaller.atom_count--;
    if (is("refusal") || commits("update"))
        return fmx_mpi_session_update(*session, &smaller, error);
    if (commits("close")) {
        fmx_mpi_session_close(*session);
        *session = NULL;
    }
    if (commits("die"))
        raise(SIGKILL);
    /* The others come to this barrier only once they have given up. */
    if (commits("stall"))
        MPI_Barrier(MPI_COMM_WORLD);
    const fmx_status status = take_step(*session, error);
    if (is("stall") && rank != culprit)
        MPI_Barrier(MPI_COMM_WORLD);
    return status;
}

/* Under "late", the others come to the barrier only once they have given up. */
static fmx_status open_ions(fmx_client *client, int device_count, fmx_mpi_session **session,
                            fmx_error *error)
{
    const double timeout = is("stall") ? 3 : is("late") ? 2 : 0;
    const fmx_mpi_options options = {sizeof options, commits("options") ? -2 : device_count,
                                     timeout};
    if (commits("late"))
        MPI_Barrier(MPI_COMM_WORLD);
    const fmx_status status =
        fmx_mpi_session_open(MPI_COMM_WORLD, client, &ions, &options, session, error);
    if (is("late") && rank != culprit)
        MPI_Barrier(MPI_COMM_WORLD);
    return status;
}

static void try_fault(int device_count, const char *name)
{
    fmx_client *client = NULL;
    fmx_mpi_session *session = NULL;
    fmx_error error = {0};
    fault = name;
    fmx_status status = fmx_mpi_connect(MPI_COMM_WORLD, NULL, 0, &client, &error);
    if (status == FMX_OK)
        status = open_ions(client, device_count, &session, &error);
    const bool opened = status == FMX_OK;
    fault = "";
    if (opened)
        status = take_step(session, &error);
    fault = name;
    if (status == FMX_OK)
        status = meet_fault(&session, &error);
    fault = "";
    const fmx_status next =
        opened ? take_step(session, NULL) : open_ions(client, device_count, &session, NULL);
    printf("%s %d %d %d %s\n", name, rank, next, status, error.message);
    fflush(stdout);
    fmx_mpi_session_close(session);
    fmx_disconnect(client);
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    ions.atom_count = (size_t)OWN * ranks;
    for (int atom = 0; atom < MOST_ATOMS; atom++)
        charges[atom] = atom % 2 ? 1 : -1;
    culprit = (int)strtol(argv[1], NULL, 10);
    for (int k = 3; k < argc; k++)
        try_fault((int)strtol(argv[2], NULL, 10), argv[k]);
    /* MPI_Finalize would wait for the dead rank. */
    if (strcmp(argv[argc - 1], "die") == 0)
        _exit(0);
    MPI_Finalize();
    return 0;
}
