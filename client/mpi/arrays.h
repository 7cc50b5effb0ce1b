/* Several exchanges of one system, which get the same positions and whose results add up. */
#ifndef CLIENT_MPI_ARRAYS_H
#define CLIENT_MPI_ARRAYS_H

#include "proto/exchange.h"

struct arrays {
    struct exchange_map *maps;
    int count;
};

/* The forces for a `width` of 3, and the atoms' totals for one of ATOM_TOTALS. */
static inline float *results_of(const struct exchange_map *map, size_t width)
{
    return width == 3 ? map->forces : map->atom_totals;
}

/* One atom's results, summed in the order of the maps. */
static inline void arrays_sum(const struct arrays *arrays, size_t width, size_t atom,
                              float *restrict sums)
{
    for (size_t n = 0; n < width; n++)
        sums[n] = results_of(&arrays->maps[0], width)[width * atom + n];
    for (int k = 1; k < arrays->count; k++)
        for (size_t n = 0; n < width; n++)
            sums[n] += results_of(&arrays->maps[k], width)[width * atom + n];
}

#endif
