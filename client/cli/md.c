/* `forcemux md`: molecular dynamics with forces from the daemon, on MPI ranks. */
#include "client/cli/commands.h"
#include "client/cli/md/restart.h"
#include "proto/error.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static fmx_status print_summary(const struct simulation *simulation, const struct md_result *own,
                                int signal_number, fmx_error *error)
{
    void *results;
    fmx_status status = job_gather(&simulation->job, own, sizeof *own, &results, error);
    const struct md_report report = {.settings = &simulation->settings.replica,
                                     .atom_count = simulation->model.system.atom_count,
                                     .results = results,
                                     .replica_count = simulation_count_replicas(simulation),
                                     .ladder = &simulation->exchange.ladder,
                                     .signal_number = signal_number};
    if (results && signal_number != 0)
        fprintf(stderr, "forcemux md: stopped by SIG%s at step %" PRIu64 "\n",
                sigabbrev_np(signal_number), own->step);
    if (results && simulation->settings.json)
        status = print_json(md_report_json(&report), error);
    else if (results)
        md_report_print(&report);
    /* mpirun kills this rank as soon as another exits with the status of a signal. */
    if (fflush(stdout) != 0)
        status =
            fail(error, FMX_ERROR_SYSTEM, "cannot write to standard output: %s", strerror(errno));
    clearerr(stdout);
    free(results);
    return fmx_mpi_agree(MPI_COMM_WORLD, status, error);
}

static fmx_status run_simulation(struct simulation *simulation, int *signal_number,
                                 fmx_error *error)
{
    fmx_status status = simulation_open(simulation, error);
    if (status != FMX_OK)
        return status;
    struct md_result result;
    status = simulation_run(simulation, &result, signal_number, error);
    if (!simulation_is_split(simulation))
        status = fmx_mpi_agree(MPI_COMM_WORLD, status, error);
    if (status != FMX_OK)
        return status;
    restart_remove_previous_checkpoint(simulation);
    return print_summary(simulation, &result, *signal_number, error);
}

int command_md(int argc, char **argv)
{
    struct simulation simulation = {};
    int outcome = md_settings_parse(argc, argv, &simulation.settings);
    if (outcome != ARGUMENTS_ACCEPTED)
        return outcome;

    job_begin(&simulation.job, argv[0]);
    fmx_error error;
    int signal_number = 0;
    const fmx_status status = run_simulation(&simulation, &signal_number, &error);
    simulation_close(&simulation);
    outcome = job_end(&simulation.job, status, &error);
    return status == FMX_OK && signal_number != 0 ? EXIT_SIGNAL_BASE + signal_number : outcome;
}
