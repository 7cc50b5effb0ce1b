/* A system that is split over ranks outlives its workers and its daemons. */
#include "tests/faults/daemon.h"

#include <string.h>

FAULT_SUITE(split);

#define MPIRUN "mpirun --allow-run-as-root --oversubscribe --bind-to none "

/* `kill-worker N` kills that of device N - 1, at the daemon that FORCEMUX_ADDRESS names. */
static pid_t start_with_two_devices(void)
{
    expect_command("cat >kill-worker <<'END'\n"
                   "kill -KILL $(forcemux status --json | grep -o '\"worker_pid\": *[0-9]*' |\n"
                   "             tr -dc '0-9\\n' | sed -n $1p)\n"
                   "END",
                   0, "");
    expect_command("forcemux key job && printf 'listen = 127.0.0.1:0\\nkeys = .\\n' >conf", 0, "");
    return daemon_start_as(TWO_DEVICES " exec " DAEMON_COMMAND " --config conf");
}

Test(split, ranks_follow_each_device_to_its_new_memory)
{
    pid_t daemon = start_with_two_devices();
    expect_command(MPIRUN "-n 3 split_recovery 2 'sh kill-worker 2' true update 'sh kill-worker 1'",
                   0, "1 1 1 2\n");
    expect_command(MPIRUN "-n 2 env FORCEMUX_INLINE=1 split_recovery 2 'sh kill-worker 1,2' true",
                   0, "2 2\n");
    expect_command(
        "export FORCEMUX_KEY=job.key FORCEMUX_ADDRESS=$(grep -o 'tls://[0-9.:]*' log)\n" MPIRUN
        "-n 2 split_recovery 2 'sh kill-worker 2' update",
        0, "1 1\n");
    daemon_stop(daemon);
}

Test(split, ranks_time_out_on_a_stopped_daemon)
{
    pid_t daemon = daemon_start();
    const pid_t worker = worker_pid();
    file_write("stop-daemon", "kill -STOP %d %d", daemon, worker);
    expect_command("FORCEMUX_TIMEOUT_SECONDS=2 FORCEMUX_RECOVERY_SECONDS=0 " MPIRUN
                   "-n 2 split_recovery 1 'sh stop-daemon'",
                   1, "timeout: no response for 2 s");
    kill(worker, SIGCONT);
    kill(daemon, SIGCONT);
    daemon_stop(daemon);
}

/* Ranks with different daemons count as different nodes. The second daemon is away for longer than
 * the ranks' timeout of 3 s, so its leader must show the others that it is alive. */
Test(split, one_nodes_daemon_restarts)
{
    pid_t daemon = start_with_two_devices();
    pid_t other = process_start("forcemuxd --config /dev/null --socket other --status off &\n"
                                "echo $! >other.pid; wait; sleep 4\n"
                                "exec forcemuxd --config /dev/null --socket other --status off",
                                "other.log");
    WAIT_UNTIL(strstr(file_text("other.log"), "serving at"));
    expect_command(
        "set -- split_recovery 3 'kill -KILL $(cat other.pid)' 'sh kill-worker 1'\n" MPIRUN
        "-n 2 \"$@\" : -n 2 env FORCEMUX_ADDRESS=unix:other \"$@\"",
        0, "1 2\n");
    kill(other, SIGTERM);
    cr_expect_eq(process_wait(other), 0);
    daemon_stop(daemon);
}
