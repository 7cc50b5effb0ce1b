/*
 * Sends any bytes through a socket, in pieces and with descriptors, and reads them as frames. The
 * first byte is the size of a piece, and the second says which pieces carry a descriptor.
 */
#include "tests/fuzz/fuzz.h"

#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PRELUDE = 2, TAKES_DESCRIPTORS = 0x80, MOST_DESCRIPTORS = 64 };

struct reader {
    int socket, descriptor;
    bool takes_descriptors;
    struct frame frame;
    const uint8_t *next; /* what was sent, from the start of `frame` on */
};

/* Packing reads every field that unpacking made. */
static void check_message(ProtobufCMessage *message)
{
    struct frame packed = {0};
    REQUIRE(frame_pack(&packed, message, NULL) == FMX_OK);
    REQUIRE(frame_at(packed.bytes, packed.size).size == packed.size);
    message_free(message);
    frame_clear(&packed);
}

static void check_frame(const struct frame *frame, const uint8_t *sent)
{
    REQUIRE(frame->size <= FRAME_HEADER_SIZE + SMALL_FRAME_LIMIT);
    REQUIRE(memcmp(frame->bytes, sent, frame->size) == 0);
    fmx_error error;
    Fmx__Request *request = NULL;
    if (succeeded(frame_unpack_request(frame, &request, &error), &error))
        check_message(&request->base);
    Fmx__Reply *reply = NULL;
    if (succeeded(frame_unpack_reply(frame, &reply, &error), &error))
        check_message(&reply->base);
}

/* Takes all that has arrived. Returns whether the connection goes on. */
static bool read_frames(struct reader *reader)
{
    fmx_error error;
    int *descriptor = reader->takes_descriptors ? &reader->descriptor : NULL;
    while (
        succeeded(frame_read(&reader->frame, reader->socket, SMALL_FRAME_LIMIT, descriptor, &error),
                  &error)) {
        if (!frame_is_complete(&reader->frame))
            return true;
        check_frame(&reader->frame, reader->next);
        reader->next += reader->frame.size;
        frame_clear(&reader->frame);
        descriptor_close(&reader->descriptor);
    }
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < PRELUDE)
        return 0;
    int pair[2];
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, pair) == 0);
    /* Descriptors take the lowest free number, so any that leak will push this one up. */
    REQUIRE(pair[1] < MOST_DESCRIPTORS);
    struct reader reader = {pair[0], NO_DESCRIPTOR, data[1] & TAKES_DESCRIPTORS,
                            .next = data + PRELUDE};
    size_t piece = 1 + (size_t)data[0];
    unsigned carriers = data[1] & ~TAKES_DESCRIPTORS;
    bool open = true;
    for (size_t at = PRELUDE; open && at < size; carriers /= 2, piece += piece / 4 + 1) {
        const ssize_t sent =
            descriptor_send(pair[1], data + at, piece < size - at ? piece : size - at,
                            carriers % 2 ? STDIN_FILENO : NO_DESCRIPTOR);
        REQUIRE(sent > 0);
        at += (size_t)sent;
        open = read_frames(&reader);
    }
    /* No whole frame is held back, and the end of the stream is noticed. */
    REQUIRE(!open || !frame_at(reader.next, (size_t)(data + size - reader.next)).size);
    close(pair[1]);
    REQUIRE(!open || !read_frames(&reader));
    frame_clear(&reader.frame);
    descriptor_close(&reader.descriptor);
    close(pair[0]);
    return 0;
}
