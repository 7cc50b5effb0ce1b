/* What a worker keeps for each user who has sessions on its device. It belongs to the loop. */
#ifndef DAEMON_WORKER_ACCOUNT_H
#define DAEMON_WORKER_ACCOUNT_H

#include "daemon/user.h"
#include "daemon/worker/scheduler.h"

struct account {
    LIST_ENTRY(account) link;
    struct user user;
    size_t session_count;
    size_t leaving_count;       /* of those sessions, the ones whose client has gone */
    size_t description_bytes;   /* of systems that are being received, or wait to be built */
    uint64_t host_bytes;        /* see memory_budget.h */
    TAILQ_HEAD(, chore) chores; /* that are not yet in the pool */
    size_t chores_in_pool;
    struct quota quota;
    struct share share;
};

LIST_HEAD(accounts, account);

/* Adds a session to the user's account, which it opens if need be. NULL without memory. */
struct account *account_enter(struct accounts *accounts, const struct user *user);
/* The account goes with its last session. */
void account_leave(struct account *account);
void account_allow(struct account *account, const struct allowance *allowance);

#endif
