/* Makes the styles known to a LAMMPS. */
#ifndef FORCEMUX_LAMMPS_STYLES_H
#define FORCEMUX_LAMMPS_STYLES_H

#include <force.h>

#include <array>

namespace forcemux
{

template <class Creator> struct Style {
    const char *name;
    Creator create;
};

extern const std::array<Style<LAMMPS_NS::Force::PairCreator>, 4> PAIR_STYLES;
extern const std::array<Style<LAMMPS_NS::Force::KSpaceCreator>, 2> KSPACE_STYLES;

/* Ends the program unless this is the LAMMPS whose headers were compiled in. */
void require_own_version(LAMMPS_NS::LAMMPS *lmp);

/* Adds the styles, and has `run` and its like warn of a pair style that is not among them. */
void install_styles(LAMMPS_NS::LAMMPS *lmp);

} // namespace forcemux

#endif
