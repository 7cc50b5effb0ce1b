/* Fits the rows and layers of the pair search to a system that leaves most of its box empty. */
#ifndef DAEMON_ENGINE_EDGE_TABLE_H
#define DAEMON_ENGINE_EDGE_TABLE_H

#include "forcemux_types.h"

/* As kernels/columns.h reads it. */
struct edge_table {
    float *edges; /* the rows', then the layers'; nullptr if there is no table */
    uint32_t row_count, layer_count;
};

struct column_limits {
    double min_width; /* nm */
    double max_count;
};

/* Replaces the table by one for a sample of `positions`, which may hold any values. Columns are
 * narrow where the atoms are dense, and span the gaps between them. */
[[nodiscard]] fmx_status edge_table_fit(struct edge_table *table, const float *positions,
                                        uint32_t atom_count, const fmx_box *box,
                                        struct column_limits limits, fmx_error *error);
void edge_table_free(struct edge_table *table);

static inline size_t edge_table_get_bytes(const struct edge_table *table)
{
    return table->edges ? ((size_t)table->row_count + table->layer_count + 2) * sizeof(float) : 0;
}

#endif
