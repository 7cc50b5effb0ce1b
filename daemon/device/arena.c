/* The one device buffer that holds every system, and the ledger of device memory. */
#include "daemon/device/arena.h"

#define MEBIBYTE ((uint64_t)1 << 20)

/* Kernels address it with 32 bits, in units of 16 bytes. */
#define ADDRESSABLE_BYTES ((uint64_t)1 << 36)

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

void arena_init(struct arena *arena, const struct device *device)
{
    /* Growing holds the old buffer beside the new one, which is up to twice as large. */
    const uint64_t share = device->info.memory_bytes / 5 * 3;
    *arena = (struct arena){
        .device = device,
        .limit = least(least(device->largest_buffer, share), ADDRESSABLE_BYTES),
        .initial_capacity = (device->info.is_gpu ? 256 : 16) * MEBIBYTE,
        .lock = PTHREAD_MUTEX_INITIALIZER,
    };
    TAILQ_INIT(&arena->regions);
}

void arena_share_cpu(struct arena *arena, uint64_t limit)
{
    arena->initial_capacity = arena->limit = least(arena->limit, limit);
}

void arena_destroy(struct arena *arena)
{
    opencl_release_buffer(arena->buffer);
}

/* Finds the first gap that is wide enough, counting the `replaced` region as free. */
static bool find_gap(const struct arena *arena, const struct region *replaced, uint64_t bytes,
                     uint64_t *start)
{
    *start = 0;
    for (const struct region *next = TAILQ_FIRST(&arena->regions); next;
         next = TAILQ_NEXT(next, neighbours)) {
        if (next == replaced)
            continue;
        if (next->start - *start >= bytes)
            break;
        *start = next->start + next->bytes;
    }
    return *start + bytes <= arena->limit;
}

static void insert_region(struct arena *arena, struct region *region)
{
    struct region *next = TAILQ_FIRST(&arena->regions);
    while (next && next->start < region->start)
        next = TAILQ_NEXT(next, neighbours);
    if (next)
        TAILQ_INSERT_BEFORE(next, region, neighbours);
    else
        TAILQ_INSERT_TAIL(&arena->regions, region, neighbours);
    arena->used += region->charge;
    region->quota->memory_used += region->charge;
    region->quota->memory_growth += region->growth;
}

static void remove_region(struct arena *arena, struct region *region)
{
    if (!region->bytes)
        return;
    TAILQ_REMOVE(&arena->regions, region, neighbours);
    arena->used -= region->charge;
    region->quota->memory_used -= region->charge;
    region->quota->memory_growth -= region->growth;
    *region = (struct region){};
}

/* Under the lock. `user_limit` is the most that the reserve lets the user hold afterwards. */
static fmx_status replace_region(struct arena *arena, struct region *region,
                                 struct region replacement, uint64_t user_limit, fmx_error *error)
{
    const uint64_t charge = replacement.charge, used = arena->used - region->charge;
    const uint64_t own = replacement.quota->memory_used - region->charge;
    const uint64_t allowed = replacement.quota->memory_limit;
    if (own + charge > allowed)
        return fail(error, FMX_ERROR_LIMIT,
                    "over the quota of device memory: %.1f MiB more are needed, and the user has "
                    "%.1f of %.1f MiB",
                    (double)charge / MEBIBYTE, (double)own / MEBIBYTE, (double)allowed / MEBIBYTE);
    if (own + charge > user_limit && used + charge <= arena->limit)
        return fail(error, FMX_ERROR_LIMIT,
                    "out of device memory: %.1f MiB more are needed, the user has %.1f MiB, and "
                    "max_memory = auto allows %.1f MiB while %.1f of %.1f MiB are in use",
                    (double)charge / MEBIBYTE, (double)own / MEBIBYTE,
                    (double)user_limit / MEBIBYTE, (double)used / MEBIBYTE,
                    (double)arena->limit / MEBIBYTE);
    if (own + charge > user_limit ||
        !find_gap(arena, region, replacement.bytes, &replacement.start))
        return fail(error, FMX_ERROR_LIMIT,
                    "out of device memory: %.1f MiB are needed in one piece, and %.1f of %.1f MiB "
                    "are in use",
                    (double)charge / MEBIBYTE, (double)used / MEBIBYTE,
                    (double)arena->limit / MEBIBYTE);
    remove_region(arena, region);
    *region = replacement;
    insert_region(arena, region);
    return FMX_OK;
}

