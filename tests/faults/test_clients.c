/* Clients that die, stall or misbehave in mid-step harm nobody, and leave nothing behind. */
#include "proto/exchange.h"
#include "tests/faults/daemon.h"
#include "tests/faults/rank.h"
#include "tests/faults/wire.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <string.h>

FAULT_SUITE(clients);

enum { STEPS = 24 };

static pid_t server;

/* Runs a rank alone, then again with `disturb` before each step, and expects the same bits. */
static void expect_undisturbed(void (*disturb)(int step))
{
    server = daemon_start();
    struct answer *alone[STEPS];
    struct rank rank;
    assert_ok(rank, rank_open(&rank, NULL));
    for (int step = 0; step < STEPS; step++) {
        assert_ok(rank, rank_advance(&rank));
        alone[step] = rank.answer;
        rank.answer = answer_create(alone[step]->atom_count);
    }
    rank_close(&rank);
    cr_assert_not(same_bits(alone[0], alone[1]));

    assert_ok(rank, rank_open(&rank, NULL));
    for (int step = 0; step < STEPS; step++) {
        disturb(step);
        assert_ok(rank, rank_advance(&rank));
        cr_expect(same_bits(rank.answer, alone[step]), "step %d differs", step);
        free(alone[step]);
    }
    rank_close(&rank);
}

static void expect_all_freed(void)
{
    WAIT_UNTIL(device_number("sessions") == 0);
    pid_t worker = worker_pid();
    cr_expect_null(strstr(file_text("/proc/%d/maps", worker), "forcemux-exchange"));
    cr_expect_eq(device_number("restarts"), 0);
    daemon_stop(server);
}

/* It does nothing but steps, so a signal nearly always finds it in the middle of one. */
static pid_t start_busy_client(const fmx_options *options)
{
    pid_t pid = process_fork();
    if (pid == 0) {
        closefrom(STDERR_FILENO + 1); /* the parent's session is not this one's to keep open */
        struct rank rank;
        fmx_status status = rank_open(&rank, options);
        while (status == FMX_OK)
            status = rank_evaluate(&rank);
        _exit(EXIT_FAILURE);
    }
    WAIT_UNTIL(process_number(pid, "steps") > 0);
    return pid;
}

static void kill_client(pid_t pid)
{
    kill(pid, SIGKILL);
    cr_expect_eq(process_wait(pid), -SIGKILL, "the client had failed before");
}

static void kill_a_client(int step)
{
    static pid_t victim;
    if (step % 2 == 0)
        victim = start_busy_client(step % 4 == 0 ? NULL : &INLINE_ARRAYS);
    else
        kill_client(victim);
}

Test(clients, killed_in_mid_step)
{
    expect_undisturbed(kill_a_client);
    expect_all_freed();
}

static pid_t stopped[2];

static void stop_a_client(int step)
{
    if (step < 2) {
        stopped[step] = start_busy_client(step == 0 ? NULL : &INLINE_ARRAYS);
        kill(stopped[step], SIGSTOP);
    }
}

Test(clients, stopped_in_mid_step_and_continued)
{
    expect_undisturbed(stop_a_client);
    for (int i = 0; i < 2; i++) {
        long long before = process_number(stopped[i], "steps");
        kill(stopped[i], SIGCONT);
        WAIT_UNTIL(process_number(stopped[i], "steps") > before + 3);
        kill_client(stopped[i]);
    }
    expect_all_freed();
}

static struct {
    struct synthetic *synthetic;
    struct exchange_map map;
    int socket, memory;
} careless;

