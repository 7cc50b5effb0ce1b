/* The geometry of a periodic box that has passed box_check. */
#include "daemon/engine/box.h"

#include <math.h>

double box_volume(const fmx_box *box)
{
    return box->vectors[0][0] * box->vectors[1][1] * box->vectors[2][2];
}

fmx_box box_inverse(const fmx_box *box)
{
    const double (*v)[3] = box->vectors;
    const double x = 1 / v[0][0], y = 1 / v[1][1], z = 1 / v[2][2];
    return (fmx_box){{{x, 0, 0},
                      {-v[1][0] * x * y, y, 0},
                      {(v[1][0] * v[2][1] * y - v[2][0]) * x * z, -v[2][1] * y * z, z}}};
}

struct triangle box_triangle(const fmx_box *box)
{
    const double (*v)[3] = box->vectors;
    return (struct triangle){v[0][0], v[1][0], v[1][1], v[2][0], v[2][1], v[2][2]};
}

double box_height(const fmx_box *box, int axis)
{
    const fmx_box inverse = box_inverse(box);
    const double (*v)[3] = inverse.vectors;
    return 1 / sqrt(v[0][axis] * v[0][axis] + v[1][axis] * v[1][axis] + v[2][axis] * v[2][axis]);
}

/* The deformation F takes a row vector r to r F. Its least singular value squared is the least
 * eigenvalue of F F^T, which Gershgorin's circles bound: exactly for a scaling along the axes,
 * and to first order for a shear. */
double box_least_stretch(const fmx_box *before, const fmx_box *after)
{
    const fmx_box inverse = box_inverse(before);
    double f[3][3] = {{0}};
    for (int i = 0; i < 3; i++)
        for (int j = 0; j <= i; j++)
            for (int k = j; k <= i; k++)
                f[i][j] += inverse.vectors[i][k] * after->vectors[k][j];
    double least = 1;
    for (int i = 0; i < 3; i++) {
        double bound = 0;
        for (int j = 0; j < 3; j++) {
            const double product = f[i][0] * f[j][0] + f[i][1] * f[j][1] + f[i][2] * f[j][2];
            bound += i == j ? product : -fabs(product);
        }
        least = bound < least ? bound : least;
    }
    return least > 0 ? sqrt(least) : 0;
}
