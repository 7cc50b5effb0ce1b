/* Moves atoms under any network of constraints, by iterative RATTLE in double precision. */
#include "client/dynamics/network.h"

#include "proto/error.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Rigid triangles converge slowly, in up to some hundreds of sweeps. */
enum { MAX_SWEEPS = 2000 };
/* The relative error that is left in a bond's length, and in its rate of change a picosecond. */
static const double LENGTH_TOLERANCE = 1e-7, RATE_TOLERANCE = 1e-5;

struct network_bond {
    int32_t tail, head;
    double tail_mobility, head_mobility; /* the inverse masses, or 0 for a fixed atom */
    double squared_length;
    double vector[3]; /* from tail to head, at the start of the step */
};

static double mobility(double mass)
{
    return mass > 0 ? 1 / mass : 0;
}

fmx_status network_create(const struct model *model, const bool *left_out, struct network *network,
                          fmx_error *error)
{
    const double *masses = model->masses;
    *network = (struct network){
        .masses = masses,
        .atoms = calloc(model->system.atom_count, sizeof *network->atoms),
        .bonds = calloc(model->constraint_count + 1, sizeof *network->bonds),
    };
    if (!network->atoms || !network->bonds) {
        network_free(network);
        return fail_out_of_memory(error);
    }
    for (size_t i = 0; i < model->system.atom_count; i++)
        if (masses[i] > 0 && !(left_out && left_out[i]))
            network->atoms[network->atom_count++] = (int32_t)i;
    for (size_t i = 0; i < model->constraint_count; i++) {
        const fmx_constraint *constraint = &model->constraints[i];
        int32_t tail = constraint->atoms[0], head = constraint->atoms[1];
        if (masses[tail] + masses[head] > 0 && !(left_out && left_out[tail]))
            network->bonds[network->bond_count++] =
                (struct network_bond){.tail = tail,
                                      .head = head,
                                      .tail_mobility = mobility(masses[tail]),
                                      .head_mobility = mobility(masses[head]),
                                      .squared_length = constraint->length * constraint->length};
    }
    return FMX_OK;
}

void network_free(struct network *network)
{
    free(network->atoms);
    free(network->bonds);
    *network = (struct network){0};
}

void network_kick(const struct network *network, const float *forces, double duration,
                  double *velocities)
{
    for (size_t i = 0; i < network->atom_count; i++) {
        int32_t atom = network->atoms[i];
        double factor = duration / network->masses[atom];
        for (int d = 0; d < 3; d++)
            velocities[3 * atom + d] += factor * forces[3 * atom + d];
    }
}

/*
 * Gives one bond the impulse that restores its length after `dt` or, if `dt` is 0, that stops it
 * from changing. Returns true if it needed none.
 */
static bool correct(const struct network_bond *bond, double dt, double *velocities)
{
    double *tail = &velocities[3 * bond->tail], *head = &velocities[3 * bond->head];
    double stretch = -bond->squared_length, rate = 0, alignment = 0;
    for (int d = 0; d < 3; d++) {
        double relative = head[d] - tail[d], ahead = bond->vector[d] + dt * relative;
        stretch += ahead * ahead;
        rate += ahead * relative;
        alignment += ahead * bond->vector[d];
    }
    if (dt > 0 ? fabs(stretch) < 2 * LENGTH_TOLERANCE * bond->squared_length
               : fabs(rate) < RATE_TOLERANCE * bond->squared_length)
        return true;

    double excess = dt > 0 ? stretch / (2 * dt) : rate;
    double impulse = excess / (alignment * (bond->tail_mobility + bond->head_mobility));
    for (int d = 0; d < 3; d++) {
        tail[d] += impulse * bond->tail_mobility * bond->vector[d];
        head[d] -= impulse * bond->head_mobility * bond->vector[d];
    }
    return false;
}

static fmx_status rattle(struct network *network, double dt, const double *positions,
                         double *velocities, fmx_error *error)
{
    for (size_t i = 0; i < network->bond_count; i++) {
        struct network_bond *bond = &network->bonds[i];
        for (int d = 0; d < 3; d++)
            bond->vector[d] = positions[3 * bond->head + d] - positions[3 * bond->tail + d];
    }
    for (int sweep = 1;; sweep++) {
        const struct network_bond *unmet = NULL;
        for (size_t i = 0; i < network->bond_count; i++)
            if (!correct(&network->bonds[i], dt, velocities))
                unmet = &network->bonds[i];
        if (!unmet)
            return FMX_OK;
        if (sweep == MAX_SWEEPS)
            return fail(error, FMX_ERROR_INPUT,
                        "the constraint of %g nm between atoms %d and %d cannot be met",
                        sqrt(unmet->squared_length), unmet->tail, unmet->head);
    }
}

fmx_status network_drift(struct network *network, double dt, double *positions, double *velocities,
                         fmx_error *error)
{
    fmx_status status = rattle(network, dt, positions, velocities, error);
    for (size_t i = 0; i < network->atom_count && status == FMX_OK; i++)
        for (int d = 0; d < 3; d++)
            positions[3 * network->atoms[i] + d] += dt * velocities[3 * network->atoms[i] + d];
    return status;
}

fmx_status network_synchronise(struct network *network, const double *positions, double *velocities,
                               struct motion *motion, fmx_error *error)
{
    fmx_status status = rattle(network, 0, positions, velocities, error);
    for (size_t i = 0; i < network->atom_count; i++) {
        int32_t atom = network->atoms[i];
        for (int d = 0; d < 3; d++) {
            double momentum = network->masses[atom] * velocities[3 * atom + d];
            motion->momentum[d] += momentum;
            motion->kinetic_energy += 0.5 * momentum * velocities[3 * atom + d];
        }
    }
    return status;
}

void network_copy_vectors(const struct network *network, double *to, const double *from)
{
    for (size_t i = 0; i < network->atom_count; i++)
        memcpy(&to[3 * network->atoms[i]], &from[3 * network->atoms[i]], 3 * sizeof *to);
}
