/*
 * A word in shared memory that one process raises and others wait for. A waiter counts itself in
 * `sleepers` before it sleeps, and only then does raising the word cost a system call. Both store
 * their own word before loading the other's, in sequentially consistent order, so one of them
 * always sees the other.
 */
#ifndef PROTO_BEACON_H
#define PROTO_BEACON_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

struct beacon {
    _Atomic uint32_t *word, *sleepers;
};

static inline bool beacon_shows(struct beacon beacon, uint32_t number)
{
    return atomic_load_explicit(beacon.word, memory_order_acquire) == number;
}

void beacon_raise(struct beacon beacon, uint32_t number);
/* Spins, then yields, until it shows `number` or some milliseconds have passed. */
void beacon_poll(struct beacon beacon, uint32_t number);

/* How soon a sleeper notices that the one it waits for is gone. */
enum { BEACON_SLEEP_MS = 20 };

/* Sleeps until it shows `number`, a signal comes or BEACON_SLEEP_MS have passed. */
void beacon_sleep(struct beacon beacon, uint32_t number);

#endif
