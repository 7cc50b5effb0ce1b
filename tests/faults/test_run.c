/* `forcemux run` behaves as its command does, and leaves nothing behind. */
#include "tests/faults/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

FAULT_SUITE(run);

#define RUN "mkdir -p tmp; TMPDIR=$PWD/tmp exec forcemux run "

Test(run, passes_on_the_exit_status_and_cleans_up)
{
    expect_command(RUN "-- sh -c 'stat -c %a tmp/*; exit 42'", 42, "700\n");
    expect_command(RUN "sh -c 'echo bye; kill -KILL $$'", 128 + SIGKILL, "bye");
    expect_command(RUN "-- no-such-program", 127, "cannot run no-such-program");
    expect_command(RUN "-- /dev/null", 126, "cannot run /dev/null");
    expect_command(RUN "--", 2, "no command");
    cr_expect_eq(directory_size("tmp"), 0);
}

Test(run, does_not_run_the_command_without_a_daemon)
{
    expect_command("export FORCEMUX_DEVICE=no-such-device;" RUN "touch ran", 1, "no-such-device");
    expect_command(RUN "--config missing touch ran", 1, "cannot read missing");
    cr_expect_neq(access("ran", F_OK), 0);
    cr_expect_eq(directory_size("tmp"), 0);
}

Test(run, finds_its_own_programs_and_copes_with_a_long_tmpdir)
{
    expect_command("PATH=/usr/bin:/bin TMPDIR=/$(printf %0100d 0) " PROGRAMS
                   "/forcemux run forcemux status",
                   0, "online");
}

Test(run, is_quiet_and_opens_a_port_only_when_asked)
{
    expect_command("export FORCEMUX_DEVICE=0;" RUN "echo only this", 0, "only this");
    cr_expect_str_eq(file_text("output"), "only this\n");
    expect_command("export FORCEMUX_LOG_LEVEL=info;" RUN "true", 0, "serving at");
    cr_expect_null(strstr(file_text("output"), "http://"));
    expect_command(RUN "--status 127.0.0.1:0 true", 0, "status at http://127.0.0.1:");
}

/* The drivers hide the other GPUs by these variables, and Slurm by the cgroup. */
Test(run, its_worker_is_confined_as_the_job_is_and_the_nodes_daemon_is_not_used)
{
    expect_command(
        "export CUDA_VISIBLE_DEVICES=3 ROCR_VISIBLE_DEVICES=5 FORCEMUX_ADDRESS=unix:node;" RUN
        "sh -c 'worker=$(forcemux status --json | sed -n \"s/.*worker_pid.: "
        "\\([0-9]*\\).*/\\1/p\");"
        "cmp /proc/$worker/cgroup /proc/self/cgroup && grep -z VISIBLE "
        "/proc/$worker/environ | sort -z | xargs -0'",
        0, "CUDA_VISIBLE_DEVICES=3 ROCR_VISIBLE_DEVICES=5");
}

/* Starts `run` with a command that waits, and exits with 9 on SIGTERM. */
static pid_t start_waiting(pid_t *command, pid_t *worker)
{
    pid_t run = process_start(RUN "sh -c 'trap \"exit 9\" TERM; forcemux status --json;"
                                  "echo command $$ waits; while :; do sleep 0.05; done'",
                              "output");
    WAIT_UNTIL(strstr(file_text("output"), "waits"));
    *command = (pid_t)number_after(file_text("output"), "command ");
    *worker = (pid_t)number_after(file_text("output"), "\"worker_pid\": ");
    cr_assert(process_is_alive(*command) && process_is_alive(*worker));
    return run;
}

Test(run, passes_on_a_signal)
{
    pid_t command, worker;
    pid_t run = start_waiting(&command, &worker);
    kill(run, SIGTERM);
    cr_expect_eq(process_wait(run), 9);
    cr_expect_not(process_is_alive(worker));
    cr_expect_eq(directory_size("tmp"), 0);
}

static pid_t get_parent_pid(pid_t pid)
{
    return (pid_t)number_after(file_text("/proc/%d/status", pid), "PPid:");
}

Test(run, daemon_and_worker_outlive_job_signals)
{
    pid_t command, worker;
    const pid_t run = start_waiting(&command, &worker), daemon = get_parent_pid(worker);
    const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        cr_assert_eq(kill(daemon, signals[i]), 0);
        cr_assert_eq(kill(worker, signals[i]), 0);
    }
    char expected_text[32];
    snprintf(expected_text, sizeof expected_text, "\"worker_pid\": %d", worker);
    expect_command("FORCEMUX_ADDRESS=unix:$(echo $PWD/tmp/*/socket) forcemux status --json", 0,
                   expected_text);
    cr_expect(process_is_alive(worker));
    kill(command, SIGTERM);
    cr_expect_eq(process_wait(run), 9);
    cr_expect_not(process_is_alive(daemon) || process_is_alive(worker));
}

static int count_children(pid_t pid)
{
    int child_count = 0;
    for (const char *text = file_text("/proc/%d/task/%d/children", pid, pid); *text; text++)
        child_count += *text == ' ';
    return child_count;
}

Test(run, does_not_repeat_a_signal_that_the_whole_job_received)
{
    const pid_t run =
        process_start("exec setsid sh -c 'exec forcemux run sh -c \"$0\"' 'trap \"echo warned\" "
                      "USR1; trap \"exit 9\" TERM; echo ready; while :; do sleep 0.05; done'",
                      "output");
    WAIT_UNTIL(strstr(file_text("output"), "ready"));
    WAIT_UNTIL(count_children(run) == 3); /* the daemon, the command and the signal probe */
    /* While `run` is stopped, a second SIGUSR1 cannot merge with the first. */
    process_freeze(run);
    kill(-run, SIGUSR1);
    WAIT_UNTIL(strstr(file_text("output"), "warned"));
    kill(run, SIGCONT);
    kill(run, SIGTERM);
    cr_expect_eq(process_wait(run), 9);
    cr_expect_null(strstr(strstr(file_text("output"), "warned") + 1, "warned"));
}

Test(run, leaves_nothing_behind_when_it_is_killed)
{
    pid_t command, worker;
    pid_t run = start_waiting(&command, &worker);
    pid_t daemon = get_parent_pid(worker);
    kill(run, SIGKILL);
    cr_expect_eq(process_wait(run), -SIGKILL);
    WAIT_UNTIL(!process_is_alive(command) && !process_is_alive(daemon));
    cr_expect_not(process_is_alive(worker));
    cr_expect_eq(directory_size("tmp"), 0);
}

Test(run, falling_back_to_a_cpu_is_said_and_devices_tells_why)
{
    /* With only PoCL registered there is no GPU, whatever the machine has. */
    expect_command("mkdir icd; cp /etc/OpenCL/vendors/pocl.icd icd; ls icd", 0, "pocl.icd");
    setenv("OCL_ICD_VENDORS", "icd/", true);
    unsetenv("FORCEMUX_DEVICE");
    expect_command(RUN "true", 0, "warning: no usable GPU: falling back to the CPU device");
    expect_command("forcemux devices --json", 0, "\"chosen\": true");
    expect_command("POCL_DEVICES='pthread pthread' FORCEMUX_DEVICE=1 forcemux devices", 0,
                   "not taken: ");
    expect_command("rm icd/*; forcemux devices", 1, "OpenCL");
}
