/* Turns any cell into a box of the form that the library takes, for the same lattice. */
#include "client/cli/ipi/cell.h"

#include "proto/error.h"

#include <math.h>

/*
 * A vector is shortened once it reaches this far along another. The usual cells reach one half
 * exactly, and under a barostat they must not flip between two forms, each with a mesh of its own.
 */
static const double MOST_SKEW = 0.75;

const struct frame unrotated_frame = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

static void cross_product(const double u[3], const double v[3], double product[3])
{
    for (int d = 0; d < 3; d++)
        product[d] = u[(d + 1) % 3] * v[(d + 2) % 3] - u[(d + 2) % 3] * v[(d + 1) % 3];
}

static void subtract_multiple(double u[3], double factor, const double v[3])
{
    for (int d = 0; d < 3; d++)
        u[d] -= factor * v[d];
}

static void normalise(double v[3])
{
    const double length = sqrt(dot_product(v, v));
    for (int d = 0; d < 3; d++)
        v[d] /= length;
}

/* Every change shortens a vector, so it ends. */
static void shorten_vectors(double vectors[3][3])
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int pair = 0; pair < 9; pair++) {
            double *u = vectors[2 - pair / 3];
            const double *v = vectors[pair % 3];
            const double reach = dot_product(u, v) / dot_product(v, v);
            if (u != v && fabs(reach) > MOST_SKEW) {
                subtract_multiple(u, round(reach), v);
                changed = true;
            }
        }
    }
}

static struct frame frame_along(const double a[3], const double b[3])
{
    struct frame frame = {{{a[0], a[1], a[2]}}};
    normalise(frame.axes[0]);
    cross_product(a, b, frame.axes[2]);
    normalise(frame.axes[2]);
    cross_product(frame.axes[2], frame.axes[0], frame.axes[1]);
    return frame;
}

fmx_status cell_to_box(const fmx_box *cell, fmx_box *box, struct frame *frame, fmx_error *error)
{
    fmx_box basis = *cell;
    double (*v)[3] = basis.vectors, normal[3];
    cross_product(v[0], v[1], normal);
    const double volume = dot_product(normal, v[2]);
    const double cuboid =
        dot_product(v[0], v[0]) * dot_product(v[1], v[1]) * dot_product(v[2], v[2]);
    if (!(fabs(volume) > 1e-9 * sqrt(cuboid)))
        return fail(error, FMX_ERROR_INPUT,
                    "the System is periodic, but the server's cell is flat or not finite");
    for (int d = 0; d < 3 && volume < 0; d++)
        v[2][d] = -v[2][d];
    shorten_vectors(v);

    *frame = frame_along(v[0], v[1]);
    *box = (fmx_box){0};
    for (int row = 0; row < 3; row++) {
        double *vector = box->vectors[row];
        for (int d = 0; d <= row; d++)
            vector[d] = dot_product(v[row], frame->axes[d]);
        for (int d = row - 1; d >= 0; d--)
            if (fabs(vector[d]) > box->vectors[d][d])
                subtract_multiple(vector, round(vector[d] / box->vectors[d][d]), box->vectors[d]);
    }
    return FMX_OK;
}

bool frame_is_rotated(const struct frame *frame)
{
    for (int i = 0; i < 9; i++)
        if (fabs(frame->axes[i / 3][i % 3] - unrotated_frame.axes[i / 3][i % 3]) > 1e-9)
            return true;
    return false;
}
