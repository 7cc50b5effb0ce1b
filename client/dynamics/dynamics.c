/* Velocity Verlet with constraints, over the blocks and the network together. */
#include "client/dynamics/dynamics.h"

#include "client/dynamics/molecules.h"
#include "client/reference/reference.h"
#include "proto/error.h"
#include "proto/term_kinds.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In this many steps of 2 fs a water diffuses by about half a nanometre. */
enum { RECALL_INTERVAL = 10000 };

static size_t coordinate_count(const struct dynamics *dynamics)
{
    return 3 * dynamics->model->system.atom_count;
}

static bool is_own(const struct dynamics *dynamics, size_t atom)
{
    return atom >= dynamics->own.first && atom < dynamics->own.first + dynamics->own.count;
}

/* Puts each of this rank's atoms in a block or in the network. */
static fmx_status arrange_atoms(struct dynamics *dynamics, fmx_error *error)
{
    struct clusters clusters;
    fmx_status status = clusters_find(dynamics->model, &clusters, error);
    if (status != FMX_OK)
        return status;
    size_t kept = 0;
    for (size_t i = 0; i < clusters.count; i++)
        if (is_own(dynamics, (size_t)clusters.list[i].atoms[0]))
            clusters.list[kept++] = clusters.list[i];
    clusters.count = kept;
    bool *left_out = clusters.is_member;
    for (size_t atom = 0; atom < dynamics->model->system.atom_count; atom++)
        left_out[atom] |= !is_own(dynamics, atom);

    status = blocks_create(&clusters, &dynamics->blocks, error);
    if (status == FMX_OK)
        status = network_create(dynamics->model, left_out, &dynamics->network, error);
    clusters_free(&clusters);
    return status;
}

static fmx_status allocate(struct dynamics *dynamics, fmx_error *error)
{
    size_t count = coordinate_count(dynamics);
    dynamics->positions = calloc(count, sizeof(float));
    dynamics->forces = dynamics->force_storage = calloc(count + 1, sizeof(float));
    dynamics->full_positions = calloc(count, sizeof(double));
    dynamics->full_velocities = calloc(count, sizeof(double));
    dynamics->recalled = calloc(count, sizeof(double));
    dynamics->continuous = calloc(count, sizeof(double));
    dynamics->molecules = find_first_atoms(dynamics->model, LINKS_ALL);
    if (!dynamics->positions || !dynamics->forces || !dynamics->full_positions ||
        !dynamics->full_velocities || !dynamics->recalled || !dynamics->continuous ||
        !dynamics->molecules)
        return fail_out_of_memory(error);
    return arrange_atoms(dynamics, error);
}

/* A term of one atom is an external force, unless its last parameter, the force constant, is 0. */
static bool has_external_forces(const fmx_system *system)
{
    for (size_t list = 0; list < system->term_list_count; list++) {
        const fmx_terms *terms = &system->term_lists[list];
        const struct term_kind *kind = &term_kinds[terms->kind];
        for (size_t i = 0; kind->atom_count == 1 && i < terms->count; i++)
            if (terms->parameters[(i + 1) * kind->parameter_count - 1] != 0)
                return true;
    }
    return false;
}

static fmx_status count_freedom(struct dynamics *dynamics, const struct network *whole,
                                fmx_error *error)
{
    const struct model *model = dynamics->model;
    if (whole->atom_count + model->system.site_count == model->system.atom_count)
        for (size_t i = 0; i < model->system.atom_count; i++)
            dynamics->free_mass += model->masses[i];
    dynamics->conserves_momentum = dynamics->free_mass > 0 && !has_external_forces(&model->system);
    dynamics->has_thermal_center = dynamics->free_mass > 0 && !dynamics->conserves_momentum;
    size_t lost = whole->bond_count + (dynamics->conserves_momentum ? 3 : 0);
    if (3 * whole->atom_count <= lost + (dynamics->has_thermal_center ? 2 : 0))
        return fail(error, FMX_ERROR_INPUT,
                    "nothing can move: there are %zu atoms with mass and %zu constraints",
                    whole->atom_count, whole->bond_count);
    dynamics->degrees_of_freedom = 3 * whole->atom_count - lost;
    return FMX_OK;
}

