/* One simulation in motion: the integrator, its thermostat and the session that gives it forces. */
#include "client/cli/job/replica.h"

#include "proto/error.h"
#include "proto/exchange.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* Steps between couplings to the thermostat. Each costs the host about as much as a step. */
enum { COUPLING_INTERVAL = 25, EQUILIBRATION_INTERVAL = 5 };
/* Steps between couplings of the rigid rotation. Any interval samples the same distribution. */
constexpr uint64_t ROTATION_INTERVAL = 40 * COUPLING_INTERVAL;

const struct replica_settings default_replica_settings = {
    .dt = 0.002, .thermostat = {.temperature = 300, .relaxation_time = 0.1}, .seed = 1};

static fmx_status compute_forces(struct replica *replica, bool with_energy, fmx_error *error)
{
    const struct atom_range own = replica->dynamics.own;
    fmx_totals totals;
    const fmx_step step = {.size = sizeof step,
                           .precision = FMX_FLOAT,
                           .positions = &replica->dynamics.positions[3 * own.first],
                           .forces = &replica->dynamics.forces[3 * own.first],
                           .want = with_energy ? FMX_WANT_ENERGY : 0,
                           .totals = with_energy ? &totals : NULL};
    double start = seconds_now();
    fmx_status status =
        source_evaluate(&replica->source, (struct owned){own.count, replica->ids}, &step, error);
    replica->force_seconds += seconds_now() - start;
    if (status == FMX_OK && with_energy)
        replica->potential_energy = totals.energy;
    return status;
}

/*
 * A rank that cannot move its atoms of a split system spoils the evaluation that the others are in.
 * They ask for the cause only then, so a sound step costs no message.
 */
static fmx_status move_and_evaluate(struct replica *replica, bool with_energy, fmx_error *error)
{
    const fmx_status moved = dynamics_advance(&replica->dynamics, error);
    fmx_mpi_session *shared = replica->source.shared;
    if (!shared)
        return moved == FMX_OK ? compute_forces(replica, with_energy, error) : moved;
    const fmx_status evaluated = moved == FMX_OK ? compute_forces(replica, with_energy, error)
                                                 : fmx_mpi_evaluate(shared, 0, NULL, NULL, NULL);
    const fmx_status cause =
        evaluated == FMX_ERROR_INPUT ? fmx_mpi_agree(MPI_COMM_WORLD, moved, error) : moved;
    return cause == FMX_OK ? evaluated : cause;
}

/* At constant energy, only a System with a CMMotionRemover loses its center-of-mass motion. */
static bool removes_center_motion(const struct replica *replica)
{
    return !replica->settings.nve || replica->model->has_motion_remover;
}

static void couple_to_thermostat(struct replica *replica, const struct thermostat *thermostat,
                                 uint64_t step, uint64_t interval)
{
    struct dynamics *dynamics = &replica->dynamics;
    struct random *random = &replica->progress.random;
    const double dt = replica->settings.dt;
    dynamics_apply_thermostat(dynamics, thermostat, (double)interval * dt, random);
    if (step % ROTATION_INTERVAL == 0)
        dynamics_thermalize_rotation(dynamics, thermostat, ROTATION_INTERVAL * dt, random);
}

static fmx_status take_step(struct replica *replica, const char *phase, uint64_t step,
                            bool needs_velocities, bool measured, fmx_error *error)
{
    fmx_status status = move_and_evaluate(replica, measured, error);
    if (status == FMX_OK && (needs_velocities || measured))
        status = dynamics_synchronise(&replica->dynamics, error);
    if (status == FMX_OK)
        return FMX_OK;
    const char *hint = status == FMX_ERROR_INPUT
                           ? " (is the structure minimised, and the step short enough?)"
                           : "";
    return fail(error, status, "%s %" PRIu64 ": %s%s", phase, step, error->message, hint);
}

/* A thermostat with no memory takes up, or makes good, the heat of a relaxing structure at once. */
static fmx_status take_equilibration_step(struct replica *replica, bool measured, fmx_error *error)
{
    const struct thermostat bath = {.temperature = replica->settings.thermostat.temperature};
    const uint64_t step = ++replica->progress.equilibration_step_count;
    const bool is_coupled = step % EQUILIBRATION_INTERVAL == 0;
    const fmx_status status = take_step(replica, "equilibration step", step, is_coupled,
                                        measured || !replica_is_equilibrating(replica), error);
    if (status == FMX_OK && is_coupled)
        couple_to_thermostat(replica, &bath, step, EQUILIBRATION_INTERVAL);
    return status;
}

