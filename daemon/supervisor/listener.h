/* Creates and removes the daemon's Unix socket. */
#ifndef DAEMON_SUPERVISOR_LISTENER_H
#define DAEMON_SUPERVISOR_LISTENER_H

#include "daemon/supervisor/config.h"

#include <sys/stat.h>

struct listener {
    int socket; /* does not block */
    const char *path;
    struct stat file; /* as it was created */
    bool is_borrowed; /* from systemd, which keeps it for the next daemon */
};

/* Only the owner and the configured group may connect, unless it is open to all. Replaces a socket
 * that no daemon listens at, and nothing else. A socket from systemd is taken as it is. */
fmx_status listener_open(struct listener *listener, const struct config *config, fmx_error *error);
void listener_close(struct listener *listener);

#endif
