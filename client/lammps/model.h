/* What a pair style and its kspace style tell the rest of the adapter about themselves. */
#ifndef FORCEMUX_LAMMPS_MODEL_H
#define FORCEMUX_LAMMPS_MODEL_H

#include <forcemux_mpi.h>

#include <algorithm>
#include <vector>

namespace forcemux
{

/* The interaction of two atom types. A cut-off is 0 where there is nothing to cut. */
struct TypePair {
    double c6, c12, lj_cutoff, coulomb_cutoff;
};

struct PairModel {
    std::vector<TypePair> table;              /* ntypes x ntypes, from 0 */
    double lj_cutoff = 0, coulomb_cutoff = 0; /* the longest in the table */
    fmx_lj_modifier lj_modifier = FMX_LJ_POTENTIAL_SWITCH;
    double switch_distance = 0;
};

inline double get_cutoff(const PairModel &model)
{
    return std::max(model.lj_cutoff, model.coulomb_cutoff);
}

/* The side of a kspace style that can hand its work to the daemon. */
class Mesh
{
  public:
    /* Sets the kind of electrostatics, and its grid or waves. */
    virtual void describe(fmx_system &system) const = 0;
    /* Whether a fix has multiplied its forces by a factor. */
    [[nodiscard]] virtual bool is_scaled() const = 0;

  protected:
    ~Mesh() = default;
};

} // namespace forcemux

#endif
