/* Notices a worker that hangs. */
#include "daemon/supervisor/watchdog.h"

#include "proto/error.h"

#include <inttypes.h>
#include <sys/wait.h>

enum {
    LOOKS_PER_DEADLINE = 10,
    /* A worker computes if it has had this part of a core, as even a starved one does. */
    COMPUTING_ONE_IN = 500,
};

struct look {
    struct watchdog *watchdog;
    uint64_t interval_ms;
    bool active; /* something has been done, or is being done */
    fmx_error hang;
};

static bool is_stopped(pid_t worker)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)worker, &info, WSTOPPED | WNOHANG | WNOWAIT) == 0 && info.si_pid;
}

static bool has_used_processor(struct processor_usage *usage, pid_t pid, uint64_t interval_ms)
{
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return true;
    const uint64_t before = pid == usage->pid ? usage->used_ns : 0;
    *usage =
        (struct processor_usage){pid, (uint64_t)used.tv_sec * 1000000000 + (uint64_t)used.tv_nsec};
    return (usage->used_ns - before) * COMPUTING_ONE_IN > interval_ms * 1000000;
}

/* A worker sleeps while its compiler process computes for it. */
static bool is_computing(struct watchdog *watchdog, uint64_t interval_ms)
{
    const pid_t compiler_pid = watchdog->device->counters->compiler_pid;
    const bool is_compiling =
        compiler_pid && has_used_processor(&watchdog->compiler_usage, compiler_pid, interval_ms);
    return has_used_processor(&watchdog->worker_usage, watchdog->device->worker_pid, interval_ms) ||
           is_compiling;
}

static void inspect(struct look *look, struct duty *duty, uint64_t count, bool pending,
                    bool excused, const char *what)
{
    const struct policy *policy = look->watchdog->policy;
    look->active |= pending;
    if (!pending || count != duty->count) {
        *duty = (struct duty){.count = count};
        return;
    }
    duty->total_ms += look->interval_ms;
    duty->unexcused_ms += excused ? 0 : look->interval_ms;
    if (duty->unexcused_ms >= 1000 * policy->hang_seconds ||
        duty->total_ms >= 1000 * policy->busy_seconds)
        error_write(&look->hang, FMX_ERROR_DEVICE, "the worker hung: %s for %" PRIu64 " s", what,
                    duty->total_ms / 1000);
}

/* Returns whether any is under way. */
static bool inspect_chores(struct look *look, bool computing)
{
    struct watchdog *watchdog = look->watchdog;
    bool any = false;
    for (size_t slot = 0; slot < MAX_DEVICE_SESSIONS; slot++) {
        const uint64_t chores = counter_read(&watchdog->device->counters->sessions[slot].chores);
        watchdog->wants_echo |= chores != watchdog->chores[slot].count;
        inspect(look, &watchdog->chores[slot], chores, chores % 2, computing,
                "it was setting up a system");
        any |= chores % 2;
    }
    return any;
}

/* Compiling takes long, and so may a step on a CPU, whose driver compiles at the first launch. But
 * a GPU's worker that uses the processor for anything else is only polling. */
static void inspect_service(struct look *look, bool computing)
{
    struct watchdog *watchdog = look->watchdog;
    const struct device_counters *counters = watchdog->device->counters;
    const bool may_compile = inspect_chores(look, computing);
    const uint64_t echoes = counter_read(&counters->echoes);
    const uint64_t batches = histogram_count(&counters->batch_sizes);
    const bool excused = computing && (!watchdog->device->info.is_gpu || may_compile);

    watchdog->awaits_echo &= echoes == watchdog->echo.count;
    watchdog->wants_echo |= batches != watchdog->batches;
    watchdog->batches = batches;
    inspect(look, &watchdog->echo, echoes, watchdog->wants_echo || watchdog->awaits_echo, excused,
            "it did not answer");
    if (watchdog->wants_echo && !watchdog->awaits_echo && watchdog->ping(watchdog)) {
        watchdog->wants_echo = false;
        watchdog->awaits_echo = true;
    }
    for (size_t slot = 0; slot < MAX_DEVICE_SESSIONS; slot++) {
        const uint64_t passes = counter_read(&counters->sessions[slot].passes);
        inspect(look, &watchdog->steps[slot], passes, passes % 2, excused,
                "a step was on the device");
    }
}

static uint64_t interval_ms(const struct watchdog *watchdog)
{
    return 1000 * watchdog->policy->hang_seconds / LOOKS_PER_DEADLINE;
}

static void on_time(uv_timer_t *timer)
{
    struct watchdog *watchdog = timer->data;
    const struct node_device *device = watchdog->device;
    struct look look = {.watchdog = watchdog, .interval_ms = interval_ms(watchdog)};
    const bool stopped = is_stopped(device->worker_pid);
    if (device->state == DEVICE_ONLINE)
        inspect_service(&look, is_computing(watchdog, look.interval_ms));
    else
        inspect(&look, &watchdog->start, 0, true, !stopped, "it was starting");

    if (look.hang.status != FMX_OK)
        watchdog->on_hang(watchdog, &look.hang, stopped);
    /* It takes two quiet looks to rest: work that began as the flag was set shows at the second. */
    else if (look.active || !atomic_exchange(&device->counters->unwatched, true))
        uv_timer_start(timer, on_time, look.interval_ms, 0);
}

void watchdog_init(struct watchdog *watchdog, uv_loop_t *loop)
{
    uv_timer_init(loop, &watchdog->timer);
    watchdog->timer.data = watchdog;
}

void watchdog_reset(struct watchdog *watchdog)
{
    struct device_counters *counters = watchdog->device->counters;
    for (size_t slot = 0; slot < MAX_DEVICE_SESSIONS; slot++) {
        counter_set(&counters->sessions[slot].passes, 0);
        counter_set(&counters->sessions[slot].chores, 0);
        watchdog->steps[slot] = watchdog->chores[slot] = (struct duty){0};
    }
    watchdog->start = watchdog->echo = (struct duty){0};
    counters->compiler_pid = 0;
    watchdog->worker_usage = watchdog->compiler_usage = (struct processor_usage){};
    watchdog->awaits_echo = false;
}

void watchdog_wake(struct watchdog *watchdog)
{
    atomic_store(&watchdog->device->counters->unwatched, false);
    watchdog->wants_echo = true;
    if (!uv_is_active((uv_handle_t *)&watchdog->timer) ||
        uv_timer_get_due_in(&watchdog->timer) > interval_ms(watchdog))
        uv_timer_start(&watchdog->timer, on_time, interval_ms(watchdog), 0);
}
