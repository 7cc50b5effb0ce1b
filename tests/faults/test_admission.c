/* Who is served: by credentials and group, and on a Slurm node by grants. */
#include "tests/devices/mocks.h"
#include "tests/faults/bare.h"
#include "tests/faults/daemon.h"
#include "tests/faults/rank.h"
#include "tests/faults/wire.h"

#include <grp.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>

FAULT_SUITE(admission);

#define V1                                                                                    \
    "11:cpuset:/\n7:freezer:/slurm_n1/uid_60001/job_%d/step_0\n1:name=systemd:/system.slice/" \
    "slurmd.service\n"
#define V2 "0::/system.slice/slurmstepd.scope/job_%d/step_0/user/task_0\n"
#define SLUID "sEKNKTV3WPV500"
#define GRANT "forcemux grant --directory grants "

/* What fmx_connect returns to a user with these groups. */
static int connect_with_groups(gid_t primary, gid_t further)
{
    const pid_t pid = process_fork();
    if (pid == 0) {
        fmx_client *client = NULL;
        if (setgroups(1, &further) != 0 || setgid(primary) != 0 || setuid(ALICE) != 0)
            _exit(100);
        _exit(fmx_connect(NULL, &client, NULL));
    }
    return process_wait(pid);
}

static void assert_mode(mode_t mode)
{
    struct stat file;
    cr_assert_eq(stat("socket", &file), 0);
    cr_assert_eq(file.st_mode & 0777, mode);
}

Test(admission, the_socket_is_open_only_to_the_owner_and_the_group)
{
    pid_t daemon = daemon_start_as("umask 0; exec " DAEMON_COMMAND);
    assert_mode(0600);
    daemon_stop(daemon);

    daemon = daemon_start_with("");
    assert_mode(0660);
    act_as(0);
    cr_expect_eq(connect_with_groups(getegid(), BOB), FMX_OK);
    cr_expect_eq(connect_with_groups(BOB, BOB), FMX_ERROR_SYSTEM);
    daemon_stop(daemon);
}

Test(admission, credentials_count_even_if_the_socket_is_opened_up)
{
    act_as(0);
    pid_t daemon = daemon_start();
    cr_assert_eq(chmod("socket", 0666), 0);
    cr_expect_eq(connect_with_groups(getegid(), getegid()), FMX_ERROR_SYSTEM);
    daemon_stop(daemon);
    expect_text(file_text("log"), "uid 60001 is not admitted");

    daemon = daemon_start_with("");
    cr_assert_eq(chmod("socket", 0666), 0);
    cr_expect_eq(connect_with_groups(getegid(), BOB), FMX_OK);
    cr_expect_eq(connect_with_groups(BOB, getegid()), FMX_OK);
    cr_expect_eq(connect_with_groups(BOB, BOB), FMX_ERROR_SYSTEM);
    daemon_stop(daemon);
}

static pid_t start_slurm_node(void)
{
    act_as(0);
    setenv("POCL_DEVICES", "pthread pthread", true);
    file_create("pci");
    return daemon_start_with("group =\ndevices = pthread\ngrants = grants");
}

static fmx_status open_as(uid_t uid, struct bare *bare)
{
    static struct synthetic *synthetic;
    synthetic = synthetic ? synthetic : rank_system();
    act_as(uid);
    const fmx_status status = bare_open(bare, synthetic);
    act_as(0);
    return status;
}

static void expect_turned_away(uid_t uid, const char *words)
{
    struct bare bare;
    expect_failure(open_as(uid, &bare), &bare.error, FMX_ERROR_SYSTEM, words);
}

static long long sessions_on(size_t device)
{
    return json_integer_value(json_object_get(
        json_array_get(json_object_get(daemon_status(), "devices"), device), "sessions"));
}

Test(admission, a_job_sees_its_own_devices_alone_until_its_epilog)
{
    pid_t daemon = start_slurm_node();
    file_write("cgroup", V2, 7);
    expect_turned_away(ALICE, "job 7 has no grant");
    expect_command(GRANT "7 60001 00000000:A1:00.0; cat grants/7", 0, "60001 0000:a1:00.0\n");
    struct bare ours[2], theirs;
    assert_ok(ours[0], open_as(ALICE, &ours[0]));
    file_write("cgroup", V1, 7);
    assert_ok(ours[1], open_as(ALICE, &ours[1]));
    cr_expect_eq(ours[1].device, 0, "a job counts its devices from 0");
    cr_expect_eq(sessions_on(1), 2);
    expect_turned_away(BOB, "is for uid 60001, not uid 60002");

    act_as(ALICE);
    Fmx__Hello hello = FMX__HELLO__INIT;
    hello.purpose = FMX__PURPOSE__PURPOSE_SESSION;
    hello.device_selected = true;
    hello.device = 1;
    Fmx__Reply *reply = NULL;
    fmx_error error;
    expect_failure(connection_greet(&NO_CONNECTION, TEST_ENDPOINT, &hello, &reply, &error), &error,
                   FMX_ERROR_INPUT, "the daemon has 1");
    act_as(0);

    file_write("cgroup", V2, 8);
    expect_command(GRANT "8 60001 0", 0, "");
    assert_ok(theirs, open_as(ALICE, &theirs));
    expect_command("SLURM_JOB_ID=7 " SOURCES "/deploy/slurm/epilog --directory grants", 0, "");
    cr_expect_eq(sessions_on(1), 0, "the epilog has not waited");
    for (int i = 0; i < 2; i++)
        expect_failure(bare_step(&ours[i]), &ours[i].error, FMX_ERROR_SYSTEM, "revoked");
    assert_ok(theirs, bare_step(&theirs));

    expect_command(GRANT "8 60001 1", 0, "");
    expect_refusal(theirs.connection.socket, FMX_ERROR_SYSTEM, "revoked");
    daemon_stop(daemon);
}

