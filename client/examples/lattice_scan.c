/* Each MPI rank computes the Coulomb energy of rock salt at a spacing of its own. */
#include <forcemux_mpi.h>

#include <stdio.h>

enum { SIDE = 8, IONS = SIDE * SIDE * SIDE };

static fmx_status print_crystal(fmx_client *client, int rank, fmx_error *error)
{
    const double spacing = 0.28 + 0.01 * rank, edge = SIDE * spacing; /* nm */
    double charges[IONS], positions[IONS][3], forces[IONS][3];
    for (int i = 0; i < IONS; i++) {
        const int site[3] = {i % SIDE, i / SIDE % SIDE, i / SIDE / SIDE};
        charges[i] = (site[0] + site[1] + site[2]) % 2 ? -1 : 1;
        for (int d = 0; d < 3; d++)
            positions[i][d] = spacing * site[d];
    }
    const fmx_system system = {.size = sizeof system,
                               .atom_count = IONS,
                               .charges = charges,
                               .cutoff = edge / 2.5,
                               .box = {{{edge, 0, 0}, {0, edge, 0}, {0, 0, edge}}},
                               .electrostatics = FMX_PME};
    fmx_totals totals;
    const fmx_step step = {.size = sizeof step,
                           .positions = positions,
                           .forces = forces,
                           .want = FMX_WANT_ENERGY,
                           .totals = &totals};

    fmx_session *session = NULL;
    fmx_session_info info = {.size = sizeof info};
    fmx_status status = fmx_session_open(client, &system, &session, error);
    if (status == FMX_OK)
        status = fmx_evaluate(session, &step, error);
    if (status == FMX_OK)
        status = fmx_session_describe(session, &info, error);
    if (status == FMX_OK)
        printf("rank %d, device %d: %.2f nm, %.2f kJ/mol per ion pair\n", rank, info.device,
               spacing, 2 * totals.energy / IONS);
    fmx_session_close(session);
    return status;
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    int rank;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);

    fmx_client *client;
    fmx_error error;
    fmx_status status = fmx_mpi_connect(MPI_COMM_WORLD, NULL, IONS, &client, &error);
    if (status == FMX_OK)
        status = fmx_mpi_agree(MPI_COMM_WORLD, print_crystal(client, rank, &error), &error);

    if (status != FMX_OK && rank == 0)
        fprintf(stderr, "%s\n", error.message);
    fmx_disconnect(client);
    MPI_Finalize();
    return status != FMX_OK;
}
