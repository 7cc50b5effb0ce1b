/* Accepts connections, reads their Hello, and answers it or passes the connection to a worker. */
#include "daemon/supervisor/reception.h"

#include "daemon/descriptor_limit.h"
#include "daemon/status/http.h"
#include "daemon/status/ledger.h"
#include "daemon/status/report.h"
#include "daemon/stream.h"
#include "daemon/supervisor/credentials.h"
#include "daemon/supervisor/user_limits.h"
#include "daemon/text.h"
#include "proto/error.h"
#include "proto/system_check.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/param.h>

enum {
    HELLO_SECONDS = 5,
    WAIT_SECONDS = 120,        /* enough for a worker to start, which may compile kernels */
    MAX_VISITORS = 16384,      /* more wait in the kernel's backlog */
    ACCEPTS_PER_TURN = 64,     /* so that a flood leaves time for the rest */
    PAUSE_MS = 20,             /* before accepting again, when full or out of descriptors */
    RESERVED_DESCRIPTORS = 12, /* for restarting a worker, and for reading files */
};

struct visitor {
    struct reception *reception;
    TAILQ_ENTRY(visitor) link;
    struct stream stream;
    struct peer peer;
    /* Of the node's devices it is told of these alone, and numbers them from 0. */
    size_t device_count;
    uint8_t devices[MAX_DEVICES];
    Fmx__Request *request; /* a sound Hello, once it has arrived */
    struct turn turn;
};

static void send_welcome(struct visitor *visitor, size_t placed)
{
    const struct node *node = &visitor->reception->pool->node;
    Fmx__Device devices[MAX_DEVICES];
    Fmx__Device *pointers[MAX_DEVICES];
    for (size_t i = 0; i < visitor->device_count; i++) {
        struct node_device *device = &node->devices[visitor->devices[i]];
        pointers[i] = &devices[i];
        fmx__device__init(&devices[i]);
        devices[i].name = device->info.name;
        devices[i].is_gpu = device->info.is_gpu;
        devices[i].online = device->state == DEVICE_ONLINE;
        devices[i].sessions = device->session_count;
        devices[i].atoms = device->atoms;
    }
    Fmx__Welcome welcome = FMX__WELCOME__INIT;
    welcome.n_devices = visitor->device_count;
    welcome.devices = pointers;
    welcome.device = (uint32_t)placed;
    welcome.sends_heartbeats = true;
    Fmx__Reply reply = FMX__REPLY__INIT;
    reply.kind_case = FMX__REPLY__KIND_WELCOME;
    reply.welcome = &welcome;
    stream_finish(&visitor->stream, &reply);
}

static void send_status(void *owner)
{
    struct visitor *visitor = owner;
    if (stream_is_ending(&visitor->stream))
        return;
    Fmx__Reply reply = FMX__REPLY__INIT;
    reply.kind_case = FMX__REPLY__KIND_STATUS_JSON;
    const struct viewer viewer = viewer_of_user(&visitor->peer.user);
    reply.status_json = report_json(&visitor->reception->pool->node, &viewer);
    if (reply.status_json)
        stream_finish(&visitor->stream, &reply);
    else
        stream_refuse(&visitor->stream, &(fmx_error){FMX_ERROR_LIMIT, "out of host memory"});
    free(reply.status_json);
}

static void serve_status(struct visitor *visitor)
{
    if (user_is_operator(&visitor->peer.user)) {
        send_status(visitor);
        return;
    }
    /* What a client leaves unread stays charged to the daemon, so the buffer is the least there is.
     */
    setsockopt(visitor->stream.socket, SOL_SOCKET, SO_SNDBUF, &(int){0}, sizeof(int));
    stream_set_deadline(&visitor->stream, WAIT_SECONDS, "a turn to tell the status");
    visitor->turn =
        (struct turn){.asker.user = visitor->peer.user, .serve = send_status, .owner = visitor};
    turns_join(visitor->reception->turns, &visitor->turn);
}

static bool is_recovering(const struct visitor *visitor, size_t device_index)
{
    return visitor->request->hello->is_recovering &&
           is_in_recovery_period(visitor->reception->pool, device_index);
}

/* A device that is not online has no capacity to check yet. */
static fmx_status check_limits(const struct visitor *visitor, size_t device_index, fmx_error *error)
{
    const struct pool *pool = visitor->reception->pool;
    return pool->node.devices[device_index].state == DEVICE_ONLINE
               ? check_session_limits(pool, device_index, &visitor->peer.user,
                                      is_recovering(visitor, device_index), error)
               : FMX_OK;
}

