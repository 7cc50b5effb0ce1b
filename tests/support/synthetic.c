/* Makes seeded systems of any size and form. */
#include "tests/support/synthetic.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In nm. */
#define BOND_LENGTH 0.25
#define JITTER 0.04

struct recipe standard_recipe(fmx_electrostatics electrostatics)
{
    struct recipe recipe = {
        .system = {.atom_count = 640,
                   .cutoff = 0.8,
                   .box = {{{2, 0, 0}, {0, 2.5, 0}, {0, 0, 2}}},
                   .electrostatics = electrostatics,
                   .type_count = 5},
        .seed = 1,
        .excluded = true,
        .bonded = true,
    };
    if (electrostatics == FMX_PME) {
        recipe.system.ewald_alpha = 3.5;
        for (int axis = 0; axis < 3; axis++)
            recipe.system.pme_grid[axis] = (int32_t)(8 * recipe.system.box.vectors[axis][axis]);
    }
    return recipe;
}

void use_odd_grid(struct recipe *recipe)
{
    memcpy(recipe->system.pme_grid, (int32_t[]){21, 25, 15}, sizeof recipe->system.pme_grid);
}

void skew_box(fmx_box *box, double fraction)
{
    box->vectors[1][0] = fraction * box->vectors[0][0];
    box->vectors[2][0] = -0.7 * fraction * box->vectors[0][0];
    box->vectors[2][1] = fraction * box->vectors[1][1];
}

double synthetic_uniform(struct synthetic *synthetic, double low, double high)
{
    /* Knuth's 64-bit linear congruential generator, of which only the top bits are good. */
    synthetic->random_state = synthetic->random_state * 6364136223846793005u + 1442695040888963407u;
    return low + (high - low) * ldexp((double)(synthetic->random_state >> 24), -40);
}

int synthetic_corner(size_t atom, int axis)
{
    /* A Gray code walks along the cube's edges. */
    unsigned link = atom % MOLECULE_ATOMS;
    return (link ^ link >> 1) >> axis & 1;
}

/* The brick under a triangular box's diagonal tiles space too, so skew keeps molecules apart. */
static void place_atoms(struct synthetic *synthetic, double jitter)
{
    const fmx_system *system = &synthetic->system;
    size_t sites[3] = {1, 1, 1};
    double pitch[3];
    for (int axis = 0; axis < 3; axis++)
        pitch[axis] = system->box.vectors[axis][axis];
    while (sites[0] * sites[1] * sites[2] * MOLECULE_ATOMS < system->atom_count) {
        int widest = pitch[1] > pitch[0];
        widest = pitch[2] > pitch[widest] ? 2 : widest;
        pitch[widest] = system->box.vectors[widest][widest] / ++sites[widest];
    }
    for (size_t atom = 0; atom < system->atom_count; atom++) {
        size_t site = atom / MOLECULE_ATOMS;
        for (int axis = 0; axis < 3; axis++) {
            synthetic->positions[atom][axis] = (double)(site % sites[axis]) * pitch[axis] +
                                               synthetic_corner(atom, axis) * BOND_LENGTH +
                                               synthetic_uniform(synthetic, -jitter, jitter);
            site /= sites[axis];
        }
    }
}

/* Signs alternate along a chain, as in a salt, so that the energy is no sum that cancels. */
static void assign_charges(struct synthetic *synthetic, enum charging charging)
{
    for (size_t atom = 0; atom < synthetic->system.atom_count; atom++) {
        double charge = (atom % 2 ? -1 : 1) * synthetic_uniform(synthetic, 0, 0.9);
        synthetic->charges[atom] = charging == CHARGES_ALL_ONE ? 1 : charge;
    }
    synthetic->system.charges = charging == CHARGES_NONE ? NULL : synthetic->charges;
}

/* Each entry is drawn on its own, so that no mixing rule could stand in for the table. */
static void fill_table(struct synthetic *synthetic)
{
    size_t types = synthetic->system.type_count;
    cr_assert_leq(types, MAX_SYNTHETIC_TABLE_TYPES);
    for (size_t a = 0; a < types; a++) {
        for (size_t b = 0; b <= a; b++) {
            synthetic->c6[a * types + b] = synthetic->c6[b * types + a] =
                synthetic_uniform(synthetic, 0, 2e-3);
            synthetic->c12[a * types + b] = synthetic->c12[b * types + a] =
                synthetic_uniform(synthetic, 0, 2e-7);
        }
    }
    synthetic->system.c6 = synthetic->c6;
    synthetic->system.c12 = synthetic->c12;
}

