/* The MPI ranks share one rock-salt crystal: each owns some of its ions, and moves only those. */
#include <forcemux_mpi.h>

#include <stdio.h>

enum { SIDE = 8, IONS = SIDE * SIDE * SIDE, STEPS = 3 };
static const double spacing = 0.28; /* nm */

static int site(int ion, int axis)
{
    return (axis == 0 ? ion : axis == 1 ? ion / SIDE : ion / SIDE / SIDE) % SIDE;
}

static double charge(int ion)
{
    return (site(ion, 0) + site(ion, 1) + site(ion, 2)) % 2 ? -1 : 1;
}

static fmx_status open_crystal(fmx_client *client, fmx_mpi_session **session, fmx_error *error)
{
    double charges[IONS];
    for (int ion = 0; ion < IONS; ion++)
        charges[ion] = charge(ion);
    const double edge = SIDE * spacing;
    const fmx_system system = {.size = sizeof system,
                               .atom_count = IONS,
                               .charges = charges,
                               .cutoff = 0.9,
                               .box = {{{edge, 0, 0}, {0, edge, 0}, {0, 0, edge}}},
                               .electrostatics = FMX_PME};
    return fmx_mpi_session_open(MPI_COMM_WORLD, client, &system, NULL, session, error);
}

/* Shifts the cations along x, a little further on each step. */
static fmx_status polarise(fmx_mpi_session *session, int rank, int ranks, fmx_error *error)
{
    int32_t ids[IONS];
    size_t count = 0;
    for (int ion = rank; ion < IONS; ion += ranks)
        ids[count++] = ion;

    double positions[IONS][3], forces[IONS][3];
    fmx_totals totals;
    const fmx_step step = {.size = sizeof step,
                           .positions = positions,
                           .forces = forces,
                           .want = FMX_WANT_ENERGY,
                           .totals = &totals};
    fmx_status status = FMX_OK;
    for (int n = 0; n < STEPS && status == FMX_OK; n++) {
        const double shift = 0.02 * n;
        for (size_t k = 0; k < count; k++)
            for (int axis = 0; axis < 3; axis++)
                positions[k][axis] =
                    spacing * site(ids[k], axis) + (axis == 0 && charge(ids[k]) > 0 ? shift : 0);
        status = fmx_mpi_evaluate(session, count, ids, &step, error);
        if (status == FMX_OK && rank == 0)
            printf("shift %.2f nm: %.2f kJ/mol per ion pair\n", shift, 2 * totals.energy / IONS);
    }
    return status;
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    int rank, ranks;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);

    fmx_client *client = NULL;
    fmx_mpi_session *session = NULL;
    fmx_error error;
    fmx_status status = fmx_mpi_connect(MPI_COMM_WORLD, NULL, 0, &client, &error);
    if (status == FMX_OK)
        status = open_crystal(client, &session, &error);
    if (status == FMX_OK)
        status = polarise(session, rank, ranks, &error);

    if (status != FMX_OK && rank == 0)
        fprintf(stderr, "%s\n", error.message);
    fmx_mpi_session_close(session);
    fmx_disconnect(client);
    MPI_Finalize();
    return status != FMX_OK;
}
