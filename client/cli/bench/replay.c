/* Keeps a rank's sessions busy with a workload, and times them. */
#include "client/cli/bench/replay.h"

#include "proto/error.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The ranks of a split system compare their clocks about this often, in seconds. */
static const double CLOCK_INTERVAL = 0.01;

/* One simulation. Like an MD program, it has arrays of its own that it rewrites on every step. */
struct player {
    struct source source;
    uint64_t next_step; /* the one whose positions and box are ready */
    float *positions;
    double *wide_positions; /* under FMX_DOUBLE */
    fmx_box box;
    struct owned next_owned, owned; /* in a split workload: of next_step, and of the last one */
    void *forces;
    float *session_forces; /* used instead, if the workload is in place */
    fmx_totals totals;
    struct dhdl dhdl;
    uint64_t dhdl_due;
    bool under_way;
    double submitted_at;
};

static size_t coordinate_count(const struct workload *workload)
{
    return 3 * workload->tiling.system.atom_count;
}

static size_t force_bytes(const struct workload *workload, size_t atom_count)
{
    return 3 * atom_count * (workload->precision == FMX_DOUBLE ? sizeof(double) : sizeof(float));
}

static void *allocate_forces(const struct workload *workload)
{
    return calloc(force_bytes(workload, workload->tiling.system.atom_count), 1);
}

static void prepare(struct player *player, const struct workload *workload)
{
    const uint64_t step = player->next_step;
    const bool split = workload->split.wanted;
    const struct owned owned =
        domains_at(&workload->domains, trajectory_frame_number(&workload->trajectory, step));
    const fmx_box cell = split ? workload_pose_owned(workload, step, owned, player->positions)
                               : workload_pose(workload, step, player->positions);
    player->box = tiling_box(&workload->tiling, &cell);
    player->next_owned = owned;
    const size_t count = split ? 3 * owned.count : coordinate_count(workload);
    for (size_t i = 0; player->wide_positions && i < count; i++)
        player->wide_positions[i] = player->positions[i];
}

static void ask_for_dhdl(struct player *player, const struct workload *workload, fmx_step *step)
{
    player->dhdl.step = player->next_step;
    player->dhdl_due = player->next_step + workload->dhdl_interval;
    step->want |= FMX_WANT_ENERGY;
    step->derivatives = &player->dhdl.derivatives;
    step->other_lambda_count = workload->window.other_count;
    step->other_lambdas = workload->window.others;
    step->energy_differences = player->dhdl.differences;
}

/* Starts a step, and fetches the next frame while the device works on it. */
static fmx_status submit(struct player *player, const struct workload *workload, fmx_error *error)
{
    fmx_step step = {
        .size = sizeof step,
        .precision = workload->precision,
        .positions = player->wide_positions ? (void *)player->wide_positions : player->positions,
        .forces = workload->in_place ? player->session_forces : player->forces,
        .box = &player->box,
        .want = workload->want,
        .totals = &player->totals,
    };
    if (workload->dhdl_interval && player->next_step >= player->dhdl_due)
        ask_for_dhdl(player, workload, &step);
    player->submitted_at = seconds_now();
    player->owned = player->next_owned;
    fmx_status status = source_submit(&player->source, player->owned, &step, error);
    player->under_way = status == FMX_OK;
    player->next_step++;
    prepare(player, workload);
    return status;
}

static fmx_status check_memory(const struct workload *workload, bool allocated, fmx_error *error)
{
    const fmx_status own = allocated ? FMX_OK : fail_out_of_memory(error);
    const fmx_status all = workload->split.wanted ? fmx_mpi_agree(MPI_COMM_WORLD, own, error) : own;
    return allocated ? all : own;
}

static fmx_status player_open(struct player *player, const struct job *job,
                              const struct workload *workload, fmx_error *error)
{
    const bool wide = workload->precision == FMX_DOUBLE;
    player->positions = calloc(coordinate_count(workload), sizeof(float));
    player->wide_positions = wide ? calloc(coordinate_count(workload), sizeof(double)) : NULL;
    player->forces = allocate_forces(workload);
    fmx_status status = check_memory(
        workload, player->positions && player->forces && (!wide || player->wide_positions), error);
    if (status != FMX_OK)
        return status;
    prepare(player, workload);
    status = source_open(&player->source, job, &workload->tiling.system, &workload->split, error);
    if (status == FMX_OK && workload->in_place)
        status = fmx_session_arrays(player->source.own, NULL, &player->session_forces, error);
    return status;
}

