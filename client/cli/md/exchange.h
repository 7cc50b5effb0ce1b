/* Lets the ranks' replicas trade temperatures. Coordinates stay, and so do their pair lists. */
#ifndef CLIENT_CLI_MD_EXCHANGE_H
#define CLIENT_CLI_MD_EXCHANGE_H

#include "client/cli/arguments.h"
#include "client/cli/job/job.h"
#include "client/cli/job/replica.h"
#include "client/cli/md/stop.h"
#include "client/dynamics/ladder.h"

/* Every rank has the whole ladder, and decides every swap. */
struct replica_exchange {
    struct ladder ladder;
    double *energies; /* by rank */
    int rank;
    uint64_t attempt_count; /* since the start of the run, before any checkpoint */
    /* The latest attempt's step count, and the factor by which it changed this rank's temperature.
     */
    uint64_t attempt_step_count;
    double swap_factor;
    bool has_ended; /* a replica has left, so no attempt can follow */
    double waited;  /* seconds, for slower replicas */
};

/* Call replica_exchange_close whether or not this succeeds. */
fmx_status replica_exchange_open(struct replica_exchange *exchange, const struct job *job,
                                 const struct numbers *temperatures, uint32_t seed,
                                 fmx_error *error);
void replica_exchange_close(struct replica_exchange *exchange);

/*
 * Collective: sets the ladder of a checkpoint, if `checkpoint_ladder` is given, or else puts the
 * replicas at the rungs that their States name. Returns the temperature of this rank's replica.
 */
double replica_exchange_start(struct replica_exchange *exchange, const struct model *model,
                              uint64_t exchange_interval, const struct ladder *checkpoint_ladder);

/* Collective: one round of swaps, after a measured step. If any rank calls replica_exchange_leave
 * instead, nothing is swapped and the others get false. */
bool replica_exchange_attempt(struct replica_exchange *exchange, struct replica *replica,
                              struct stop_monitor *stop_monitor);
/* Every rank calls it once, when its replica has ended, stopped or failed. */
void replica_exchange_leave(struct replica_exchange *exchange, struct stop_monitor *stop_monitor);

#endif
