/* The files to which a replica appends during its run: a table of energies and a trajectory. */
#ifndef CLIENT_CLI_MD_FILES_H
#define CLIENT_CLI_MD_FILES_H

#include "client/cli/md/dcd.h"
#include "client/cli/md/output_file.h"
#include "client/cli/md/paths.h"

/* All zero on a rank that writes no files. */
struct md_files {
    struct output_file energies, trajectory;
    bool has_bath_column;
    struct dcd dcd;
};

struct md_extents {
    struct output_extent energies, trajectory;
};

struct energy_row {
    uint64_t step;
    double time;                          /* ps */
    double potential, kinetic;            /* kJ/mol */
    double temperature, bath_temperature; /* K */
};

/* Locks the files that exist, and changes none. `paths` must outlive the files. Call md_files_close
 * whether or not this succeeds. */
fmx_status md_files_lock(struct md_files *files, const struct md_paths *paths, fmx_error *error);

/* Follows md_files_lock. `extents` are those of the checkpoint, or zero. The run is at `step`.
 * `system` must outlive the files. */
fmx_status md_files_open(struct md_files *files, const struct md_settings *settings,
                         const fmx_system *system, uint64_t step, struct md_extents extents,
                         fmx_error *error);
void md_files_close(struct md_files *files);

fmx_status md_files_write_energies(struct md_files *files, const struct energy_row *row,
                                   fmx_error *error);
fmx_status md_files_write_frame(struct md_files *files, const double *positions, fmx_error *error);

struct md_extents md_files_get_extents(const struct md_files *files);
/* Writes the files through to the disk, and completes `extents` for a checkpoint. */
fmx_status md_files_synchronize(const struct md_files *files, struct md_extents *extents,
                                fmx_error *error);

#endif
