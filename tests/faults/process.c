/* Runs programs for a test, and waits on them. */
#include "tests/faults/process.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { PAUSE_US = 5000, PATIENCE_SECONDS = 240 };

void pause_or_give_up(uint64_t since_ns, const char *condition)
{
    cr_assert_lt(seconds_since(since_ns), PATIENCE_SECONDS, "gave up waiting until %s", condition);
    usleep(PAUSE_US);
}

pid_t process_fork(void)
{
    pid_t pid = fork();
    if (pid < 0)
        abort();
    if (pid == 0)
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    return pid;
}

pid_t process_start(const char *command, const char *log)
{
    int output = open(log, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
    cr_assert_geq(output, 0);
    pid_t pid = process_fork();
    if (pid == 0) {
        dup2(output, STDOUT_FILENO);
        dup2(output, STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", command, NULL);
        _exit(127);
    }
    close(output);
    return pid;
}

int process_wait(pid_t pid)
{
    int status = 0;
    cr_assert_eq(TEMP_FAILURE_RETRY(waitpid(pid, &status, 0)), pid);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

void expect_command(const char *command, int status, const char *words)
{
    int actual = process_wait(process_start(command, "output"));
    const char *output = file_text("output");
    cr_expect_eq(actual, status, "`%s` exited with %d and printed: %s", command, actual, output);
    expect_text(output, words);
}

void skip_test(const char *reason)
{
    cr_log_warn("%s is skipped: %s", criterion_current_test->name, reason);
    cr_skip_test();
}

void act_as(uid_t uid)
{
    if (getuid() != 0)
        skip_test("only root can act as other users");
    cr_assert(seteuid(0) == 0 && seteuid(uid) == 0);
}

void allow_descriptors(size_t count)
{
    struct rlimit files;
    cr_assert_eq(getrlimit(RLIMIT_NOFILE, &files), 0);
    cr_assert_geq(files.rlim_max, count, "this test needs `ulimit -Hn` of %zu", count);
    files.rlim_cur = files.rlim_max;
    cr_assert_eq(setrlimit(RLIMIT_NOFILE, &files), 0);
}

static bool all_threads_are_stopped(pid_t pid)
{
    char pattern[64];
    snprintf(pattern, sizeof pattern, "/proc/%d/task/*/status", pid);
    glob_t threads;
    cr_assert_eq(glob(pattern, 0, NULL, &threads), 0, "process %d has ended", pid);
    size_t stopped = 0;
    for (size_t i = 0; i < threads.gl_pathc; i++)
        stopped += strstr(file_text("%s", threads.gl_pathv[i]), "(stopped)") != NULL;
    const bool all = stopped == threads.gl_pathc;
    globfree(&threads);
    return all;
}

void process_freeze(pid_t pid)
{
    cr_assert_gt(pid, 0);
    kill(pid, SIGSTOP);
    WAIT_UNTIL(all_threads_are_stopped(pid));
}

bool process_is_alive(pid_t pid)
{
    const char *status = file_text("/proc/%d/status", pid);
    return *status && !strstr(status, "(zombie)");
}
