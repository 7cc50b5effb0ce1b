/* Prepares a run of `forcemux md`, from its State or from a checkpoint. */
#include "client/cli/md/identity.h"
#include "client/cli/md/lineage.h"
#include "client/cli/md/restart.h"

#include <stdlib.h>

static fmx_status read_inputs(struct simulation *simulation, fmx_error *error)
{
    struct md_settings *settings = &simulation->settings;
    const int replica = simulation_get_replica_index(simulation);
    const int replica_count = simulation_count_replicas(simulation);
    fmx_status status = md_paths_create(&simulation->paths, settings,
                                        replica_count > 1 ? replica : ONLY_REPLICA, error);
    if (status == FMX_OK && simulation_is_writer(simulation))
        status = md_paths_check_outputs(&simulation->paths, settings->inputs.system, error);
    status = fmx_mpi_agree(MPI_COMM_WORLD, status, error);
    if (status != FMX_OK)
        return status;

    status = model_read(settings->inputs.system, simulation->paths.input_state, &simulation->model,
                        error);
    if (status == FMX_OK)
        status = md_settings_apply_model(settings, &simulation->model, error);
    if (status == FMX_OK && settings->ladder.count)
        status = replica_exchange_open(&simulation->exchange, &simulation->job, &settings->ladder,
                                       (uint32_t)settings->replica.seed, error);
    if (status == FMX_OK)
        status = identity_create(&simulation->identity, settings, &simulation->model,
                                 &simulation->exchange.ladder, replica, replica_count, error);
    return fmx_mpi_agree(MPI_COMM_WORLD, status, error);
}

static void print_input_notice(const struct simulation *simulation)
{
    int own_state_count = simulation->paths.has_own_input_state;
    MPI_Allreduce(MPI_IN_PLACE, &own_state_count, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    if (own_state_count > 0 && simulation->job.rank == 0)
        fprintf(stderr, "forcemux md: %d of %d replicas read their own numbered copy of %s\n",
                own_state_count, simulation->job.size, simulation->settings.inputs.state);
}

/* Moves the checkpoint's arrays into the model, which then describes the start of the whole run. */
static void adopt_checkpoint(struct simulation *simulation, struct checkpoint *checkpoint)
{
    struct model *model = &simulation->model;
    free(model->positions);
    free(model->velocities);
    model->positions = (double *)checkpoint->positions;
    model->velocities = (double *)checkpoint->velocities;
    checkpoint->positions = checkpoint->velocities = nullptr;
    model->step = simulation->identity.first_step = checkpoint->identity.first_step;
    model->time = simulation->identity.first_time = checkpoint->identity.first_time;
    simulation->identity.origin_checksum = checkpoint->identity.origin_checksum;
    simulation->total_energy = checkpoint->progress.total_energy;
    simulation->exchange.attempt_count = checkpoint->progress.exchange_count;
    simulation->checkpointed_exchange_count = checkpoint->progress.exchange_count;
}

static fmx_status open_replica(struct simulation *simulation, struct checkpoint *checkpoint,
                               fmx_error *error)
{
    const bool is_restart = checkpoint->positions != nullptr;
    if (is_restart)
        adopt_checkpoint(simulation, checkpoint);
    const struct model *model = &simulation->model;
    struct replica_settings settings = simulation->settings.replica;
    if (simulation->settings.ladder.count)
        settings.thermostat.temperature = replica_exchange_start(
            &simulation->exchange, model, simulation->settings.exchange_interval,
            is_restart ? &checkpoint->ladder : nullptr);
    fmx_status status = job_connect(&simulation->job, model->system.atom_count, error);
    if (status != FMX_OK)
        return status;
    status = replica_open(&simulation->replica, &simulation->job, model, &settings,
                          simulation_get_replica_index(simulation), error);
    if (is_restart)
        simulation->replica.progress = checkpoint->progress.replica;
    if (!simulation_is_split(simulation))
        status = fmx_mpi_agree(MPI_COMM_WORLD, status, error);
    if (status == FMX_OK && simulation->job.rank == 0 && model->has_motion_remover &&
        !simulation->replica.dynamics.conserves_momentum)
        fputs("forcemux md: the System's CMMotionRemover is not applied, because restraints or "
              "fixed atoms exchange momentum with the system\n",
              stderr);
    return status;
}

static fmx_status open_files(struct simulation *simulation, struct md_extents extents,
                             fmx_error *error)
{
    stop_monitor_open(&simulation->stop_monitor, &simulation->job, simulation_is_split(simulation));
    fmx_status status = FMX_OK;
    if (simulation_is_writer(simulation))
        status = md_files_lock(&simulation->files, &simulation->paths, error);
    status = fmx_mpi_agree(MPI_COMM_WORLD, status, error);
    if (status == FMX_OK && simulation_is_writer(simulation))
        status = md_files_open(&simulation->files, &simulation->settings, &simulation->model.system,
                               replica_get_step(&simulation->replica), extents, error);
    status = fmx_mpi_agree(MPI_COMM_WORLD, status, error);
    if (status != FMX_OK)
        stop_monitor_close(&simulation->stop_monitor, false);
    return status;
}

fmx_status simulation_open(struct simulation *simulation, fmx_error *error)
{
    fmx_status status = read_inputs(simulation, error);
    if (status != FMX_OK)
        return status;
    print_input_notice(simulation);
    struct checkpoint checkpoint;
    status = restart_read_checkpoint(simulation, &checkpoint, error);
    if (status == FMX_OK)
        status =
            fmx_mpi_agree(MPI_COMM_WORLD,
                          lineage_check(simulation, checkpoint.positions != nullptr, error), error);
    if (status == FMX_OK)
        status = open_replica(simulation, &checkpoint, error);
    if (status == FMX_OK)
        status = open_files(simulation, checkpoint.progress.extents, error);
    checkpoint_free(&checkpoint);
    return status;
}

void simulation_close(struct simulation *simulation)
{
    replica_close(&simulation->replica);
    replica_exchange_close(&simulation->exchange);
    md_files_close(&simulation->files);
    json_decref(simulation->identity.settings);
    model_free(&simulation->model);
    md_paths_free(&simulation->paths);
}
