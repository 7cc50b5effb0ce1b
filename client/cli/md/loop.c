/* Takes the steps of a run of `forcemux md`, records them, and saves the state however it ends. */
#include "client/cli/md/saver.h"

#include <sys/param.h>

constexpr double PROGRESS_SECONDS = 0.25;
/* The most steps that a failure loses, to within one thermostat interval. A backup costs the host
 * 15% to 40% of a step (2,661 to 90,000 atoms, AMD EPYC). */
constexpr uint64_t BACKUP_INTERVAL = 100;

struct loop {
    struct simulation *simulation;
    struct saver saver;
    struct energy_row last_row;
    double last_display_seconds;
    /* At the end of the equilibration, or at the start of the loop if that is later: */
    struct work start_work;
    double start_seconds;
};

/* A row is from before any swap at its step. A State is from after it, so the first row of a run
 * that continues a ladder divides out that swap, and repeats the last row of the earlier run. */
static struct energy_row get_energy_row(const struct simulation *simulation)
{
    const struct replica *replica = &simulation->replica;
    const double swap_factor = simulation->model.run.swap_factor;
    const bool is_at_state = replica_count_all_steps(&replica->progress) == 0;
    const double scale =
        is_at_state && simulation->settings.ladder.count && swap_factor ? 1 / swap_factor : 1;
    return (struct energy_row){.step = replica_get_step(replica),
                               .time = replica_get_time(replica),
                               .potential = replica->potential_energy,
                               .kinetic = scale * replica->dynamics.kinetic_energy,
                               .temperature = scale * dynamics_temperature(&replica->dynamics),
                               .bath_temperature =
                                   scale * replica->settings.thermostat.temperature};
}

static bool is_finished(const struct simulation *simulation)
{
    return simulation->replica.progress.step_count >= simulation->settings.steps;
}

static bool is_exchange_due(const struct simulation *simulation, uint64_t step_count)
{
    return simulation->settings.ladder.count &&
           simulation->exchange.attempt_count < step_count / simulation->settings.exchange_interval;
}

/* The ranks of a split system must not diverge over a file that only one of them writes. */
static fmx_status agree_if_split(const struct simulation *simulation, fmx_status status,
                                 fmx_error *error)
{
    return simulation_is_split(simulation) ? world_team.add_up(status, &(struct motion){}, error)
                                           : status;
}

static void start_timing(struct loop *loop)
{
    struct replica *replica = &loop->simulation->replica;
    replica->force_seconds = 0;
    loop->start_work = work_of(&replica->source);
    loop->start_seconds = seconds_now();
}

static fmx_status record_energies(struct loop *loop, fmx_error *error)
{
    struct simulation *simulation = loop->simulation;
    const struct energy_row *row = &loop->last_row;
    loop->last_row = get_energy_row(simulation);
    trend_add(&simulation->total_energy, row->time, row->potential + row->kinetic);
    return agree_if_split(simulation, md_files_write_energies(&simulation->files, row, error),
                          error);
}

static fmx_status record_frame(struct simulation *simulation, fmx_error *error)
{
    const double *positions = dynamics_positions(&simulation->replica.dynamics);
    return agree_if_split(simulation, md_files_write_frame(&simulation->files, positions, error),
                          error);
}

/* The first row of energies is that of the start of the run, after any equilibration. */
static fmx_status record_start_if_due(struct loop *loop, fmx_error *error)
{
    const struct simulation *simulation = loop->simulation;
    if (replica_is_equilibrating(&simulation->replica) || simulation->total_energy.count > 0)
        return FMX_OK;
    start_timing(loop);
    return record_energies(loop, error);
}

/* Follows a step and its exchange. It changes no velocity, so it leaves the trajectory as it is. */
static fmx_status save_state_if_due(struct loop *loop, bool is_measured, bool is_checkpoint_due,
                                    fmx_error *error)
{
    struct simulation *simulation = loop->simulation;
    struct replica *replica = &simulation->replica;
    const uint64_t backup_step = replica_count_all_steps(&loop->saver.backup_progress.replica);
    /* The interval starts short, so that an early failure too leaves a state. */
    const uint64_t interval =
        MIN(BACKUP_INTERVAL,
            backup_step - replica_count_all_steps(&loop->saver.initial_progress.replica));
    const bool is_backup_due =
        replica->dynamics.synchronised &&
        replica_count_all_steps(&replica->progress) >= backup_step + interval;
    if (!is_measured && !is_backup_due)
        return FMX_OK;
    const fmx_status status = saver_back_up(&loop->saver, error);
    if (status != FMX_OK || !is_checkpoint_due)
        return status;
    return agree_if_split(simulation, saver_write_checkpoint(&loop->saver, error), error);
}

/* What follows the next step. Rows and frames are at multiples of the State's step number. */
struct step_plan {
    bool has_row, has_frame, has_checkpoint, is_measured;
};

