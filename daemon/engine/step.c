/* Sets up one step of one system, and judges from its report whether it stands. */
#include "daemon/engine/box.h"
#include "daemon/engine/simulation.h"
#include "proto/system_check.h"

#include <math.h>
#include <string.h>

enum {
    /* The system's range follows its forces up to here; atoms beyond it are widened one by one. */
    MAX_RANGE_BITS = 20,
    MIN_RANGE_BITS = 0,
    /* Forces that use less of the range than this keep under 23 bits, and are summed again. */
    LEAST_MAGNITUDE = MAGNITUDE_LIMIT >> 7,
    /* This many widenings take a range to the end of single precision. */
    MAX_WIDENINGS = 18,
    /* Only a client that rewrites its positions in mid-step gets so far. */
    MAX_REPEATS = 48,
};

static void reset_lists(struct simulation *simulation)
{
    simulation->view.lists = (struct list_arrays){};
    simulation->view.list = (struct list_view){0};
    simulation->lists.valid = false;
    simulation->lists.density = 0;
    simulation->lists.is_sparse = false;
}

void step_drop_lists(struct simulation *simulation)
{
    arena_free(&simulation->resources->arena, &simulation->list_region);
    reset_lists(simulation);
}

fmx_status step_plan_lists(struct simulation *simulation, const fmx_box *box, fmx_error *error)
{
    struct view *view = &simulation->view;
    fmx_status status =
        lists_plan(&simulation->lists, box, simulation->exchange.positions, view, error);
    if (status || !(view->flags & STEP_SEARCH))
        return status;
    for (int k = 0; k < 2; k++)
        if (simulation->meshes[k].order)
            view->meshes[k].scale = mesh_scale(simulation, k, box);
    struct region *region = &simulation->list_region;
    struct list_arrays arrays = {.base = view->lists.base};
    const uint64_t bytes = lists_lay_out(&simulation->lists, view, &arrays);
    if (region->bytes >= bytes && memcmp(&arrays, &view->lists, sizeof arrays) == 0)
        return FMX_OK;
    simulation->lists.valid = false;
    simulation->lists_are_new = true;
    struct arena *arena = &simulation->resources->arena;
    status = work_check(simulation, error);
    if (!status)
        status = simulation->is_admitted
                     ? arena_resize(arena, simulation->quota, region, bytes, error)
                     : arena_allocate(arena, simulation->quota, region, bytes, 0, error);
    view->lists = arrays;
    view->lists.base = region->start / PLACE_BYTES;
    /* The region is kept, so that the session can go on with lists of the previous size. */
    if (status)
        reset_lists(simulation);
    return status;
}

static void set_tasks(struct simulation *simulation)
{
    const struct view *view = &simulation->view;
    const bool search = view->flags & STEP_SEARCH, shares = view->flags & STEP_SHARES;
    const u32 clusters =
        search ? lists_most_clusters(&simulation->lists, &view->list) : view->found.cluster_count;
    struct task *tasks = simulation->tasks;

    tasks[STAGE_SCATTER].groups = search ? simulation->atom_blocks : 0;
    tasks[STAGE_SORT].groups = search ? view->list.rows * view->list.layers : 0;
    tasks[STAGE_SEARCH].groups = search ? clusters : 0;
    tasks[STAGE_PAIRS].groups = clusters;
    tasks[STAGE_PAIRS].kernel =
        simulation->pair_kernels[shares ? 2 : (view->flags & STEP_TOTALS) != 0];
    tasks[STAGE_FINISH_SHARES].groups = shares ? simulation->atom_blocks : 0;
    for (int k = 0; k < 2; k++) {
        const struct mesh *mesh = &simulation->meshes[k];
        const bool runs = is_wanted(simulation, mesh_part(mesh)) &&
                          (mesh->field != FIELD_CHARGE_SLOPES || view->flags & STEP_SLOPES);
        for (int step = 0; step < MESH_STAGES; step++) {
            tasks[mesh_stage(k, step)].groups = runs ? mesh->groups[step] : 0;
            struct task *pass = &tasks[mesh_stage(2 + k, step)];
            pass->groups = runs && shares && pass->kernel ? mesh->groups[step] : 0;
        }
    }
}

static int *range_bits(struct simulation *simulation)
{
    const u32 skip = simulation->view.skip;
    return &simulation->range_bits[(skip & FMX_PARTS_DIRECT ? 1 : 0) +
                                   (skip & FMX_PARTS_RECIPROCAL ? 2 : 0) +
                                   (skip & FMX_PARTS_LISTED ? 4 : 0)];
}

static void set_options(const struct request *request)
{
    struct simulation *simulation = request->simulation;
    const struct step_options *options = &request->options;
    const bool slopes = options->extras & EXTRA_DERIVATIVES || options->other_count;
    simulation->view.skip = options->skip;
    simulation->view.flags =
        (request->want ? STEP_TOTALS : 0) | (simulation->widenings ? STEP_KEEP_SCALES : 0) |
        (options->skip & FMX_PARTS_DIRECT ? STEP_NO_PAIRS : 0) | (slopes ? STEP_SLOPES : 0);
    perturbation_set_step(simulation, options);
    if (simulation->divided && options->division != simulation->division) {
        simulation->division = options->division;
        simulation->regions_are_new = true;
        simulation->lists.valid = false;
    }
    if (options->extras & EXTRA_ATOM_TOTALS) {
        simulation->view.flags |= STEP_SHARES;
        shares_set_step(request);
    }
}

