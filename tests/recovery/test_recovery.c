/* A session outlives its worker, its device and its daemon. */
#include "tests/faults/bare.h"
#include "tests/faults/daemon.h"
#include "tests/faults/mishaps.h"
#include "tests/faults/rank.h"

#include <math.h>
#include <string.h>

FAULT_SUITE(recovery);

enum way { SHARED, INLINE, WAYS };

static const fmx_options *options_of(enum way way)
{
    return way == INLINE ? &INLINE_ARRAYS : NULL;
}

static void open_both(struct rank ranks[WAYS])
{
    for (enum way way = 0; way < WAYS; way++) {
        assert_ok(ranks[way], rank_open(&ranks[way], options_of(way)));
        assert_ok(ranks[way], rank_evaluate(&ranks[way]));
    }
}

/* The caller is free to overwrite its positions once the step is submitted. */
static void submit_and_overwrite(struct rank *rank)
{
    struct synthetic *moved = rank->synthetic;
    synthetic_deform(moved, (const double[3][3]){{1.02, 0, 0}, {0, 1.02, 0}, {0, 0, 1}}, true);
    synthetic_settle(moved, 0);
    double *positions = malloc(sizeof moved->positions);
    memcpy(positions, moved->positions, sizeof moved->positions);
    fmx_box box = moved->system.box;
    fmx_step step = rank_step(rank);
    step.positions = positions;
    step.box = &box;
    assert_ok(*rank, fmx_submit(rank->session, &step, &rank->error));
    explicit_bzero(positions, sizeof moved->positions);
    explicit_bzero(&box, sizeof box);
    free(positions);
}

static void expect_recovered(struct rank ranks[WAYS])
{
    for (struct rank *rank = ranks; rank < ranks + WAYS; rank++) {
        assert_ok(*rank, fmx_wait(rank->session, &rank->error));
        expect_right_answer(rank);
        assert_ok(*rank, rank_evaluate(rank));
        expect_right_answer(rank);
        cr_expect_eq(rank_info(rank).recoveries, 1);
        cr_expect_eq(rank_info(rank).steps, 3);
        rank_close(rank);
    }
}

static pid_t strand_steps(struct rank ranks[WAYS])
{
    open_both(ranks);
    const pid_t worker = worker_freeze();
    for (enum way way = 0; way < WAYS; way++)
        submit_and_overwrite(&ranks[way]);
    return worker;
}

static void kill_worker(void)
{
    const pid_t worker = worker_freeze();
    kill(worker, SIGKILL);
    WAIT_UNTIL(!process_is_alive(worker));
}

Test(recovery, a_step_is_repeated_after_its_worker_is_killed)
{
    pid_t daemon = daemon_start();
    struct rank ranks[WAYS];
    kill(strand_steps(ranks), SIGKILL);
    expect_recovered(ranks);
    daemon_stop(daemon);
}

Test(recovery, a_step_is_repeated_after_its_worker_hangs)
{
    pid_t daemon = daemon_start_with(PATIENT);
    struct rank ranks[WAYS];
    const pid_t worker = strand_steps(ranks);
    daemon_reload(daemon, "hang_seconds = 1");
    WAIT_UNTIL(!process_is_alive(worker));
    daemon_reload(daemon, PATIENT);
    expect_recovered(ranks);
    daemon_stop(daemon);
}

Test(recovery, a_system_that_fails_the_device_is_lost_and_its_neighbours_are_not)
{
    pid_t daemon = daemon_start_with(PATIENT);
    struct rank ranks[WAYS], culprit;
    open_both(ranks);
    file_create("poison.error");
    assert_ok(culprit, rank_open_system(&culprit, system_of_size(POISON_ATOMS), NULL));
    expect_failure(rank_evaluate(&culprit), &culprit.error, FMX_ERROR_CONNECTION,
                   "has killed the daemon's worker");
    rank_close(&culprit);
    for (enum way way = 0; way < WAYS; way++)
        submit_and_overwrite(&ranks[way]);
    expect_recovered(ranks);
    daemon_stop(daemon);
}

Test(recovery, a_step_waits_for_a_daemon_that_was_killed)
{
    pid_t daemon = daemon_start();
    struct rank ranks[WAYS];
    strand_steps(ranks);
    kill(daemon, SIGKILL);
    process_wait(daemon);
    daemon = process_start("sleep 0.5; exec " DAEMON_COMMAND, "log");
    expect_recovered(ranks);
    daemon_stop(daemon);
}

