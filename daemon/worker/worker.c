/* Serves one device until the supervisor closes the channel. */
#include "daemon/worker/worker.h"

#include "daemon/descriptor_limit.h"
#include "daemon/device/compiler_process.h"
#include "daemon/driver_cache.h"
#include "daemon/reserve.h"
#include "daemon/worker/session.h"
#include "proto/error.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/param.h>

enum {
    DESCRIPTORS_PER_SESSION = 2, /* its socket and its shared memory */
    RESERVED_DESCRIPTORS = 24,   /* for the driver's compiler, which aborts if it lacks one */
    /* Of a worker's host memory, a quarter is for its sessions' arrays and tables, a half for a CPU
     * device's memory, and the rest for the driver, frames in transit and the clients. A GPU's
     * sessions get half. */
    CPU_SESSION_MEMORY_DIVISOR = 4,
    CPU_DEVICE_MEMORY_DIVISOR = 2,
    GPU_SESSION_MEMORY_DIVISOR = 2,
};

struct worker {
    struct sessions sessions; /* first, so that its address is the worker's */
    uv_poll_t channel;
    uv_async_t news;
    struct compiler_process compiler_process;
    bool stopping;
};

static void stop_if_done(struct worker *worker)
{
    if (worker->stopping && LIST_EMPTY(&worker->sessions.all))
        uv_stop(worker->sessions.loop);
}

static void on_session_ended(struct sessions *sessions, uint32_t slot, const fmx_error *refusal,
                             bool was_admitted)
{
    struct report report = {.kind = was_admitted ? REPORT_SESSION_ENDED : REPORT_SESSION_DROPPED,
                            .slot = slot,
                            .error = *refusal};
    channel_send(CHANNEL_DESCRIPTOR, &report, sizeof report, NO_DESCRIPTOR);
    stop_if_done((struct worker *)sessions);
}

static void obey(struct sessions *sessions, const struct order *order, int socket)
{
    if (order->kind == ORDER_PING) {
        driver_ping(sessions->driver);
        return;
    }
    log_set_level(order->log_level);
    if (order->kind == ORDER_ADMIT)
        sessions_admit(sessions, order, socket);
    else
        sessions_obey(sessions, order);
}

static void on_channel(uv_poll_t *poll, int status, int events)
{
    (void)events;
    struct worker *worker = poll->data;
    struct order order;
    int socket = NO_DESCRIPTOR;
    if (status == 0 &&
        channel_receive(CHANNEL_DESCRIPTOR, &order, sizeof order, &socket) == CHANNEL_MESSAGE) {
        obey(&worker->sessions, &order, socket);
        return;
    }
    uv_poll_stop(poll);
    worker->stopping = true;
    sessions_dismiss(&worker->sessions,
                     &(fmx_error){FMX_ERROR_CONNECTION, "the daemon is shutting down"});
    stop_if_done(worker);
}

static void on_news(uv_async_t *news)
{
    struct worker *worker = news->data;
    sessions_review(&worker->sessions);
    if (driver_failure(worker->sessions.driver))
        uv_stop(worker->sessions.loop);
}

static fmx_status open_handles(struct worker *worker, fmx_error *error)
{
    uv_loop_t *loop = worker->sessions.loop = uv_default_loop();
    if (!loop || uv_async_init(loop, &worker->news, on_news) != 0 ||
        uv_poll_init(loop, &worker->channel, CHANNEL_DESCRIPTOR) != 0)
        return fail(error, FMX_ERROR_SYSTEM, "cannot set up the worker's event loop");
    /* libuv has made the channel non-blocking, but a report must never be dropped. */
    fcntl(CHANNEL_DESCRIPTOR, F_SETFL, 0);
    worker->news.data = worker->channel.data = worker;
    uv_poll_start(&worker->channel, UV_READABLE, on_channel);
    return FMX_OK;
}

/* Returns the number of sessions that the worker has descriptors for. */
static uint32_t set_budgets(struct sessions *sessions, const struct worker_settings *settings)
{
    sessions->host_memory = (struct host_memory_budget){
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .capacity = settings->host_bytes / (settings->device.is_gpu ? GPU_SESSION_MEMORY_DIVISOR
                                                                    : CPU_SESSION_MEMORY_DIVISOR)};
    const uint64_t capacity = get_descriptor_budget(RESERVED_DESCRIPTORS) / DESCRIPTORS_PER_SESSION;
    /* So closed sessions take at most half of the descriptors that are reserved for others. */
    sessions->leftovers.max_files = MIN(capacity / RESERVE_DIVISOR + 1, MAX_USER_SESSIONS);
    return MIN(capacity, MAX_DEVICE_SESSIONS);
}

static fmx_status run(struct worker *worker, const struct worker_settings *settings,
                      fmx_error *error)
{
    struct sessions *sessions = &worker->sessions;
    struct engine_options options = {.fft = settings->fft,
                                     .profile = settings->profile,
                                     .ewald = settings->ewald,
                                     .compiler = settings->compiler,
                                     .cache_directory = settings->cache_directory,
                                     .time_stages = settings->time_stages,
                                     .is_shared = settings->is_shared,
                                     .cpu_memory_limit =
                                         settings->host_bytes / CPU_DEVICE_MEMORY_DIVISOR};
    if (settings->is_shared && !settings->device.is_gpu && is_pocl_device(&settings->device)) {
        compiler_process_init(&worker->compiler_process, &sessions->counters->compiler_pid);
        options.compiler_process = &worker->compiler_process;
    }
    fmx_status status = device_rediscover(&settings->device, &options.device_index, error);
    if (status == FMX_OK)
        status = engine_create(&options, &sessions->engine, error);
    if (status == FMX_OK)
        status = engine_prove(sessions->engine, error);
    if (status != FMX_OK)
        return status;
    struct engine_info info;
    engine_describe(sessions->engine, &info);
    struct report ready = {.kind = REPORT_READY, .memory_limit = info.memory_limit};
    snprintf(ready.fft, sizeof ready.fft, "%s", info.fft);
    counter_set(&sessions->counters->memory_used, info.memory_used);

    status = open_handles(worker, error);
    if (status == FMX_OK)
        status = driver_start(sessions->engine, sessions->counters, &worker->news,
                              &sessions->driver, error);
    if (status != FMX_OK)
        return status;
    ready.session_capacity = set_budgets(sessions, settings);
    channel_send(CHANNEL_DESCRIPTOR, &ready, sizeof ready, NO_DESCRIPTOR);
    uv_run(sessions->loop, UV_RUN_DEFAULT);

    const fmx_error *failure =
        sessions->failure.status ? &sessions->failure : driver_failure(sessions->driver);
    if (failure) {
        driver_abandon(sessions->driver);
        return fail(error, failure->status, "%s", failure->message);
    }
    driver_stop(sessions->driver);
    engine_destroy(sessions->engine);
    return FMX_OK;
}

fmx_status worker_serve(const struct worker_settings *settings, struct device_counters *counters)
{
    /* Static, since after a failure the other threads outlive this call. */
    static struct worker worker;
    worker.sessions = (struct sessions){.settings = settings,
                                        .counters = counters,
                                        .on_ended = on_session_ended,
                                        .leftovers = NO_LEFTOVERS};
    struct report failed = {.kind = REPORT_FAILED};
    fmx_status status = run(&worker, settings, &failed.error);
    if (status != FMX_OK) {
        /* In this order, so that a client that opens a new session at once is not sent here. */
        channel_send(CHANNEL_DESCRIPTOR, &failed, sizeof failed, NO_DESCRIPTOR);
        sessions_dismiss(&worker.sessions, &failed.error);
    }
    return status;
}
