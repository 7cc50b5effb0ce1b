/* Finds special pairs of charges beyond the Coulomb cut-off. */
#include "client/lammps/exclusion_range.h"

#include "client/lammps/messages.h"
#include "client/lammps/specials.h"

#include <domain.h>
#include <math_extra.h>
#include <neighbor.h>

#include <algorithm>
#include <cmath>
#include <format>
#include <span>

using namespace LAMMPS_NS;

namespace forcemux
{

double ExclusionRange::get_squared_distance(int i, int j) const
{
    return j < 0 ? INFINITY : MathExtra::distsq3(atom->x[i], atom->x[j]);
}

/* Collective. A bound on the distance within all special pairs, from the longest bond. */
double ExclusionRange::get_distance_bound() const
{
    double longest_squared = 0;
    for (int i = 0; i < atom->nlocal; i++)
        for (const tagint partner : std::span(atom->special[i], atom->nspecial[i][0])) {
            if (partner < atom->tag[i])
                continue;
            /* The first image is nearly always the closest. */
            const int j = atom->map(partner);
            if (get_squared_distance(i, j) > longest_squared)
                longest_squared =
                    std::max(longest_squared, get_squared_distance(i, domain->closest_image(i, j)));
        }
    MPI_Allreduce(MPI_IN_PLACE, &longest_squared, 1, MPI_DOUBLE, MPI_MAX, world);
    return 3 * std::sqrt(longest_squared);
}

void ExclusionRange::build(const Census &census, double coulomb_cutoff)
{
    candidates.clear();
    cutoff = coulomb_cutoff;
    longest_distance = 0;
    const double inner_radius = cutoff - neighbor->skin;
    is_checked = force->kspace != nullptr && atom->molecular == Atom::MOLECULAR &&
                 get_distance_bound() >= inner_radius;
    if (!is_checked)
        return;

    for_each_special(lmp, true, [&](const Special &special) {
        const int i = special.atom;
        if (atom->tag[i] > special.partner || special.uncut_coulomb == 1 || atom->q[i] == 0 ||
            census.number_of(special.partner) < 0)
            return;
        const int j = domain->closest_image(i, atom->map(special.partner));
        const double distance = std::sqrt(get_squared_distance(i, j));
        longest_distance = std::max(longest_distance, distance);
        if (distance >= inner_radius && (j < 0 || atom->q[j] != 0))
            candidates.push_back({.i = i, .j = j});
    });
}

DeviceStatus ExclusionRange::check_distances() const
{
    if (!is_checked)
        return {};
    tagint tag = 0;
    for (const auto &[i, j] : candidates)
        if (get_squared_distance(i, j) >= cutoff * cutoff)
            tag = std::max(tag, atom->tag[i]);
    MPI_Allreduce(MPI_IN_PLACE, &tag, 1, MPI_LMP_TAGINT, MPI_MAX, world);
    if (tag == 0)
        return {};
    return std::unexpected(HandoverCause{
        .message = std::format("atom ID {} has a special_bonds neighbor beyond the Coulomb cut-off "
                               "of {:g} {}",
                               tag, cutoff, get_unit_names(lmp).length)});
}

} // namespace forcemux
