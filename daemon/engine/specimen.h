/* The self-test's system, and its answer by plain sums that share nothing with the kernels. */
#ifndef DAEMON_ENGINE_SPECIMEN_H
#define DAEMON_ENGINE_SPECIMEN_H

#include "forcemux_types.h"

enum { SPECIMEN_CHAINS = 48, CHAIN_ATOMS = 4, SPECIMEN_ATOMS = SPECIMEN_CHAINS * CHAIN_ATOMS };
enum { CHAIN_TERMS = 4, CHAIN_EXCLUSIONS = CHAIN_ATOMS * (CHAIN_ATOMS - 1) / 2 };

/* Short chains in a box, under PME with its defaults, so that it needs the kernels that most
 * systems do. Each chain has a bond, an angle, a torsion and a 1-4 pair. */
struct specimen {
    fmx_system system; /* it points into the arrays at the end */
    float positions[SPECIMEN_ATOMS][3];
    double energy, forces[SPECIMEN_ATOMS][3];

    double charges[SPECIMEN_ATOMS];
    int32_t types[SPECIMEN_ATOMS], exclusions[SPECIMEN_CHAINS * CHAIN_EXCLUSIONS][2];
    fmx_terms lists[CHAIN_TERMS];
    int32_t term_atoms[CHAIN_TERMS][SPECIMEN_ATOMS];
    double term_parameters[CHAIN_TERMS][SPECIMEN_CHAINS * 3];
};

/* With `faint` charges it needs the same kernels, but the mesh's error is lost in rounding. */
void specimen_make(struct specimen *specimen, bool faint);

/* Two atoms of different chains, which have Lennard-Jones. */
enum { CLASHING_ATOM = 1, CLASHED_ATOM = CHAIN_ATOMS + 1 };
/* The force between them at this distance, from repulsion alone. */
double specimen_repulsion(double distance);

#endif
