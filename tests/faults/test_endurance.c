/*
 * Nothing builds up, and nothing of one user's reaches the next. FORCEMUX_TEST_OPENS and
 * FORCEMUX_TEST_STEPS raise the counts, which suit a CPU.
 */
#include "proto/exchange.h"
#include "tests/faults/bare.h"
#include "tests/faults/daemon.h"
#include "tests/faults/rank.h"
#include "tests/faults/wire.h"

#include <math.h>
#include <string.h>

TestSuite(endurance, .init = scratch_enter, .fini = scratch_leave, .timeout = 3600);

static long count_from(const char *variable, long usual)
{
    const char *value = getenv(variable);
    return value ? strtol(value, NULL, 10) : usual;
}

static long resident_kib(pid_t pid)
{
    return number_after(file_text("/proc/%d/status", pid), "RssAnon:") +
           number_after(file_text("/proc/%d/status", pid), "RssShmem:");
}

/* After a quarter of the rounds, in which allocators and caches settle, memory must stay flat. */
static void expect_flat(void (*round)(long number), long rounds)
{
    enum { SLACK_KIB = 512 };
    const pid_t daemon = daemon_start(), processes[] = {getpid(), daemon, worker_pid()};
    long before[3] = {0};
    long long on_device = 0;
    for (long number = 0; number < rounds; number++) {
        round(number);
        for (int i = 0; number == rounds / 4 && i < 3; i++)
            before[i] = resident_kib(processes[i]);
        if (number == rounds / 4)
            on_device = device_number("memory_used_bytes");
    }
    for (int i = 0; i < 3; i++) {
        const long growth = resident_kib(processes[i]) - before[i];
        cr_log_info("process %d of client, supervisor and worker grew by %ld KiB", i, growth);
        cr_expect_lt(growth, SLACK_KIB,
                     "process %d of client, supervisor and worker grew by %ld KiB", i, growth);
    }
    WAIT_UNTIL(device_number("memory_used_bytes") <= on_device);
    cr_expect_eq(device_number("restarts"), 0);
    daemon_stop(daemon);
}

static void open_run_close(const fmx_system *system, const double (*positions)[3],
                           bool inline_arrays)
{
    static double forces[MAX_SYNTHETIC_ATOMS][3];
    const fmx_step step = {.size = sizeof step, .positions = positions, .forces = forces};
    fmx_client *client = NULL;
    fmx_session *session = NULL;
    fmx_error error;
    if (fmx_connect(inline_arrays ? &INLINE_ARRAYS : NULL, &client, &error) ||
        fmx_session_open(client, system, &session, &error) || fmx_evaluate(session, &step, &error))
        cr_assert_fail("%s", error.message);
    fmx_session_close(session);
    fmx_disconnect(client);
}

static void use_a_session(long number)
{
    static struct synthetic *synthetic;
    synthetic = synthetic ? synthetic : system_of_size(64);
    open_run_close(&synthetic->system, (const double (*)[3])synthetic->positions, number % 2);
}

Test(endurance, sessions_opened_run_and_closed)
{
    expect_flat(use_a_session, count_from("FORCEMUX_TEST_OPENS", 1000));
}

static void use_a_new_grid(long number)
{
    static const int32_t edges[] = {12, 14, 15, 16, 18, 20};
    static struct synthetic *synthetic;
    const struct recipe recipe = standard_recipe(FMX_PME);
    synthetic = synthetic ? synthetic : synthetic_create(&recipe);
    for (int axis = 0; axis < 3; axis++, number /= 6)
        synthetic->system.pme_grid[axis] = edges[5 - number % 6];
    open_run_close(&synthetic->system, (const double (*)[3])synthetic->positions, false);
}

Test(endurance, a_flood_of_grid_shapes)
{
    expect_flat(use_a_new_grid, 6L * 6 * 6);
}

/* The system swings to and fro, so that it searches again and again but never comes apart. */
static void take_a_step(long number)
{
    static struct rank rank;
    if (number == 0)
        assert_ok(rank, rank_open(&rank, NULL));
    for (size_t atom = 0; atom < rank.synthetic->system.atom_count; atom++)
        rank.synthetic->positions[atom][0] += number / 100 % 2 ? 0.01 : -0.01;
    if (rank_evaluate(&rank) != FMX_OK)
        cr_assert_fail("%s", rank.error.message);
}

Test(endurance, one_long_session)
{
    expect_flat(take_a_step, count_from("FORCEMUX_TEST_STEPS", 4000));
}

/* All that a client can read after a step that is given up half way. The caller frees it. */
static char *view_after_failed_step(size_t *bytes)
{
    struct synthetic *synthetic = rank_system();
    int memory = NO_DESCRIPTOR;
    const int socket = wire_open(&synthetic->system, &memory);
    struct exchange_map map;
    cr_assert_eq(exchange_attach(synthetic->system.atom_count, 0, memory, &map, NULL), FMX_OK);
    for (size_t i = 0; i < 3 * synthetic->system.atom_count; i++) {
        cr_assert(map.positions[i] == 0 && map.forces[i] == 0);
        map.positions[i] = i == 100 ? NAN : (float)synthetic->positions[i / 3][i % 3];
    }
    wire_submit(socket, map.control, 1, &synthetic->system.box);
    WAIT_UNTIL(exchange_is_answered(map.control, 1) && map.control->worker_sleeps);
    cr_assert_eq(map.control->status, FMX_ERROR_INPUT);
    char *view = memcpy(malloc(map.bytes), map.control, map.bytes);
    *bytes = map.bytes;
    exchange_unmap(&map);
    close(memory);
    close(socket);
    free(synthetic);
    WAIT_UNTIL(device_number("sessions") == 0);
    return view;
}

Test(endurance, memory_that_another_user_had_shows_nothing_of_theirs)
{
    pid_t daemon = daemon_start_with("");
    size_t bytes = 0;
    char *fresh = view_after_failed_step(&bytes);
    struct synthetic *secret = system_of_size(8192);
    act_as(ALICE);
    open_run_close(&secret->system, (const double (*)[3])secret->positions, false);
    WAIT_UNTIL(device_number("sessions") == 0);
    act_as(BOB);
    char *reused = view_after_failed_step(&bytes);
    act_as(0);
    cr_expect_eq(memcmp(fresh, reused, bytes), 0);
    free(fresh);
    free(reused);
    free(secret);
    daemon_stop(daemon);
}
