/* An internal fix, for the places in a time step at which LAMMPS calls no pair style. */
#ifndef FORCEMUX_LAMMPS_STEP_FIX_H
#define FORCEMUX_LAMMPS_STEP_FIX_H

#include <lammps.h>

namespace forcemux
{

/* Adds the fix unless it is there. It does nothing while the pair style is on the CPU. */
void add_step_fix(LAMMPS_NS::LAMMPS *lmp);

} // namespace forcemux

#endif
