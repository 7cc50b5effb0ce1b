/* The thread that drives the engine: takes steps from control pages, and answers them there. */
#include "daemon/worker/driver.h"

#include "daemon/channel.h"
#include "daemon/worker/instance.h"
#include "daemon/worker/scheduler.h"
#include "proto/error.h"
#include "proto/polling.h"

#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    /* With nothing to do for this long, the rank that is late may be waiting for this core. */
    SPIN_NS = 50000,
    /* Longer than the rest of most MD steps, so that a running job never has to wake the thread. */
    POLL_NS = 5000000,
};

struct driver {
    struct engine *engine;
    struct device_counters *counters;
    uv_async_t *news;
    bool is_gpu;
    struct job_list jobs;
    struct scheduler scheduler;
    bool pausing;
    uint64_t uncounted_since_ns; /* the start of the busy time that is not in the counters yet */

    pthread_t thread;
    sem_t alarm, paused, resumed;
    pthread_mutex_t lock; /* on `joining` */
    struct job_list joining;
    _Atomic bool has_mail; /* a newcomer, or one of the next two */
    _Atomic bool pinged, pause_wanted, stopping, failed;
    fmx_error failure;
};

static void publish_memory(struct driver *driver)
{
    struct engine_info info;
    engine_describe(driver->engine, &info);
    counter_set(&driver->counters->memory_used, info.memory_used);
}

static void take_mail(struct driver *driver)
{
    if (!atomic_load_explicit(&driver->has_mail, memory_order_relaxed))
        return;
    atomic_store(&driver->has_mail, false);
    pthread_mutex_lock(&driver->lock);
    for (struct job *job = TAILQ_FIRST(&driver->joining); job; job = TAILQ_NEXT(job, driven))
        scheduler_join(&driver->scheduler, job);
    TAILQ_CONCAT(&driver->jobs, &driver->joining, driven);
    pthread_mutex_unlock(&driver->lock);
    counter_add(&driver->counters->echoes, atomic_exchange(&driver->pinged, false));
    driver->pausing |= atomic_exchange(&driver->pause_wanted, false);
    publish_memory(driver);
}

static void publish_counts(struct driver *driver, struct job *job)
{
    struct simulation_info info;
    simulation_describe(job->request.simulation, &info);
    job->control->counts = (struct step_counts){info.steps, info.searches, info.prunes,
                                                info.repeats, info.device_bytes};
    counter_set(&job->counters->steps, info.steps);
    if (info.staging_bytes == 0)
        instance_release_staging(job->instance);
    if (info.device_bytes != counter_read(&job->counters->device_bytes)) {
        counter_set(&job->counters->device_bytes, info.device_bytes);
        publish_memory(driver);
    }
}

static void answer(struct driver *driver, struct job *job, uint64_t now)
{
    const struct request *request = &job->request;
    struct control_page *control = job->control;
    control->status = request->error.status;
    if (request->error.status != FMX_OK) {
        memcpy(control->message, request->error.message, sizeof control->message);
        atomic_fetch_add(&driver->counters->errors[request->error.status], 1);
    } else {
        if (request->want)
            control->totals = request->totals;
        counter_add(&driver->counters->evaluations, 1);
        histogram_add(&driver->counters->latency, now - job->arrival_ns, LATENCY_UNIT_NS);
    }
    publish_counts(driver, job);
    job->busy = false;
    exchange_answer(control, job->number);
    if (job->notify_answers)
        uv_async_send(driver->news);
}

static void queue_step(struct driver *driver, struct job *job)
{
    job->work = simulation_work(job->request.simulation);
    if (!driver->is_gpu)
        job->plain_work = simulation_plain_work(job->request.simulation);
    scheduler_add(&driver->scheduler, job);
}

