/* Keeps the checkpoint files of a job's replicas consistent with each other. */
#ifndef CLIENT_CLI_MD_RESTART_H
#define CLIENT_CLI_MD_RESTART_H

#include "client/cli/md/simulation.h"

/*
 * Reads and checks the checkpoint from which this rank continues. Its `positions` are nullptr if
 * there is none. Collective, with the same status on all ranks. Call checkpoint_free in any case.
 */
fmx_status restart_read_checkpoint(const struct simulation *simulation,
                                   struct checkpoint *checkpoint, fmx_error *error);

/* Not collective. `progress`, `ladder` and `snapshot` describe the same step. The caller then
 * updates `checkpointed_exchange_count`. */
fmx_status restart_write_checkpoint(const struct simulation *simulation,
                                    const struct run_progress *progress,
                                    const struct ladder *ladder, const struct snapshot *snapshot,
                                    fmx_error *error);

/* Call it once every replica has written its last checkpoint. */
void restart_remove_previous_checkpoint(const struct simulation *simulation);

#endif
