/* The node's devices, each with its keeper, and the record of the sessions that they hold. */
#ifndef DAEMON_SUPERVISOR_POOL_H
#define DAEMON_SUPERVISOR_POOL_H

#include "daemon/supervisor/config.h"
#include "daemon/supervisor/docket.h"

#include <uv.h>

struct keeper;

struct pool {
    /* Set before pool_start. */
    uv_loop_t *loop;
    const struct config *config;
    void (*on_change)(struct pool *pool); /* a device's state may have changed, or it has room */
    void *owner;

    struct node node;
    struct keeper *keepers; /* one a device */
    struct docket docket;
    uint64_t worker_host_bytes; /* as in worker_settings */
    uv_signal_t child_signal;
    bool stopping;
};

/* Starts a worker for each chosen device. Even after a failure, pool_stop and pool_free follow. */
fmx_status pool_start(struct pool *pool, const struct device_list *list, fmx_error *error);

/* Gives a copy of `socket` to the worker of a device that is online, and numbers the session. Its
 * id stays 0 if the worker cannot take it now, in which case on_change follows. */
fmx_status pool_hand_over(struct pool *pool, size_t index, struct session_record *session,
                          int socket, fmx_error *error);

/* Ends a session, telling its client `reason`, which is a constant. */
void pool_evict(struct pool *pool, size_t index, uint32_t slot, const char *reason);
/* Applies the configuration's present policy to the sessions, and clears the docket. */
void pool_amend(struct pool *pool);

/* Asks the workers to end, and kills those that take too long. The loop runs until they have. */
void pool_stop(struct pool *pool);
void pool_free(struct pool *pool);

#endif
