/* What a client keeps of the daemon's memory counts against its user, until it lets go. */
#include "tests/faults/bare.h"
#include "tests/faults/daemon.h"
#include "tests/faults/rank.h"
#include "tests/faults/wire.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>

FAULT_SUITE(leftovers);

/* BYTES is the shared memory of rank_system, and the quota is 2 MiB. */
enum { BYTES = 20480, OVER_QUOTA = (2 << 20) / BYTES + 1, MAX_FILES = 1024 };

/* A client may keep a session's memory in any of these. */
struct hoard {
    int socket; /* with the reply unread */
    int memory;
    struct exchange_map map;
};

enum way { BY_REPLY, BY_DESCRIPTOR, BY_MAPPING, WAY_COUNT };

/* Opens a session as ALICE, and ends it. */
static struct hoard keep_memory(const fmx_system *system, enum way way)
{
    struct hoard hoard = {NO_DESCRIPTOR, NO_DESCRIPTOR, {0}};
    act_as(ALICE);
    if (way == BY_REPLY) {
        hoard.socket = wire_reach_worker(system->atom_count);
        wire_send_system(hoard.socket, system, true);
        WAIT_UNTIL(has_input(hoard.socket));
        shutdown(hoard.socket, SHUT_RDWR);
    } else {
        close(wire_open(system, &hoard.memory));
    }
    if (way == BY_MAPPING) {
        cr_assert_eq(exchange_attach(system->atom_count, 0, hoard.memory, &hoard.map, NULL),
                     FMX_OK);
        descriptor_close(&hoard.memory);
    }
    act_as(0);
    return hoard;
}

static void let_go(struct hoard *hoard)
{
    descriptor_close(&hoard->socket);
    descriptor_close(&hoard->memory);
    exchange_unmap(&hoard->map);
}

/* With no words, expects that the user is served. */
static void expect_opening(uid_t uid, const char *words)
{
    WAIT_UNTIL(device_number("sessions") == 0);
    struct rank rank;
    act_as(uid);
    const fmx_status status = rank_open(&rank, NULL);
    act_as(0);
    if (words)
        expect_failure(status, &rank.error, FMX_ERROR_LIMIT, words);
    else
        assert_ok(rank, status);
    rank_close(&rank);
}

Test(leftovers, memory_that_is_kept_in_any_way_counts_until_it_is_freed)
{
    pid_t daemon = daemon_start_with("max_memory = 2 MiB");
    struct synthetic *synthetic = rank_system();
    struct hoard hoards[OVER_QUOTA];
    for (int i = 0; i < OVER_QUOTA; i++)
        hoards[i] = keep_memory(&synthetic->system, i % WAY_COUNT);
    struct stat file;
    cr_assert_eq(fstat(hoards[BY_DESCRIPTOR].memory, &file), 0);
    cr_expect_eq(file.st_blocks * 512, BYTES, "the pages are not the ones that are counted");
    expect_opening(BOB, NULL);
    for (enum way way = 0; way < WAY_COUNT; way++) {
        expect_opening(ALICE, "103 closed or updated sessions, 2109440 bytes; the limits are 1024 "
                              "sessions and 2097152 bytes");
        let_go(&hoards[way]);
        expect_opening(ALICE, NULL);
        hoards[way] = keep_memory(&synthetic->system, way);
    }
    free(synthetic);
    daemon_stop(daemon);
}

