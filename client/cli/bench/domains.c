/* Decides which atoms a rank owns at each step of a split benchmark. */
#include "client/cli/bench/domains.h"

#include "client/cli/bench/workload.h"
#include "proto/error.h"
#include "proto/system_check.h"

#include <math.h>
#include <stdlib.h>

enum { EPOCH_FRAMES = 20, MAX_CELLS = 1024 };

/* In nm: about half a pair list's radius, as MD codes sort by. */
static const double CELL_EDGE = 0.5;

/* The box, or a lattice of cubes that serves a system without one. */
static const fmx_box OPEN_SPACE = {{{4, 0, 0}, {0, 4, 0}, {0, 0, 4}}};

struct grid {
    fmx_box box;
    int ranks[3], cells[3]; /* along each box vector */
};

/* Returns the rank that owns the position. */
static int locate(const struct grid *grid, const float position[3], uint64_t *cell)
{
    double rest[3] = {position[0], position[1], position[2]};
    int rank = 0;
    *cell = 0;
    for (int row = 2; row >= 0; row--) {
        const double along = rest[row] / grid->box.vectors[row][row];
        for (int d = 0; d < row; d++)
            rest[d] -= along * grid->box.vectors[row][d];
        const double fraction = along - floor(along);
        rank = rank * grid->ranks[row] + (int)(fraction * grid->ranks[row]) % grid->ranks[row];
        *cell = *cell * MAX_CELLS + (uint64_t)(fraction * grid->cells[row]);
    }
    return rank;
}

static int compare_keys(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* `keys` is scratch, with room for every atom. The ids are NULL if memory ran out. */
static struct owned claim_atoms(const struct grid *grid, int rank, const float *positions,
                                size_t atom_count, uint64_t *keys)
{
    size_t count = 0;
    for (size_t atom = 0; atom < atom_count; atom++) {
        uint64_t cell;
        if (locate(grid, &positions[3 * atom], &cell) == rank)
            keys[count++] = cell << 32 | atom;
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    int32_t *ids = calloc(count + 1, sizeof *ids);
    for (size_t i = 0; ids && i < count; i++)
        ids[i] = (int32_t)(uint32_t)keys[i];
    return (struct owned){count, ids};
}

static void decompose(struct domains *domains, const struct workload *workload,
                      const struct job *job)
{
    const fmx_system *system = &workload->tiling.system;
    struct grid grid = {.box = system_is_periodic(system) ? system->box : OPEN_SPACE};
    MPI_Dims_create(job->size, 3, grid.ranks);
    for (int d = 0; d < 3; d++)
        grid.cells[d] = (int)fmin(grid.box.vectors[d][d] / CELL_EDGE + 1, MAX_CELLS - 1);

    float *positions = calloc(3 * system->atom_count, sizeof *positions);
    uint64_t *keys = calloc(system->atom_count, sizeof *keys);
    for (size_t epoch = 0; epoch < domains->epoch_count && positions && keys; epoch++) {
        workload_pose(workload, epoch * EPOCH_FRAMES, positions);
        domains->epochs[epoch] = claim_atoms(&grid, job->rank, positions, system->atom_count, keys);
    }
    free(positions);
    free(keys);
}

fmx_status domains_create(struct domains *domains, const struct workload *workload,
                          const struct job *job, bool in_blocks, fmx_error *error)
{
    const size_t frames = workload->trajectory.frame_count;
    *domains = (struct domains){.epoch_frames = in_blocks ? frames : EPOCH_FRAMES};
    const size_t count = (frames + domains->epoch_frames - 1) / domains->epoch_frames;
    domains->epochs = calloc(count, sizeof *domains->epochs);
    if (!domains->epochs)
        return fail_out_of_memory(error);
    domains->epoch_count = count;

    const struct atom_range block = split_evenly(job, workload->tiling.system.atom_count);
    if (in_blocks)
        *domains->epochs = (struct owned){block.count, atom_range_ids(block)};
    else
        decompose(domains, workload, job);
    for (size_t epoch = 0; epoch < count; epoch++)
        if (!domains->epochs[epoch].ids)
            return fail_out_of_memory(error);
    return FMX_OK;
}

void domains_free(struct domains *domains)
{
    for (size_t epoch = 0; epoch < domains->epoch_count; epoch++)
        free((void *)domains->epochs[epoch].ids);
    free(domains->epochs);
    *domains = (struct domains){0};
}

struct owned domains_at(const struct domains *domains, size_t frame)
{
    return domains->epochs ? domains->epochs[frame / domains->epoch_frames] : (struct owned){0};
}
