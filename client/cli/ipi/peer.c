/* A blocking connection to a server of the i-PI protocol, over a Unix socket or TCP. */
#include "client/cli/ipi/peer.h"

#include "proto/error.h"
#include "proto/tcp.h"
#include "proto/transport.h"

#include <errno.h>
#include <limits.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Where both i-PI and ASE put their sockets. */
#define SOCKET_PREFIX "/tmp/ipi_"

static fmx_status dial(struct peer *peer, const struct sockaddr *address, socklen_t size,
                       const char *name, fmx_error *error)
{
    peer->socket = socket(address->sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (peer->socket >= 0 && connect(peer->socket, address, size) == 0)
        return FMX_OK;
    const int cause = errno;
    peer_close(peer);
    const bool absent = cause == ENOENT || cause == ECONNREFUSED || cause == ECONNRESET;
    return fail(error, absent ? FMX_ERROR_CONNECTION : FMX_ERROR_SYSTEM, "cannot connect to %s: %s",
                name, strerror(cause));
}

static fmx_status connect_unix(struct peer *peer, const char *name, fmx_error *error)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s", strchr(name, '/') ? "" : SOCKET_PREFIX, name);
    struct sockaddr_un address;
    fmx_status status = transport_unix_address(path, &address, error);
    if (status != FMX_OK)
        return status;
    return dial(peer, (const struct sockaddr *)&address, sizeof address, path, error);
}

/* A host may have an address that cannot be reached beside one where the server is still to come.
 */
static fmx_status connect_tcp(struct peer *peer, const char *name, fmx_error *error)
{
    struct addrinfo *found;
    fmx_error cause;
    if (tcp_resolve(name, &found, &cause) != FMX_OK)
        return fail(error, FMX_ERROR_INPUT, "cannot find the server %s: %s", name, cause.message);
    fmx_status status = FMX_ERROR_SYSTEM;
    for (const struct addrinfo *at = found; at && status != FMX_OK; at = at->ai_next) {
        const bool refused = status == FMX_ERROR_CONNECTION;
        status = dial(peer, at->ai_addr, at->ai_addrlen, name, refused ? NULL : error);
        if (refused && status != FMX_OK)
            status = FMX_ERROR_CONNECTION;
    }
    freeaddrinfo(found);
    if (status == FMX_OK)
        tcp_tune(peer->socket);
    return status;
}

fmx_status peer_connect(struct peer *peer, const struct peer_address *address, fmx_error *error)
{
    *peer = (struct peer){.socket = -1, .is_tcp = address->tcp != NULL};
    return address->tcp ? connect_tcp(peer, address->tcp, error)
                        : connect_unix(peer, address->unix_name, error);
}

void peer_close(struct peer *peer)
{
    if (peer->socket >= 0)
        close(peer->socket);
    peer->socket = -1;
}

/*
 * A server that writes a message in pieces holds each back until the last is acknowledged, which
 * Linux would put off for 40 ms. It forgets TCP_QUICKACK, so every read asks anew.
 */
static ssize_t receive(const struct peer *peer, void *bytes, size_t size, int flags)
{
    ssize_t count;
    do {
        if (peer->is_tcp)
            setsockopt(peer->socket, IPPROTO_TCP, TCP_QUICKACK, &(int){1}, sizeof(int));
        count = recv(peer->socket, bytes, size, flags);
    } while (count < 0 && errno == EINTR);
    return count < 0 && errno == ECONNRESET ? 0 : count;
}

bool peer_has_more(const struct peer *peer)
{
    return receive(peer, &(char){0}, 1, MSG_PEEK) != 0;
}

fmx_status peer_read(const struct peer *peer, void *bytes, size_t size, fmx_error *error)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = receive(peer, (char *)bytes + done, size - done, 0);
        if (count <= 0)
            return fail(error, FMX_ERROR_CONNECTION, "cannot read from the server: %s",
                        count == 0 ? "it hung up in the middle of a message" : strerror(errno));
        done += (size_t)count;
    }
    return FMX_OK;
}

fmx_status peer_write(const struct peer *peer, const void *bytes, size_t size, fmx_error *error)
{
    for (size_t done = 0; done < size;) {
        ssize_t count = send(peer->socket, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return fail(error, FMX_ERROR_CONNECTION, "cannot write to the server: %s",
                        strerror(errno));
        done += count < 0 ? 0 : (size_t)count;
    }
    return FMX_OK;
}
