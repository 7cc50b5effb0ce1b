/* Users share a device by their weights, however many sessions they have. All of it is counted. */
#include "tests/faults/bare.h"
#include "tests/faults/daemon.h"
#include "tests/faults/mishaps.h"
#include "tests/faults/rank.h"

FAULT_SUITE(fairness);

/* On two compute units, a step of this size fills the device. */
enum { FILLING_ATOMS = 4096, MOST_SESSIONS = 64 };

static pid_t server, users[2];

/* Keeps a step waiting in each of its sessions. */
static int keep_busy(size_t session_count, size_t atom_count)
{
    struct synthetic *synthetic = system_of_size(atom_count);
    const fmx_step step = {.size = sizeof step,
                           .positions = synthetic->positions,
                           .forces = answer_create(atom_count)->forces};
    fmx_session *sessions[MOST_SESSIONS];
    fmx_client *client = NULL;
    fmx_status status = fmx_connect(NULL, &client, NULL);
    for (size_t i = 0; status == FMX_OK && i < session_count; i++)
        status = fmx_session_open(client, &synthetic->system, &sessions[i], NULL);
    for (size_t i = 0; status == FMX_OK; i++) {
        if (i >= session_count)
            status = fmx_wait(sessions[i % session_count], NULL);
        if (status == FMX_OK)
            status = fmx_submit(sessions[i % session_count], &step, NULL);
    }
    return status;
}

static void start_user(uid_t uid, size_t session_count, size_t atom_count)
{
    act_as(0);
    const pid_t pid = users[uid == BOB] = process_fork();
    if (pid == 0)
        _exit(setuid(uid) == 0 ? keep_busy(session_count, atom_count) : EXIT_FAILURE);
    WAIT_UNTIL(user_number(daemon_status(), uid, "steps") > 2 * (long long)session_count);
}

static void start_server(void)
{
    setenv("POCL_MAX_PTHREAD_COUNT", "2", true);
    server = daemon_start_with(PATIENT);
}

static void stop_all(void)
{
    for (int i = 0; i < 2; i++) {
        kill(users[i], SIGKILL);
        cr_expect_eq(process_wait(users[i]), -SIGKILL);
    }
    WAIT_UNTIL(device_number("sessions") == 0);
    daemon_stop(server);
}

struct split {
    double steps, work; /* Alice's, over Bob's */
};

/* Over so many steps of the two together. */
static struct split measure(long long steps)
{
    json_t *first = json_deep_copy(daemon_status());
    const long long start = device_number("evaluations");
    while (device_number("evaluations") < start + steps)
        usleep(100000);
    const json_t *last = daemon_status();
    double ratios[2];
    for (int k = 0; k < 2; k++) {
        const char *key = k ? "work" : "steps";
        ratios[k] = (double)(user_number(last, ALICE, key) - user_number(first, ALICE, key)) /
                    (double)(user_number(last, BOB, key) - user_number(first, BOB, key));
    }
    json_decref(first);
    cr_log_info("Alice had %.3f of Bob's steps and %.3f of his work", ratios[0], ratios[1]);
    return (struct split){ratios[0], ratios[1]};
}

static void expect_ratio(double ratio, double expected)
{
    cr_expect_float_eq(ratio / expected, 1, 0.1, "Alice had %.3f times Bob's part, not %.3f", ratio,
                       expected);
}

Test(fairness, one_session_gets_as_many_steps_as_64_and_weights_apply_on_reload)
{
    start_server();
    start_user(BOB, 64, FILLING_ATOMS);
    start_user(ALICE, 1, FILLING_ATOMS);
    expect_ratio(measure(600).steps, 1);
    daemon_reload(server, "[user 60001]\nweight = 3");
    expect_ratio(measure(600).steps, 3);
    daemon_reload(server, "weight = 2\n[user 60001]\nweight = 1");
    expect_ratio(measure(600).steps, 0.5);
    stop_all();
}

/* A GPU's worker polls, where a CPU's sleeps until the oldest batch has ended. */
Test(fairness, it_is_work_that_is_shared_and_not_steps)
{
    file_create("gpu");
    start_server();
    start_user(BOB, 64, FILLING_ATOMS / 2);
    start_user(ALICE, 1, 4 * FILLING_ATOMS);
    const struct split split = measure(1000);
    expect_ratio(split.work, 1);
    cr_expect(split.steps > 1 / 12.0 && split.steps < 1 / 6.0,
              "Alice has 8 times the atoms, and had %.3f of the steps", split.steps);
    stop_all();
}

/* In order of arrival, 12 large steps would come between two small ones. */
Test(fairness, a_small_system_waits_for_no_queue_of_large_ones_and_does_not_hold_them_back)
{
    start_server();
    start_user(BOB, 12, MAX_SYNTHETIC_ATOMS);
    start_user(ALICE, 1, 64);
    const struct split split = measure(80);
    cr_expect_gt(split.steps, 1 / 5.0);
    cr_expect_lt(split.work, 0.5);
    stop_all();
}

Test(fairness, one_users_slow_set_ups_keep_no_other_user_waiting)
{
    enum { FLOOD = 24 };
    server = daemon_start_with(PATIENT);
    struct synthetic *gated = system_of_size(64), *other = system_of_size(2 * (size_t)POISON_ATOMS);
    struct bare bobs[FLOOD], alice;
    file_create("gate");
    act_as(BOB);
    for (int i = 0; i < FLOOD; i++)
        assert_ok(bobs[i], bare_describe(&bobs[i], gated));
    act_as(ALICE);
    assert_ok(alice, bare_open(&alice, other));
    assert_ok(alice, bare_step(&alice));
    act_as(0);
    cr_expect_eq(user_number(daemon_status(), BOB, "device_bytes"), 0, "the gate has not held");
    unlink("gate");
    for (int i = 0; i < FLOOD; i++)
        assert_ok(bobs[i], bare_await_opening(&bobs[i]));
    free(gated);
    free(other);
    daemon_stop(server);
}
