/* Reduces the ghost cutoff to what bonded terms need, since the daemon needs none. */
#ifndef FORCEMUX_LAMMPS_GHOSTS_H
#define FORCEMUX_LAMMPS_GHOSTS_H

#include <lammps.h>

namespace forcemux
{

/* Whether everything in this run is known to reach no further than along bonds. */
bool ghosts_serve_only_bonds(LAMMPS_NS::LAMMPS *lmp);

/* Collective, and called before atoms change ranks. `reach` is a distance to cover besides. */
void reduce_ghost_cutoff(LAMMPS_NS::LAMMPS *lmp, double reach);

bool is_ghost_cutoff_reduced(const LAMMPS_NS::LAMMPS *lmp);

/* Collective. Restores the stock range at once, after adding the forces on the old ghost atoms to
 * their owners. All local atoms must be inside their subdomain. */
void restore_ghost_cutoff(LAMMPS_NS::LAMMPS *lmp);

} // namespace forcemux

#endif
