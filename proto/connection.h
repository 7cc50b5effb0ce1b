/* A client's connection to the daemon, on a Unix socket or by TLS, and the messages on it. */
#ifndef PROTO_CONNECTION_H
#define PROTO_CONNECTION_H

#include "proto/tls.h"
#include "proto/transport.h"

/* What a long wait calls every BEACON_SLEEP_MS or so. Those who take one accept NULL. */
struct pulse {
    void (*beat)(void *data);
    void *data;
};

struct connection {
    int socket;
    struct tls_context *context; /* both NULL on a Unix socket */
    struct tls *tls;
    uint8_t *spare;        /* the last frame's memory */
    bool lacks_heartbeats; /* by its Welcome, the daemon is silent while busy: no timeout applies */

    /* How to wait. These three outlast connection_close. Besides, no wait over TCP goes on once the
     * peer has been silent for TCP_SILENCE_SECONDS. */
    uint64_t deadline_ns; /* as from now_ns; 0 for none */
    uint64_t timeout_ns;  /* on a daemon that sends neither data nor heartbeats; 0 for none */
    const struct pulse *pulse;
};

/* Measures how long a daemon has been silent, leaving out time for which the caller was itself
 * suspended: a job that is suspended together with its daemon must not time out when resumed. */
struct silence_timer {
    uint64_t polled_ns; /* as from now_ns */
    uint64_t silent_ns;
};

/* To be called every BEACON_SLEEP_MS or so. Fails at the connection's deadline or timeout. */
fmx_status connection_check_timeout(const struct connection *connection,
                                    struct silence_timer *timer, fmx_error *error);
/* Tells a timeout from the other causes of FMX_ERROR_CONNECTION. */
bool error_is_timeout(const fmx_error *error);

#define NO_CONNECTION ((struct connection){.socket = NO_DESCRIPTOR})

/* Connects, sends `hello` with this version, and waits for the answer. The connection must have
 * been closed, and stays so on failure. FMX_ERROR_CONNECTION means that no daemon answered, and
 * FMX_ERROR_SYSTEM that there may be one which does not let this client in. */
fmx_status connection_greet(struct connection *connection, const struct endpoint *endpoint,
                            Fmx__Hello *hello, Fmx__Reply **reply, fmx_error *error);
void connection_close(struct connection *connection);

/* Greets on a connection that lasts for this one answer, and has this timeout. */
fmx_status connection_ask(const struct endpoint *endpoint, Fmx__Purpose purpose,
                          uint64_t timeout_ns, Fmx__Reply **reply, fmx_error *error);

/* If the daemon has refused the connection meanwhile, the error is the one that it sent. */
fmx_status connection_send(struct connection *connection, const Fmx__Request *request,
                           fmx_error *error);
/* Likewise, for a request that is packed already. */
fmx_status connection_send_frame(struct connection *connection, const struct frame *packed,
                                 fmx_error *error);

/* Waits for a reply of the `expected` kind; a Failure becomes the error. `descriptor` is as in
 * descriptor_receive, and the caller's to close in any case. */
fmx_status connection_receive(struct connection *connection, Fmx__Reply__KindCase expected,
                              Fmx__Reply **reply, int *descriptor, fmx_error *error);

#endif
