/* Has those who ask for the status take turns, in a quarter of the supervisor's time. */
#include "daemon/status/turns.h"

enum { REST_PER_TURN = 3 }; /* times as long as it took */

void turns_init(struct turns *turns, uv_loop_t *loop)
{
    uv_timer_init(loop, &turns->rest);
    turns->rest.data = turns;
    TAILQ_INIT(&turns->waiting);
}

/* So that nobody waits for more than one turn of each other asker. */
static void send_to_the_back(struct turns *turns, const struct asker *asker)
{
    struct turn_list theirs = TAILQ_HEAD_INITIALIZER(theirs);
    for (struct turn *turn = TAILQ_FIRST(&turns->waiting), *next; turn; turn = next) {
        next = TAILQ_NEXT(turn, link);
        if (asker_equal(&turn->asker, asker)) {
            TAILQ_REMOVE(&turns->waiting, turn, link);
            TAILQ_INSERT_TAIL(&theirs, turn, link);
        }
    }
    TAILQ_CONCAT(&turns->waiting, &theirs, link);
}

static void serve_next(uv_timer_t *timer)
{
    struct turns *turns = timer->data;
    struct turn *turn = TAILQ_FIRST(&turns->waiting);
    if (!turn)
        return;
    const uint64_t start_ns = uv_hrtime();
    turns_leave(turns, turn);
    send_to_the_back(turns, &turn->asker);
    turn->serve(turn->owner);
    uv_update_time(timer->loop);
    uv_timer_start(timer, serve_next, 1 + REST_PER_TURN * (uv_hrtime() - start_ns) / 1000000, 0);
}

void turns_join(struct turns *turns, struct turn *turn)
{
    if (!turn->is_awaited)
        TAILQ_INSERT_TAIL(&turns->waiting, turn, link);
    turn->is_awaited = true;
    if (!uv_is_active((uv_handle_t *)&turns->rest))
        uv_timer_start(&turns->rest, serve_next, 0, 0);
}

void turns_leave(struct turns *turns, struct turn *turn)
{
    if (turn->is_awaited)
        TAILQ_REMOVE(&turns->waiting, turn, link);
    turn->is_awaited = false;
}
