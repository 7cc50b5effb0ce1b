/* Joins the tasks that a batch's systems have in one stage into as few launches as can be. */
#include "daemon/engine/launch.h"

#include <math.h>
#include <string.h>
#include <sys/param.h>

/* The shares of a joint launch's pairs and terms that start before the solve and before the
 * backward stage. They keep the device busy while the stage before finishes. */
#define SOLVE_START 0.35
#define BACKWARD_START 0.5

/* Lists the members' groups in a stage, `tasks_per_group` to a group, and returns their number.
 * Tasks count only if they have this kernel. Raises the launch's scratch to what they need. */
static u32 list_groups(const struct launch_planner *planner, uint32_t members, enum stage stage,
                       cl_kernel kernel, unsigned tasks_per_group, struct launch *list,
                       struct task *joined)
{
    u32 groups = 0, *start = memset(list->starts, 0xff, sizeof list->starts);
    for (size_t k = 0; k < planner->count; k++) {
        const struct task *task = &planner->simulations[k]->tasks[stage];
        if (!(members >> k & 1) || !task->groups || task->kernel != kernel)
            continue;
        *start++ = groups << VIEW_BITS | k;
        groups += (task->groups + tasks_per_group - 1) / tasks_per_group;
        if (task->scratch_bytes > joined->scratch_bytes)
            joined->scratch_bytes = task->scratch_bytes;
    }
    return groups;
}

static void plan_joint(const struct launch_planner *planner, uint32_t members,
                       const struct simulation *first, struct joined_launch *launch)
{
    const struct device *device = &first->resources->device;
    const struct profile *profile = &device->profile;
    struct joint_launch *joint = &launch->argument.joint;
    struct task *task = &launch->task;
    const u32 planes =
        list_groups(planner, members, STAGE_MESH_FORWARD, NULL, 1, &joint->planes, task);
    const u32 terms = list_groups(planner, members, STAGE_TERMS, NULL, 1, &joint->terms, task);
    const u32 solves =
        list_groups(planner, members, STAGE_MESH_SOLVE, NULL, 1, &joint->solves, task);

    /* With few planes the mesh is the longest chain, and wide groups shorten it. */
    const bool wide = planner->alone && planes && planes <= device->info.compute_units;
    task->group_size = wide ? profile->widest_mesh_group : profile->mesh_group;
    const unsigned teams = task->group_size / profile->pair_group;
    const size_t row_bytes = teams * TEAM_BYTES(profile->cluster_size, profile->pair_group,
                                                first->view.flags & STEP_TOTALS);
    if (row_bytes > task->scratch_bytes)
        task->scratch_bytes = row_bytes;
    const u32 pairs =
        list_groups(planner, members, STAGE_PAIRS, task->kernel, teams, &joint->pairs, task);

    const u32 bulk = pairs + terms;
    joint->term_groups = (struct inset){0, terms};
    joint->term_spacing = terms ? ilogb((double)bulk / terms) : 0;
    joint->forward_groups = (struct inset){0, planes};
    joint->solve_groups = (struct inset){planes + (u32)(SOLVE_START * bulk), solves};
    joint->backward_groups = (struct inset){planes + solves + (u32)(BACKWARD_START * bulk), planes};
    task->groups = bulk + 2 * planes + solves;
    launch->argument_bytes = sizeof *joint;
}

bool launch_plan_next(struct launch_planner *planner, struct joined_launch *launch)
{
    const struct simulation *first = NULL;
    struct task *joined = &launch->task;
    uint32_t members = 0;
    for (size_t k = 0; k < planner->count; k++) {
        const struct task *task = &planner->simulations[k]->tasks[planner->stage];
        if (planner->planned >> k & 1 || !task->groups || !task->kernel)
            continue;
        if (!first) {
            first = planner->simulations[k];
            *joined = *task;
        }
        members |= (uint32_t)(task->kernel == joined->kernel && task->buffer == joined->buffer)
                   << k;
    }
    if (!first)
        return false;
    planner->planned |= members;
    launch->work = 0;
    for (size_t k = 0; first->resources->slice_work && k < planner->count; k++)
        if (members >> k & 1)
            launch->work += get_stage_work(planner->simulations[k], planner->stage);
    if (planner->stage == STAGE_PAIRS && first->resources->joint) {
        plan_joint(planner, members, first, launch);
    } else {
        joined->groups = list_groups(planner, members, planner->stage, joined->kernel, 1,
                                     &launch->argument.single, joined);
        launch->argument_bytes = sizeof launch->argument.single;
    }
    return true;
}

uint32_t launch_get_slice_size(const struct joined_launch *launch,
                               const struct resources *resources)
{
    const double slice_work = (double)resources->slice_work;
    if (!resources->slice_work || launch->work <= slice_work)
        return launch->task.groups;
    /* A whole number of groups for each thread, so that none idles. */
    const uint32_t thread_count = MAX(resources->device.info.compute_units, 1);
    return thread_count *
           (uint32_t)ceil(launch->task.groups * slice_work / launch->work / thread_count);
}

struct joined_launch launch_get_slice(const struct joined_launch *launch, enum stage stage,
                                      uint32_t first_group, uint32_t group_count)
{
    struct joined_launch slice = *launch;
    slice.task.groups = MIN(group_count, launch->task.groups - first_group);
    if (stage == STAGE_CLEAR) {
        slice.argument.span.start += first_group * CLEARED_PLACES;
        slice.argument.span.length -= first_group * CLEARED_PLACES;
        return slice;
    }
    /* The first system's start may wrap below zero. Kernels subtract it, but never compare it. */
    constexpr size_t start_count = 1 << VIEW_BITS;
    const u32 *starts = launch->argument.single.starts;
    size_t first = 0;
    while (first + 1 < start_count && starts[first + 1] >> VIEW_BITS <= first_group)
        first++;
    u32 *sliced = memset(slice.argument.single.starts, 0xff, sizeof slice.argument.single.starts);
    for (size_t k = first; k < start_count && starts[k] != UINT32_MAX; k++)
        *sliced++ = starts[k] - (first_group << VIEW_BITS);
    return slice;
}
