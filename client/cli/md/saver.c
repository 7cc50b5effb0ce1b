/* Writes --checkpoint and --output, also when a signal arrives while the main thread is blocked. */
#include "client/cli/md/saver.h"

#include "client/cli/md/detached.h"
#include "client/cli/md/file_system.h"
#include "client/cli/md/restart.h"
#include "client/cli/md/state_xml.h"
#include "proto/error.h"
#include "proto/polling.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* From a signal to the write of the backup. mpirun sends SIGKILL one second after SIGTERM. */
constexpr uint64_t WRITE_TIMEOUT_NS = 300'000'000;
/* From that write to the exit. A step that is only slow can still end, and is then saved. */
constexpr uint64_t EXIT_TIMEOUT_NS = 5'000'000'000;

struct write_request {
    struct saver *saver;
    const char *state_path; /* nullptr for the checkpoint alone */
};

static uint64_t get_backup_step(const struct saver *saver)
{
    return saver->simulation->model.step + saver->backup_progress.replica.step_count;
}

static fmx_status write_state(const struct write_request *request, const struct snapshot *snapshot,
                              fmx_error *error)
{
    const struct saver *saver = request->saver;
    const struct simulation *simulation = saver->simulation;
    const struct ladder *ladder = &saver->backup_ladder;
    const struct output_state state = {
        .step = get_backup_step(saver),
        .time = simulation->model.time +
                (double)saver->backup_progress.replica.step_count * simulation->settings.replica.dt,
        .positions = snapshot->positions,
        .velocities = snapshot->velocities,
        .run = {.origin_checksum = simulation->identity.origin_checksum,
                .has_base = simulation_count_replicas(simulation) > 1,
                .base_checksum = simulation->base_checksum,
                .swap_factor = saver->backup_swap_factor,
                .rung = ladder->count ? ladder_find_rung(ladder, simulation->job.rank) : NO_RUNG}};
    return write_state_xml(request->state_path, &simulation->model, &state, error);
}

/* The checkpoint is faster, and comes first. Its failure does not prevent the other write. */
static fmx_status write_files(void *argument, fmx_error *error)
{
    const struct write_request *request = argument;
    const struct saver *saver = request->saver;
    struct simulation *simulation = saver->simulation;
    const struct snapshot snapshot = dynamics_read_backup(&simulation->replica.dynamics);
    fmx_status status = FMX_OK;
    if (simulation->paths.outputs[OUTPUT_CHECKPOINT])
        status = restart_write_checkpoint(simulation, &saver->backup_progress,
                                          &saver->backup_ladder, &snapshot, error);
    if (!request->state_path)
        return status;
    const fmx_status state_status =
        write_state(request, &snapshot, status == FMX_OK ? error : nullptr);
    return status == FMX_OK ? state_status : status;
}

/* After a signal, SIGKILL may arrive before the files of a large system are complete. */
static fmx_status write_backup(struct saver *saver, const char *state_path, fmx_error *error)
{
    struct simulation *simulation = saver->simulation;
    if (!simulation_saves_state(simulation) || !simulation_is_writer(simulation))
        return FMX_OK;
    struct write_request request = {saver, state_path};
    const fmx_status status = stop_get_received_signal() != 0
                                  ? call_detached(write_files, &request, error)
                                  : write_files(&request, error);
    if (status == FMX_OK)
        simulation->checkpointed_exchange_count = saver->backup_progress.exchange_count;
    return status;
}

/* A state that is no further than the one that the process started from replaces no file. */
static void write_last_good_state(struct saver *saver, const char *state_path)
{
    const struct run_progress *backup = &saver->backup_progress,
                              *initial = &saver->initial_progress;
    if (replica_count_all_steps(&backup->replica) == replica_count_all_steps(&initial->replica) &&
        backup->exchange_count == initial->exchange_count)
        return;
    fmx_error error;
    if (write_backup(saver, state_path, &error) != FMX_OK)
        fprintf(stderr, "forcemux md: the last good state is not saved: %s\n", error.message);
    else if (simulation_is_writer(saver->simulation))
        fprintf(stderr, "forcemux md: saved the last good state, at step %" PRIu64 "\n",
                get_backup_step(saver));
}

