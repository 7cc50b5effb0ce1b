/* Keeps a worker running for one device: starts it, hears it, and restarts it when it ends. */
#ifndef DAEMON_SUPERVISOR_KEEPER_H
#define DAEMON_SUPERVISOR_KEEPER_H

#include "daemon/supervisor/pool.h"
#include "daemon/supervisor/spawn.h"
#include "daemon/supervisor/watchdog.h"

struct keeper {
    /* Set before keeper_start. */
    struct pool *pool;
    struct node_device *device;
    size_t index;
    int counters; /* the descriptor of device->counters */

    struct worker_settings settings;
    struct worker_process process;
    struct watchdog watchdog;
    uv_poll_t *reports; /* allocated, since it may still be closing when the next worker starts */
    uv_timer_t timer;   /* for the restart, or for a worker that does not end */
    uint64_t delay_ms;
    bool running; /* from worker_spawn until its end has been dealt with */

    /* Of the present worker. */
    bool served;   /* it has been ready */
    bool employed; /* it has been given a session */
    bool killed;
    bool judged; /* the docket has heard of its end */
    uint64_t ready_ms;
    fmx_error failure; /* what it reported, or why it was killed */
};

void keeper_start(struct keeper *keeper);
/* Asks the worker to end, and kills it if it takes too long. */
void keeper_stop(struct keeper *keeper);

/* Sends the worker an order about a session, with the user's present allowance. If the channel is
 * full, errno is EAGAIN, and the pool's on_change follows once it is not. */
bool keeper_order(struct keeper *keeper, enum order_kind kind, uint32_t slot, int socket);
/* Sends the amendments and evictions that are owed, now or as the channel has room. */
void keeper_catch_up(struct keeper *keeper);

#endif
