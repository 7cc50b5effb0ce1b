/* Fits the rows and layers of the pair search to a system that leaves most of its box empty. */
#include "daemon/engine/edge_table.h"

#include "proto/error.h"

#include <math.h>
#include <stdlib.h>

/* Sorting this many takes about a millisecond, during which the device gets no new batch. */
enum { MAX_SAMPLE_COUNT = 4096 };

static int compare_floats(const void *first, const void *second)
{
    const float a = *(const float *)first, b = *(const float *)second;
    return (a > b) - (a < b);
}

/* Writes the sorted y and z of some atoms, wrapped into the brick and divided by its edges. */
static void sample_fractions(const float *positions, uint32_t atom_count, const fmx_box *box,
                             uint32_t sample_count, float *y, float *z)
{
    /* Steps of the golden ratio are in phase with no lattice. */
    const double step = (sqrt(5) - 1) / 2;
    const double (*vectors)[3] = box->vectors;
    for (uint32_t k = 0; k < sample_count; k++) {
        const size_t atom =
            sample_count == atom_count ? k : (size_t)(fmod(k * step, 1) * atom_count);
        const double height = positions[3 * atom + 2] / vectors[2][2], image = floor(height + 0.5);
        const double width = (positions[3 * atom + 1] - image * vectors[2][1]) / vectors[1][1];
        y[k] = isfinite(width) ? (float)(width - floor(width + 0.5)) : 0;
        z[k] = isfinite(height) ? (float)(height - image) : 0;
    }
    qsort(y, sample_count, sizeof *y, compare_floats);
    qsort(z, sample_count, sizeof *z, compare_floats);
}

/* Each bin but the last holds `min_samples`, and goes on for `min_width` past its first one.
 * Returns the number of bins, which is at most `sample_count`, and writes one edge more. */
static uint32_t write_edges(const float *samples, uint32_t sample_count, float min_width,
                            uint32_t min_samples, float *edges)
{
    uint32_t count = 0;
    edges[0] = -0.5f;
    for (uint32_t first = 0; first + min_samples < sample_count;) {
        const float edge = fmaxf(samples[first] + min_width, samples[first + min_samples]);
        first += min_samples;
        while (first < sample_count && samples[first] < edge)
            first++;
        if (first < sample_count)
            edges[++count] = edge;
    }
    edges[++count] = 0.5f;
    return count;
}

fmx_status edge_table_fit(struct edge_table *table, const float *positions, uint32_t atom_count,
                          const fmx_box *box, struct column_limits limits, fmx_error *error)
{
    const uint32_t sample_count = atom_count < MAX_SAMPLE_COUNT ? atom_count : MAX_SAMPLE_COUNT;
    float y[MAX_SAMPLE_COUNT], z[MAX_SAMPLE_COUNT];
    sample_fractions(positions, atom_count, box, sample_count, y, z);
    edge_table_free(table);
    table->edges = calloc(2 * ((size_t)sample_count + 1), sizeof *table->edges);
    if (!table->edges)
        return fail_out_of_memory(error);
    /* Demanding more samples of a bin merges the sparse bins first. */
    uint32_t min_samples = 1;
    do {
        table->row_count = write_edges(y, sample_count, limits.min_width / box->vectors[1][1],
                                       min_samples, table->edges);
        table->layer_count = write_edges(z, sample_count, limits.min_width / box->vectors[2][2],
                                         min_samples, table->edges + table->row_count + 1);
        min_samples += min_samples / 4 + 1;
    } while ((double)table->row_count * table->layer_count > limits.max_count);
    return FMX_OK;
}

void edge_table_free(struct edge_table *table)
{
    free(table->edges);
    *table = (struct edge_table){};
}
