/* Whatever arrives on the socket, the daemon names the fault, hangs up and goes on serving. */
#include "tests/faults/daemon.h"
#include "tests/faults/rank.h"
#include "tests/faults/wire.h"

#include <endian.h>
#include <math.h>
#include <netinet/in.h>
#include <poll.h>

FAULT_SUITE(protocol);

/* Sends a header that announces `length` bytes, and `count` of them. */
static int send_raw(int socket, uint32_t length, const void *bytes, size_t count)
{
    uint32_t header = htole32(length);
    cr_assert_eq(descriptor_send(socket, &header, sizeof header, NO_DESCRIPTOR), 4);
    if (count > 0)
        cr_assert_eq(descriptor_send(socket, bytes, count, NO_DESCRIPTOR), (ssize_t)count);
    return socket;
}

enum stage { AT_SUPERVISOR, BEFORE_OPEN, IN_SHARED_SESSION, IN_INLINE_SESSION, STAGE_COUNT };

static int connect_at(enum stage stage)
{
    if (stage == AT_SUPERVISOR)
        return wire_connect();
    if (stage == BEFORE_OPEN)
        return wire_reach_worker(1);
    struct synthetic *synthetic = rank_system();
    int memory = NO_DESCRIPTOR;
    int socket = wire_open(&synthetic->system, stage == IN_SHARED_SESSION ? &memory : NULL);
    descriptor_close(&memory);
    free(synthetic);
    return socket;
}

Test(protocol, bad_frames_at_every_stage)
{
    static const char *const wanted[STAGE_COUNT] = {"begin with a Hello", "begin with an Open",
                                                    "takes only Wake", "takes only Step"};
    static const uint32_t too_long[STAGE_COUNT] = {SMALL_FRAME_LIMIT + 1, FRAME_LIMIT + 1,
                                                   SMALL_FRAME_LIMIT + 1, 1 << 20};
    pid_t daemon = daemon_start();
    for (enum stage stage = 0; stage < STAGE_COUNT; stage++) {
        expect_refusal(send_raw(connect_at(stage), too_long[stage], NULL, 0), FMX_ERROR_PROTOCOL,
                       "over the limit");
        expect_refusal(send_raw(connect_at(stage), 5, "\xff\xff\xff\xff\xff", 5),
                       FMX_ERROR_PROTOCOL, "malformed");
        expect_refusal(send_raw(connect_at(stage), 0, NULL, 0), FMX_ERROR_PROTOCOL, wanted[stage]);
        close(send_raw(connect_at(stage), 100, "half", 4));
        close(connect_at(stage));
    }
    daemon_stop_unharmed(daemon);
}

Test(protocol, surplus_descriptors_are_closed)
{
    pid_t daemon = daemon_start();
    for (enum stage stage = 0; stage < STAGE_COUNT; stage++) {
        int ends[2];
        cr_assert_eq(pipe(ends), 0);
        int socket = connect_at(stage);
        cr_assert_eq(descriptor_send(socket, "\x02", 1, ends[1]), 1);
        close(ends[1]);
        expect_refusal(socket, FMX_ERROR_PROTOCOL, "file descriptor");
        /* The pipe hangs up once no process holds its other end. */
        WAIT_UNTIL(poll(&(struct pollfd){.fd = ends[0]}, 1, 0) == 1);
        close(ends[0]);
    }
    daemon_stop_unharmed(daemon);
}

/* Its last close waits for an hour, or until `listener` is closed, for its data to be taken. */
static int lingering_socket(int *listener)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    *listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    cr_assert(bind(*listener, (struct sockaddr *)&address, size) == 0 &&
              listen(*listener, 1) == 0 &&
              getsockname(*listener, (struct sockaddr *)&address, &size) == 0);
    const int sender = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    cr_assert_eq(connect(sender, (struct sockaddr *)&address, size), 0);
    static const char filling[1 << 16];
    while (send(sender, filling, sizeof filling, MSG_DONTWAIT) > 0)
        continue;
    const struct linger linger = {.l_onoff = 1, .l_linger = 3600};
    cr_assert_eq(setsockopt(sender, SOL_SOCKET, SO_LINGER, &linger, sizeof linger), 0);
    return sender;
}

