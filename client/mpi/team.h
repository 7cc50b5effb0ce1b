/* The sessions that one leader drives: one for each of the system's devices on its node. */
#ifndef CLIENT_MPI_TEAM_H
#define CLIENT_MPI_TEAM_H

#include "client/mpi/arrays.h"
#include "client/mpi/board.h"

/* Which of its daemon's devices a leader takes, and the regions that they serve. */
struct assignment {
    int count, devices[FMX_MAX_REGIONS];
    int first_region, region_count;
};

struct team {
    fmx_session **sessions;
    struct arrays arrays; /* theirs, and as many */
};

/* `lowered` gets each region in turn. The team must start as zeros, and be closed in any case. */
fmx_status team_open(struct team *team, const struct route *route,
                     const struct assignment *assignment, struct lowered_system *lowered,
                     fmx_error *error);
void team_close(struct team *team);

/* Gives every session the order, and `positions` in nm unless it is NULL: they are in place. */
void team_load(const struct team *team, const struct order *order, fmx_precision precision,
               const void *positions);
/* `regions` is as in fmx_step. Failures show in team_finish. `pulse` must last as long as the team.
 */
void team_start(const struct team *team, const uint8_t *regions, const struct pulse *pulse);
/* Adds the sessions' sums and errors to `outcome`, which starts as zeros. */
void team_finish(const struct team *team, struct outcome *outcome);

/* One device's mesh and another's pairs add up only under one splitting. Sets the outcome's error,
 * unless it has one, if `mesh` differs from its own. */
void check_same_mesh(const struct mesh_shape *mesh, struct outcome *outcome);

/* Adds the sums that `order` asks for. */
void sums_add(const struct order *order, const fmx_totals *totals,
              const struct lambda_results *results, struct outcome *outcome);

#endif
