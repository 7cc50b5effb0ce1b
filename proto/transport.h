/* Says where the daemon is, and reaches one on a Unix socket. */
#ifndef PROTO_TRANSPORT_H
#define PROTO_TRANSPORT_H

#include "proto/frame.h"
#include "proto/key.h"

#include <sys/un.h>

#define UNIX_SCHEME "unix:"
#define TLS_SCHEME "tls://"
#define SYSTEM_SOCKET "/run/forcemux/forcemux.sock"

/* `given` unless it is NULL or "", else FORCEMUX_ADDRESS likewise, else NULL. */
const char *transport_configured_address(const char *given);
/* The same, with the system socket's address in place of NULL. */
const char *transport_address(const char *given);

fmx_status transport_unix_address(const char *path, struct sockaddr_un *address, fmx_error *error);

/* Never blocks: `*connection` is NO_DESCRIPTOR if the listener's backlog is full. The socket is
 * non-blocking and close-on-exec. FMX_ERROR_CONNECTION means that no daemon listens there, and
 * FMX_ERROR_SYSTEM that there may be one, out of reach. */
fmx_status transport_connect(const char *address, int *connection, fmx_error *error);

/* All that it takes to reach a daemon. */
struct endpoint {
    char address[288];
    struct key key; /* if it is remote */
};

/* `address` is as in transport_address, and `key_file` likewise gives way to FORCEMUX_KEY. */
fmx_status endpoint_init(struct endpoint *endpoint, const char *address, const char *key_file,
                         fmx_error *error);
bool endpoint_is_remote(const struct endpoint *endpoint);

#endif
