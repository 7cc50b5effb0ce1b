/* Starts forcemux-worker processes. They are exec'ed, since OpenCL drivers break across fork. */
#ifndef DAEMON_SUPERVISOR_SPAWN_H
#define DAEMON_SUPERVISOR_SPAWN_H

#include "daemon/channel.h"

#include <uv.h>

struct worker_process {
    uv_process_t handle;
    int channel;
    fmx_error end; /* how it ended */
    bool crashed;  /* of its own accord, and not because it was told to or killed */
    void (*on_end)(struct worker_process *process);
    void *owner;
};

/* Starts a worker, and sends it `settings` with the descriptor `counters`. on_end follows from the
 * loop, even if it could not be started; the channel is the caller's to close. */
void worker_spawn(struct worker_process *process, uv_loop_t *loop,
                  const struct worker_settings *settings, int counters);

/* Does nothing to a worker that has ended. */
void worker_kill(struct worker_process *process);

/* Has a worker list the devices, and waits for it. A list may come with a failure. */
fmx_status worker_list_devices(uv_loop_t *loop, const struct worker_settings *settings,
                               struct device_list *list, fmx_error *error);

#endif
