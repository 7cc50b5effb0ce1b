/* Prepares a system's perturbed atoms, and hands each step's lambdas to the kernels. */
#include "daemon/engine/simulation.h"

#include <math.h>

/* An atom has several work groups, which shortens the stage, unless the report gets too long. */
enum { MOST_SHARES = 4, MOST_GROUPS = 512 };

fmx_status perturbation_prepare(struct simulation *simulation, const fmx_system *system,
                                const struct atom_tables *tables, fmx_error *error)
{
    struct image *image = &simulation->image;
    struct perturbed_view *view = &simulation->view.perturbed;
    const size_t count = system->perturbation_count;
    *view = (struct perturbed_view){
        .count = count,
        .shares = system->region ? 0 : ceil(fmin(MOST_SHARES, (double)MOST_GROUPS / count)),
        .corrects_exclusions = simulation->has_mesh,
        .soft_alpha = {system->soft_core_alpha.coulomb, system->soft_core_alpha.lennard_jones},
        .soft_sigma6 = pow(system->soft_core_sigma, 6),
    };
    view->groups = view->count * view->shares;
    const unsigned group = simulation->resources->device.profile.mesh_group;
    simulation->tasks[STAGE_PERTURBED] =
        (struct task){.group_size = group,
                      .groups = view->groups,
                      .scratch_bytes = (size_t)group * TOTALS_SCRATCH_PER_ITEM};

    if (!image_copy(image, tables->states, system->atom_count * sizeof *tables->states,
                    &view->states) ||
        !image_add(image, sizeof simulation->other_lambdas, &view->other_lambdas))
        return fail_out_of_memory(error);
    u32 *atoms = image_add(image, count * sizeof *atoms, &view->atoms);
    if (!atoms)
        return fail_out_of_memory(error);
    for (size_t k = 0; k < count; k++)
        atoms[k] = system->perturbations[k].atom;
    return FMX_OK;
}

static void narrow_lambda(fmx_lambda lambda, float values[2])
{
    values[0] = lambda.coulomb;
    values[1] = lambda.lennard_jones;
}

void perturbation_set_step(struct simulation *simulation, const struct step_options *options)
{
    struct perturbed_view *view = &simulation->view.perturbed;
    narrow_lambda(options->lambdas[0], view->lambda);
    view->other_count = view->count ? options->other_count : 0;
    for (u32 k = 0; k < view->other_count; k++)
        narrow_lambda(options->lambdas[1 + k], simulation->other_lambdas[k]);
}
