/* Moves protobuf messages over a stream socket, each behind its length. */
#ifndef PROTO_FRAME_H
#define PROTO_FRAME_H

#include "forcemux_types.h"
#include "proto/descriptor.h"
#include "proto/forcemux.pb-c.h"

#include <sys/uio.h>

enum {
    FRAME_HEADER_SIZE = 4,
    SMALL_FRAME_LIMIT = 4096, /* for a request that holds no array */
    FRAME_LIMIT = 1 << 30,
};

/* The interval at which a daemon shows a waiting client that it is alive. */
enum { HEARTBEAT_SECONDS = 1 };

/* A frame on its way in or out. All zero when empty. */
struct frame {
    uint8_t header[FRAME_HEADER_SIZE];
    uint8_t *bytes; /* the header, then the message */
    size_t size;    /* of `bytes` */
    size_t moved;   /* so far */
    uint8_t *spare; /* if set, it is resized to become `bytes` */
};

/* On a socket that does not block, call frame_read or frame_write until this holds. */
bool frame_is_complete(const struct frame *frame);
void frame_clear(struct frame *frame);

fmx_status frame_pack(struct frame *frame, const ProtobufCMessage *message, fmx_error *error);
/* `descriptor` goes with the first byte, and may be NO_DESCRIPTOR. */
fmx_status frame_write(struct frame *frame, int socket, int descriptor, fmx_error *error);

/* Never reads past the frame's end, so the socket can change hands between frames. `limit` is on
 * the message's bytes, and `descriptor` is as in descriptor_receive. */
fmx_status frame_read(struct frame *frame, int socket, size_t limit, int *descriptor,
                      fmx_error *error);
/* The same, but only until `bytes` and `size` are set. */
fmx_status frame_read_header(struct frame *frame, int socket, size_t limit, int *descriptor,
                             fmx_error *error);
/* For bytes that come by another way: where the next ones go, and then how many have come. */
struct iovec frame_room(struct frame *frame);
fmx_status frame_advance(struct frame *frame, size_t count, size_t limit, fmx_error *error);
/* Allocates a small multiple of the frame's size at most. Free the result with message_free. */
fmx_status frame_unpack_request(const struct frame *frame, Fmx__Request **request,
                                fmx_error *error);
fmx_status frame_unpack_reply(const struct frame *frame, Fmx__Reply **reply, fmx_error *error);

/* Takes a request, a reply or NULL. */
void message_free(void *message);

#endif
