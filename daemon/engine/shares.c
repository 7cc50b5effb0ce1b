/* Tells the kernels how to share out among the atoms the energies that the host works out. */
#include "daemon/engine/box.h"
#include "daemon/engine/simulation.h"

#include <math.h>

_Static_assert((int)SHARE_VALUES == (int)ATOM_TOTALS, "the kernels fill an fmx_atom_totals");

void shares_set_step(const struct request *request)
{
    struct simulation *simulation = request->simulation;
    const struct host_energies *energies = &simulation->energies;
    const struct splitting *splitting = &simulation->splitting;
    const fmx_lambda lambda = request->options.lambdas[0];
    const double per_volume = simulation->view.periodic ? 1 / box_volume(&request->box) : 0;
    struct share_view *view = &simulation->view.share;
    *view = (struct share_view){.sums = view->sums, .results = view->results};
    if (simulation->has_mesh)
        view->centre = splitting_centre(splitting);
    if (simulation->has_mesh && is_wanted(simulation, FMX_ENERGY_RECIPROCAL)) {
        const double net = energies->net[0] + lambda.coulomb * energies->net[1];
        view->self = -view->centre / 2;
        view->background = -M_PI * net * splitting_width_squared(splitting) * per_volume;
    }
    if (energies->dispersion_self && is_wanted(simulation, FMX_ENERGY_LJ_RECIPROCAL))
        view->dispersion_self = pow(simulation->meshes[1].alpha, 6) / 12;
    if (!is_wanted(simulation, FMX_ENERGY_DISPERSION_CORRECTION))
        return;
    const double scale = per_volume / simulation->view.atom_count;
    const double *energy = energies->dispersion, *virial = energies->dispersion_virial;
    view->dispersion = scale * (energy[0] + lambda.lennard_jones * energy[1]);
    view->dispersion_virial = scale * (virial[0] + lambda.lennard_jones * virial[1]);
}
