/*
 * Ranks share a system over as many devices as the first argument says. Before each later step,
 * rank 0 runs the next argument as a shell command, or updates the system if it is "update".
 * One rank prints the count of recoveries after each; a wrong force or an error aborts the job.
 */
#include "forcemux_mpi.h"
#include "tests/faults/process.h"
#include "tests/faults/rank.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static int rank, ranks;
static fmx_error error;

static void require(bool holds, const char *message)
{
    if (holds)
        return;
    fprintf(stderr, "rank %d: %s\n", rank, message);
    MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
}

static void take_step(fmx_mpi_session *session, struct synthetic *synthetic)
{
    synthetic_deform(synthetic, (const double[3][3]){{1.01, 0, 0}, {0, 1, 0}, {0, 0, 1}}, true);
    synthetic_settle(synthetic, 0);
    static int32_t ids[MAX_SYNTHETIC_ATOMS];
    static double positions[MAX_SYNTHETIC_ATOMS][3];
    size_t count = 0;
    for (size_t atom = rank; atom < synthetic->system.atom_count; atom += ranks, count++) {
        ids[count] = (int32_t)atom;
        memcpy(positions[count], synthetic->positions[atom], sizeof *positions);
    }
    struct answer *actual = answer_create(count), *expected = reference_answer(synthetic);
    const fmx_step step = {.size = sizeof step,
                           .positions = positions,
                           .forces = actual->forces,
                           .box = &synthetic->system.box};
    require(fmx_mpi_submit(session, count, ids, &step, &error) == FMX_OK, error.message);
    memset(positions, 0xff, sizeof positions);
    require(fmx_mpi_wait(session, &error) == FMX_OK, error.message);

    for (size_t n = 0; n < 3 * count; n++)
        expected->forces[n] = expected->forces[3 * (size_t)ids[n / 3] + n % 3];
    expected->atom_count = count;
    require(force_error(actual, expected) < SINGLE_PRECISION.force, "the forces are wrong");
    free(actual);
    free(expected);
}

static void disturb(fmx_mpi_session *session, struct synthetic *synthetic, const char *command)
{
    if (strcmp(command, "update") == 0) {
        synthetic->charges[0] += 1;
        require(fmx_mpi_session_update(session, &synthetic->system, &error) == FMX_OK,
                error.message);
        return;
    }
    const bool failed = rank == 0 && process_wait(process_start(command, "disturbance")) != 0;
    require(fmx_mpi_agree(MPI_COMM_WORLD, failed ? FMX_ERROR_SYSTEM : FMX_OK, NULL) == FMX_OK,
            command);
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    struct synthetic *synthetic = rank_system();
    const fmx_mpi_options options = {sizeof options, (int)strtol(argv[1], NULL, 10), 3};
    fmx_client *client = NULL;
    fmx_mpi_session *session = NULL;
    require(fmx_mpi_connect(MPI_COMM_WORLD, NULL, 0, &client, &error) == FMX_OK &&
                fmx_mpi_session_open(MPI_COMM_WORLD, client, &synthetic->system, &options, &session,
                                     &error) == FMX_OK,
            error.message);
    take_step(session, synthetic);
    for (int k = 2; k < argc; k++) {
        disturb(session, synthetic, argv[k]);
        take_step(session, synthetic);
        fmx_session_info info = {.size = sizeof info};
        fmx_mpi_session_describe(session, &info, NULL);
        if (rank == ranks - 1)
            printf("%d%c", (int)info.recoveries, k == argc - 1 ? '\n' : ' ');
    }
    fmx_mpi_session_close(session);
    fmx_disconnect(client);
    free(synthetic);
    MPI_Finalize();
    return EXIT_SUCCESS;
}
