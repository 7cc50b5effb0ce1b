/* One evaluation under way, and the parts of the physics that each add to it. */
#ifndef CLIENT_REFERENCE_EVALUATION_H
#define CLIENT_REFERENCE_EVALUATION_H

#include "client/reference/geometry.h"
#include "proto/cmap.h"
#include "proto/term_kinds.h"

enum { MAX_SPLINE_ORDER = 10 };

struct ewald_parameters {
    double alpha;
    int grid[3], order;
};

/* Everything is in the system's own units. */
struct evaluation {
    const fmx_system *system; /* lowered */
    const double *positions;  /* with the sites in place */
    struct lattice lattice;   /* if the system has a cut-off */
    double coulomb_constant;
    double coulomb_cutoff; /* infinite if there is none; a converged sum may lengthen it */
    struct ewald_parameters ewald;
    bool periodic;
    uint32_t skip;
    fmx_lambda lambda;
    struct atom_state *atoms;
    struct cmap_patch *patches;

    double *forces;
    fmx_totals totals;
    fmx_lambda derivatives;
    fmx_atom_totals *atom_totals; /* NULL if they are not wanted */
    /* The atoms that share whatever is being added, equally. With none, the totals alone gain. */
    size_t owners[TERM_MAX_ATOMS], owner_count;
};

struct atom_state {
    double charge, charge_slope; /* at the Coulomb lambda, and its derivative by it */
    double charges[2];           /* in states A and B */
    size_t types[2];
};

/* Lennard-Jones and direct Coulomb between atoms, with the meshes' corrections for exclusions. */
fmx_status add_pairs(struct evaluation *evaluation, fmx_error *error);
/* The reciprocal-space, self and net-charge terms of PME, and the first two of LJ-PME. */
fmx_status add_coulomb_mesh(struct evaluation *evaluation, fmx_error *error);
fmx_status add_dispersion_mesh(struct evaluation *evaluation, fmx_error *error);
fmx_status add_dispersion_correction(struct evaluation *evaluation, fmx_error *error);
void add_listed_terms(struct evaluation *evaluation, const fmx_terms *list);
/* Comes last: passes each virtual site's force to its parents. */
void spread_site_forces(struct evaluation *evaluation);

static inline void own(struct evaluation *evaluation, const int32_t *atoms, size_t count)
{
    evaluation->owner_count = count;
    for (size_t k = 0; k < count; k++)
        evaluation->owners[k] = atoms[k];
}

static inline void add_energy(struct evaluation *evaluation, fmx_energy_part part, double energy)
{
    evaluation->totals.parts[part] += energy;
    for (size_t k = 0; evaluation->atom_totals && k < evaluation->owner_count; k++)
        evaluation->atom_totals[evaluation->owners[k]].energy += energy / evaluation->owner_count;
}

/* Of the virial's six elements, in the order of fmx_atom_totals. */
static const int VIRIAL_ROWS[6] = {0, 1, 2, 0, 0, 1}, VIRIAL_COLUMNS[6] = {0, 1, 2, 1, 2, 2};

static inline void add_virial_element(struct evaluation *evaluation, int element, double value)
{
    int row = VIRIAL_ROWS[element], column = VIRIAL_COLUMNS[element];
    evaluation->totals.virial[column][row] = evaluation->totals.virial[row][column] += value;
    for (size_t k = 0; evaluation->atom_totals && k < evaluation->owner_count; k++)
        evaluation->atom_totals[evaluation->owners[k]].virial[element] +=
            value / evaluation->owner_count;
}

static inline struct vector position_of(const struct evaluation *evaluation, size_t atom)
{
    return vector_at(evaluation->positions + 3 * atom);
}

/* The vector from one atom to another, or to its nearest image. */
static inline struct vector displacement(const struct evaluation *evaluation, size_t from,
                                         size_t to, bool periodic)
{
    struct vector apart = subtract(position_of(evaluation, to), position_of(evaluation, from));
    return periodic ? nearest_image(&evaluation->lattice, apart) : apart;
}

static inline void add_force(struct evaluation *evaluation, size_t atom, struct vector force)
{
    double *sum = evaluation->forces + 3 * atom;
    sum[0] += force.x;
    sum[1] += force.y;
    sum[2] += force.z;
}

/* Adds the outer product of two vectors to the virial. Each term's products sum to a symmetric one.
 */
static inline void add_virial(struct evaluation *evaluation, struct vector a, struct vector b)
{
    const double left[] = {a.x, a.y, a.z}, right[] = {b.x, b.y, b.z};
    for (int k = 0; k < 6; k++)
        add_virial_element(evaluation, k, left[VIRIAL_ROWS[k]] * right[VIRIAL_COLUMNS[k]]);
}

/* Adds the forces and virial of an energy whose gradient along `apart` = to - from is given. */
static inline void add_gradient(struct evaluation *evaluation, size_t from, size_t to,
                                struct vector apart, struct vector gradient)
{
    add_force(evaluation, from, gradient);
    add_force(evaluation, to, scale(-1, gradient));
    add_virial(evaluation, apart, scale(-1, gradient));
}

/* Adds an energy that goes as 1 / volume and so, under any strain, is its own pressure. */
static inline void add_volume_term(struct evaluation *evaluation, fmx_energy_part part,
                                   double energy)
{
    add_energy(evaluation, part, energy);
    for (int axis = 0; axis < 3; axis++)
        add_virial_element(evaluation, axis, energy);
}

#endif
