/* The reader's public face, libforcemux_openmm. */
#include "client/openmm/model.h"
#include "proto/error.h"

#include <stdlib.h>

struct owned_model {
    fmx_model view; /* first, so that its address is the whole's */
    struct model model;
};

fmx_status fmx_model_read(const char *system_path, const char *state_path, fmx_model **model,
                          fmx_error *error)
{
    if (model)
        *model = NULL;
    if (!system_path || !state_path || !model)
        return fail(error, FMX_ERROR_INPUT, "a path or the place for the model is NULL");
    struct owned_model *owned = malloc(sizeof *owned);
    if (!owned)
        return fail_out_of_memory(error);
    fmx_status status = model_read(system_path, state_path, &owned->model, error);
    if (status != FMX_OK) {
        free(owned);
        return status;
    }
    owned->view = (fmx_model){.system = &owned->model.system,
                              .masses = owned->model.masses,
                              .positions = owned->model.positions,
                              .velocities = owned->model.velocities,
                              .constraint_count = owned->model.constraint_count,
                              .constraints = owned->model.constraints};
    *model = &owned->view;
    return FMX_OK;
}

void fmx_model_free(fmx_model *model)
{
    struct owned_model *owned = (struct owned_model *)model;
    if (owned)
        model_free(&owned->model);
    free(owned);
}
