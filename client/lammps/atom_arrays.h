/* Views LAMMPS's per-atom arrays as spans. */
#ifndef FORCEMUX_LAMMPS_ATOM_ARRAYS_H
#define FORCEMUX_LAMMPS_ATOM_ARRAYS_H

#include <atom.h>

#include <span>

namespace forcemux
{

/* The x, y and z components of the first `atom_count` rows. `array` may be null if that is 0. */
inline std::span<double> get_components(double *const *array, int atom_count)
{
    return {atom_count > 0 ? array[0] : nullptr, 3 * size_t(atom_count)};
}

} // namespace forcemux

#endif