static struct region make_region(struct quota *quota, uint64_t bytes, uint64_t outside_bytes)
{
    bytes = (bytes / REGION_ALIGNMENT + 1) * REGION_ALIGNMENT;
    return (struct region){.bytes = bytes, .charge = bytes + outside_bytes, .quota = quota};
}

fmx_status arena_allocate(struct arena *arena, struct quota *quota, struct region *region,
                          uint64_t bytes, uint64_t outside_bytes, fmx_error *error)
{
    pthread_mutex_lock(&arena->lock);
    const struct resource_usage usage = {arena->limit, arena->used, quota->memory_used};
    const fmx_status status =
        replace_region(arena, region, make_region(quota, bytes, outside_bytes),
                       get_user_limit(usage, quota_get_policy(quota)), error);
    pthread_mutex_unlock(&arena->lock);
    return status;
}

fmx_status arena_resize(struct arena *arena, struct quota *quota, struct region *region,
                        uint64_t bytes, fmx_error *error)
{
    struct region replacement = make_region(quota, bytes, 0);
    replacement.growth =
        replacement.charge - least(replacement.charge, region->charge - region->growth);
    pthread_mutex_lock(&arena->lock);
    const struct resource_usage usage = {arena->limit, arena->used, quota->memory_growth};
    const uint64_t growth_limit =
        get_user_limit(usage, select_reserve_policy(quota->leaves_reserve, false));
    /* Later admissions lower growth_limit, but never take back what the user has. */
    const uint64_t user_limit = quota->memory_used + growth_limit - least(growth_limit, usage.own);
    const fmx_status status = replace_region(arena, region, replacement, user_limit, error);
    pthread_mutex_unlock(&arena->lock);
    return status;
}

void arena_free(struct arena *arena, struct region *region)
{
    pthread_mutex_lock(&arena->lock);
    remove_region(arena, region);
    pthread_mutex_unlock(&arena->lock);
}

/* Halving down from the limit keeps each buffer at least twice the one before. */
static uint64_t choose_capacity(const struct arena *arena, uint64_t bytes)
{
    uint64_t capacity = arena->limit;
    while (capacity / 2 >= bytes)
        capacity /= 2;
    return least((capacity / REGION_ALIGNMENT + 1) * REGION_ALIGNMENT, arena->limit);
}

static fmx_status replace_buffer(struct arena *arena, uint64_t capacity, cl_command_queue queue,
                                 fmx_error *error)
{
    cl_int code = CL_SUCCESS;
    cl_mem buffer =
        clCreateBuffer(arena->device->context, CL_MEM_READ_WRITE, capacity, NULL, &code);
    /* Drivers allocate at the first use, which must fail here if it is going to. */
    if (!code)
        code = clEnqueueMigrateMemObjects(queue, 1, &buffer,
                                          CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED, 0, NULL, NULL);
    if (!code && arena->buffer)
        code =
            clEnqueueCopyBuffer(queue, arena->buffer, buffer, 0, 0, arena->capacity, 0, NULL, NULL);
    if (!code)
        code = clFinish(queue);
    uint64_t address = 0;
    fmx_status status = opencl_check(code, "taking more device memory", error);
    if (!status && arena->device->profile.direct)
        status = device_locate(arena->device, buffer, &address, error);
    opencl_release_buffer(status ? buffer : arena->buffer);
    if (!status) {
        arena->buffer = buffer;
        arena->address = address;
        arena->capacity = capacity;
    }
    return status;
}

fmx_status arena_grow(struct arena *arena, uint64_t bytes, cl_command_queue queue, fmx_error *error)
{
    /* The initial capacity can exceed RLIMIT_AS, or what strict overcommit allows. */
    if (bytes < arena->initial_capacity &&
        replace_buffer(arena, choose_capacity(arena, arena->initial_capacity), queue, error) ==
            FMX_OK)
        return FMX_OK;
    return replace_buffer(arena, choose_capacity(arena, bytes), queue, error);
}
