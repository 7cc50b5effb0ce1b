/* Raises a word in shared memory, and waits for one: by spinning, yielding or sleeping. */
#include "proto/beacon.h"

#include "proto/polling.h"

#include <limits.h>
#include <linux/futex.h>
#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    /* Short, since the one who is waited for may need this very core. */
    SPIN_NS = 2000,
    /* Back-to-back system calls would slow the core's other thread, which may be the worker. */
    PAUSES_PER_YIELD = 50,
    /* Waking a sleeper costs a system call, which a step this long can afford. */
    YIELD_NS = 10000000,
};

void beacon_raise(struct beacon beacon, uint32_t number)
{
    atomic_store(beacon.word, number);
    if (atomic_load(beacon.sleepers))
        syscall(SYS_futex, beacon.word, FUTEX_WAKE, INT_MAX, NULL, NULL, 0);
}

static void give_way(struct beacon beacon, uint32_t number)
{
    sched_yield();
    for (int pause = 0; pause < PAUSES_PER_YIELD && !beacon_shows(beacon, number); pause++)
        cpu_relax();
}

void beacon_poll(struct beacon beacon, uint32_t number)
{
    uint64_t start = now_ns();
    for (uint64_t waited = 0; waited < YIELD_NS && !beacon_shows(beacon, number);
         waited = now_ns() - start) {
        if (waited < SPIN_NS)
            cpu_relax();
        else
            give_way(beacon, number);
    }
}

void beacon_sleep(struct beacon beacon, uint32_t number)
{
    const struct timespec timeout = {.tv_nsec = BEACON_SLEEP_MS * 1000000L};
    atomic_fetch_add(beacon.sleepers, 1);
    uint32_t shown = atomic_load(beacon.word);
    if (shown != number)
        syscall(SYS_futex, beacon.word, FUTEX_WAIT, shown, &timeout, NULL, 0);
    atomic_fetch_sub_explicit(beacon.sleepers, 1, memory_order_relaxed);
}
