/* Moves protobuf messages over a stream socket, each behind its length. */
#include "proto/frame.h"

#include "proto/error.h"

#include <endian.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Arrays unpack to their size on the wire, but protobuf-c would spend 64 times a frame's size on
 * one made of tiny fields. */
enum { UNPACK_FACTOR = 2, UNPACK_ALLOWANCE = 256 << 10 };

bool frame_is_complete(const struct frame *frame)
{
    return frame->bytes && frame->moved == frame->size;
}

void frame_clear(struct frame *frame)
{
    free(frame->bytes);
    free(frame->spare);
    *frame = (struct frame){0};
}

static fmx_status frame_allocate(struct frame *frame, size_t length, fmx_error *error)
{
    frame->size = FRAME_HEADER_SIZE + length;
    frame->bytes = realloc(frame->spare, frame->size);
    if (!frame->bytes)
        return fail_out_of_memory(error);
    frame->spare = NULL;
    uint32_t header = htole32((uint32_t)length);
    memcpy(frame->bytes, &header, sizeof header);
    return FMX_OK;
}

fmx_status frame_pack(struct frame *frame, const ProtobufCMessage *message, fmx_error *error)
{
    size_t length = protobuf_c_message_get_packed_size(message);
    if (length > FRAME_LIMIT)
        return fail(error, FMX_ERROR_LIMIT, "a message of %zu bytes is over the limit of %d",
                    length, FRAME_LIMIT);
    fmx_status status = frame_allocate(frame, length, error);
    if (status == FMX_OK)
        protobuf_c_message_pack(message, frame->bytes + FRAME_HEADER_SIZE);
    return status;
}

/* What it means that a send or a receive returned `result`, which is 0 or -1. */
static fmx_status stopped(ssize_t result, fmx_error *error)
{
    if (result == 0 || errno == EPIPE || errno == ECONNRESET)
        return fail(error, FMX_ERROR_CONNECTION, "the connection was closed");
    if (errno == EAGAIN)
        return FMX_OK;
    if (errno == EBADMSG)
        return fail(error, FMX_ERROR_PROTOCOL, "a file descriptor arrived that was not expected");
    if (is_descriptor_shortage(errno))
        return fail_out_of_descriptors("this process", errno, error);
    return fail(error, FMX_ERROR_CONNECTION, "the connection failed: %s", strerror(errno));
}

fmx_status frame_write(struct frame *frame, int socket, int descriptor, fmx_error *error)
{
    while (!frame_is_complete(frame)) {
        ssize_t sent =
            descriptor_send(socket, frame->bytes + frame->moved, frame->size - frame->moved,
                            frame->moved == 0 ? descriptor : NO_DESCRIPTOR);
        if (sent <= 0)
            return stopped(sent, error);
        frame->moved += (size_t)sent;
    }
    return FMX_OK;
}

static fmx_status begin_message(struct frame *frame, size_t limit, fmx_error *error)
{
    uint32_t header;
    memcpy(&header, frame->header, sizeof header);
    size_t length = le32toh(header);
    if (length > limit)
        return fail(error, FMX_ERROR_PROTOCOL, "a frame of %zu bytes is over the limit of %zu",
                    length, limit);
    return frame_allocate(frame, length, error);
}

struct iovec frame_room(struct frame *frame)
{
    uint8_t *bytes = frame->bytes ? frame->bytes : frame->header;
    size_t size = frame->bytes ? frame->size : FRAME_HEADER_SIZE;
    return (struct iovec){bytes + frame->moved, size - frame->moved};
}

fmx_status frame_advance(struct frame *frame, size_t count, size_t limit, fmx_error *error)
{
    frame->moved += count;
    const bool ends_header = !frame->bytes && frame->moved == FRAME_HEADER_SIZE;
    return ends_header ? begin_message(frame, limit, error) : FMX_OK;
}

static bool has_header(const struct frame *frame)
{
    return frame->bytes != NULL;
}

static fmx_status read_until(bool (*is_enough)(const struct frame *frame), struct frame *frame,
                             int socket, size_t limit, int *descriptor, fmx_error *error)
{
    fmx_status status = FMX_OK;
    while (status == FMX_OK && !is_enough(frame)) {
        const struct iovec room = frame_room(frame);
        ssize_t received = descriptor_receive(socket, room.iov_base, room.iov_len, descriptor);
        if (received <= 0)
            return stopped(received, error);
        status = frame_advance(frame, (size_t)received, limit, error);
    }
    return status;
}

fmx_status frame_read_header(struct frame *frame, int socket, size_t limit, int *descriptor,
                             fmx_error *error)
{
    return read_until(has_header, frame, socket, limit, descriptor, error);
}

fmx_status frame_read(struct frame *frame, int socket, size_t limit, int *descriptor,
                      fmx_error *error)
{
    return read_until(frame_is_complete, frame, socket, limit, descriptor, error);
}

static void *allocate_within(void *budget, size_t size)
{
    size_t *left = budget;
    if (size > *left)
        return NULL;
    *left -= size;
    return malloc(size);
}

static void release(void *budget, void *memory)
{
    (void)budget;
    free(memory);
}

static void *unpack(const struct frame *frame, const ProtobufCMessageDescriptor *type)
{
    size_t budget = UNPACK_FACTOR * frame->size + UNPACK_ALLOWANCE;
    ProtobufCAllocator allocator = {allocate_within, release, &budget};
    return protobuf_c_message_unpack(type, &allocator, frame->size - FRAME_HEADER_SIZE,
                                     frame->bytes + FRAME_HEADER_SIZE);
}

fmx_status frame_unpack_request(const struct frame *frame, Fmx__Request **request, fmx_error *error)
{
    *request = unpack(frame, &fmx__request__descriptor);
    return *request ? FMX_OK : fail(error, FMX_ERROR_PROTOCOL, "the request is malformed");
}

fmx_status frame_unpack_reply(const struct frame *frame, Fmx__Reply **reply, fmx_error *error)
{
    *reply = unpack(frame, &fmx__reply__descriptor);
    return *reply ? FMX_OK : fail(error, FMX_ERROR_PROTOCOL, "the daemon's reply is malformed");
}

void message_free(void *message)
{
    protobuf_c_message_free_unpacked(message, NULL);
}
