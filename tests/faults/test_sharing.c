/* Under default settings, no user of a shared daemon can lock out or stall the others. */
#include "tests/faults/bare.h"
#include "tests/faults/daemon.h"
#include "tests/faults/mishaps.h"
#include "tests/faults/rank.h"
#include "tests/faults/wire.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

FAULT_SUITE(sharing);

enum { MAX_SESSION_COUNT = 1024 };

static struct bare sessions[MAX_SESSION_COUNT + 1];

/* Returns the number of sessions that the user got. */
static size_t open_until_refused(uid_t uid, size_t atom_count, const char *expected_text)
{
    struct synthetic *synthetic = system_of_size(atom_count);
    act_as(uid);
    const size_t count =
        bare_open_until_refused(sessions, MAX_SESSION_COUNT + 1, synthetic, expected_text);
    act_as(0);
    free(synthetic);
    return count;
}

static void expect_user_is_served(uid_t uid)
{
    act_as(uid);
    expect_daemon_serves();
    act_as(0);
}

Test(sharing, one_user_cannot_take_all_sessions)
{
    allow_descriptors(3 * (size_t)MAX_SESSION_COUNT);
    const pid_t daemon = daemon_start_with("");
    cr_expect_eq(open_until_refused(ALICE, 64, "uid 60001 has 1024 sessions"), MAX_SESSION_COUNT);
    expect_user_is_served(BOB);
    daemon_stop(daemon);
}

Test(sharing, one_user_cannot_take_all_descriptors)
{
    enum { DESCRIPTOR_LIMIT = 256 };
    file_write("conf", "group = root");
    act_as(0);
    const pid_t daemon =
        daemon_start_as("exec prlimit --nofile=256 " DAEMON_COMMAND " --config conf");
    cr_expect_gt(open_until_refused(ALICE, 64, "out of file descriptors for uid 60001"),
                 DESCRIPTOR_LIMIT / 3);
    act_as(ALICE);
    int last_socket = NO_DESCRIPTOR;
    for (int i = 0; i < DESCRIPTOR_LIMIT; i++)
        last_socket = wire_connect();
    expect_refusal(last_socket, FMX_ERROR_LIMIT, "RLIMIT_NOFILE is 256");
    expect_user_is_served(BOB);
    daemon_stop(daemon);
}

Test(sharing, one_user_cannot_take_all_device_memory_unless_allowed_to)
{
    constexpr long long capacity = SMALL_DEVICE_MIB << 20;
    file_create("small");
    const pid_t daemon = daemon_start_with("");
    const size_t count = open_until_refused(ALICE, 64, "max_memory = auto allows 7.0 MiB");
    const long long used = device_number("memory_used_bytes");
    cr_expect(used <= capacity / 8 * 7 && used + used / (long long)count > capacity / 8 * 7);
    expect_user_is_served(BOB);

    daemon_reload(daemon, "max_memory = unlimited");
    cr_expect_gt(open_until_refused(ALICE, 64, "MiB are needed in one piece"), count / 8);
    daemon_stop(daemon);
}

/* Returns the number of ranks that were opened. */
static size_t open_ranks_until_refused(uid_t uid, struct rank ranks[], const char *expected_text)
{
    act_as(uid);
    size_t count = 0;
    while (rank_open_system(&ranks[count], system_of_size(64), nullptr) == FMX_OK)
        cr_assert_lt(++count, MAX_SESSION_COUNT);
    expect_text(ranks[count].error.message, expected_text);
    rank_close(&ranks[count]);
    act_as(0);
    return count;
}

