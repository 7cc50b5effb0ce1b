/* Divides a system into slabs that take their devices equally long. */
#ifndef CLIENT_MPI_SLABS_H
#define CLIENT_MPI_SLABS_H

#include "forcemux_types.h"

/* Lengths are in nm. */
struct slab_system {
    size_t atom_count;
    const float *positions;
    const fmx_box *box; /* NULL unless it is periodic */
    double cutoff;      /* 0 for none */
    bool has_mesh;
};

/* Gives each atom a region, whatever the positions and box hold. Region 0 gets fewer, or none, for
 * the sake of its other work. */
void slabs_divide(const struct slab_system *system, int region_count, uint8_t *regions);

#endif