fmx_status replay_open(struct replay *replay, const struct job *job,
                       const struct workload *workload, size_t count, size_t first, size_t total,
                       fmx_error *error)
{
    *replay = (struct replay){.workload = workload,
                              .players = calloc(count, sizeof *replay->players),
                              .sample.forces = allocate_forces(workload)};
    fmx_status status = check_memory(workload, replay->players && replay->sample.forces, error);
    if (status != FMX_OK)
        return status;
    replay->player_count = count;

    for (size_t i = 0; i < count && status == FMX_OK; i++) {
        /* The quarter keeps two simulations from starting at one frame in opposite directions. */
        double place = ((double)(first + i) + 0.25) / (double)total;
        replay->players[i].next_step =
            (uint64_t)(place * (double)trajectory_period(&workload->trajectory));
        status = player_open(&replay->players[i], job, workload, error);
    }
    struct timing unused;
    return status == FMX_OK ? replay_run(replay, 0, 0, &unused, error) : status;
}

static void close_players(struct replay *replay)
{
    for (size_t i = 0; i < replay->player_count; i++) {
        struct player *player = &replay->players[i];
        source_close(&player->source);
        free(player->positions);
        free(player->wide_positions);
        free(player->forces);
    }
    replay->player_count = 0;
}

void replay_stop(struct replay *replay)
{
    const struct workload *workload = replay->workload;
    struct sample *sample = &replay->sample;
    if (workload->split.wanted) {
        const size_t atom_bytes = force_bytes(workload, 1),
                     bytes = force_bytes(workload, workload->tiling.system.atom_count);
        const char *own = sample->forces;
        char *whole = memset(replay->players->forces, 0, bytes);
        for (size_t i = 0; i < sample->owned.count; i++)
            memcpy(whole + atom_bytes * sample->owned.ids[i], own + atom_bytes * i, atom_bytes);
        split_merge(whole, bytes);
        memcpy(sample->forces, whole, bytes);
    }
    close_players(replay);
}

void replay_close(struct replay *replay)
{
    close_players(replay);
    free(replay->players);
    free(replay->sample.forces);
    *replay = (struct replay){0};
}

/* Trades arrays with the player, so that sampling copies nothing unless it is in place. */
static void keep_sample(struct sample *sample, struct player *player,
                        const struct workload *workload)
{
    if (workload->in_place)
        memcpy(player->forces, player->session_forces, coordinate_count(workload) * sizeof(float));
    void *spare = sample->forces;
    *sample = (struct sample){player->next_step - 1, player->forces, player->owned, player->totals,
                              player->dhdl};
    player->forces = spare;
}

static struct work work_so_far(const struct replay *replay)
{
    struct work work = {0};
    for (size_t i = 0; i < replay->player_count; i++)
        work_add(&work, work_of(&replay->players[i].source));
    return work;
}

/* The time by which a run is steered. */
struct clock {
    double seconds;
    uint64_t next_reading; /* in evaluations */
};

/* The ranks of a split system must stop and sample at the same step, so they go by rank 0's time.
 */
static void read_clock(struct clock *clock, const struct timing *timing, bool split)
{
    if (split && timing->evaluations < clock->next_reading)
        return;
    clock->seconds = timing->seconds;
    if (!split)
        return;
    MPI_Request request;
    MPI_Ibcast(&clock->seconds, 1, MPI_DOUBLE, 0, MPI_COMM_WORLD, &request);
    wait_politely(&request);
    const double rate = (double)timing->evaluations / clock->seconds;
    clock->next_reading = timing->evaluations + (uint64_t)(CLOCK_INTERVAL * rate);
}

fmx_status replay_run(struct replay *replay, double seconds, double sample_after,
                      struct timing *timing, fmx_error *error)
{
    *timing = (struct timing){0};
    const struct work before = work_so_far(replay);
    const double start = seconds_now();
    struct clock clock = {0};
    fmx_status status = FMX_OK;
    for (size_t i = 0; i < replay->player_count && status == FMX_OK; i++)
        status = submit(&replay->players[i], replay->workload, error);

    /* Players stop in turn, so when one is found at rest, all are. */
    for (size_t i = 0; status == FMX_OK && replay->players[i].under_way;
         i = i + 1 < replay->player_count ? i + 1 : 0) {
        struct player *player = &replay->players[i];
        status = source_wait(&player->source, error);
        player->under_way = false;
        const double now = seconds_now();
        timing->seconds = now - start;
        timing->evaluations++;
        latencies_add(&timing->latencies, 1e6 * (now - player->submitted_at));
        if (status != FMX_OK)
            break;
        read_clock(&clock, timing, replay->workload->split.wanted);
        if (clock.seconds >= sample_after) {
            keep_sample(&replay->sample, player, replay->workload);
            sample_after = INFINITY;
        }
        if (clock.seconds < seconds)
            status = submit(player, replay->workload, error);
    }
    timing->work = work_since(work_so_far(replay), before);
    timing->source = source_describe(&replay->players->source);
    return status;
}