static struct step_plan plan_step(const struct simulation *simulation)
{
    const struct md_settings *settings = &simulation->settings;
    const struct replica *replica = &simulation->replica;
    uint64_t step_count = replica->progress.equilibration_step_count + 1;
    struct step_plan plan = {};
    if (replica_is_equilibrating(replica)) {
        plan.is_measured = step_count == replica->settings.equilibration_steps;
    } else {
        const uint64_t step = replica_get_step(replica) + 1;
        step_count = replica->progress.step_count + 1;
        plan.has_row = step % settings->report_interval == 0 || step_count == settings->steps;
        plan.has_frame =
            settings->output_paths[OUTPUT_TRAJECTORY] && step % settings->frame_interval == 0;
        plan.is_measured = plan.has_row || is_exchange_due(simulation, step_count);
    }
    plan.has_checkpoint = settings->output_paths[OUTPUT_CHECKPOINT] &&
                          step_count % settings->checkpoint_interval == 0;
    plan.is_measured |= plan.has_checkpoint;
    return plan;
}

static fmx_status step_and_record(struct loop *loop, struct step_plan plan, fmx_error *error)
{
    fmx_status status = replica_step(&loop->simulation->replica, plan.is_measured, error);
    if (status == FMX_OK && plan.has_frame)
        status = record_frame(loop->simulation, error);
    if (status == FMX_OK && plan.has_row)
        status = record_energies(loop, error);
    return status == FMX_OK ? record_start_if_due(loop, error) : status;
}

static void display_progress(struct loop *loop)
{
    const struct simulation *simulation = loop->simulation;
    const struct replica *replica = &simulation->replica;
    const double now = seconds_now();
    if (now < loop->last_display_seconds + PROGRESS_SECONDS || replica->progress.step_count == 0)
        return;
    loop->last_display_seconds = now;
    const uint64_t step_count =
        replica->progress.step_count - loop->saver.initial_progress.replica.step_count;
    md_progress(replica, simulation->settings.steps,
                (double)step_count / (now - loop->start_seconds));
}

/* Under replica exchange, it also returns at an attempt that another replica has left. */
static fmx_status take_steps(struct loop *loop, fmx_error *error)
{
    struct simulation *simulation = loop->simulation;
    struct replica *replica = &simulation->replica;
    const bool shows_progress = simulation->settings.progress && simulation->job.rank == 0;
    struct step_plan plan = {.is_measured = true};
    fmx_status status =
        agree_if_split(simulation, saver_start(&loop->saver, simulation, error), error);
    if (status == FMX_OK)
        status = agree_if_split(simulation, saver_back_up(&loop->saver, error), error);
    if (status == FMX_OK)
        status = record_start_if_due(loop, error);
    while (status == FMX_OK) {
        if (is_exchange_due(simulation, replica->progress.step_count) &&
            !replica_exchange_attempt(&simulation->exchange, replica, &simulation->stop_monitor))
            break;
        status = save_state_if_due(loop, plan.is_measured, plan.has_checkpoint, error);
        if (status != FMX_OK || is_finished(simulation) ||
            stop_monitor_poll(&simulation->stop_monitor))
            break;
        plan = plan_step(simulation);
        status = step_and_record(loop, plan, error);
        if (shows_progress)
            display_progress(loop);
    }
    if (shows_progress)
        md_progress_end();
    if (status == FMX_OK && !replica->dynamics.synchronised)
        status = dynamics_synchronise(&replica->dynamics, error);
    return status == FMX_OK ? saver_back_up(&loop->saver, error) : status;
}

static struct md_result get_result(const struct loop *loop)
{
    const struct simulation *simulation = loop->simulation;
    const struct replica *replica = &simulation->replica;
    const double seconds = seconds_now() - loop->start_seconds;
    const struct trend *energy = &simulation->total_energy;
    return (struct md_result){
        .source = source_describe(&replica->source),
        .work = work_since(work_of(&replica->source), loop->start_work),
        .step_count =
            replica->progress.step_count - loop->saver.initial_progress.replica.step_count,
        .step = replica_get_step(replica),
        .time = replica_get_time(replica),
        .seconds = seconds,
        .host_seconds = seconds - replica->force_seconds - simulation->exchange.waited,
        .temperature = replica_mean_temperature(replica),
        .potential_energy = loop->last_row.potential,
        .kinetic_energy = loop->last_row.kinetic,
        .energy_drift = energy->sum_xx > 0
                            ? trend_slope(energy) / (double)simulation->model.system.atom_count
                            : 0};
}

fmx_status simulation_run(struct simulation *simulation, struct md_result *result,
                          int *signal_number, fmx_error *error)
{
    struct loop loop = {.simulation = simulation,
                        .last_row = get_energy_row(simulation),
                        .last_display_seconds = seconds_now()};
    start_timing(&loop);
    fmx_status status = take_steps(&loop, error);
    if (status == FMX_OK) {
        *result = get_result(&loop);
        result->constraint_error =
            dynamics_snapshot(&simulation->replica.dynamics).constraint_error;
        status = agree_if_split(simulation, saver_finish(&loop.saver, status, error), error);
    } else {
        saver_finish(&loop.saver, status, error);
    }
    if (status != FMX_OK && simulation_count_replicas(simulation) > 1)
        fprintf(stderr, "forcemux md: replica %d has stopped, and waits for the others: %s\n",
                simulation->job.rank, error->message);
    if (simulation->settings.ladder.count)
        replica_exchange_leave(&simulation->exchange, &simulation->stop_monitor);
    *signal_number = stop_monitor_close(&simulation->stop_monitor, !is_finished(simulation));
    return status;
}
