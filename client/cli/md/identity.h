/* Identifies a run by its System, State and options, so that no other takes its checkpoint. */
#ifndef CLIENT_CLI_MD_IDENTITY_H
#define CLIENT_CLI_MD_IDENTITY_H

#include "client/cli/md/checkpoint.h"

/* `ladder` has no rungs without replica exchange. The caller releases `identity->settings`. */
fmx_status identity_create(struct run_identity *identity, const struct md_settings *settings,
                           const struct model *model, const struct ladder *ladder, int replica,
                           int replica_count, fmx_error *error);

/* Fails, naming the difference, unless the checkpoint from `path` belongs to the run `identity`. */
fmx_status identity_check(const struct run_identity *identity, const struct model *model,
                          const struct checkpoint *checkpoint, const char *path, fmx_error *error);

#endif