Test(protocol, a_descriptor_that_lingers_holds_up_nobody_whether_it_is_read_or_not)
{
    pid_t daemon = daemon_start();
    for (int round = 0; round < 2 * STAGE_COUNT; round++) {
        const bool is_read = round < STAGE_COUNT;
        int listener = NO_DESCRIPTOR;
        const int lingering = lingering_socket(&listener), socket = connect_at(round % STAGE_COUNT);
        /* So that the last reference is the daemon's. */
        const pid_t worker = worker_freeze();
        process_freeze(daemon);
        if (!is_read)
            send_raw(socket, UINT32_MAX, NULL, 0);
        cr_assert_eq(descriptor_send(socket, "\x02", 1, lingering), 1);
        close(lingering);
        kill(daemon, SIGCONT);
        kill(worker, SIGCONT);
        WAIT_UNTIL(poll(&(struct pollfd){.fd = socket}, 1, 0) == 1);
        expect_refusal(socket, FMX_ERROR_PROTOCOL, is_read ? "file descriptor" : "over the limit");
        WAIT_UNTIL(device_number("sessions") == 0);
        close(listener);
    }
    daemon_stop_unharmed(daemon);
}

Test(protocol, wakes_that_are_left_behind_do_not_keep_a_session_alive)
{
    pid_t daemon = daemon_start();
    const int socket = connect_at(IN_SHARED_SESSION);
    const pid_t worker = worker_freeze();
    struct control_page unseen = {0};
    for (uint32_t number = 1; number <= 10; number++)
        wire_submit(socket, &unseen, number, &(fmx_box){0});
    /* A worker that read on would come to this, and count an error. */
    close(send_raw(socket, UINT32_MAX, NULL, 0));
    kill(worker, SIGCONT);
    WAIT_UNTIL(device_number("sessions") == 0);
    expect_text(daemon_http("GET /metrics"), "errors_total{device=\"0\",cause=\"protocol\"} 0\n");
    daemon_stop_unharmed(daemon);
}

Test(protocol, a_frame_of_tiny_fields_may_not_unpack_to_many_times_its_size)
{
    /* Field 15 of a Request, unknown and so sound, over and over. */
    enum { LENGTH = 1 << 17 };
    static uint8_t fields[LENGTH];
    for (size_t i = 0; i < LENGTH; i += 2)
        fields[i] = 15 << 3;
    pid_t daemon = daemon_start();
    expect_refusal(send_raw(wire_reach_worker(1), LENGTH, fields, LENGTH), FMX_ERROR_PROTOCOL,
                   "malformed");
    daemon_stop_unharmed(daemon);
}

Test(protocol, silent_connections_block_nobody_and_are_closed)
{
    pid_t daemon = daemon_start();
    int sockets[100];
    for (size_t i = 0; i < 100; i++)
        sockets[i] = i % 2 ? wire_connect() : send_raw(wire_connect(), 100, "half", 4);
    expect_daemon_serves();
    for (size_t i = 0; i < 100; i++)
        expect_refusal(sockets[i], FMX_ERROR_CONNECTION, "gave up waiting for a Hello");
    daemon_stop_unharmed(daemon);
}

static void expect_hello_refused(Fmx__Hello hello, fmx_status status, const char *words)
{
    hello.base.descriptor = &fmx__hello__descriptor;
    int socket = wire_connect();
    wire_send_hello(socket, &hello);
    expect_refusal(socket, status, words);
}

Test(protocol, bad_hellos)
{
    pid_t daemon = daemon_start();
    expect_hello_refused((Fmx__Hello){.version = 99}, FMX_ERROR_PROTOCOL, "version 99");
    expect_hello_refused((Fmx__Hello){.version = 1, .purpose = (Fmx__Purpose)7}, FMX_ERROR_PROTOCOL,
                         "purpose, 7");
    expect_hello_refused((Fmx__Hello){.version = 1, .atom_count = UINT64_MAX}, FMX_ERROR_LIMIT,
                         "atoms");
    expect_hello_refused((Fmx__Hello){.version = 1, .device_selected = true, .device = 70},
                         FMX_ERROR_INPUT, "device 70");
    daemon_stop_unharmed(daemon);
}

