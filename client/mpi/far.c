/* Carries the doubles of atoms that lie far from the box. */
#include "client/mpi/far.h"

#include "client/lib/molecules.h"

#include <math.h>

/* It is half a box short of the limit, for the rest of a molecule whose first atom is past that. */
float far_keeping_limit(const fmx_box *box)
{
    return (float)(0.75 * molecules_far_limit(box));
}

static bool is_beyond(const float position[3], float limit)
{
    return fabsf(position[0]) > limit || fabsf(position[1]) > limit || fabsf(position[2]) > limit;
}

bool far_keep(const struct holding *holding, const double *given, double length_unit,
              const fmx_box *box, double *exact)
{
    const float keeping_limit = far_keeping_limit(box), limit = (float)molecules_far_limit(box);
    bool far = false;
    for (size_t k = 0; k < holding->count; k++) {
        const double *from = given + 3 * (size_t)holding->places[k].index;
        const double x = length_unit * from[0], y = length_unit * from[1],
                     z = length_unit * from[2];
        const float rounded[3] = {(float)x, (float)y, (float)z};
        if (!is_beyond(rounded, keeping_limit))
            continue;
        double *to = exact + 3 * (size_t)holding->places[k].atom;
        to[0] = x;
        to[1] = y;
        to[2] = z;
        far |= is_beyond(rounded, limit);
    }
    return far;
}

void far_complete(const float *positions, size_t atom_count, const fmx_box *box, double *exact)
{
    const float keeping_limit = far_keeping_limit(box);
    for (size_t at = 0; at < 3 * atom_count; at += 3)
        if (!is_beyond(positions + at, keeping_limit))
            for (size_t axis = 0; axis < 3; axis++)
                exact[at + axis] = positions[at + axis];
}
