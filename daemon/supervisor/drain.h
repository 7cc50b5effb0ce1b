/* Gives the sessions of a daemon that is stopping time to end by themselves. */
#ifndef DAEMON_SUPERVISOR_DRAIN_H
#define DAEMON_SUPERVISOR_DRAIN_H

#include "daemon/node.h"

#include <uv.h>

struct drain {
    /* Set before drain_start. */
    const struct node *node;
    void (*on_end)(void *owner);
    void *owner;

    uv_timer_t timer;
    uint64_t deadline_ms;
};

/* Calls on_end once there is no session or the time is up, which may be before it returns. The
 * timer keeps no loop running. */
void drain_start(struct drain *drain, uv_loop_t *loop, uint64_t seconds);

#endif
