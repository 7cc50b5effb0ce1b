/* What one user may take of a device, and has taken. Any thread may change the limits. */
#ifndef DAEMON_DEVICE_QUOTA_H
#define DAEMON_DEVICE_QUOTA_H

#include "daemon/reserve.h"

#include <stdatomic.h>
#include <stdint.h>

struct quota {
    _Atomic uint64_t memory_limit; /* bytes */
    _Atomic uint64_t work_limit;   /* of one step, as engine/work.c counts it */
    _Atomic bool leaves_reserve;   /* of memory, for other users: see daemon/reserve.h */
    _Atomic uint64_t memory_used;  /* changed under the arena's lock */
    uint64_t memory_growth;        /* of that, what arena_resize has added; under the same lock */
    _Atomic unsigned recovering_count; /* of recovering sessions whose systems are not built yet */
};

/* The policy under which the user's new systems are admitted. */
static inline enum reserve_policy quota_get_policy(const struct quota *quota)
{
    return select_reserve_policy(quota->leaves_reserve, quota->recovering_count > 0);
}

#endif
