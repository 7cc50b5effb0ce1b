/* The thread that drives the engine. Its functions are for the other threads. */
#ifndef DAEMON_WORKER_DRIVER_H
#define DAEMON_WORKER_DRIVER_H

#include "daemon/worker/job.h"

#include <uv.h>

struct driver;

/* `news` is sent when a job has left, a job with notify_answers has one, or the device failed. */
fmx_status driver_start(struct engine *engine, struct device_counters *counters, uv_async_t *news,
                        struct driver **driver, fmx_error *error);
/* Waits for the thread. Every job must be outside. */
void driver_stop(struct driver *driver);
/* In its place after a failure, when the thread may never end. */
void driver_abandon(struct driver *driver);

void driver_add(struct driver *driver, struct job *job);
/* The job and its control page must live until its state is JOB_OUTSIDE. */
void driver_remove(struct driver *driver, struct job *job);
/* Ends the thread's sleep, so that it looks at the control pages and the memory in use. */
void driver_wake(struct driver *driver);

/* Has the thread add to the counters' echoes. */
void driver_ping(struct driver *driver);
/* Waits until no batch is in flight. None starts until driver_resume. */
void driver_pause(struct driver *driver);
void driver_resume(struct driver *driver);

/* NULL while the device works. After a failure the thread answers nothing more. */
const fmx_error *driver_failure(const struct driver *driver);

#endif
