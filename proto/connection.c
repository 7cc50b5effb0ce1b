/* A client's connection to the daemon, on a Unix socket or by TLS, and the messages on it. */
#include "proto/connection.h"

#include "proto/beacon.h"
#include "proto/error.h"
#include "proto/polling.h"
#include "proto/tcp.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/param.h>

#define SILENCE_NS (TCP_SILENCE_SECONDS * NS_A_SECOND)

#define TIMEOUT_MESSAGE "the daemon did not answer in time"

/* A longer interval between two polls means that this process was not running. */
constexpr uint64_t MAX_POLL_INTERVAL_NS = NS_A_SECOND / 2;

fmx_status connection_check_timeout(const struct connection *connection,
                                    struct silence_timer *timer, fmx_error *error)
{
    const uint64_t now = now_ns();
    timer->silent_ns += MIN(now - timer->polled_ns, MAX_POLL_INTERVAL_NS);
    timer->polled_ns = now;
    if (connection->timeout_ns && !connection->lacks_heartbeats &&
        timer->silent_ns > connection->timeout_ns)
        return fail(error, FMX_ERROR_CONNECTION,
                    TIMEOUT_MESSAGE " (timeout: no response for %.0f s); it may be stopped",
                    (double)connection->timeout_ns / NS_A_SECOND);
    if (connection->deadline_ns && now > connection->deadline_ns)
        return fail(error, FMX_ERROR_CONNECTION, TIMEOUT_MESSAGE " (timeout)");
    return FMX_OK;
}

bool error_is_timeout(const fmx_error *error)
{
    return error->status == FMX_ERROR_CONNECTION && strstr(error->message, TIMEOUT_MESSAGE);
}

static fmx_status await(const struct connection *connection, short events, fmx_error *error)
{
    struct pollfd watched = {.fd = connection->socket, .events = events};
    struct silence_timer timer = {.polled_ns = now_ns()};
    uint64_t heard_ns = timer.polled_ns;
    uint32_t segments = 0;
    int unread_bytes = 0;
    for (;;) {
        if (connection->pulse)
            connection->pulse->beat(connection->pulse->data);
        if (poll(&watched, 1, BEACON_SLEEP_MS) > 0)
            return FMX_OK;
        /* While a send is blocked, heartbeats accumulate unread. */
        const int previous_bytes = unread_bytes;
        if (ioctl(connection->socket, FIONREAD, &unread_bytes) == 0 &&
            unread_bytes > previous_bytes)
            timer.silent_ns = 0;
        if (connection_check_timeout(connection, &timer, error) != FMX_OK)
            return FMX_ERROR_CONNECTION;
        const uint64_t now = timer.polled_ns;
        if (!connection->tls)
            continue;
        const uint32_t heard = tcp_segments_heard(connection->socket);
        heard_ns = heard == segments ? heard_ns : now;
        segments = heard;
        if (now - heard_ns > SILENCE_NS)
            return fail(error, FMX_ERROR_CONNECTION,
                        "nothing has come from the daemon's host for %d s", TCP_SILENCE_SECONDS);
    }
}

void connection_close(struct connection *connection)
{
    tls_close(connection->tls);
    tls_context_free(connection->context);
    free(connection->spare);
    connection->spare = NULL;
    connection->tls = NULL;
    connection->context = NULL;
    connection->lacks_heartbeats = false;
    descriptor_close(&connection->socket);
}

/* Returns an errno. */
static int dial(struct connection *connection, const struct addrinfo *address)
{
    connection->socket = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (connection->socket < 0 ||
        (connect(connection->socket, address->ai_addr, address->ai_addrlen) != 0 &&
         errno != EINPROGRESS))
        return errno;
    int cause = ETIMEDOUT;
    if (await(connection, POLLOUT, NULL) == FMX_OK)
        getsockopt(connection->socket, SOL_SOCKET, SO_ERROR, &cause, &(socklen_t){sizeof cause});
    return cause;
}

/* Each of the host's addresses gets an equal share of the time that is left. */
static fmx_status dial_any(struct connection *connection, const char *host_and_port,
                           fmx_error *error)
{
    struct addrinfo *found = NULL;
    fmx_status status = tcp_resolve(host_and_port, &found, error);
    if (status != FMX_OK)
        return status;
    uint64_t untried = 0;
    for (const struct addrinfo *address = found; address; address = address->ai_next)
        untried++;
    const uint64_t deadline = connection->deadline_ns;
    int cause = EHOSTUNREACH;
    for (const struct addrinfo *address = found; address && cause; address = address->ai_next) {
        const uint64_t now = now_ns();
        connection->deadline_ns = now < deadline ? now + (deadline - now) / untried-- : now;
        descriptor_close(&connection->socket);
        cause = dial(connection, address);
    }
    connection->deadline_ns = deadline;
    freeaddrinfo(found);
    if (is_descriptor_shortage(cause))
        return fail_out_of_descriptors("this process", cause, error);
    return cause ? fail(error, FMX_ERROR_CONNECTION, "%s", strerror(cause)) : FMX_OK;
}

