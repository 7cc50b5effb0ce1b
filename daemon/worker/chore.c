/* Builds and destroys simulations on the threads of libuv's pool. */
#include "daemon/worker/chore.h"

#include "daemon/channel.h"

#include <pthread.h>

/* A solo chore is its writer. */
static pthread_rwlock_t floor_lock = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;

static void run(uv_work_t *work)
{
    struct chore *chore = work->data;
    if (chore->solo) {
        pthread_rwlock_wrlock(&floor_lock);
        driver_pause(chore->driver);
    } else {
        pthread_rwlock_rdlock(&floor_lock);
    }
    counter_add(chore->count, 1);
    channel_ask_for_watch(chore->counters);
    chore->run(chore->owner);
    counter_add(chore->count, 1);
    if (chore->solo)
        driver_resume(chore->driver);
    pthread_rwlock_unlock(&floor_lock);
}

static void after(uv_work_t *work, int status)
{
    (void)status;
    struct chore *chore = work->data;
    chore->pending = chore->in_pool = false;
    chore->account->chores_in_pool--;
    chores_resume(chore->account);
    chore->after(chore->owner);
}

/* A user who closes a session and opens another must find the quota free again. */
void chores_resume(struct account *account)
{
    struct chore *chore;
    while ((chore = TAILQ_FIRST(&account->chores)) && account->chores_in_pool < CHORE_THREADS / 2 &&
           (chore->frees || account->leaving_count == 0)) {
        TAILQ_REMOVE(&account->chores, chore, link);
        account->chores_in_pool++;
        chore->in_pool = true;
        chore->work.data = chore;
        uv_queue_work(chore->loop, &chore->work, run, after);
    }
}

void chore_queue(struct chore *chore)
{
    chore->pending = true;
    if (chore->frees)
        TAILQ_INSERT_HEAD(&chore->account->chores, chore, link);
    else
        TAILQ_INSERT_TAIL(&chore->account->chores, chore, link);
    chores_resume(chore->account);
}

void chore_cancel(struct chore *chore)
{
    if (chore->in_pool) {
        uv_cancel((uv_req_t *)&chore->work); /* works unless it has begun */
        return;
    }
    TAILQ_REMOVE(&chore->account->chores, chore, link);
    chore->pending = false;
}
