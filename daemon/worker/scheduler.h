/* Decides which of the waiting steps make up the next batch, and when it starts. */
#ifndef DAEMON_WORKER_SCHEDULER_H
#define DAEMON_WORKER_SCHEDULER_H

#include "daemon/worker/job.h"

/* One user's part in the device. It starts zeroed, and all but `weight` is the scheduler's own. */
struct share {
    _Atomic uint32_t weight;

    LIST_ENTRY(share) link;
    size_t job_count;
    struct job_list queue;
    double served;               /* the work that has been started, over the weight */
    uint64_t load;               /* the work that is queued or in flight */
    unsigned restrained_batches; /* in flight */
    unsigned background_batches; /* likewise */
    uint64_t due_ns;             /* until then, a user without a load is only pausing */
    double patience_ns;          /* above 0, the load fills the device for most of the time */

    /* As they would be after the batch that is being drawn up. */
    struct job *next;
    double planned;
};

/* When a kind of device is kept for a user who pauses. */
struct temper {
    uint64_t filling_grains; /* so much work keeps the device busy */
    double filled_per_pause; /* so many nanoseconds with that load earn one of patience */
    double most_patience_ns;
};

struct scheduler {
    LIST_HEAD(, share) shares;
    unsigned lanes;
    unsigned long_batches, plain_batches; /* in flight; a plain one is not restrained either */
    unsigned background_lanes, background_batches; /* the batches are in flight */
    uint64_t background_work;                      /* as in engine_info */
    uint64_t grain; /* the work by which a user may lead another, in proportion to the device */
    struct temper temper;
    size_t waiting_steps, waiting_atoms;
    double front; /* the most that any share had been served when a step of it started */
    double rear;  /* no share falls further behind than this */
    uint64_t now_ns;
    bool solo_in_flight;
};

void scheduler_init(struct scheduler *scheduler, const struct engine_info *engine);
/* A job's steps come between these two. */
void scheduler_join(struct scheduler *scheduler, struct job *job);
void scheduler_leave(struct job *job);

/* The calls that take the time do this too. A step that is added counts as waiting since the last
 * of them, so that a driving thread that was busy elsewhere does not make a user late. */
void scheduler_pass_time(struct scheduler *scheduler, uint64_t now);

/* The job has its `work` set. */
void scheduler_add(struct scheduler *scheduler, struct job *job);
/* For each step that comes back from the device, even if it is to be added again. */
void scheduler_finish(struct scheduler *scheduler, struct job *job, uint64_t now);
bool scheduler_is_empty(const struct scheduler *scheduler);

/* Takes the batch that should start now, beside `in_flight` others. Returns its size, or 0. */
size_t scheduler_next(struct scheduler *scheduler, unsigned in_flight, uint64_t now,
                      struct request *batch[BATCH_CAPACITY]);

#endif
