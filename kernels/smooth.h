/* The smooth potentials that the meshes carry, at any distance down to zero. */
#ifndef KERNELS_SMOOTH_H
#define KERNELS_SMOOTH_H

#include "dialect.h"

/* The two functions below give the mesh's potential between unit charges, less its value at r = 0,
 * and its force over r. That value all but cancels the self energy, so the host adds it, in double
 * precision. */
INLINE float2 compact_potential(const global struct pair_view *pair, float square)
{
    if (square >= pair->cutoff_squared) {
        const float inverse = rsqrt(square);
        return (float2)(inverse - pair->smooth_potential[0], inverse / square);
    }
    float rise, force;
    POLYNOMIAL(rise, square, pair->smooth_potential + 1, MAX_SMOOTH_DEGREE);
    POLYNOMIAL(force, square, pair->smooth_force, MAX_SMOOTH_DEGREE);
    return (float2)(rise * square, force);
}

INLINE float2 gaussian_potential(float alpha, float square)
{
    const float z2 = alpha * alpha * square;
    const float fall = M_2_SQRTPI_F * expm1(-z2), gaussian = M_2_SQRTPI_F + fall;
    /* (erf(z) / z - gaussian) / z^2. The difference cancels for small z, where a series of
     * positive terms takes over. */
    float smooth = 1;
    if (z2 < 1) {
        UNROLL
        for (int k = 9; k >= 1; k--)
            smooth = 1 + smooth * z2 * (2.f / (float)(2 * k + 3));
        smooth *= gaussian * (2.f / 3);
    } else {
        smooth = (erf(sqrt(z2)) * rsqrt(z2) - gaussian) / z2;
    }
    return alpha * (float2)(smooth * z2 + fall, alpha * alpha * smooth);
}

INLINE float2 smooth_potential(const global struct pair_view *pair, float square)
{
    return pair->alpha != 0 ? gaussian_potential(pair->alpha, square)
                            : compact_potential(pair, square);
}

/* LJ-PME's (1 - exp(-y) (1 + y + y^2 / 2)) / r^6 with y = (alpha r)^2, and its force over r. */
INLINE float2 smooth_dispersion(float alpha_squared, float square)
{
    const float y = alpha_squared * square, decay = exp(-y);
    float rest = 1; /* exp(-y) times the series of exp(y) from y^4 on, over y^4 */
    if (y < 3) {
        UNROLL
        for (int k = 18; k > 4; k--)
            rest = 1 + rest * y * (1.f / (float)k);
        rest *= decay * (1.f / 24);
    } else {
        rest = (1 - decay * (1 + y * (1 + y * (0.5f + y * (1.f / 6))))) / (y * y) / (y * y);
    }
    return alpha_squared * alpha_squared * alpha_squared *
           (float2)(decay * (1.f / 6) + y * rest, 6 * alpha_squared * rest);
}

#endif
