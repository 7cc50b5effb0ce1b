/* Serves the dashboard, /status, /metrics and /healthz from the supervisor's own loop. */
#ifndef DAEMON_STATUS_HTTP_H
#define DAEMON_STATUS_HTTP_H

#include "daemon/node.h"
#include "daemon/status/turns.h"

enum { HTTP_MAX_CONNECTIONS = 64 };

struct http;

/* Logs the address that it got, which for port 0 has a free port. */
fmx_status http_start(uv_loop_t *loop, const char *address, struct node *node, struct turns *turns,
                      struct http **http, fmx_error *error);
/* Accepts NULL. The loop frees the server. */
void http_stop(struct http *http);

#endif
