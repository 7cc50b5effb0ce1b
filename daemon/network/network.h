/*
 * The supervisor's side of the network: it keeps forcemux-gateway running, and takes from it the
 * clients that have proved a key. No byte from a stranger reaches the supervisor's process.
 */
#ifndef DAEMON_NETWORK_NETWORK_H
#define DAEMON_NETWORK_NETWORK_H

#include "daemon/network/gateway.h"
#include "daemon/user.h"

#include <uv.h>

struct network;

/* Takes `socket`, which is a Unix stream whose other end is the gateway's. */
typedef void network_receiver(void *owner, int socket, const struct peer *peer);

/* Listens, and logs the port that it got. Without an address it does nothing. */
fmx_status network_start(uv_loop_t *loop, const struct network_settings *settings,
                         network_receiver *receive, void *owner, struct network **network,
                         fmx_error *error);
/* Accepts NULL. The loop frees the network, once the gateway has ended. */
void network_stop(struct network *network);

#endif
