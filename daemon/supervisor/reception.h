/* Accepts connections, reads their Hello, and answers it or passes the connection to a worker. */
#ifndef DAEMON_SUPERVISOR_RECEPTION_H
#define DAEMON_SUPERVISOR_RECEPTION_H

#include "daemon/status/turns.h"
#include "daemon/supervisor/admission.h"

struct visitor;

struct reception {
    struct pool *pool;
    struct turns *turns;
    struct admission admission;
    int listener;
    uv_poll_t poll;
    uv_timer_t pause;
    TAILQ_HEAD(, visitor) visitors;
    size_t visitor_count;
    uint64_t descriptor_budget; /* for the visitors and the sessions together */
    /* False until every device's first worker is ready or has failed. Until then only the status is
     * told, so that the first sessions spread over all devices. */
    bool open;
};

fmx_status reception_start(struct reception *reception, struct pool *pool, struct turns *turns,
                           int listener, fmx_error *error);
/* To be called before the loop runs, once the daemon's own descriptors are open. */
void reception_set_budget(struct reception *reception);
/* Takes a stream socket that does not block, on which a Hello is to come from `peer`. */
void reception_receive(struct reception *reception, int socket, const struct peer *peer);
/* Tries again to serve the visitors that wait for a device. */
void reception_review(struct reception *reception);
/* Does nothing if it has not started. */
void reception_stop(struct reception *reception, const fmx_error *reason);

#endif
