/* When a worker dies or its device fails, only the system or the device at fault is put aside. */
#include "tests/faults/bare.h"
#include "tests/faults/daemon.h"
#include "tests/faults/mishaps.h"
#include "tests/faults/rank.h"
#include "tests/faults/wire.h"

#include <stdio.h>
#include <string.h>

FAULT_SUITE(workers);

static bool is_worth_replaying(fmx_status status)
{
    return status == FMX_ERROR_CONNECTION || status == FMX_ERROR_DEVICE;
}

/* Takes steps, replaying as the library does, until one fails for good. */
static fmx_status step_until_refused(struct bare *bare, struct synthetic *synthetic)
{
    fmx_status status = FMX_ERROR_CONNECTION;
    while (is_worth_replaying(status))
        for (status = bare_open(bare, synthetic); status == FMX_OK;)
            status = bare_step(bare);
    return status;
}

static pid_t start_bystander(size_t atom_count)
{
    const pid_t pid = process_fork();
    if (pid == 0) {
        struct bare bare;
        _exit(step_until_refused(&bare, system_of_size(atom_count)));
    }
    return pid;
}

static void expect_still_served(pid_t bystander)
{
    cr_expect(process_is_alive(bystander), "a bystander was refused: %s", file_text("log"));
    kill(bystander, SIGKILL);
    process_wait(bystander);
}

/* Returns the number of workers that it cost. */
static long long expect_poison_refused(const char *kind)
{
    pid_t daemon = daemon_start_with(PATIENT);
    const pid_t bystanders[] = {start_bystander(640), start_bystander(2048)};
    WAIT_UNTIL(device_number("sessions") == 2 && device_number("evaluations") > 10);
    file_create(kind);
    struct synthetic *poison = system_of_size(POISON_ATOMS);
    struct bare bare;
    expect_failure(step_until_refused(&bare, poison), &bare.error, FMX_ERROR_INPUT,
                   "system of 1024 atoms has killed the daemon's worker");
    const long long restarts = device_number("restarts"), before = device_number("evaluations");
    cr_expect_geq(restarts, 2, "one death is no proof");
    cr_expect_eq(process_wait(start_bystander(POISON_ATOMS)), FMX_ERROR_INPUT);
    WAIT_UNTIL(device_number("sessions") == 2 && device_number("evaluations") > before + 10);
    for (int i = 0; i < 2; i++)
        expect_still_served(bystanders[i]);
    cr_expect_eq(device_number("restarts"), restarts);

    unlink(kind);
    daemon_reload(daemon, "");
    assert_ok(bare, bare_open(&bare, poison));
    free(poison);
    daemon_stop(daemon);
    return restarts;
}

Test(workers, a_system_that_fails_the_device_again_alone_is_refused)
{
    cr_expect_leq(expect_poison_refused("poison.error"), 3);
}

Test(workers, so_is_one_that_takes_many_steps_to_do_it)
{
    cr_expect_leq(expect_poison_refused("poison.late"), 3);
}

/* On a CPU, PoCL's cache would be suspected first, and all its kernels compiled again. */
Test(workers, so_is_one_that_crashes_the_worker_as_it_is_set_up)
{
    file_create("gpu");
    cr_expect_eq(expect_poison_refused("poison.set-up"), 2);
}

Test(workers, being_killed_from_outside_blames_nobody)
{
    pid_t daemon = daemon_start_with("");
    struct synthetic *synthetic = rank_system();
    for (int round = 0; round < 12; round++) {
        struct bare bare;
        assert_ok(bare, bare_open(&bare, synthetic));
        const long long batches = device_number("batches");
        file_create("blocked");
        assert_ok(bare, bare_submit(&bare));
        WAIT_UNTIL(device_number("batches") > batches);
        kill(worker_pid(), SIGKILL);
        cr_assert_eq(bare_wait(&bare), FMX_ERROR_CONNECTION);
        unlink("blocked");
    }
    free(synthetic);
    expect_daemon_serves();
    daemon_stop(daemon);
}

static void lose_device(void)
{
    char name[32];
    snprintf(name, sizeof name, "lost.%d", worker_pid());
    file_create(name);
}

Test(workers, a_suspects_later_updates_do_not_pause_the_device)
{
    pid_t daemon = daemon_start_with(PATIENT);
    struct bare suspect, neighbour;
    assert_ok(suspect, bare_open(&suspect, rank_system()));
    lose_device();
    cr_assert_eq(bare_step(&suspect), FMX_ERROR_DEVICE);
    WAIT_UNTIL(device_number("restarts") == 1);
    assert_ok(suspect, bare_open(&suspect, suspect.synthetic));
    assert_ok(neighbour, bare_open(&neighbour, system_of_size(2048)));
    assert_ok(neighbour, bare_step(&neighbour));
    wire_send_update(suspect.connection.socket, &suspect.synthetic->system, false);
    assert_ok(suspect, bare_await_opening(&suspect));

    file_create("gate");
    wire_send_update(suspect.connection.socket, &suspect.synthetic->system, false);
    for (int step = 0; step < 10; step++) {
        assert_ok(neighbour, bare_submit(&neighbour));
        WAIT_UNTIL(has_input(neighbour.connection.socket));
        assert_ok(neighbour, bare_wait(&neighbour));
    }
    unlink("gate");
    assert_ok(suspect, bare_await_opening(&suspect));
    free(suspect.synthetic);
    free(neighbour.synthetic);
    daemon_stop(daemon);
}

Test(workers, sessions_move_off_a_lost_device_whose_worker_does_not_take_another)
{
    setenv("POCL_DEVICES", "pthread pthread", true);
    file_create("pci");
    pid_t daemon = daemon_start_with("devices = pthread");
    struct bare bare;
    assert_ok(bare, bare_open(&bare, rank_system()));
    cr_assert_eq(bare.device, 0);
    file_create("unplugged");
    lose_device();
    expect_failure(bare_step(&bare), &bare.error, FMX_ERROR_DEVICE, "CL_OUT_OF_RESOURCES");
    assert_ok(bare, bare_open(&bare, bare.synthetic));
    cr_expect_eq(bare.device, 1);
    assert_ok(bare, bare_step(&bare));
    WAIT_UNTIL(strstr(daemon_http("GET /healthz"),
                      "device 0 is offline: the device at 0000:a0:00.0 is gone"));
    expect_text(daemon_http("GET /healthz"), " 503 ");
    unlink("unplugged");
    WAIT_UNTIL(strstr(daemon_http("GET /healthz"), " 200 "));
    free(bare.synthetic);
    daemon_stop(daemon);
}

Test(workers, an_idle_device_that_is_lost_and_then_fails_its_self_test_goes_offline)
{
    pid_t daemon = daemon_start_with("");
    lose_device();
    file_create("wrong");
    struct bare bare;
    expect_failure(bare_open(&bare, rank_system()), &bare.error, FMX_ERROR_DEVICE,
                   "probing the device");
    WAIT_UNTIL(
        strstr(daemon_http("GET /healthz"), "offline: the self-test failed: a force is wrong"));
    free(bare.synthetic);
    daemon_stop(daemon);
}
