/* Decides whether the daemon can give what an input asks for. */
#include "client/lammps/coverage.h"

#include "client/lammps/patterns.h"
#include "proto/system_check.h"

#include <atom.h>
#include <comm.h>
#include <compute_pressure.h>
#include <domain.h>
#include <error.h>
#include <fix.h>
#include <force.h>
#include <kspace.h>
#include <modify.h>
#include <neighbor.h>
#include <update.h>

#include <algorithm>

using namespace LAMMPS_NS;

namespace forcemux
{
namespace
{

/* These change the system on most steps, try out moves that must be told apart to many digits, or
 * read single pairs. A rare change by any other fix is noticed, and sent to the daemon. */
constexpr const char *CPU_FIXES[] = {"^adapt",       "^alchemy",      "^bond/break",
                                     "^bond/create", "^bond/react",   "^electrode",
                                     "^gcmc",        "^gemc",         "^charge/regulation",
                                     "^hmc",         "/swap$",        "^numdiff",
                                     "^qeq",         "^acks2",        "^qtpie",
                                     "^polarize",    "^sgcmc",        "^widom",
                                     "^tune/kspace", "^python/invoke"};
constexpr const char *CPU_COMPUTES[] = {"^fep", "/tally$", "^born/matrix"};

std::string in_styles(LAMMPS *lmp, const Pair *pair)
{
    const Force *force = lmp->force;
    const Modify *modify = lmp->modify;
    if (force->pair != pair)
        return std::string("pair style ") + force->pair_style;
    if (pair->compute_flag == 0)
        return "pair_modify compute no";
    if (force->kspace != nullptr && dynamic_cast<Mesh *>(force->kspace) == nullptr)
        return std::string("kspace style ") + force->kspace_style;
    if (force->kspace != nullptr && force->kspace->compute_flag == 0)
        return "kspace_modify compute no";
    if (force->kspace != nullptr && force->kspace->slabflag != 0)
        return "kspace_modify slab";
    if (!utils::strmatch(lmp->update->integrate_style, "^verlet$"))
        return std::string("run_style ") + lmp->update->integrate_style;
    if (const char *style = find_style(modify->fix, modify->nfix, CPU_FIXES, true))
        return std::string("fix ") + style;
    if (const char *style = find_style(modify->compute, modify->ncompute, CPU_COMPUTES, true))
        return std::string("compute ") + style;
    return "";
}

std::string in_atoms(LAMMPS *lmp)
{
    const Atom *atom = lmp->atom;
    const Neighbor *neighbor = lmp->neighbor;
    const std::string units = lmp->update->unit_style;
    if (units != "lj" && units != "real" && units != "metal")
        return "units " + units;
    if (atom->tag_enable == 0)
        return "atom_modify id no";
    if (atom->molecular == Atom::TEMPLATE)
        return "atom_style template";
    if (atom->ntypes > MAX_TABLE_TYPES)
        return "more than " + std::to_string(MAX_TABLE_TYPES) + " atom types";
    if (atom->natoms > MAX_ATOMS)
        return "more than " + std::to_string(MAX_ATOMS) + " atoms";
    if (neighbor->nex_type + neighbor->nex_group + neighbor->nex_mol > 0)
        return "neigh_modify exclude";
    if (neighbor->includegroup != 0)
        return "neigh_modify include";
    return "";
}

std::string in_geometry(const Domain *domain, const PairModel &model)
{
    /* Mixing two equal cut-offs may round. */
    const auto differs = [](double cutoff, double longest) {
        return cutoff < longest * (1 - 1e-12);
    };
    if (domain->dimension != 3)
        return "dimension 2";
    if (domain->nonperiodic != 0)
        return "a boundary that is not periodic";
    if (get_cutoff(model) == 0)
        return "a pair style in which nothing interacts";
    for (const TypePair &types : model.table)
        if ((types.c12 != 0 && differs(types.lj_cutoff, model.lj_cutoff)) ||
            differs(types.coulomb_cutoff, model.coulomb_cutoff))
            return "cut-offs that differ between pairs of types";
    if (model.coulomb_cutoff != 0 && model.lj_cutoff > model.coulomb_cutoff * (1 + 1e-12))
        return "a Lennard-Jones cut-off beyond the Coulomb cut-off";
    return "";
}

/* Reads the keywords of a compute pressure, which only a derived class may name. */
struct PressureKeywords : ComputePressure {
    static bool are_apart(const ComputePressure &compute)
    {
        return compute.*&PressureKeywords::pairflag != compute.*&PressureKeywords::kspaceflag;
    }
};

} // namespace

std::string find_unsupported_feature(LAMMPS *lmp, const Pair *pair, const PairModel &model)
{
    for (const std::string &found :
         {in_styles(lmp, pair), in_atoms(lmp), in_geometry(lmp->domain, model)})
        if (!found.empty())
            return found;
    return "";
}

std::string find_unsupported_box(const Domain *domain, const PairModel &model)
{
    const bool fits = std::min({domain->xprd, domain->yprd, domain->zprd}) >= 2 * get_cutoff(model);
    return fits ? "" : "a box shorter than twice the cut-off";
}

void report_unsupported_feature(LAMMPS *lmp, const std::string &unsupported_feature)
{
    static thread_local std::string last;
    if (!unsupported_feature.empty() && unsupported_feature != last && lmp->comm->me == 0)
        lmp->error->warning(FLERR, "forcemux does not cover " + unsupported_feature +
                                       ": pair and kspace forces stay on the CPU");
    last = unsupported_feature;
}

bool virials_are_read_apart(LAMMPS *lmp)
{
    const Modify *modify = lmp->modify;
    return std::any_of(modify->compute, modify->compute + modify->ncompute, [](Compute *compute) {
        const auto *pressure = dynamic_cast<ComputePressure *>(compute);
        return pressure != nullptr && PressureKeywords::are_apart(*pressure);
    });
}

} // namespace forcemux
