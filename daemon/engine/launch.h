/* Joins the tasks that a batch's systems have in one stage into as few launches as can be. */
#ifndef DAEMON_ENGINE_LAUNCH_H
#define DAEMON_ENGINE_LAUNCH_H

#include "daemon/engine/simulation.h"

struct launch_planner {
    struct simulation *const *simulations;
    size_t count;
    enum stage stage;
    bool alone;       /* no other batch is under way */
    uint32_t planned; /* a bit for each simulation; 0 at first */
};

struct joined_launch {
    struct task task;
    double work; /* as in work.c; counted only where launches are sliced */
    size_t argument_bytes;
    union {
        struct launch single;
        struct joint_launch joint;
        struct span span;
    } argument;
};

/* Returns false once the stage has no launch left. */
bool launch_plan_next(struct launch_planner *planner, struct joined_launch *launch);

/*
 * A CPU driver's threads finish one launch before they take another queue's. So a shared CPU device
 * gets a long launch as several slices, between which the other lanes' launches run. A work group
 * computes the same whichever launch it is in, so the results keep their bits.
 */

/* The number of work groups in each slice; all of the launch's if it is not to be sliced. */
uint32_t launch_get_slice_size(const struct joined_launch *launch,
                               const struct resources *resources);
/* Its work groups from `first_group` on, at most `group_count` of them, as a launch of their own.
 */
struct joined_launch launch_get_slice(const struct joined_launch *launch, enum stage stage,
                                      uint32_t first_group, uint32_t group_count);

#endif