/* The client can rewrite the page at any time, so only the copy is checked and used. */
static void take_step(struct driver *driver, struct job *job, uint32_t number, uint64_t now)
{
    struct request *request = &job->request;
    request->box = job->control->box;
    request->want = job->control->want;
    atomic_signal_fence(memory_order_seq_cst); /* keeps the compiler from reading the page again */
    request->again = false;
    request->error.status = FMX_OK;
    job->number = number;
    job->arrival_ns = now;
    job->busy = true;
    if (request->want & ~(uint32_t)(FMX_WANT_ENERGY | FMX_WANT_VIRIAL)) {
        error_write(&request->error, FMX_ERROR_INPUT, "the step's `want`, %#x, has unknown flags",
                    request->want);
        answer(driver, job, now);
    } else {
        queue_step(driver, job);
    }
}

static void poll_jobs(struct driver *driver, uint64_t now)
{
    struct job *next;
    for (struct job *job = TAILQ_FIRST(&driver->jobs); job; job = next) {
        next = TAILQ_NEXT(job, driven);
        if (job->busy)
            continue;
        if (atomic_load(&job->state) == JOB_LEAVING) {
            TAILQ_REMOVE(&driver->jobs, job, driven);
            scheduler_leave(job);
            atomic_store(&job->state, JOB_OUTSIDE);
            uv_async_send(driver->news);
            continue;
        }
        uint32_t number = atomic_load(&job->control->submitted);
        if (number != job->number)
            take_step(driver, job, number, now);
    }
}

static void start_batches(struct driver *driver, uint64_t now)
{
    struct request *batch[BATCH_CAPACITY];
    size_t count;
    if (engine_in_flight(driver->engine) == 0)
        driver->uncounted_since_ns = now;
    while ((count =
                scheduler_next(&driver->scheduler, engine_in_flight(driver->engine), now, batch))) {
        for (size_t i = 0; i < count; i++)
            counter_add(&job_of(batch[i])->counters->passes, 1);
        channel_ask_for_watch(driver->counters);
        engine_start(driver->engine, batch, count);
        histogram_add(&driver->counters->batch_sizes, count, 1);
    }
    counter_set(&driver->counters->waiting, driver->scheduler.waiting_steps);
}

/* A CPU device needs the core that polling for its batches would take. */
static void collect_batch(struct driver *driver)
{
    struct request *finished[BATCH_CAPACITY];
    size_t count = engine_collect(driver->engine, !driver->is_gpu, finished);
    if (count == 0)
        return;
    const uint64_t now = now_ns();
    counter_add(&driver->counters->busy_ns, now - driver->uncounted_since_ns);
    driver->uncounted_since_ns = now;
    for (size_t i = 0; i < count; i++) {
        struct job *job = job_of(finished[i]);
        if (job->request.error.status == FMX_ERROR_DEVICE) {
            driver->failure = job->request.error; /* its odd `passes` marks it as a suspect */
            continue;
        }
        counter_add(&job->counters->passes, 1);
        counter_add(&job->counters->work, job->work);
        scheduler_finish(&driver->scheduler, job, now);
        if (job->request.again && job->request.error.status == FMX_OK)
            queue_step(driver, job);
        else
            answer(driver, job, now);
    }
}

static void stand_aside(struct driver *driver)
{
    driver->pausing = false;
    sem_post(&driver->paused);
    TEMP_FAILURE_RETRY(sem_wait(&driver->resumed));
}

static void tell_sleep(struct driver *driver, bool sleeps)
{
    for (struct job *job = TAILQ_FIRST(&driver->jobs); job; job = TAILQ_NEXT(job, driven))
        atomic_store(&job->control->worker_sleeps, sleeps);
}

static void sleep_until_woken(struct driver *driver)
{
    publish_memory(driver);
    tell_sleep(driver, true);
    /* A client that announced its step before it could see that will not ring. */
    poll_jobs(driver, now_ns());
    if (scheduler_is_empty(&driver->scheduler)) {
        sem_wait(&driver->alarm);
        while (sem_trywait(&driver->alarm) == 0)
            continue;
        scheduler_pass_time(&driver->scheduler, now_ns());
    }
    tell_sleep(driver, false);
}

static void idle(struct driver *driver, uint64_t idle_ns)
{
    if (!driver->is_gpu || idle_ns > POLL_NS)
        sleep_until_woken(driver);
    else if (idle_ns > SPIN_NS)
        sched_yield();
    else
        cpu_relax();
}

