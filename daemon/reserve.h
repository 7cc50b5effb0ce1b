/*
 * Keeps one user of a shared daemon from taking all of a resource.
 *
 * A user may hold a fixed fraction of what the other users leave, as with dynamic thresholds in
 * shared packet buffers. A lone user thus gets most of the resource, some always remains for the
 * next user, and nothing is ever taken back.
 */
#ifndef DAEMON_RESERVE_H
#define DAEMON_RESERVE_H

#include <stdint.h>
#include <sys/param.h>

/* A user leaves one part in this many. */
enum { RESERVE_DIVISOR = 8 };

struct resource_usage {
    uint64_t capacity;
    uint64_t total; /* held by all users */
    uint64_t own;   /* of that, by the user who is asking */
};

enum reserve_policy {
    RESERVE_NONE,
    RESERVE_STANDARD,
    /* The standard limit depends on the order in which users arrive, and a restart changes that
     * order. A session that was admitted before is therefore held only to a lone user's limit. */
    RESERVE_RECOVERY,
};

static inline enum reserve_policy select_reserve_policy(bool leaves_reserve, bool is_recovering)
{
    if (!leaves_reserve)
        return RESERVE_NONE;
    return is_recovering ? RESERVE_RECOVERY : RESERVE_STANDARD;
}

/* Rounding the reserve up keeps the last unit of a count for a user who holds none. */
static inline uint64_t subtract_reserve(uint64_t amount)
{
    return amount > 1 ? amount - (amount + RESERVE_DIVISOR - 1) / RESERVE_DIVISOR : amount;
}

/* The most that the user may hold. */
static inline uint64_t get_user_limit(struct resource_usage usage, enum reserve_policy policy)
{
    const uint64_t others = usage.total > usage.own ? usage.total - usage.own : 0;
    const uint64_t available = usage.capacity > others ? usage.capacity - others : 0;
    if (policy == RESERVE_RECOVERY)
        return MIN(available, subtract_reserve(usage.capacity));
    return policy == RESERVE_STANDARD ? subtract_reserve(available) : available;
}

#endif
