/* Copies bytes both ways between a TLS connection and a plain stream, without looking at them. */
#ifndef DAEMON_NETWORK_PUMP_H
#define DAEMON_NETWORK_PUMP_H

#include "proto/tls.h"

/* Neither socket may block. Returns when the remote one has closed, or has been shut down. */
void pump_run(struct tls *tls, int remote, int local);

#endif