static void expect_system_refused(Fmx__System system, fmx_status status, const char *words)
{
    int socket = wire_reach_worker(standard_recipe(FMX_COULOMB).system.atom_count);
    wire_send_open(socket, &system, true);
    expect_refusal(socket, status, words);
}

#define EXPECT_REFUSED_WITH(change, status, words)    \
    do {                                              \
        Fmx__System system = *sound;                  \
        change;                                       \
        expect_system_refused(system, status, words); \
    } while (false)

Test(protocol, bad_systems_that_the_library_would_not_send)
{
    pid_t daemon = daemon_start();
    struct synthetic *synthetic = rank_system();
    Fmx__System *sound = NULL;
    cr_assert_eq(system_encode(&synthetic->system, &sound, NULL), FMX_OK);

    EXPECT_REFUSED_WITH(system.n_charges--, FMX_ERROR_INPUT, "`charges` holds 639");
    EXPECT_REFUSED_WITH(system.n_types--, FMX_ERROR_INPUT, "`types` holds 639");
    EXPECT_REFUSED_WITH(system.n_box--, FMX_ERROR_INPUT, "`box` holds 8");
    EXPECT_REFUSED_WITH(system.n_exclusions--, FMX_ERROR_INPUT, "`exclusions` holds");
    EXPECT_REFUSED_WITH(system.n_sigma = 0, FMX_ERROR_INPUT, "sigma");
    EXPECT_REFUSED_WITH(system.mixing = FMX_MIX_TABLE, FMX_ERROR_INPUT, "c6");
    EXPECT_REFUSED_WITH(system.type_count = UINT64_C(1) << 32, FMX_ERROR_LIMIT, "types");
    EXPECT_REFUSED_WITH(system.electrostatics = 9, FMX_ERROR_INPUT, "unknown value 9");
    EXPECT_REFUSED_WITH(system.cutoff = NAN, FMX_ERROR_INPUT, "cutoff");

    Fmx__Terms *terms = sound->term_lists[0];
    EXPECT_REFUSED_WITH(terms->kind = 99, FMX_ERROR_UNSUPPORTED, "unknown kind 99");
    EXPECT_REFUSED_WITH(terms->kind = FMX_BOND, FMX_ERROR_INPUT, "each bond has 2 and 2");
    terms->kind = FMX_PAIR;
    EXPECT_REFUSED_WITH(terms->atoms[0] = 640, FMX_ERROR_INPUT, "names atom 640");
    terms->atoms[0] = 0;

    int socket = wire_reach_worker(1);
    wire_send_open(socket, sound, true);
    expect_refusal(socket, FMX_ERROR_PROTOCOL, "announced 1");
    system_message_free(sound);
    free(synthetic);
    daemon_stop_unharmed(daemon);
}

Test(protocol, a_short_step_and_a_client_that_never_reads)
{
    pid_t daemon = daemon_start();
    struct synthetic *synthetic = rank_system();
    static float positions[3 * MAX_SYNTHETIC_ATOMS];
    Fmx__Step step;
    Fmx__Request request = wire_step(&step, synthetic, positions);

    /* The daemon stops reading once its answers are not taken, so sending comes to a halt. */
    int deaf = wire_open(&synthetic->system, NULL);
    wire_send(deaf, &request);
    WAIT_UNTIL(has_input(deaf)); /* or a first compile would pass for that halt */
    struct pollfd room = {.fd = deaf, .events = POLLOUT};
    int sent = 0;
    for (; sent < 1000 && poll(&room, 1, 1000) == 1; sent++)
        wire_send(deaf, &request);
    cr_expect_lt(sent, 1000, "the daemon buffers without bound");
    expect_daemon_serves();
    close(deaf);

    int socket = wire_open(&synthetic->system, NULL);
    step.n_positions--;
    wire_send(socket, &request);
    expect_refusal(socket, FMX_ERROR_PROTOCOL, "1919 coordinates");
    free(synthetic);
    daemon_stop_unharmed(daemon);
}