Test(admission, grants_outlive_the_daemon_and_change_without_it)
{
    pid_t daemon = start_slurm_node();
    expect_command(GRANT "7 60001 0,1 && " GRANT "8 60001 0", 0, "");
    kill(daemon, SIGKILL);
    process_wait(daemon);
    expect_command("forcemux revoke --directory grants 8", 0, "");
    daemon = start_slurm_node();
    file_write("cgroup", V2, 8);
    expect_turned_away(ALICE, "job 8 has no grant");
    file_write("cgroup", V2, 7);
    for (int round = 0; round < 2; round++) {
        struct bare bare;
        assert_ok(bare, open_as(ALICE, &bare));
        expect_command("rm -r grants", 0, "");
        expect_refusal(bare.connection.socket, FMX_ERROR_SYSTEM, "revoked");
        expect_command(GRANT "7 60001 0", 0, "");
    }
    daemon_stop(daemon);
}

Test(admission, sluid_cgroup_in_any_system_slice_has_the_grant_of_its_run)
{
    act_as(0);
    file_write("conf", "grants = grants");
    expect_command("mkdir -p root/sys/fs/cgroup && cd root/sys/fs/cgroup && "
                   "mkdir -m 755 hpc.slice alice.slice && chown 60001 alice.slice",
                   0, "");
    const pid_t daemon =
        daemon_start_as(PRELOAD(MISHAPS ":" MOCK_SYSFS) "exec " DAEMON_COMMAND " --config conf");
    file_write("cgroup", "0::/hpc.slice/n1_slurmstepd.scope/" SLUID "/step_0/user/task_0\n");
    expect_command(GRANT "7 60001 0", 0, "");
    expect_turned_away(ALICE, "job " SLUID " has no grant");
    expect_turned_away(0, "job " SLUID " has no grant");

    expect_command(GRANT "--sluid " SLUID " 8 60001 0", 0, "");
    expect_turned_away(BOB, "the grant of job 8 is for uid 60001");
    struct bare bare;
    assert_ok(bare, open_as(ALICE, &bare));
    cr_expect_eq(user_number(daemon_status(), ALICE, "job"), 8);
    file_write("cgroup", "0::/alice.slice/slurmstepd.scope/" SLUID "\n");
    expect_turned_away(ALICE, "the client is in none");
    expect_command(GRANT "--sluid sEKNKTV3WPV501 8 60001 0", 0, "");
    expect_refusal(bare.connection.socket, FMX_ERROR_SYSTEM, "revoked");

    file_write("grants/9", "60001 0\n"); /* in version 1 of the format */
    file_write("cgroup", "0::/hpc.slice/hpc-batch.slice/slurmstepd.scope/job_9/step_batch\n");
    assert_ok(bare, open_as(ALICE, &bare));
    daemon_stop(daemon);
}

Test(admission, devices_that_share_an_address_are_granted_and_restarted_separately)
{
    file_create("pci.shared");
    const pid_t daemon = start_slurm_node();
    file_write("cgroup", V2, 7);
    expect_command(GRANT "7 60001 0000:a0:00.0", 0, "");
    expect_turned_away(ALICE, "a PCI address that several devices share (0000:a0:00.0)");
    expect_command(GRANT "7 60001 1", 0, "");
    struct bare bare;
    assert_ok(bare, open_as(ALICE, &bare));
    cr_expect_eq(sessions_on(1), 1);

    WAIT_UNTIL(strstr(daemon_http("GET /healthz"), " 200 "));
    file_create("unplugged");
    kill(worker_pid(), SIGKILL);
    wait_for_log("listed 2 identical devices and now lists 1");
    assert_ok(bare, bare_step(&bare));
    daemon_stop(daemon);
}

