/* Sums over waves: by smooth particle-mesh Ewald, or one by one. */
#ifndef CLIENT_REFERENCE_MESH_H
#define CLIENT_REFERENCE_MESH_H

#include "client/reference/evaluation.h"
#include "client/reference/potentials.h"

/* The energy (constant / 2V) times the sum over waves m of kernel(m^2) |amplitude(m)|^2. */
struct wave_sum {
    fmx_energy_part part;
    struct ewald_parameters ewald;
    const double *weights; /* one an atom */
    double constant;
    struct potential (*kernel)(double alpha, double m2); /* its slope is by m^2 */
};

fmx_status add_waves_on_mesh(struct evaluation *evaluation, const struct wave_sum *sum,
                             fmx_error *error);
/* Every wave but m = 0, up to the largest numbers along the three edges. */
fmx_status add_waves_one_by_one(struct evaluation *evaluation, const struct wave_sum *sum,
                                const int32_t largest[3], fmx_error *error);

#endif