/* Releases the mutex while it waits. Returns false on a timeout. */
static bool wait_until_finished(struct saver *saver, uint64_t timeout_ns)
{
    const uint64_t deadline_ns = now_ns() + timeout_ns;
    const struct timespec deadline = {(time_t)(deadline_ns / NS_A_SECOND),
                                      (long)(deadline_ns % NS_A_SECOND)};
    for (int result = 0; result == 0 && !saver->is_finished;)
        result =
            pthread_cond_clockwait(&saver->finished, &saver->mutex, CLOCK_MONOTONIC, &deadline);
    return saver->is_finished;
}

static void *run_watchdog(void *argument)
{
    struct saver *saver = argument;
    stop_wait_for_signal();
    pthread_mutex_lock(&saver->mutex);
    const char *state_path = saver->simulation->paths.outputs[OUTPUT_STATE];
    if (!wait_until_finished(saver, WRITE_TIMEOUT_NS)) {
        /* A pipe takes only one State, which must be the last. */
        const bool is_stream = state_path && path_is_stream(state_path);
        write_last_good_state(saver, is_stream ? nullptr : state_path);
        if (!wait_until_finished(saver, EXIT_TIMEOUT_NS)) {
            if (is_stream)
                write_last_good_state(saver, state_path);
            const int signal_number = stop_get_received_signal();
            fprintf(stderr, "forcemux md: stopped by SIG%s during a step that has not returned\n",
                    sigabbrev_np(signal_number));
            _exit(EXIT_SIGNAL_BASE + signal_number);
        }
    }
    pthread_mutex_unlock(&saver->mutex);
    return nullptr;
}

fmx_status saver_start(struct saver *saver, struct simulation *simulation, fmx_error *error)
{
    const struct run_progress progress = simulation_get_progress(simulation);
    *saver = (struct saver){.simulation = simulation,
                            .finished = PTHREAD_COND_INITIALIZER,
                            .mutex = PTHREAD_MUTEX_INITIALIZER,
                            .initial_progress = progress,
                            .backup_progress = progress,
                            .backup_ladder.rungs =
                                calloc(simulation->exchange.ladder.count + 1, sizeof(struct rung))};
    if (!saver->backup_ladder.rungs)
        return fail_out_of_memory(error);
    const int cause = pthread_create(&saver->watchdog, nullptr, run_watchdog, saver);
    saver->has_watchdog = cause == 0;
    return cause == 0 ? FMX_OK
                      : fail(error, FMX_ERROR_SYSTEM, "cannot start a thread: %s", strerror(cause));
}

fmx_status saver_back_up(struct saver *saver, fmx_error *error)
{
    struct simulation *simulation = saver->simulation;
    if (!simulation_saves_state(simulation))
        return FMX_OK;
    pthread_mutex_lock(&saver->mutex);
    const fmx_status status = dynamics_save(&simulation->replica.dynamics, error);
    if (status == FMX_OK) {
        const struct ladder *ladder = &simulation->exchange.ladder;
        struct rung *rungs = saver->backup_ladder.rungs;
        for (int k = 0; k < ladder->count; k++)
            rungs[k] = ladder->rungs[k];
        saver->backup_ladder = *ladder;
        saver->backup_ladder.rungs = rungs;
        saver->backup_progress = simulation_get_progress(simulation);
        const struct replica_exchange *exchange = &simulation->exchange;
        const bool follows_attempt =
            exchange->attempt_step_count == simulation->replica.progress.step_count;
        saver->backup_swap_factor = follows_attempt ? exchange->swap_factor : 0;
    }
    pthread_mutex_unlock(&saver->mutex);
    return status;
}

fmx_status saver_write_checkpoint(struct saver *saver, fmx_error *error)
{
    pthread_mutex_lock(&saver->mutex);
    const fmx_status status = write_backup(saver, nullptr, error);
    pthread_mutex_unlock(&saver->mutex);
    return status;
}

static void stop_watchdog(struct saver *saver)
{
    pthread_mutex_lock(&saver->mutex);
    saver->is_finished = true;
    pthread_cond_signal(&saver->finished);
    pthread_mutex_unlock(&saver->mutex);
    stop_cancel_wait();
    pthread_join(saver->watchdog, nullptr);
}

fmx_status saver_finish(struct saver *saver, fmx_status run_status, fmx_error *error)
{
    if (saver->has_watchdog)
        stop_watchdog(saver);
    const char *state_path = saver->simulation->paths.outputs[OUTPUT_STATE];
    fmx_status status = run_status;
    if (status == FMX_OK)
        status = write_backup(saver, state_path, error);
    else
        write_last_good_state(saver, state_path);
    ladder_free(&saver->backup_ladder);
    return status;
}
