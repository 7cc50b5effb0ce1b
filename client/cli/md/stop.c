/* Catches the signals that ask a run to stop, and passes the request to all the ranks. */
#include "client/cli/md/stop.h"

#include <errno.h>
#include <math.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/param.h>
#include <unistd.h>

/* Between exchanges of messages. On an oversubscribed node, each one costs a rank its time slice.
 * A rank that receives a signal itself acts on it after the current step, unless it is split. */
constexpr double POLL_SECONDS = 0.1;
constexpr useconds_t IDLE_POLL_US = 1000;

static atomic_int received_signal;
static sem_t signal_semaphore;

static void handle_signal(int signal_number, siginfo_t *info, void *)
{
    const bool is_repeated = atomic_exchange(&received_signal, signal_number) == signal_number;
    sem_post(&signal_semaphore);
    /* A second Ctrl-C ends a run that is blocked, such as by a pipe that has no reader. */
    if (is_repeated && signal_number == SIGINT && info->si_code == SI_KERNEL) {
        signal(SIGINT, SIG_DFL);
        raise(SIGINT);
    }
}

int stop_get_received_signal(void)
{
    return received_signal;
}

void stop_wait_for_signal(void)
{
    TEMP_FAILURE_RETRY(sem_wait(&signal_semaphore));
}

void stop_cancel_wait(void)
{
    sem_post(&signal_semaphore);
}

static void install_handlers(void)
{
    sem_init(&signal_semaphore, 0, 0);
    const struct sigaction action = {.sa_sigaction = handle_signal,
                                     .sa_flags = SA_SIGINFO | SA_RESTART};
    static const int stop_signals[] = {SIGTERM, SIGINT, SIGUSR1, SIGUSR2, SIGXCPU};
    for (size_t i = 0; i < sizeof stop_signals / sizeof *stop_signals; i++)
        sigaction(stop_signals[i], &action, nullptr);
    struct sigaction hangup_action;
    if (sigaction(SIGHUP, nullptr, &hangup_action) == 0 && hangup_action.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, nullptr);
    /* A write must fail with an error, so that the state is still saved. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static void start_reduction(struct stop_monitor *monitor, bool is_running)
{
    monitor->reduction =
        (struct stop_reduction){MAX(monitor->signal_number, received_signal), is_running};
    MPI_Iallreduce(MPI_IN_PLACE, &monitor->reduction, 2, MPI_INT, MPI_MAX, monitor->ranks,
                   &monitor->request);
}

static bool test_reduction(struct stop_monitor *monitor)
{
    int is_complete;
    MPI_Test(&monitor->request, &is_complete, MPI_STATUS_IGNORE);
    if (is_complete)
        monitor->signal_number = MAX(monitor->signal_number, monitor->reduction.signal_number);
    return is_complete;
}

void stop_monitor_open(struct stop_monitor *monitor, const struct job *job, bool is_split)
{
    install_handlers();
    *monitor = (struct stop_monitor){.mode = is_split ? STOP_SYNCHRONOUS : STOP_ASYNCHRONOUS,
                                     .last_poll_seconds = seconds_now(),
                                     .poll_interval = 1,
                                     .polls_left = 1};
    if (job->size == 1)
        monitor->mode = STOP_LOCAL;
    MPI_Comm_dup(MPI_COMM_WORLD, &monitor->ranks);
    if (monitor->mode == STOP_ASYNCHRONOUS)
        start_reduction(monitor, true);
}

/* The ranks derive the next interval from the same result, so they reduce after the same step. */
static void poll_synchronously(struct stop_monitor *monitor)
{
    if (--monitor->polls_left > 0)
        return;
    const double now = seconds_now();
    double maxima[2] = {received_signal, now - monitor->last_poll_seconds};
    MPI_Request request;
    MPI_Iallreduce(MPI_IN_PLACE, maxima, 2, MPI_DOUBLE, MPI_MAX, monitor->ranks, &request);
    wait_politely(&request);
    monitor->signal_number = (int)maxima[0];
    monitor->last_poll_seconds = now;
    const double growth = fmin(2, POLL_SECONDS / maxima[1]);
    monitor->polls_left = monitor->poll_interval =
        (uint64_t)ceil(growth * (double)monitor->poll_interval);
}

static void poll_asynchronously(struct stop_monitor *monitor)
{
    const double now = seconds_now();
    if (now < monitor->last_poll_seconds + POLL_SECONDS)
        return;
    monitor->last_poll_seconds = now;
    if (test_reduction(monitor))
        start_reduction(monitor, true);
}

bool stop_monitor_poll(struct stop_monitor *monitor)
{
    if (monitor->mode == STOP_SYNCHRONOUS)
        poll_synchronously(monitor);
    else if (received_signal != 0)
        monitor->signal_number = received_signal;
    if (monitor->mode == STOP_ASYNCHRONOUS)
        poll_asynchronously(monitor);
    return monitor->signal_number != 0;
}

/* Keeps passing on requests, this rank's too, until no rank is running. */
static void wait_for_other_ranks(struct stop_monitor *monitor)
{
    for (;;) {
        if (!test_reduction(monitor))
            usleep(IDLE_POLL_US);
        else if (monitor->reduction.is_running)
            start_reduction(monitor, false);
        else
            return;
    }
}

int stop_monitor_close(struct stop_monitor *monitor, bool is_interrupted)
{
    if (monitor->mode == STOP_ASYNCHRONOUS)
        wait_for_other_ranks(monitor);
    int signal_number = is_interrupted ? monitor->signal_number : 0;
    MPI_Allreduce(MPI_IN_PLACE, &signal_number, 1, MPI_INT, MPI_MAX, monitor->ranks);
    MPI_Comm_free(&monitor->ranks);
    return signal_number;
}
