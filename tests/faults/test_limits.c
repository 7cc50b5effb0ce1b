/* Quotas and stated limits: each refuses quickly, gives the amounts, and spares everybody else. */
#include "proto/system_check.h"
#include "tests/faults/bare.h"
#include "tests/faults/daemon.h"
#include "tests/faults/mishaps.h"
#include "tests/faults/rank.h"
#include "tests/faults/wire.h"

#include <string.h>
#include <sys/resource.h>
#include <time.h>

FAULT_SUITE(limits);

static void expect_over_limit(struct synthetic *synthetic, const char *words)
{
    struct bare bare;
    expect_failure(bare_open(&bare, synthetic), &bare.error, FMX_ERROR_LIMIT, words);
    free(synthetic);
}

Test(limits, sessions_for_each_user_as_the_latest_sound_configuration_has_it)
{
    pid_t daemon = daemon_start_with("max_sessions = 2\n[user 60002]\nmax_sessions = 3");
    struct synthetic *synthetic = rank_system();
    struct bare bares[3], bobs[3];
    for (int i = 0; i < 2; i++)
        assert_ok(bares[i], bare_open(&bares[i], synthetic));
    expect_over_limit(rank_system(), "has 2 sessions, and max_sessions is 2");
    for (int round = 0; round < 20; round++) {
        bare_close(&bares[1]);
        assert_ok(bares[1], bare_open(&bares[1], synthetic));
    }

    daemon_reload(daemon, "max_sessions = 3\nmax_memory = 1 TB");
    expect_text(file_text("log"), "conf:3: max_memory: '1 TB' is not unlimited, or a whole number");
    expect_over_limit(rank_system(), "max_sessions is 2");
    daemon_reload(daemon, "max_sessions = 1\nfft = clfft\n[user 60002]\nmax_sessions = 3");
    expect_text(file_text("log"), "the rest needs a restart");
    expect_over_limit(rank_system(), "has 2 sessions, and max_sessions is 1");
    assert_ok(bares[1], bare_step(&bares[1]));

    act_as(BOB);
    for (int i = 0; i < 3; i++)
        assert_ok(bobs[i], bare_open(&bobs[i], synthetic));
    expect_over_limit(rank_system(), "uid 60002 has 3 sessions");
    act_as(0);
    free(synthetic);
    daemon_stop(daemon);
}

Test(limits, a_flood_of_connections_uses_up_its_own_users_quota_alone)
{
    enum { QUOTA = 50, FLOOD = 700 };
    pid_t daemon = daemon_start_with("max_connections = 50");
    int sockets[FLOOD];
    act_as(BOB);
    for (int i = 0; i < FLOOD; i++)
        sockets[i] = wire_connect();
    act_as(0);
    expect_refusal(sockets[QUOTA], FMX_ERROR_LIMIT, "uid 60002 has 50 connections");
    expect_daemon_serves();
    expect_text(daemon_http("GET /healthz"), " 200 ");
    cr_expect_lt(directory_size("/proc/%d/fd", daemon), 2 * QUOTA);
    cr_expect_lt(strlen(file_text("log")), 60 * FLOOD, "each refusal is logged");
    daemon_stop(daemon);
}

Test(limits, device_memory_for_each_user_and_for_all)
{
    enum { CAPACITY = 64 };
    file_create("small");
    pid_t daemon = daemon_start_with("[user 60001]\nmax_memory = 2 MiB");
    struct synthetic *synthetic = rank_system();
    struct bare alices[CAPACITY], bobs[CAPACITY];
    act_as(ALICE);
    const size_t count = bare_open_until_refused(alices, CAPACITY, synthetic,
                                                 "MiB more are needed, and the user has");
    const long long used = user_number(daemon_status(), ALICE, "device_bytes");
    cr_assert(count > 1 && used <= 2 << 20 && used + used / (long long)count > 2 << 20);
    for (int round = 0; round < 20; round++) {
        assert_ok(alices[0], bare_submit(&alices[0]));
        bare_close(&alices[0]);
        assert_ok(alices[0], bare_open(&alices[0], synthetic));
    }
    act_as(BOB);
    cr_expect_gt(bare_open_until_refused(bobs, CAPACITY, synthetic, "of 8.0 MiB are in use"),
                 count);
    act_as(0);
    assert_ok(alices[0], bare_step(&alices[0]));
    free(synthetic);
    daemon_stop(daemon);
}

/* A system that contracts needs longer lists. */
static void expect_growth_refused(const char *configuration, const char *words)
{
    static const double squeeze[3][3] = {{0.55, 0, 0}, {0, 0.55, 0}, {0, 0, 0.55}};
    pid_t daemon = daemon_start_with(configuration);
    struct synthetic *loose = system_of_size(4096), *dense = system_of_size(4096);
    synthetic_deform(dense, squeeze, false);
    struct bare bare;
    assert_ok(bare, bare_open(&bare, loose));
    assert_ok(bare, bare_step(&bare));
    bare.synthetic = dense;
    expect_failure(bare_step(&bare), &bare.error, FMX_ERROR_LIMIT, words);
    bare.synthetic = loose;
    assert_ok(bare, bare_step(&bare));

    daemon_reload(daemon, "");
    bare.synthetic = dense;
    WAIT_UNTIL(bare_step(&bare) == FMX_OK);
    free(loose);
    free(dense);
    daemon_stop(daemon);
}

