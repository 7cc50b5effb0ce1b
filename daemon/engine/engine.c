/* Deals batches of requests out to the lanes, and hands them back when they are done. */
#include "daemon/engine/lane.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* For each compute unit of a CPU device: about 5 ms of an EPYC core under PoCL. */
    SLICE_WORK = 2048,
    /* A batch of more slices than this must keep neither a usual lane nor the driving thread. */
    BACKGROUND_SLICES = 8,
    BACKGROUND_POLL_MS = 1,
    FFT_POINTS_PER_WORK = 64, /* as in work.c */
};

/* A lane's requests. Those that were settled without the device ride along. */
struct batch {
    struct lane lane;
    size_t count; /* 0: the lane is free */
    struct request *requests[BATCH_CAPACITY];
    bool on_device[BATCH_CAPACITY];
    uint64_t number;
    bool is_background;
};

struct engine {
    struct resources resources;
    struct batch batches[MAX_LANES];
    unsigned lanes, in_flight;
    unsigned background_lanes; /* among those lanes */
    uint64_t batches_started, steps_started;
    struct stage_times times;
};

struct resources *engine_resources(struct engine *engine)
{
    return &engine->resources;
}

static fmx_status choose_fft(struct resources *resources, const char *name, fmx_error *error)
{
    if (!name || !*name)
        return FMX_OK;
    resources->fft_library =
        strcmp(name, clfft_library.name) == 0 ? &clfft_library : &vkfft_library;
    if (strcmp(name, resources->fft_library->name) != 0)
        return fail(error, FMX_ERROR_INPUT, "the FFT library '%s' is not vkfft or clfft", name);
    return FMX_OK;
}

fmx_status engine_create(const struct engine_options *options, struct engine **engine,
                         fmx_error *error)
{
    struct engine *created = calloc(1, sizeof *created);
    if (!created)
        return fail_out_of_memory(error);
    struct resources *resources = &created->resources;
    catalogue_init(&resources->catalogue, &resources->device);
    fmx_status status = choose_fft(resources, options->fft, error);
    if (!status)
        status = device_open(&resources->device, options->device_index, options->profile,
                             options->cache_directory, options->compiler, error);
    resources->device.compiler_process = options->compiler_process;
    resources->joint = profile_has_ptx(&resources->device.profile) && !options->time_stages;
    resources->tabulated = options->ewald && strcmp(options->ewald, "tabulated") == 0;
    arena_init(&resources->arena, &resources->device);
    /* Stages are timed on one lane, or each would be charged for those that it overlapped. */
    const unsigned lanes = options->time_stages ? 1 : resources->device.profile.lanes;
    if (options->is_shared && !resources->device.info.is_gpu) {
        arena_share_cpu(&resources->arena, options->cpu_memory_limit);
        created->background_lanes = options->time_stages ? 0 : MAX_LANES - lanes;
    }
    if (created->background_lanes)
        resources->slice_work = (uint64_t)SLICE_WORK * resources->device.info.compute_units;
    resources->device.fft_slice_points = FFT_POINTS_PER_WORK * resources->slice_work;
    while (!status && created->lanes < lanes + created->background_lanes)
        status = lane_open(&created->batches[created->lanes++].lane, resources,
                           options->time_stages ? &created->times : NULL, error);
    if (status)
        engine_destroy(created);
    else
        *engine = created;
    return status;
}

void engine_destroy(struct engine *engine)
{
    if (!engine)
        return;
    for (unsigned k = 0; k < engine->lanes; k++)
        lane_close(&engine->batches[k].lane);
    stage_times_log(&engine->times, engine->steps_started);
    catalogue_destroy(&engine->resources.catalogue);
    arena_destroy(&engine->resources.arena);
    device_close(&engine->resources.device);
    free(engine);
}

fmx_status engine_probe(struct engine *engine, fmx_error *error)
{
    return device_probe(&engine->resources.device, error);
}

void engine_forget_times(struct engine *engine)
{
    engine->times = (struct stage_times){0};
    engine->steps_started = 0;
}

