/* Turns any cell into a box of the form that the library takes, for the same lattice. */
#ifndef CLIENT_CLI_IPI_CELL_H
#define CLIENT_CLI_IPI_CELL_H

#include "forcemux_types.h"

/* The box's x, y and z axes, one a row, in the cell's coordinates. */
struct frame {
    double axes[3][3];
};

extern const struct frame unrotated_frame;

/* `cell` has a vector a row, in any orientation and of either hand. */
fmx_status cell_to_box(const fmx_box *cell, fmx_box *box, struct frame *frame, fmx_error *error);

bool frame_is_rotated(const struct frame *frame);

static inline double dot_product(const double u[3], const double v[3])
{
    return u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
}

#endif