static fmx_status shake_hands(struct connection *connection, const struct key *key,
                              fmx_error *error)
{
    tcp_tune(connection->socket);
    fmx_status status = tls_context_create(&connection->context, error);
    if (status != FMX_OK)
        return status;
    connection->tls = tls_open_client(connection->context, connection->socket, key);
    if (!connection->tls)
        return fail_out_of_memory(error);
    int result = 0;
    for (short events = 0; status == FMX_OK && !(result = tls_handshake(connection->tls, &events));
         events = 0)
        status = await(connection, events, error);
    if (result >= 0)
        return status;
    const char *fault = tls_fault(connection->tls);
    if (!fault)
        return fail(error, FMX_ERROR_CONNECTION, "it hung up in the handshake");
    return fail(error, FMX_ERROR_SYSTEM,
                "it does not hold the key '%s', or is no forcemux daemon (%s)", key->name, fault);
}

static fmx_status open_remote(struct connection *connection, const struct endpoint *endpoint,
                              fmx_error *error)
{
    const uint64_t deadline = connection->deadline_ns, limit = now_ns() + SILENCE_NS;
    connection->deadline_ns = deadline && deadline < limit ? deadline : limit;
    fmx_error cause;
    fmx_status status = dial_any(connection, endpoint->address + strlen(TLS_SCHEME), &cause);
    if (status == FMX_OK)
        status = shake_hands(connection, &endpoint->key, &cause);
    connection->deadline_ns = deadline;
    if (status != FMX_OK)
        return fail(error, status, "cannot connect to %s: %s", endpoint->address, cause.message);
    return FMX_OK;
}

static fmx_status open_local(struct connection *connection, const struct endpoint *endpoint,
                             fmx_error *error)
{
    struct silence_timer timer = {.polled_ns = now_ns()};
    for (;;) {
        const fmx_status status = transport_connect(endpoint->address, &connection->socket, error);
        if (status != FMX_OK || connection->socket != NO_DESCRIPTOR)
            return status;
        if (connection->pulse)
            connection->pulse->beat(connection->pulse->data);
        poll(nullptr, 0, BEACON_SLEEP_MS);
        if (connection_check_timeout(connection, &timer, error) != FMX_OK)
            return FMX_ERROR_CONNECTION;
    }
}

static struct frame borrow_frame(struct connection *connection)
{
    const struct frame frame = {.spare = connection->spare};
    connection->spare = NULL;
    return frame;
}

/* Over TLS each step is a large frame each way. Freed, their pages would go back to the kernel and
 * fault in again, which costs as much as the encryption. */
static void return_frame(struct connection *connection, struct frame *frame)
{
    if (connection->tls && !connection->spare) {
        connection->spare = frame->bytes;
        frame->bytes = NULL;
    }
    frame_clear(frame);
}

/* These two move what they can of a frame without waiting, and say what to wait for. */
static fmx_status write_some(struct connection *connection, struct frame *frame, short *events,
                             fmx_error *error)
{
    *events = connection->tls ? 0 : POLLOUT;
    if (!connection->tls)
        return frame_write(frame, connection->socket, NO_DESCRIPTOR, error);
    while (!*events && !frame_is_complete(frame)) {
        const ssize_t sent = tls_send(connection->tls, frame->bytes + frame->moved,
                                      frame->size - frame->moved, events);
        if (sent < 0)
            return FMX_ERROR_CONNECTION;
        frame->moved += (size_t)sent;
    }
    return FMX_OK;
}

static fmx_status read_some(struct connection *connection, struct frame *frame, int *descriptor,
                            short *events, fmx_error *error)
{
    *events = connection->tls ? 0 : POLLIN;
    if (!connection->tls)
        return frame_read(frame, connection->socket, FRAME_LIMIT, descriptor, error);
    fmx_status status = FMX_OK;
    while (status == FMX_OK && !*events && !frame_is_complete(frame)) {
        const struct iovec room = frame_room(frame);
        const ssize_t received = tls_receive(connection->tls, room.iov_base, room.iov_len, events);
        status = received < 0 ? FMX_ERROR_CONNECTION
                              : frame_advance(frame, (size_t)received, FRAME_LIMIT, error);
    }
    return status;
}

static fmx_status fail_closed(const struct connection *connection, fmx_error *error)
{
    if (connection->tls)
        return fail(error, FMX_ERROR_CONNECTION,
                    "the daemon went away, or the network between has failed");
    return fail(error, FMX_ERROR_CONNECTION,
                "the daemon went away: it or its worker was stopped or crashed");
}

