/* The self-test's system, and its answer by plain sums that share nothing with the kernels. */
#include "daemon/engine/specimen.h"

#include <complex.h>
#include <math.h>
#include <string.h>

#define CUTOFF 0.9
#define FAINTNESS 1e-4
/* With WAVES either way along each axis, both of Ewald's sums converge to 1e-5. */
#define ALPHA 3.5
enum { WAVES = 8 };

static const double edges[3] = {1.9, 2.0, 2.1};
static const int cells[3] = {4, 4, 3};
/* These and the terms' parameters make each kind of force tens to hundreds of kJ/mol/nm. */
static const double sigma[2] = {0.1, 0.36}, epsilon[2] = {0, 5};
static const double chain_charges[CHAIN_ATOMS] = {0.5, -0.3, -0.6, 0.4};

/* By fmx_term_kind. */
static const struct {
    int atom_count, parameter_count;
    int32_t atoms[CHAIN_ATOMS];
    double parameters[3];
} terms[CHAIN_TERMS] = {
    [FMX_PAIR] = {2, 3, {0, 3}, {0.05, 0.2, 0.5}},
    [FMX_BOND] = {2, 2, {1, 2}, {0.11, 4000}},
    [FMX_ANGLE] = {3, 2, {0, 1, 2}, {1.9, 30}},
    [FMX_PERIODIC_TORSION] = {4, 3, {0, 1, 2, 3}, {2, 0, 3}},
};

static double dot(const double a[3], const double b[3])
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static double lennard_jones(double size, double depth, double r)
{
    const double power = pow(size / r, 6);
    return 4 * depth * power * (power - 1);
}

/* Of the terms of a chain, given its atoms' coordinates one after another. */
static double chain_energy(const double x[3 * CHAIN_ATOMS])
{
    double a[3], b[3], c[3], span[3];
    for (int axis = 0; axis < 3; axis++) {
        a[axis] = x[3 + axis] - x[axis];
        b[axis] = x[6 + axis] - x[3 + axis];
        c[axis] = x[9 + axis] - x[6 + axis];
        span[axis] = x[9 + axis] - x[axis];
    }
    const double aa = dot(a, a), ab = dot(a, b), bb = dot(b, b), bc = dot(b, c);
    const double r = sqrt(dot(span, span)), theta = acos(-ab / sqrt(aa * bb));
    const double phi =
        acos((ab * bc - dot(a, c) * bb) / sqrt((aa * bb - ab * ab) * (bb * dot(c, c) - bc * bc)));
    const double *pair = terms[FMX_PAIR].parameters, *bond = terms[FMX_BOND].parameters;
    const double *angle = terms[FMX_ANGLE].parameters;
    const double *torsion = terms[FMX_PERIODIC_TORSION].parameters;
    return FMX_COULOMB_CONSTANT * pair[0] / r + lennard_jones(pair[1], pair[2], r) +
           bond[1] / 2 * pow(sqrt(bb) - bond[0], 2) + angle[1] / 2 * pow(theta - angle[0], 2) +
           torsion[2] * (1 + cos(torsion[0] * phi));
}

static void add_chain_terms(struct specimen *specimen, int first)
{
    const double step = 1e-6;
    double x[3 * CHAIN_ATOMS];
    for (int k = 0; k < 3 * CHAIN_ATOMS; k++)
        x[k] = specimen->positions[first + k / 3][k % 3];
    specimen->energy += chain_energy(x);
    for (int k = 0; k < 3 * CHAIN_ATOMS; k++) {
        x[k] += step;
        const double above = chain_energy(x);
        x[k] -= 2 * step;
        specimen->forces[first + k / 3][k % 3] -= (above - chain_energy(x)) / (2 * step);
        x[k] += step;
    }
}

static void add_pair(struct specimen *specimen, int i, int j)
{
    double d[3];
    for (int axis = 0; axis < 3; axis++) {
        d[axis] = (double)specimen->positions[i][axis] - specimen->positions[j][axis];
        d[axis] -= edges[axis] * rint(d[axis] / edges[axis]);
    }
    const double r = sqrt(dot(d, d));
    if (r >= CUTOFF)
        return;
    const bool excluded = i / CHAIN_ATOMS == j / CHAIN_ATOMS;
    const double product = FMX_COULOMB_CONSTANT * specimen->charges[i] * specimen->charges[j];
    const double coulomb = product * (erfc(ALPHA * r) - excluded) / r;
    double push = coulomb + product * M_2_SQRTPI * ALPHA * exp(-ALPHA * ALPHA * r * r);
    specimen->energy += coulomb;
    if (!excluded && specimen->types[i] && specimen->types[j]) {
        const double energy = lennard_jones(sigma[1], epsilon[1], r);
        specimen->energy += energy;
        push += 6 * energy + specimen_repulsion(r) * r / 2;
    }
    for (int axis = 0; axis < 3; axis++) {
        specimen->forces[i][axis] += push * d[axis] / (r * r);
        specimen->forces[j][axis] -= push * d[axis] / (r * r);
    }
}

/* `waves` holds each atom's charge times exp(i k r). The opposite wave is counted too. */
static void add_wave(struct specimen *specimen, const double k[3], const double complex waves[])
{
    const double weight = 4 * M_PI * FMX_COULOMB_CONSTANT / (edges[0] * edges[1] * edges[2]) *
                          exp(-dot(k, k) / (4 * ALPHA * ALPHA)) / dot(k, k);
    double complex sum = 0;
    for (int i = 0; i < SPECIMEN_ATOMS; i++)
        sum += waves[i];
    specimen->energy += weight * creal(sum * conj(sum));
    for (int i = 0; i < SPECIMEN_ATOMS; i++)
        for (int axis = 0; axis < 3; axis++)
            specimen->forces[i][axis] += 2 * weight * k[axis] * cimag(waves[i] * conj(sum));
}

