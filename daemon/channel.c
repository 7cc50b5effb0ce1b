/* What the supervisor and a worker say to each other. */
#include "daemon/channel.h"

#include <errno.h>

bool channel_send(int channel, const void *message, size_t size, int descriptor)
{
    return descriptor_send(channel, message, size, descriptor) == (ssize_t)size;
}

void channel_ask_for_watch(struct device_counters *counters)
{
    if (atomic_load_explicit(&counters->unwatched, memory_order_relaxed) &&
        atomic_exchange(&counters->unwatched, false))
        channel_send(CHANNEL_DESCRIPTOR, &(struct report){.kind = REPORT_BUSY},
                     sizeof(struct report), NO_DESCRIPTOR);
}

enum channel_result channel_receive(int channel, void *message, size_t size, int *descriptor)
{
    ssize_t received = descriptor_receive(channel, message, size, descriptor);
    /* A process that is out of descriptors still gets the message, and must answer it. */
    if (received == (ssize_t)size || (received < 0 && (errno == EBADMSG || errno == EMFILE)))
        return CHANNEL_MESSAGE;
    return received < 0 && errno == EAGAIN ? CHANNEL_EMPTY : CHANNEL_CLOSED;
}
