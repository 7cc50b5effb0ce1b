/*
 * Reads and writes the checkpoint of one replica.
 *
 * The file is the line "forcemux checkpoint VERSION", one line of JSON, the positions and the
 * velocities as little-endian doubles, and a CRC-32 of all that precedes it.
 */
#ifndef CLIENT_CLI_MD_CHECKPOINT_H
#define CLIENT_CLI_MD_CHECKPOINT_H

#include "client/cli/md/files.h"
#include "client/dynamics/ladder.h"
#include "client/dynamics/trend.h"

#include <jansson.h>

/* What stays the same throughout a run, however often it is continued. */
struct run_identity {
    json_t *settings; /* values by the names that messages give them */
    uint32_t system_checksum, origin_checksum;
    uint64_t first_step;
    double first_time;
};

/* How far a replica's run has come. */
struct run_progress {
    struct replica_progress replica;
    struct trend total_energy; /* against time */
    struct md_extents extents;
    uint64_t exchange_count;
};

struct checkpoint {
    struct run_identity identity;
    struct run_progress progress;
    struct ladder ladder; /* it has no rungs without replica exchange */
    size_t atom_count;
    const double *positions, *velocities;
};

/* An existing file is replaced only by a complete one. */
fmx_status checkpoint_write(const char *path, const struct checkpoint *checkpoint,
                            fmx_error *error);

/* Call checkpoint_free whether or not this succeeds. */
fmx_status checkpoint_read(const char *path, struct checkpoint *checkpoint, fmx_error *error);
void checkpoint_free(struct checkpoint *checkpoint);

#endif