Test(recovery, a_daemon_restarts_between_steps)
{
    pid_t daemon = daemon_start();
    struct rank ranks[WAYS];
    open_both(ranks);
    daemon_stop(daemon);
    signal(SIGPIPE, SIG_DFL);
    for (enum way way = 0; way < WAYS; way++)
        submit_and_overwrite(&ranks[way]);
    daemon = daemon_start();
    expect_recovered(ranks);
    daemon_stop(daemon);
}

Test(recovery, the_sessions_own_arrays_stay_where_they_are_and_nothing_leaks)
{
    pid_t daemon = daemon_start();
    struct rank rank;
    assert_ok(rank, rank_open(&rank, NULL));
    float *positions, *forces;
    assert_ok(rank, fmx_session_arrays(rank.session, &positions, &forces, &rank.error));
    const size_t count = 3 * rank.answer->atom_count;
    for (size_t n = 0; n < count; n++)
        positions[n] = (float)rank.synthetic->positions[n / 3][n % 3];
    fmx_step step = rank_step(&rank);
    step.precision = FMX_FLOAT;
    step.positions = positions;
    step.forces = forces;
    const size_t descriptors = directory_size("/proc/self/fd");
    for (int round = 0; round < 3; round++) {
        memset(forces, 0xff, count * sizeof *forces);
        kill_worker();
        assert_ok(rank, fmx_evaluate(rank.session, &step, &rank.error));
        for (size_t n = 0; n < count; n++)
            rank.answer->forces[n] = forces[n];
        expect_right_answer(&rank);
    }
    cr_expect_eq(rank_info(&rank).recoveries, 3);
    cr_expect_eq(directory_size("/proc/self/fd"), descriptors);
    const char *mapping = strstr(file_text("/proc/self/maps"), "forcemux-exchange");
    cr_expect(mapping && !strstr(mapping + 1, "forcemux-exchange"));
    rank_close(&rank);
    daemon_stop(daemon);
}

static void halve_charges(struct synthetic *synthetic)
{
    for (size_t atom = 0; atom < synthetic->system.atom_count; atom++)
        synthetic->charges[atom] /= 2;
}

Test(recovery, the_last_update_that_was_accepted_is_the_system)
{
    pid_t daemon = daemon_start();
    struct rank ranks[WAYS];
    open_both(ranks);
    kill_worker();
    for (struct rank *rank = ranks; rank < ranks + WAYS; rank++) {
        halve_charges(rank->synthetic);
        fmx_system system = rank->synthetic->system;
        assert_ok(*rank, fmx_session_update(rank->session, &system, &rank->error));
        /* Only the daemon knows that it cannot reach this tolerance. */
        system.electrostatics = FMX_PME;
        system.ewald_tolerance = 1e-7;
        system.box = (fmx_box){{{900, 0, 0}, {0, 900, 0}, {0, 0, 900}}};
        cr_expect_eq(fmx_session_update(rank->session, &system, NULL), FMX_ERROR_LIMIT);
    }
    kill_worker();
    for (struct rank *rank = ranks; rank < ranks + WAYS; rank++) {
        assert_ok(*rank, rank_evaluate(rank));
        expect_right_answer(rank);
        cr_expect_eq(rank_info(rank).recoveries, 2);
        rank_close(rank);
    }
    daemon_stop(daemon);
}

/* A step that gives neither must repeat the one before it, and not the session's first. */
static void expect_regions_and_lambda_kept(struct rank *rank)
{
    fmx_system system = rank->synthetic->system;
    const size_t atom_count = system.atom_count;
    system.perturbation_count = 1;
    system.perturbations = &(fmx_perturbation){.atom = 1, .charge = 3};
    system.region_count = 2;
    assert_ok(*rank, fmx_session_update(rank->session, &system, &rank->error));
    uint8_t regions[MAX_SYNTHETIC_ATOMS];
    for (size_t atom = 0; atom < atom_count; atom++)
        regions[atom] = atom % 3 == 0;
    fmx_step step = rank_step(rank);
    step.regions = regions;
    assert_ok(*rank, fmx_evaluate(rank->session, &step, &rank->error));
    const double in_state_a = rank->answer->totals.energy;
    memset(regions, 0, sizeof regions);

    struct answer *before = answer_create(atom_count);
    step.regions = NULL;
    step.lambda = &(fmx_lambda){0.75, 0};
    step.forces = before->forces;
    step.totals = &before->totals;
    assert_ok(*rank, fmx_evaluate(rank->session, &step, &rank->error));
    cr_assert_gt(fabs(before->totals.energy - in_state_a), 10);
    kill_worker();
    assert_ok(*rank, rank_evaluate(rank));
    expect_close(rank->answer, before, WANT_BOTH, SINGLE_PRECISION);
    free(before);
}

