/* Lists and computes the pairs that special_bonds weakens. */
#include "client/lammps/scaled_pairs.h"

#include "client/lammps/specials.h"

#include <domain.h>
#include <math_extra.h>

#include <algorithm>
#include <cmath>

using namespace LAMMPS_NS;

namespace forcemux
{

void ScaledPairs::build(bool charged)
{
    entries.clear();
    complete = true;
    for_each_special(lmp, charged, [&](const Special &special) {
        if (special.lj == 0 && special.coulomb == 0)
            return;
        const int i = special.atom, j = domain->closest_image(i, atom->map(special.partner));
        /* With newton off, both ranks compute a pair that lies across their border. */
        const bool is_mine =
            atom->tag[i] < special.partner || (force->newton_pair == 0 && j >= atom->nlocal);
        if (j < 0)
            complete = false;
        else if (is_mine)
            entries.push_back({i, j, special.lj, special.coulomb});
    });
}

void ScaledPairs::add_forces(Pair &pair, double coulomb_cutoff, double weight) const
{
    const int *type = atom->type;
    for (const auto &[i, j, lj, coulomb] : entries) {
        double d[3];
        MathExtra::sub3(atom->x[i], atom->x[j], d);
        const double r2 = MathExtra::lensq3(d);
        if (r2 >= pair.cutsq[type[i]][type[j]])
            continue;

        /* Even at factors of 0, single() has Ewald's correction, which the daemon has made. */
        double scalar, correction;
        const double lj_energy = pair.single(i, j, type[i], type[j], r2, 0, lj, scalar) -
                                 pair.single(i, j, type[i], type[j], r2, 0, 0, correction);
        double coulomb_energy = 0;
        if (r2 < coulomb_cutoff * coulomb_cutoff)
            coulomb_energy = coulomb * force->qqrd2e * atom->q[i] * atom->q[j] / std::sqrt(r2);
        scalar = weight * (scalar + coulomb_energy / r2 - correction);

        const bool reacts = force->newton_pair != 0 || j < atom->nlocal;
        for (int axis = 0; axis < 3; axis++) {
            atom->f[i][axis] += scalar * d[axis];
            atom->f[j][axis] -= reacts ? scalar * d[axis] : 0;
        }
        if (pair.evflag != 0)
            pair.ev_tally(i, j, atom->nlocal, force->newton_pair, weight * lj_energy,
                          weight * coulomb_energy, scalar, d[0], d[1], d[2]);
    }
}

double ScaledPairs::reach() const
{
    double longest = 0;
    for (const Entry &entry : entries)
        longest = std::max(longest, MathExtra::distsq3(atom->x[entry.i], atom->x[entry.j]));
    return complete ? std::sqrt(longest) : INFINITY;
}

} // namespace forcemux
