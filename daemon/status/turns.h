/* Has those who ask for the status take turns, in a quarter of the supervisor's time. */
#ifndef DAEMON_STATUS_TURNS_H
#define DAEMON_STATUS_TURNS_H

#include "daemon/status/viewer.h"

#include <sys/queue.h>
#include <uv.h>

struct turn {
    /* Set before turns_join. */
    struct asker asker;
    void (*serve)(void *owner); /* never from within a turns_ function */
    void *owner;

    bool is_awaited;
    TAILQ_ENTRY(turn) link;
};

struct turns {
    uv_timer_t rest;
    TAILQ_HEAD(turn_list, turn) waiting;
};

void turns_init(struct turns *turns, uv_loop_t *loop);

/* These do nothing to a turn that is already awaited, or is not. */
void turns_join(struct turns *turns, struct turn *turn);
void turns_leave(struct turns *turns, struct turn *turn);

#endif