static bool suits_better(const struct visitor *visitor, size_t index, size_t other_index)
{
    static const int ranks[] = {[DEVICE_ONLINE] = 0, [DEVICE_STARTING] = 1, [DEVICE_OFFLINE] = 2};
    const struct pool *pool = visitor->reception->pool;
    const struct node_device *a = &pool->node.devices[index], *b = &pool->node.devices[other_index];
    if (a->state != b->state)
        return ranks[a->state] < ranks[b->state];
    const fmx_status admission = check_limits(visitor, index, nullptr);
    if (admission != check_limits(visitor, other_index, nullptr))
        return admission == FMX_OK;
    if (a->atoms != b->atoms)
        return a->atoms < b->atoms;
    return a->session_count != b->session_count ? a->session_count < b->session_count
                                                : a->info.rank < b->info.rank;
}

static size_t choose_device(const struct visitor *visitor, const Fmx__Hello *hello)
{
    if (hello->device_selected)
        return hello->device;
    size_t best = 0;
    for (size_t i = 1; i < visitor->device_count; i++)
        if (suits_better(visitor, visitor->devices[i], visitor->devices[best]))
            best = i;
    return best;
}

static struct session_record record_session(const struct visitor *visitor, const Fmx__Hello *hello)
{
    struct pool *pool = visitor->reception->pool;
    struct session_record session = {.atoms = hello->atom_count,
                                     .peer = visitor->peer,
                                     .wants_heartbeats = hello->wants_heartbeats,
                                     .rank = hello->rank_known ? (int64_t)hello->rank : NO_RANK};
    text_escape(session.label, sizeof session.label, (const char *)hello->label.data,
                hello->label.len);
    credentials_find_command(session.peer.pid, session.command, sizeof session.command);
    /* Under grants the job is known already, and decides what the session may do. */
    if (!*pool->config->grants)
        credentials_find_job(visitor->stream.socket, &session.peer);
    ledger_enter(&pool->node, pool->loop, &session);
    return session;
}

/* Leaves the visitor waiting if its device is starting, or its worker is behind. */
static fmx_status place_session(struct visitor *visitor, const Fmx__Hello *hello, fmx_error *error)
{
    struct pool *pool = visitor->reception->pool;
    const size_t chosen = choose_device(visitor, hello), index = visitor->devices[chosen];
    const struct node_device *device = &pool->node.devices[index];
    if (device->state == DEVICE_OFFLINE)
        return fail(error, FMX_ERROR_DEVICE, "device %zu, %s, is offline: %s", chosen,
                    device->info.name, device->fault);
    if (device->state == DEVICE_STARTING)
        return FMX_OK;

    struct session_record session = record_session(visitor, hello);
    session.is_recovering = is_recovering(visitor, index);
    fmx_status status = pool_hand_over(pool, index, &session, visitor->stream.socket, error);
    if (status != FMX_OK || session.id == 0)
        return status;
    log_write(LOG_LEVEL_DEBUG,
              "session %" PRIu64 " is on device %zu: %" PRIu64 " atoms, %s, pid %d, %s", session.id,
              index, session.atoms, user_name(&session.peer.user).text, session.peer.pid,
              session.label);
    send_welcome(visitor, chosen);
    return FMX_OK;
}

static fmx_status serve_devices(struct visitor *visitor, const Fmx__Hello *hello, fmx_error *error)
{
    device_set allowed = 0;
    const fmx_status status =
        admission_find_devices(&visitor->reception->admission, &visitor->peer, &allowed, error);
    if (status != FMX_OK)
        return status;
    visitor->device_count = 0;
    for (size_t i = 0; i < MAX_DEVICES; i++)
        if (allowed >> i & 1)
            visitor->devices[visitor->device_count++] = (uint8_t)i;
    if (hello->device_selected && hello->device >= visitor->device_count)
        return fail(error, FMX_ERROR_INPUT, "device %u was selected, but the daemon has %zu",
                    hello->device, visitor->device_count);
    if (hello->purpose == FMX__PURPOSE__PURPOSE_SESSION)
        return place_session(visitor, hello, error);
    if (hello->checks_limits &&
        check_limits(visitor, visitor->devices[choose_device(visitor, hello)], error) != FMX_OK)
        return FMX_ERROR_LIMIT;
    send_welcome(visitor, 0);
    return FMX_OK;
}

