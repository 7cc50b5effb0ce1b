/* One rank's part of a run of `forcemux md`, and the phases of that run. */
#ifndef CLIENT_CLI_MD_SIMULATION_H
#define CLIENT_CLI_MD_SIMULATION_H

#include "client/cli/md/checkpoint.h"
#include "client/cli/md/exchange.h"
#include "client/cli/md/report.h"

struct simulation {
    struct md_settings settings;
    struct job job;
    struct md_paths paths;
    struct model model; /* after a restart, with the checkpoint's positions and velocities */
    struct run_identity identity;
    uint32_t base_checksum; /* of the unnumbered State that the replicas continue */
    struct replica replica;
    struct replica_exchange exchange;
    struct md_files files;
    struct stop_monitor stop_monitor;
    struct trend total_energy;            /* against time */
    uint64_t checkpointed_exchange_count; /* in the checkpoint file, if that exists */
};

static inline bool simulation_is_split(const struct simulation *simulation)
{
    return simulation->settings.replica.split.wanted;
}

static inline int simulation_count_replicas(const struct simulation *simulation)
{
    return simulation_is_split(simulation) ? 1 : simulation->job.size;
}

static inline int simulation_get_replica_index(const struct simulation *simulation)
{
    return simulation_is_split(simulation) ? 0 : simulation->job.rank;
}

/* Of the ranks that share a system, only the first writes files. */
static inline bool simulation_is_writer(const struct simulation *simulation)
{
    return simulation->job.rank < simulation_count_replicas(simulation);
}

static inline bool simulation_saves_state(const struct simulation *simulation)
{
    return simulation->paths.outputs[OUTPUT_STATE] || simulation->paths.outputs[OUTPUT_CHECKPOINT];
}

static inline struct run_progress simulation_get_progress(const struct simulation *simulation)
{
    return (struct run_progress){simulation->replica.progress, simulation->total_energy,
                                 md_files_get_extents(&simulation->files),
                                 simulation->exchange.attempt_count};
}

/*
 * Checks the paths, reads the input and any checkpoint, opens the session, and only then the output
 * files. Collective, with the same result on all ranks. The settings and the job have been set.
 * Call simulation_close whether or not this succeeds.
 */
fmx_status simulation_open(struct simulation *simulation, fmx_error *error);
void simulation_close(struct simulation *simulation);

/*
 * Runs until the last step, a signal or a failure, and writes the state in each case. Collective,
 * but a replica returns only its own failure. `*signal_number` is that of an interruption, or 0.
 */
fmx_status simulation_run(struct simulation *simulation, struct md_result *result,
                          int *signal_number, fmx_error *error);

#endif
