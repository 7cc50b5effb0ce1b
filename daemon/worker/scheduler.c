/*
 * Decides which of the waiting steps make up the next batch, and when it starts.
 *
 * One user's steps go in the order of their arrival. Between users it is start-time fair queueing:
 * the next step is from the one who has been served the least work for their weight. Order alone
 * would leave a user with one session waiting behind everybody's batches in flight. So while one
 * who is behind is at work, the others are restrained: each keeps to half of the lanes, in
 * small batches. If that one can fill the device, they wait altogether, over its short pauses too.
 *
 * On a shared CPU device a step can take seconds. Such a step runs in a background lane, of which
 * each user gets one, and the engine slices its launches. The usual lanes stay free for the rest.
 */
#include "daemon/worker/scheduler.h"

#include <math.h>

/* In atoms, as measured on an H100. */
enum {
    /* Launching a batch keeps the driving thread as long as 30,000 atoms keep the device. So with
     * EAGER_BATCHES in flight, a batch under this size waits to grow, or for one to end. */
    WORTHWHILE_ATOMS = 25000,
    EAGER_BATCHES = 2,
    /* A batch is closed between these sizes. The more batches there are, the better their transfers
     * and kernels overlap; and a large one's arrays do not stay in the cache between stages. */
    LEAST_FULL_ATOMS = 48000,
    MOST_FULL_ATOMS = 180000,
};

enum {
    /* On an H100's 132 compute units, a grain is the work of about three DHFR steps. */
    GRAIN_PER_UNIT = 512,
    /* The rest are in grains. A batch above this is long. Among several users, only a lone step
     * makes one. */
    LONG_BATCH = 5,
    /* So much of what others had while a user was late is made up for. */
    CREDIT = 128,
};

/* In grains, between two users of equal weight. On an H100, it gave the best product of the rates
 * of a lone DHFR session and of 64 others. */
#define RESTRAINED_BATCH 0.5
/* Whatever the weight, since one who cannot fill the device must leave the others enough to. */
#define MOST_OWED 0.5

enum { LONGEST_PAUSE_NS = 100000000 };

/* With four grains in hand, an H100 is four fifths busy. */
static const struct temper gpu_temper = {4, 3, 1e7};
/* A client's pause is mostly a wait for a core, which the other users' batches would prolong. */
static const struct temper cpu_temper = {1, 1, LONGEST_PAUSE_NS};

void scheduler_init(struct scheduler *scheduler, const struct engine_info *engine)
{
    *scheduler = (struct scheduler){.lanes = engine->lanes,
                                    .background_lanes = engine->background_lanes,
                                    .background_work = engine->background_work,
                                    .grain = (uint64_t)GRAIN_PER_UNIT * engine->compute_units,
                                    .temper = engine->is_gpu ? gpu_temper : cpu_temper};
}

void scheduler_join(struct scheduler *scheduler, struct job *job)
{
    struct share *share = job->share;
    if (share->job_count++ > 0)
        return;
    TAILQ_INIT(&share->queue);
    share->served = fmax(share->served, scheduler->front);
    LIST_INSERT_HEAD(&scheduler->shares, share, link);
}

void scheduler_leave(struct job *job)
{
    if (--job->share->job_count == 0)
        LIST_REMOVE(job->share, link);
}

static double weight_of(const struct share *share)
{
    return atomic_load_explicit(&share->weight, memory_order_relaxed);
}

static double weighted(const struct share *share, uint64_t work)
{
    return (double)work / weight_of(share);
}

static bool is_shared(const struct scheduler *scheduler)
{
    return LIST_NEXT(LIST_FIRST(&scheduler->shares), link) != NULL;
}

static bool is_long(const struct scheduler *scheduler, uint64_t work)
{
    return work > LONG_BATCH * scheduler->grain;
}

static uint64_t get_expected_work(const struct job *job)
{
    return job->work > job->plain_work ? job->work : job->plain_work;
}

static bool needs_background(const struct scheduler *scheduler, uint64_t expected_work)
{
    return scheduler->background_lanes && expected_work > scheduler->background_work;
}

void scheduler_pass_time(struct scheduler *scheduler, uint64_t now)
{
    const double elapsed = (double)(now - scheduler->now_ns);
    const struct temper *temper = &scheduler->temper;
    scheduler->now_ns = now;
    for (struct share *share = LIST_FIRST(&scheduler->shares); share;
         share = LIST_NEXT(share, link)) {
        const double gain = share->load >= temper->filling_grains * scheduler->grain
                                ? elapsed / temper->filled_per_pause
                                : -elapsed;
        share->patience_ns = fmax(fmin(share->patience_ns + gain, temper->most_patience_ns),
                                  -temper->most_patience_ns);
    }
}

