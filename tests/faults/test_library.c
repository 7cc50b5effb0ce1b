/* The library stands up to careless callers, to far-flung positions and to a faulty daemon. */
#include "proto/exchange.h"
#include "tests/faults/daemon.h"
#include "tests/faults/rank.h"
#include "tests/faults/wire.h"

#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>

FAULT_SUITE(library);

Test(library, bad_addresses)
{
    fmx_client *client = NULL;
    fmx_error error;
    expect_failure(fmx_connect(NULL, &client, &error), &error, FMX_ERROR_CONNECTION,
                   "no daemon listens at unix:socket");
    fmx_options options = {.size = sizeof options, .address = "socket"};
    expect_failure(fmx_connect(&options, &client, &error), &error, FMX_ERROR_INPUT, "unix:PATH");
    options.size = 0;
    expect_failure(fmx_connect(&options, &client, &error), &error, FMX_ERROR_INPUT,
                   "sizeof(fmx_options)");
    cr_expect_null(client);
}

Test(library, exports_the_api_alone_and_links_neither_opencl_nor_mpi)
{
    expect_command("nm -D --defined-only " PROGRAMS "/../lib/libforcemux.so >symbols;"
                   "grep -q ' fmx_connect$' symbols && grep -vc ' fmx_' symbols",
                   1, "0\n");
    expect_command("ldd " PROGRAMS "/../lib/libforcemux.so", 0, "libprotobuf-c");
    cr_expect(!strstr(file_text("output"), "OpenCL") && !strstr(file_text("output"), "libmpi"));
}

static void expect_step_refused(struct rank *rank, fmx_step step, const char *words)
{
    expect_failure(fmx_evaluate(rank->session, &step, &rank->error), &rank->error, FMX_ERROR_INPUT,
                   words);
}

Test(library, misuse_is_named_and_the_session_goes_on)
{
    pid_t daemon = daemon_start();
    struct rank rank;
    assert_ok(rank, rank_open(&rank, NULL));
    const fmx_step sound = rank_step(&rank);
    fmx_step steps[] = {sound, sound, sound, sound, sound};
    steps[0].forces = NULL;
    steps[1].totals = NULL;
    steps[2].precision = (fmx_precision)5;
    steps[3].want = 8;
    steps[4].size = 3;
    const char *const words[] = {"forces", "totals", "precision", "want", "sizeof(fmx_step)"};
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        expect_step_refused(&rank, steps[i], words[i]);
    expect_failure(fmx_wait(rank.session, &rank.error), &rank.error, FMX_ERROR_INPUT, "fmx_submit");
    assert_ok(rank, fmx_submit(rank.session, &sound, &rank.error));
    expect_step_refused(&rank, sound, "under way");
    assert_ok(rank, fmx_wait(rank.session, &rank.error));
    cr_expect_neq(rank.answer->totals.energy, 0);
    rank_close(&rank);
    daemon_stop(daemon);
}

Test(library, structs_of_other_versions)
{
    pid_t daemon = daemon_start();
    struct rank rank;
    assert_ok(rank, rank_open(&rank, NULL));
    struct {
        fmx_step step;
        size_t newer;
    } longer = {rank_step(&rank), 0};
    longer.step.size = sizeof longer;
    assert_ok(rank, fmx_evaluate(rank.session, &longer.step, &rank.error));
    longer.newer = 1;
    cr_expect_eq(fmx_evaluate(rank.session, &longer.step, NULL), FMX_ERROR_UNSUPPORTED);

    fmx_step shorter = rank_step(&rank);
    shorter.size = offsetof(fmx_step, want);
    shorter.want = UINT32_MAX;
    assert_ok(rank, fmx_evaluate(rank.session, &shorter, &rank.error));
    fmx_session_info info = {.size = offsetof(fmx_session_info, searches), .searches = 77};
    assert_ok(rank, fmx_session_describe(rank.session, &info, &rank.error));
    cr_expect(info.steps == 2 && info.searches == 77);
    rank_close(&rank);
    daemon_stop(daemon);
}