/* Bob comes second and returns first, which leaves Alice less than 7/8 of the rest. */
static void expect_recovery_in_reverse_order(pid_t daemon, const char *expected_text)
{
    static struct rank ranks[2 * MAX_SESSION_COUNT];
    const size_t alice_count = open_ranks_until_refused(ALICE, ranks, expected_text);
    const size_t count =
        alice_count + open_ranks_until_refused(BOB, ranks + alice_count, expected_text);
    cr_assert_gt(count, alice_count);
    kill(worker_pid(), SIGKILL);
    wait_for_log("is restarting");
    for (size_t i = count; i-- > 0;) {
        act_as(i < alice_count ? ALICE : BOB);
        assert_ok(ranks[i], rank_evaluate(&ranks[i]));
    }
    cr_expect_eq(open_until_refused(ALICE, 64, expected_text), 0);
    for (size_t i = 0; i < count; i++)
        rank_close(&ranks[i]);
    daemon_stop(daemon);
}

Test(sharing, sessions_recover_their_device_memory_in_any_order)
{
    file_create("small");
    expect_recovery_in_reverse_order(daemon_start_with(""), "out of device memory");
}

Test(sharing, sessions_recover_their_descriptors_in_any_order)
{
    file_write("conf", "group = root");
    act_as(0);
    expect_recovery_in_reverse_order(
        daemon_start_as("exec prlimit --nofile=128 " DAEMON_COMMAND " --config conf"),
        "out of file descriptors");
}

Test(sharing, a_private_daemon_keeps_no_reserve)
{
    constexpr long long capacity = SMALL_DEVICE_MIB << 20;
    file_create("small");
    const pid_t daemon = daemon_start_with("group =");
    struct synthetic *synthetic = system_of_size(64);
    const size_t count =
        bare_open_until_refused(sessions, MAX_SESSION_COUNT, synthetic, "in one piece");
    const long long used = device_number("memory_used_bytes");
    cr_expect_gt(used + used / (long long)count, capacity);
    free(synthetic);
    daemon_stop(daemon);
}

/* A GPU, since a CPU device's own memory would run out first. */
Test(sharing, one_user_cannot_take_all_host_memory)
{
    file_create("gpu");
    file_create("small.host");
    const pid_t daemon = daemon_start_with(PATIENT);
    cr_expect_gt(open_until_refused(ALICE, 1024, "out of host memory for uid 60001"), 0);
    expect_refusal(wire_announce_system(SMALL_HOST_MIB << 20), FMX_ERROR_LIMIT,
                   "the system's description has 25165824 bytes");
    expect_user_is_served(BOB);
    daemon_stop(daemon);
}

Test(sharing, the_first_step_returns_the_host_memory_of_staged_tables)
{
    file_create("gpu");
    file_create("small.host");
    const pid_t daemon = daemon_start_with(PATIENT);
    struct synthetic *synthetic = system_of_size(1024);
    act_as(ALICE);
    const size_t count =
        bare_open_until_refused(sessions, MAX_SESSION_COUNT, synthetic, "out of host memory");
    for (size_t i = 0; i < count / 4; i++)
        assert_ok(sessions[i], bare_step(&sessions[i]));
    assert_ok(sessions[count], bare_open(&sessions[count], synthetic));
    act_as(0);
    free(synthetic);
    daemon_stop(daemon);
}

Test(sharing, a_description_waits_for_the_host_memory_to_build_it)
{
    constexpr uint32_t max_description_bytes = (SMALL_HOST_MIB << 20) / 2 / 32 * 7;
    file_create("gpu");
    file_create("small.host");
    const pid_t daemon = daemon_start_with(PATIENT);
    struct synthetic *synthetic = system_of_size(64);
    act_as(ALICE);
    const int socket = wire_announce_system(max_description_bytes);
    expect_refusal(wire_announce_system(max_description_bytes + 1), FMX_ERROR_LIMIT,
                   "the system's description has");
    struct bare bare;
    assert_ok(bare, bare_describe(&bare, synthetic));
    expect_user_is_served(BOB);
    cr_expect_not(has_input(bare.connection.socket));
    close(socket);
    assert_ok(bare, bare_await_opening(&bare));
    free(synthetic);
    daemon_stop(daemon);
}

