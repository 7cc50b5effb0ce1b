/* What only the first rank of a node has in a split session. */
#ifndef CLIENT_MPI_LEADER_H
#define CLIENT_MPI_LEADER_H

#include "client/mpi/relay.h"
#include "client/mpi/team.h"

struct leader {
    struct route route;
    struct pulse pulse; /* tells all other ranks that it is alive */
    struct peers peers;
    struct assignment assignment;
    struct team team;
    uint64_t earlier_recoveries; /* of the teams before an update */
    struct owners owners;
    /* Set if the ranks cannot write to the sessions' own memory: some are on another node, or the
     * arrays go inline. They then share one exchange that no worker sees. */
    bool relays;
    struct relay relay;

    uint8_t *regions;
    int regions_last; /* for this many more steps */

    struct request own_request, request, *requests; /* the node's, the session's, and by node */
    struct outcome own_outcome, *outcomes;          /* likewise */

    struct leader *next; /* among those that are closed, but whose buffers MPI still has */
};

/* It takes over `leaders`. A leader that it makes must be closed, even if this fails. */
fmx_status leader_create(struct leader **made, const struct route *route, struct crew *crew,
                         MPI_Comm leaders, fmx_error *error);
/* Allocates what steps need, once the peers' devices are known. */
fmx_status leader_equip(struct leader *leader, size_t atom_count, fmx_error *error);
void leader_close(struct leader *leader, bool is_lost);

#endif
