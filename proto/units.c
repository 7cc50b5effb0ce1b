/* Relates a caller's units to the engine's: nm, kJ/mol and e. */
#include "proto/units.h"

#include <math.h>

struct units units_of(const fmx_system *system)
{
    struct units units = {.length = system->length_unit != 0 ? system->length_unit : 1,
                          .energy = system->energy_unit != 0 ? system->energy_unit : 1,
                          .charge = 1};
    if (system->coulomb_constant != 0)
        units.charge =
            sqrt(system->coulomb_constant * units.energy * units.length / FMX_COULOMB_CONSTANT);
    return units;
}

double units_factor(struct units units, int length, int energy, int charge)
{
    return pow(units.length, length) * pow(units.energy, energy) * pow(units.charge, charge);
}

fmx_box box_scaled(const fmx_box *box, double factor)
{
    fmx_box scaled;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            scaled.vectors[row][column] = factor * box->vectors[row][column];
    return scaled;
}
