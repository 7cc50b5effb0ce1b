/* A client's connection on a libuv loop. It buffers one frame each way at most. */
#include "daemon/stream.h"

#include "daemon/linger.h"
#include "proto/error.h"

#include <errno.h>

/* For a client to take a last reply that is larger than the socket's buffer. */
enum { FAREWELL_SECONDS = 5 };

static void on_handle_closed(uv_handle_t *handle)
{
    struct stream *stream = handle->data;
    if (--stream->open_handles > 0)
        return;
    int socket = stream->socket;
    frame_clear(&stream->incoming);
    frame_clear(&stream->outgoing);
    stream->handlers->on_closed(stream);
    linger_close(&socket);
}

void stream_close(struct stream *stream)
{
    if (stream->closing)
        return;
    stream->closing = true;
    uv_close((uv_handle_t *)&stream->poll, on_handle_closed);
    uv_close((uv_handle_t *)&stream->deadline, on_handle_closed);
    uv_close((uv_handle_t *)&stream->heartbeat, on_handle_closed);
}

static void on_ready(uv_poll_t *poll, int status, int events);

/* For a reply so short that a Unix socket takes all of it or, if its buffer is full, none. */
static void send_short_reply(int socket, const Fmx__Reply *reply)
{
    struct frame frame = {};
    if (frame_pack(&frame, &reply->base, nullptr) == FMX_OK)
        frame_write(&frame, socket, NO_DESCRIPTOR, nullptr);
    frame_clear(&frame);
}

static void send_heartbeat(uv_timer_t *timer)
{
    const struct stream *stream = timer->data;
    Fmx__Heartbeat heartbeat = FMX__HEARTBEAT__INIT;
    Fmx__Reply reply = FMX__REPLY__INIT;
    reply.kind_case = FMX__REPLY__KIND_HEARTBEAT;
    reply.heartbeat = &heartbeat;
    send_short_reply(stream->socket, &reply);
}

static void watch(struct stream *stream)
{
    int events = UV_DISCONNECT;
    if (stream->outgoing.bytes)
        events = UV_WRITABLE;
    else if (stream->limit)
        events = UV_READABLE;
    if (stream->closing || events == stream->events)
        return;
    stream->events = events;
    uv_poll_start(&stream->poll, events, on_ready);
    constexpr uint64_t interval_ms = UINT64_C(1000) * HEARTBEAT_SECONDS;
    if (events == UV_DISCONNECT && stream->sends_heartbeats)
        uv_timer_start(&stream->heartbeat, send_heartbeat, interval_ms, interval_ms);
    else
        uv_timer_stop(&stream->heartbeat);
}

static void write_some(struct stream *stream)
{
    const fmx_status status =
        frame_write(&stream->outgoing, stream->socket, stream->outgoing_descriptor, nullptr);
    /* Too many descriptors are in flight. Nothing has been sent, since they go with the first byte.
     */
    if (status == FMX_ERROR_LIMIT) {
        fail_out_of_descriptors("the daemon", ETOOMANYREFS, &stream->refusal);
        stream_send_refusal(stream->socket, &stream->refusal);
    }
    if (status != FMX_OK) {
        stream_close(stream);
    } else if (frame_is_complete(&stream->outgoing)) {
        frame_clear(&stream->outgoing);
        if (stream->finishing)
            stream_close(stream);
    }
    watch(stream);
}

static void read_some(struct stream *stream)
{
    fmx_error error;
    struct frame *frame = &stream->incoming;
    fmx_status status = FMX_OK;
    linger_forbid();
    if (!frame->bytes) {
        status = frame_read_header(frame, stream->socket, stream->limit, NULL, &error);
        if (frame->bytes && stream->handlers->on_header &&
            !stream->handlers->on_header(stream, frame->size - FRAME_HEADER_SIZE)) {
            linger_allow();
            stream_expect(stream, 0);
            return;
        }
    }
    if (frame->bytes)
        status = frame_read(frame, stream->socket, stream->limit, NULL, &error);
    linger_allow();
    if (status == FMX_ERROR_CONNECTION) {
        stream_close(stream);
    } else if (status != FMX_OK) {
        stream_refuse(stream, &error);
    } else if (frame_is_complete(&stream->incoming)) {
        stream->limit = 0;
        stream->handlers->on_frame(stream);
        frame_clear(&stream->incoming);
        watch(stream);
    }
}

