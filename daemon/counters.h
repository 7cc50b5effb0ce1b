/*
 * What a worker counts, in memory that it shares with the supervisor, which reads it when asked for
 * the status. Counting thus costs a store, and the counts outlive the worker.
 */
#ifndef DAEMON_COUNTERS_H
#define DAEMON_COUNTERS_H

#include "forcemux_types.h"

#include <stdatomic.h>
#include <sys/types.h>

enum {
    MAX_USER_SESSIONS = 1024, /* on one device */
    MAX_DEVICE_SESSIONS = 2 * MAX_USER_SESSIONS,
    STATUS_COUNT = FMX_ERROR_SYSTEM + 1,
    HISTOGRAM_BUCKETS = 18,
    LATENCY_UNIT_NS = 16000, /* so that the buckets span 16 us to 1 s */
};

/* Bucket i counts the values up to 2^i units that no earlier one does; the last has no bound. */
struct histogram {
    _Atomic uint64_t buckets[HISTOGRAM_BUCKETS], sum;
};

struct session_counters {
    _Atomic uint64_t steps, work, device_bytes;
    _Atomic uint64_t passes; /* rises as a step goes to the device and as it leaves: odd between */
    _Atomic uint64_t chores; /* likewise, odd while its system is being built or destroyed */
};

struct device_counters {
    _Atomic uint64_t evaluations, memory_used;
    _Atomic uint64_t busy_ns; /* with a batch in flight, up to the end of the latest */
    _Atomic uint64_t waiting; /* steps that are in no batch yet */
    struct histogram batch_sizes;
    struct histogram latency;              /* ns from seeing a step to answering it */
    _Atomic uint64_t errors[STATUS_COUNT]; /* by fmx_status; several threads add to these */
    _Atomic uint64_t echoes;               /* of ORDER_PING, by the driving thread */
    _Atomic bool unwatched;                /* set by the supervisor: it needs a REPORT_BUSY */
    _Atomic pid_t compiler_pid;            /* of the worker's compiler process; 0 for none */
    struct session_counters sessions[MAX_DEVICE_SESSIONS];
};

static inline uint64_t counter_read(const _Atomic uint64_t *counter)
{
    return atomic_load_explicit(counter, memory_order_relaxed);
}

static inline void counter_set(_Atomic uint64_t *counter, uint64_t value)
{
    atomic_store_explicit(counter, value, memory_order_relaxed);
}

/* For a counter with one writer, which needs no locked instruction. */
static inline void counter_add(_Atomic uint64_t *counter, uint64_t amount)
{
    counter_set(counter, counter_read(counter) + amount);
}

static inline void histogram_add(struct histogram *histogram, uint64_t value, uint64_t unit)
{
    unsigned bucket = 0;
    while (bucket < HISTOGRAM_BUCKETS - 1 && value > unit << bucket)
        bucket++;
    counter_add(&histogram->buckets[bucket], 1);
    counter_add(&histogram->sum, value);
}

static inline uint64_t histogram_count(const struct histogram *histogram)
{
    uint64_t count = 0;
    for (unsigned bucket = 0; bucket < HISTOGRAM_BUCKETS; bucket++)
        count += counter_read(&histogram->buckets[bucket]);
    return count;
}

#endif
