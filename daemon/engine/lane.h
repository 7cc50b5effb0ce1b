/* One in-order queue, and the batch that it carries from upload to download. */
#ifndef DAEMON_ENGINE_LANE_H
#define DAEMON_ENGINE_LANE_H

#include "daemon/engine/simulation.h"

/* Device time by stage, kept only if asked for. */
struct stage_times {
    double seconds[STAGE_COUNT];
    uint64_t launches[STAGE_COUNT];
};

/* A stage has at most one launch for each system, each time that it is run; clearing, two. */
enum { MAX_LAUNCHES = (STAGE_COUNT + 1 + 2 * MESH_STAGES * SHARE_VALUES) * BATCH_CAPACITY };

struct lane {
    struct resources *resources;
    cl_command_queue queue;
    struct host_block staged_views;
    cl_mem views;
    size_t count;
    struct simulation *simulations[BATCH_CAPACITY];
    cl_event done; /* of the latest command that could be the last; NULL when idle */

    struct stage_times *times; /* or NULL */
    size_t timed_count;
    struct {
        cl_event event;
        enum stage stage;
    } timed[MAX_LAUNCHES];
};

/* After a failure, close the lane. */
fmx_status lane_open(struct lane *lane, struct resources *resources, struct stage_times *times,
                     fmx_error *error);
void lane_close(struct lane *lane);

/* Enqueues the prepared steps of the lane's simulations, of which there is at least one. `alone`
 * says that no other lane is busy. */
fmx_status lane_launch(struct lane *lane, bool alone, fmx_error *error);

/* Sets `finished` once the batch is over, for good or ill, which frees the lane. */
fmx_status lane_poll(struct lane *lane, bool wait, bool *finished, fmx_error *error);

void stage_times_log(const struct stage_times *times, uint64_t steps);

#endif
