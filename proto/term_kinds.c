/* The shape of each kind of listed term. */
#include "proto/term_kinds.h"

/* clang-format off */
const struct term_kind term_kinds[TERM_KIND_COUNT] = {
    [FMX_PAIR] = {"pair", FMX_ENERGY_PAIR, 2, 3,
        {{"charge product", 0, 0, 2}, {"sigma", 1, 0, 0}, {"epsilon", 0, 1, 0}}},
    [FMX_BOND] = {"bond", FMX_ENERGY_BOND, 2, 2,
        {{"length", 1, 0, 0}, {"force constant", -2, 1, 0}}},
    [FMX_ANGLE] = {"angle", FMX_ENERGY_ANGLE, 3, 2,
        {{"angle", 0, 0, 0}, {"force constant", 0, 1, 0}}},
    [FMX_PERIODIC_TORSION] = {"periodic torsion", FMX_ENERGY_PERIODIC_TORSION, 4, 3,
        {{"periodicity", 0, 0, 0}, {"phase", 0, 0, 0}, {"force constant", 0, 1, 0}}},
    [FMX_RB_TORSION] = {"Ryckaert-Bellemans torsion", FMX_ENERGY_RB_TORSION, 4, 6,
        {{"c0", 0, 1, 0}, {"c1", 0, 1, 0}, {"c2", 0, 1, 0},
         {"c3", 0, 1, 0}, {"c4", 0, 1, 0}, {"c5", 0, 1, 0}}},
    [FMX_IMPROPER] = {"improper", FMX_ENERGY_IMPROPER, 4, 2,
        {{"angle", 0, 0, 0}, {"force constant", 0, 1, 0}}},
    [FMX_CMAP] = {"CMAP term", FMX_ENERGY_CMAP, 5, 1, {{"map", 0, 0, 0}}},
    [FMX_RESTRAINT] = {"restraint", FMX_ENERGY_RESTRAINT, 1, 4,
        {{"x0", 1, 0, 0}, {"y0", 1, 0, 0}, {"z0", 1, 0, 0}, {"force constant", -2, 1, 0}}},
    [FMX_PERTURBED_PAIR] = {"perturbed pair", FMX_ENERGY_PAIR, 2, 6,
        {{"charge product A", 0, 0, 2}, {"sigma A", 1, 0, 0}, {"epsilon A", 0, 1, 0},
         {"charge product B", 0, 0, 2}, {"sigma B", 1, 0, 0}, {"epsilon B", 0, 1, 0}}},
    [FMX_UREY_BRADLEY] = {"Urey-Bradley term", FMX_ENERGY_BOND, 3, 2,
        {{"length", 1, 0, 0}, {"force constant", -2, 1, 0}}},
    [FMX_UNWRAPPED_IMPROPER] = {"unwrapped improper", FMX_ENERGY_IMPROPER, 4, 2,
        {{"angle", 0, 0, 0}, {"force constant", 0, 1, 0}}},
    [FMX_ABSOLUTE_RESTRAINT] = {"absolute restraint", FMX_ENERGY_RESTRAINT, 1, 4,
        {{"x0", 1, 0, 0}, {"y0", 1, 0, 0}, {"z0", 1, 0, 0}, {"force constant", -2, 1, 0}}},
};
/* clang-format on */
