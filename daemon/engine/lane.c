/* One in-order queue, and the batch that it carries from upload to download. */
#include "daemon/engine/lane.h"

#include "daemon/engine/launch.h"
#include "daemon/log.h"

#include <string.h>

_Static_assert(BATCH_CAPACITY <= 1 << VIEW_BITS, "a launch can name every system of a batch");

/* On a CPU, clearing so much new memory takes about as long as a unit of work. */
constexpr double CLEARED_BYTES_PER_WORK = 2048;

static const char *const stage_names[STAGE_COUNT] = {
    "clear",
    "load",
    "scatter",
    "sort",
    "search",
    "pairs",
    "terms",
    "mesh forward",
    "mesh solve",
    "mesh backward",
    "second forward",
    "second solve",
    "second backward",
    "share forward",
    "share solve",
    "share backward",
    "share forward 2",
    "share solve 2",
    "share backward 2",
    "perturbed",
    "sites",
    "finish shares",
    "finish",
};

fmx_status lane_open(struct lane *lane, struct resources *resources, struct stage_times *times,
                     fmx_error *error)
{
    const struct device *device = &resources->device;
    const size_t bytes = BATCH_CAPACITY * sizeof(struct view);
    *lane = (struct lane){.resources = resources, .times = times};
    cl_int code = CL_SUCCESS;
    lane->queue = clCreateCommandQueue(device->context, device->id,
                                       times ? CL_QUEUE_PROFILING_ENABLE : 0, &code);
    if (!code)
        lane->views = clCreateBuffer(device->context, CL_MEM_READ_WRITE | CL_MEM_HOST_WRITE_ONLY,
                                     bytes, NULL, &code);
    const fmx_status status = opencl_check(code, "creating a queue", error);
    return status ? status : host_block_create(device, bytes, &lane->staged_views, error);
}

void lane_close(struct lane *lane)
{
    if (lane->queue) {
        clFinish(lane->queue);
        clReleaseCommandQueue(lane->queue);
    }
    opencl_release_buffer(lane->views);
    host_block_destroy(&lane->staged_views);
}

/* Where a command that may be the batch's last puts its event. */
static cl_event *last_event(struct lane *lane)
{
    if (lane->done)
        clReleaseEvent(lane->done);
    lane->done = NULL;
    return &lane->done;
}

static cl_int enqueue_kernel(struct lane *lane, enum stage stage,
                             const struct joined_launch *launch)
{
    const struct task *task = &launch->task;
    cl_kernel kernel = task->kernel;
    const struct arena *arena = &lane->resources->arena;
    cl_int code = arena->device->profile.direct
                      ? clSetKernelArg(kernel, 0, sizeof arena->address, &arena->address)
                      : clSetKernelArg(kernel, 0, sizeof(cl_mem), &arena->buffer);
    if (!code)
        code = clSetKernelArg(kernel, 1, sizeof(cl_mem), &lane->views);
    if (!code)
        code = clSetKernelArg(kernel, 2, launch->argument_bytes, &launch->argument);
    if (!code && task->scratch_bytes)
        code = clSetKernelArg(kernel, 3, task->scratch_bytes, NULL);
    if (!code && task->buffer)
        code = clSetKernelArg(kernel, 4, sizeof(cl_mem), &task->buffer);
    if (code)
        return code;
    const size_t group = task->group_size, items = group * task->groups;
    const bool wants_event = lane->times || stage == STAGE_FINISH;
    code = clEnqueueNDRangeKernel(lane->queue, kernel, 1, NULL, &items, &group, 0, NULL,
                                  wants_event ? last_event(lane) : NULL);
    if (!code && lane->times) {
        lane->timed[lane->timed_count].event = lane->done;
        lane->timed[lane->timed_count++].stage = stage;
        code = clRetainEvent(lane->done);
    }
    return code;
}

static cl_int enqueue(struct lane *lane, enum stage stage, const struct joined_launch *launch)
{
    const uint32_t slice_size = launch_get_slice_size(launch, lane->resources);
    if (slice_size >= launch->task.groups)
        return enqueue_kernel(lane, stage, launch);
    cl_int code = CL_SUCCESS;
    for (uint32_t first = 0; !code && first < launch->task.groups; first += slice_size) {
        const struct joined_launch slice = launch_get_slice(launch, stage, first, slice_size);
        code = enqueue_kernel(lane, stage, &slice);
    }
    return code;
}

static size_t array_bytes(const struct simulation *simulation)
{
    return (size_t)simulation->view.atom_count * 3 * sizeof(float);
}

/* Where a place in the simulation's home region lies in the arena, in bytes. */
static uint64_t home_offset(const struct simulation *simulation, place where)
{
    return simulation->home.start + (uint64_t)where * PLACE_BYTES;
}

static cl_int write_home(const struct lane *lane, const struct simulation *simulation, place where,
                         size_t bytes, const void *data)
{
    return clEnqueueWriteBuffer(lane->queue, lane->resources->arena.buffer, CL_FALSE,
                                home_offset(simulation, where), bytes, data, 0, NULL, NULL);
}

