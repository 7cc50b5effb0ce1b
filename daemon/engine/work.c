/*
 * Counts the work of a step, for sharing a device and for capping a request. The unit is an atom of
 * a solvated protein under PME with a 0.9 nm cut-off, divided roughly as a GPU's time is.
 */
#include "daemon/engine/simulation.h"

#define PER_STEP 256.0 /* the host's share, whatever the size */
#define PER_ATOM 0.08
#define PER_LISTED_PAIR (1 / 896.0) /* of a list's room, which follows the longest list */
#define PER_TERM 0.02
#define PER_STENCIL_POINT (1 / 800.0)
#define PER_GRID_POINT (1 / 64.0)
#define SEARCH_FACTOR 3.0 /* on the pairs' work */

static double pair_work(const struct view *view)
{
    const struct list_view *list = &view->list;
    /* A perturbed pair costs as much as a cluster of others. */
    return PER_LISTED_PAIR * ((double)list->slot_capacity * list->list_stride +
                              8.0 * view->perturbed.groups * list->perturbed_stride);
}

static double mesh_work(const struct simulation *simulation, const struct mesh *mesh)
{
    if (!mesh->order)
        return 0;
    return PER_STENCIL_POINT * simulation->view.atom_count * mesh->order * mesh->order *
               mesh->order +
           PER_GRID_POINT * mesh->grid[0] * mesh->grid[1] * mesh->grid[2];
}

static double listed_work(const struct view *view)
{
    return PER_STEP + PER_ATOM * view->atom_count + PER_TERM * TERM_BLOCK * view->term_block_count;
}

uint64_t simulation_plain_work(const struct simulation *simulation)
{
    return listed_work(&simulation->view) + pair_work(&simulation->view) +
           mesh_work(simulation, &simulation->meshes[0]) +
           mesh_work(simulation, &simulation->meshes[1]);
}

double get_stage_work(const struct simulation *simulation, enum stage stage)
{
    if (stage == STAGE_SEARCH)
        return SEARCH_FACTOR * pair_work(&simulation->view);
    if (stage == STAGE_PAIRS || stage == STAGE_PERTURBED)
        return pair_work(&simulation->view);
    if (stage >= STAGE_MESH_FORWARD && stage < STAGE_PERTURBED)
        return mesh_work(simulation,
                         &simulation->meshes[(stage - STAGE_MESH_FORWARD) / MESH_STAGES % 2]);
    return listed_work(&simulation->view);
}

fmx_status work_check(const struct simulation *simulation, fmx_error *error)
{
    const double pairs = pair_work(&simulation->view);
    const double meshes = mesh_work(simulation, &simulation->meshes[0]) +
                          mesh_work(simulation, &simulation->meshes[1]);
    const double work = (double)simulation_plain_work(simulation);
    const double limit = (double)simulation->quota->work_limit;
    if (work <= limit)
        return FMX_OK;
    return fail(error, FMX_ERROR_LIMIT,
                "a step is too much work: %.0f units (%.0f for pairs, %.0f for meshes), and "
                "max_step_work is %.0f",
                work, pairs, meshes, limit);
}

uint64_t simulation_work(const struct simulation *simulation)
{
    const struct view *view = &simulation->view;
    const double pair_passes =
        !(view->flags & STEP_NO_PAIRS) + (view->flags & STEP_SEARCH ? SEARCH_FACTOR : 0);
    double work = listed_work(view) + pair_passes * pair_work(view);
    for (int k = 0; k < 2; k++)
        if (is_wanted(simulation, mesh_part(&simulation->meshes[k])))
            work += (view->flags & STEP_SHARES ? 1 + SHARE_VALUES : 1) *
                    mesh_work(simulation, &simulation->meshes[k]);
    return (uint64_t)work;
}
