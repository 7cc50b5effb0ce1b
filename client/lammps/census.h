/* Keeps track of the atoms on all ranks: their numbers in the daemon, and whether they changed. */
#ifndef FORCEMUX_LAMMPS_CENSUS_H
#define FORCEMUX_LAMMPS_CENSUS_H

#include <pointers.h>

#include <cstdint>
#include <vector>

namespace forcemux
{

/* The whole system in the order of its atom IDs. */
struct Roster {
    std::vector<double> charges;
    std::vector<int32_t> types, exclusions;
    /* The exclusions that keep a share of an uncut Coulomb interaction, as FMX_PAIR terms. */
    std::vector<int32_t> weakened;
    std::vector<double> weakened_parameters;
};

class Census : protected LAMMPS_NS::Pointers
{
  public:
    explicit Census(LAMMPS_NS::LAMMPS *lammps) : Pointers(lammps)
    {
    }

    /* Collective. Whether any atom, type, charge or exclusion is other than at the last call.
     * The exclusions are read only if LAMMPS has `reneighbored` since then. */
    bool has_changed(bool charged, bool reneighbored);
    /* Collective. Numbers the atoms anew. The roster is filled on rank 0 alone. */
    Roster gather(bool charged);
    size_t atom_count() const
    {
        return count;
    }
    /* The numbers of this rank's atoms. */
    const std::vector<int32_t> &local_numbers();
    /* -1 if there is no atom with this ID. */
    int32_t number_of(LAMMPS_NS::tagint tag) const;
    LAMMPS_NS::tagint get_tag(size_t number) const
    {
        return tags.empty() ? LAMMPS_NS::tagint(number + 1) : tags.at(number);
    }

  private:
    uint64_t fingerprint = 0;
    uint64_t exclusions_fingerprint = 0; /* of this rank's */
    size_t count = 0;
    std::vector<LAMMPS_NS::tagint> tags; /* sorted; empty if they run from 1 with no gap */
    std::vector<int32_t> numbers;
};

} // namespace forcemux

#endif
