/* A system on the device, with the memory through which it is stepped. */
#include "daemon/worker/instance.h"

#include "proto/error.h"
#include "proto/system_codec.h"
#include "proto/system_lower.h"

#include <errno.h>
#include <inttypes.h>

static fmx_status charge_host_memory(struct instance *instance, uint64_t bytes, fmx_error *error)
{
    return set_host_memory_charge(instance->budget, instance->account, &instance->host_bytes, bytes,
                                  error);
}

/* The exchange goes last, since the device may use it until the simulation is destroyed. */
void instance_destroy(struct instance *instance)
{
    simulation_destroy(instance->simulation);
    instance->simulation = NULL;
    descriptor_close(&instance->memory);
    exchange_unmap(&instance->exchange);
    if (instance->host_bytes)
        charge_host_memory(instance, 0, nullptr);
}

void instance_release_staging(struct instance *instance)
{
    if (instance->info.staging_bytes)
        charge_host_memory(instance, instance->host_bytes - instance->info.staging_bytes, nullptr);
    instance->info.staging_bytes = 0;
}

static fmx_status place_on_device(struct instance *instance, struct engine *engine,
                                  const fmx_system *system, fmx_error *error)
{
    struct exchange_map *map = &instance->exchange;
    fmx_status status = exchange_create(system->atom_count, exchange_arrays_of(system), map,
                                        &instance->memory, error);
    if (status != FMX_OK)
        return is_descriptor_shortage(errno) ? fail_out_of_descriptors("the daemon", errno, error)
                                             : status;
    struct exchange exchange = {.base = map->control,
                                .bytes = map->bytes,
                                .positions = map->positions,
                                .forces = map->forces,
                                .atom_totals = map->atom_totals,
                                .regions = map->regions,
                                .options = &map->control->options,
                                .lambda_results = &map->control->lambda_results};
    status = simulation_create(engine, system, &exchange, &instance->account->quota,
                               &instance->simulation, error);
    if (status != FMX_OK)
        return status;
    simulation_describe(instance->simulation, &instance->info);
    /* Without shared memory, the arrays are also buffered as frames. */
    const uint64_t array_bytes = map->bytes * (instance->shared_memory ? 1 : 2);
    return charge_host_memory(instance, array_bytes + instance->info.staging_bytes, error);
}

static fmx_status decode(const Fmx__Request *request, uint64_t announced_atoms,
                         struct decoded_system *decoded, fmx_error *error)
{
    if (request->kind_case != FMX__REQUEST__KIND_OPEN || !request->open->system)
        return fail(error, FMX_ERROR_PROTOCOL, "a session must begin with an Open and its system");
    fmx_status status = system_decode(request->open->system, decoded, error);
    if (status == FMX_OK && decoded->system.atom_count != announced_atoms)
        return fail(error, FMX_ERROR_PROTOCOL,
                    "the system has %zu atoms, but the Hello announced %" PRIu64,
                    decoded->system.atom_count, announced_atoms);
    return status;
}

fmx_status instance_create(struct instance *instance, struct engine *engine,
                           struct host_memory_budget *budget, struct account *account,
                           struct frame *open, uint64_t announced_atoms, fmx_error *error)
{
    Fmx__Request *request = NULL;
    struct decoded_system decoded = {0};
    struct lowered_system lowered = {0};
    instance->budget = budget;
    instance->account = account;
    fmx_status status = charge_host_memory(instance, BUILD_COPIES * open->size, error);
    if (status == FMX_OK)
        status = frame_unpack_request(open, &request, error);
    frame_clear(open);
    if (status == FMX_OK)
        status = decode(request, announced_atoms, &decoded, error);
    if (status == FMX_OK)
        status = system_lower_received(&decoded.system, &lowered, error);
    if (status == FMX_OK) {
        instance->shared_memory = request->open->shared_memory;
        status = place_on_device(instance, engine, &lowered.system, error);
    }
    if (status != FMX_OK)
        instance_destroy(instance);
    else if (!instance->shared_memory)
        descriptor_close(&instance->memory);
    lowered_system_free(&lowered);
    decoded_system_free(&decoded);
    message_free(request);
    return status;
}