Test(recovery, regions_and_lambda_are_kept)
{
    pid_t daemon = daemon_start();
    struct rank ranks[WAYS];
    open_both(ranks);
    for (enum way way = 0; way < WAYS; way++) {
        expect_regions_and_lambda_kept(&ranks[way]);
        rank_close(&ranks[way]);
    }
    daemon_stop(daemon);
}

Test(recovery, opening_outlasts_a_worker_that_dies_meanwhile)
{
    pid_t daemon = daemon_start();
    const pid_t worker = worker_freeze(), client = process_fork();
    if (client == 0) {
        struct rank rank;
        _exit(rank_open(&rank, NULL) != FMX_OK || rank_evaluate(&rank) != FMX_OK);
    }
    WAIT_UNTIL(device_number("sessions") == 1);
    kill(worker, SIGKILL);
    cr_expect_eq(process_wait(client), 0);
    daemon_stop(daemon);
}

Test(recovery, a_session_returns_to_its_device_unless_that_is_dead)
{
    setenv("POCL_DEVICES", "pthread pthread", true);
    setenv("FORCEMUX_DEVICE", "pthread", true);
    pid_t daemon = daemon_start_copy();
    struct rank rank;
    assert_ok(rank, rank_open(&rank, NULL));
    kill_worker();
    assert_ok(rank, rank_evaluate(&rank));
    cr_expect_eq(rank_info(&rank).device, 0);

    cr_assert_eq(unlink("forcemux-worker"), 0);
    kill_worker();
    assert_ok(rank, rank_evaluate(&rank));
    expect_right_answer(&rank);
    cr_expect_eq(rank_info(&rank).device, 1);

    daemon_stop(daemon);
    unsetenv("POCL_DEVICES");
    daemon = daemon_start();
    assert_ok(rank, rank_evaluate(&rank));
    cr_expect_eq(rank_info(&rank).device, 0, "the new daemon has no device 1");
    rank_close(&rank);
    daemon_stop(daemon);
}

Test(recovery, it_gives_up_on_a_daemon_that_is_absent_or_does_not_answer)
{
    setenv("FORCEMUX_RECOVERY_SECONDS", "1", true);
    pid_t daemon = daemon_start();
    struct rank ranks[WAYS];
    kill(strand_steps(ranks), SIGKILL);
    WAIT_UNTIL(device_number("sessions") == 0);
    process_freeze(daemon);
    fmx_error error;
    expect_failure(fmx_wait(ranks[SHARED].session, &error), &error, FMX_ERROR_CONNECTION,
                   "crashed; it could not be opened again: the daemon did not answer in time");
    kill(daemon, SIGKILL);
    process_wait(daemon);
    expect_failure(fmx_wait(ranks[INLINE].session, &error), &error, FMX_ERROR_CONNECTION,
                   "no daemon listens");

    daemon = daemon_start();
    for (struct rank *rank = ranks; rank < ranks + WAYS; rank++) {
        expect_failure(rank_evaluate(rank), &rank->error, FMX_ERROR_CONNECTION, "is lost");
        rank_close(rank);
    }
    daemon_stop(daemon);
}

Test(recovery, a_bad_deadline_is_refused)
{
    fmx_client *client;
    fmx_error error;
    const fmx_options options = {.size = sizeof options, .recovery_seconds = NAN};
    expect_failure(fmx_connect(&options, &client, &error), &error, FMX_ERROR_INPUT, "not a number");
    setenv("FORCEMUX_RECOVERY_SECONDS", "1m", true);
    expect_failure(fmx_connect(NULL, &client, &error), &error, FMX_ERROR_INPUT,
                   "FORCEMUX_RECOVERY_SECONDS is '1m'");
}