fmx_status step_prepare(struct request *request)
{
    struct simulation *simulation = request->simulation;
    const struct exchange *exchange = &simulation->exchange;
    if (!request->again &&
        step_options_copy(exchange->options, request->want, exchange->atom_totals != NULL,
                          &request->options, &request->error))
        return request->error.status;
    struct view *view = &simulation->view;
    if (!request->again)
        simulation->repeats = simulation->widenings = 0;
    request->again = false;
    request->error.status = FMX_OK;
    if (view->periodic) {
        const fmx_status status =
            box_check(&request->box, simulation->lists.cutoff, &request->error);
        if (status)
            return status;
        const fmx_box inverse = box_inverse(&request->box);
        view->box = box_triangle(&request->box);
        view->inverse = box_triangle(&inverse);
    }
    if (view->atom_count == 0) {
        request->totals = (fmx_totals){0};
        if (request->options.extras || request->options.other_count)
            *exchange->lambda_results = (struct lambda_results){0};
        simulation->info.steps++;
        return FMX_OK;
    }
    set_options(request);
    view->report_bytes = report_size(simulation);
    view->force_scale = ldexpf(1, 31 - *range_bits(simulation));
    const fmx_status status = step_plan_lists(simulation, &request->box, &request->error);
    if (view->flags & STEP_SEARCH)
        view->found = (struct findings){0};
    set_tasks(simulation);
    return status;
}

static fmx_status refuse_atom(const struct simulation *simulation, u32 atom, fmx_error *error)
{
    const float *position = simulation->exchange.positions + 3 * (size_t)atom;
    return fail(error, FMX_ERROR_INPUT,
                "atom %u is at (%g, %g, %g) nm, but coordinates must be finite and within %g nm",
                atom, position[0], position[1], position[2], MAX_COORDINATE);
}

/* Adapts the range of the force sums. Sets `repeat` if it was too narrow or too coarse. */
static fmx_status judge_range(struct simulation *simulation, const struct findings *found,
                              bool *repeat, fmx_error *error)
{
    const u32 largest = found->largest_magnitude, overflowed = found->overflowed_atom;
    int *bits = range_bits(simulation);
    if (overflowed) {
        *repeat = true;
        if (++simulation->widenings > MAX_WIDENINGS)
            return fail(error, FMX_ERROR_INPUT,
                        "the force on atom %u is too large for single precision: another atom is "
                        "on top of it, or a parameter is absurd",
                        overflowed - 1);
    } else if (simulation->widenings) {
        *bits = *bits + 2 < MAX_RANGE_BITS ? *bits + 2 : MAX_RANGE_BITS;
    } else if (*bits > MIN_RANGE_BITS && largest < LEAST_MAGNITUDE) {
        *repeat = true;
        /* To where the largest fills a sixteenth to an eighth of what is allowed. */
        *bits -= ilogb(MAGNITUDE_LIMIT / 8.0 / (largest + 1));
        *bits = *bits > MIN_RANGE_BITS ? *bits : MIN_RANGE_BITS;
    }
    return FMX_OK;
}

static fmx_status judge(struct request *request)
{
    struct simulation *simulation = request->simulation;
    struct view *view = &simulation->view;
    const struct findings found = *(const struct findings *)simulation->report.data;
    const bool searched = view->flags & STEP_SEARCH;
    if (found.stalled)
        return fail(&request->error, FMX_ERROR_DEVICE,
                    "a stage of the mesh waited in vain for the one before it");
    if (found.bad_atom) {
        simulation->lists.valid &= !searched;
        return refuse_atom(simulation, view->atom_count - found.bad_atom, &request->error);
    }
    simulation->info.searches += searched && !found.is_void;
    simulation->info.prunes += found.pruned && !found.is_void;
    memcpy(&view->found, &found, LASTING_FINDINGS * sizeof(u32));
    const fmx_status status = lists_learn(&simulation->lists, &request->box, &found, view,
                                          &request->again, &request->error);
    if (status || request->again) {
        simulation->widenings = 0;
        return status;
    }
    if (judge_range(simulation, &found, &request->again, &request->error))
        return request->error.status;
    if (found.wild_share && !request->again)
        return fail(&request->error, FMX_ERROR_LIMIT,
                    "a term gives atom %u an energy or virial beyond the limit of %d kJ/mol for "
                    "per-atom totals",
                    found.wild_share - 1, 1 << SHARE_LIMIT_BITS);
    return FMX_OK;
}

void step_conclude(struct request *request)
{
    struct simulation *simulation = request->simulation;
    image_release(&simulation->image);
    fmx_status status = judge(request);
    if (!status && request->again && ++simulation->repeats > MAX_REPEATS)
        status = fail(&request->error, FMX_ERROR_INPUT,
                      "the positions keep changing while the step is under way");
    if (status) {
        request->again = false;
    } else if (request->again) {
        simulation->info.repeats++;
    } else {
        simulation->info.steps++;
        if (request->want)
            totals_sum(request);
    }
}
