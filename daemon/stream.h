/* A client's connection on a libuv loop. It buffers one frame each way at most. */
#ifndef DAEMON_STREAM_H
#define DAEMON_STREAM_H

#include "proto/frame.h"

#include <uv.h>

struct stream;

struct stream_handlers {
    /* `incoming` is complete. No more is read until stream_expect. */
    void (*on_frame)(struct stream *stream);
    /* The last call, and never from within a stream_ function: the stream may be freed. The socket
     * is closed after it. */
    void (*on_closed)(struct stream *stream);
    /* May be NULL. Unless it returns true, the message is not read until stream_expect. */
    bool (*on_header)(struct stream *stream, size_t length);
};

struct stream {
    void *owner;
    int socket;
    struct frame incoming;
    fmx_error refusal;     /* its status is set if stream_refuse ended the stream */
    bool sends_heartbeats; /* set by the owner: while no frame is expected, the client is waiting */

    const struct stream_handlers *handlers;
    uv_poll_t poll;
    uv_timer_t deadline, heartbeat;
    const char *awaited; /* what the deadline is for */
    int events, open_handles;
    size_t limit; /* on the frame that is expected; 0 while none is */
    struct frame outgoing;
    int outgoing_descriptor;
    bool finishing, closing;
};

/* Takes the socket, unless it returns false. A peer that hangs up closes the stream. */
bool stream_open(struct stream *stream, uv_loop_t *loop, int socket,
                 const struct stream_handlers *handlers, void *owner);

/* Reads one frame of at most `limit` bytes, once all that was sent has left. */
void stream_expect(struct stream *stream, size_t limit);

/* Refuses the client, naming `awaited`, unless the deadline is set anew in time. 0 lifts it. */
void stream_set_deadline(struct stream *stream, unsigned seconds, const char *awaited);

/* The reply before must have left. `descriptor` may be NO_DESCRIPTOR; else it must stay open until
 * the next on_frame or on_closed. */
void stream_send(struct stream *stream, const Fmx__Reply *reply, int descriptor);
/* Sends a last reply, and closes once it has left. */
void stream_finish(struct stream *stream, const Fmx__Reply *reply);
/* stream_finish with a Failure. */
void stream_refuse(struct stream *stream, const fmx_error *error);
void stream_close(struct stream *stream);

static inline bool stream_is_ending(const struct stream *stream)
{
    return stream->finishing || stream->closing;
}

/* Packs the Failure for `error` into an empty frame. */
fmx_status pack_refusal(struct frame *frame, const fmx_error *error);
/* Sends it on a socket that has no stream, without blocking. */
void stream_send_refusal(int socket, const fmx_error *error);
/* Likewise, and closes the socket. */
void stream_refuse_socket(int socket, const fmx_error *error);

#endif
