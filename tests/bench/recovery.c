/*
 * Times the pause that the death of a worker costs, from the kill until every session has its step:
 *     forcemux run -- bench_recovery SYSTEM STATE SESSIONS
 * Each session has a thread, as it would have a rank.
 */
#include "client/openmm/model.h"
#include "forcemux.h"
#include "proto/polling.h"
#include "tests/chaos/device.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_SESSIONS = 256, KILLS = 3 };

static struct model model;

static struct rank {
    fmx_session *session;
    double *forces;
    pthread_t thread;
} ranks[MOST_SESSIONS];

static void check(fmx_status status, const fmx_error *error)
{
    if (status == FMX_OK)
        return;
    fprintf(stderr, "bench_recovery: %s\n", error->message);
    exit(EXIT_FAILURE);
}

static void *take_step(void *data)
{
    const struct rank *rank = data;
    const fmx_step step = {
        .size = sizeof step, .positions = model.positions, .forces = rank->forces};
    fmx_error error;
    check(fmx_evaluate(rank->session, &step, &error), &error);
    return NULL;
}

static double time_steps(long count)
{
    const uint64_t start = now_ns();
    for (long k = 0; k < count; k++)
        pthread_create(&ranks[k].thread, NULL, take_step, &ranks[k]);
    for (long k = 0; k < count; k++)
        pthread_join(ranks[k].thread, NULL);
    return seconds_since(start);
}

int main(int argc, char **argv)
{
    const long count = argc == 4 ? strtol(argv[3], NULL, 10) : 0;
    if (count < 1 || count > MOST_SESSIONS) {
        fputs("Usage: forcemux run -- bench_recovery SYSTEM STATE SESSIONS\n", stderr);
        return 2;
    }
    fmx_error error;
    fmx_client *client = NULL;
    check(model_read(argv[1], argv[2], &model, &error), &error);
    check(fmx_connect(NULL, &client, &error), &error);
    check(fmx_device_select(client, 0, &error), &error);
    for (long k = 0; k < count; k++) {
        ranks[k].forces = calloc(3 * model.system.atom_count, sizeof(double));
        check(fmx_session_open(client, &model.system, &ranks[k].session, &error), &error);
    }
    time_steps(count);
    for (int kills = 0; kills < KILLS; kills++) {
        const double healthy = time_steps(count);
        const pid_t worker = (pid_t)status_number("worker_pid");
        if (worker <= 0 || kill(worker, SIGKILL) != 0) {
            fputs("bench_recovery: the worker of device 0 cannot be killed\n", stderr);
            return EXIT_FAILURE;
        }
        printf("%ld sessions: a step takes %.3f s, and %.3f s after a kill\n", count, healthy,
               time_steps(count));
    }
    return EXIT_SUCCESS;
}
