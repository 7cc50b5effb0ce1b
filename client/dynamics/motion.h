/* Sums over the velocities of a set of atoms. */
#ifndef CLIENT_DYNAMICS_MOTION_H
#define CLIENT_DYNAMICS_MOTION_H

struct motion {
    double kinetic_energy; /* kJ/mol */
    double momentum[3];    /* dalton nm/ps */
    /* The kinetic energy of the change in the velocities since the half step, in kJ/mol. */
    double half_step_excess;
};

#endif