/* A step from rest, with every atom in one network, moves the atoms onto their constraints. */
static fmx_status place_atoms(struct dynamics *dynamics, fmx_error *error)
{
    const struct model *model = dynamics->model;
    double *positions = dynamics->full_positions;
    memcpy(positions, model->positions, coordinate_count(dynamics) * sizeof *positions);
    struct network whole;
    fmx_status status = network_create(model, NULL, &whole, error);
    if (status == FMX_OK)
        status = count_freedom(dynamics, &whole, error);
    if (status == FMX_OK)
        status = join_constrained_atoms(model, positions, error);
    if (status == FMX_OK)
        status = network_drift(&whole, 1, positions, dynamics->full_velocities, error);
    network_free(&whole);
    return status;
}

static void set_velocities(struct dynamics *dynamics, double temperature, struct random *random)
{
    const struct model *model = dynamics->model;
    for (size_t i = 0; i < coordinate_count(dynamics); i++) {
        double mass = model->masses[i / 3], *velocity = &dynamics->full_velocities[i];
        if (mass == 0)
            *velocity = 0;
        else if (model->velocities)
            *velocity = model->velocities[i];
        else
            *velocity = sqrt(BOLTZMANN_CONSTANT * temperature / mass) * random_normal(random);
    }
}

/* Takes up the state in the full arrays, with stray molecules called back. */
static void load(struct dynamics *dynamics)
{
    double *positions = dynamics->full_positions, *before = dynamics->continuous;
    memcpy(before, positions, coordinate_count(dynamics) * sizeof *before);
    recall_molecules(&dynamics->model->system, dynamics->molecules, positions);
    blocks_load(&dynamics->blocks, positions, dynamics->full_velocities);
    dynamics->backup.has_lattice_shifts = false;
    for (size_t i = 0; i < coordinate_count(dynamics); i++) {
        dynamics->recalled[i] += before[i] - positions[i];
        dynamics->positions[i] = (float)positions[i];
    }
}

static void pool(const struct dynamics *dynamics, double *vectors)
{
    if (dynamics->team)
        dynamics->team->pool(dynamics->own, dynamics->model->system.atom_count, vectors);
}

/* Brings the full arrays up to date: all the positions, and this rank's velocities. */
static void store(struct dynamics *dynamics)
{
    blocks_store(&dynamics->blocks, dynamics->full_positions, dynamics->full_velocities);
    pool(dynamics, dynamics->full_positions);
}

void dynamics_gather(struct dynamics *dynamics)
{
    store(dynamics);
    pool(dynamics, dynamics->full_velocities);
}

fmx_status dynamics_create(struct dynamics *dynamics, const struct model *model, double dt,
                           double temperature, struct random *random, fmx_error *error)
{
    *dynamics = (struct dynamics){
        .own.count = model->system.atom_count, .model = model, .dt = dt, .synchronised = true};
    if (model->system.atom_count == 0)
        return fail(error, FMX_ERROR_INPUT, "the system has no atoms");
    fmx_status status = allocate(dynamics, error);
    if (status == FMX_OK)
        status = place_atoms(dynamics, error);
    if (status == FMX_OK) {
        set_velocities(dynamics, temperature, random);
        load(dynamics);
        status = dynamics_synchronise(dynamics, error);
    }
    if (status != FMX_OK) {
        dynamics_free(dynamics);
        return status;
    }
    if (!model->velocities) {
        dynamics_remove_center_motion(dynamics);
        dynamics_set_temperature(dynamics, temperature);
    }
    return FMX_OK;
}

void dynamics_free(struct dynamics *dynamics)
{
    free(dynamics->positions);
    free(dynamics->force_storage);
    free(dynamics->full_positions);
    free(dynamics->full_velocities);
    free(dynamics->recalled);
    free(dynamics->continuous);
    free(dynamics->molecules);
    free(dynamics->backup.sites);
    free(dynamics->backup.full_positions);
    free(dynamics->backup.full_velocities);
    free(dynamics->backup.recalled);
    free(dynamics->backup.continuous);
    blocks_free(&dynamics->blocks);
    network_free(&dynamics->network);
    *dynamics = (struct dynamics){0};
}

fmx_status dynamics_divide(struct dynamics *dynamics, const struct team *team,
                           struct atom_range own, fmx_error *error)
{
    store(dynamics);
    blocks_free(&dynamics->blocks);
    network_free(&dynamics->network);
    dynamics->team = team;
    dynamics->own = own;
    fmx_status status = arrange_atoms(dynamics, error);
    if (status == FMX_OK)
        load(dynamics);
    return status;
}

