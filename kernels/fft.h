/*
 * Fourier transforms of many lines in local memory, in place, with sizes known only at run time.
 *
 * The forward transform leaves its output in digit-reversed order and the backward one starts
 * from that order, which is all that a convolution needs. The host defines ROOTS: the cosine and
 * sine of 2 pi k / radix for each radix from 1 to MAX_RADIX.
 */
#ifndef KERNELS_FFT_H
#define KERNELS_FFT_H

#include "job.h"

/* Only ever indexed with constants, so the compiler folds it away. */
constant float roots[] = {ROOTS};

enum direction { FORWARD, BACKWARD };

INLINE float2 times_i(float2 z)
{
    return (float2)(-z.y, z.x);
}

INLINE float2 conjugate(float2 z)
{
    return (float2)(z.x, -z.y);
}

/* A transform of `radix` values, by the symmetry between inputs j and radix - j. */
INLINE void butterfly(float2 *v, const int radix, const enum direction direction)
{
    float2 sums[MAX_RADIX / 2], differences[MAX_RADIX / 2];
    const float2 first = v[0], middle = v[radix / 2];
    UNROLL
    for (int j = 1; 2 * j < radix; j++) {
        sums[j] = v[j] + v[radix - j];
        differences[j] = v[j] - v[radix - j];
    }
    UNROLL
    for (int k = 0; 2 * k <= radix; k++) {
        /* Adding to a negative zero is no operation, even by the strict rules. */
        float2 even = radix % 2 ? first : first + (k % 2 ? -middle : middle), odd = -0.f;
        UNROLL
        for (int j = 1; 2 * j < radix; j++) {
            const int root = radix * (radix - 1) + 2 * (j * k % radix);
            if (roots[root] != 0)
                even += roots[root] * sums[j];
            if (roots[root + 1] != 0)
                odd += roots[root + 1] * differences[j];
        }
        if (k == 0 || 2 * k == radix) {
            v[k] = even;
        } else {
            v[direction == FORWARD ? k : radix - k] = even - times_i(odd);
            v[direction == FORWARD ? radix - k : k] = even + times_i(odd);
        }
    }
}

struct lines {
    local float2 *values;
    uint count, line_stride, value_stride;
};

/* One pass, on blocks of `block` values in lines of `size`. Neighbouring work items take
 * neighbouring lines, and so share their twiddle factors. */
INLINE void fft_pass(struct lines lines, const global float2 *twiddles, uint size, uint block,
                     const uint radix, const enum direction direction, const uint group_size)
{
    const uint span = block / radix, blocks = quotient(size, 1 / (float)block);
    const uint step = span * lines.value_stride;
    const float per_line = 1 / (float)lines.count, per_span = 1 / (float)span;
    UNROLL_BY(1)
    for (uint item = work_item(); item < size / radix * lines.count; item += group_size) {
        const uint number = quotient(item, per_line), line = item - number * lines.count;
        const uint which = quotient(number, per_span), offset = number - which * span;
        local float2 *at =
            lines.values + line * lines.line_stride + (which * block + offset) * lines.value_stride;
        float2 v[MAX_RADIX];
        UNROLL
        for (uint k = 0; k < radix; k++)
            v[k] = at[k * step];
        if (direction == FORWARD)
            butterfly(v, (int)radix, direction);
        if (span > 1) {
            UNROLL
            for (uint k = 1; k < radix; k++) {
                const float2 w = twiddles[k * offset * blocks];
                v[k] = v[k] * w.x + times_i(v[k]) * (direction == FORWARD ? w.y : -w.y);
            }
        }
        if (direction == BACKWARD)
            butterfly(v, (int)radix, direction);
        UNROLL
        for (uint k = 0; k < radix; k++)
            at[k * step] = v[k];
    }
}

/* Oclgrind mis-executes a switch that the compiler has narrowed to the radix's four bits. */
INLINE uint switchable(uint radix)
{
#if PTX
    return radix;
#else
    const volatile uint copy = radix;
    return copy;
#endif
}

/* Transforms the lines along one axis of the grid, unnormalised. Ends with a barrier. */
INLINE void fft(struct job job, uint axis_number, struct lines lines,
                const enum direction direction, const uint group_size)
{
    const struct mesh_axis axis = job.view->meshes[MESH].axes[axis_number];
    const global float2 *twiddles = AT_HOME(float2, axis.twiddles);
    const uint passes = (35 - clz(axis.radices)) / 4;
    uint block = direction == FORWARD ? axis.size : 1;
    for (uint pass = 0; pass < passes; pass++) {
        const uint radix =
            axis.radices >> 4 * (direction == FORWARD ? pass : passes - 1 - pass) & 15;
        if (direction == BACKWARD)
            block *= radix;
        /* Written out: NVIDIA's compiler would leave the passes' loops rolled inside a loop. */
        switch (switchable(radix)) {
            // clang-format off
        case 2: fft_pass(lines, twiddles, axis.size, block, 2, direction, group_size); break;
        case 3: fft_pass(lines, twiddles, axis.size, block, 3, direction, group_size); break;
        case 4: fft_pass(lines, twiddles, axis.size, block, 4, direction, group_size); break;
        case 5: fft_pass(lines, twiddles, axis.size, block, 5, direction, group_size); break;
        case 6: fft_pass(lines, twiddles, axis.size, block, 6, direction, group_size); break;
        case 7: fft_pass(lines, twiddles, axis.size, block, 7, direction, group_size); break;
        case 8: fft_pass(lines, twiddles, axis.size, block, 8, direction, group_size); break;
        case 9: fft_pass(lines, twiddles, axis.size, block, 9, direction, group_size); break;
        default: fft_pass(lines, twiddles, axis.size, block, MAX_RADIX, direction, group_size);
            // clang-format on
        }
        if (direction == FORWARD)
            block = quotient(block, 1 / (float)radix);
        group_barrier();
    }
}

#endif
