/* Restates a system in the fewer forms that the evaluators know, with its defaults filled in. */
#ifndef PROTO_SYSTEM_LOWER_H
#define PROTO_SYSTEM_LOWER_H

#include "proto/system_check.h"

constexpr double DEFAULT_EWALD_TOLERANCE = 5e-4;

static inline double get_ewald_tolerance(const fmx_system *system)
{
    return system->ewald_tolerance ? system->ewald_tolerance : DEFAULT_EWALD_TOLERANCE;
}

/* An array that grows. */
struct pile {
    void *items;
    size_t count, capacity;
};

/*
 * In `system`:
 * - FMX_EWALD is FMX_PME with ewald_waves, alpha, an order and a grid fine enough for those waves;
 * - Urey-Bradley terms are bonds, and links are exclusions and pair terms;
 * - no list is empty, and all restraints are FMX_RESTRAINT, `periodic` if they take the nearest
 * image;
 * - lj_cutoff and soft_core_sigma are set, and under LJ-PME so are its alpha, grid and pme_order;
 * - no_box is false, and the box of a system that had none is for the caller to widen.
 */
struct lowered_system {
    fmx_system system; /* it borrows the arrays that did not change */
    bool no_box;
    fmx_terms lists[MAX_TERM_LISTS + 2];
    int32_t *bond_atoms[MAX_TERM_LISTS];
    struct pile exclusions, pair_atoms[2], pair_parameters[2]; /* plain pairs, then perturbed */
};

/* `system` has passed system_check. `lowered` must start as zeros, and be freed in any case. */
fmx_status system_lower(const fmx_system *system, struct lowered_system *lowered, fmx_error *error);
/* Likewise for one that a client may have lowered. Its box may be only an enclosure, so restraints
 * stay as they are. */
fmx_status system_lower_received(const fmx_system *system, struct lowered_system *lowered,
                                 fmx_error *error);
void lowered_system_free(struct lowered_system *lowered);

/* The part of system_lower that turns links into exclusions and pair terms. */
fmx_status lower_links(struct lowered_system *lowered, fmx_error *error);

#endif
