/*
 * Carries bytes between a client's TLS connection and a Unix stream to the daemon. Each tunnel has
 * a thread, so that encryption spreads over the cores and no client waits for another.
 */
#ifndef DAEMON_NETWORK_TUNNEL_H
#define DAEMON_NETWORK_TUNNEL_H

#include "proto/tls.h"

#include <sys/queue.h>

/* A client's connection. */
struct remote {
    int socket;
    struct tls *tls;
    char host[64]; /* in numbers, for the log */
};

void remote_close(struct remote *remote);

struct tunnel;
LIST_HEAD(tunnels, tunnel);

/* On success it takes the remote, whose handshake is done, and gives the daemon's end. The
 * remote lasts until the next call of any of these. The tunnels may use `descriptor_budget`. */
fmx_status tunnels_add(struct tunnels *tunnels, uint64_t descriptor_budget,
                       const struct remote *remote, int *daemon_end, fmx_error *error);

/* To be called every PATROL_MS. Frees the tunnels that have ended, and ends those whose client has
 * vanished or whose key is no longer in the directory `keys`. */
void tunnels_patrol(struct tunnels *tunnels, const char *keys);

/* Ends them all, once they have had a moment to pass on the daemon's last words. */
void tunnels_stop(struct tunnels *tunnels);

#endif
