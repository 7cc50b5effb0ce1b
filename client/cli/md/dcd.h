/* Writes a trajectory in the DCD format of CHARMM and NAMD. */
#ifndef CLIENT_CLI_MD_DCD_H
#define CLIENT_CLI_MD_DCD_H

#include "forcemux_types.h"

#include <stdio.h>

/* The size of the first record, which holds the frame count and is rewritten after each frame. */
constexpr size_t DCD_CONTROL_BYTES = 92;

/* Frames come every `interval` steps of `dt` ps, from `first_step` on. */
struct dcd {
    FILE *file;
    const fmx_system *system;
    double dt;
    int32_t interval, frame_count;
    uint64_t first_step;
};

/* Each returns false, with errno set, if the file could not be written. */
bool dcd_begin(const struct dcd *dcd);
/* Updates the first record of an existing file. */
bool dcd_write_control(const struct dcd *dcd);
/* Adds positions in nm. The file is complete after every frame. */
bool dcd_append(struct dcd *dcd, const double *positions);

#endif
