/* Catches the signals that ask a run to stop, and passes the request to all the ranks. */
#ifndef CLIENT_CLI_MD_STOP_H
#define CLIENT_CLI_MD_STOP_H

#include "client/cli/job/job.h"

/* As in a shell, the exit status after a signal is this plus the signal's number. */
constexpr int EXIT_SIGNAL_BASE = 128;

enum stop_mode {
    STOP_LOCAL,        /* one rank */
    STOP_SYNCHRONOUS,  /* the ranks share one system, and must stop after the same step */
    STOP_ASYNCHRONOUS, /* each rank runs a replica, and none waits for the others */
};

struct stop_monitor {
    enum stop_mode mode;
    int signal_number; /* the request, as far as it is known here, or 0 */
    MPI_Comm ranks;
    double last_poll_seconds;
    uint64_t poll_interval, polls_left; /* STOP_SYNCHRONOUS: calls between reductions */
    MPI_Request request;                /* STOP_ASYNCHRONOUS: the reduction that is under way */
    struct stop_reduction {
        int signal_number, is_running;
    } reduction;
};

/* Installs the signal handlers. Collective. The monitor must not move until it is closed. */
void stop_monitor_open(struct stop_monitor *monitor, const struct job *job, bool is_split);

/* Call it before each step, and while waiting for other replicas. Collective if split. */
bool stop_monitor_poll(struct stop_monitor *monitor);

/* Collective: waits for all ranks. Returns the signal that has interrupted any of them, or 0. */
int stop_monitor_close(struct stop_monitor *monitor, bool is_interrupted);

/* Any thread may call these after stop_monitor_open. They concern this process alone. */

/* The last stop signal, or 0. */
int stop_get_received_signal(void);
/* Blocks until a stop signal or stop_cancel_wait. */
void stop_wait_for_signal(void);
void stop_cancel_wait(void);

#endif
