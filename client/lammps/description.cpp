/* States LAMMPS's units, box and force field in the daemon's terms. */
#include "client/lammps/description.h"

#include <domain.h>
#include <force.h>
#include <kspace.h>
#include <update.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <tuple>

using namespace LAMMPS_NS;

namespace forcemux
{
namespace
{

/* The units only scale numbers into the range of the device's formats. Reduced units have no size
 * of their own, so they are given that of a molecular liquid: a cut-off of 1 nm, and 1 kJ/mol for
 * the deepest well. */
void set_units(fmx_system &system, const std::string &units, const PairModel &model)
{
    if (units != "lj") {
        system.length_unit = 0.1;
        system.energy_unit = units == "real" ? 4.184 : 96.485332;
        return;
    }
    double depth = 0;
    for (const TypePair &types : model.table)
        if (types.c12 > 0)
            depth = std::max(depth, types.c6 * types.c6 / (4 * types.c12));
    system.length_unit = 1 / system.cutoff;
    system.energy_unit = depth > 0 ? 1 / depth : 1;
}

void describe_mesh(const LAMMPS *lmp, fmx_system &system)
{
    if (const auto *mesh = dynamic_cast<Mesh *>(lmp->force->kspace)) {
        /* LAMMPS's own splitting, so that E_coul, E_long and Pair::single() keep their meaning. */
        system.ewald_alpha = lmp->force->kspace->g_ewald;
        mesh->describe(system);
    }
}

auto fields(const fmx_system &s)
{
    return std::tie(s.cutoff, s.lj_cutoff, s.lj_modifier, s.switch_distance, s.coulomb_constant,
                    s.electrostatics, s.ewald_alpha, s.pme_grid[0], s.pme_grid[1], s.pme_grid[2],
                    s.ewald_waves[0], s.ewald_waves[1], s.ewald_waves[2], s.atom_totals);
}

} // namespace

Description::Description(LAMMPS *lmp, const PairModel &model, bool atom_totals)
{
    settings.size = sizeof settings;
    settings.cutoff = get_cutoff(model);
    settings.periodic_exclusions = true;
    settings.atom_totals = atom_totals;
    settings.coulomb_constant = lmp->force->qqrd2e;
    set_units(settings, lmp->update->unit_style, model);
    describe_mesh(lmp, settings);

    settings.mixing = FMX_MIX_TABLE;
    settings.type_count = std::lround(std::sqrt(model.table.size()));
    settings.lj_cutoff = model.lj_cutoff;
    settings.lj_modifier = model.lj_modifier;
    settings.switch_distance = model.switch_distance;
    for (const TypePair &types : model.table) {
        c6.push_back(types.c6);
        c12.push_back(types.c12);
    }
}

fmx_system Description::system() const
{
    fmx_system whole = settings;
    whole.c6 = c6.data();
    whole.c12 = c12.data();
    return whole;
}

bool Description::operator==(const Description &other) const
{
    return fields(settings) == fields(other.settings) && c6 == other.c6 && c12 == other.c12;
}

bool Description::has_current_mesh(const LAMMPS *lmp) const
{
    fmx_system current = settings;
    describe_mesh(lmp, current);
    return fields(current) == fields(settings);
}

fmx_box current_box(LAMMPS *lmp)
{
    const Domain *d = lmp->domain;
    fmx_box box = {{{d->xprd, 0, 0}, {0, d->yprd, 0}, {0, 0, d->zprd}}};
    if (d->triclinic == 0)
        return box;
    box.vectors[1][0] = d->xy;
    box.vectors[2][0] = d->xz;
    box.vectors[2][1] = d->yz;
    /* LAMMPS allows any tilt. Whole box vectors come off it, which leaves the same lattice. */
    for (int row = 1; row < 3; row++)
        for (int column = row - 1; column >= 0; column--) {
            const double turns = std::trunc(box.vectors[row][column] / box.vectors[column][column]);
            for (int k = 0; k <= column; k++)
                box.vectors[row][k] -= turns * box.vectors[column][k];
        }
    return box;
}

} // namespace forcemux
