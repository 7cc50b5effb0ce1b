/* Keeps a descriptor that a client has sent from holding up the thread that drops it. */
#include "daemon/linger.h"

#include "proto/descriptor.h"

#include <signal.h>
#include <stdbool.h>
#include <time.h>
#include <unistd.h>

enum { PATIENCE_NS = 1000000 };

static _Thread_local timer_t timer;
static _Thread_local bool has_timer;

static void on_signal(int number)
{
    (void)number;
}

static bool create_timer(void)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigaction(SIGRTMIN, &action, NULL);
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGRTMIN);
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
    struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGRTMIN};
    event._sigev_un._tid = gettid();
    return timer_create(CLOCK_MONOTONIC, &event, &timer) == 0;
}

static void set_period(long period_ns)
{
    const struct timespec period = {.tv_nsec = period_ns};
    if (has_timer)
        timer_settime(timer, 0, &(struct itimerspec){period, period}, NULL);
}

void linger_forbid(void)
{
    if (!has_timer)
        has_timer = create_timer();
    set_period(PATIENCE_NS);
}

void linger_allow(void)
{
    set_period(0);
}

void linger_close(int *socket)
{
    linger_forbid();
    descriptor_close(socket);
    linger_allow();
}