static fmx_status read_frame(struct connection *connection, struct frame *frame, int *descriptor,
                             fmx_error *error)
{
    for (;;) {
        short events;
        fmx_status status = read_some(connection, frame, descriptor, &events, error);
        if (status == FMX_ERROR_CONNECTION)
            return fail_closed(connection, error);
        if (status != FMX_OK || frame_is_complete(frame))
            return status;
        if (await(connection, events, error) != FMX_OK)
            return FMX_ERROR_CONNECTION;
    }
}

static fmx_status check_kind(const Fmx__Reply *reply, Fmx__Reply__KindCase expected,
                             fmx_error *error)
{
    if (reply->kind_case == FMX__REPLY__KIND_FAILURE) {
        fmx_status status = (fmx_status)reply->failure->status;
        if (status == FMX_OK)
            status = FMX_ERROR_PROTOCOL;
        return fail(error, status, "%s", reply->failure->message);
    }
    if (reply->kind_case != expected)
        return fail(error, FMX_ERROR_PROTOCOL, "the daemon sent a reply of kind %d, not %d",
                    reply->kind_case, expected);
    return FMX_OK;
}

static fmx_status read_reply(struct connection *connection, Fmx__Reply **reply, int *descriptor,
                             fmx_error *error)
{
    *reply = nullptr;
    struct frame frame = borrow_frame(connection);
    fmx_status status = read_frame(connection, &frame, descriptor, error);
    if (status == FMX_OK)
        status = frame_unpack_reply(&frame, reply, error);
    return_frame(connection, &frame);
    return status;
}

fmx_status connection_receive(struct connection *connection, Fmx__Reply__KindCase expected,
                              Fmx__Reply **reply, int *descriptor, fmx_error *error)
{
    fmx_status status;
    while ((status = read_reply(connection, reply, descriptor, error)) == FMX_OK &&
           (*reply)->kind_case == FMX__REPLY__KIND_HEARTBEAT)
        message_free(*reply);
    if (status == FMX_OK)
        status = check_kind(*reply, expected, error);
    if (status != FMX_OK) {
        message_free(*reply);
        *reply = NULL;
    }
    return status;
}

fmx_status connection_send_frame(struct connection *connection, const struct frame *packed,
                                 fmx_error *error)
{
    struct frame frame = {.bytes = packed->bytes, .size = packed->size};
    short events;
    while (write_some(connection, &frame, &events, error) == FMX_OK) {
        if (frame_is_complete(&frame))
            return FMX_OK;
        if (await(connection, events, error) != FMX_OK)
            return FMX_ERROR_CONNECTION;
    }
    /* So that looking for the daemon's last word cannot block. */
    shutdown(connection->socket, SHUT_RD);
    Fmx__Reply *none;
    return connection_receive(connection, FMX__REPLY__KIND_FAILURE, &none, NULL, error);
}

fmx_status connection_send(struct connection *connection, const Fmx__Request *request,
                           fmx_error *error)
{
    struct frame frame = borrow_frame(connection);
    fmx_status status = frame_pack(&frame, &request->base, error);
    if (status == FMX_OK)
        status = connection_send_frame(connection, &frame, error);
    return_frame(connection, &frame);
    return status;
}

fmx_status connection_greet(struct connection *connection, const struct endpoint *endpoint,
                            Fmx__Hello *hello, Fmx__Reply **reply, fmx_error *error)
{
    hello->version = FMX__VERSION__VERSION_CURRENT;
    hello->wants_heartbeats = connection->timeout_ns != 0;
    Fmx__Request request = FMX__REQUEST__INIT;
    request.kind_case = FMX__REQUEST__KIND_HELLO;
    request.hello = hello;
    Fmx__Reply__KindCase expected = hello->purpose == FMX__PURPOSE__PURPOSE_STATUS
                                        ? FMX__REPLY__KIND_STATUS_JSON
                                        : FMX__REPLY__KIND_WELCOME;
    fmx_status status = endpoint_is_remote(endpoint) ? open_remote(connection, endpoint, error)
                                                     : open_local(connection, endpoint, error);
    if (status == FMX_OK)
        status = connection_send(connection, &request, error);
    if (status == FMX_OK)
        status = connection_receive(connection, expected, reply, NULL, error);
    if (status != FMX_OK)
        connection_close(connection);
    else if (expected == FMX__REPLY__KIND_WELCOME)
        connection->lacks_heartbeats = !(*reply)->welcome->sends_heartbeats;
    return status;
}

fmx_status connection_ask(const struct endpoint *endpoint, Fmx__Purpose purpose,
                          uint64_t timeout_ns, Fmx__Reply **reply, fmx_error *error)
{
    Fmx__Hello hello = FMX__HELLO__INIT;
    hello.purpose = purpose;
    struct connection connection = NO_CONNECTION;
    connection.timeout_ns = timeout_ns;
    fmx_status status = connection_greet(&connection, endpoint, &hello, reply, error);
    connection_close(&connection);
    return status;
}
