/* Remote sessions under long use, loss, partitions, and the death of the gateway or the daemon. */
#include "proto/tcp.h"
#include "tests/network/cable.h"
#include "tests/network/site.h"

#include <string.h>

NETWORK_SUITE(links);

#define ACROSS "tls://" DAEMON_HOST ":" PORT

static void open_with_atoms(struct rank *rank, size_t atom_count, double edge)
{
    struct recipe recipe = standard_recipe(FMX_REACTION_FIELD);
    recipe.system.atom_count = atom_count;
    recipe.system.box = (fmx_box){{{edge, 0, 0}, {0, edge, 0}, {0, 0, edge}}};
    struct synthetic *synthetic = synthetic_create(&recipe);
    synthetic_settle(synthetic, 0);
    const fmx_options options = remote_options(LOOPBACK, "alice.key");
    assert_ok(*rank, rank_open_system(rank, synthetic, &options));
}

static void expect_step(struct rank *rank, uint64_t recoveries)
{
    assert_ok(*rank, rank_evaluate(rank));
    expect_right_answer(rank);
    cr_expect_eq(rank_info(rank).recoveries, recoveries);
}

/* Each step is one record, and each end changes its traffic key after 4,096. */
Test(links, a_session_outlasts_its_traffic_keys)
{
    pid_t daemon = site_start_daemon();
    struct rank rank;
    open_with_atoms(&rank, MOLECULE_ATOMS, 2);
    for (int step = 0; step < 4200; step++)
        assert_ok(rank, rank_evaluate(&rank));
    expect_step(&rank, 0);
    rank_close(&rank);
    daemon_stop(daemon);
}

Test(links, a_caller_in_no_hurry_for_a_large_answer_is_not_taken_for_dead)
{
    expect_command("echo 4096 16384 16384 | tee /proc/sys/net/ipv4/tcp_[rw]mem", 0, "");
    pid_t daemon = site_start_daemon();
    struct rank rank;
    open_with_atoms(&rank, 4096, 5);
    assert_ok(rank, rank_submit(&rank));
    sleep(TCP_SILENCE_SECONDS + 4);
    assert_ok(rank, fmx_wait(rank.session, &rank.error));
    expect_right_answer(&rank);
    cr_expect_eq(rank_info(&rank).recoveries, 0);
    rank_close(&rank);
    daemon_stop(daemon);
}

/* Sending to the closed socket would raise SIGPIPE, and end this test. */
Test(links, a_session_outlives_its_worker_its_gateway_and_its_daemon)
{
    pid_t daemon = site_start_daemon();
    struct rank local, remote;
    open_with_atoms(&remote, 4096, 5);
    kill(worker_freeze(), SIGKILL);
    expect_step(&remote, 1);

    assert_ok(local, rank_open(&local, NULL));
    kill(gateway_pid(), SIGKILL);
    wait_for_log("the gateway is restarting");
    expect_step(&remote, 2);
    expect_step(&local, 0);

    pid_t gateway = gateway_pid();
    kill(daemon, SIGKILL);
    process_wait(daemon);
    WAIT_UNTIL(!process_is_alive(gateway));
    daemon = site_start_daemon();
    expect_step(&remote, 3);

    gateway = gateway_pid();
    daemon_stop(daemon);
    cr_expect_not(process_is_alive(gateway));
    daemon = process_start("sleep 0.5; exec " LISTENING_DAEMON, "log");
    expect_step(&remote, 4);
    rank_close(&remote);
    rank_close(&local);
    daemon_stop(daemon);
}

Test(links, a_hung_gateway_is_replaced_and_holds_up_no_local_client)
{
    pid_t daemon = site_start_daemon();
    struct rank rank;
    remote_open(&rank, LOOPBACK);
    process_freeze(gateway_pid());
    expect_daemon_serves();
    expect_step(&rank, 1);
    rank_close(&rank);
    daemon_stop(daemon);
}

Test(links, loss_changes_no_bit)
{
    pid_t daemon = site_start_daemon();
    struct cable *cable = cable_lay();
    cable->loss = 5;
    expect_same_bits(ACROSS, 100);
    cr_expect_gt(cable->dropped, 20);
    daemon_stop(daemon);
}

/* Cuts the cable, and mends it once a packet is lost and `done` has returned. */
static pid_t partition(struct cable *cable, void (*done)(void))
{
    cable->loss = 100;
    const pid_t mender = process_fork();
    if (mender == 0) {
        while (cable->dropped == 0)
            usleep(10000);
        done();
        cable->loss = 0;
        _exit(EXIT_SUCCESS);
    }
    return mender;
}

static void after_a_moment(void)
{
    sleep(1);
}

static void after_the_daemon_gives_up(void)
{
    while (!strstr(file_text("log"), "dropped 'alice' at ::ffff:" CLIENT_HOST))
        sleep(1);
}

Test(links, a_partition_that_heals_costs_a_pause)
{
    pid_t daemon = site_start_daemon();
    struct cable *cable = cable_lay();
    struct rank rank;
    remote_open(&rank, ACROSS);
    const pid_t first = partition(cable, after_a_moment);
    expect_step(&rank, 0);
    process_wait(first);

    const pid_t second = partition(cable, after_the_daemon_gives_up);
    expect_step(&rank, 1);
    process_wait(second);
    cr_expect_eq(device_number("sessions"), 1);
    rank_close(&rank);
    daemon_stop(daemon);
}

Test(links, a_partition_that_lasts_gives_an_error_and_frees_the_session)
{
    setenv("FORCEMUX_RECOVERY_SECONDS", "2", true);
    pid_t daemon = site_start_daemon();
    struct cable *cable = cable_lay();
    struct rank rank;
    remote_open(&rank, ACROSS);
    cable->loss = 100;
    expect_failure(
        rank_evaluate(&rank), &rank.error, FMX_ERROR_CONNECTION,
        "nothing has come from the daemon's host for 10 s; it could not be opened again: "
        "cannot connect to " ACROSS ": Connection timed out");
    WAIT_UNTIL(device_number("sessions") == 0);
    rank_close(&rank);
    daemon_stop(daemon);
}