static void *drive(void *argument)
{
    struct driver *driver = argument;
    pthread_setname_np(pthread_self(), "driver");
    uint64_t last_work = 0;
    while (!atomic_load(&driver->stopping) && driver->failure.status == FMX_OK) {
        uint64_t now = now_ns();
        take_mail(driver);
        poll_jobs(driver, now);
        if (!driver->pausing)
            start_batches(driver, now);
        if (engine_in_flight(driver->engine) > 0) {
            collect_batch(driver);
        } else if (driver->pausing) {
            stand_aside(driver);
        } else if (scheduler_is_empty(&driver->scheduler)) {
            idle(driver, now - last_work);
            continue;
        } else {
            sched_yield(); /* to the user for whom the device is being kept */
        }
        last_work = now;
    }
    if (driver->failure.status != FMX_OK) {
        atomic_fetch_add(&driver->counters->errors[FMX_ERROR_DEVICE], 1);
        atomic_store(&driver->failed, true);
    }
    uv_async_send(driver->news);
    return NULL;
}

fmx_status driver_start(struct engine *engine, struct device_counters *counters, uv_async_t *news,
                        struct driver **driver, fmx_error *error)
{
    struct driver *made = malloc(sizeof *made);
    if (!made)
        return fail_out_of_memory(error);
    struct engine_info info;
    engine_describe(engine, &info);
    *made = (struct driver){.engine = engine,
                            .counters = counters,
                            .news = news,
                            .is_gpu = info.is_gpu,
                            .lock = PTHREAD_MUTEX_INITIALIZER};
    TAILQ_INIT(&made->jobs);
    TAILQ_INIT(&made->joining);
    scheduler_init(&made->scheduler, &info);
    sem_init(&made->alarm, 0, 0);
    sem_init(&made->paused, 0, 0);
    sem_init(&made->resumed, 0, 0);

    int cause = pthread_create(&made->thread, NULL, drive, made);
    if (cause != 0) {
        free(made);
        return fail(error, FMX_ERROR_SYSTEM, "cannot start a thread: %s", strerror(cause));
    }
    *driver = made;
    return FMX_OK;
}

void driver_stop(struct driver *driver)
{
    atomic_store(&driver->stopping, true);
    driver_wake(driver);
    pthread_join(driver->thread, NULL);
    sem_destroy(&driver->alarm);
    sem_destroy(&driver->paused);
    sem_destroy(&driver->resumed);
    free(driver);
}

void driver_abandon(struct driver *driver)
{
    pthread_detach(driver->thread);
}

static void send_mail(struct driver *driver)
{
    atomic_store(&driver->has_mail, true);
    driver_wake(driver);
}

void driver_add(struct driver *driver, struct job *job)
{
    atomic_store(&job->state, JOB_DRIVEN);
    pthread_mutex_lock(&driver->lock);
    TAILQ_INSERT_TAIL(&driver->joining, job, driven);
    pthread_mutex_unlock(&driver->lock);
    send_mail(driver);
}

void driver_remove(struct driver *driver, struct job *job)
{
    enum job_state driven = JOB_DRIVEN;
    if (atomic_compare_exchange_strong(&job->state, &driven, JOB_LEAVING))
        driver_wake(driver);
}

void driver_wake(struct driver *driver)
{
    /* The thread takes every ring before it looks for work, so more would only delay it. */
    enum { ENOUGH_RINGS = 64 };
    int rings = 0;
    sem_getvalue(&driver->alarm, &rings);
    if (rings < ENOUGH_RINGS)
        sem_post(&driver->alarm);
}

void driver_ping(struct driver *driver)
{
    atomic_store(&driver->pinged, true);
    send_mail(driver);
}

void driver_pause(struct driver *driver)
{
    atomic_store(&driver->pause_wanted, true);
    send_mail(driver);
    TEMP_FAILURE_RETRY(sem_wait(&driver->paused));
}

void driver_resume(struct driver *driver)
{
    sem_post(&driver->resumed);
}

const fmx_error *driver_failure(const struct driver *driver)
{
    return atomic_load(&driver->failed) ? &driver->failure : NULL;
}
