/*
 * The pairs that special_bonds weakens. The daemon excludes them, and they are added here, since
 * LAMMPS cuts, shifts and switches them like any pair, and counts their two energies apart. Under
 * kspace their Coulomb part may outreach the ghost atoms, so the daemon has it.
 */
#ifndef FORCEMUX_LAMMPS_SCALED_PAIRS_H
#define FORCEMUX_LAMMPS_SCALED_PAIRS_H

#include <pair.h>

#include <vector>

namespace forcemux
{

class ScaledPairs : protected LAMMPS_NS::Pointers
{
  public:
    explicit ScaledPairs(LAMMPS_NS::LAMMPS *lammps) : Pointers(lammps)
    {
    }

    /* The list holds until atoms next change ranks. */
    void build(bool charged);
    /* A `weight` of -1 reverts a call with 1. */
    void add_forces(LAMMPS_NS::Pair &pair, double coulomb_cutoff, double weight) const;
    /* The longest distance within a pair; infinite if some partner is beyond the ghost atoms. */
    double reach() const;

  private:
    struct Entry {
        int i, j;
        double lj, coulomb;
    };
    std::vector<Entry> entries;
    bool complete = true;
};

} // namespace forcemux

#endif
