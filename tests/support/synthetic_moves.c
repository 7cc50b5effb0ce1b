/* Moves the atoms of a synthetic system, or restates it in other units. */
#include "client/reference/geometry.h"
#include "tests/support/synthetic.h"

/* In nm, on either side of the cut-off. */
#define SHELL 1e-4

static void store(double *row, struct vector value)
{
    row[0] = value.x;
    row[1] = value.y;
    row[2] = value.z;
}

static void multiply_rows(double (*rows)[3], size_t count, const double matrix[3][3])
{
    const struct vector basis[] = {vector_at(matrix[0]), vector_at(matrix[1]),
                                   vector_at(matrix[2])};
    for (size_t i = 0; i < count; i++)
        store(rows[i], combine(basis, rows[i][0], rows[i][1], rows[i][2]));
}

void synthetic_deform(struct synthetic *synthetic, const double matrix[3][3], bool box_too)
{
    multiply_rows(synthetic->positions, synthetic->system.atom_count, matrix);
    multiply_rows(synthetic->system.box.vectors, box_too ? 3 : 0, matrix);
}

void synthetic_scatter(struct synthetic *synthetic, size_t group, int boxes)
{
    struct lattice lattice = lattice_of(&synthetic->system.box);
    double shift[3] = {0};
    for (size_t atom = 0; atom < synthetic->system.atom_count; atom++) {
        for (int edge = 0; edge < 3 && atom % group == 0; edge++)
            shift[edge] = floor(synthetic_uniform(synthetic, -boxes, boxes + 1));
        double *position = synthetic->positions[atom];
        store(position,
              add(vector_at(position), combine(lattice.edges, shift[0], shift[1], shift[2])));
    }
}

void synthetic_wrap(struct synthetic *synthetic)
{
    struct lattice lattice = lattice_of(&synthetic->system.box);
    struct vector centre = {lattice.edges[0].x / 2, lattice.edges[1].y / 2, lattice.edges[2].z / 2};
    for (size_t atom = 0; atom < synthetic->system.atom_count; atom++) {
        double *position = synthetic->positions[atom];
        store(position,
              add(centre, nearest_image(&lattice, subtract(vector_at(position), centre))));
    }
}

static void round_to_single(double *row)
{
    for (int axis = 0; axis < 3; axis++) {
        /* Volatile, since GCC 12's vectoriser can drop a conversion to float and back. */
        volatile float rounded = (float)row[axis];
        row[axis] = rounded;
    }
}

/* How far to nudge an atom to help it clear all earlier atoms: 0 if it is clear already. */
static double nudge_needed(const struct synthetic *synthetic, size_t atom, double closest)
{
    struct lattice lattice = lattice_of(&synthetic->system.box);
    struct vector position = vector_at(synthetic->positions[atom]);
    for (size_t other = 0; other < atom; other++) {
        struct vector apart = subtract(position, vector_at(synthetic->positions[other]));
        double r = norm(nearest_image(&lattice, apart));
        if (r < closest)
            return closest / 8;
        if (fabs(r - synthetic->system.cutoff) < SHELL)
            return 4 * SHELL;
    }
    return 0;
}

void synthetic_settle(struct synthetic *synthetic, double closest)
{
    for (int row = 0; row < 3; row++)
        round_to_single(synthetic->system.box.vectors[row]);
    for (size_t atom = 0; atom < synthetic->system.atom_count; atom++) {
        double *position = synthetic->positions[atom];
        round_to_single(position);
        for (double nudge; (nudge = nudge_needed(synthetic, atom, closest)) > 0;) {
            for (int axis = 0; axis < 3; axis++)
                position[axis] += synthetic_uniform(synthetic, -nudge, nudge);
            round_to_single(position);
        }
    }
}

static void divide(double *values, size_t count, size_t stride, double unit)
{
    for (size_t i = 0; i < count; i++)
        values[i * stride] /= unit;
}

void synthetic_change_units(struct synthetic *synthetic, double length, double energy,
                            double charge)
{
    fmx_system *system = &synthetic->system;
    system->length_unit = length;
    system->energy_unit = energy;
    system->coulomb_constant = FMX_COULOMB_CONSTANT * charge * charge / (length * energy);
    charge = charge ? charge : 1;
    system->cutoff /= length;
    system->switch_distance /= length;
    system->ewald_alpha *= length;
    const double shrink[3][3] = {{1 / length, 0, 0}, {0, 1 / length, 0}, {0, 0, 1 / length}};
    synthetic_deform(synthetic, shrink, true);
    divide(synthetic->charges, system->atom_count, 1, charge);
    divide(synthetic->sigma, system->type_count, 1, length);
    divide(synthetic->epsilon, system->type_count, 1, energy);
    size_t entries = system->c6 ? system->type_count * system->type_count : 0;
    divide(synthetic->c6, entries, 1, energy * pow(length, 6));
    divide(synthetic->c12, entries, 1, energy * pow(length, 12));

    /* Written out, not taken from term_kinds, so that a slip in that table shows. */
    const double units[BONDED_KINDS][TERM_MAX_PARAMETERS] = {
        [FMX_PAIR] = {charge * charge, length, energy},
        [FMX_BOND] = {length, energy / (length * length)},
        [FMX_ANGLE] = {1, energy},
        [FMX_PERIODIC_TORSION] = {1, 1, energy},
        [FMX_RB_TORSION] = {energy, energy, energy, energy, energy, energy},
    };
    for (int kind = 0; kind < BONDED_KINDS; kind++)
        for (unsigned k = 0; k < term_kinds[kind].parameter_count; k++)
            divide(synthetic->term_parameters[kind] + k, synthetic->term_lists[kind].count,
                   term_kinds[kind].parameter_count, units[kind][k]);
}