void engine_describe(struct engine *engine, struct engine_info *info)
{
    const struct resources *resources = &engine->resources;
    *info = (struct engine_info){
        .fft = resources->fft_library ? resources->fft_library->name : "fused",
        .is_gpu = resources->device.info.is_gpu,
        .compute_units = resources->device.info.compute_units,
        .lanes = engine->lanes - engine->background_lanes,
        .background_lanes = engine->background_lanes,
        .background_work = BACKGROUND_SLICES * resources->slice_work,
        .memory_used = resources->arena.used,
        .memory_limit = resources->arena.limit,
    };
}

unsigned engine_in_flight(const struct engine *engine)
{
    return engine->in_flight;
}

static fmx_status back_with_memory(struct engine *engine, const struct region *region,
                                   fmx_error *error)
{
    struct arena *arena = &engine->resources.arena;
    if (region->start + region->bytes <= arena->capacity)
        return FMX_OK;
    cl_int code = CL_SUCCESS;
    for (unsigned k = 0; !code && k < engine->lanes; k++)
        code = clFinish(engine->batches[k].lane.queue);
    const fmx_status status = opencl_check(code, "running a batch", error);
    return status ? status
                  : arena_grow(arena, region->start + region->bytes, engine->batches->lane.queue,
                               error);
}

static bool admit(struct engine *engine, struct request *request)
{
    struct simulation *simulation = request->simulation;
    if (step_prepare(request) || simulation->view.atom_count == 0)
        return false;
    if (back_with_memory(engine, &simulation->home, &request->error) ||
        back_with_memory(engine, &simulation->list_region, &request->error)) {
        step_drop_lists(simulation);
        return false;
    }
    return true;
}

static void fail_batch(struct batch *batch, const fmx_error *error)
{
    for (size_t k = 0; k < batch->count; k++) {
        if (batch->on_device[k])
            batch->requests[k]->error = *error;
        batch->on_device[k] = false;
    }
}

static bool is_background(const struct lane *lane)
{
    const uint64_t slice_work = lane->resources->slice_work;
    uint64_t work = 0;
    for (size_t k = 0; slice_work && k < lane->count; k++)
        work += simulation_work(lane->simulations[k]);
    return work > BACKGROUND_SLICES * slice_work;
}

void engine_start(struct engine *engine, struct request *const requests[], size_t count)
{
    struct batch *batch = engine->batches;
    while (batch->count)
        batch++;
    struct lane *lane = &batch->lane;
    batch->count = count;
    batch->number = engine->batches_started++;
    engine->steps_started += count;
    engine->in_flight++;
    lane->count = 0;
    for (size_t k = 0; k < count; k++) {
        batch->requests[k] = requests[k];
        batch->on_device[k] = admit(engine, requests[k]);
        if (batch->on_device[k])
            lane->simulations[lane->count++] = requests[k]->simulation;
    }
    batch->is_background = is_background(lane);
    fmx_error error;
    if (lane->count && lane_launch(lane, engine->in_flight == 1, &error))
        fail_batch(batch, &error);
}

static bool is_over(struct batch *batch, bool wait)
{
    bool finished = true;
    fmx_error error;
    if (batch->lane.done && lane_poll(&batch->lane, wait, &finished, &error))
        fail_batch(batch, &error);
    return finished;
}

size_t engine_collect(struct engine *engine, bool wait, struct request *finished[BATCH_CAPACITY])
{
    struct batch *over = NULL, *oldest = NULL;
    for (struct batch *batch = engine->batches; !over && batch < engine->batches + engine->lanes;
         batch++) {
        if (batch->count && is_over(batch, false))
            over = batch;
        if (batch->count && !batch->is_background && (!oldest || batch->number < oldest->number))
            oldest = batch;
    }
    if (!over && wait && oldest && is_over(oldest, true))
        over = oldest;
    if (!over && wait)
        poll(nullptr, 0, BACKGROUND_POLL_MS);
    if (!over)
        return 0;
    const size_t count = over->count;
    for (size_t k = 0; k < count; k++) {
        finished[k] = over->requests[k];
        if (over->on_device[k])
            step_conclude(finished[k]);
    }
    over->count = 0;
    engine->in_flight--;
    return count;
}
