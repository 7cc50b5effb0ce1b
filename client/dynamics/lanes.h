/* The arithmetic of one lane of a block, written so that a loop over the lanes vectorises. */
#ifndef CLIENT_DYNAMICS_LANES_H
#define CLIENT_DYNAMICS_LANES_H

#include "client/dynamics/blocks.h"

#include <math.h>

/* Once inlined, shapes are constants, loops over sites unroll and no call is left in a lane. */
#define INLINE static inline __attribute__((always_inline))

struct vector {
    float x, y, z;
};

INLINE struct vector get(float rows[3][LANES], int lane)
{
    return (struct vector){rows[0][lane], rows[1][lane], rows[2][lane]};
}

INLINE void add_to(float rows[3][LANES], int lane, struct vector a)
{
    rows[0][lane] += a.x;
    rows[1][lane] += a.y;
    rows[2][lane] += a.z;
}

INLINE struct vector scale(float factor, struct vector a)
{
    return (struct vector){factor * a.x, factor * a.y, factor * a.z};
}

INLINE struct vector add(struct vector a, struct vector b)
{
    return (struct vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

INLINE struct vector subtract(struct vector a, struct vector b)
{
    return (struct vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

INLINE float dot(struct vector a, struct vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

INLINE struct vector cross(struct vector a, struct vector b)
{
    return (struct vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

INLINE struct vector unit(struct vector a)
{
    return scale(1 / sqrtf(dot(a, a)), a);
}

/* Where a site will be after `dt`, seen from the first site of its cluster. */
INLINE struct vector offset_after(struct site *block, int site, int lane, float dt)
{
    struct vector approach = subtract(get(block[site].velocity, lane), get(block->velocity, lane));
    return add(get(block[site].position, lane), scale(dt, approach));
}

#endif