static void spoil_shared_memory(int step)
{
    struct exchange_map *map = &careless.map;
    if (step == 0) {
        careless.synthetic = rank_system();
        const fmx_system *system = &careless.synthetic->system;
        careless.socket = wire_open(system, &careless.memory);
        cr_assert_eq(exchange_attach(system->atom_count, false, careless.memory, map, NULL),
                     FMX_OK);
        cr_expect(ftruncate(careless.memory, 0) != 0 && errno == EPERM, "it is not sealed");
    }
    const double *positions = (const double *)careless.synthetic->positions;
    for (size_t i = 0; i < 3 * careless.synthetic->system.atom_count; i++)
        map->positions[i] = (float)positions[i];
    wire_submit(careless.socket, map->control, (uint32_t)step + 1, &careless.synthetic->system.box);
    usleep(20 * (unsigned)step); /* so that the rewriting meets different stages of the step */
    if (step % 3 == 0)
        cr_expect_eq(fallocate(careless.memory, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, 0,
                               (off_t)map->bytes),
                     0);
    else
        memset((void *)map->control, step % 3 == 1 ? 0xff : 0x7e, map->bytes);
}

Test(clients, shared_memory_rewritten_and_punched_in_mid_step)
{
    expect_undisturbed(spoil_shared_memory);
    close(careless.socket);
    free(careless.synthetic);
    expect_all_freed();
}

static struct rank wild;

/* The step is left under way, to share the device with the neighbour's. */
static void submit_bad_input(int step)
{
    static fmx_box box;
    if (step == 0)
        assert_ok(wild, rank_open(&wild, NULL));
    else
        cr_expect_neq(fmx_wait(wild.session, &wild.error), FMX_OK, "step %d passed", step - 1);
    free(wild.synthetic);
    wild.synthetic = rank_system();
    box = wild.synthetic->system.box;
    const double coordinates[] = {NAN, INFINITY, 2e6, -1e30};
    if (step % 6 == 5)
        box.vectors[1][1] = 0;
    else if (step % 6 == 4)
        memset(wild.synthetic->positions, 0, sizeof wild.synthetic->positions);
    else
        wild.synthetic->positions[step][step % 3] = coordinates[step % 6];
    fmx_step bad = rank_step(&wild);
    bad.box = &box;
    assert_ok(wild, fmx_submit(wild.session, &bad, &wild.error));
}

Test(clients, wild_coordinates_and_boxes)
{
    expect_undisturbed(submit_bad_input);
    rank_close(&wild);
    expect_all_freed();
}

Test(clients, memory_and_descriptors_stay_flat_when_steps_are_dropped)
{
    server = daemon_start();
    expect_daemon_serves();
    WAIT_UNTIL(device_number("sessions") == 0);
    pid_t worker = worker_pid();
    size_t own_descriptors = directory_size("/proc/self/fd");
    size_t worker_descriptors = directory_size("/proc/%d/fd", worker);
    long long in_use = 0;
    for (int round = 0; round < 40; round++) {
        struct rank rank;
        assert_ok(rank, rank_open(&rank, round % 2 ? &INLINE_ARRAYS : NULL));
        assert_ok(rank, rank_evaluate(&rank));
        if (round == 0)
            in_use = device_number("memory_used_bytes");
        assert_ok(rank, rank_submit(&rank));
        rank_close(&rank);
    }
    WAIT_UNTIL(device_number("sessions") == 0 && device_number("memory_used_bytes") < in_use);
    cr_expect_eq(directory_size("/proc/self/fd"), own_descriptors);
    WAIT_UNTIL(directory_size("/proc/%d/fd", worker) <= worker_descriptors);
    expect_all_freed();
}

/* In clock ticks: utime and stime, which are fields 14 and 15. */
static long processor_time(pid_t pid)
{
    const char *field = strrchr(file_text("/proc/%d/stat", pid), ')');
    for (int number = 2; field && number < 14; number++)
        field = strchr(field + 1, ' ');
    if (!field)
        abort();
    return number_after(field, " ") + number_after(field + 1, " ");
}

static bool rests(pid_t worker)
{
    long before = processor_time(server) + processor_time(worker);
    usleep(300000);
    return processor_time(server) + processor_time(worker) == before;
}

Test(clients, an_idle_session_costs_no_processor_time_and_can_go_on)
{
    server = daemon_start();
    struct rank rank;
    assert_ok(rank, rank_open(&rank, NULL));
    assert_ok(rank, rank_advance(&rank));
    pid_t worker = worker_pid();
    WAIT_UNTIL(rests(worker));
    assert_ok(rank, rank_advance(&rank));
    rank_close(&rank);
    expect_all_freed();
}
