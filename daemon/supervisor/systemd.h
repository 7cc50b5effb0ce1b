/* What the daemon takes from systemd and tells it. Without systemd, each call does nothing. */
#ifndef DAEMON_SUPERVISOR_SYSTEMD_H
#define DAEMON_SUPERVISOR_SYSTEMD_H

#include "daemon/node.h"

#include <uv.h>

/* Before any child starts. A private daemon is not the service, even where a service started it. */
fmx_status systemd_attach(bool is_private, fmx_error *error);

/* The listening socket that systemd has passed, or NO_DESCRIPTOR. It is open until the end. */
int systemd_socket(const char **path);

/* From the loop, so that a supervisor that hangs is restarted. The timer keeps no loop running. */
void systemd_feed_watchdog(uv_loop_t *loop);

void systemd_tell_serving(const struct node *node);
/* systemd_tell_reloaded follows. */
void systemd_tell_reloading(void);
void systemd_tell_reloaded(void);
void systemd_tell_stopping(uint64_t drain_seconds);
/* Tells the clients that wait at its socket too. */
void systemd_tell_failure(const fmx_error *error);

#endif