static void serve_if_open(struct visitor *visitor)
{
    fmx_error error;
    if (visitor->reception->open &&
        serve_devices(visitor, visitor->request->hello, &error) != FMX_OK)
        stream_refuse(&visitor->stream, &error);
}

static fmx_status check_hello(const Fmx__Request *request, fmx_error *error)
{
    if (request->kind_case != FMX__REQUEST__KIND_HELLO)
        return fail(error, FMX_ERROR_PROTOCOL, "a connection must begin with a Hello");
    const Fmx__Hello *hello = request->hello;
    if (hello->version != FMX__VERSION__VERSION_CURRENT)
        return fail(error, FMX_ERROR_PROTOCOL,
                    "the client speaks version %u of the protocol, but forcemuxd %s speaks %d",
                    hello->version, FORCEMUX_VERSION, FMX__VERSION__VERSION_CURRENT);
    if (!protobuf_c_enum_descriptor_get_value(&fmx__purpose__descriptor, (int)hello->purpose))
        return fail(error, FMX_ERROR_PROTOCOL, "the Hello's purpose, %d, is unknown",
                    (int)hello->purpose);
    if (hello->atom_count > MAX_ATOMS)
        return fail(error, FMX_ERROR_LIMIT,
                    "the Hello announces %" PRIu64 " atoms; the limit is %d", hello->atom_count,
                    MAX_ATOMS);
    return FMX_OK;
}

static struct resource_usage count_pending(const struct reception *reception,
                                           const struct user *user)
{
    struct resource_usage pending = {.capacity = reception->descriptor_budget};
    for (const struct visitor *visitor = TAILQ_FIRST(&reception->visitors); visitor;
         visitor = TAILQ_NEXT(visitor, link)) {
        pending.total += !visitor->stream.closing;
        pending.own += !visitor->stream.closing && user_equal(&visitor->peer.user, user);
    }
    return pending;
}

/* Until its Hello, any connection may be that of a recovering session, and is checked as such. */
static fmx_status recheck_connection(const struct visitor *visitor, fmx_error *error)
{
    if (visitor->request->hello->is_recovering)
        return FMX_OK;
    struct resource_usage pending = count_pending(visitor->reception, &visitor->peer.user);
    pending.total--;
    pending.own--;
    return check_connection_limits(visitor->reception->pool, &visitor->peer.user, pending, false,
                                   error);
}

static void on_frame(struct stream *stream)
{
    struct visitor *visitor = stream->owner;
    fmx_error error;
    if (frame_unpack_request(&stream->incoming, &visitor->request, &error) != FMX_OK ||
        check_hello(visitor->request, &error) != FMX_OK ||
        recheck_connection(visitor, &error) != FMX_OK) {
        stream_refuse(stream, &error);
        return;
    }
    stream->sends_heartbeats = visitor->request->hello->wants_heartbeats;
    if (visitor->request->hello->purpose == FMX__PURPOSE__PURPOSE_STATUS) {
        serve_status(visitor);
        return;
    }
    stream_set_deadline(stream, WAIT_SECONDS, "a device to start");
    serve_if_open(visitor);
}

static void record_refusal(struct reception *reception, const struct peer *peer,
                           const fmx_error *refusal)
{
    reception->pool->node.refusals[refusal->status]++;
    refusal_log_add(&reception->pool->node.refusal_log, &peer->user, refusal);
    if (log_has_room())
        log_write(LOG_LEVEL_INFO, "refused %s, pid %d: %s", user_name(&peer->user).text, peer->pid,
                  refusal->message);
}

static void on_closed(struct stream *stream)
{
    struct visitor *visitor = stream->owner;
    struct reception *reception = visitor->reception;
    if (stream->refusal.status != FMX_OK)
        record_refusal(reception, &visitor->peer, &stream->refusal);
    turns_leave(reception->turns, &visitor->turn);
    TAILQ_REMOVE(&reception->visitors, visitor, link);
    reception->visitor_count--;
    message_free(visitor->request);
    free(visitor);
}

