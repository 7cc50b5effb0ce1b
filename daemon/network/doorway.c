/* Accepts TCP connections and takes them through their handshakes, within caps and deadlines. */
#include "daemon/network/doorway.h"

#include "daemon/network/gateway.h"
#include "daemon/network/keyring.h"
#include "daemon/reserve.h"
#include "daemon/stream.h"
#include "proto/error.h"
#include "proto/tcp.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    MAX_CALLERS = 512,
    HANDSHAKE_MS = 1000 * TCP_SILENCE_SECONDS,
    LOGGED_REFUSALS = 10, /* in a patrol, so that a flood cannot fill the log */
};

/* A connection whose handshake is not done. */
struct caller {
    struct doorway *doorway;
    TAILQ_ENTRY(caller) link;
    struct remote remote;
    uv_poll_t poll;
    uint64_t arrived_ms;
    char name[KEY_NAME_SIZE]; /* that it has claimed, if any */
    fmx_error lookup;         /* of that name's key */
};

static void free_caller(uv_handle_t *poll)
{
    free(poll->data);
}

static void forget(struct caller *caller)
{
    TAILQ_REMOVE(&caller->doorway->callers, caller, link);
    caller->doorway->caller_count--;
    uv_close((uv_handle_t *)&caller->poll, free_caller);
}

static void refuse(struct caller *caller, const char *reason)
{
    if (++caller->doorway->refusals <= LOGGED_REFUSALS)
        log_write(LOG_LEVEL_INFO, "refused %s%s%s%s: %s", *caller->name ? "'" : "", caller->name,
                  *caller->name ? "' at " : "", caller->remote.host, reason);
    forget(caller);
    remote_close(&caller->remote);
}

static bool find_key(void *data, const char *name, struct key *key)
{
    struct caller *caller = data;
    snprintf(caller->name, sizeof caller->name, "%s", name);
    caller->lookup.status = keyring_find(caller->doorway->keys, name, key, &caller->lookup);
    return caller->lookup.status == FMX_OK;
}

static const char *reason_of_failure(const struct caller *caller)
{
    if (caller->lookup.status != FMX_OK)
        return caller->lookup.message;
    const char *fault = tls_fault(caller->remote.tls);
    return fault ? fault : "it hung up in the handshake";
}

/* The peer has proved its key, so it may know the cause. */
static void refuse_with_reply(struct caller *caller, const fmx_error *error)
{
    struct frame frame = {};
    if (pack_refusal(&frame, error) == FMX_OK)
        tls_send(caller->remote.tls, frame.bytes, frame.size, &(short){0});
    frame_clear(&frame);
    refuse(caller, error->message);
}

static void on_progress(uv_poll_t *poll, int status, int ready)
{
    (void)ready;
    struct caller *caller = poll->data;
    short events = 0;
    const int result = status < 0 ? -1 : tls_handshake(caller->remote.tls, &events);
    fmx_error error;
    if (result == 0)
        uv_poll_start(poll, events & POLLOUT ? UV_WRITABLE : UV_READABLE, on_progress);
    else if (result < 0)
        refuse(caller, reason_of_failure(caller));
    else if (caller->doorway->admit(caller->doorway, &caller->remote, &error) != FMX_OK)
        refuse_with_reply(caller, &error);
    else
        forget(caller);
}

/* The oldest caller of the host that has the most, so that a flood crowds out only itself. Boyer
 * and Moore's vote finds that host if it has over half of them. */
static struct caller *choose_victim(const struct doorway *doorway)
{
    const char *host = "";
    int lead = 0;
    struct caller *caller;
    for (caller = TAILQ_FIRST(&doorway->callers); caller; caller = TAILQ_NEXT(caller, link)) {
        host = lead == 0 ? caller->remote.host : host;
        lead += strcmp(host, caller->remote.host) == 0 ? 1 : -1;
    }
    for (caller = TAILQ_FIRST(&doorway->callers); caller; caller = TAILQ_NEXT(caller, link))
        if (lead <= 1 || strcmp(host, caller->remote.host) == 0)
            break;
    return caller;
}

static void receive(struct doorway *doorway, int socket, const struct sockaddr *address,
                    socklen_t size)
{
    struct caller *caller = calloc(1, sizeof *caller);
    struct remote remote = {.socket = socket};
    remote.tls = caller ? tls_open_server(doorway->context, socket, find_key, caller) : NULL;
    if (!remote.tls || uv_poll_init(doorway->poll.loop, &caller->poll, socket) != 0) {
        remote_close(&remote);
        free(caller);
        return;
    }
    if (doorway->caller_count == doorway->max_callers)
        refuse(choose_victim(doorway), "too many handshakes are under way");
    getnameinfo(address, size, remote.host, sizeof remote.host, NULL, 0, NI_NUMERICHOST);
    tcp_tune(socket);
    caller->doorway = doorway;
    caller->remote = remote;
    caller->arrived_ms = uv_now(doorway->poll.loop);
    caller->poll.data = caller;
    TAILQ_INSERT_TAIL(&doorway->callers, caller, link);
    doorway->caller_count++;
    uv_poll_start(&caller->poll, UV_READABLE, on_progress);
}

/* One a turn, so that the handshakes under way go first. */
static void on_connection(uv_poll_t *poll, int status, int events)
{
    (void)status, (void)events;
    struct doorway *doorway = poll->data;
    struct sockaddr_storage storage;
    struct sockaddr *address = (struct sockaddr *)&storage;
    socklen_t size = sizeof storage;
    const int socket = accept4(doorway->listener, address, &size, SOCK_CLOEXEC | SOCK_NONBLOCK);
    if (socket >= 0) {
        receive(doorway, socket, address, size);
    } else if (is_descriptor_shortage(errno) || errno == ENOMEM || errno == ENOBUFS) {
        log_write(LOG_LEVEL_ERROR, "the gateway cannot accept a connection: %s", strerror(errno));
        uv_poll_stop(poll); /* until the next patrol */
    }
}

fmx_status doorway_open(struct doorway *doorway, uv_loop_t *loop, fmx_error *error)
{
    const int cause = uv_poll_init(loop, &doorway->poll, doorway->listener);
    if (cause != 0)
        return fail(error, FMX_ERROR_SYSTEM, "cannot watch the port: %s", uv_strerror(cause));
    doorway->poll.data = doorway;
    TAILQ_INIT(&doorway->callers);
    doorway->max_callers = MIN(MAX_CALLERS, get_descriptor_limit() / RESERVE_DIVISOR);
    doorway_patrol(doorway);
    return FMX_OK;
}

void doorway_patrol(struct doorway *doorway)
{
    if (doorway->refusals > LOGGED_REFUSALS)
        log_write(LOG_LEVEL_INFO, "refused %u more connections",
                  doorway->refusals - LOGGED_REFUSALS);
    doorway->refusals = 0;
    struct caller *oldest;
    while ((oldest = TAILQ_FIRST(&doorway->callers)) &&
           uv_now(doorway->poll.loop) - oldest->arrived_ms >= HANDSHAKE_MS)
        refuse(oldest, "its handshake took too long");
    uv_poll_start(&doorway->poll, UV_READABLE, on_connection);
}

void doorway_close(struct doorway *doorway)
{
    uv_close((uv_handle_t *)&doorway->poll, NULL);
    descriptor_close(&doorway->listener);
    while (!TAILQ_EMPTY(&doorway->callers))
        refuse(TAILQ_FIRST(&doorway->callers), "the daemon is shutting down");
}
