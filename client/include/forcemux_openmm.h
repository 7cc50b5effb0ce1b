/* Reads a system and its state from OpenMM's XML files, as the `forcemux` command does. */
#ifndef FORCEMUX_OPENMM_H
#define FORCEMUX_OPENMM_H

#include "forcemux.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct fmx_constraint {
    int32_t atoms[2];
    double length;
} fmx_constraint;

/* Only the library makes one, so it may grow at its end. Units: nm, ps, dalton, kJ/mol and e. */
typedef struct fmx_model {
    const fmx_system *system; /* its box is the State's */
    const double *masses;
    const double *positions;
    const double *velocities; /* NULL if the State has none */
    size_t constraint_count;
    const fmx_constraint *constraints;
} fmx_model;

/* Reads a serialised System and State. A message names the file, the line and the cause. */
FMX_API fmx_status fmx_model_read(const char *system_path, const char *state_path,
                                  fmx_model **model, fmx_error *error);
/* Frees all that the model points to. Accepts NULL. */
FMX_API void fmx_model_free(fmx_model *model);

#ifdef __cplusplus
}
#endif

#endif