/* The test plays systemd, which holds the socket and starts the daemon for its first client. */
Test(admission, revoking_succeeds_when_the_daemon_cannot_start)
{
    act_as(0);
    expect_command(GRANT "7 60001 0", 0, "");
    const int listener = wire_listen();
    const pid_t revoke = process_start("exec forcemux revoke --directory grants 7", "revoked");
    WAIT_UNTIL(has_input(listener));
    file_write("conf", "nonsense = 1");
    char command[256];
    snprintf(command, sizeof command,
             "exec bash -c 'LISTEN_FDS=1 LISTEN_PID=$$ exec " DAEMON_COMMAND
             " --config conf 3<&%d'",
             listener);
    cr_expect_neq(process_wait(process_start(command, "log")), 0);
    expect_text(file_text("log"), "nonsense");
    cr_expect_eq(process_wait(revoke), 0, "%s", file_text("revoked"));
}

Test(admission, only_slurms_cgroups_and_roots_grants_are_believed)
{
    pid_t daemon = start_slurm_node();
    expect_command(GRANT "7 60001 0", 0, "");
    static const char *const others[] = {
        "0::/\n",
        "0::/user.slice/user-60001.slice/user@60001.service/system.slice/slurmstepd.scope/job_7\n",
        "0::/user.slice/a:/slurm/uid_60001/job_7\n",
        "0::/user.slice/user-60001.slice/slurmstepd.scope/job_7\n",
        "0::/system.slice/delegated.service/slurmstepd.scope/job_7\n",
        "0::/machine.slice/container.scope/system.slice/slurmstepd.scope/" SLUID "\n",
        "0::/system.slice/slurmstepd.scope/" SLUID "0\n",
        "0::/system.slice/slurmstepd.scope/job_7x\n",
        "0::/system.slice/slurmstepd.scope/job_4294967303\n",
    };
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        file_write("cgroup", "%s", others[i]);
        expect_turned_away(ALICE, "the client is in none");
    }
    expect_daemon_serves(); /* to root */
    file_write("cgroup", "0::/system.slice/slurmstepd.scope/job_9/step_0/user/job_7\n");
    expect_turned_away(ALICE, "job 9 has no grant");

    file_write("cgroup", V2, 7);
    expect_command("chown 60001 grants/7", 0, "");
    expect_turned_away(ALICE, "grants/7 must be root's");
    expect_command(GRANT "7 60001 5", 0, "");
    expect_turned_away(ALICE, "serves none of its devices");
    expect_command("echo 60001 >grants/7", 0, "");
    expect_turned_away(ALICE, "is not as `forcemux grant` writes it");
    expect_command("printf '60001 0\\nversion 3\\n' >grants/7", 0, "");
    expect_turned_away(ALICE, "is not as `forcemux grant` writes it");
    expect_command(GRANT "7 60001 0; chmod 777 grants", 0, "");
    expect_turned_away(ALICE, "grants must be root's");
    daemon_stop(daemon);
    expect_command(DAEMON_COMMAND " --config conf", 1, "grants must be root's");
}

/* The cgroup that the daemon finds under its pid would be that of whoever has the pid by then. */
Test(admission, a_connection_that_has_outlived_its_process_is_in_no_job)
{
    pid_t daemon = start_slurm_node();
    expect_command(GRANT "7 60001 0", 0, "");
    file_write("cgroup", V2, 7);
    const int connection = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    process_freeze(daemon);
    const pid_t child = process_fork();
    if (child == 0) {
        const struct sockaddr_un address = {AF_UNIX, "socket"};
        _exit(setuid(ALICE) ||
              connect(connection, (const struct sockaddr *)&address, sizeof address));
    }
    cr_assert_eq(process_wait(child), 0);
    kill(daemon, SIGCONT);
    enum { PEER_PIDFD = 77 };
    if (getsockopt(connection, SOL_SOCKET, PEER_PIDFD, &(int){0}, &(socklen_t){sizeof(int)}) != 0)
        skip_test("telling a reused pid needs Linux 6.5");
    Fmx__Hello hello = FMX__HELLO__INIT;
    hello.version = FMX__VERSION__VERSION_CURRENT;
    wire_send_hello(connection, &hello);
    expect_refusal(connection, FMX_ERROR_SYSTEM, "the client is in none");
    daemon_stop(daemon);
}

Test(admission, the_commands_are_for_root_and_name_what_is_wrong)
{
    act_as(0);
    expect_command(GRANT "7 60001", 2, "expected JOB UID DEVICES");
    expect_command(GRANT "../7 60001 0", 2, "'../7' is not a job's number");
    expect_command(GRANT "7 alice 0", 2, "'alice' is not a uid");
    expect_command(GRANT "7 60001 0,H100", 2, "'H100' is neither");
    expect_command(GRANT "--sluid job_7 7 60001 0", 2, "'job_7' is not a SLUID");
    expect_command("SLURM_JOB_ID=7 " SOURCES "/deploy/slurm/prolog --directory grants; ls grants",
                   2, "No such file");
    /* This user may read the build, wherever it lies, and has no other privilege. */
    expect_command(
        "setpriv --reuid 60001 --inh-caps +dac_override --ambient-caps +dac_override " GRANT
        "7 60001 0",
        1, "only root");
}
