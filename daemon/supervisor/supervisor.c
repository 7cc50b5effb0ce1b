/* Runs the daemon, from opening its sockets to the end of its last worker. */
#include "daemon/supervisor/supervisor.h"

#include "daemon/network/network.h"
#include "daemon/status/http.h"
#include "daemon/supervisor/drain.h"
#include "daemon/supervisor/listener.h"
#include "daemon/supervisor/reception.h"
#include "daemon/supervisor/systemd.h"
#include "proto/error.h"

#include <string.h>
#include <unistd.h>

static const int signals[] = {SIGTERM, SIGINT, SIGHUP};

enum { SIGNAL_COUNT = sizeof signals / sizeof *signals };

struct supervisor {
    struct config *config;
    const struct config_sources *sources;
    struct listener listener;
    struct pool pool;
    struct turns turns;
    struct reception reception;
    struct http *http;
    struct network *network;
    uv_signal_t signals[SIGNAL_COUNT];
    uv_poll_t lifeline;
    struct drain drain;
    bool is_closed; /* to newcomers */
    fmx_error failure;
};

/* At systemd's socket, newcomers now wait for the next daemon. */
static void close_doors(struct supervisor *supervisor)
{
    if (supervisor->is_closed)
        return;
    supervisor->is_closed = true;
    systemd_tell_stopping(supervisor->config->policy.drain_seconds);
    const fmx_error farewell = {FMX_ERROR_CONNECTION, "the daemon is shutting down"};
    reception_stop(&supervisor->reception,
                   supervisor->failure.status != FMX_OK ? &supervisor->failure : &farewell);
    listener_close(&supervisor->listener);
}

static void stop(void *owner)
{
    struct supervisor *supervisor = owner;
    if (supervisor->pool.stopping)
        return;
    close_doors(supervisor);
    network_stop(supervisor->network);
    http_stop(supervisor->http);
    pool_stop(&supervisor->pool);
}

static void reload(struct supervisor *supervisor)
{
    fmx_error error;
    if (config_reload(supervisor->config, supervisor->sources, &error) != FMX_OK) {
        log_write(LOG_LEVEL_ERROR, "%s; keeping the old configuration", error.message);
        return;
    }
    pool_amend(&supervisor->pool);
    log_write(LOG_LEVEL_INFO, "the configuration has been reloaded");
}

static void on_signal(uv_signal_t *handle, int number)
{
    struct supervisor *supervisor = handle->data;
    if (number == SIGHUP) {
        systemd_tell_reloading();
        reload(supervisor);
        systemd_tell_reloaded();
        return;
    }
    log_write(LOG_LEVEL_INFO, "stopping on signal %d (%s)", number, strsignal(number));
    if (supervisor->is_closed) {
        stop(supervisor);
        return;
    }
    close_doors(supervisor);
    supervisor->drain =
        (struct drain){.node = &supervisor->pool.node, .on_end = stop, .owner = supervisor};
    drain_start(&supervisor->drain, handle->loop, supervisor->config->policy.drain_seconds);
}

static void on_lifeline(uv_poll_t *poll, int status, int events)
{
    (void)status;
    (void)events;
    uv_poll_stop(poll);
    stop(poll->data);
}

static void on_pool_change(struct pool *pool)
{
    struct supervisor *supervisor = pool->owner;
    if (supervisor->is_closed)
        return;
    if (!supervisor->reception.open) {
        if (node_count_devices(&pool->node, DEVICE_STARTING) > 0)
            return;
        if (node_count_devices(&pool->node, DEVICE_ONLINE) == 0) {
            error_write(&supervisor->failure, FMX_ERROR_DEVICE, "no device could be started: %s",
                        pool->node.devices[0].fault);
            stop(supervisor);
            return;
        }
        supervisor->reception.open = true;
        log_write(LOG_LEVEL_INFO, "serving at unix:%s", supervisor->listener.path);
    }
    systemd_tell_serving(&pool->node);
    reception_review(&supervisor->reception);
}

