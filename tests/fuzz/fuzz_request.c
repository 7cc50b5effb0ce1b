/*
 * Takes any frames as a worker takes an Open and then Steps: through unpacking, the checks, the
 * lowering, the engine's tables and its plan for each step. Only the kernels are left out.
 */
#include "daemon/engine/simulation.h"
#include "daemon/worker/inline_step.h"
#include "daemon/worker/instance.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

/* A few bytes can describe millions of atoms, which only makes a run slow. */
enum { MOST_ATOMS = 4096 };

static struct account account = {
    .quota = {.memory_limit = UINT64_C(8) << 30, .work_limit = 32000000, .leaves_reserve = true}};
static struct host_memory_budget budget = {.lock = PTHREAD_MUTEX_INITIALIZER,
                                           .capacity = UINT64_C(8) << 30};

/* With one of four profiles, and either form of Ewald's direct part. */
static void describe_device(struct resources *resources, size_t choice)
{
    static const char *const profiles[] = {"nvidia", "amd-64", "intel", "cpu"};
    const struct device_traits traits = {
        .capability = 9, .largest_group = 1024, .local_bytes = 32768};
    *resources = (struct resources){.device = {.info.memory_bytes = UINT64_C(80) << 30,
                                               .local_bytes = 32000,
                                               .largest_buffer = UINT64_C(20) << 30},
                                    .tabulated = choice / 4 % 2};
    struct profile *profile = &resources->device.profile;
    REQUIRE(profile_choose(&traits, profiles[choice % 4], profile, NULL) == FMX_OK);
    resources->joint = profile_has_ptx(profile);
    catalogue_init(&resources->catalogue, &resources->device);
    arena_init(&resources->arena, &resources->device);
}

/* What the Hello before this Open would have announced. */
static uint64_t announced_atoms(const struct frame *frame)
{
    Fmx__Request *request = NULL;
    uint64_t atoms = 0;
    if (frame_unpack_request(frame, &request, NULL) == FMX_OK &&
        request->kind_case == FMX__REQUEST__KIND_OPEN && request->open->system)
        atoms = request->open->system->atom_count;
    message_free(request);
    return atoms < MOST_ATOMS ? atoms : MOST_ATOMS;
}

static void take_step(struct instance *instance, const struct frame *frame)
{
    struct request step = {.simulation = instance->simulation};
    Fmx__Request *request = NULL;
    fmx_status status = frame_unpack_request(frame, &request, &step.error);
    if (status == FMX_OK)
        status = inline_step_store(request, instance->info.atom_count, &instance->exchange,
                                   &step.box, &step.error);
    if (status == FMX_OK) {
        step.want = request->step->want & (FMX_WANT_ENERGY | FMX_WANT_VIRIAL);
        status = step_prepare(&step);
    }
    if (succeeded(status, &step.error))
        REQUIRE(simulation_work(instance->simulation) > 0);
    /* That status would end the worker, and every user's sessions with it. */
    REQUIRE(status != FMX_ERROR_DEVICE);
    message_free(request);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct frame open = frame_at(data, size);
    size_t at = open.size;
    if (at == 0)
        return 0;
    open.bytes = malloc(at);
    REQUIRE(open.bytes);
    memcpy(open.bytes, data, at);

    struct resources resources;
    describe_device(&resources, size);
    struct instance instance = {.memory = NO_DESCRIPTOR};
    fmx_error error;
    const fmx_status status = instance_create(&instance, (struct engine *)&resources, &budget,
                                              &account, &open, announced_atoms(&open), &error);
    REQUIRE(status != FMX_ERROR_DEVICE);
    if (succeeded(status, &error))
        for (struct frame step; (step = frame_at(data + at, size - at)).size; at += step.size)
            take_step(&instance, &step);
    instance_destroy(&instance);
    REQUIRE(account.quota.memory_used == 0 && budget.used == 0);
    return 0;
}
