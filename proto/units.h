/* Relates a caller's units to the engine's: nm, kJ/mol and e. */
#ifndef PROTO_UNITS_H
#define PROTO_UNITS_H

#include "forcemux_types.h"

/* One of the caller's units in nm, in kJ/mol, and in e under the physical Coulomb constant. */
struct units {
    double length, energy, charge;
};

struct units units_of(const fmx_system *system);
/* What takes a quantity with these powers of the three to the engine's units. */
double units_factor(struct units units, int length, int energy, int charge);
fmx_box box_scaled(const fmx_box *box, double factor);

#endif
