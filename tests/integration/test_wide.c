/* In a box much wider than the cut-off, the stages that look at only a part of it miss nothing. */
#include "tests/integration/harness.h"

#include <criterion/criterion.h>
#include <string.h>

static struct recipe wide_recipe(fmx_electrostatics electrostatics)
{
    struct recipe recipe = standard_recipe(electrostatics);
    recipe.system.atom_count = 2400;
    recipe.system.cutoff = 0.6;
    recipe.system.box = (fmx_box){{{2, 0, 0}, {0, 6, 0}, {0, 0, 4}}};
    skew_box(&recipe.system.box, 0.4);
    return recipe;
}

/* The lists outlive some of these steps, in a box that is no longer the one of their search. */
static void expect_reference_while_drifting(struct subject *subject)
{
    enum { STEPS = 7 };
    const double shear[3][3] = {{1}, {0, 1}, {0, 0.008, 1}};
    for (int step = 0; step < STEPS; step++) {
        expect_reference(subject);
        synthetic_deform(subject->sample, shear, true);
        for (size_t atom = 0; atom < subject->sample->system.atom_count; atom++)
            subject->sample->positions[atom][1 + step % 2] +=
                atom / MOLECULE_ATOMS % 2 ? 0.03 : -0.03;
    }
    const uint64_t searches = subject_info(subject).searches;
    cr_expect(searches > 1 && searches < STEPS, "%lu searches", searches);
    subject_close(subject);
}

Test(wide, a_grid_whose_planes_are_cut_into_strips)
{
    struct recipe recipe = wide_recipe(FMX_PME);
    memcpy(recipe.system.pme_grid, (int32_t[]){125, 375, 27}, sizeof recipe.system.pme_grid);
    struct subject subject = subject_open(recipe);
    expect_reference_while_drifting(&subject);
}

static struct subject perturb_every(size_t spacing, struct synthetic *sample)
{
    static fmx_perturbation perturbations[MAX_SYNTHETIC_ATOMS];
    fmx_system *system = &sample->system;
    for (size_t atom = 0; atom < system->atom_count; atom += spacing)
        perturbations[system->perturbation_count++] =
            (fmx_perturbation){(int32_t)atom, sample->types[atom], -sample->charges[atom]};
    system->perturbations = perturbations;
    system->lambda = (fmx_lambda){0.1, 0.5};
    return subject_adopt(sample);
}

Test(wide, perturbed_atoms_everywhere)
{
    const struct recipe recipe = wide_recipe(FMX_COULOMB);
    struct subject subject = perturb_every(7, synthetic_create(&recipe));
    expect_reference_while_drifting(&subject);
}

Test(wide, perturbed_atoms_outgrow_their_lists)
{
    struct recipe recipe = standard_recipe(FMX_COULOMB);
    struct synthetic *sample = synthetic_create(&recipe);
    for (int axis = 0; axis < 3; axis++)
        sample->system.box.vectors[axis][axis] = 30;
    struct subject subject = perturb_every(1, sample);
    expect_reference(&subject);
    cr_expect_gt(subject_info(&subject).repeats, 0);
    subject_close(&subject);
}

Test(wide, a_system_without_a_box_takes_no_more_memory_than_in_one)
{
    uint64_t bytes[2];
    for (int no_box = 0; no_box < 2; no_box++) {
        struct recipe recipe = wide_recipe(FMX_REACTION_FIELD);
        recipe.system.no_box = no_box;
        struct subject subject = subject_open(recipe);
        expect_reference(&subject);
        bytes[no_box] = subject_info(&subject).device_bytes;
        subject_close(&subject);
    }
    cr_expect_lt(bytes[1], 2 * bytes[0]);
}

/* Most columns cross a gap, which gives each a long cluster. */
Test(wide, two_slabs_apart_along_x)
{
    struct recipe recipe = standard_recipe(FMX_REACTION_FIELD);
    struct synthetic *sample = synthetic_create(&recipe);
    sample->system.box.vectors[0][0] = 12;
    for (size_t atom = 0; atom < sample->system.atom_count; atom++)
        sample->positions[atom][0] += atom / MOLECULE_ATOMS % 2 ? 5 : 0;
    struct subject subject = subject_adopt(sample);
    expect_reference_while_drifting(&subject);
}
