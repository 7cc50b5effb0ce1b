/* States LAMMPS's units, box and force field in the daemon's terms. */
#ifndef FORCEMUX_LAMMPS_DESCRIPTION_H
#define FORCEMUX_LAMMPS_DESCRIPTION_H

#include "client/lammps/model.h"

#include <lammps.h>

namespace forcemux
{

/* All of a system that does not belong to single atoms. */
class Description
{
  public:
    Description() = default;
    Description(LAMMPS_NS::LAMMPS *lmp, const PairModel &model, bool atom_totals);

    /* It points into this object, and lacks the atoms and the box. */
    fmx_system system() const;
    bool operator==(const Description &other) const;
    /* Whether the kspace style still has this splitting, and this grid or these waves. */
    bool has_current_mesh(const LAMMPS_NS::LAMMPS *lmp) const;

  private:
    fmx_system settings = {};
    std::vector<double> c6, c12;
};

fmx_box current_box(LAMMPS_NS::LAMMPS *lmp);

} // namespace forcemux

#endif
