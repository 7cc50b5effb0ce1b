/* Names the files of a replica, and checks them before the run. */
#ifndef CLIENT_CLI_MD_PATHS_H
#define CLIENT_CLI_MD_PATHS_H

#include "client/cli/md/file_system.h"
#include "client/cli/md/settings.h"

constexpr int ONLY_REPLICA = -1;

struct md_paths {
    char *input_state;
    bool has_own_input_state;         /* input_state is the replica's file, not STATE itself */
    char *outputs[OUTPUT_KIND_COUNT]; /* nullptr if not requested */
};

/* Turns "out.xml" into "out.REPLICA.xml" and "out.xml.gz" into "out.REPLICA.xml.gz", except for the
 * ONLY_REPLICA. nullptr if out of memory. */
[[nodiscard]] char *format_replica_path(int replica, const char *path);
/* Likewise for a `replica` from 0, with the suffix of `compression` in place of that of `path`. */
[[nodiscard]] char *format_compressed_replica_path(int replica, const char *path,
                                                   enum compression compression);

/* The replica reads its own copy of STATE if one exists. Free `paths` even if this fails. */
fmx_status md_paths_create(struct md_paths *paths, const struct md_settings *settings, int replica,
                           fmx_error *error);
void md_paths_free(struct md_paths *paths);

/* Checks that each output can be written and replaces no other file of the run. Changes nothing. */
fmx_status md_paths_check_outputs(const struct md_paths *paths, const char *system_path,
                                  fmx_error *error);

#endif