static void assign_types(struct synthetic *synthetic)
{
    fmx_system *system = &synthetic->system;
    if (!system->type_count)
        return;
    for (size_t atom = 0; atom < system->atom_count; atom++)
        synthetic->types[atom] = (int32_t)synthetic_uniform(synthetic, 0, system->type_count);
    system->types = system->type_count == system->atom_count ? NULL : synthetic->types;
    if (system->mixing == FMX_MIX_TABLE) {
        fill_table(synthetic);
        return;
    }
    for (size_t type = 0; type < system->type_count; type++) {
        synthetic->sigma[type] = synthetic_uniform(synthetic, 0.16, 0.27);
        /* Like the hydrogens of water, some types have no Lennard-Jones. */
        synthetic->epsilon[type] = type % 4 == 3 ? 0 : synthetic_uniform(synthetic, 0.3, 1.5);
    }
    system->sigma = synthetic->sigma;
    system->epsilon = synthetic->epsilon;
}

void synthetic_exclude(struct synthetic *synthetic, size_t i, size_t j)
{
    int32_t *pair = synthetic->exclusions[synthetic->system.exclusion_count++];
    pair[0] = (int32_t)i;
    pair[1] = (int32_t)j;
    synthetic->system.exclusions = synthetic->exclusions[0];
}

static bool chain_goes_on(const struct synthetic *synthetic, size_t atom, size_t bonds)
{
    return atom % MOLECULE_ATOMS + bonds < MOLECULE_ATOMS &&
           atom + bonds < synthetic->system.atom_count;
}

static void add_terms(struct synthetic *synthetic, fmx_term_kind kind)
{
    static const double ranges[BONDED_KINDS][TERM_MAX_PARAMETERS][2] = {
        [FMX_PAIR] = {{-0.3, 0.3}, {0.15, 0.25}, {0, 1}},
        [FMX_BOND] = {{0.22, 0.28}, {2000, 8000}},
        [FMX_ANGLE] = {{1.3, 2}, {50, 200}},
        [FMX_PERIODIC_TORSION] = {{0, 7}, {-M_PI, M_PI}, {-10, 10}},
        [FMX_RB_TORSION] = {{-9, 9}, {-9, 9}, {-9, 9}, {-9, 9}, {-9, 9}, {-9, 9}},
    };
    const struct term_kind *shape = &term_kinds[kind];
    fmx_terms *list = &synthetic->term_lists[kind];
    int32_t *atoms = synthetic->term_atoms[kind];
    double *parameters = synthetic->term_parameters[kind];
    *list = (fmx_terms){kind, synthetic->system.periodic_exclusions, 0, atoms, parameters};
    size_t stride = kind == FMX_PAIR ? 3 : 1;
    for (size_t first = 0; first < synthetic->system.atom_count; first++) {
        if (!chain_goes_on(synthetic, first, stride * (shape->atom_count - 1)))
            continue;
        for (unsigned k = 0; k < shape->atom_count; k++)
            *atoms++ = (int32_t)(first + k * stride);
        for (unsigned k = 0; k < shape->parameter_count; k++) {
            double value = synthetic_uniform(synthetic, ranges[kind][k][0], ranges[kind][k][1]);
            *parameters++ = kind == FMX_PERIODIC_TORSION && k == 0 ? floor(value) : value;
        }
        list->count++;
    }
    synthetic->system.term_lists = synthetic->term_lists;
    synthetic->system.term_list_count++;
}

struct synthetic *synthetic_create(const struct recipe *recipe)
{
    cr_assert_leq(recipe->system.atom_count, MAX_SYNTHETIC_ATOMS);
    struct synthetic *synthetic = calloc(1, sizeof *synthetic);
    if (!synthetic)
        abort();
    synthetic->system = recipe->system;
    synthetic->system.size = sizeof synthetic->system;
    synthetic->random_state = recipe->seed * 0x9e3779b97f4a7c15u;
    place_atoms(synthetic, recipe->regular ? 0 : JITTER);
    assign_charges(synthetic, recipe->charging);
    assign_types(synthetic);
    for (size_t atom = 0; recipe->excluded && atom < recipe->system.atom_count; atom++)
        for (size_t bonds = 1; bonds <= 3 && chain_goes_on(synthetic, atom, bonds); bonds++)
            synthetic_exclude(synthetic, atom, atom + bonds);
    for (int kind = 0; recipe->bonded && kind < BONDED_KINDS; kind++)
        add_terms(synthetic, kind);
    return synthetic;
}
