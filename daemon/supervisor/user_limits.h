/* Checks a user's connections and sessions against the quotas and the daemon's capacity. */
#ifndef DAEMON_SUPERVISOR_USER_LIMITS_H
#define DAEMON_SUPERVISOR_USER_LIMITS_H

#include "daemon/reserve.h"
#include "daemon/supervisor/pool.h"

/* Whether the device's worker has started so recently that sessions may still return to it. */
bool is_in_recovery_period(const struct pool *pool, size_t device_index);

/* `pending` counts the connections that are not yet sessions; its capacity is the supervisor's
 * descriptor budget, which they share with the sessions. */
fmx_status check_connection_limits(const struct pool *pool, const struct user *user,
                                   struct resource_usage pending, bool may_be_recovering,
                                   fmx_error *error);

/* Whether the user may have another session, on the device with this index. */
fmx_status check_session_limits(const struct pool *pool, size_t device_index,
                                const struct user *user, bool is_recovering, fmx_error *error);

#endif
