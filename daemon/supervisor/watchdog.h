/*
 * Notices a worker that hangs. It looks at the worker's counters a few times in `hang_seconds`, and
 * not at all while the worker is idle.
 */
#ifndef DAEMON_SUPERVISOR_WATCHDOG_H
#define DAEMON_SUPERVISOR_WATCHDOG_H

#include "daemon/node.h"
#include "daemon/supervisor/config.h"

#include <uv.h>

/* Something that a worker has begun. Its times are counted in looks, so that a daemon that is
 * suspended as a whole is not taken for hung when it wakes. */
struct duty {
    uint64_t count; /* of the counter that stands for it */
    uint64_t total_ms, unexcused_ms;
};

/* A process's processor time, as last read. */
struct processor_usage {
    pid_t pid;
    uint64_t used_ns;
};

struct watchdog {
    /* Set before watchdog_init. */
    const struct node_device *device;
    const struct policy *policy;
    bool (*ping)(struct watchdog *watchdog); /* sends ORDER_PING, if it can */
    /* `stopped` says that a signal did it, and so no session. */
    void (*on_hang)(struct watchdog *watchdog, const fmx_error *cause, bool stopped);
    void *owner;

    uv_timer_t timer;
    struct processor_usage worker_usage, compiler_usage;
    uint64_t batches;
    bool wants_echo, awaits_echo;
    struct duty start, echo, chores[MAX_DEVICE_SESSIONS], steps[MAX_DEVICE_SESSIONS];
};

void watchdog_init(struct watchdog *watchdog, uv_loop_t *loop);
/* For a new worker, before it starts. */
void watchdog_reset(struct watchdog *watchdog);
/* Watches until the worker has answered a ping and has nothing to do. */
void watchdog_wake(struct watchdog *watchdog);

#endif