static void on_ready(uv_poll_t *poll, int status, int events)
{
    struct stream *stream = poll->data;
    if (status < 0 || (events & UV_DISCONNECT))
        stream_close(stream);
    else if (stream->outgoing.bytes)
        write_some(stream);
    else if (stream->limit)
        read_some(stream);
}

bool stream_open(struct stream *stream, uv_loop_t *loop, int socket,
                 const struct stream_handlers *handlers, void *owner)
{
    *stream =
        (struct stream){.owner = owner, .socket = socket, .handlers = handlers, .open_handles = 3};
    if (uv_poll_init(loop, &stream->poll, socket) != 0)
        return false;
    uv_timer_init(loop, &stream->deadline);
    uv_timer_init(loop, &stream->heartbeat);
    stream->poll.data = stream->deadline.data = stream->heartbeat.data = stream;
    watch(stream);
    return true;
}

void stream_expect(struct stream *stream, size_t limit)
{
    stream->limit = limit;
    watch(stream);
}

static void on_deadline(uv_timer_t *timer)
{
    struct stream *stream = timer->data;
    fmx_error error;
    error_write(&error, FMX_ERROR_CONNECTION, "the daemon gave up waiting for %s", stream->awaited);
    stream_refuse(stream, &error);
    stream_close(stream);
}

void stream_set_deadline(struct stream *stream, unsigned seconds, const char *awaited)
{
    stream->awaited = awaited;
    if (seconds > 0 && !stream->closing)
        uv_timer_start(&stream->deadline, on_deadline, UINT64_C(1000) * seconds, 0);
    else
        uv_timer_stop(&stream->deadline);
}

void stream_send(struct stream *stream, const Fmx__Reply *reply, int descriptor)
{
    if (stream->closing || stream->outgoing.bytes ||
        frame_pack(&stream->outgoing, &reply->base, NULL) != FMX_OK) {
        stream_close(stream);
        return;
    }
    stream->outgoing_descriptor = descriptor;
    write_some(stream);
}

void stream_finish(struct stream *stream, const Fmx__Reply *reply)
{
    stream->finishing = true;
    stream_set_deadline(stream, FAREWELL_SECONDS, "the client to read");
    stream_send(stream, reply, NO_DESCRIPTOR);
}

struct refusal {
    fmx_error error;
    Fmx__Failure failure;
    Fmx__Reply reply;
};

static const Fmx__Reply *word_refusal(struct refusal *refusal, const fmx_error *error)
{
    *refusal = (struct refusal){*error, FMX__FAILURE__INIT, FMX__REPLY__INIT};
    refusal->failure.status = error->status;
    refusal->failure.message = refusal->error.message;
    refusal->reply.kind_case = FMX__REPLY__KIND_FAILURE;
    refusal->reply.failure = &refusal->failure;
    return &refusal->reply;
}

fmx_status pack_refusal(struct frame *frame, const fmx_error *error)
{
    struct refusal refusal;
    return frame_pack(frame, &word_refusal(&refusal, error)->base, nullptr);
}

void stream_send_refusal(int socket, const fmx_error *error)
{
    struct refusal refusal;
    send_short_reply(socket, word_refusal(&refusal, error));
}

void stream_refuse_socket(int socket, const fmx_error *error)
{
    stream_send_refusal(socket, error);
    linger_close(&socket);
}

void stream_refuse(struct stream *stream, const fmx_error *error)
{
    if (stream_is_ending(stream))
        return;
    stream->refusal = *error;
    struct refusal refusal;
    stream_finish(stream, word_refusal(&refusal, error));
}
