/* Admits a user's systems only while they leave host memory for the other users. */
#ifndef DAEMON_WORKER_MEMORY_BUDGET_H
#define DAEMON_WORKER_MEMORY_BUDGET_H

#include "daemon/worker/account.h"

#include <pthread.h>

/* While a system is built, it exists as a frame, a message, a lowered system and tables. */
enum { BUILD_COPIES = 4 };

/* The host memory of a worker's sessions. Any thread may use it. */
struct host_memory_budget {
    pthread_mutex_t lock; /* also on each account's host_bytes */
    uint64_t capacity, used;
};

/* Changes `*charge`, which is a part of the account's host_bytes, to `bytes`. Only an increase can
 * fail, and only under `max_memory = auto`. */
fmx_status set_host_memory_charge(struct host_memory_budget *budget, struct account *account,
                                  uint64_t *charge, uint64_t bytes, fmx_error *error);

/* The size of the largest description that the account could build. */
uint64_t get_description_limit(const struct host_memory_budget *budget,
                               const struct account *account);
/* On the loop's thread. Adds `bytes` to the account's description_bytes, or returns false if the
 * description must wait until the account's earlier ones are built. */
bool reserve_description_bytes(struct host_memory_budget *budget, struct account *account,
                               uint64_t bytes);
/* The most that the account's processes may keep of closed sessions' shared memory and replies. */
uint64_t get_retained_memory_limit(const struct host_memory_budget *budget,
                                   const struct account *account);

#endif