/* These handles keep no loop running, so they can stay until the workers have ended. */
static fmx_status watch_for_stop(struct supervisor *supervisor, uv_loop_t *loop, fmx_error *error)
{
    for (size_t i = 0; i < SIGNAL_COUNT; i++) {
        uv_signal_t *handle = &supervisor->signals[i];
        uv_signal_init(loop, handle);
        handle->data = supervisor;
        uv_signal_start(handle, on_signal, signals[i]);
        uv_unref((uv_handle_t *)handle);
    }
    if (!supervisor->config->is_private)
        return FMX_OK;
    if (uv_poll_init(loop, &supervisor->lifeline, STDIN_FILENO) != 0)
        return fail(error, FMX_ERROR_INPUT, "--private needs a pipe as standard input");
    supervisor->lifeline.data = supervisor;
    uv_poll_start(&supervisor->lifeline, UV_READABLE, on_lifeline);
    uv_unref((uv_handle_t *)&supervisor->lifeline);
    return FMX_OK;
}

static fmx_status start_status(struct supervisor *supervisor, fmx_error *error)
{
    const struct config *config = supervisor->config;
    if (!*config->status)
        return FMX_OK;
    fmx_error cause;
    fmx_status status = http_start(supervisor->pool.loop, config->status, &supervisor->pool.node,
                                   &supervisor->turns, &supervisor->http, &cause);
    if (status != FMX_OK && config->status_was_asked)
        return fail(error, status, "%s", cause.message);
    if (status != FMX_OK)
        log_write(LOG_LEVEL_WARNING, "%s; going on without it", cause.message);
    return FMX_OK;
}

static void on_remote(void *owner, int socket, const struct peer *peer)
{
    struct supervisor *supervisor = owner;
    if (supervisor->is_closed)
        descriptor_close(&socket);
    else
        reception_receive(&supervisor->reception, socket, peer);
}

static fmx_status start_network(struct supervisor *supervisor, fmx_error *error)
{
    struct network_settings settings = supervisor->config->network;
    settings.log_level = supervisor->config->worker.log_level;
    return network_start(supervisor->pool.loop, &settings, on_remote, supervisor,
                         &supervisor->network, error);
}

static void warn_of_fallback(const struct config *config, const struct device_list *list)
{
    for (size_t i = 0; !*config->worker.devices && i < list->count; i++)
        if (list->devices[i].chosen && !list->devices[i].is_gpu)
            log_write(LOG_LEVEL_WARNING, "no usable GPU: falling back to the CPU device %s",
                      list->devices[i].name);
}

static fmx_status start(struct supervisor *supervisor, const struct device_list *devices,
                        fmx_error *error)
{
    systemd_feed_watchdog(supervisor->pool.loop);
    turns_init(&supervisor->turns, supervisor->pool.loop);
    fmx_status status = watch_for_stop(supervisor, supervisor->pool.loop, error);
    if (status == FMX_OK)
        status = listener_open(&supervisor->listener, supervisor->config, error);
    if (status == FMX_OK)
        status = start_status(supervisor, error);
    if (status == FMX_OK)
        status = reception_start(&supervisor->reception, &supervisor->pool, &supervisor->turns,
                                 supervisor->listener.socket, error);
    if (status == FMX_OK)
        status = start_network(supervisor, error);
    if (status != FMX_OK)
        return status;
    warn_of_fallback(supervisor->config, devices);
    config_warn_of_idle_sections(supervisor->config, devices);
    status = pool_start(&supervisor->pool, devices, error);
    reception_set_budget(&supervisor->reception);
    return status;
}

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

fmx_status supervisor_run(uv_loop_t *loop, struct config *config,
                          const struct config_sources *sources, const struct device_list *devices,
                          fmx_error *error)
{
    static struct supervisor supervisor;
    supervisor.config = config;
    supervisor.sources = sources;
    supervisor.listener.socket = NO_DESCRIPTOR;
    supervisor.pool.loop = loop;
    supervisor.pool.config = config;
    supervisor.pool.on_change = on_pool_change;
    supervisor.pool.owner = &supervisor;
    if (start(&supervisor, devices, &supervisor.failure) != FMX_OK)
        stop(&supervisor);
    uv_run(loop, UV_RUN_DEFAULT);
    uv_walk(loop, close_handle, NULL);
    uv_run(loop, UV_RUN_DEFAULT);
    pool_free(&supervisor.pool);
    *error = supervisor.failure;
    return error->status;
}
