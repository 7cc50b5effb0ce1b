/* Vectors in three dimensions, and the periodic box. */
#ifndef CLIENT_REFERENCE_GEOMETRY_H
#define CLIENT_REFERENCE_GEOMETRY_H

#include "forcemux_types.h"

#include <math.h>

struct vector {
    double x, y, z;
};

static inline struct vector vector_at(const double *xyz)
{
    return (struct vector){xyz[0], xyz[1], xyz[2]};
}

static inline struct vector add(struct vector a, struct vector b)
{
    return (struct vector){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline struct vector subtract(struct vector a, struct vector b)
{
    return (struct vector){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline struct vector scale(double factor, struct vector a)
{
    return (struct vector){factor * a.x, factor * a.y, factor * a.z};
}

static inline double dot(struct vector a, struct vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline struct vector cross(struct vector a, struct vector b)
{
    return (struct vector){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double norm(struct vector a)
{
    return sqrt(dot(a, a));
}

/* u basis[0] + v basis[1] + w basis[2] */
static inline struct vector combine(const struct vector basis[3], double u, double v, double w)
{
    return add(add(scale(u, basis[0]), scale(v, basis[1])), scale(w, basis[2]));
}

struct lattice {
    struct vector edges[3];
    struct vector duals[3]; /* dot(edges[i], duals[j]) is 1 if i = j, else 0 */
    double volume;
};

static inline struct lattice lattice_of(const fmx_box *box)
{
    struct lattice lattice;
    for (int i = 0; i < 3; i++)
        lattice.edges[i] = vector_at(box->vectors[i]);
    const struct vector *edges = lattice.edges;
    lattice.volume = dot(edges[0], cross(edges[1], edges[2]));
    for (int i = 0; i < 3; i++)
        lattice.duals[i] = scale(1 / lattice.volume, cross(edges[(i + 1) % 3], edges[(i + 2) % 3]));
    return lattice;
}

/* Since the box is triangular, this finds any image that is nearer than half of each diagonal. */
static inline struct vector nearest_image(const struct lattice *lattice, struct vector apart)
{
    const struct vector *edges = lattice->edges;
    apart = subtract(apart, scale(rint(apart.z / edges[2].z), edges[2]));
    apart = subtract(apart, scale(rint(apart.y / edges[1].y), edges[1]));
    return subtract(apart, scale(rint(apart.x / edges[0].x), edges[0]));
}

#endif
