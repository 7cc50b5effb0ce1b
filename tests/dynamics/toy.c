/* A gas of small molecules with every kind of constraint, each atom on a spring. */
#include "tests/dynamics/toy.h"

#include <criterion/criterion.h>
#include <math.h>

static const double SPRING = 2000; /* kJ/mol/nm^2 */

static const double TETRAHEDRON[5][3] = {
    {0, 0, 0}, {.06, .06, .06}, {.06, -.06, -.06}, {-.06, .06, -.06}, {-.07, -.07, .07}};

static const struct blueprint {
    int atom_count, bond_count;
    double masses[5];
    int bonds[4][2];
} blueprints[MOLECULE_KINDS] = {
    [ION] = {1, 0, {23}, {{0}}},
    [HYDROXYL] = {2, 1, {16, 1}, {{0, 1}}},
    [METHYLENE] = {3, 2, {12, 1, 2}, {{1, 0}, {0, 2}}},
    [METHYL] = {4, 3, {12, 1, 1, 3}, {{0, 1}, {2, 0}, {3, 0}}},
    [WATER] = {3, 3, {16, 1, 1}, {{1, 2}, {0, 1}, {2, 0}}},
    [HEAVY_WATER] = {3, 3, {16, 2, 2}, {{0, 1}, {0, 2}, {1, 2}}},
    [SEMIHEAVY_WATER] = {3, 3, {16, 1, 2}, {{0, 1}, {0, 2}, {1, 2}}},
    [METHANE] = {5, 4, {12, 1, 1, 1, 1}, {{0, 1}, {0, 2}, {0, 3}, {0, 4}}},
    [CHAIN] = {4, 3, {14, 15, 14, 15}, {{1, 0}, {0, 2}, {2, 3}}},
};

struct toy *toy_empty(void)
{
    static struct toy toy;
    toy.model = (struct model){
        .masses = toy.masses, .positions = toy.positions, .constraints = toy.constraints};
    return &toy;
}

static void add_one(struct toy *toy, const struct blueprint *blueprint)
{
    struct model *model = &toy->model;
    const int first = (int)model->system.atom_count, count = blueprint->atom_count;
    const double cosine = cos(first), sine = sin(first);
    cr_assert_leq(first + count, TOY_ATOMS);
    int32_t atoms[5] = {0};
    for (int i = 0; i < count; i++) {
        const double *site = TETRAHEDRON[i];
        atoms[i] = first + (i + first / count) % count;
        toy->masses[atoms[i]] = blueprint->masses[i];
        double *position = &toy->positions[3 * atoms[i]];
        position[0] = 2 * sine + cosine * site[0] - sine * site[1];
        position[1] = 2 * cosine + sine * site[0] + cosine * site[1];
        position[2] = 0.001 * first + site[2];
    }
    for (int i = 0; i < blueprint->bond_count; i++) {
        const int *ends = blueprint->bonds[i];
        const double *a = TETRAHEDRON[ends[0]], *b = TETRAHEDRON[ends[1]];
        toy->constraints[model->constraint_count++] = (fmx_constraint){
            {atoms[ends[0]], atoms[ends[1]]}, hypot(hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2])};
    }
    model->system.atom_count += count;
}

void toy_add(struct toy *toy, enum molecule kind, int count)
{
    for (int i = 0; i < count; i++)
        add_one(toy, &blueprints[kind]);
}

struct toy *toy_mixture(void)
{
    struct toy *toy = toy_empty();
    for (int kind = 0; kind < MOLECULE_KINDS; kind++)
        toy_add(toy, kind, LANES + 1 + kind);
    return toy;
}

double toy_forces(const struct toy *toy, const float *positions, float *forces)
{
    double energy = 0;
    for (size_t i = 0; i < 3 * toy->model.system.atom_count; i++) {
        double stretch = positions[i] - toy->positions[i];
        forces[i] = (float)(-SPRING * stretch);
        energy += SPRING / 2 * stretch * stretch;
    }
    return energy;
}

void toy_start(struct dynamics *dynamics, const struct toy *toy, double dt)
{
    struct random random = random_start(1, 0);
    fmx_error error;
    cr_assert_eq(dynamics_create(dynamics, &toy->model, dt, 300, &random, &error), FMX_OK, "%s",
                 error.message);
    toy_forces(toy, dynamics->positions, dynamics->forces);
}

double toy_run(struct dynamics *dynamics, const struct toy *toy, int steps)
{
    double energy = 0;
    fmx_error error;
    for (int step = 0; step < steps; step++) {
        cr_assert_eq(dynamics_advance(dynamics, &error), FMX_OK, "%s", error.message);
        energy = toy_forces(toy, dynamics->positions, dynamics->forces);
    }
    cr_assert_eq(dynamics_synchronise(dynamics, &error), FMX_OK, "%s", error.message);
    return energy;
}
