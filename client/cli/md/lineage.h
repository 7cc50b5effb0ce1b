/*
 * Refuses an input State that another file supersedes, by the contents of the files.
 *
 * The numbered States that replicas write record the checksum of the unnumbered State that they
 * continue, their base, over any number of runs.
 */
#ifndef CLIENT_CLI_MD_LINEAGE_H
#define CLIENT_CLI_MD_LINEAGE_H

#include "client/cli/md/simulation.h"

/* Sets `base_checksum`. Call it while the model holds the input State. Not collective. */
fmx_status lineage_check(struct simulation *simulation, bool has_checkpoint, fmx_error *error);

#endif