Test(leftovers, updates_are_refused_beyond_the_limit_with_no_quota_set)
{
    allow_descriptors(MAX_FILES + 100);
    pid_t daemon = daemon_start_with("");
    struct synthetic *synthetic = system_of_size(8);
    int memory = NO_DESCRIPTOR;
    act_as(ALICE);
    struct connection connection = {.socket = wire_open(&synthetic->system, &memory)};
    act_as(0);
    for (int updates = 0; updates <= MAX_FILES; updates++) {
        wire_send_update(connection.socket, &synthetic->system, true);
        Fmx__Reply *reply = NULL;
        memory = NO_DESCRIPTOR;
        cr_assert_eq(
            connection_receive(&connection, FMX__REPLY__KIND_OPENED, &reply, &memory, NULL),
            FMX_OK);
        cr_assert_eq(memory != NO_DESCRIPTOR, updates < MAX_FILES, "after %d updates", updates);
        if (memory == NO_DESCRIPTOR)
            expect_text(reply->opened->refusal->message, "1024 sessions and 1073741824 bytes");
        message_free(reply);
    }
    free(synthetic);
    daemon_stop(daemon);
}

/* Returns a connection that has ended with a step's forces unread. */
static int keep_forces(struct synthetic *synthetic)
{
    struct bare bare;
    act_as(ALICE);
    assert_ok(bare, bare_open(&bare, synthetic));
    act_as(0);
    assert_ok(bare, bare_submit(&bare));
    WAIT_UNTIL(has_input(bare.connection.socket));
    shutdown(bare.connection.socket, SHUT_WR);
    WAIT_UNTIL(device_number("sessions") == 0);
    cr_expect_eq(poll(&(struct pollfd){.fd = bare.connection.socket, .events = POLLRDHUP}, 1, 0), 1,
                 "the client cannot see that its session has ended");
    return bare.connection.socket;
}

Test(leftovers, so_do_forces_that_are_left_unread)
{
    enum { ATOMS = 8192, COUNT = (1 << 20) / (ATOMS * sizeof(float[3])) + 1 };
    pid_t daemon = daemon_start_with("");
    struct synthetic *synthetic = system_of_size(ATOMS);
    int sockets[COUNT];
    for (int i = 0; i < COUNT; i++)
        sockets[i] = keep_forces(synthetic);
    daemon_reload(daemon, "max_memory = 1 MiB");
    expect_opening(ALICE, "or unread replies of");
    expect_opening(BOB, NULL);
    const size_t descriptors = directory_size("/proc/%d/fd", worker_pid());
    for (int i = 0; i < COUNT; i++)
        close(sockets[i]);
    expect_opening(ALICE, NULL);
    WAIT_UNTIL(directory_size("/proc/%d/fd", worker_pid()) <= descriptors - COUNT);
    free(synthetic);
    daemon_stop(daemon);
}

#define WATCHES "/proc/sys/user/max_inotify_watches"

/* The daemon has a user namespace, and so a limit on watches, of its own. */
Test(leftovers, memory_that_cannot_be_watched_counts_until_it_can)
{
    act_as(0);
    file_write("conf", "group = root\nmax_memory = 2 MiB");
    pid_t daemon = daemon_start_as("exec unshare --map-root-user sh -c 'echo 0 >" WATCHES
                                   " && exec " DAEMON_COMMAND " --config conf'");
    struct synthetic *synthetic = rank_system();
    for (int i = 0; i < OVER_QUOTA; i++)
        close(keep_memory(&synthetic->system, BY_DESCRIPTOR).memory);
    expect_opening(ALICE, "103 closed or updated sessions");
    expect_text(file_text("log"), "until inotify can watch it");
    char command[128];
    snprintf(command, sizeof command, "nsenter --user --target %d sh -c 'echo 9 >" WATCHES "'",
             daemon);
    expect_command(command, 0, "");
    expect_opening(ALICE, NULL);
    free(synthetic);
    daemon_stop(daemon);
}

Test(leftovers, the_library_keeps_none)
{
    pid_t daemon = daemon_start_with("max_memory = 2 MiB");
    act_as(ALICE);
    for (int round = 0; round < OVER_QUOTA; round++) {
        struct rank rank;
        assert_ok(rank, rank_open(&rank, NULL));
        assert_ok(rank, fmx_session_update(rank.session, &rank.synthetic->system, &rank.error));
        rank_close(&rank);
    }
    act_as(0);
    daemon_stop(daemon);
}
