/* The systems of the chaos test, and the closed path along which each one's atoms move. */
#ifndef TESTS_CHAOS_SCRIPT_H
#define TESTS_CHAOS_SCRIPT_H

#include "tests/support/synthetic.h"

enum { SCRIPTS = 6, FRAMES = 16, MOST_STEPS = 1 << 22 };

struct script {
    struct synthetic *synthetic;
    size_t count;     /* of numbers in a frame */
    float *positions; /* by frame */

    /* Of the undisturbed run, in memory that all processes share. */
    float *forces;   /* by frame */
    uint64_t *marks; /* by the number of steps taken */
};

/* They differ in size and in electrostatics, and need two variants of the kernels. */
void scripts_write(struct script scripts[SCRIPTS], size_t most_atoms);

/* Zeroed memory that a forked process shares. It lasts as long as the program. */
void *shared_allocate(size_t bytes);

#endif
