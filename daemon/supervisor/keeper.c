/* Keeps a worker running for one device: starts it, hears it, and restarts it when it ends. */
#include "daemon/supervisor/keeper.h"

#include "daemon/driver_cache.h"
#include "daemon/linger.h"
#include "daemon/status/ledger.h"
#include "daemon/stream.h"
#include "daemon/supervisor/spare_cache.h"
#include "daemon/text.h"
#include "proto/error.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

enum {
    /* The wait doubles from the first to the last, while workers end before they are of any use. */
    FIRST_DELAY_MS = 50,
    LAST_DELAY_MS = 30000,
    LASTED_MS = 10000,
    /* Enough to finish the batches in flight. A worker that is compiling need not finish. */
    STOP_MS = 3000,
};

static void end_session(struct node_device *device, uint32_t slot)
{
    if (device->sessions[slot].id == 0)
        return;
    struct session_record *session = &device->sessions[slot];
    log_write(LOG_LEVEL_DEBUG, "session %" PRIu64 " has ended after %" PRIu64 " steps", session->id,
              counter_read(&device->counters->sessions[slot].steps));
    /* The worker may be stuck in its driver, or keep the socket to count unread replies. Either
     * would leave the client waiting. */
    shutdown(session->socket, SHUT_RDWR);
    linger_close(&session->socket);
    ledger_settle(device);
    device->session_count--;
    device->atoms -= session->atoms;
    session->id = 0;
}

static void end_sessions(struct keeper *keeper)
{
    for (uint32_t slot = 0; slot < MAX_DEVICE_SESSIONS; slot++)
        end_session(keeper->device, slot);
}

/* The status is FMX_OK unless the device's driver needs a cache that it cannot write. */
static fmx_error find_cache_fault(const struct keeper *keeper)
{
    fmx_error fault = {};
    if (is_pocl_device(&keeper->device->info))
        check_driver_cache(&keeper->settings, &fault);
    return fault;
}

static bool set_driver_cache_aside(struct keeper *keeper)
{
    const fmx_error fault = find_cache_fault(keeper);
    const struct device_info *info = &keeper->device->info;
    const bool may_be_damaged = is_pocl_device(info) && !info->is_gpu;
    if ((fault.status == FMX_OK && !may_be_damaged) || !spare_cache_create(&keeper->settings))
        return false;
    spare_cache_announce(&keeper->settings, &fault);
    return true;
}

/* Before the sessions end, since their clients return at once. */
static void blame_sessions(struct keeper *keeper, bool crashed)
{
    struct docket *docket = &keeper->pool->docket;
    const uint64_t now = uv_now(keeper->pool->loop);
    if (keeper->judged || keeper->device->session_count == 0 ||
        find_cache_fault(keeper).status != FMX_OK)
        return;
    keeper->judged = true;
    const bool convict = docket_has_culprit(docket, keeper->device, now) &&
                         !(crashed && set_driver_cache_aside(keeper));
    docket_note_death(docket, keeper->device, convict, now);
}

static void on_ready(struct keeper *keeper, const struct report *report)
{
    struct node_device *device = keeper->device;
    keeper->served = true;
    keeper->ready_ms = uv_now(keeper->pool->loop);
    device->state = DEVICE_ONLINE;
    device->memory_limit = report->memory_limit;
    device->session_capacity = report->session_capacity;
    memcpy(device->fft, report->fft, sizeof device->fft);
    log_write(LOG_LEVEL_INFO, "device %zu is online: %s; FFT: %s", keeper->index, device->info.name,
              device->fft);
    keeper->pool->on_change(keeper->pool);
}

static void on_session_ended(struct keeper *keeper, const struct report *report)
{
    if (report->slot >= MAX_DEVICE_SESSIONS || keeper->device->sessions[report->slot].id == 0)
        return;
    const struct session_record *session = &keeper->device->sessions[report->slot];
    refusal_log_add(&keeper->pool->node.refusal_log, &session->peer.user, &report->error);
    if (report->kind == REPORT_SESSION_DROPPED)
        stream_send_refusal(session->socket, &report->error);
    end_session(keeper->device, report->slot);
}

/* False once the worker has failed, or closed the channel. */
static bool read_reports(struct keeper *keeper)
{
    struct report report;
    enum channel_result result;
    while ((result = channel_receive(keeper->process.channel, &report, sizeof report, NULL)) ==
           CHANNEL_MESSAGE) {
        if (report.kind == REPORT_FAILED) {
            keeper->failure = report.error;
            return false;
        }
        if (report.kind == REPORT_SESSION_ENDED || report.kind == REPORT_SESSION_DROPPED)
            on_session_ended(keeper, &report);
        else if (keeper->running && report.kind == REPORT_BUSY)
            watchdog_wake(&keeper->watchdog);
        else if (keeper->running)
            on_ready(keeper, &report);
    }
    return result == CHANNEL_EMPTY;
}

