/* The shape of each kind of listed term. */
#ifndef PROTO_TERM_KINDS_H
#define PROTO_TERM_KINDS_H

#include "forcemux_types.h"

enum { TERM_KIND_COUNT = FMX_ABSOLUTE_RESTRAINT + 1, TERM_MAX_ATOMS = 5, TERM_MAX_PARAMETERS = 6 };

struct term_parameter {
    const char *name;
    int8_t length, energy, charge; /* its dimension, as powers of these */
};

struct term_kind {
    const char *name;
    fmx_energy_part part;
    unsigned atom_count, parameter_count;
    struct term_parameter parameters[TERM_MAX_PARAMETERS];
};

extern const struct term_kind term_kinds[TERM_KIND_COUNT];

#endif