/* Those with these wave numbers along x and y; of two opposite waves, one. */
static void add_line_of_waves(struct specimen *specimen, int x, int y, const double complex turns[])
{
    double k[3] = {2 * M_PI * x / edges[0], 2 * M_PI * y / edges[1], 0};
    double complex waves[SPECIMEN_ATOMS];
    for (int i = 0; i < SPECIMEN_ATOMS; i++)
        waves[i] = specimen->charges[i] *
                   cexp(I * (k[0] * specimen->positions[i][0] + k[1] * specimen->positions[i][1]));
    for (int z = 0; x * x + y * y + z * z <= WAVES * WAVES; z++) {
        k[2] = 2 * M_PI * z / edges[2];
        if (z > 0 || y > 0 || (y == 0 && x > 0))
            add_wave(specimen, k, waves);
        for (int i = 0; i < SPECIMEN_ATOMS; i++)
            waves[i] *= turns[i];
    }
}

static void solve(struct specimen *specimen, bool faint)
{
    double complex turns[SPECIMEN_ATOMS];
    for (int i = 0; i < SPECIMEN_ATOMS; i++) {
        turns[i] = cexp(2 * M_PI * I * specimen->positions[i][2] / edges[2]);
        specimen->energy -=
            FMX_COULOMB_CONSTANT * M_2_SQRTPI / 2 * ALPHA * pow(specimen->charges[i], 2);
        for (int j = 0; j < i; j++)
            add_pair(specimen, i, j);
        if (i % CHAIN_ATOMS == 0)
            add_chain_terms(specimen, i);
    }
    for (int x = -WAVES; !faint && x <= WAVES; x++)
        for (int y = -WAVES; y <= WAVES; y++)
            add_line_of_waves(specimen, x, y, turns);
}

/* A crank along z in the chain's own cell, with each coordinate a little off. */
static void place_chain(struct specimen *specimen, int chain)
{
    static const double crank[CHAIN_ATOMS][3] = {
        {0.1, 0, 0}, {0, 0, 0.05}, {0, 0, 0.18}, {0, 0.1, 0.23}};
    const int cell[3] = {chain % cells[0], chain / cells[0] % cells[1],
                         chain / (cells[0] * cells[1])};
    for (int k = 0; k < CHAIN_ATOMS; k++) {
        const int atom = chain * CHAIN_ATOMS + k;
        specimen->charges[atom] = chain % 3 ? chain_charges[k] : -chain_charges[k];
        specimen->types[atom] = k == 1 || k == 2;
        for (int axis = 0; axis < 3; axis++)
            specimen->positions[atom][axis] =
                cell[axis] * edges[axis] / cells[axis] + crank[k][axis] +
                0.015 * sin(pow(3 * atom + axis, 2)) + 0.05 * sin(pow(3 * chain + axis, 2));
    }
}

static void list_chain(struct specimen *specimen, int chain)
{
    const int first = chain * CHAIN_ATOMS;
    int32_t (*exclusion)[2] = specimen->exclusions + (size_t)chain * CHAIN_EXCLUSIONS;
    for (int i = 0; i < CHAIN_ATOMS; i++)
        for (int j = 0; j < i; j++)
            memcpy(exclusion++, (int32_t[2]){first + j, first + i}, sizeof *exclusion);
    for (int kind = 0; kind < CHAIN_TERMS; kind++) {
        for (int k = 0; k < terms[kind].atom_count; k++)
            specimen->term_atoms[kind][chain * terms[kind].atom_count + k] =
                first + terms[kind].atoms[k];
        for (int k = 0; k < terms[kind].parameter_count; k++)
            specimen->term_parameters[kind][chain * terms[kind].parameter_count + k] =
                terms[kind].parameters[k];
    }
}

void specimen_make(struct specimen *specimen, bool faint)
{
    memset(specimen, 0, sizeof *specimen);
    for (int chain = 0; chain < SPECIMEN_CHAINS; chain++) {
        place_chain(specimen, chain);
        list_chain(specimen, chain);
    }
    for (int kind = 0; kind < CHAIN_TERMS; kind++)
        specimen->lists[kind] =
            (fmx_terms){kind, false, SPECIMEN_CHAINS, specimen->term_atoms[kind],
                        specimen->term_parameters[kind]};
    specimen->system = (fmx_system){
        .size = sizeof(fmx_system),
        .atom_count = SPECIMEN_ATOMS,
        .cutoff = CUTOFF,
        .lj_cutoff = CUTOFF,
        .box = {{{edges[0], 0, 0}, {0, edges[1], 0}, {0, 0, edges[2]}}},
        .charges = specimen->charges,
        .electrostatics = FMX_PME,
        .type_count = 2,
        .types = specimen->types,
        .sigma = sigma,
        .epsilon = epsilon,
        .exclusion_count = (size_t)SPECIMEN_CHAINS * CHAIN_EXCLUSIONS,
        .exclusions = *specimen->exclusions,
        .term_list_count = CHAIN_TERMS,
        .term_lists = specimen->lists,
    };
    for (int atom = 0; faint && atom < SPECIMEN_ATOMS; atom++)
        specimen->charges[atom] *= FAINTNESS;
    solve(specimen, faint);
}

double specimen_repulsion(double distance)
{
    return 48 * epsilon[1] * pow(sigma[1] / distance, 12) / distance;
}
