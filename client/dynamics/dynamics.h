/*
 * Velocity Verlet with constraints. The caller supplies the forces.
 *
 * The second half-kick of a step and the first of the next are one kick, with one constraint
 * solve, unless the caller asks for the velocities in between with dynamics_synchronise.
 *
 * The kinetic energy at the time of the positions conserves the total energy best, but a mode of
 * angular frequency w holds only 1 - (w dt / 2)^2 of its thermal share there. The temperature is
 * therefore that of the mean kinetic energy of the two neighbouring half steps.
 */
#ifndef CLIENT_DYNAMICS_DYNAMICS_H
#define CLIENT_DYNAMICS_DYNAMICS_H

#include "client/dynamics/blocks.h"
#include "client/dynamics/network.h"
#include "client/dynamics/team.h"
#include "client/dynamics/thermostat.h"

/* A copy of the atoms' state, made by dynamics_save. */
struct dynamics_backup {
    struct site *sites;
    double *full_positions, *full_velocities, *recalled, *continuous;
    bool has_lattice_shifts; /* no molecule has been moved by a lattice vector since the copy */
};

/* Arrays hold x, y and z for every atom. Units: nm, ps, dalton, kJ/mol. */
struct dynamics {
    float *positions; /* for the caller to read */
    /* For the caller to write, once for each set of positions. It may point them at an array of its
     * own, if one float past the end can be read. */
    float *forces;
    struct atom_range own; /* the atoms that move here; the arrays are of no use for others */
    uint64_t degrees_of_freedom;
    /* No atom is fixed or feels an external force. The center of mass then has no temperature, and
     * its three degrees of freedom are not counted. */
    bool conserves_momentum;
    double kinetic_energy; /* at the time of the positions, as of the last dynamics_synchronise */
    bool synchronised;     /* the velocities are at the time of the positions */

    /* The rest is private. */
    const struct model *model;
    const struct team *team; /* NULL if all atoms move here */
    float *force_storage;
    double dt;
    double free_mass; /* of the whole system; 0 if fixed atoms keep its centre from drifting */
    double flow[3];   /* the velocity of that centre, or 0 if free_mass is */
    bool has_thermal_center; /* external forces move that centre, and no atom is fixed */
    double half_step_excess; /* the mean kinetic energy of the half steps, less kinetic_energy */
    uint64_t steps;
    int32_t *molecules;
    struct blocks blocks;
    struct network network; /* the atoms that are not in blocks */
    /* The state of the network's atoms, and of the others when the blocks have been stored. */
    double *full_positions, *full_velocities;
    double *recalled;   /* the lattice vectors that have been taken off the positions */
    double *continuous; /* room for the two together */
    struct dynamics_backup backup;
};

/*
 * Starts from the model's positions, moved onto the constraints, and from its velocities; if it
 * has none, they are drawn at `temperature`. The model must outlive the dynamics.
 */
fmx_status dynamics_create(struct dynamics *dynamics, const struct model *model, double dt,
                           double temperature, struct random *random, fmx_error *error);
void dynamics_free(struct dynamics *dynamics);

/*
 * Before the first step: leaves all but the `own` atoms, which no constraint may tie to others, to
 * the rest of the team. The calls below that return a status or positions are then collective,
 * though the team learns of a failure in dynamics_advance only if the caller tells it.
 */
fmx_status dynamics_divide(struct dynamics *dynamics, const struct team *team,
                           struct atom_range own, fmx_error *error);

/* Call it once the first forces are written, on which the temperature depends. */
fmx_status dynamics_start(struct dynamics *dynamics, fmx_error *error);

/* Takes one step, to new positions. After a failure, only the backup holds a valid state. */
fmx_status dynamics_advance(struct dynamics *dynamics, fmx_error *error);

/* Brings the velocities to the time of the positions, and measures them. */
fmx_status dynamics_synchronise(struct dynamics *dynamics, fmx_error *error);

/* In double precision, with the virtual sites in place, and with no jumps by lattice vectors. They
 * are valid until the next step. */
const double *dynamics_positions(struct dynamics *dynamics);

/* The rest may only be called between dynamics_synchronise and the next step. */

/* Copies the positions and velocities of all atoms into the backup. */
fmx_status dynamics_save(struct dynamics *dynamics, fmx_error *error);

/* Multiplies the thermal velocities by `factor`. A conserved momentum stays as it is. */
void dynamics_rescale(struct dynamics *dynamics, double factor);

/* Rescales so that dynamics_temperature returns `temperature`. */
void dynamics_set_temperature(struct dynamics *dynamics, double temperature);

/* Sets a conserved momentum to zero. Does nothing if the momentum is not conserved. */
void dynamics_remove_center_motion(struct dynamics *dynamics);

/* Applies the thermostat for `elapsed` ps, and sets a conserved momentum to zero. */
void dynamics_apply_thermostat(struct dynamics *dynamics, const struct thermostat *thermostat,
                               double elapsed, struct random *random);

/*
 * Likewise for the rigid rotation of a non-periodic system that conserves momentum. Rescaling
 * cannot turn its angular momentum, and would give the share of those degrees of freedom to the
 * others. Does nothing to any other system. Collective.
 */
void dynamics_thermalize_rotation(struct dynamics *dynamics, const struct thermostat *thermostat,
                                  double elapsed, struct random *random);

double dynamics_temperature(const struct dynamics *dynamics);

struct snapshot {
    const double *positions, *velocities; /* valid until the next step */
    double constraint_error;              /* the largest relative error of a constrained length */
};

struct snapshot dynamics_snapshot(struct dynamics *dynamics);

/* Brings `full_positions` and `full_velocities` up to date for the atoms of all ranks. */
void dynamics_gather(struct dynamics *dynamics);

/*
 * The state at the last dynamics_save, valid until the next one, without its `constraint_error`.
 * Not collective. Another thread may call it during any function but dynamics_save.
 */
struct snapshot dynamics_read_backup(struct dynamics *dynamics);

#endif