/* Takes the socket, unless it fails. */
static fmx_status add_visitor(struct reception *reception, int socket, const struct peer *peer,
                              fmx_error *error)
{
    static const struct stream_handlers handlers = {on_frame, on_closed, NULL};
    fmx_status status = restore_spare_descriptor(error);
    if (status == FMX_OK)
        status = check_connection_limits(reception->pool, &peer->user,
                                         count_pending(reception, &peer->user), true, error);
    if (status != FMX_OK)
        return status;
    struct visitor *visitor = calloc(1, sizeof *visitor);
    if (!visitor ||
        !stream_open(&visitor->stream, reception->pool->loop, socket, &handlers, visitor)) {
        free(visitor);
        return fail_out_of_memory(error);
    }
    visitor->reception = reception;
    visitor->peer = *peer;
    TAILQ_INSERT_TAIL(&reception->visitors, visitor, link);
    reception->visitor_count++;
    stream_set_deadline(&visitor->stream, HELLO_SECONDS, "a Hello");
    stream_expect(&visitor->stream, SMALL_FRAME_LIMIT);
    return FMX_OK;
}

/* At once, so that a flood of refused connections holds no descriptors. */
static void refuse_socket(struct reception *reception, int socket, const struct peer *peer,
                          const fmx_error *refusal)
{
    record_refusal(reception, peer, refusal);
    stream_refuse_socket(socket, refusal);
}

void reception_receive(struct reception *reception, int socket, const struct peer *peer)
{
    fmx_error refusal;
    if (add_visitor(reception, socket, peer, &refusal) != FMX_OK)
        refuse_socket(reception, socket, peer, &refusal);
}

/* Returns the errno of accept4, or 0. */
static int accept_client(struct reception *reception)
{
    release_spare_descriptor();
    const int socket = accept4(reception->listener, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);
    const int cause = socket < 0 ? errno : 0;
    struct peer peer = {.user.uid = NO_UID};
    fmx_error refusal;
    if (socket >= 0 && admission_identify(&reception->admission, socket, &peer, &refusal) == FMX_OK)
        reception_receive(reception, socket, &peer);
    else if (socket >= 0)
        refuse_socket(reception, socket, &peer, &refusal);
    restore_spare_descriptor(nullptr);
    return cause;
}

static void on_connection(uv_poll_t *poll, int status, int events);

static void resume(uv_timer_t *timer)
{
    struct reception *reception = timer->data;
    uv_poll_start(&reception->poll, UV_READABLE, on_connection);
}

static void on_connection(uv_poll_t *poll, int status, int events)
{
    (void)events;
    struct reception *reception = poll->data;
    for (int count = 0; status == 0 && reception->visitor_count < MAX_VISITORS; count++) {
        if (count == ACCEPTS_PER_TURN)
            return;
        const int cause = accept_client(reception);
        if (cause == EAGAIN)
            return;
        if (cause != 0)
            break;
    }
    uv_poll_stop(poll);
    uv_timer_start(&reception->pause, resume, PAUSE_MS, 0);
}

fmx_status reception_start(struct reception *reception, struct pool *pool, struct turns *turns,
                           int listener, fmx_error *error)
{
    const fmx_status status = admission_start(&reception->admission, pool, error);
    if (status != FMX_OK)
        return status;
    int cause = uv_poll_init(pool->loop, &reception->poll, listener);
    if (cause != 0)
        return fail(error, FMX_ERROR_SYSTEM, "cannot watch the socket: %s", uv_strerror(cause));
    reception->pool = pool;
    reception->turns = turns;
    reception->listener = listener;
    TAILQ_INIT(&reception->visitors);
    uv_timer_init(pool->loop, &reception->pause);
    reception->poll.data = reception->pause.data = reception;
    resume(&reception->pause);
    return restore_spare_descriptor(error);
}

void reception_set_budget(struct reception *reception)
{
    const uint64_t status_count = *reception->pool->config->status
                                      ? MIN(HTTP_MAX_CONNECTIONS, get_descriptor_limit() / 8)
                                      : 0;
    reception->descriptor_budget = get_descriptor_budget(RESERVED_DESCRIPTORS + status_count);
}

void reception_review(struct reception *reception)
{
    for (struct visitor *visitor = TAILQ_FIRST(&reception->visitors); visitor;
         visitor = TAILQ_NEXT(visitor, link))
        if (visitor->request && !visitor->turn.is_awaited && !stream_is_ending(&visitor->stream))
            serve_if_open(visitor);
}

void reception_stop(struct reception *reception, const fmx_error *reason)
{
    if (!reception->pool)
        return;
    uv_close((uv_handle_t *)&reception->poll, NULL);
    uv_close((uv_handle_t *)&reception->pause, NULL);
    for (struct visitor *visitor = TAILQ_FIRST(&reception->visitors); visitor;
         visitor = TAILQ_NEXT(visitor, link)) {
        stream_refuse(&visitor->stream, reason);
        stream_close(&visitor->stream);
    }
}