static void free_handle(uv_handle_t *handle)
{
    free(handle);
}

static void close_channel(struct keeper *keeper)
{
    if (keeper->reports)
        uv_close((uv_handle_t *)keeper->reports, free_handle);
    keeper->reports = NULL;
    descriptor_close(&keeper->process.channel);
    uv_timer_stop(&keeper->watchdog.timer);
    if (keeper->device->state == DEVICE_ONLINE)
        keeper->device->state = DEVICE_STARTING;
}

static void declare(struct keeper *keeper, enum device_state state, const char *verdict,
                    const char *fault)
{
    struct node_device *device = keeper->device;
    text_escape(device->fault, sizeof device->fault, fault, strnlen(fault, FMX_MESSAGE_SIZE));
    device->state = state;
    log_write(LOG_LEVEL_ERROR, "device %zu, %s, %s: %s", keeper->index, device->info.name, verdict,
              device->fault);
    keeper->pool->on_change(keeper->pool);
}

static void on_stop_time(uv_timer_t *timer)
{
    struct keeper *keeper = timer->data;
    if (keeper->killed) {
        end_sessions(keeper);
        declare(keeper, DEVICE_OFFLINE, "is lost", "its worker does not end, even when killed");
        return;
    }
    log_write(LOG_LEVEL_INFO, "killing the worker of device %zu, which is still busy",
              keeper->index);
    keeper->killed = true;
    worker_kill(&keeper->process);
    uv_timer_start(timer, on_stop_time, STOP_MS, 0);
}

/* A worker ends once its channel is closed, unless it hangs. */
static void dismiss_worker(struct keeper *keeper)
{
    close_channel(keeper);
    uv_timer_start(&keeper->timer, on_stop_time, STOP_MS, 0);
}

static void on_hang(struct watchdog *watchdog, const fmx_error *cause, bool stopped)
{
    struct keeper *keeper = watchdog->owner;
    keeper->failure = *cause;
    keeper->killed = true;
    worker_kill(&keeper->process);
    dismiss_worker(keeper);
    if (!stopped)
        blame_sessions(keeper, false);
    end_sessions(keeper);
}

static bool ping(struct watchdog *watchdog)
{
    const struct keeper *keeper = watchdog->owner;
    const struct order order = {.kind = ORDER_PING};
    return channel_send(keeper->process.channel, &order, sizeof order, NO_DESCRIPTOR);
}

static void on_channel(uv_poll_t *poll, int status, int events)
{
    struct keeper *keeper = poll->data;
    if (!read_reports(keeper) || status < 0) {
        dismiss_worker(keeper);
        if (keeper->failure.status != FMX_OK)
            blame_sessions(keeper, false); /* it tells the clients itself */
    } else if (events & UV_WRITABLE && keeper->reports) {
        uv_poll_start(poll, UV_READABLE, on_channel);
        keeper_catch_up(keeper);
        keeper->pool->on_change(keeper->pool);
    }
}

bool keeper_order(struct keeper *keeper, enum order_kind kind, uint32_t slot, int socket)
{
    const struct config *config = keeper->pool->config;
    const struct session_record *session = &keeper->device->sessions[slot];
    struct order order = {.kind = kind,
                          .slot = slot,
                          .id = session->id,
                          .atom_count = session->atoms,
                          .user = session->peer.user,
                          .allowance = config_get_allowance(config, &session->peer.user),
                          .log_level = config->worker.log_level,
                          .solo_steps = session->solo_steps,
                          .is_recovering = session->is_recovering,
                          .wants_heartbeats = session->wants_heartbeats};
    snprintf(order.reason, sizeof order.reason, "%s", session->eviction ? session->eviction : "");
    watchdog_wake(&keeper->watchdog);
    if (channel_send(keeper->process.channel, &order, sizeof order, socket))
        return true;
    const int cause = errno;
    if (cause == EAGAIN)
        uv_poll_start(keeper->reports, UV_READABLE | UV_WRITABLE, on_channel);
    errno = cause;
    return false;
}

void keeper_catch_up(struct keeper *keeper)
{
    for (uint32_t slot = 0; keeper->reports && slot < MAX_DEVICE_SESSIONS; slot++) {
        struct session_record *session = &keeper->device->sessions[slot];
        if (!session->id || !session->order_is_owed)
            continue;
        if (!keeper_order(keeper, session->eviction ? ORDER_EVICT : ORDER_AMEND, slot,
                          NO_DESCRIPTOR))
            return;
        session->order_is_owed = false;
    }
}

