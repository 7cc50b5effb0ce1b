/*
 * Finds special pairs of charges beyond the Coulomb cut-off. Under kspace, the stock styles apply
 * the factor of special_bonds only within the cut-off, but the daemon applies it at any distance.
 */
#ifndef FORCEMUX_LAMMPS_EXCLUSION_RANGE_H
#define FORCEMUX_LAMMPS_EXCLUSION_RANGE_H

#include "client/lammps/device_session.h"

namespace forcemux
{

class ExclusionRange : protected LAMMPS_NS::Pointers
{
  public:
    explicit ExclusionRange(LAMMPS_NS::LAMMPS *lammps) : Pointers(lammps)
    {
    }

    /* Collective. Lists the pairs that may pass the cut-off before the next reneighboring. */
    void build(const Census &census, double coulomb_cutoff);
    /* Collective. Fails if a listed pair is beyond the cut-off. */
    [[nodiscard]] DeviceStatus check_distances() const;
    /* The longest distance within a pair that the last build() examined. */
    [[nodiscard]] double get_longest_distance() const
    {
        return longest_distance;
    }

  private:
    [[nodiscard]] double get_squared_distance(int i, int j) const;
    [[nodiscard]] double get_distance_bound() const;

    /* `j` is -1 if the partner is beyond the ghost atoms. */
    struct Candidate {
        int i, j;
    };
    std::vector<Candidate> candidates;
    bool is_checked = false; /* whether any rank may have candidates */
    double cutoff = 0, longest_distance = 0;
};

} // namespace forcemux

#endif
