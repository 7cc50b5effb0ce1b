/* Walks LAMMPS's lists of 1-2, 1-3 and 1-4 neighbours. */
#ifndef FORCEMUX_LAMMPS_SPECIALS_H
#define FORCEMUX_LAMMPS_SPECIALS_H

#include <atom.h>
#include <force.h>
#include <lammps.h>

#include <cmath>

namespace forcemux
{

struct Special {
    int atom; /* local index */
    LAMMPS_NS::tagint partner;
    /* The factors of special_bonds. Coulomb's is `uncut_coulomb` under kspace, else `coulomb`. */
    double lj, coulomb, uncut_coulomb;
};

/* Inputs give factors such as 1e-100 to keep a pair in neighbour lists with no force. */
inline double unless_negligible(double factor)
{
    return std::abs(factor) < 1e-40 ? 0 : factor;
}

/* Visits each special neighbour of each local atom, save those that interact in full. */
template <class Visit> void for_each_special(LAMMPS_NS::LAMMPS *lmp, bool charged, Visit visit)
{
    const LAMMPS_NS::Atom *atom = lmp->atom;
    if (atom->molecular != LAMMPS_NS::Atom::MOLECULAR)
        return;
    for (int shell = 0; shell < 3; shell++) {
        const double lj = unless_negligible(lmp->force->special_lj[shell + 1]);
        const double coulomb = charged ? unless_negligible(lmp->force->special_coul[shell + 1]) : 0;
        const double uncut = lmp->force->kspace != nullptr ? coulomb : 0;
        if (lj == 1 && (coulomb == 1 || !charged))
            continue;
        for (int i = 0; i < atom->nlocal; i++)
            for (int k = shell > 0 ? atom->nspecial[i][shell - 1] : 0; k < atom->nspecial[i][shell];
                 k++)
                visit(Special{i, atom->special[i][k], lj, coulomb - uncut, uncut});
    }
}

} // namespace forcemux

#endif
