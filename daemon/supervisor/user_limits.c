/* Checks a user's connections and sessions against the quotas and the daemon's capacity. */
#include "daemon/supervisor/user_limits.h"

#include "daemon/supervisor/keeper.h"
#include "proto/error.h"

#include <inttypes.h>
#include <poll.h>
#include <sys/param.h>

/* Well above the library's 30 s, since a process recovers its sessions one after another, and each
 * may have to wait for kernels to compile. */
constexpr uint64_t RECOVERY_PERIOD_MS = 120000;

bool is_in_recovery_period(const struct pool *pool, size_t device_index)
{
    const enum device_state state = pool->node.devices[device_index].state;
    return state == DEVICE_STARTING ||
           (state == DEVICE_ONLINE &&
            uv_now(pool->loop) - pool->keepers[device_index].ready_ms < RECOVERY_PERIOD_MS);
}

static uint64_t count_sessions(const struct node_device *device, const struct user *user)
{
    uint64_t count = 0;
    for (size_t slot = 0; slot < MAX_DEVICE_SESSIONS; slot++)
        count += device->sessions[slot].id && user_equal(&device->sessions[slot].peer.user, user);
    return count;
}

/* Those that their client has closed, though the worker has not said so yet. They count against no
 * quota, but finding them takes a system call each, so it is done only before a refusal. */
static uint64_t count_closed_sessions(const struct node_device *device, const struct user *user)
{
    uint64_t count = 0;
    for (size_t slot = 0; slot < MAX_DEVICE_SESSIONS; slot++) {
        const struct session_record *session = &device->sessions[slot];
        count += session->id && user_equal(&session->peer.user, user) &&
                 poll(&(struct pollfd){.fd = session->socket}, 1, 0) != 0;
    }
    return count;
}

/* The count is exact if it is not below `limit`. */
static uint64_t count_open_sessions(const struct node_device *devices, size_t device_count,
                                    const struct user *user, uint64_t limit)
{
    uint64_t count = 0;
    for (size_t i = 0; i < device_count; i++)
        count += count_sessions(&devices[i], user);
    for (size_t i = 0; count >= limit && i < device_count; i++)
        count -= count_closed_sessions(&devices[i], user);
    return count;
}

fmx_status check_connection_limits(const struct pool *pool, const struct user *user,
                                   struct resource_usage pending, bool may_be_recovering,
                                   fmx_error *error)
{
    const uint64_t quota = config_get_allowance(pool->config, user).max_connections;
    if (pending.own >= quota)
        return fail(error, FMX_ERROR_LIMIT,
                    "%s has %" PRIu64
                    " connections that are not yet sessions, and max_connections is %" PRIu64,
                    user_name(user).text, pending.own, quota);
    struct resource_usage usage = pending;
    bool is_recovering = false;
    for (size_t i = 0; i < pool->node.device_count; i++) {
        usage.total += pool->node.devices[i].session_count;
        usage.own += count_sessions(&pool->node.devices[i], user);
        is_recovering |= may_be_recovering && is_in_recovery_period(pool, i);
    }
    const uint64_t limit =
        get_user_limit(usage, select_reserve_policy(config_is_shared(pool->config), is_recovering));
    if (usage.own >= limit)
        return fail(error, FMX_ERROR_LIMIT,
                    "the daemon is out of file descriptors for %s, who has %" PRIu64
                    " of its %" PRIu64 " connections and may have %" PRIu64
                    " (RLIMIT_NOFILE is %" PRIu64 ")",
                    user_name(user).text, usage.own, usage.total, limit, get_descriptor_limit());
    return FMX_OK;
}

static fmx_status check_device_capacity(const struct node_device *device, size_t device_index,
                                        const struct user *user, enum reserve_policy policy,
                                        fmx_error *error)
{
    const struct resource_usage usage = {device->session_capacity, device->session_count,
                                         count_sessions(device, user)};
    const uint64_t limit = get_user_limit(usage, policy);
    const uint64_t cap = MIN(limit, MAX_USER_SESSIONS);
    const uint64_t count = count_open_sessions(device, 1, user, cap);
    if (count < cap && usage.total < usage.capacity)
        return FMX_OK;
    if (count >= MAX_USER_SESSIONS)
        return fail(error, FMX_ERROR_LIMIT, "on device %zu, %s has %d sessions, which is the limit",
                    device_index, user_name(user).text, MAX_USER_SESSIONS);
    if (usage.capacity < MAX_DEVICE_SESSIONS)
        return fail(error, FMX_ERROR_LIMIT,
                    "device %zu is out of file descriptors for %s, who has %" PRIu64
                    " of its %" PRIu64 " sessions and may have %" PRIu64
                    " (RLIMIT_NOFILE is %" PRIu64 ")",
                    device_index, user_name(user).text, usage.own, usage.total, limit,
                    get_descriptor_limit());
    return fail(error, FMX_ERROR_LIMIT,
                "device %zu has %" PRIu64 " of %d sessions, of which %s has %" PRIu64
                " and may have %" PRIu64,
                device_index, usage.total, MAX_DEVICE_SESSIONS, user_name(user).text, usage.own,
                limit);
}

fmx_status check_session_limits(const struct pool *pool, size_t device_index,
                                const struct user *user, bool is_recovering, fmx_error *error)
{
    const struct node *node = &pool->node;
    const uint64_t quota = config_get_allowance(pool->config, user).max_sessions;
    const uint64_t count =
        quota < AUTOMATIC ? count_open_sessions(node->devices, node->device_count, user, quota) : 0;
    if (count >= quota)
        return fail(error, FMX_ERROR_LIMIT,
                    "%s has %" PRIu64 " sessions, and max_sessions is %" PRIu64,
                    user_name(user).text, count, quota);
    return check_device_capacity(&node->devices[device_index], device_index, user,
                                 select_reserve_policy(quota == AUTOMATIC, is_recovering), error);
}