static fmx_status move_atoms(struct dynamics *dynamics, fmx_error *error)
{
    double dt = dynamics->dt, kick = dynamics->synchronised ? dt / 2 : dt;
    dynamics->synchronised = false;
    int32_t unmet = blocks_advance(&dynamics->blocks, dynamics->forces, (float)kick, (float)dt,
                                   dynamics->positions);
    if (unmet != NO_ATOM)
        return fail(error, FMX_ERROR_INPUT, "the constraints of atom %d cannot be met", unmet);

    struct network *network = &dynamics->network;
    network_kick(network, dynamics->forces, kick, dynamics->full_velocities);
    fmx_status status =
        network_drift(network, dt, dynamics->full_positions, dynamics->full_velocities, error);
    for (size_t i = 0; i < network->atom_count; i++)
        for (int32_t k = 3 * network->atoms[i]; k < 3 * network->atoms[i] + 3; k++)
            dynamics->positions[k] = (float)dynamics->full_positions[k];
    return status;
}

fmx_status dynamics_advance(struct dynamics *dynamics, fmx_error *error)
{
    fmx_status status = move_atoms(dynamics, error);
    if (++dynamics->steps % RECALL_INTERVAL == 0) {
        store(dynamics);
        load(dynamics);
    }
    return status;
}

/* Applies the forces for `kick` ps, constrains the velocities, and measures them. */
static fmx_status kick_and_measure(struct dynamics *dynamics, double kick, fmx_error *error)
{
    struct network *network = &dynamics->network;
    double *velocities = dynamics->full_velocities, *before = dynamics->continuous;
    struct motion motion = {};
    blocks_synchronise(&dynamics->blocks, dynamics->forces, (float)kick, &motion);
    network_copy_vectors(network, before, velocities);
    network_kick(network, dynamics->forces, kick, velocities);
    fmx_status status =
        network_synchronise(network, dynamics->full_positions, velocities, &motion, error);
    for (size_t i = 0; i < network->atom_count; i++)
        for (int32_t atom = network->atoms[i], k = 3 * atom; k < 3 * atom + 3; k++)
            motion.half_step_excess +=
                0.5 * network->masses[atom] * pow(velocities[k] - before[k], 2);
    if (dynamics->team)
        status = dynamics->team->add_up(status, &motion, error);

    dynamics->kinetic_energy = motion.kinetic_energy;
    if (kick != 0)
        dynamics->half_step_excess = motion.half_step_excess;
    for (int d = 0; d < 3 && dynamics->free_mass > 0; d++)
        dynamics->flow[d] = motion.momentum[d] / dynamics->free_mass;
    if (status == FMX_OK && !isfinite(dynamics->kinetic_energy))
        return fail(error, FMX_ERROR_INPUT, "the kinetic energy is not finite");
    return status;
}

fmx_status dynamics_synchronise(struct dynamics *dynamics, fmx_error *error)
{
    const double kick = dynamics->synchronised ? 0 : dynamics->dt / 2;
    dynamics->synchronised = true;
    return kick_and_measure(dynamics, kick, error);
}

fmx_status dynamics_start(struct dynamics *dynamics, fmx_error *error)
{
    fmx_status status = kick_and_measure(dynamics, -dynamics->dt / 2, error);
    if (status == FMX_OK)
        status = kick_and_measure(dynamics, dynamics->dt / 2, error);
    return status;
}

const double *dynamics_positions(struct dynamics *dynamics)
{
    store(dynamics);
    for (size_t i = 0; i < coordinate_count(dynamics); i++)
        dynamics->continuous[i] = dynamics->full_positions[i] + dynamics->recalled[i];
    reference_place_sites(&dynamics->model->system, dynamics->continuous);
    return dynamics->continuous;
}

struct snapshot dynamics_snapshot(struct dynamics *dynamics)
{
    struct snapshot snapshot = {dynamics_positions(dynamics), dynamics->full_velocities, 0};
    pool(dynamics, dynamics->full_velocities);
    const struct model *model = dynamics->model;
    for (size_t i = 0; i < model->constraint_count; i++) {
        const fmx_constraint *constraint = &model->constraints[i];
        const double *a = &snapshot.positions[3 * constraint->atoms[0]];
        const double *b = &snapshot.positions[3 * constraint->atoms[1]];
        double length = hypot(hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
        snapshot.constraint_error =
            fmax(snapshot.constraint_error, fabs(length / constraint->length - 1));
    }
    return snapshot;
}