static cl_int read_home(const struct lane *lane, const struct simulation *simulation, place where,
                        size_t bytes, void *data, cl_event *event)
{
    return clEnqueueReadBuffer(lane->queue, lane->resources->arena.buffer, CL_FALSE,
                               home_offset(simulation, where), bytes, data, 0, NULL, event);
}

static cl_int clear_region(struct lane *lane, const struct simulation *simulation,
                           const struct region *region)
{
    const struct span span = {region->start / PLACE_BYTES, region->bytes / PLACE_BYTES};
    struct joined_launch launch = {.task = simulation->tasks[STAGE_CLEAR],
                                   .work = (double)region->bytes / CLEARED_BYTES_PER_WORK,
                                   .argument_bytes = sizeof span,
                                   .argument.span = span};
    launch.task.groups = (span.length - 1) / CLEARED_PLACES + 1;
    return enqueue(lane, STAGE_CLEAR, &launch);
}

static cl_int write_edge_table(const struct lane *lane, const struct simulation *simulation)
{
    const struct edge_table *table = &simulation->lists.table;
    const uint64_t offset =
        simulation->list_region.start + (uint64_t)simulation->view.lists.edges * PLACE_BYTES;
    return clEnqueueWriteBuffer(lane->queue, lane->resources->arena.buffer, CL_FALSE, offset,
                                edge_table_get_bytes(table), table->edges, 0, NULL, NULL);
}

static cl_int upload(struct lane *lane, struct simulation *simulation)
{
    cl_int code = CL_SUCCESS;
    if (simulation->home_is_new)
        code = clear_region(lane, simulation, &simulation->home);
    if (!code && simulation->home_is_new)
        code = write_home(lane, simulation, 0, simulation->image.filled, simulation->image.data);
    if (!code && simulation->lists_are_new)
        code = clear_region(lane, simulation, &simulation->list_region);
    if (!code && simulation->view.flags & STEP_SEARCH && simulation->view.list.has_edge_table)
        code = write_edge_table(lane, simulation);
    const struct perturbed_view *perturbed = &simulation->view.perturbed;
    if (!code && perturbed->other_count)
        code = write_home(lane, simulation, perturbed->other_lambdas,
                          perturbed->other_count * sizeof *simulation->other_lambdas,
                          simulation->other_lambdas);
    if (!code && simulation->regions_are_new)
        code = write_home(lane, simulation, simulation->view.home.regions,
                          simulation->view.atom_count, simulation->exchange.regions);
    simulation->home_is_new = simulation->lists_are_new = simulation->regions_are_new = false;
    if (!code && simulation->copied)
        code = write_home(lane, simulation, simulation->copied_arrays, array_bytes(simulation),
                          simulation->exchange.positions);
    return code;
}

static cl_int download(struct lane *lane, const struct simulation *simulation)
{
    const struct view *view = &simulation->view;
    cl_int code = CL_SUCCESS;
    if (!lane->resources->device.profile.direct)
        code = read_home(lane, simulation, view->home.report, view->report_bytes,
                         simulation->report.data, NULL);
    if (!code && simulation->copied)
        code = read_home(lane, simulation, simulation->copied_arrays, array_bytes(simulation),
                         simulation->exchange.forces, last_event(lane));
    if (!code && view->flags & STEP_SHARES)
        code = read_home(lane, simulation, view->share.results,
                         (size_t)view->atom_count * SHARE_VALUES * sizeof(float),
                         simulation->exchange.atom_totals, last_event(lane));
    return code;
}

static cl_int launch_stage(struct lane *lane, enum stage stage, bool alone)
{
    struct launch_planner planner = {lane->simulations, lane->count, stage, alone, 0};
    struct joined_launch launch;
    cl_int code = CL_SUCCESS;
    while (!code && launch_plan_next(&planner, &launch))
        code = enqueue(lane, stage, &launch);
    return code;
}

static fmx_status run_libraries(struct lane *lane, int mesh, enum fft_direction direction,
                                fmx_error *error)
{
    fmx_status status = FMX_OK;
    for (size_t k = 0; !status && k < lane->count; k++) {
        struct fft *fft = &lane->simulations[k]->meshes[mesh % 2].fft;
        if (fft->library && lane->simulations[k]->tasks[mesh_stage(mesh, MESH_SOLVE)].groups)
            status = fft_run(fft, direction, lane->queue, error);
    }
    return status;
}

static fmx_status run_stage(struct lane *lane, enum stage stage, bool alone, fmx_error *error)
{
    return opencl_check(launch_stage(lane, stage, alone), stage_names[stage], error);
}

static fmx_status run_mesh(struct lane *lane, int number, bool alone, fmx_error *error)
{
    fmx_status status = FMX_OK;
    for (int step = 0; !status && step < MESH_STAGES; step++) {
        status = run_stage(lane, mesh_stage(number, step), alone, error);
        if (!status && step != MESH_BACKWARD)
            status = run_libraries(lane, number, step == MESH_FORWARD ? FFT_FORWARD : FFT_BACKWARD,
                                   error);
    }
    return status;
}

