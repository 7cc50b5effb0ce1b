/* What must hold for any system, tried on seeded random ones. */
#include "tests/integration/harness.h"
#include "tests/support/brute_force.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SEEDS = 4 };

/* A reaction field, since a mesh would follow a translation only to its own error. */
static struct synthetic *random_sample(uint64_t seed)
{
    struct recipe recipe = standard_recipe(FMX_REACTION_FIELD);
    recipe.seed = seed;
    recipe.system.switch_distance = 0.6;
    skew_box(&recipe.system.box, 0.12 * (double)seed);
    struct synthetic *sample = synthetic_create(&recipe);
    synthetic_settle(sample, 0);
    return sample;
}

/* `change` alters a sample, and the answer that it should then have. */
static void expect_invariant(void (*change)(struct synthetic *, struct answer *))
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct subject before = subject_adopt(random_sample(seed));
        subject_evaluate(&before, WANT_BOTH);
        struct synthetic *changed = random_sample(seed);
        change(changed, before.answer);
        struct subject after = subject_adopt(changed);
        subject_evaluate(&after, WANT_BOTH);
        expect_close(after.answer, before.answer, WANT_BOTH, SINGLE_PRECISION);
        subject_close(&before);
        subject_close(&after);
    }
}

static void translate(struct synthetic *sample, struct answer *answer)
{
    for (int axis = 0; axis < 3; axis++) {
        double shift = synthetic_uniform(sample, -2, 2);
        for (size_t atom = 0; atom < answer->atom_count; atom++)
            sample->positions[atom][axis] += shift;
    }
}

static void shift_molecules(struct synthetic *sample, struct answer *answer)
{
    (void)answer;
    synthetic_scatter(sample, MOLECULE_ATOMS, 1);
}

static void swap(void *array, size_t size, size_t i, size_t j)
{
    char kept[3 * sizeof(double)], *bytes = array;
    memcpy(kept, bytes + i * size, size);
    memmove(bytes + i * size, bytes + j * size, size);
    memcpy(bytes + j * size, kept, size);
}

static void exchange_names(int32_t *atoms, size_t count, int32_t i, int32_t j)
{
    for (size_t k = 0; k < count; k++)
        atoms[k] = atoms[k] == i ? j : atoms[k] == j ? i : atoms[k];
}

static void shuffle(struct synthetic *sample, struct answer *answer)
{
    for (int32_t i = 1; (size_t)i < answer->atom_count; i++) {
        int32_t j = (int32_t)synthetic_uniform(sample, 0, i + 1);
        swap(sample->positions, sizeof *sample->positions, i, j);
        swap(answer->forces, sizeof *sample->positions, i, j);
        swap(sample->charges, sizeof *sample->charges, i, j);
        swap(sample->types, sizeof *sample->types, i, j);
        exchange_names((int32_t *)sample->exclusions, 2 * sample->system.exclusion_count, i, j);
        for (int kind = 0; kind < BONDED_KINDS; kind++)
            exchange_names(sample->term_atoms[kind],
                           sample->term_lists[kind].count * term_kinds[kind].atom_count, i, j);
    }
}

Test(invariance, translation)
{
    expect_invariant(translate);
}

Test(invariance, lattice_shifts)
{
    expect_invariant(shift_molecules);
}

Test(invariance, atom_order)
{
    expect_invariant(shuffle);
}

/* Along the force itself, so that the energy changes by far more than its rounding. */
Test(gradient, the_work_of_the_forces_is_the_energy_lost)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        struct subject subject = subject_adopt(random_sample(seed));
        double *positions = (double *)subject.sample->positions, *forces = subject.answer->forces;
        size_t count = 3 * subject.answer->atom_count;
        subject_evaluate(&subject, WANT_BOTH);
        double lost = subject.answer->totals.energy, work = 0, moves[3 * 640] = {0};
        for (size_t i = 0; i < count; i++) {
            moves[i] = 2e-4 * tanh(forces[i] / 100);
            positions[i] += moves[i];
            work += moves[i] * forces[i] / 2;
        }
        subject_evaluate(&subject, WANT_BOTH);
        for (size_t i = 0; i < count; i++)
            work += moves[i] * forces[i] / 2;
        lost -= subject.answer->totals.energy;
        cr_expect_float_eq(work, lost, 1e-3 * lost, "work %.6f, energy lost %.6f", work, lost);
        subject_close(&subject);
    }
}

Test(pair_list, equals_all_pairs_in_random_triclinic_boxes)
{
    struct synthetic *dice = random_sample(1);
    for (int seed = 1; seed <= 6 * SEEDS; seed++) {
        fmx_box box = {0};
        for (int column = 0; column < 3; column++) {
            double edge = box.vectors[column][column] = synthetic_uniform(dice, 1.61, 3.5);
            for (int row = column + 1; row < 3; row++)
                box.vectors[row][column] = synthetic_uniform(dice, -edge, edge);
        }
        struct recipe recipe =
            pair_counting_recipe((size_t)synthetic_uniform(dice, 20, 220), 0.8, box);
        recipe.seed = seed;
        struct subject subject = subject_open(recipe);
        synthetic_scatter(subject.sample, 1, 1);
        synthetic_settle(subject.sample, 0.1);
        subject_evaluate(&subject, WANT_BOTH);
        assert_same_pairs(subject.sample, subject.answer, WANT_BOTH, seed);
        subject_close(&subject);
    }
    free(dice);
}
