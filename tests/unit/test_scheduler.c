/*
 * The batching policy at a GPU's speed, which no device in CI has, on a clock of the test's own.
 * The model device divides its rate evenly among the batches in flight.
 */
#include "daemon/worker/scheduler.h"

#include <criterion/criterion.h>

enum { LANES = 6, WORK_PER_US = 900, RUN_US = 300000, MOST_USERS = 16, MOST_SESSIONS = 128 };
enum { WATER = 2700, DHFR = 23000, APOA1 = 92000, MILLION = 1000000 };

struct load {
    unsigned sessions, work, pause_us, weight;
    unsigned start_us; /* of the first steps */
};

struct batch {
    struct request *requests[BATCH_CAPACITY];
    size_t count;
    double work_left;
};

static struct {
    struct scheduler scheduler;
    struct share shares[MOST_USERS];
    struct job jobs[MOST_SESSIONS];
    size_t job_count;
    const struct share *newcomer; /* joins with its first steps; the others, at once */
    struct batch batches[LANES];
    unsigned in_flight;

    double parts[MOST_USERS]; /* of the work that the device could have done */
    double idle, mean_in_flight;
} node;

static void submit_due_steps(uint64_t now)
{
    for (struct job *job = node.jobs; job < node.jobs + node.job_count; job++) {
        if (!job->busy && job->arrival_ns <= now) {
            if (job->share == node.newcomer && !job->number++)
                scheduler_join(&node.scheduler, job);
            job->busy = true;
            scheduler_add(&node.scheduler, job);
        }
    }
}

static void start_batches(uint64_t now)
{
    struct batch next = {0};
    while ((next.count = scheduler_next(&node.scheduler, node.in_flight, now, next.requests))) {
        next.work_left = 0;
        for (size_t k = 0; k < next.count; k++)
            next.work_left += (double)job_of(next.requests[k])->work;
        cr_assert_lt(node.in_flight, LANES);
        node.batches[node.in_flight++] = next;
    }
}

static void compute(const struct load loads[], uint64_t now)
{
    const double progress = (double)WORK_PER_US / node.in_flight;
    for (unsigned lane = node.in_flight; lane-- > 0;) {
        struct batch *batch = &node.batches[lane];
        batch->work_left -= progress;
        if (batch->work_left > 0)
            continue;
        for (size_t k = 0; k < batch->count; k++) {
            struct job *job = job_of(batch->requests[k]);
            const ptrdiff_t user = job->share - node.shares;
            scheduler_finish(&node.scheduler, job, now);
            job->busy = false;
            job->arrival_ns = now + (uint64_t)1000 * loads[user].pause_us;
            node.parts[user] += (double)job->work / WORK_PER_US / RUN_US;
        }
        *batch = node.batches[--node.in_flight];
    }
}

static void run(size_t users, const struct load loads[])
{
    scheduler_init(&node.scheduler,
                   &(struct engine_info){.is_gpu = true, .compute_units = 132, .lanes = LANES});
    for (size_t user = 0; user < users; user++) {
        node.shares[user].weight = loads[user].weight;
        for (unsigned k = 0; k < loads[user].sessions; k++) {
            struct job *job = &node.jobs[node.job_count++];
            job->share = &node.shares[user];
            job->atom_count = job->work = loads[user].work;
            job->arrival_ns = (uint64_t)1000 * loads[user].start_us;
            if (job->share != node.newcomer)
                scheduler_join(&node.scheduler, job);
        }
    }
    for (uint64_t now = 1000; now <= (uint64_t)1000 * RUN_US; now += 1000) {
        submit_due_steps(now);
        start_batches(now);
        node.mean_in_flight += (double)node.in_flight / RUN_US;
        if (node.in_flight)
            compute(loads, now);
        else
            node.idle += 1.0 / RUN_US;
    }
}

static const struct load MANY_SESSIONS = {64, DHFR, 30, 1, 0};

/* How long a user pauses, over how long its steps would have the device to themselves. */
static double pausing(struct load load)
{
    return (double)load.pause_us * WORK_PER_US / (load.sessions * load.work);
}

