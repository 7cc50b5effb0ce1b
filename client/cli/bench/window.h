/* Turns a system into one lambda window of the annihilation of some of its atoms. */
#ifndef CLIENT_CLI_BENCH_WINDOW_H
#define CLIENT_CLI_BENCH_WINDOW_H

#include "forcemux_types.h"

/* Along the path, the atoms lose their charges and then their Lennard-Jones. */
struct path {
    size_t first_atom, atom_count;
    int window_count;
};

struct window {
    /* The arrays that the changed system points to. */
    double *sigma, *epsilon;
    fmx_perturbation *perturbations;
    /* The other windows: all of them, or the nearest that a step can take. */
    fmx_lambda others[FMX_MAX_OTHER_LAMBDAS];
    size_t other_count;
};

/* Free the window in any case. */
fmx_status window_apply(struct window *window, fmx_system *system, const struct path *path,
                        int index, fmx_error *error);
void window_free(struct window *window);

#endif
