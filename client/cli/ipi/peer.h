/* A blocking connection to a server of the i-PI protocol, over a Unix socket or TCP. */
#ifndef CLIENT_CLI_IPI_PEER_H
#define CLIENT_CLI_IPI_PEER_H

#include "forcemux_types.h"

/* One of the two is set. */
struct peer_address {
    const char *unix_name; /* a path if it has a slash, else what follows /tmp/ipi_ */
    const char *tcp;       /* HOST:PORT */
};

struct peer {
    int socket;
    bool is_tcp;
};

/* FMX_ERROR_CONNECTION means that nothing listens there, as yet. */
fmx_status peer_connect(struct peer *peer, const struct peer_address *address, fmx_error *error);
void peer_close(struct peer *peer);

/* Waits for the next byte, and leaves it unread. False if the server has hung up instead. */
bool peer_has_more(const struct peer *peer);

/* These move all the bytes, or fail. */
fmx_status peer_read(const struct peer *peer, void *bytes, size_t size, fmx_error *error);
fmx_status peer_write(const struct peer *peer, const void *bytes, size_t size, fmx_error *error);

#endif
