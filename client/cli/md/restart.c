/*
 * Keeps the checkpoint files of a job's replicas consistent with each other.
 *
 * Replicas on a ladder may continue from different steps, but not from different exchanges. If the
 * job is killed while they write, some files are ahead. Each replica therefore keeps its checkpoint
 * from before the last exchange as "PATH.prev". No replica can be ahead by two, because it passes
 * an exchange only after all the others have written the checkpoints that precede it.
 */
#include "client/cli/md/restart.h"

#include "client/cli/md/file_system.h"
#include "client/cli/md/identity.h"
#include "proto/error.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#define PREVIOUS_SUFFIX ".prev"

struct checkpoint_names {
    char current[PATH_MAX], previous[PATH_MAX + sizeof PREVIOUS_SUFFIX];
};

/* Returns false if the run keeps no previous checkpoint. */
static bool get_checkpoint_names(const struct simulation *simulation,
                                 struct checkpoint_names *names)
{
    const char *path = simulation->paths.outputs[OUTPUT_CHECKPOINT];
    if (!path || !simulation->settings.ladder.count || !path_resolve(path, names->current))
        return false;
    snprintf(names->previous, sizeof names->previous, "%s" PREVIOUS_SUFFIX, names->current);
    return true;
}

/* Leaves `checkpoint` as it is if the file does not exist. */
static fmx_status read_if_present(const struct simulation *simulation, const char *path,
                                  struct checkpoint *checkpoint, fmx_error *error)
{
    if (access(path, F_OK) != 0)
        return FMX_OK;
    checkpoint_free(checkpoint);
    fmx_status status = checkpoint_read(path, checkpoint, error);
    if (status == FMX_OK)
        status = identity_check(&simulation->identity, &simulation->model, checkpoint, path, error);
    if (status == FMX_OK && checkpoint->ladder.count != simulation->exchange.ladder.count)
        return fail(error, FMX_ERROR_INPUT,
                    "%s: the checkpoint has %d rungs, but the ladder has %d", path,
                    checkpoint->ladder.count, simulation->exchange.ladder.count);
    return status;
}

static fmx_status read_own_checkpoint(const struct simulation *simulation,
                                      struct checkpoint *checkpoint, fmx_error *error)
{
    const char *path = simulation->paths.outputs[OUTPUT_CHECKPOINT];
    fmx_status status = path ? read_if_present(simulation, path, checkpoint, error) : FMX_OK;
    if (!path || status != FMX_OK || checkpoint->positions)
        return status;
    /* One replica and several name their files differently. The other's must be refused too. */
    const int other_replica = simulation_count_replicas(simulation) > 1 ? ONLY_REPLICA : 0;
    char *other_path =
        format_replica_path(other_replica, simulation->settings.output_paths[OUTPUT_CHECKPOINT]);
    status = other_path ? read_if_present(simulation, other_path, checkpoint, error)
                        : fail_out_of_memory(error);
    free(other_path);
    return status;
}

static uint64_t reduce_over_ranks(uint64_t value, MPI_Op operation)
{
    MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_UINT64_T, operation, MPI_COMM_WORLD);
    return value;
}

static fmx_status align_with_ladder(const struct simulation *simulation,
                                    struct checkpoint *checkpoint, fmx_error *error)
{
    const char *path = simulation->paths.outputs[OUTPUT_CHECKPOINT];
    const uint64_t *own_count = &checkpoint->progress.exchange_count;
    const uint64_t least_count = reduce_over_ranks(*own_count, MPI_MIN);
    struct checkpoint_names names;
    fmx_status status = FMX_OK;
    if (*own_count > least_count && get_checkpoint_names(simulation, &names))
        status = read_if_present(simulation, names.previous, checkpoint, error);
    const bool is_aligned = reduce_over_ranks(*own_count != least_count, MPI_MAX) == 0;
    const uint64_t most_count = reduce_over_ranks(*own_count, MPI_MAX);
    if (status != FMX_OK || is_aligned || *own_count > least_count)
        return status;
    if (!checkpoint->positions)
        return fail(error, FMX_ERROR_INPUT,
                    "the checkpoint %s is missing, but other replicas of the ladder have one",
                    path);
    return fail(error, FMX_ERROR_INPUT,
                "%s: the checkpoint is from exchange %" PRIu64
                ", but that of another replica is from exchange %" PRIu64,
                path, *own_count, most_count);
}

