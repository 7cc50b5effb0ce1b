/* Sorts atoms by the constraints among them: small clusters of known shape, and all the rest. */
#ifndef CLIENT_DYNAMICS_CLUSTERS_H
#define CLIENT_DYNAMICS_CLUSTERS_H

#include "client/openmm/model.h"

enum { MAX_SITES = 4, MAX_BONDS = 3 };

/* A star is a centre, site 0, with a bond to each other site. Its value is its number of bonds. */
enum shape { SHAPE_ATOM, SHAPE_STAR_1, SHAPE_STAR_2, SHAPE_STAR_3, SHAPE_WATER };

static inline int shape_sites(enum shape shape)
{
    return shape == SHAPE_WATER ? 3 : (int)shape + 1;
}

/* All that the integrator needs to know of a cluster. What its shape does not use is zero. */
struct species {
    enum shape shape;
    float masses[MAX_SITES];
    float lengths[MAX_BONDS]; /* of water: O-H, O-H and H-H */
};

struct cluster {
    struct species species;
    int32_t atoms[MAX_SITES];
};

struct clusters {
    struct cluster *list; /* those of one species are neighbours, in the order of their atoms */
    size_t count;
    bool *is_member; /* one an atom; false in other networks of constraints, and if massless */
};

fmx_status clusters_find(const struct model *model, struct clusters *clusters, fmx_error *error);
void clusters_free(struct clusters *clusters);

int species_compare(const struct species *a, const struct species *b);

#endif