static fmx_status take_production_step(struct replica *replica, bool measured, fmx_error *error)
{
    struct replica_progress *progress = &replica->progress;
    progress->step_count++;
    const uint64_t step = replica_get_step(replica);
    const bool is_coupled = step % COUPLING_INTERVAL == 0;
    const fmx_status status = take_step(replica, "step", step, is_coupled, measured, error);
    if (status != FMX_OK || !is_coupled)
        return status;
    if (!replica->settings.nve)
        couple_to_thermostat(replica, &replica->settings.thermostat, step, COUPLING_INTERVAL);
    else if (removes_center_motion(replica))
        dynamics_remove_center_motion(&replica->dynamics);
    progress->temperature_sum += dynamics_temperature(&replica->dynamics);
    progress->temperature_count++;
    return FMX_OK;
}

static fmx_status take_share(struct replica *replica, const struct job *job,
                             const struct model *model, fmx_error *error)
{
    struct atom_range own;
    fmx_status status = split_between_constraints(job, model, &own, error);
    if (status != FMX_OK)
        return status;
    replica->ids = atom_range_ids(own);
    return replica->ids ? dynamics_divide(&replica->dynamics, &world_team, own, error)
                        : fail_out_of_memory(error);
}

/*
 * Lets the integrator read the forces where they arrive. The float past their end is there to be
 * read unless they need no padding. Positions are still copied: the library writes them past the
 * caches, and the integrator cannot.
 */
static fmx_status use_session_forces(struct replica *replica, size_t atom_count, fmx_error *error)
{
    if (!replica->source.own || 3 * atom_count * sizeof(float) % CONTROL_PAGE_SIZE == 0)
        return FMX_OK;
    return fmx_session_arrays(replica->source.own, NULL, &replica->dynamics.forces, error);
}

uint32_t compute_state_checksum(const struct model *model)
{
    const size_t array_bytes = 3 * model->system.atom_count * sizeof(double);
    const uLong checksum = crc32_z(0, (const Bytef *)model->positions, array_bytes);
    return (uint32_t)(model->velocities
                          ? crc32_z(checksum, (const Bytef *)model->velocities, array_bytes)
                          : checksum);
}

struct random derive_random_for_state(struct random random, const struct model *model)
{
    uint64_t time_bits;
    memcpy(&time_bits, &model->time, sizeof time_bits);
    return random_derive(random_derive(random, model->step ^ time_bits),
                         compute_state_checksum(model));
}

fmx_status replica_open(struct replica *replica, const struct job *job, const struct model *model,
                        const struct replica_settings *settings, int stream, fmx_error *error)
{
    const struct random random = random_start((uint32_t)settings->seed, (uint32_t)stream);
    *replica = (struct replica){.settings = *settings,
                                .model = model,
                                .progress.random = derive_random_for_state(random, model)};
    const double temperature = settings->thermostat.temperature;
    fmx_status status = dynamics_create(&replica->dynamics, model, settings->dt, temperature,
                                        &replica->progress.random, error);
    if (status == FMX_OK && removes_center_motion(replica))
        dynamics_remove_center_motion(&replica->dynamics);
    if (status == FMX_OK && settings->split.wanted)
        status = take_share(replica, job, model, error);
    if (settings->split.wanted)
        status = fmx_mpi_agree(MPI_COMM_WORLD, status, error);
    if (status == FMX_OK)
        status = source_open(&replica->source, job, &model->system, &settings->split, error);
    if (status == FMX_OK)
        status = use_session_forces(replica, model->system.atom_count, error);
    if (status == FMX_OK)
        status = compute_forces(replica, true, error);
    if (status == FMX_OK)
        status = dynamics_start(&replica->dynamics, error);
    if (status == FMX_OK && !model->velocities)
        dynamics_set_temperature(&replica->dynamics, temperature);
    return status;
}

void replica_close(struct replica *replica)
{
    source_close(&replica->source);
    dynamics_free(&replica->dynamics);
    free(replica->ids);
    replica->ids = NULL;
}

bool replica_is_equilibrating(const struct replica *replica)
{
    return replica->progress.equilibration_step_count < replica->settings.equilibration_steps;
}

uint64_t replica_get_step(const struct replica *replica)
{
    return replica->model->step + replica->progress.step_count;
}

double replica_get_time(const struct replica *replica)
{
    return replica->model->time + (double)replica->progress.step_count * replica->settings.dt;
}

fmx_status replica_step(struct replica *replica, bool measured, fmx_error *error)
{
    return replica_is_equilibrating(replica) ? take_equilibration_step(replica, measured, error)
                                             : take_production_step(replica, measured, error);
}

void replica_set_temperature(struct replica *replica, double temperature)
{
    double *own = &replica->settings.thermostat.temperature;
    if (temperature != *own)
        dynamics_rescale(&replica->dynamics, sqrt(temperature / *own));
    *own = temperature;
}

double replica_mean_temperature(const struct replica *replica)
{
    if (replica->progress.temperature_count == 0)
        return dynamics_temperature(&replica->dynamics);
    return replica->progress.temperature_sum / (double)replica->progress.temperature_count;
}
