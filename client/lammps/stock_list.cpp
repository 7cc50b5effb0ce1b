/* Builds the stock pair style's neighbor list on demand, in any step. */
#include "client/lammps/stock_list.h"

#include "client/lammps/atom_arrays.h"
#include "client/lammps/ghosts.h"

#include <comm.h>
#include <domain.h>
#include <memory.h>
#include <modify.h>
#include <neighbor.h>
#include <npair.h>
#include <nstencil.h>

#include <algorithm>
#include <tuple>
#include <utility>

using namespace LAMMPS_NS;

namespace forcemux
{
namespace
{

/* In recent releases of LAMMPS, only a derived class may name the flag. */
struct RequestFlags : NeighRequest {
    static void set_occasional(NeighRequest &request)
    {
        request.*&RequestFlags::occasional = 1;
    }
};

} // namespace

void make_occasional(NeighRequest &request)
{
    RequestFlags::set_occasional(request);
}

void StockList::save_configuration(bool is_binned)
{
    const std::span<double> current = get_components(atom->x, atom->nlocal);
    positions.assign(current.begin(), current.end());
    std::copy_n(domain->boxlo, 3, box_low.begin());
    std::copy_n(domain->boxhi, 3, box_high.begin());
    tilts = {domain->xy, domain->xz, domain->yz};
    is_built = false;
    has_bins = is_binned;
}

void StockList::swap_configuration()
{
    std::ranges::swap_ranges(positions, get_components(atom->x, atom->nlocal));
    std::ranges::swap_ranges(box_low, domain->boxlo);
    std::ranges::swap_ranges(box_high, domain->boxhi);
    std::swap(tilts[0], domain->xy);
    std::swap(tilts[1], domain->xz);
    std::swap(tilts[2], domain->yz);
    domain->set_global_box();
    domain->set_local_box();
    comm->forward_comm();
}

void StockList::rebin_saved_configuration()
{
    const bool restores_cutoff = is_ghost_cutoff_reduced(lmp);
    if (restores_cutoff) {
        restore_ghost_cutoff(lmp);
        /* Fixes such as shake cache the atom arrays, which may have been reallocated. */
        modify->pre_neighbor();
    }
    const auto counters = std::tuple(neighbor->ago, neighbor->ncalls, neighbor->lastcall);
    if (neighbor->style != Neighbor::NSQ)
        neighbor->setup_bins();
    neighbor->build(restores_cutoff ? 1 : 0);
    std::tie(neighbor->ago, neighbor->ncalls, neighbor->lastcall) = counters;
}

void StockList::build(NeighList *list)
{
    if (std::exchange(is_built, true))
        return;
    const bool rebins = neighbor->ago != 0 || !has_bins || is_ghost_cutoff_reduced(lmp);
    if (rebins) {
        swap_configuration();
        rebin_saved_configuration();
    }

    /* build_one() skips a list or stencil of the same time step, but a minimization may reneighbor
     * several times in one step. */
    const bigint last_build = std::exchange(neighbor->lastcall, MAXBIGINT);
    const bigint last_bins = std::exchange(neighbor->last_setup_bins, MAXBIGINT);
    neighbor->build_one(list);
    neighbor->lastcall = last_build;
    neighbor->last_setup_bins = last_bins;

    if (rebins)
        swap_configuration();
}

void StockList::release_if_outdated(NeighList &list) const
{
    if (is_built || list.numneigh == nullptr)
        return;
    /* Neighbor::memory_usage() crashes on a stencil of style multi that was never created. */
    if (NStencil *stencil = list.np->ns; stencil != nullptr && stencil->last_stencil < 0) {
        stencil->create_setup();
        stencil->create();
    }
    /* A copy points into its parent's arrays. */
    if (list.copy == 0)
        memory->destroy(list.numneigh);
    list.numneigh = nullptr;
    list.inum = 0;
    list.maxatom = -1; /* so that grow() allocates even for a rank without atoms */
}

} // namespace forcemux