Test(limits, lists_grow_only_within_the_quotas)
{
    expect_growth_refused("max_memory = 5 MiB", "of 5.0 MiB");
    expect_growth_refused("max_step_work = 5000", "max_step_work is 5000");
}

/* From here on, a process that takes this much more fails, or is killed. */
static void cap_memory_and_time(pid_t pid)
{
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    enum { MORE_KIB = 768 << 10, SECONDS = 60 }; /* the sanitizer's own come on top */
#else
    enum { MORE_KIB = 256 << 10, SECONDS = 5 };
#endif
    const rlim_t bytes =
        (rlim_t)(number_after(file_text("/proc/%d/status", pid), "VmData:") + MORE_KIB) << 10;
    clockid_t clock;
    struct timespec used = {0};
    cr_assert(clock_getcpuclockid(pid, &clock) == 0 && clock_gettime(clock, &used) == 0);
    const rlim_t seconds = (rlim_t)used.tv_sec + SECONDS;
    cr_assert_eq(prlimit(pid, RLIMIT_DATA, &(struct rlimit){bytes, bytes}, NULL), 0);
    cr_assert_eq(prlimit(pid, RLIMIT_CPU, &(struct rlimit){seconds, seconds}, NULL), 0);
}

static pid_t start_capped_daemon(const char *configuration)
{
    pid_t daemon = daemon_start_with(configuration);
    expect_daemon_serves();
    cap_memory_and_time(daemon);
    cap_memory_and_time(worker_pid());
    return daemon;
}

static struct synthetic *with_mesh(fmx_electrostatics kind, int32_t x, int32_t y, int32_t z)
{
    struct recipe recipe = standard_recipe(kind);
    memcpy(kind == FMX_PME ? recipe.system.pme_grid : recipe.system.ewald_waves,
           (int32_t[]){x, y, z}, sizeof recipe.system.pme_grid);
    return synthetic_create(&recipe);
}

Test(limits, sizes_are_refused_under_a_cap_on_memory_and_time)
{
    pid_t daemon = start_capped_daemon("max_step_work = 1000000\nmax_memory = 512 MiB");
    struct synthetic *huge = rank_system();
    huge->system.atom_count = MAX_ATOMS + 1;
    expect_over_limit(huge, "8000001 atoms; the limit is 8000000");
    expect_over_limit(with_mesh(FMX_PME, MAX_GRID_EDGE + 1, 16, 16), "1024");
    expect_over_limit(with_mesh(FMX_PME, 1024, 1024, 256), "134217728");
    expect_over_limit(with_mesh(FMX_PME, 512, 512, 512),
                      "for meshes), and max_step_work is 1000000");
    expect_over_limit(with_mesh(FMX_PME, 384, 384, 384), "of 512.0 MiB");
    expect_over_limit(with_mesh(FMX_EWALD, MAX_EWALD_WAVES, MAX_EWALD_WAVES, MAX_EWALD_WAVES),
                      "max_step_work");
    daemon_stop_unharmed(daemon);
}

Test(limits, so_is_the_work_of_a_system_without_a_cutoff)
{
    pid_t daemon = daemon_start_with("max_step_work = 1000000");
    expect_over_limit(system_without_cutoff(MAX_ATOMS_NO_CUTOFF), "for pairs, 0 for meshes)");
    daemon_stop_unharmed(daemon);
}

Test(limits, frames_are_refused_under_that_cap_too)
{
    pid_t daemon = start_capped_daemon("");
    expect_refusal(wire_announce_system(FRAME_LIMIT + 1), FMX_ERROR_PROTOCOL,
                   "the limit of 1073741824");
    expect_refusal(wire_announce_system(FRAME_LIMIT), FMX_ERROR_LIMIT, "out of host memory");
    daemon_stop_unharmed(daemon);
}

Test(limits, a_users_descriptions_wait_for_each_other_beyond_a_gibibyte)
{
    pid_t daemon = daemon_start_with("max_memory = unlimited");
    struct synthetic *synthetic = system_of_size(64);
    act_as(BOB);
    const int hog = wire_announce_system(FRAME_LIMIT);
    expect_refusal(wire_announce_system(FRAME_LIMIT + 1), FMX_ERROR_PROTOCOL, "over the limit");
    struct bare bare;
    assert_ok(bare, bare_describe(&bare, synthetic));
    act_as(0);
    expect_daemon_serves();
    cr_expect_not(has_input(bare.connection.socket));
    close(hog);
    assert_ok(bare, bare_await_opening(&bare));
    free(synthetic);
    daemon_stop(daemon);
}

/* They come faster than a stopped worker takes them, as after a restart. */
Test(limits, a_user_opens_1024_sessions_at_once_and_no_more)
{
    enum { MOST = 1024 };
    allow_descriptors(3 * (size_t)MOST);
    pid_t daemon = start_capped_daemon("");
    WAIT_UNTIL(device_number("sessions") == 0);
    const pid_t worker = worker_freeze();
    static int sockets[MOST];
    for (int i = 0; i < MOST; i++)
        sockets[i] = wire_ask(FMX__PURPOSE__PURPOSE_SESSION);
    cr_expect_lt(device_number("sessions"), MOST, "the channel was never full");
    kill(worker, SIGCONT);
    WAIT_UNTIL(device_number("sessions") == MOST);
    expect_over_limit(rank_system(), "1024 sessions, which is the limit");
    for (int i = 0; i < MOST; i++)
        close(sockets[i]);
    daemon_stop_unharmed(daemon);
}