/* A light user's credit is long in weighted work. A heavy one must not wait while it is spent. */
static void limit_credit(struct scheduler *scheduler, const struct share *share)
{
    scheduler->rear = fmax(scheduler->rear, fmin(share->served, scheduler->front) -
                                                weighted(share, CREDIT * scheduler->grain));
}

void scheduler_add(struct scheduler *scheduler, struct job *job)
{
    struct share *share = job->share;
    share->served = fmax(share->served, scheduler->rear);
    limit_credit(scheduler, share);
    share->load += job->work;
    scheduler->waiting_steps++;
    scheduler->waiting_atoms += job->atom_count;
    /* A step that must be done again has waited longest. */
    if (job->request.again)
        TAILQ_INSERT_HEAD(&share->queue, job, queued);
    else
        TAILQ_INSERT_TAIL(&share->queue, job, queued);
}

static void count_batch(struct scheduler *scheduler, struct job *head, int change)
{
    head->heads_batch = change > 0;
    if (head->batch.is_background) {
        head->share->background_batches += change;
        scheduler->background_batches += change;
        return;
    }
    head->share->restrained_batches += change * head->batch.is_restrained;
    scheduler->long_batches += change * head->batch.is_long;
    scheduler->plain_batches += change * !(head->batch.is_restrained || head->batch.is_long);
}

void scheduler_finish(struct scheduler *scheduler, struct job *job, uint64_t now)
{
    struct share *share = job->share;
    const uint64_t took = now - job->start_ns;
    share->due_ns = now + (took < LONGEST_PAUSE_NS ? took : LONGEST_PAUSE_NS);
    scheduler_pass_time(scheduler, now);
    share->load -= job->work;
    if (job->heads_batch)
        count_batch(scheduler, job, -1);
    scheduler->solo_in_flight = false;
}

bool scheduler_is_empty(const struct scheduler *scheduler)
{
    return scheduler->waiting_steps == 0;
}

static bool is_at_work(const struct scheduler *scheduler, const struct share *share)
{
    return share->load > 0 || scheduler->now_ns < share->due_ns;
}

/* Background lanes get equal time. So it is only for a user of greater weight, who has had less
 * work for it, that a share has to wait. */
static bool has_background_lane(const struct scheduler *scheduler, const struct share *share)
{
    if (share->background_batches > 0 ||
        scheduler->background_batches == scheduler->background_lanes)
        return false;
    for (const struct share *other = LIST_FIRST(&scheduler->shares); other;
         other = LIST_NEXT(other, link))
        if (other->background_batches > 0 && weight_of(other) > weight_of(share) &&
            other->served < share->served)
            return false;
    return true;
}

/* The first step from `job` on that can start. One that waits for a background lane is passed over,
 * so that it holds up no short step. */
static struct job *skip_blocked_steps(const struct scheduler *scheduler, struct job *job)
{
    while (job && needs_background(scheduler, get_expected_work(job)) &&
           !has_background_lane(scheduler, job->share))
        job = TAILQ_NEXT(job, queued);
    return job;
}

struct turn {
    struct job *job; /* NULL: no step may start */
    /* The weight of the user who is furthest behind the job's, as a part of that of all who are at
     * work; 0 if there is none. */
    double owed;
};

static struct turn next_turn(const struct scheduler *scheduler)
{
    const struct share *least = NULL, *behind = NULL;
    double weights = 0, horizon = INFINITY;
    for (const struct share *share = LIST_FIRST(&scheduler->shares); share;
         share = LIST_NEXT(share, link)) {
        if (!is_at_work(scheduler, share))
            continue;
        weights += weight_of(share);
        const struct share **first = share->next ? &least : &behind;
        if (!*first || share->planned < (*first)->planned)
            *first = share;
        if (!share->next && share->patience_ns > 0 && share->background_batches == 0)
            horizon = fmin(horizon, share->planned);
    }
    if (!least)
        return (struct turn){0};
    const double position = least->planned - weighted(least, scheduler->grain);
    if (position > horizon)
        return (struct turn){0};
    const bool leads = behind && position > behind->planned;
    return (struct turn){least->next, leads ? fmin(weight_of(behind) / weights, MOST_OWED) : 0};
}

struct draft {
    size_t count, atoms;
    uint64_t work, expected_work;
    double owed; /* as in the turn of its first step; above 0, the batch is restrained */
    bool closed; /* waiting would not make it larger */
};

