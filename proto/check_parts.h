/* What the two halves of system_check share. */
#ifndef PROTO_CHECK_PARTS_H
#define PROTO_CHECK_PARTS_H

#include "forcemux_types.h"

/* An array of parameters, and the words with which a message points into it. */
struct column {
    const char *name, *row_name;
    const double *values;
    size_t count, stride;
    double factor; /* to nm, kJ/mol and e */
    bool is_signed;
};

fmx_status check_column(struct column column, fmx_error *error);
fmx_status check_count(const char *what, size_t count, size_t limit, fmx_error *error);
fmx_status check_grid(const fmx_system *system, const int32_t grid[3], fmx_error *error);
fmx_status check_atom_rows(const fmx_system *system, const char *name, const int32_t *atoms,
                           size_t count, unsigned width, fmx_error *error);

/* Modifiers, wave numbers, LJ-PME, links, maps, virtual sites and perturbations. */
fmx_status check_force_field(const fmx_system *system, fmx_error *error);

#endif