Test(sharing, long_steps_do_not_stall_another_user_of_a_cpu_device)
{
    enum { LONG_STEP_ATOMS = 12288, LONG_STEP_COUNT = 3, MIN_SHORT_STEP_COUNT = 8 };
    setenv("POCL_MAX_PTHREAD_COUNT", "2", true);
    const pid_t daemon = daemon_start_with("");
    struct synthetic *slow = system_without_cutoff(LONG_STEP_ATOMS), *quick = system_of_size(64);
    act_as(BOB);
    struct bare bob;
    assert_ok(bob, bare_open(&bob, quick));
    assert_ok(bob, bare_step(&bob));
    act_as(ALICE);
    for (int i = 0; i < LONG_STEP_COUNT; i++)
        assert_ok(sessions[i], bare_open(&sessions[i], slow));
    act_as(0);
    for (int i = 0; i < LONG_STEP_COUNT; i++)
        assert_ok(sessions[i], bare_submit(&sessions[i]));
    WAIT_UNTIL(device_number("batches") >= 2);

    int short_step_count = 0;
    for (; user_number(daemon_status(), ALICE, "steps") == 0; short_step_count++)
        assert_ok(bob, bare_step(&bob));
    cr_expect_geq(short_step_count, MIN_SHORT_STEP_COUNT);
    for (int i = 0; i < LONG_STEP_COUNT; i++)
        assert_ok(sessions[i], bare_wait(&sessions[i]));
    free(slow);
    free(quick);
    daemon_stop(daemon);
}

/* Several sessions at once, so that a slice can begin in one system and end in the next. */
static struct answer *evaluate_under(const char *configuration, struct recipe recipe)
{
    enum { RANK_COUNT = 4 };
    const pid_t daemon = daemon_start_with(configuration);
    struct rank ranks[RANK_COUNT];
    for (int i = 0; i < RANK_COUNT; i++)
        assert_ok(ranks[i], rank_open_system(&ranks[i], synthetic_create(&recipe), nullptr));
    for (int step = 0; step < 2; step++) {
        for (int i = 0; i < RANK_COUNT; i++)
            assert_ok(ranks[i], rank_submit(&ranks[i]));
        for (int i = 0; i < RANK_COUNT; i++)
            assert_ok(ranks[i], fmx_wait(ranks[i].session, &ranks[i].error));
    }
    struct answer *answer = ranks[0].answer;
    for (int i = 1; i < RANK_COUNT; i++)
        cr_expect(same_bits(ranks[i].answer, answer));
    ranks[0].answer = nullptr;
    for (int i = 0; i < RANK_COUNT; i++)
        rank_close(&ranks[i]);
    daemon_stop(daemon);
    return answer;
}

/* A library's plan is tried on known data, through the same slices, before it is used. */
Test(sharing, a_sliced_library_transform_is_right)
{
    setenv("POCL_MAX_PTHREAD_COUNT", "1", true);
    const pid_t daemon = daemon_start_with("");
    struct recipe recipe = standard_recipe(FMX_PME);
    memcpy(recipe.system.pme_grid, (int32_t[]){128, 128, 32}, sizeof recipe.system.pme_grid);
    struct rank rank;
    assert_ok(rank, rank_open_system(&rank, synthetic_create(&recipe), nullptr));
    assert_ok(rank, rank_evaluate(&rank));
    expect_text(file_text("log"), "for vkfft");
    cr_expect_null(strstr(file_text("log"), "trying clfft"));
    rank_close(&rank);
    daemon_stop(daemon);
}

Test(sharing, sliced_launches_give_the_bits_of_whole_ones)
{
    setenv("POCL_MAX_PTHREAD_COUNT", "2", true);
    struct recipe recipe = recipe_of_size(FMX_PME, 6000);
    struct answer *whole = evaluate_under("group =", recipe), *sliced = evaluate_under("", recipe);
    cr_expect(same_bits(sliced, whole));
    free(whole);
    free(sliced);
}
