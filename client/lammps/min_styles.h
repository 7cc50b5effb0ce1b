/* The minimizers: each is the stock one, and hands over to the stock force styles near the end. */
#ifndef FORCEMUX_LAMMPS_MIN_STYLES_H
#define FORCEMUX_LAMMPS_MIN_STYLES_H

#include <lammps.h>

namespace forcemux
{

/* Replaces cg, sd, fire and quickmin, under their own names. */
void install_min_styles(LAMMPS_NS::LAMMPS *lmp);

/* Whether the current minimizer is one of those, and so may begin in single precision. */
bool minimizer_can_hand_over(const LAMMPS_NS::LAMMPS *lmp);

} // namespace forcemux

#endif