Test(library, a_program_that_the_caller_runs_does_not_inherit_the_session)
{
    pid_t daemon = daemon_start();
    struct rank rank;
    assert_ok(rank, rank_open(&rank, NULL));
    pid_t program = process_start("exec sleep 600", "output");
    rank_close(&rank);
    WAIT_UNTIL(device_number("sessions") == 0);
    kill(program, SIGKILL);
    cr_expect_eq(process_wait(program), -SIGKILL);
    daemon_stop(daemon);
}

/* Out there, floats are 0.016 nm apart. */
Test(library, doubles_far_from_the_box_keep_their_precision)
{
    pid_t daemon = daemon_start();
    struct rank rank;
    assert_ok(rank, rank_open(&rank, NULL));
    skew_box(&rank.synthetic->system.box, 0.3);
    synthetic_settle(rank.synthetic, 0.15);
    struct answer *expected = reference_answer(rank.synthetic);
    synthetic_scatter(rank.synthetic, MOLECULE_ATOMS, 100000);
    fmx_step step = rank_step(&rank);
    step.box = &rank.synthetic->system.box;
    assert_ok(rank, fmx_evaluate(rank.session, &step, &rank.error));
    expect_close(rank.answer, expected, WANT_BOTH, SINGLE_PRECISION);

    rank.synthetic->positions[16][1] = 1e7;
    expect_step_refused(&rank, step, "atom 16");
    free(expected);
    rank_close(&rank);
    daemon_stop(daemon);
}

static void answer_request(int connection, const Fmx__Reply *reply, int descriptor)
{
    struct frame frame = {0};
    frame_read(&frame, connection, FRAME_LIMIT, NULL, NULL);
    frame_clear(&frame);
    frame_pack(&frame, &reply->base, NULL);
    frame_write(&frame, connection, descriptor, NULL);
    frame_clear(&frame);
}

/* Plays a daemon for one client, whose session gets `memory`. */
static void play_daemon(int listener, int memory)
{
    Fmx__Device device = FMX__DEVICE__INIT;
    Fmx__Welcome welcome = FMX__WELCOME__INIT;
    welcome.n_devices = 1;
    welcome.devices = (Fmx__Device *[]){&device};
    Fmx__Reply reply = FMX__REPLY__INIT;
    reply.kind_case = FMX__REPLY__KIND_WELCOME;
    reply.welcome = &welcome;
    answer_request(accept(listener, NULL, NULL), &reply, NO_DESCRIPTOR);
    int connection = accept(listener, NULL, NULL);
    answer_request(connection, &reply, NO_DESCRIPTOR);

    Fmx__Opened opened = FMX__OPENED__INIT;
    reply.kind_case = FMX__REPLY__KIND_OPENED;
    reply.opened = &opened;
    answer_request(connection, &reply, memory);
}

static void expect_memory_refused(int listener, int memory, const char *words)
{
    pid_t mock = process_fork();
    if (mock == 0) {
        play_daemon(listener, memory);
        _exit(EXIT_SUCCESS);
    }
    struct rank rank;
    expect_failure(rank_open(&rank, NULL), &rank.error, FMX_ERROR_PROTOCOL, words);
    rank_close(&rank);
    cr_expect_eq(process_wait(mock), EXIT_SUCCESS);
}

/* The worker makes the shared memory, so it is the client that could be given a bad one. */
Test(library, shared_memory_that_could_raise_sigbus_is_refused)
{
    const int listener = wire_listen();
    int memory = memfd_create("unsealed", 0);
    cr_assert_eq(ftruncate(memory, 1 << 20), 0);
    expect_memory_refused(listener, memory, "not a sealed memfd");
    expect_memory_refused(listener, NO_DESCRIPTOR, "not a sealed memfd");
    struct exchange_map small;
    cr_assert_eq(exchange_create(1, false, &small, &memory, NULL), FMX_OK);
    expect_memory_refused(listener, memory, "has 12288 bytes, but needs 20480");
}
