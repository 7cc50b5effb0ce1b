/* The geometry of a periodic box that has passed box_check. */
#ifndef DAEMON_ENGINE_BOX_H
#define DAEMON_ENGINE_BOX_H

#include "forcemux_types.h"
#include "kernels/layout.h"

double box_volume(const fmx_box *box);
fmx_box box_inverse(const fmx_box *box);
struct triangle box_triangle(const fmx_box *box);

/* The distance between the two faces that box vector `axis` joins. */
double box_height(const fmx_box *box, int axis);

/* A factor, at most 1, below which no distance shrinks when `before` is deformed into `after`. */
double box_least_stretch(const fmx_box *before, const fmx_box *after);

#endif
