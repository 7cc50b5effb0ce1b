/* A client times out on a daemon that is stopped, and never on one that is only slow. */
#include "tests/faults/daemon.h"
#include "tests/faults/rank.h"
#include "tests/faults/wire.h"

FAULT_SUITE(timeouts);

/* One second longer than the timeout that set_short_timeout sets. */
enum { DELAY_SECONDS = 3 };

static void set_short_timeout(const char *recovery_seconds)
{
    setenv("FORCEMUX_TIMEOUT_SECONDS", "2", true);
    setenv("FORCEMUX_RECOVERY_SECONDS", recovery_seconds, true);
}

enum call { CALL_CONNECT, CALL_OPEN, CALL_UPDATE, CALL_STEP, CALL_INLINE_STEP, CALL_COUNT };

/* Each call has a process of its own, so that they all wait at once. */
struct callers {
    fmx_client *client;
    struct rank ranks[CALL_COUNT];
    pid_t pids[CALL_COUNT];
};

/* Returns the daemon, which replaces no worker meanwhile. */
static pid_t start_with_callers(struct callers *callers, const char *recovery_seconds)
{
    set_short_timeout(recovery_seconds);
    const pid_t daemon = daemon_start_with(PATIENT);
    cr_assert_eq(fmx_connect(nullptr, &callers->client, nullptr), FMX_OK);
    for (enum call call = 0; call < CALL_COUNT; call++) {
        struct rank *rank = &callers->ranks[call];
        assert_ok(*rank, rank_open(rank, call == CALL_INLINE_STEP ? &INLINE_ARRAYS : nullptr));
        assert_ok(*rank, rank_evaluate(rank));
    }
    return daemon;
}

static fmx_status make_call(fmx_client *client, struct rank *rank, enum call call)
{
    if (call == CALL_CONNECT)
        return fmx_connect(nullptr, &client, &rank->error);
    if (call == CALL_OPEN)
        return fmx_session_open(client, &rank->synthetic->system, &rank->session, &rank->error);
    if (call == CALL_UPDATE)
        return fmx_session_update(rank->session, &rank->synthetic->system, &rank->error);
    return rank_evaluate(rank);
}

enum outcome { OUTCOME_SUCCESS, OUTCOME_TIMEOUT, OUTCOME_OTHER_ERROR };

static void start_calls(struct callers *callers)
{
    for (enum call call = 0; call < CALL_COUNT; call++) {
        callers->pids[call] = process_fork();
        if (callers->pids[call] != 0)
            continue;
        struct rank *rank = &callers->ranks[call];
        if (make_call(callers->client, rank, call) == FMX_OK)
            _exit(OUTCOME_SUCCESS);
        _exit(error_is_timeout(&rank->error) ? OUTCOME_TIMEOUT : OUTCOME_OTHER_ERROR);
    }
}

/* Expects this outcome of every call from `first` on, and success of those before. */
static void expect_outcome(struct callers *callers, enum call first, enum outcome expected)
{
    for (enum call call = 0; call < CALL_COUNT; call++) {
        cr_expect_eq(process_wait(callers->pids[call]),
                     call < first ? OUTCOME_SUCCESS : (int)expected, "call %d", call);
        rank_close(&callers->ranks[call]);
    }
    fmx_disconnect(callers->client);
}

Test(timeouts, every_call_times_out_on_a_stopped_daemon)
{
    struct callers callers;
    const pid_t daemon = start_with_callers(&callers, "1");
    const pid_t worker = worker_freeze();
    process_freeze(daemon);
    start_calls(&callers);
    expect_outcome(&callers, CALL_CONNECT, OUTCOME_TIMEOUT);
    kill(worker, SIGCONT);
    kill(daemon, SIGCONT);
    daemon_stop_unharmed(daemon);
}

Test(timeouts, a_session_times_out_on_a_stopped_worker_that_is_not_replaced)
{
    struct callers callers;
    const pid_t daemon = start_with_callers(&callers, "0");
    const pid_t worker = worker_freeze();
    start_calls(&callers);
    expect_outcome(&callers, CALL_OPEN, OUTCOME_TIMEOUT);
    kill(worker, SIGCONT);
    daemon_stop_unharmed(daemon);
}

Test(timeouts, connecting_times_out_on_a_full_backlog)
{
    set_short_timeout("0");
    wire_listen();
    fmx_error error;
    int socket;
    do
        cr_assert_eq(transport_connect("unix:socket", &socket, &error), FMX_OK);
    while (socket != NO_DESCRIPTOR);
    fmx_client *client;
    expect_failure(fmx_connect(nullptr, &client, &error), &error, FMX_ERROR_CONNECTION,
                   "timeout: no response for 2 s");
}

Test(timeouts, a_long_step_or_setup_does_not_time_out)
{
    struct callers callers;
    const pid_t daemon = start_with_callers(&callers, "0");
    file_create("blocked");
    file_create("gate");
    start_calls(&callers);
    sleep(DELAY_SECONDS);
    unlink("blocked");
    unlink("gate");
    expect_outcome(&callers, CALL_CONNECT, OUTCOME_SUCCESS);
    daemon_stop_unharmed(daemon);
}

/* As Slurm does to a job under `forcemux run`. */
Test(timeouts, a_client_that_is_suspended_with_its_daemon_does_not_time_out)
{
    struct callers callers;
    const pid_t daemon = start_with_callers(&callers, "0");
    const pid_t worker = worker_freeze();
    start_calls(&callers);
    WAIT_UNTIL(device_number("sessions") > CALL_COUNT);
    for (enum call call = 0; call < CALL_COUNT; call++)
        kill(callers.pids[call], SIGSTOP);
    sleep(DELAY_SECONDS);
    for (enum call call = 0; call < CALL_COUNT; call++)
        kill(callers.pids[call], SIGCONT);
    usleep(5000 * BEACON_SLEEP_MS); /* so that each polls before the worker can answer */
    kill(worker, SIGCONT);
    expect_outcome(&callers, CALL_CONNECT, OUTCOME_SUCCESS);
    daemon_stop_unharmed(daemon);
}
