/* Turns a system's CMAP grids into bicubic patches. */
#include "proto/cmap.h"

#include <stdlib.h>

/* Each sweep at least halves the error, so these reach double precision. */
enum { SWEEPS = 60 };

/* The slopes, by the index, of the periodic cubic spline through `size` values `stride` apart. */
static void spline_slopes(const double *values, size_t size, size_t stride, double *slopes)
{
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (size_t i = 0; i < size; i++) {
            size_t last = (i ? i - 1 : size - 1) * stride,
                   next = (i + 1 < size ? i + 1 : 0) * stride;
            slopes[i * stride] =
                (3 * (values[next] - values[last]) - slopes[last] - slopes[next]) / 4;
        }
    }
}

/* tables[a][b] holds the map's derivative of order a along one torsion and b along the other. */
static void fit_patch(const double *tables[2][2], size_t size, size_t cell,
                      struct cmap_patch *patch)
{
    /* Hermite's cubics, for the value at 0, the value at 1, the slope at 0 and the slope at 1. */
    static const double basis[4][4] = {{1, 0, -3, 2}, {0, 0, 3, -2}, {0, 1, -2, 1}, {0, 0, -1, 1}};
    for (size_t p = 0; p < 4; p++) {
        for (size_t q = 0; q < 4; q++) {
            size_t corner = (cell / size + q % 2) % size * size + (cell + p % 2) % size;
            double given = tables[p / 2][q / 2][corner];
            for (int k = 0; k < 16; k++)
                patch->c[k / 4][k % 4] += given * basis[p][k / 4] * basis[q][k % 4];
        }
    }
}

struct cmap_patch *cmap_patches(const fmx_system *system)
{
    size_t size = system->cmap_count ? system->cmap_size : 0, points = size * size;
    struct cmap_patch *patches = calloc(system->cmap_count * points + 1, sizeof *patches);
    double *first = calloc(3 * points + 1, sizeof *first);
    if (!patches || !first) {
        free(patches);
        free(first);
        return NULL;
    }
    double *second = first + points, *both = second + points;
    for (size_t map = 0; map < system->cmap_count; map++) {
        const double *energies = system->cmap_energies + map * points;
        for (size_t line = 0; line < size; line++)
            spline_slopes(energies + line * size, size, 1, first + line * size);
        for (size_t line = 0; line < size; line++) {
            spline_slopes(energies + line, size, size, second + line);
            spline_slopes(first + line, size, size, both + line);
        }
        const double *tables[2][2] = {{energies, second}, {first, both}};
        for (size_t cell = 0; cell < points; cell++)
            fit_patch(tables, size, cell, &patches[map * points + cell]);
    }
    free(first);
    return patches;
}
