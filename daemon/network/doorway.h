/* Accepts TCP connections and takes them through their handshakes, within caps and deadlines. */
#ifndef DAEMON_NETWORK_DOORWAY_H
#define DAEMON_NETWORK_DOORWAY_H

#include "daemon/network/tunnel.h"

#include <uv.h>

struct caller;

struct doorway {
    const char *keys; /* the directory */
    struct tls_context *context;
    int listener;
    /* Takes the remote, unless it fails. */
    fmx_status (*admit)(struct doorway *doorway, const struct remote *remote, fmx_error *error);
    void *owner;

    uv_poll_t poll;
    TAILQ_HEAD(, caller) callers; /* the oldest first */
    size_t caller_count, max_callers;
    unsigned refusals; /* since the last patrol */
};

/* The fields down to `owner` must be set. */
fmx_status doorway_open(struct doorway *doorway, uv_loop_t *loop, fmx_error *error);
/* To be called every PATROL_MS. */
void doorway_patrol(struct doorway *doorway);
void doorway_close(struct doorway *doorway);

#endif