/* The first user's load fills the device, which is kept for it no longer than it pauses. */
static void expect_split_by_weight(struct load filling)
{
    run(2, (struct load[]){filling, MANY_SESSIONS});
    cr_expect_float_eq(node.parts[0] / node.parts[1] / filling.weight, 1, 0.03);
    cr_expect_lt(node.idle, node.parts[0] * pausing(filling));
}

/* The device stays busy, and a lone step shares it with half of the lanes' batches at most. */
static void expect_restraint(struct load lone)
{
    run(2, (struct load[]){lone, MANY_SESSIONS});
    cr_expect_lt(node.idle, 0.01);
    cr_expect_gt(node.parts[0], 0.98 / (1 + LANES / 2.0 + pausing(lone)));
}

Test(scheduler, one_user_has_every_lane)
{
    run(1, (struct load[]){MANY_SESSIONS});
    cr_expect_gt(node.mean_in_flight, LANES - 0.1);
}

Test(scheduler, sixteen_sessions_get_as_much_as_64)
{
    expect_split_by_weight((struct load){16, DHFR, 30, 1, 0});
}

Test(scheduler, one_session_that_fills_the_device_gets_its_weight)
{
    expect_split_by_weight((struct load){1, MILLION, 100, 3, 0});
}

Test(scheduler, the_device_is_not_kept_for_one_who_cannot_fill_it)
{
    expect_restraint((struct load){1, APOA1, 200, 1, 0});
}

Test(scheduler, a_small_step_waits_for_no_lane_and_joins_no_large_batch)
{
    expect_restraint((struct load){1, DHFR, 30, 1, 0});
}

Test(scheduler, one_user_among_many_restrains_the_others_little)
{
    struct load loads[MOST_USERS] = {{1, WATER, 10, 1, 0}};
    for (unsigned user = 1; user < MOST_USERS; user++)
        loads[user] = (struct load){12 / (1 + user % 4), DHFR * (1 + user % 4), 30, 1, 0};
    run(MOST_USERS, loads);
    cr_expect_gt(node.mean_in_flight, LANES - 1.1);
    for (unsigned user = 2; user < MOST_USERS; user++)
        cr_expect_float_eq(node.parts[user] / node.parts[1], 1, 0.02, "user %u has %.4f, not %.4f",
                           user, node.parts[user], node.parts[1]);
}

/* Its pauses are long, so the large steps start unrestrained. */
Test(scheduler, a_small_step_waits_for_no_large_ones)
{
    run(2, (struct load[]){{1, WATER, 500, 1, 10000}, {8, MILLION, 100, 1, 0}});
    cr_expect_gt(node.parts[1], 0.95);
    cr_expect_gt(node.parts[0], 0.9 / (LANES + pausing((struct load){1, WATER, 500, 1, 0})));
}

Test(scheduler, a_user_between_two_others_keeps_a_lane)
{
    const struct load lone = {1, APOA1, 50, 1, 0};
    run(3, (struct load[]){lone, {8, 8 * MILLION, 100, 1, 0}, {1, WATER, 10, 1, 0}});
    cr_expect_gt(node.parts[0], 1 / (LANES + pausing(lone)));
}

Test(scheduler, the_device_is_not_kept_over_the_long_pauses_of_long_steps)
{
    run(2, (struct load[]){{1, 8 * MILLION, 30000, 1, 0}, MANY_SESSIONS});
    cr_expect_lt(node.idle * RUN_US, 30000 / 2.0, "the first of the pauses uses up all patience");
}

Test(scheduler, a_heavy_weight_on_a_light_load_leaves_the_others_their_lanes)
{
    run(2, (struct load[]){{1, WATER, 1, 1000, 0}, MANY_SESSIONS});
    cr_expect_gt(node.mean_in_flight, LANES / 2.0);
}

/* The second user comes late, and has credit to spend when the third comes. */
Test(scheduler, a_newcomer_waits_for_no_more_than_a_credit_of_its_own_weight)
{
    node.newcomer = &node.shares[2];
    run(3, (struct load[]){
               {16, DHFR, 30, 1, 0}, {32, DHFR, 30, 100, 100000}, {32, DHFR, 30, 100, 150000}});
    cr_expect_gt(node.parts[2], 0.2, "it has half of the device, for half of the run");
}
