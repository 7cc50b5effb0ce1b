/* Copies bytes both ways between a TLS connection and a plain stream, without looking at them. */
#include "daemon/network/pump.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/socket.h>

/* About what a Unix socket holds, and small enough to stay in a core's cache. */
enum { BUFFER_SIZE = 1 << 17 };

/* It is filled only when empty. */
struct buffer {
    size_t start, end;
    char bytes[BUFFER_SIZE];
};

struct pump {
    struct tls *tls;
    struct pollfd remote, local;
    bool remote_closed, local_closed;
    struct buffer inward, outward;
};

static void read_remote(struct pump *pump)
{
    struct buffer *buffer = &pump->inward;
    buffer->start = buffer->end = 0;
    ssize_t received = 1;
    while (received > 0 && buffer->end < BUFFER_SIZE) {
        received = tls_receive(pump->tls, buffer->bytes + buffer->end, BUFFER_SIZE - buffer->end,
                               &pump->remote.events);
        buffer->end += received > 0 ? (size_t)received : 0;
    }
    pump->remote_closed |= received < 0;
}

/* What a daemon that has closed cannot take is dropped. Left unread, it would make the kernel
 * reset the connection, and the client might miss why it was refused. */
static void write_local(struct pump *pump)
{
    struct buffer *buffer = &pump->inward;
    const size_t count = buffer->end - buffer->start;
    const ssize_t sent = send(pump->local.fd, buffer->bytes + buffer->start, count, MSG_NOSIGNAL);
    if (sent >= 0 || errno != EAGAIN)
        buffer->start += sent >= 0 ? (size_t)sent : count;
    if (buffer->start < buffer->end)
        pump->local.events |= POLLOUT;
}

static void read_local(struct pump *pump)
{
    struct buffer *buffer = &pump->outward;
    const ssize_t received = recv(pump->local.fd, buffer->bytes, BUFFER_SIZE, 0);
    buffer->start = 0;
    buffer->end = received > 0 ? (size_t)received : 0;
    if (received < 0 && errno == EAGAIN) {
        pump->local.events |= POLLIN;
    } else if (received <= 0) {
        pump->local_closed = true;
        tls_finish(pump->tls);
    }
}

static void write_remote(struct pump *pump)
{
    struct buffer *buffer = &pump->outward;
    ssize_t sent = 1;
    while (sent > 0 && buffer->start < buffer->end) {
        sent = tls_send(pump->tls, buffer->bytes + buffer->start, buffer->end - buffer->start,
                        &pump->remote.events);
        buffer->start += sent > 0 ? (size_t)sent : 0;
    }
    pump->remote_closed |= sent < 0;
}

static bool is_empty(const struct buffer *buffer)
{
    return buffer->start == buffer->end;
}

/* Each of these two moves a buffer at most, and returns whether its direction has to wait. */
static bool move_inward(struct pump *pump)
{
    if (is_empty(&pump->inward))
        read_remote(pump);
    if (!is_empty(&pump->inward))
        write_local(pump);
    return pump->remote.events || pump->local.events;
}

static bool move_outward(struct pump *pump)
{
    if (is_empty(&pump->outward) && !pump->local_closed)
        read_local(pump);
    if (is_empty(&pump->outward))
        return true;
    write_remote(pump);
    return !is_empty(&pump->outward);
}

static void wait_for_sockets(struct pump *pump)
{
    /* A hang-up is reported whether asked for or not, so the local one is watched only when there
     * is something to do about it. */
    struct pollfd watched[] = {pump->remote, pump->local};
    watched[0].events |= POLLRDHUP;
    if (!watched[1].events)
        watched[1].fd = -1;
    if (poll(watched, 2, -1) > 0 && watched[0].revents & (POLLRDHUP | POLLHUP | POLLERR))
        pump->remote_closed = true;
}

void pump_run(struct tls *tls, int remote, int local)
{
    struct pump *pump = calloc(1, sizeof *pump);
    if (!pump)
        return;
    pump->tls = tls;
    pump->remote.fd = remote;
    pump->local.fd = local;
    while (!pump->remote_closed) {
        pump->remote.events = pump->local.events = 0;
        const bool inward_waits = move_inward(pump);
        if (!pump->remote_closed && move_outward(pump) && inward_waits && !pump->remote_closed)
            wait_for_sockets(pump);
    }
    free(pump);
}
