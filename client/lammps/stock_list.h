/*
 * Builds the stock pair style's neighbor list on demand, in any step.
 *
 * LAMMPS's lists are valid only if they are built from the positions of the last reneighboring:
 * the ghost atoms, the bins and the criterion for the next reneighboring all refer to those. So
 * these positions are saved, and restored for the duration of a later build.
 */
#ifndef FORCEMUX_LAMMPS_STOCK_LIST_H
#define FORCEMUX_LAMMPS_STOCK_LIST_H

#include <neigh_list.h>
#include <neigh_request.h>

#include <array>
#include <vector>

namespace forcemux
{

/* Keeps LAMMPS from building the requested list at each reneighboring. */
void make_occasional(LAMMPS_NS::NeighRequest &request);

class StockList : protected LAMMPS_NS::Pointers
{
  public:
    explicit StockList(LAMMPS_NS::LAMMPS *lammps) : Pointers(lammps)
    {
    }

    /* Call it once after each reneighboring, before the atoms move. */
    void save_configuration(bool is_binned);
    /* Collective. Does nothing if `list` is current. It may replace the ghost atoms, whose forces
     * are then added to their owners first. The local atoms keep their indices. */
    void build(LAMMPS_NS::NeighList *list);
    /* Marks `list` as absent if it is outdated, for readers such as `balance weight neigh`. */
    void release_if_outdated(LAMMPS_NS::NeighList &list) const;

  private:
    void swap_configuration();
    void rebin_saved_configuration();

    std::vector<double> positions; /* of the local atoms */
    std::array<double, 3> box_low = {}, box_high = {}, tilts = {};
    bool is_built = false, has_bins = false;
};

} // namespace forcemux

#endif
