/* Makes a larger system out of copies of a periodic one. */
#ifndef CLIENT_CLI_BENCH_TILING_H
#define CLIENT_CLI_BENCH_TILING_H

#include "forcemux_types.h"

struct tiling {
    uint64_t counts[3]; /* along each box vector */
    size_t tile_count;
    fmx_system system; /* tile after tile; it borrows the cell's parameters by type */

    void **arrays; /* those that it owns */
    size_t array_count;
};

/* One tile gives the cell itself. Call tiling_free whether or not this succeeds. */
fmx_status tiling_create(struct tiling *tiling, const fmx_system *cell, const uint64_t counts[3],
                         fmx_error *error);
void tiling_free(struct tiling *tiling);

fmx_box tiling_box(const struct tiling *tiling, const fmx_box *cell);

/* From the first tile to this one. */
void tiling_shift(const struct tiling *tiling, const fmx_box *cell, size_t tile, float shift[3]);

/* Given the positions of the first tile, fills in those of the others. */
void tiling_repeat(const struct tiling *tiling, const fmx_box *cell, float *positions);

#endif
