/* The MPI ranks of one run of a command, and their connection to the daemon. */
#include "client/cli/job/job.h"

#include "client/cli/commands.h"
#include "proto/error.h"
#include "proto/polling.h"

#include <sched.h>
#include <stdio.h>

void job_begin(struct job *job, const char *command)
{
    *job = (struct job){.command = command};
    /* Without mpirun, Open MPI would start a helper process that only MPI_Comm_spawn needs. */
    setenv("OMPI_MCA_ess_singleton_isolated", "1", 0);
    int thread_level;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &thread_level);
    MPI_Comm_rank(MPI_COMM_WORLD, &job->rank);
    MPI_Comm_size(MPI_COMM_WORLD, &job->size);
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &job->node);
}

fmx_status job_connect(struct job *job, size_t atom_count, fmx_error *error)
{
    char label[32];
    snprintf(label, sizeof label, "forcemux %s", job->command);
    fmx_options options = {.size = sizeof options, .label = label};
    int node_rank;
    MPI_Comm_rank(job->node, &node_rank);
    fmx_status status = FMX_OK;
    if (node_rank == 0) {
        fmx_client *probe = NULL;
        status = connect_or_start_daemon(&options, &job->daemon, &probe, error);
        fmx_disconnect(probe);
    }
    status = fmx_mpi_agree(MPI_COMM_WORLD, status, error);
    if (status != FMX_OK)
        return status;

    struct private_daemon shared = job->daemon;
    MPI_Bcast(shared.address, sizeof shared.address, MPI_CHAR, 0, job->node);
    if (*shared.address)
        options.address = shared.address;
    return fmx_mpi_connect(MPI_COMM_WORLD, &options, atom_count, &job->client, error);
}

fmx_status job_gather(const struct job *job, const void *item, size_t item_size, void **items,
                      fmx_error *error)
{
    *items = job->rank == 0 ? calloc(job->size, item_size) : NULL;
    fmx_status status = job->rank == 0 && !*items ? fail_out_of_memory(error) : FMX_OK;
    status = fmx_mpi_agree(MPI_COMM_WORLD, status, error);
    if (status == FMX_OK)
        MPI_Gather(item, (int)item_size, MPI_BYTE, *items, (int)item_size, MPI_BYTE, 0,
                   MPI_COMM_WORLD);
    return status;
}

int job_end(struct job *job, fmx_status status, const fmx_error *error)
{
    if (status != FMX_OK && job->rank == 0)
        command_failed(job->command, error);
    fmx_disconnect(job->client);
    /* A private daemon must outlive every rank's sessions. */
    fmx_mpi_agree(job->node, FMX_OK, NULL);
    private_daemon_stop(&job->daemon);
    MPI_Comm_free(&job->node);
    MPI_Finalize();
    return status == FMX_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}

void wait_politely(MPI_Request *request)
{
    for (int done; MPI_Test(request, &done, MPI_STATUS_IGNORE) == MPI_SUCCESS && !done;)
        sched_yield();
}

double seconds_now(void)
{
    return 1e-9 * (double)now_ns();
}