static fmx_status run_stages(struct lane *lane, bool alone, fmx_error *error)
{
    bool shares = false;
    for (size_t k = 0; k < lane->count; k++)
        shares |= (lane->simulations[k]->view.flags & STEP_SHARES) != 0;
    fmx_status status = FMX_OK;
    for (int stage = 0; !status && stage < STAGE_MESH_FORWARD; stage++)
        status = run_stage(lane, stage, alone, error);
    for (int number = 0; !status && number < 2; number++)
        status = run_mesh(lane, number, alone, error);
    for (int pass = 0; !status && shares && pass < 2 * SHARE_VALUES; pass++)
        status = run_mesh(lane, 2 + pass / SHARE_VALUES, alone, error);
    for (int stage = STAGE_PERTURBED; !status && stage < STAGE_COUNT; stage++)
        status = run_stage(lane, stage, alone, error);
    return status;
}

/* A kernel that fills the bus holds up the kernels of other batches; the copy engines do not, but
 * each copy costs the host as much as a small system's whole step. */
static void route_arrays(const struct lane *lane, struct simulation *simulation, bool alone)
{
    const struct profile *profile = &lane->resources->device.profile;
    struct view *view = &simulation->view;
    simulation->copied =
        !profile->direct || (!alone && view->atom_count >= profile->least_copied_atoms);
    if (!simulation->copied) {
        view->positions = (uintptr_t)simulation->exchange.positions;
        view->forces = (uintptr_t)simulation->exchange.forces;
    } else {
        view->positions = view->forces =
            lane->resources->arena.address + home_offset(simulation, simulation->copied_arrays);
    }
}

/* Under PTX, a step without a search leaves its view as it found it, and a lone system's seldom
 * changes. */
static cl_int upload_views(struct lane *lane)
{
    struct view *views = lane->staged_views.data;
    size_t changed = 0;
    for (size_t k = 0; k < lane->count; k++) {
        const struct view *view = &lane->simulations[k]->view;
        if (profile_has_ptx(&lane->resources->device.profile) && !(view->flags & STEP_SEARCH) &&
            memcmp((char *)&views[k], (const char *)view, sizeof *view) == 0)
            continue;
        memcpy(&views[k], view, sizeof *view);
        changed = k + 1;
    }
    return changed ? clEnqueueWriteBuffer(lane->queue, lane->views, CL_FALSE, 0,
                                          changed * sizeof *views, views, 0, NULL, NULL)
                   : CL_SUCCESS;
}

fmx_status lane_launch(struct lane *lane, bool alone, fmx_error *error)
{
    cl_int code = CL_SUCCESS;
    for (size_t k = 0; !code && k < lane->count; k++) {
        route_arrays(lane, lane->simulations[k], alone);
        code = upload(lane, lane->simulations[k]);
    }
    if (!code)
        code = upload_views(lane);
    fmx_status status = opencl_check(code, "uploading a batch", error);
    if (!status)
        status = run_stages(lane, alone, error);
    for (size_t k = 0; !status && k < lane->count; k++)
        status = opencl_check(download(lane, lane->simulations[k]), "downloading a batch", error);
    if (!status)
        status = opencl_check(clFlush(lane->queue), "starting a batch", error);
    if (!status)
        return FMX_OK;
    /* A batch that stopped half way has left a search's counts behind. */
    clFinish(lane->queue);
    last_event(lane);
    return error->status = FMX_ERROR_DEVICE;
}

static void record_times(struct lane *lane)
{
    for (size_t k = 0; k < lane->timed_count; k++) {
        cl_event event = lane->timed[k].event;
        cl_ulong start = 0, end = 0;
        if (!clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start,
                                     NULL) &&
            !clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL)) {
            lane->times->seconds[lane->timed[k].stage] += 1e-9 * (double)(end - start);
            lane->times->launches[lane->timed[k].stage]++;
        }
        clReleaseEvent(event);
    }
    lane->timed_count = 0;
}

fmx_status lane_poll(struct lane *lane, bool wait, bool *finished, fmx_error *error)
{
    cl_int state = CL_COMPLETE;
    const cl_int code = wait ? clWaitForEvents(1, &lane->done)
                             : clGetEventInfo(lane->done, CL_EVENT_COMMAND_EXECUTION_STATUS,
                                              sizeof state, &state, NULL);
    *finished = code || state <= CL_COMPLETE;
    if (!*finished)
        return FMX_OK;
    last_event(lane);
    record_times(lane);
    if (opencl_check(code ? code : state, "running a batch", error))
        return error->status = FMX_ERROR_DEVICE;
    return FMX_OK;
}

void stage_times_log(const struct stage_times *times, uint64_t steps)
{
    for (int stage = 0; stage < STAGE_COUNT; stage++)
        if (times->launches[stage])
            log_write(LOG_LEVEL_INFO, "stage %-16s %9.2f us a step, %9.2f us a launch",
                      stage_names[stage], 1e6 * times->seconds[stage] / (double)steps,
                      1e6 * times->seconds[stage] / (double)times->launches[stage]);
}