static void start_worker(struct keeper *keeper)
{
    keeper->settings.log_level = keeper->pool->config->worker.log_level;
    keeper->running = true;
    keeper->served = keeper->employed = keeper->killed = keeper->judged = false;
    keeper->failure.status = FMX_OK;
    watchdog_reset(&keeper->watchdog);
    if (find_cache_fault(keeper).status != FMX_OK)
        set_driver_cache_aside(keeper);
    worker_spawn(&keeper->process, keeper->pool->loop, &keeper->settings, keeper->counters);
    if (keeper->process.channel == NO_DESCRIPTOR)
        return;
    keeper->device->worker_pid = uv_process_get_pid(&keeper->process.handle);

    uv_poll_t *reports = malloc(sizeof *reports);
    if (!reports || uv_poll_init(keeper->pool->loop, reports, keeper->process.channel) != 0) {
        free(reports);
        dismiss_worker(keeper);
        return;
    }
    keeper->reports = reports;
    reports->data = keeper;
    uv_poll_start(reports, UV_READABLE, on_channel);
    watchdog_wake(&keeper->watchdog);
}

static void on_restart_time(uv_timer_t *timer)
{
    struct keeper *keeper = timer->data;
    keeper->device->restarts++;
    start_worker(keeper);
}

static void schedule_restart(struct keeper *keeper)
{
    const bool lasted =
        keeper->served && uv_now(keeper->pool->loop) - keeper->ready_ms >= LASTED_MS;
    if (keeper->employed || lasted)
        keeper->delay_ms = 0;
    else
        keeper->delay_ms = keeper->delay_ms ? 2 * keeper->delay_ms : FIRST_DELAY_MS;
    if (keeper->delay_ms > LAST_DELAY_MS)
        keeper->delay_ms = LAST_DELAY_MS;
    uv_timer_start(&keeper->timer, on_restart_time, keeper->delay_ms, 0);
}

static void close_timers(struct keeper *keeper)
{
    uv_close((uv_handle_t *)&keeper->timer, NULL);
    uv_close((uv_handle_t *)&keeper->watchdog.timer, NULL);
}

static void on_worker_end(struct worker_process *process)
{
    struct keeper *keeper = process->owner;
    keeper->running = false;
    read_reports(keeper);
    close_channel(keeper);
    const bool failed = keeper->failure.status != FMX_OK, stopping = keeper->pool->stopping;
    const bool crashed = process->crashed && !failed;
    if (!stopping && (failed || crashed))
        blame_sessions(keeper, crashed);
    end_sessions(keeper);
    counter_set(&keeper->device->counters->memory_used, 0);
    counter_set(&keeper->device->counters->waiting, 0);
    keeper->device->worker_pid = 0;
    if (stopping) {
        close_timers(keeper);
        return;
    }
    const bool cannot_compile =
        failed && strstr(keeper->failure.message, "CL_BUILD_PROGRAM_FAILURE");
    fmx_error cause = failed ? keeper->failure : process->end;
    const fmx_error cache_fault = find_cache_fault(keeper);
    if (cache_fault.status != FMX_OK && !strstr(cause.message, cache_fault.message))
        error_write(&cause, cause.status, "%s, so PoCL cannot compile (%s)", cache_fault.message,
                    cause.message);
    const bool has_hope =
        keeper->served || ((crashed || cannot_compile) && set_driver_cache_aside(keeper));
    schedule_restart(keeper);
    declare(keeper, has_hope ? DEVICE_STARTING : DEVICE_OFFLINE,
            has_hope ? "is restarting" : "cannot start", cause.message);
}

void keeper_start(struct keeper *keeper)
{
    keeper->settings = config_for_device(keeper->pool->config, &keeper->device->info);
    keeper->settings.is_shared = config_is_shared(keeper->pool->config);
    keeper->settings.host_bytes = keeper->pool->worker_host_bytes;
    keeper->process = (struct worker_process){.on_end = on_worker_end, .owner = keeper};
    keeper->watchdog = (struct watchdog){.device = keeper->device,
                                         .policy = &keeper->pool->config->policy,
                                         .ping = ping,
                                         .on_hang = on_hang,
                                         .owner = keeper};
    watchdog_init(&keeper->watchdog, keeper->pool->loop);
    uv_timer_init(keeper->pool->loop, &keeper->timer);
    keeper->timer.data = keeper;
    start_worker(keeper);
}

void keeper_stop(struct keeper *keeper)
{
    if (keeper->running)
        dismiss_worker(keeper);
    else
        close_timers(keeper);
}