/* Long batches leave a lane for the short steps of other users. */
static bool has_lane(const struct scheduler *scheduler, struct turn turn)
{
    if (needs_background(scheduler, get_expected_work(turn.job)))
        return true;
    if (is_shared(scheduler) && is_long(scheduler, turn.job->work) &&
        scheduler->long_batches >= fmax(scheduler->lanes - 1, 1))
        return false;
    return turn.owed == 0 || 2 * turn.job->share->restrained_batches < scheduler->lanes;
}

static bool is_full(const struct scheduler *scheduler, const struct draft *draft)
{
    return draft->count == BATCH_CAPACITY ||
           (double)draft->work * draft->owed >=
               RESTRAINED_BATCH * (double)scheduler->grain * (1 - draft->owed);
}

static struct draft draw_up(struct scheduler *scheduler, size_t full, struct request *batch[])
{
    for (struct share *share = LIST_FIRST(&scheduler->shares); share;
         share = LIST_NEXT(share, link)) {
        share->next = skip_blocked_steps(scheduler, TAILQ_FIRST(&share->queue));
        share->planned = share->served;
    }
    struct turn turn = next_turn(scheduler);
    struct draft draft = {.owed = turn.owed};
    if (!turn.job || !has_lane(scheduler, turn))
        return draft;
    /* Restrained steps do not lengthen the batch of one whom they give way to. */
    for (; turn.job && !draft.closed && draft.atoms < full && (draft.owed > 0 || turn.owed == 0);
         turn = next_turn(scheduler)) {
        struct job *job = turn.job;
        draft.closed = job->solo_steps ||
                       needs_background(scheduler, draft.expected_work + get_expected_work(job)) ||
                       (is_shared(scheduler) && is_long(scheduler, draft.work + job->work));
        if (draft.closed && draft.count > 0)
            break;
        batch[draft.count++] = &job->request;
        draft.work += job->work;
        draft.expected_work += get_expected_work(job);
        draft.closed |= is_full(scheduler, &draft);
        draft.atoms += job->atom_count;
        job->share->next = skip_blocked_steps(scheduler, TAILQ_NEXT(job, queued));
        job->share->planned += weighted(job->share, job->work);
    }
    return draft;
}

/* No batch waits for a long one to end, nor for those that are restrained for its sake. */
static bool should_grow(const struct scheduler *scheduler, const struct draft *draft,
                        unsigned in_flight)
{
    const unsigned rivals =
        draft->owed > 0 ? in_flight - scheduler->long_batches : scheduler->plain_batches;
    return rivals >= EAGER_BATCHES && !draft->closed && draft->atoms < WORTHWHILE_ATOMS;
}

static void take(struct scheduler *scheduler, struct job *job)
{
    struct share *share = job->share;
    TAILQ_REMOVE(&share->queue, job, queued);
    scheduler->waiting_steps--;
    scheduler->waiting_atoms -= job->atom_count;
    if (scheduler->front < share->served) {
        scheduler->front = share->served;
        limit_credit(scheduler, share);
    }
    share->served += weighted(share, job->work);
    job->start_ns = scheduler->now_ns;
    scheduler->solo_in_flight = job->solo_steps > 0;
    job->solo_steps -= job->solo_steps > 0;
}

/* A batch takes what is waiting: no rank ever waits for a slower one. */
size_t scheduler_next(struct scheduler *scheduler, unsigned in_flight, uint64_t now,
                      struct request *batch[BATCH_CAPACITY])
{
    scheduler_pass_time(scheduler, now);
    const unsigned busy_lanes = in_flight - scheduler->background_batches;
    if (busy_lanes >= scheduler->lanes || scheduler_is_empty(scheduler) ||
        scheduler->solo_in_flight)
        return 0;
    /* The waiting work is shared among the free lanes and the next one to come free. */
    size_t full = scheduler->waiting_atoms / (scheduler->lanes - busy_lanes + 1);
    full = full < LEAST_FULL_ATOMS ? LEAST_FULL_ATOMS : full;
    full = full > MOST_FULL_ATOMS ? MOST_FULL_ATOMS : full;
    const struct draft draft = draw_up(scheduler, full, batch);
    if (draft.count == 0 || should_grow(scheduler, &draft, busy_lanes) ||
        (in_flight > 0 && job_of(batch[0])->solo_steps))
        return 0;
    for (size_t k = 0; k < draft.count; k++)
        take(scheduler, job_of(batch[k]));
    struct job *head = job_of(batch[0]);
    head->batch.is_restrained = draft.owed > 0;
    head->batch.is_long = is_long(scheduler, draft.work);
    head->batch.is_background = needs_background(scheduler, draft.expected_work);
    count_batch(scheduler, head, 1);
    return draft.count;
}
