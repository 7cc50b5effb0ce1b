/* Reduces the ghost cutoff to what bonded terms need, since the daemon needs none. */
#include "client/lammps/ghosts.h"

#include "client/lammps/atom_arrays.h"
#include "client/lammps/patterns.h"

#include <atom_vec.h>
#include <comm.h>
#include <compute.h>
#include <domain.h>
#include <fix.h>
#include <force.h>
#include <math_extra.h>
#include <modify.h>
#include <neighbor.h>
#include <pair.h>

#include <cmath>
#include <utility>

using namespace LAMMPS_NS;

namespace forcemux
{
namespace
{

constexpr const char *BONDED_FIXES[] = {
    "^FORCEMUX$", "^STORE",     "^nve$",      "^nve/limit$", "^nvt$",    "^npt$",
    "^nph$",      "^shake$",    "^rattle$",   "^langevin$",  "^temp/",   "^press/berendsen$",
    "^deform$",   "^momentum$", "^recenter$", "^ave/",       "^print$",  "^halt$",
    "^addforce$", "^setforce$", "^aveforce$", "^spring",     "^efield$", "^viscous$"};
constexpr const char *BONDED_COMPUTES[] = {"^temp$",          "^temp/com$",   "^temp/partial$",
                                           "^pressure$",      "^pe$",         "^ke$",
                                           "^pe/atom$",       "^ke/atom$",    "^stress/atom$",
                                           "^reduce",         "^msd$",        "^com$",
                                           "^gyration$",      "^vacf$",       "^heat/flux$",
                                           "^displace/atom$", "^chunk/atom$", "^property/atom$"};

/* The square of the longest distance from a term's atom to the one whose rank computes it: the
 * second under newton_bond, which for a bond comes to the same as the first, and else any. */
double longest_squared(LAMMPS *lmp, int **terms, int count, int size)
{
    double *const *x = lmp->atom->x;
    const bool newton = lmp->force->newton_bond != 0;
    double longest = 0;
    for (int term = 0; term < count; term++) {
        const int *atoms = terms[term];
        for (int owner = newton ? 1 : 0; owner < (newton ? 2 : size); owner++)
            for (int k = 0; k < size; k++)
                longest = std::max(longest, MathExtra::distsq3(x[atoms[owner]], x[atoms[k]]));
    }
    return longest;
}

double bonded_reach(LAMMPS *lmp)
{
    const Neighbor *n = lmp->neighbor;
    const Force *force = lmp->force;
    if (lmp->atom->molecular == Atom::ATOMIC)
        return 0;
    return std::sqrt(std::max({
        force->bond != nullptr ? longest_squared(lmp, n->bondlist, n->nbondlist, 2) : 0,
        force->angle != nullptr ? longest_squared(lmp, n->anglelist, n->nanglelist, 3) : 0,
        force->dihedral != nullptr ? longest_squared(lmp, n->dihedrallist, n->ndihedrallist, 4) : 0,
        force->improper != nullptr ? longest_squared(lmp, n->improperlist, n->nimproperlist, 4) : 0,
    }));
}

/* What LAMMPS takes when there is no pair style. It covers constraints, which are in no list. */
double range_without_pairs(LAMMPS *lmp)
{
    Pair *pair = std::exchange(lmp->force->pair, nullptr);
    const double cutoff = std::exchange(lmp->neighbor->cutneighmax, 0);
    const double range = lmp->comm->get_comm_cutoff();
    lmp->force->pair = pair;
    lmp->neighbor->cutneighmax = cutoff;
    return range;
}

/* Neighbor::init() sets both cutneighmax and its square; only the first is changed here. */
double get_stock_range(const LAMMPS *lmp)
{
    return std::sqrt(lmp->neighbor->cutneighmaxsq);
}

} // namespace

bool ghosts_serve_only_bonds(LAMMPS *lmp)
{
    const Modify *modify = lmp->modify;
    /* The one list is the pair style's. */
    return lmp->neighbor->nlist == 1 && lmp->neighbor->style == Neighbor::BIN &&
           lmp->neighbor->skin > 0 && lmp->comm->mode == Comm::SINGLE &&
           lmp->comm->cutghostuser == 0 &&
           find_style(modify->fix, modify->nfix, BONDED_FIXES, false) == nullptr &&
           find_style(modify->compute, modify->ncompute, BONDED_COMPUTES, false) == nullptr;
}

void reduce_ghost_cutoff(LAMMPS *lmp, double reach)
{
    /* The skin covers the one step by which the ghosts' positions lag. */
    const double skin = lmp->neighbor->skin, stock = get_stock_range(lmp);
    double range = std::max(reach, bonded_reach(lmp)) + skin;
    MPI_Allreduce(MPI_IN_PLACE, &range, 1, MPI_DOUBLE, MPI_MAX, lmp->world);
    /* The bins that sort atoms follow this range, and must not become too many. */
    range = std::clamp(std::max(range, range_without_pairs(lmp)), stock / 2, stock);

    /* The next run's Neighbor::init() puts back the stock value. */
    const bool changed = std::exchange(lmp->neighbor->cutneighmax, range) != range;
    if (changed && lmp->domain->box_change == 0) {
        lmp->comm->setup();
        lmp->neighbor->setup_bins();
    }
}

bool is_ghost_cutoff_reduced(const LAMMPS *lmp)
{
    return lmp->neighbor->cutneighmax < get_stock_range(lmp);
}

void restore_ghost_cutoff(LAMMPS *lmp)
{
    Atom *atom = lmp->atom;
    Comm *comm = lmp->comm;
    Domain *domain = lmp->domain;
    if (lmp->force->newton != 0)
        comm->reverse_comm();
    lmp->neighbor->cutneighmax = get_stock_range(lmp);
    comm->setup();

    if (atom->map_style != Atom::MAP_NONE)
        atom->map_clear();
    atom->nghost = 0;
    atom->avec->clear_bonus();
    if (domain->triclinic != 0)
        domain->x2lamda(atom->nlocal);
    comm->borders();
    if (domain->triclinic != 0)
        domain->lamda2x(atom->nlocal + atom->nghost);

    const std::span<double> forces = get_components(atom->f, atom->nlocal + atom->nghost);
    std::ranges::fill(forces.subspan(3 * size_t(atom->nlocal)), 0);
}

} // namespace forcemux
