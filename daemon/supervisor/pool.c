/* The node's devices, each with its keeper, and the record of the sessions that they hold. */
#include "daemon/supervisor/pool.h"

#include "daemon/supervisor/keeper.h"
#include "daemon/supervisor/spare_cache.h"
#include "daemon/supervisor/user_limits.h"
#include "proto/error.h"
#include "proto/exchange.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>

static fmx_status add_device(struct pool *pool, const struct device_info *info, fmx_error *error)
{
    size_t index = pool->node.device_count;
    struct keeper *keeper = &pool->keepers[index];
    *keeper = (struct keeper){.pool = pool, .device = &pool->node.devices[index], .index = index};
    void *counters = NULL;
    fmx_status status = sealed_memory_create("forcemux-counters", sizeof(struct device_counters),
                                             &counters, &keeper->counters, error);
    if (status != FMX_OK)
        return status;
    keeper->device->info = *info;
    keeper->device->counters = counters;
    pool->node.device_count++;
    keeper_start(keeper);
    return FMX_OK;
}

/* An idle worker that is stopped cannot ask to be watched. */
static void on_child_signal(uv_signal_t *handle, int number)
{
    (void)number;
    struct pool *pool = handle->data;
    for (size_t i = 0; i < pool->node.device_count; i++)
        if (pool->keepers[i].reports)
            watchdog_wake(&pool->keepers[i].watchdog);
}

/* An equal part of the node's memory, or of the limit of the daemon's cgroup if that is less. */
static uint64_t get_worker_host_bytes(const struct device_list *list)
{
    const uint64_t total = uv_get_total_memory(), limit = uv_get_constrained_memory();
    size_t worker_count = 0;
    for (size_t i = 0; i < list->count; i++)
        worker_count += list->devices[i].chosen;
    return (limit && limit < total ? limit : total) / (worker_count ? worker_count : 1);
}

fmx_status pool_start(struct pool *pool, const struct device_list *list, fmx_error *error)
{
    pool->worker_host_bytes = get_worker_host_bytes(list);
    pool->node.started_ns = uv_hrtime();
    pool->node.cache_directory = pool->config->worker.cache_directory;
    pool->node.devices = calloc(list->count, sizeof *pool->node.devices);
    pool->keepers = calloc(list->count, sizeof *pool->keepers);
    if (!pool->node.devices || !pool->keepers)
        return fail_out_of_memory(error);
    uv_signal_init(pool->loop, &pool->child_signal);
    pool->child_signal.data = pool;
    uv_signal_start(&pool->child_signal, on_child_signal, SIGCHLD);
    uv_unref((uv_handle_t *)&pool->child_signal);
    fmx_status status = FMX_OK;
    for (size_t i = 0; status == FMX_OK && i < list->count; i++)
        if (list->devices[i].chosen)
            status = add_device(pool, &list->devices[i], error);
    return status;
}

static fmx_status send_session(struct keeper *keeper, uint32_t slot, int socket, fmx_error *error)
{
    struct node_device *device = keeper->device;
    struct session_record *session = &device->sessions[slot];
    struct session_counters *counters = &device->counters->sessions[slot];
    counter_set(&counters->steps, 0);
    counter_set(&counters->work, 0);
    counter_set(&counters->device_bytes, 0);
    session->id = keeper->pool->node.sessions_admitted + 1;
    session->socket = fcntl(socket, F_DUPFD_CLOEXEC, 0);
    if (session->socket >= 0 && keeper_order(keeper, ORDER_ADMIT, slot, socket)) {
        keeper->employed = true;
        keeper->pool->node.sessions_admitted++;
        device->session_count++;
        device->atoms += session->atoms;
        return FMX_OK;
    }
    const int cause = errno;
    session->id = 0;
    descriptor_close(&session->socket);
    if (cause == EPIPE || cause == ECONNRESET)
        device->state = DEVICE_STARTING;
    else if (is_descriptor_shortage(cause))
        return fail_out_of_descriptors("the daemon", cause, error);
    else if (cause != EAGAIN)
        return fail(error, FMX_ERROR_LIMIT, "the worker of device %zu takes no more sessions: %s",
                    keeper->index, strerror(cause));
    return FMX_OK;
}

fmx_status pool_hand_over(struct pool *pool, size_t index, struct session_record *session,
                          int socket, fmx_error *error)
{
    struct node_device *device = &pool->node.devices[index];
    fmx_status status =
        docket_judge(&pool->docket, session, uv_now(pool->loop), &session->solo_steps, error);
    if (status == FMX_OK)
        status =
            check_session_limits(pool, index, &session->peer.user, session->is_recovering, error);
    if (status != FMX_OK)
        return status;
    uint32_t slot = 0;
    while (device->sessions[slot].id != 0)
        slot++;
    device->sessions[slot] = *session;
    status = send_session(&pool->keepers[index], slot, socket, error);
    session->id = device->sessions[slot].id;
    return status;
}

void pool_evict(struct pool *pool, size_t index, uint32_t slot, const char *reason)
{
    struct session_record *session = &pool->node.devices[index].sessions[slot];
    if (session->eviction)
        return;
    session->eviction = reason;
    session->order_is_owed = true;
    keeper_catch_up(&pool->keepers[index]);
}

void pool_amend(struct pool *pool)
{
    memset(&pool->docket, 0, sizeof pool->docket);
    for (size_t i = 0; i < pool->node.device_count; i++) {
        for (size_t slot = 0; slot < MAX_DEVICE_SESSIONS; slot++)
            pool->node.devices[i].sessions[slot].order_is_owed = true;
        keeper_catch_up(&pool->keepers[i]);
    }
}

void pool_stop(struct pool *pool)
{
    pool->stopping = true;
    for (size_t i = 0; i < pool->node.device_count; i++)
        keeper_stop(&pool->keepers[i]);
}

void pool_free(struct pool *pool)
{
    for (size_t i = 0; i < pool->node.device_count; i++) {
        munmap(pool->node.devices[i].counters, sizeof(struct device_counters));
        descriptor_close(&pool->keepers[i].counters);
        spare_cache_remove(&pool->keepers[i].settings);
    }
    free(pool->keepers);
    free(pool->node.devices);
}
