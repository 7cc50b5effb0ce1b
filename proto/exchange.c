/* The memory that a client shares with its worker: a control page, then positions, then forces. */
#include "proto/exchange.h"

#include "proto/descriptor.h"
#include "proto/error.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static_assert(offsetof(struct control_page, box) == 128 &&
                  offsetof(struct control_page, answered) == 256 &&
                  offsetof(struct control_page, counts) == 272 &&
                  offsetof(struct control_page, totals) == 384 &&
                  offsetof(struct control_page, message) == 656 &&
                  offsetof(struct control_page, options) == 1280 &&
                  offsetof(struct control_page, lambda_results) == 2432 &&
                  sizeof(struct control_page) <= CONTROL_PAGE_SIZE,
              "the control page is part of the protocol");

static fmx_status fail_to_map(size_t bytes, fmx_error *error)
{
    return fail(error, FMX_ERROR_LIMIT, "cannot map %zu bytes of memory: %s", bytes,
                strerror(errno));
}

fmx_status sealed_memory_map(int descriptor, size_t bytes, void **memory, fmx_error *error)
{
    int seals = fcntl(descriptor, F_GET_SEALS);
    if (seals < 0 || !(seals & F_SEAL_SHRINK))
        return fail(error, FMX_ERROR_PROTOCOL, "the shared memory is not a sealed memfd");
    struct stat file = {0};
    if (fstat(descriptor, &file) != 0 || (size_t)file.st_size < bytes)
        return fail(error, FMX_ERROR_PROTOCOL, "the shared memory has %zu bytes, but needs %zu",
                    (size_t)file.st_size, bytes);
    void *mapped =
        mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_POPULATE, descriptor, 0);
    if (mapped == MAP_FAILED)
        return fail_to_map(bytes, error);
    *memory = mapped;
    return FMX_OK;
}

fmx_status sealed_memory_create(const char *name, size_t bytes, void **memory, int *descriptor,
                                fmx_error *error)
{
    fmx_status status;
    *descriptor = memfd_create(name, MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (*descriptor < 0 || ftruncate(*descriptor, (off_t)bytes) != 0 ||
        fcntl(*descriptor, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL) != 0)
        status = fail(error, FMX_ERROR_SYSTEM, "cannot create %zu bytes of shared memory: %s",
                      bytes, strerror(errno));
    else
        status = sealed_memory_map(*descriptor, bytes, memory, error);
    if (status != FMX_OK)
        descriptor_close(descriptor);
    return status;
}

unsigned exchange_arrays_of(const fmx_system *system)
{
    return (system->atom_totals ? EXCHANGE_ATOM_TOTALS : 0) |
           (system->region_count > 1 ? EXCHANGE_REGIONS : 0);
}

/* The padding is part of the protocol, and does not follow the kernel's page size. */
static size_t padded(size_t bytes)
{
    return (bytes + CONTROL_PAGE_SIZE - 1) / CONTROL_PAGE_SIZE * CONTROL_PAGE_SIZE;
}

static size_t exchange_bytes(size_t atom_count, unsigned arrays)
{
    return CONTROL_PAGE_SIZE + 2 * padded(3 * atom_count * sizeof(float)) +
           (arrays & EXCHANGE_ATOM_TOTALS ? padded(ATOM_TOTALS * atom_count * sizeof(float)) : 0) +
           (arrays & EXCHANGE_REGIONS ? padded(atom_count) : 0);
}

static struct exchange_map lay_out(void *memory, size_t atom_count, unsigned arrays)
{
    float *positions = (float *)memory + CONTROL_PAGE_SIZE / sizeof(float);
    const size_t stride = padded(3 * atom_count * sizeof(float)) / sizeof(float);
    uint8_t *last = (uint8_t *)memory + exchange_bytes(atom_count, arrays & ~EXCHANGE_REGIONS);
    return (struct exchange_map){.control = memory,
                                 .bytes = exchange_bytes(atom_count, arrays),
                                 .positions = positions,
                                 .forces = positions + stride,
                                 .atom_totals =
                                     arrays & EXCHANGE_ATOM_TOTALS ? positions + 2 * stride : NULL,
                                 .regions = arrays & EXCHANGE_REGIONS ? last : NULL};
}

fmx_status exchange_create(size_t atom_count, unsigned arrays, struct exchange_map *map,
                           int *descriptor, fmx_error *error)
{
    void *memory = NULL;
    fmx_status status = sealed_memory_create(
        "forcemux-exchange", exchange_bytes(atom_count, arrays), &memory, descriptor, error);
    if (status == FMX_OK)
        *map = lay_out(memory, atom_count, arrays);
    return status;
}

fmx_status exchange_attach(size_t atom_count, unsigned arrays, int descriptor,
                           struct exchange_map *map, fmx_error *error)
{
    void *memory = NULL;
    fmx_status status =
        sealed_memory_map(descriptor, exchange_bytes(atom_count, arrays), &memory, error);
    if (status == FMX_OK)
        *map = lay_out(memory, atom_count, arrays);
    return status;
}

fmx_status exchange_reserve(size_t atom_count, struct exchange_map *map, fmx_error *error)
{
    const unsigned all = EXCHANGE_ATOM_TOTALS | EXCHANGE_REGIONS;
    const size_t bytes = exchange_bytes(atom_count, all);
    void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        return fail_to_map(bytes, error);
    *map = lay_out(memory, atom_count, all);
    return FMX_OK;
}

fmx_status exchange_replace(size_t atom_count, unsigned arrays, int descriptor,
                            struct exchange_map *map, fmx_error *error)
{
    struct exchange_map fresh;
    fmx_status status = exchange_attach(atom_count, arrays, descriptor, &fresh, error);
    if (status != FMX_OK)
        return status;
    memcpy(fresh.positions, map->positions, 3 * atom_count * sizeof(float));
    memcpy(fresh.forces, map->forces, 3 * atom_count * sizeof(float));
    void *base = map->control;
    const size_t reserved = map->bytes;
    exchange_unmap(&fresh);
    /* The arrays change over in one call, since another thread may be reading the positions. Not by
     * mremap: in an MPI program UCX may hook that, and UCX 1.13 drops the new address. The mapping
     * covers the whole reservation, even past the end of the file, where nothing is accessed: any
     * page of the old file that stayed mapped would keep all of it in memory. */
    if (mmap(base, reserved, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED | MAP_POPULATE,
             descriptor, 0) == MAP_FAILED)
        return fail_to_map(reserved, error);
    *map = lay_out(base, atom_count, arrays);
    map->bytes = reserved;
    return FMX_OK;
}

void exchange_unmap(struct exchange_map *map)
{
    if (map->control)
        munmap(map->control, map->bytes);
    *map = (struct exchange_map){0};
}

bool exchange_submit(struct control_page *control, uint32_t number, const fmx_box *box,
                     uint32_t want)
{
    /* A box that is left alone stays in the worker's cache. */
    if (memcmp((const char *)&control->box, (const char *)box, sizeof *box) != 0)
        control->box = *box;
    control->want = want;
    atomic_store(&control->submitted, number);
    return atomic_load(&control->worker_sleeps);
}
