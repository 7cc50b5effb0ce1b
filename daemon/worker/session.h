/* A session's life in the worker, outside its steps: opening, messages, and the end. */
#ifndef DAEMON_WORKER_SESSION_H
#define DAEMON_WORKER_SESSION_H

#include "daemon/channel.h"
#include "daemon/worker/chore.h"
#include "daemon/worker/leftovers.h"
#include "daemon/worker/memory_budget.h"

struct session;

/* The sessions of a worker, and what they share. All but `driver`, `leftovers` and `host_memory`
 * belongs to the loop's thread. */
struct sessions {
    uv_loop_t *loop;
    const struct worker_settings *settings;
    struct engine *engine;
    struct driver *driver;
    struct device_counters *counters;
    /* The status of `refusal` is FMX_OK unless the worker ended the session. Without
     * `was_admitted` the worker could not take the socket, and the supervisor tells the client. */
    void (*on_ended)(struct sessions *sessions, uint32_t slot, const fmx_error *refusal,
                     bool was_admitted);
    LIST_HEAD(, session) all;
    struct accounts accounts;
    struct leftovers leftovers;
    struct host_memory_budget host_memory;
    fmx_error failure; /* of the device, if it showed in building a system; it stops the loop */
};

/* Takes the client's socket, which may be NO_DESCRIPTOR. on_ended follows, whatever happens. */
void sessions_admit(struct sessions *sessions, const struct order *admission, int socket);
/* Amends or evicts the order's session, if that is still there. */
void sessions_obey(struct sessions *sessions, const struct order *order);

/* Acts on the driver's news. */
void sessions_review(struct sessions *sessions);

/* Tells every client why, and ends its session. */
void sessions_dismiss(struct sessions *sessions, const fmx_error *reason);

#endif