static fmx_status check_split_ranks(const struct simulation *simulation,
                                    const struct checkpoint *checkpoint, fmx_error *error)
{
    const uint64_t step_count = replica_count_all_steps(&checkpoint->progress.replica);
    if (reduce_over_ranks(step_count, MPI_MAX) == step_count)
        return FMX_OK;
    return fail(error, FMX_ERROR_INPUT,
                "the checkpoint %s is missing or out of date here; under --split, every rank must "
                "read the same file",
                simulation->paths.outputs[OUTPUT_CHECKPOINT]);
}

static void print_restart_notice(const struct simulation *simulation,
                                 const struct checkpoint *checkpoint)
{
    const char *path = simulation->paths.outputs[OUTPUT_CHECKPOINT];
    const bool is_restart = reduce_over_ranks(checkpoint->positions != nullptr, MPI_MAX) != 0;
    if (checkpoint->positions && simulation->job.rank == 0)
        fprintf(stderr, "forcemux md: continuing from %s, after %" PRIu64 " of %" PRIu64 " steps\n",
                path, checkpoint->progress.replica.step_count, simulation->settings.steps);
    else if (!checkpoint->positions && is_restart && path)
        fprintf(stderr, "forcemux md: %s does not exist, so replica %d starts from %s\n", path,
                simulation->job.rank, simulation->paths.input_state);
}

fmx_status restart_read_checkpoint(const struct simulation *simulation,
                                   struct checkpoint *checkpoint, fmx_error *error)
{
    *checkpoint = (struct checkpoint){};
    fmx_status status = read_own_checkpoint(simulation, checkpoint, error);
    status = fmx_mpi_agree(MPI_COMM_WORLD, status, error);
    if (status != FMX_OK)
        return status;
    if (simulation->settings.ladder.count)
        status = align_with_ladder(simulation, checkpoint, error);
    else if (simulation_is_split(simulation))
        status = check_split_ranks(simulation, checkpoint, error);
    status = fmx_mpi_agree(MPI_COMM_WORLD, status, error);
    if (status == FMX_OK)
        print_restart_notice(simulation, checkpoint);
    return status;
}

/* On a file system without hard links, a restart refuses the inconsistent set instead. */
static void keep_previous_checkpoint(const struct simulation *simulation)
{
    struct checkpoint_names names;
    if (!get_checkpoint_names(simulation, &names))
        return;
    unlink(names.previous);
    [[maybe_unused]] const int result = link(names.current, names.previous);
}

fmx_status restart_write_checkpoint(const struct simulation *simulation,
                                    const struct run_progress *progress,
                                    const struct ladder *ladder, const struct snapshot *snapshot,
                                    fmx_error *error)
{
    struct checkpoint checkpoint = {.identity = simulation->identity,
                                    .progress = *progress,
                                    .ladder = *ladder,
                                    .atom_count = simulation->model.system.atom_count,
                                    .positions = snapshot->positions,
                                    .velocities = snapshot->velocities};
    const fmx_status status =
        md_files_synchronize(&simulation->files, &checkpoint.progress.extents, error);
    if (status != FMX_OK)
        return status;
    if (progress->exchange_count != simulation->checkpointed_exchange_count)
        keep_previous_checkpoint(simulation);
    return checkpoint_write(simulation->paths.outputs[OUTPUT_CHECKPOINT], &checkpoint, error);
}

void restart_remove_previous_checkpoint(const struct simulation *simulation)
{
    struct checkpoint_names names;
    if (get_checkpoint_names(simulation, &names))
        unlink(names.previous);
}
