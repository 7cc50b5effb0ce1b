/* Evaluates one of the server's structures, in the server's atomic units and orientation. */
#ifndef CLIENT_CLI_IPI_BEAD_H
#define CLIENT_CLI_IPI_BEAD_H

#include "client/cli/ipi/cell.h"
#include "client/dynamics/molecules.h"
#include "forcemux.h"

/* What all beads share. */
struct potential {
    fmx_client *client;
    const fmx_system *system;
    bool *is_site;       /* one an atom */
    struct forest bonds; /* which keep molecules whole where the server wraps single atoms */
    bool has_restraints;
};

/* The model must outlive it. Call potential_free whether or not this succeeds. */
fmx_status potential_create(struct potential *potential, fmx_client *client,
                            const struct model *model, fmx_error *error);
void potential_free(struct potential *potential);

/* The server may list every atom, or leave out the virtual sites. */
fmx_status potential_check_count(const struct potential *potential, int32_t atom_count,
                                 fmx_error *error);

struct bead {
    const struct potential *potential;
    fmx_session *session;
    fmx_box meshed_box; /* the one that the session's mesh was chosen for */
    struct frame frame;
    bool sites_listed;
    double *vectors; /* the positions as they go out, and then the forces */
    fmx_totals totals;
};

/* Call bead_close whether or not this succeeds. */
fmx_status bead_open(struct bead *bead, const struct potential *potential, fmx_error *error);
void bead_close(struct bead *bead);

/* `cell` has a vector a column. `atom_count` has passed potential_check_count. */
fmx_status bead_submit(struct bead *bead, const double cell[9], size_t atom_count,
                       const double *positions, fmx_error *error);
fmx_status bead_wait(struct bead *bead, double *energy, double *forces, double virial[9],
                     fmx_error *error);

#endif
