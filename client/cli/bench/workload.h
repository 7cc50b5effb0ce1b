/* The requests of a benchmark: a system, and its positions and box at every step. */
#ifndef CLIENT_CLI_BENCH_WORKLOAD_H
#define CLIENT_CLI_BENCH_WORKLOAD_H

#include "client/cli/bench/domains.h"
#include "client/cli/bench/tiling.h"
#include "client/cli/bench/trajectory.h"
#include "client/cli/bench/window.h"

/* The trajectory is the model's. Each tile replays it, and so feels the same forces. */
struct workload {
    struct model model;
    struct tiling tiling;
    struct window window; /* applied to the tiling's system, which then has one tile */
    struct trajectory trajectory;
    struct split split;
    struct domains domains; /* if it is split */
    fmx_precision precision;
    uint32_t want;
    uint64_t dhdl_interval; /* steps between requests for dU/dlambda and the others; 0 for none */
    bool vary_box, in_place;
};

/* Writes the positions of every tile at `step`, and returns the box of one tile. */
fmx_box workload_pose(const struct workload *workload, uint64_t step, float *positions);
/* The same for some atoms, one after another. */
fmx_box workload_pose_owned(const struct workload *workload, uint64_t step, struct owned owned,
                            float *positions);

#endif
