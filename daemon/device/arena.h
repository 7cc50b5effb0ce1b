/*
 * The one device buffer that holds every system, so that one launch can reach them all, and the
 * ledger of device memory.
 */
#ifndef DAEMON_DEVICE_ARENA_H
#define DAEMON_DEVICE_ARENA_H

#include "daemon/device/device.h"
#include "daemon/device/quota.h"

#include <pthread.h>
#include <stdatomic.h>
#include <sys/queue.h>

/* Regions start on multiples of this, which is a whole number of cache lines on any device. */
enum { REGION_ALIGNMENT = 256 };

struct region {
    uint64_t start, bytes; /* no bytes: not allocated */
    uint64_t charge;       /* its bytes and those of any buffers that go with it */
    uint64_t growth;       /* of that charge, what arena_resize has added */
    struct quota *quota;   /* to which it is charged */
    TAILQ_ENTRY(region) neighbours;
};

struct arena {
    const struct device *device;
    cl_mem buffer;    /* with `capacity`, the driving thread's */
    uint64_t address; /* of the buffer, under profile.direct */
    uint64_t capacity, limit;
    uint64_t initial_capacity; /* the least that a buffer is made with, if the driver allows */
    _Atomic uint64_t used;
    pthread_mutex_t lock;
    TAILQ_HEAD(, region) regions; /* by address */
};

void arena_init(struct arena *arena, const struct device *device);
/* For a CPU device that serves several users. It keeps within `limit` bytes of the host's memory,
 * and takes all its address space at once: growing would stall every user, and only the pages in
 * use take memory. */
void arena_share_cpu(struct arena *arena, uint64_t limit);
void arena_destroy(struct arena *arena);

/* Any thread may allocate and free. `outside_bytes` are only entered in the ledger. The region
 * may lie beyond the buffer until arena_grow has been called. */
fmx_status arena_allocate(struct arena *arena, struct quota *quota, struct region *region,
                          uint64_t bytes, uint64_t outside_bytes, fmx_error *error);
/* Replaces a region of an admitted system, without its contents. The reserve applies only to the
 * user's net growth, which may take 7/8 of the memory that would be free without it. A refusal
 * leaves the region as it was. Accepts a region that is not allocated. */
fmx_status arena_resize(struct arena *arena, struct quota *quota, struct region *region,
                        uint64_t bytes, fmx_error *error);
/* Accepts a region that is not allocated. */
void arena_free(struct arena *arena, struct region *region);

/* Moves the contents to a buffer of at least `bytes`. No queue may be using the old one. */
fmx_status arena_grow(struct arena *arena, uint64_t bytes, cl_command_queue queue,
                      fmx_error *error);

#endif
