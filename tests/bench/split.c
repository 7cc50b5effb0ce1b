/*
 * Times the steps of one system split over the ranks, for several ways of dealing its atoms, beside
 * a lone session's. The atoms stand still, so the device does the same work in each. Prints rank
 * 0's median microseconds a step: on the clock, of its processor, and on the clock in the submit
 * alone.
 *
 * Usage: mpirun -n RANKS bench_split SYSTEM STATE STEPS [DEVICES]
 */
#include "client/openmm/model.h"
#include "forcemux_mpi.h"
#include "proto/polling.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum way { LONE, LONE_OWN_ARRAYS, BLOCKS, DOMAINS, NEW_DOMAINS, WAYS };
enum { WALL, PROCESSOR, SUBMIT, CLOCKS };

static const char *const names[WAYS] = {"a lone session", "its own arrays", "blocks of ids",
                                        "spatial domains", "new ids every step"};
static int rank, ranks;
static struct model model;
static fmx_error error;

static void check(bool failed)
{
    if (!failed)
        return;
    fprintf(stderr, "bench_split: %s\n", error.message);
    MPI_Abort(MPI_COMM_WORLD, 1);
}

static void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count + 1, size);
    if (!memory)
        abort();
    return memory;
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Slabs along x, and within one an order by y and z, as a code that sorts its atoms has them. */
static double spatial_key(int32_t atom)
{
    double cells[3];
    for (int axis = 0; axis < 3; axis++) {
        const double along =
            model.positions[3 * atom + axis] / model.system.box.vectors[axis][axis];
        cells[axis] = along - floor(along);
    }
    return floor(cells[0] * ranks) * 32 + floor(cells[1] * 32) + cells[2];
}

static int compare_in_space(const void *a, const void *b)
{
    return compare_doubles(&(double){spatial_key(*(const int32_t *)a)},
                           &(double){spatial_key(*(const int32_t *)b)});
}

struct share {
    size_t count;
    int32_t *ids;
    float (*positions)[3], (*forces)[3];
};

static void deal(enum way way, struct share *share)
{
    const size_t atoms = model.system.atom_count;
    for (size_t atom = 0; atom < atoms; atom++)
        share->ids[atom] = (int32_t)atom;
    if (way >= DOMAINS)
        qsort(share->ids, atoms, sizeof *share->ids, compare_in_space);
    const size_t first = way >= BLOCKS ? atoms * rank / ranks : 0;
    share->count = way >= BLOCKS ? atoms * (rank + 1) / ranks - first : atoms;
    memmove(share->ids, share->ids + first, share->count * sizeof *share->ids);
    for (size_t k = 0; k < 3 * share->count; k++)
        share->positions[k / 3][k % 3] =
            (float)model.positions[3 * (size_t)share->ids[k / 3] + k % 3];
}

/* To the library, any change of the ids is as much work as any other. */
static void swap_first_two(struct share *share)
{
    float position[3];
    memcpy(position, share->positions[0], sizeof position);
    memcpy(share->positions[0], share->positions[1], sizeof position);
    memcpy(share->positions[1], position, sizeof position);
    const int32_t id = share->ids[0];
    share->ids[0] = share->ids[1];
    share->ids[1] = id;
}

static double processor_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e6 * (double)now.tv_sec + 1e-3 * (double)now.tv_nsec;
}

static void time_way(enum way way, fmx_session *lone, fmx_mpi_session *split, struct share *share,
                     size_t steps)
{
    deal(way, share);
    fmx_step step = {sizeof step, FMX_FLOAT, .positions = share->positions,
                     .forces = share->forces};
    if (way == LONE_OWN_ARRAYS) {
        /* The steps before these have left the positions there. */
        float *positions, *forces;
        check(fmx_session_arrays(lone, &positions, &forces, &error));
        step.positions = positions;
        step.forces = forces;
    }
    double *times = allocate(CLOCKS * steps, sizeof *times);
    for (size_t k = 0; k < steps; k++) {
        if (way == NEW_DOMAINS)
            swap_first_two(share);
        const double processor = processor_us();
        const uint64_t start = now_ns();
        check(way < BLOCKS ? fmx_submit(lone, &step, &error)
                           : fmx_mpi_submit(split, share->count, share->ids, &step, &error));
        times[SUBMIT * steps + k] = 1e6 * seconds_since(start);
        check(way < BLOCKS ? fmx_wait(lone, &error) : fmx_mpi_wait(split, &error));
        times[WALL * steps + k] = 1e6 * seconds_since(start);
        times[PROCESSOR * steps + k] = processor_us() - processor;
    }
    for (size_t clock = 0; clock < CLOCKS; clock++)
        qsort(times + clock * steps, steps, sizeof *times, compare_doubles);
    const double *medians = times + steps / 2;
    if (rank == 0)
        printf("%-20s %9.1f %9.1f %9.1f\n", names[way], medians[WALL * steps],
               medians[PROCESSOR * steps], medians[SUBMIT * steps]);
    free(times);
}

int main(int argc, char **argv)
{
    const long steps = argc > 3 ? strtol(argv[3], NULL, 10) : 0;
    if (steps < 1) {
        fputs("usage: mpirun -n RANKS bench_split SYSTEM STATE STEPS [DEVICES]\n", stderr);
        return 2;
    }
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    const fmx_mpi_options options = {sizeof options, argc > 4 ? (int)strtol(argv[4], NULL, 10) : 1,
                                     0};
    fmx_client *client = NULL;
    fmx_session *lone = NULL;
    fmx_mpi_session *split = NULL;
    check(model_read(argv[1], argv[2], &model, &error) ||
          fmx_mpi_connect(MPI_COMM_WORLD, NULL, 0, &client, &error) ||
          (rank == 0 && fmx_session_open(client, &model.system, &lone, &error)) ||
          fmx_mpi_session_open(MPI_COMM_WORLD, client, &model.system, &options, &split, &error));
    const size_t atoms = model.system.atom_count;
    struct share share = {0, allocate(atoms, sizeof *share.ids),
                          allocate(atoms, sizeof *share.positions),
                          allocate(atoms, sizeof *share.forces)};
    if (rank == 0)
        printf("%-20s %9s %9s %9s\n", "us a step", "clock", "processor", "submit");
    for (enum way way = 0; way < WAYS; way++) {
        if (way >= BLOCKS || rank == 0)
            time_way(way, lone, split, &share, (size_t)steps);
        fmx_mpi_agree(MPI_COMM_WORLD, FMX_OK, NULL);
    }
    free(share.ids);
    free(share.positions);
    free(share.forces);
    fmx_mpi_session_close(split);
    fmx_session_close(lone);
    fmx_disconnect(client);
    model_free(&model);
    MPI_Finalize();
    return 0;
}
