/* Converts whole arrays between the caller's precision and units and the engine's. */
#include "client/lib/convert.h"

#include <math.h>
#include <string.h>

WIDE_VECTORS static void scale(float *restrict to, const float *restrict from, size_t count,
                               double factor)
{
    for (size_t i = 0; i < count; i++)
        to[i] = (float)(factor * from[i]);
}

WIDE_VECTORS static void widen(double *restrict to, const float *restrict from, size_t count,
                               double factor)
{
    for (size_t i = 0; i < count; i++)
        to[i] = factor * from[i];
}

WIDE_VECTORS static int narrow(float *restrict to, const double *restrict from, size_t count,
                               double factor, float limit)
{
    int beyond = 0;
    for (size_t i = 0; i < count; i++) {
        to[i] = (float)(factor * from[i]);
        beyond |= fabsf(to[i]) > limit;
    }
    return beyond;
}

/* The clones stay static, since GCC exports a public one whatever its visibility. */
void convert_floats(float *restrict to, const float *restrict from, size_t count, double factor)
{
    if (factor != 1)
        scale(to, from, count, factor);
    else if (count > 0)
        memcpy(to, from, count * sizeof *to);
}

void convert_to_doubles(double *restrict to, const float *restrict from, size_t count,
                        double factor)
{
    widen(to, from, count, factor);
}

bool convert_from_doubles(float *restrict to, const double *restrict from, size_t count,
                          double factor, float limit)
{
    return narrow(to, from, count, factor, limit);
}
