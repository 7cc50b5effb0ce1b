/* Records a trajectory once, in memory that the ranks of a node share. */
#ifndef CLIENT_CLI_BENCH_TRAJECTORY_H
#define CLIENT_CLI_BENCH_TRAJECTORY_H

#include "client/cli/job/replica.h"
#include "client/cli/job/summary.h"
#include "forcemux_mpi.h"

/* How the recording went. */
struct recording {
    double temperature;
    struct work work;
};

struct trajectory {
    float *frames; /* x, y and z of each atom, frame after frame */
    size_t frame_count, atom_count;
    struct recording recording;
};

/*
 * Collective over `viewers`, which are on one node and have the same model. The first of them runs
 * the dynamics while the others sleep. A rank returns only its own failure, and then no rank has
 * a trajectory to use. Call trajectory_free whether or not this succeeds.
 */
fmx_status trajectory_record(struct trajectory *trajectory, MPI_Comm viewers, const struct job *job,
                             const struct model *model, const struct replica_settings *settings,
                             size_t frame_count, fmx_error *error);
/* Collective over all ranks, of which each node's first is its recorder: gives every node rank
 * 0's frames. Another kind of processor would have recorded others. */
void trajectory_broadcast(struct trajectory *trajectory, bool is_recorder);
void trajectory_free(struct trajectory *trajectory);

/* Playing runs forwards and then backwards, so that it never jumps. It repeats after this long. */
uint64_t trajectory_period(const struct trajectory *trajectory);
size_t trajectory_frame_number(const struct trajectory *trajectory, uint64_t step);
const float *trajectory_frame(const struct trajectory *trajectory, uint64_t step);

#endif
