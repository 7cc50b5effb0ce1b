/* Speaks the driver's side of the i-PI protocol on one connection. */
#ifndef CLIENT_CLI_IPI_DRIVER_H
#define CLIENT_CLI_IPI_DRIVER_H

#include "client/cli/ipi/bead.h"
#include "client/cli/ipi/peer.h"

enum driver_state { DRIVER_NEEDS_INIT, DRIVER_READY, DRIVER_HAS_DATA };

/* A request holds one structure for each bead; the server may ask for more than one at INIT. */
struct driver {
    const struct potential *potential;
    enum driver_state state;
    struct bead *beads;
    size_t bead_count;
    double *cells, *positions; /* of the last request */
    char *reply;
    size_t reply_size;
    uint64_t evaluations;
};

/* Opens the first bead's session. Call driver_close whether or not this succeeds. */
fmx_status driver_open(struct driver *driver, const struct potential *potential, fmx_error *error);
void driver_close(struct driver *driver);

/* Answers until the server says EXIT, or hangs up between two messages. */
fmx_status driver_serve(struct driver *driver, const struct peer *peer, fmx_error *error);

#endif
