/* Gives the sessions of a daemon that is stopping time to end by themselves. */
#include "daemon/supervisor/drain.h"

#include <inttypes.h>

enum { CHECK_MS = 50 };

static size_t count_sessions(const struct node *node)
{
    size_t count = 0;
    for (size_t i = 0; i < node->device_count; i++)
        count += node->devices[i].session_count;
    return count;
}

static void on_check(uv_timer_t *timer)
{
    struct drain *drain = timer->data;
    if (count_sessions(drain->node) > 0 && uv_now(timer->loop) < drain->deadline_ms)
        return;
    uv_timer_stop(timer);
    drain->on_end(drain->owner);
}

void drain_start(struct drain *drain, uv_loop_t *loop, uint64_t seconds)
{
    const size_t count = count_sessions(drain->node);
    if (count == 0 || seconds == 0) {
        drain->on_end(drain->owner);
        return;
    }
    log_write(LOG_LEVEL_INFO, "draining: waiting up to %" PRIu64 " s for %zu sessions to end",
              seconds, count);
    drain->deadline_ms = uv_now(loop) + 1000 * seconds;
    uv_timer_init(loop, &drain->timer);
    drain->timer.data = drain;
    uv_timer_start(&drain->timer, on_check, CHECK_MS, CHECK_MS);
    uv_unref((uv_handle_t *)&drain->timer);
}
