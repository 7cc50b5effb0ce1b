/* The ranks that move one system together, as one of them sees it. */
#ifndef CLIENT_DYNAMICS_TEAM_H
#define CLIENT_DYNAMICS_TEAM_H

#include "client/dynamics/motion.h"
#include "forcemux_types.h"

struct atom_range {
    size_t first, count;
};

/* Both calls are collective. */
struct team {
    /* Sums every rank's `motion`. If any brings a failure, all get that one back. */
    fmx_status (*add_up)(fmx_status status, struct motion *motion, fmx_error *error);
    /* Fills in the x, y and z of the other ranks' atoms. */
    void (*pool)(struct atom_range own, size_t atom_count, double *vectors);
};

#endif
