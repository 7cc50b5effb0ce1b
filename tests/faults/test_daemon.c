/* The daemon's processes and socket: starting, placing sessions, dying and stopping. */
#include "tests/faults/bare.h"
#include "tests/faults/daemon.h"
#include "tests/faults/rank.h"

#include <string.h>

FAULT_SUITE(daemon);

/* In shared memory, or else inline. It reports what tests/recovery shows that others outlive. */
static fmx_status open_without_recovery(struct rank *rank, bool inline_arrays)
{
    return rank_open(rank, &(fmx_options){.size = sizeof(fmx_options),
                                          .inline_arrays = inline_arrays,
                                          .recovery_seconds = -1});
}

/* Leaves a step in the hands of a worker that is stopped, and returns that worker. */
static pid_t strand_steps(struct rank ranks[2])
{
    for (int i = 0; i < 2; i++) {
        assert_ok(ranks[i], open_without_recovery(&ranks[i], i));
        assert_ok(ranks[i], rank_evaluate(&ranks[i]));
    }
    pid_t worker = worker_freeze();
    for (int i = 0; i < 2; i++)
        assert_ok(ranks[i], rank_submit(&ranks[i]));
    return worker;
}

static void expect_sessions_lost(struct rank ranks[2])
{
    for (int i = 0; i < 2; i++) {
        fmx_error *error = &ranks[i].error;
        expect_failure(fmx_wait(ranks[i].session, error), error, FMX_ERROR_CONNECTION, "went away");
        expect_failure(rank_evaluate(&ranks[i]), error, FMX_ERROR_CONNECTION, "is lost");
        rank_close(&ranks[i]);
    }
}

Test(daemon, a_killed_worker_is_restarted_and_its_clients_are_told)
{
    pid_t daemon = daemon_start();
    struct rank ranks[2];
    kill(strand_steps(ranks), SIGKILL);
    expect_sessions_lost(ranks);
    wait_for_log("is restarting: the worker died of signal 9");
    expect_daemon_serves();
    cr_expect_eq(device_number("restarts"), 1);
    cr_expect_eq(device_number("evaluations"), 3, "the counts must outlive a worker");
    WAIT_UNTIL(device_number("sessions") == 0);
    daemon_stop(daemon);
}

Test(daemon, workers_die_with_a_killed_supervisor_whose_socket_is_then_replaced)
{
    pid_t daemon = daemon_start();
    struct rank ranks[2];
    pid_t worker = strand_steps(ranks);
    kill(daemon, SIGKILL);
    process_wait(daemon);
    WAIT_UNTIL(!process_is_alive(worker));
    expect_sessions_lost(ranks);

    daemon = daemon_start();
    expect_text(file_text("log"), "replacing the stale socket");
    expect_daemon_serves();
    daemon_stop(daemon);
}

Test(daemon, a_hung_worker_does_not_hold_up_the_end)
{
    pid_t daemon = daemon_start();
    struct rank ranks[2];
    pid_t worker = strand_steps(ranks);
    kill(daemon, SIGINT);
    cr_expect_eq(process_wait(daemon), 0);
    cr_expect_not(process_is_alive(worker));
    expect_sessions_lost(ranks);
}

/* Sending to the closed socket would raise SIGPIPE, and end this test. */
Test(daemon, clients_are_told_of_a_shutdown)
{
    pid_t daemon = daemon_start();
    struct rank ranks[2];
    for (int i = 0; i < 2; i++)
        assert_ok(ranks[i], open_without_recovery(&ranks[i], i));
    daemon_stop(daemon);
    signal(SIGPIPE, SIG_DFL);
    for (int i = 0; i < 2; i++) {
        expect_failure(rank_evaluate(&ranks[i]), &ranks[i].error, FMX_ERROR_CONNECTION,
                       "shutting down");
        rank_close(&ranks[i]);
    }
}

Test(daemon, the_supervisor_loads_no_opencl)
{
    pid_t daemon = daemon_start();
    cr_expect_null(strstr(file_text("/proc/%d/maps", daemon), "libOpenCL"));
    pid_t worker = worker_pid();
    expect_text(file_text("/proc/%d/maps", worker), "libOpenCL");
    daemon_stop(daemon);
}

Test(daemon, a_live_socket_and_a_plain_file_are_left_alone)
{
    pid_t daemon = daemon_start();
    expect_command(DAEMON_COMMAND, 1, "another daemon is listening at socket");
    expect_daemon_serves();
    daemon_stop(daemon);

    expect_command("echo precious >socket; " DAEMON_COMMAND, 1, "is not a socket");
    cr_expect_str_eq(file_text("socket"), "precious\n");
}

static int open_with_atoms(fmx_client *client, size_t atom_count, fmx_session **session)
{
    struct synthetic *synthetic = system_of_size(atom_count);
    fmx_error error;
    cr_assert_eq(fmx_session_open(client, &synthetic->system, session, &error), FMX_OK, "%s",
                 error.message);
    free(synthetic);
    fmx_session_info info = {.size = sizeof info};
    cr_assert_eq(fmx_session_describe(*session, &info, NULL), FMX_OK);
    return info.device;
}

Test(daemon, sessions_go_to_the_device_with_the_fewest_atoms_unless_one_is_selected)
{
    pid_t daemon = daemon_start_as(TWO_DEVICES " exec " DAEMON_COMMAND);
    fmx_client *client = NULL;
    cr_assert_eq(fmx_connect(NULL, &client, NULL), FMX_OK);
    cr_assert_eq(fmx_device_count(client), 2);
    fmx_session *sessions[5];
    cr_expect_eq(open_with_atoms(client, 640, &sessions[0]), 0);
    cr_expect_eq(open_with_atoms(client, 400, &sessions[1]), 1);
    cr_expect_eq(open_with_atoms(client, 400, &sessions[2]), 1);
    cr_assert_eq(fmx_device_select(client, 1, NULL), FMX_OK);
    cr_expect_eq(open_with_atoms(client, 400, &sessions[3]), 1);
    cr_assert_eq(fmx_device_select(client, FMX_ANY_DEVICE, NULL), FMX_OK);
    cr_expect_eq(open_with_atoms(client, 400, &sessions[4]), 0);
    cr_expect_eq(fmx_device_select(client, 2, NULL), FMX_ERROR_INPUT);
    for (int i = 0; i < 5; i++)
        fmx_session_close(sessions[i]);
    fmx_disconnect(client);
    daemon_stop(daemon);
}
