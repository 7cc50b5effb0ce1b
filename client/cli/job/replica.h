/* One simulation in motion: the integrator, its thermostat and the session that gives it forces. */
#ifndef CLIENT_CLI_JOB_REPLICA_H
#define CLIENT_CLI_JOB_REPLICA_H

#include "client/cli/job/source.h"
#include "client/dynamics/dynamics.h"
#include "client/dynamics/thermostat.h"

struct replica_settings {
    double dt; /* ps */
    struct thermostat thermostat;
    bool nve; /* no thermostat after the equilibration */
    uint64_t equilibration_steps;
    uint64_t seed;
    struct split split;
};

/* 2 fs steps at 300 K, with no equilibration. */
extern const struct replica_settings default_replica_settings;

/* What a replica needs to continue a run, besides its positions and velocities. */
struct replica_progress {
    uint64_t equilibration_step_count;
    struct random random;
    /* Since the end of the equilibration: */
    uint64_t step_count;
    double temperature_sum;
    uint64_t temperature_count;
};

static inline uint64_t replica_count_all_steps(const struct replica_progress *progress)
{
    return progress->equilibration_step_count + progress->step_count;
}

struct replica {
    struct replica_settings settings;
    const struct model *model;
    struct dynamics dynamics;
    struct replica_progress progress;
    struct source source;
    int32_t *ids;            /* of this rank's atoms, if the system is split */
    double potential_energy; /* at the start, or at the last step that was measured */
    double force_seconds;    /* spent in calls to the library */
};

/* A CRC-32 of the model's positions and velocities. */
uint32_t compute_state_checksum(const struct model *model);

/* A run that continues from the State of another must not repeat that run's random numbers. */
struct random derive_random_for_state(struct random random, const struct model *model);

/*
 * Opens a session and computes the first forces. The random numbers depend on the seed, on `stream`
 * and on the model's State. If the system is split, opening and stepping are collective,
 * and fail on all ranks or on none. Call replica_close whether or not this succeeds.
 */
fmx_status replica_open(struct replica *replica, const struct job *job, const struct model *model,
                        const struct replica_settings *settings, int stream, fmx_error *error);
void replica_close(struct replica *replica);

/* The equilibration comes first, and advances neither the step number nor the time. */
bool replica_is_equilibrating(const struct replica *replica);
/* Both continue from the model's State. The time is in ps. */
uint64_t replica_get_step(const struct replica *replica);
double replica_get_time(const struct replica *replica);

/* Takes one step. If it is `measured`, or ends the equilibration, both energies are up to date. */
fmx_status replica_step(struct replica *replica, bool measured, fmx_error *error);

/* After a measured step: moves the thermostat, and scales the velocities to match. */
void replica_set_temperature(struct replica *replica, double temperature);

double replica_mean_temperature(const struct replica *replica);

#endif
