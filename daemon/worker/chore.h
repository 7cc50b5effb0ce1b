/*
 * Builds and destroys simulations on the threads of libuv's pool. One user's take half of those at
 * most, so that another's newcomer is not kept waiting, however many the first has.
 */
#ifndef DAEMON_WORKER_CHORE_H
#define DAEMON_WORKER_CHORE_H

#include "daemon/worker/account.h"
#include "daemon/worker/driver.h"

enum { CHORE_THREADS = 8 };

struct chore {
    /* Set once. */
    uv_loop_t *loop;
    struct driver *driver;
    struct device_counters *counters;
    struct account *account;
    _Atomic uint64_t *count; /* the session's `chores` */
    void *owner;

    /* Set before chore_queue. */
    void (*run)(void *owner);
    void (*after)(void *owner); /* on the loop */
    bool frees;                 /* it goes before those that take memory */
    bool solo;                  /* no batch and no other chore runs meanwhile */

    bool pending; /* from chore_queue until just before `after` */
    bool in_pool;
    TAILQ_ENTRY(chore) link;
    uv_work_t work;
};

void chore_queue(struct chore *chore);
/* Unless it has reached the pool, it is no longer pending, and `after` is not called. */
void chore_cancel(struct chore *chore);
/* Starts what can start. To be called when the account's leaving_count has fallen. */
void chores_resume(struct account *account);

#endif
