/* Writes an OpenMM State as XML, which both OpenMM and another run can start from. */
#ifndef CLIENT_CLI_MD_STATE_XML_H
#define CLIENT_CLI_MD_STATE_XML_H

#include "client/openmm/model.h"

struct output_state {
    uint64_t step;
    double time; /* ps */
    const double *positions, *velocities;
    struct run_metadata run;
};

/* Takes the box and the parameters from `model`. A path that ends in .gz, .bz2 or .xz gets that
 * compression. An existing file is replaced only by a complete one. */
fmx_status write_state_xml(const char *path, const struct model *model,
                           const struct output_state *state, fmx_error *error);

#endif
