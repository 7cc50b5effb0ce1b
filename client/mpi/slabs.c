/* Divides a system into slabs that take their devices equally long. */
#include "client/mpi/slabs.h"

#include <math.h>

/* Cells a cut-off wide or more measure the density, and layers across the longest edge the work. */
enum { MOST_CELLS = 16, LAYERS = 1024 };

/* The mesh's and the listed terms' time for an atom, as that of so many neighbours. On an H100,
 * they take about 0.65 of the time of DHFR's pairs and searches, at 300 neighbours an atom. */
enum { MESH_NEIGHBOURS = 170, LISTED_NEIGHBOURS = 25 };

/* The pairs that cross a plane are as many as those of a slab this many cut-offs thick. */
#define CROSSING_THICKNESS (3.0 / 16)

/* The box, or a rectangular one around the atoms. */
struct bins {
    fmx_box box;
    double origin[3];
    int cells[3], longest;
};

static void surround(const struct slab_system *system, struct bins *bins)
{
    for (int axis = 0; axis < 3; axis++) {
        float low = INFINITY, high = -INFINITY;
        for (size_t atom = 0; atom < system->atom_count; atom++) {
            low = fminf(low, system->positions[3 * atom + axis]);
            high = fmaxf(high, system->positions[3 * atom + axis]);
        }
        bins->origin[axis] = low;
        bins->box.vectors[axis][axis] = fmax(1.001 * (high - low), fmax(system->cutoff, 1e-3));
    }
}

/* From 0 to count - 1, even for not-a-number. */
static int bin_of(double fraction, int count)
{
    return fraction > 0 && fraction < 1 ? (int)(fraction * count) : 0;
}

static struct bins bins_of(const struct slab_system *system)
{
    struct bins bins = {0};
    if (system->box)
        bins.box = *system->box;
    else
        surround(system, &bins);
    for (int axis = 0; axis < 3; axis++) {
        const double edge = bins.box.vectors[axis][axis];
        bins.cells[axis] =
            system->cutoff ? (int)fmin(fmax(edge / system->cutoff, 1), MOST_CELLS) : 1;
        if (edge > bins.box.vectors[bins.longest][bins.longest])
            bins.longest = axis;
    }
    return bins;
}

struct spot {
    int cell, layer;
};

static struct spot locate(const struct bins *bins, const float position[3])
{
    double rest[3] = {position[0] - bins->origin[0], position[1] - bins->origin[1],
                      position[2] - bins->origin[2]};
    struct spot spot = {0};
    for (int row = 2; row >= 0; row--) {
        const double along = rest[row] / bins->box.vectors[row][row];
        for (int axis = 0; axis < row; axis++)
            rest[axis] -= along * bins->box.vectors[row][axis];
        const double fraction = along - floor(along);
        spot.cell = spot.cell * bins->cells[row] + bin_of(fraction, bins->cells[row]);
        if (row == bins->longest)
            spot.layer = bin_of(fraction, LAYERS);
    }
    return spot;
}

/* Sets each layer's share of the pairs, and returns the mean number of an atom's neighbours. */
static double weigh(const struct slab_system *system, const struct bins *bins,
                    double shares[LAYERS])
{
    uint32_t crowds[MOST_CELLS * MOST_CELLS * MOST_CELLS] = {0};
    for (size_t atom = 0; atom < system->atom_count; atom++)
        crowds[locate(bins, system->positions + 3 * atom).cell]++;
    double total = 0;
    for (size_t atom = 0; atom < system->atom_count; atom++) {
        const struct spot spot = locate(bins, system->positions + 3 * atom);
        shares[spot.layer] += crowds[spot.cell];
        total += crowds[spot.cell];
    }
    for (int layer = 0; layer < LAYERS; layer++)
        shares[layer] /= total;
    double cells_in_reach = system->cutoff ? 4 * M_PI / 3 : 1;
    for (int axis = 0; system->cutoff && axis < 3; axis++)
        cells_in_reach *= system->cutoff * bins->cells[axis] / bins->box.vectors[axis][axis];
    return cells_in_reach * total / (double)system->atom_count;
}

/* Where a region ends, in the layers' running share. */
static double region_end(const struct slab_system *system, const struct bins *bins,
                         double neighbours, int region, int region_count)
{
    const double other_work = (LISTED_NEIGHBOURS + system->has_mesh * MESH_NEIGHBOURS) / neighbours;
    const double first = fmax((1 + other_work) / region_count - other_work, 0);
    const double pairs = first + region * (1 - first) / (region_count - 1);
    if (!system->cutoff)
        return sqrt(pairs);
    /* The regions up to this one lose the pairs that cross their one or two outer faces. */
    const double crossing =
        CROSSING_THICKNESS * system->cutoff / bins->box.vectors[bins->longest][bins->longest];
    return pairs > 0 ? pairs + (system->box ? 2 : 1) * crossing : 0;
}

void slabs_divide(const struct slab_system *system, int region_count, uint8_t *regions)
{
    const struct bins bins = bins_of(system);
    double shares[LAYERS] = {0}, passed = 0;
    const double neighbours = weigh(system, &bins, shares);
    uint8_t region_of[LAYERS];
    for (int layer = 0, region = 0; layer < LAYERS; layer++) {
        while (region < region_count - 1 &&
               passed >= region_end(system, &bins, neighbours, region, region_count))
            region++;
        region_of[layer] = (uint8_t)region;
        passed += shares[layer];
    }
    for (size_t atom = 0; atom < system->atom_count; atom++)
        regions[atom] = region_of[locate(&bins, system->positions + 3 * atom).layer];
}
