/* A session as the driving thread sees it. */
#ifndef DAEMON_WORKER_JOB_H
#define DAEMON_WORKER_JOB_H

#include "daemon/counters.h"
#include "daemon/engine/engine.h"
#include "proto/exchange.h"

#include <sys/queue.h>

enum job_state {
    JOB_OUTSIDE, /* the driver does not touch the job */
    JOB_DRIVEN,
    JOB_LEAVING, /* outside as soon as no step of it is queued or in flight */
};

struct job {
    /* Set before driver_add, with request.simulation. */
    struct instance *instance;
    struct control_page *control;
    struct session_counters *counters;
    struct share *share;
    size_t atom_count;
    uint32_t solo_steps; /* that are still to run with nothing else on the device */
    bool notify_answers; /* for a client that does not watch the control page itself */

    _Atomic enum job_state state;

    /* The driving thread's own. */
    bool busy;       /* a step is queued or in flight */
    uint32_t number; /* of the last step that was seen */
    uint64_t arrival_ns, start_ns;
    uint64_t work;       /* of that step */
    uint64_t plain_work; /* the step may take this long, even if the last one skipped parts */
    struct {
        bool is_restrained, is_long, is_background;
    } batch; /* see scheduler.c */
    bool heads_batch;
    TAILQ_ENTRY(job) driven, queued;
    struct request request;
};

TAILQ_HEAD(job_list, job);

static inline struct job *job_of(struct request *request)
{
    return (struct job *)((char *)request - offsetof(struct job, request));
}

#endif
