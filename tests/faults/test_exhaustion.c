/* A process that runs out of file descriptors or disk space reports that, and the daemon goes on.
 */
#include "tests/faults/bare.h"
#include "tests/faults/daemon.h"
#include "tests/faults/rank.h"

#include <string.h>
#include <sys/resource.h>

FAULT_SUITE(exhaustion);

/* Leaves the process this many descriptors, and returns its previous limits. */
static struct rlimit limit_free_descriptors(pid_t pid, int free_count)
{
    struct rlimit previous;
    cr_assert_eq(prlimit(pid, RLIMIT_NOFILE, nullptr, &previous), 0);
    rlim_t limit = 0;
    for (;; limit++) {
        char path[64], target[1];
        snprintf(path, sizeof path, "/proc/%d/fd/%lu", pid, limit);
        if (readlink(path, target, sizeof target) < 0 && free_count-- == 0)
            break;
    }
    cr_assert_eq(prlimit(pid, RLIMIT_NOFILE, &(struct rlimit){limit, previous.rlim_max}, nullptr),
                 0);
    return previous;
}

/* Opening needs two in each process, so both of its allocations are made to fail in turn. */
static void expect_open_reports_shortage(pid_t pid, const char *expected_text)
{
    const size_t idle_count = directory_size("/proc/%d/fd", pid);
    for (int free_count = 0; free_count < 2; free_count++) {
        const struct rlimit previous = limit_free_descriptors(pid, free_count);
        struct rank rank;
        const fmx_status status = rank_open(&rank, nullptr);
        cr_assert_eq(prlimit(pid, RLIMIT_NOFILE, &previous, nullptr), 0);
        expect_failure(status, &rank.error, FMX_ERROR_LIMIT, expected_text);
        rank_close(&rank);
        WAIT_UNTIL(directory_size("/proc/%d/fd", pid) == idle_count);
    }
}

Test(exhaustion, each_process_reports_that_it_is_out_of_descriptors)
{
    const pid_t daemon = daemon_start();
    expect_open_reports_shortage(daemon, "the daemon is out of file descriptors");
    expect_open_reports_shortage(worker_pid(), "the daemon is out of file descriptors");
    expect_open_reports_shortage(getpid(), "this process is out of file descriptors");

    struct rank rank;
    assert_ok(rank, rank_open(&rank, nullptr));
    const struct rlimit previous = limit_free_descriptors(getpid(), 0);
    const fmx_status status =
        fmx_session_update(rank.session, &rank.synthetic->system, &rank.error);
    cr_assert_eq(setrlimit(RLIMIT_NOFILE, &previous), 0);
    expect_failure(status, &rank.error, FMX_ERROR_LIMIT, "this process is out of file descriptors");
    assert_ok(rank, rank_evaluate(&rank));
    rank_close(&rank);
    daemon_stop_unharmed(daemon);
}

Test(exhaustion, a_daemon_refuses_sessions_at_its_descriptor_limit)
{
    enum { DESCRIPTOR_LIMIT = 128 };
    expect_command("prlimit --nofile=20 " DAEMON_COMMAND, 1, "RLIMIT_NOFILE is 20");
    const pid_t daemon = daemon_start_as("exec prlimit --nofile=128 " DAEMON_COMMAND);
    struct rank ranks[DESCRIPTOR_LIMIT];
    size_t count = 0;
    while (rank_open(&ranks[count], nullptr) == FMX_OK)
        count++;
    expect_failure(ranks[count].error.status, &ranks[count].error, FMX_ERROR_LIMIT,
                   "out of file descriptors");
    cr_expect_gt(count, DESCRIPTOR_LIMIT / 3);
    assert_ok(ranks[0], rank_evaluate(&ranks[0]));
    for (size_t i = 0; i <= count; i++)
        rank_close(&ranks[i]);
    daemon_stop_unharmed(daemon);
}

/* `mounts` is shell code, which can call `fill` on a directory. */
#define WITH_FULL_HOME(mounts)                                                                  \
    "mkdir home tmp; unset XDG_CACHE_HOME POCL_CACHE_DIR; HOME=$PWD/home TMPDIR=$PWD/tmp exec " \
    "unshare --map-root-user --mount sh -ec 'fill() { mount -t tmpfs -o size=64k none $1; }; "  \
    "fill home; " mounts " exec " DAEMON_COMMAND "'"

static bool has_compiled_in_tmpdir(void)
{
    return process_wait(process_start("find tmp -name '*.so' | grep .", "output")) == 0;
}

/* The first kernel proves the replacement; test_caches.c waits for all of them. */
Test(exhaustion, a_daemon_with_a_full_home_compiles_elsewhere)
{
    const pid_t daemon = process_start(WITH_FULL_HOME(""), "log");
    WAIT_UNTIL(has_compiled_in_tmpdir() || !process_is_alive(daemon));
    expect_text(file_text("log"), "No space left on device; using");
    cr_expect_eq(device_number("restarts"), 0);
    kill(daemon, SIGKILL);
    cr_expect_eq(process_wait(daemon), -SIGKILL, "%s", file_text("log"));
}

/* The programs are mounted elsewhere first, since they may be under /tmp. */
Test(exhaustion, a_daemon_with_no_room_anywhere_names_the_full_disk)
{
    expect_command(WITH_FULL_HOME("mount --bind " PROGRAMS " /mnt; PATH=/mnt:$PATH; fill tmp; "
                                  "fill /var/tmp; fill /dev/shm; fill /tmp; cd /tmp; HOME=/tmp;"),
                   1, "No space left on device, so PoCL cannot compile");
}
