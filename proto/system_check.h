/* Decides whether a system's description, a box and a set of positions make sense. */
#ifndef PROTO_SYSTEM_CHECK_H
#define PROTO_SYSTEM_CHECK_H

#include "forcemux_types.h"

enum {
    MAX_ATOMS = 8000000,         /* a pair list entry has 24 bits for an atom, padding included */
    MAX_ATOMS_NO_CUTOFF = 32768, /* the work is quadratic */
    MAX_TABLE_TYPES = 1024,      /* under FMX_MIX_TABLE */
    MAX_TERMS = 1 << 27,         /* exclusions, and terms of all lists together */
    MAX_TERM_LISTS = 256,
    MAX_PERIODICITY = 64, /* of a torsion; a whole number from 0 up */
    MAX_GRID_EDGE = 1024,
    MAX_GRID_POINTS = 1 << 27,
    MIN_PME_ORDER = 4,
    MAX_PME_ORDER = 6,
    DEFAULT_PME_ORDER = 5,
    MAX_EWALD_WAVES = 255,
    MAX_CMAPS = 256,
    MIN_CMAP_SIZE = 3,
    MAX_CMAP_SIZE = 128,
    MAX_PERTURBATIONS = 4096, /* their pairs are summed apart from the others, and more slowly */
};

/* In nm. A coordinate or box edge beyond this is taken for a simulation that has blown up. */
#define MAX_COORDINATE 1e6

/* Checks every count, index, enum and number. The messages say which, and why. */
fmx_status system_check(const fmx_system *system, fmx_error *error);

/* Checks a periodic system's box against the rules at fmx_box. Lengths are in nm. */
fmx_status box_check(const fmx_box *box, double cutoff, fmx_error *error);

/* Both of its numbers must be from 0 to 1. */
fmx_status lambda_check(fmx_lambda lambda, fmx_error *error);

static inline bool system_is_periodic(const fmx_system *system)
{
    return system->cutoff != 0 && !system->no_box;
}

#endif
