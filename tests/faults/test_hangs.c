/* A worker that hangs is replaced, and one that is only idle, slow or suspended is not. */
#include "tests/faults/bare.h"
#include "tests/faults/daemon.h"
#include "tests/faults/rank.h"

#include <string.h>

FAULT_SUITE(hangs);

static pid_t start_impatient_daemon(struct bare *bare)
{
    pid_t daemon = daemon_start_with(PATIENT);
    assert_ok(*bare, bare_open(bare, rank_system()));
    assert_ok(*bare, bare_step(bare));
    daemon_reload(daemon, "hang_seconds = 1");
    return daemon;
}

static void expect_killed_in_step(pid_t daemon, struct bare *bare, const char *mishap,
                                  const char *words)
{
    const pid_t worker = worker_pid();
    cr_expect_eq(bare_step(bare), FMX_ERROR_CONNECTION);
    unlink(mishap);
    WAIT_UNTIL(!process_is_alive(worker) && strstr(file_text("log"), "is restarting"));
    expect_text(file_text("log"), words);
    daemon_reload(daemon, PATIENT);
    expect_daemon_serves();
    cr_expect_eq(device_number("restarts"), 1);
    free(bare->synthetic);
    daemon_stop(daemon);
}

static long wakings(pid_t pid)
{
    return number_after(file_text("/proc/%d/status", pid), "\nvoluntary_ctxt_switches:");
}

static bool sleeps_through_a_deadline(pid_t daemon, pid_t worker)
{
    const long before = wakings(daemon) + wakings(worker);
    usleep(1200000);
    return wakings(daemon) + wakings(worker) == before;
}

static void wait_for_rest(pid_t daemon)
{
    const pid_t worker = worker_pid();
    WAIT_UNTIL(sleeps_through_a_deadline(daemon, worker));
}

Test(hangs, an_idle_worker_is_not_woken_but_is_killed_once_it_is_stopped)
{
    struct bare bare;
    pid_t daemon = start_impatient_daemon(&bare);
    wait_for_rest(daemon);
    worker_freeze();
    expect_killed_in_step(daemon, &bare, "none", "the worker hung: it did not answer");
}

Test(hangs, a_driving_thread_that_blocks_after_a_rest)
{
    struct bare bare;
    pid_t daemon = start_impatient_daemon(&bare);
    wait_for_rest(daemon);
    file_create("blocked");
    expect_killed_in_step(daemon, &bare, "blocked", "the worker hung: a step was on the device");
}

Test(hangs, a_kernel_that_never_returns_on_a_gpu)
{
    file_create("gpu");
    struct bare bare;
    pid_t daemon = start_impatient_daemon(&bare);
    file_create("endless");
    expect_killed_in_step(daemon, &bare, "endless", "a step was on the device for 1 s");
}

Test(hangs, a_cpu_may_take_longer_but_not_for_ever)
{
    struct bare bare;
    pid_t daemon = start_impatient_daemon(&bare);
    file_create("endless");
    assert_ok(bare, bare_submit(&bare));
    sleep(3);
    unlink("endless");
    assert_ok(bare, bare_wait(&bare));

    daemon_reload(daemon, "hang_seconds = 1\nbusy_seconds = 2");
    file_create("endless");
    expect_killed_in_step(daemon, &bare, "endless", "for 2 s");
}

/* As Slurm does to a job under `forcemux run`. */
Test(hangs, a_daemon_that_is_suspended_as_a_whole_goes_on)
{
    struct bare bare;
    pid_t daemon = start_impatient_daemon(&bare);
    const pid_t worker = worker_pid();
    kill(daemon, SIGSTOP);
    kill(worker, SIGSTOP);
    assert_ok(bare, bare_submit(&bare));
    sleep(2);
    kill(daemon, SIGCONT);
    cr_expect_eq(worker_pid(), worker);
    kill(worker, SIGCONT);
    assert_ok(bare, bare_wait(&bare));
    cr_expect_eq(device_number("restarts"), 0);
    free(bare.synthetic);
    daemon_stop(daemon);
}
