/*
 * Writes --checkpoint and --output, also when a signal arrives while the main thread is blocked.
 *
 * The main thread keeps a backup of the last good state. After a stop signal, a watchdog thread
 * writes that backup unless the main thread reaches saver_finish first, and later ends the process.
 */
#ifndef CLIENT_CLI_MD_SAVER_H
#define CLIENT_CLI_MD_SAVER_H

#include "client/cli/md/simulation.h"

#include <pthread.h>

struct saver {
    struct simulation *simulation;
    pthread_t watchdog;
    bool has_watchdog;
    pthread_cond_t finished;
    pthread_mutex_t mutex; /* held while the backup or the files are in use */
    bool is_finished;
    struct run_progress initial_progress, backup_progress;
    struct ladder backup_ladder;
    double backup_swap_factor; /* as in struct run_metadata */
};

/* Not collective. The saver must not move. Call saver_finish whether or not this succeeds. */
fmx_status saver_start(struct saver *saver, struct simulation *simulation, fmx_error *error);

/* Makes the current state the last good one. Collective if split; the velocities must be
 * synchronised. */
fmx_status saver_back_up(struct saver *saver, fmx_error *error);

/* Writes the backup to --checkpoint. Not collective. */
fmx_status saver_write_checkpoint(struct saver *saver, fmx_error *error);

/*
 * Stops the watchdog and writes the backup to both files. Not collective. After a failure, given in
 * `run_status`, it returns that status and prints its own outcome.
 */
fmx_status saver_finish(struct saver *saver, fmx_status run_status, fmx_error *error);

#endif
