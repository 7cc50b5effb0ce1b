/* The ranks of a session that share a node and a daemon, and how they wait for each other. */
#ifndef CLIENT_MPI_CREW_H
#define CLIENT_MPI_CREW_H

#include "client/lib/wait.h"
#include "client/mpi/board.h"

#include <mpi.h>

struct crew {
    int size, seat; /* the leader has seat 0 */
    int *ranks;     /* by seat */
    /* By seat: the leader's to each of the others, and theirs to it. They carry descriptors, and
     * show by closing that a rank has gone. */
    int *sockets;
    struct board board;
    double timeout; /* in seconds */
    bool polls;     /* or else leaves the cores to a CPU device */
};

/* Collective over `comm`, of which `node` is the part that makes up this crew. */
fmx_status crew_form(struct crew *crew, MPI_Comm comm, MPI_Comm node, size_t atom_count,
                     fmx_error *error);
void crew_free(struct crew *crew);

/* The leader sends a descriptor to all the others. They receive it once they know that it has. */
fmx_status crew_send(const struct crew *crew, int descriptor, fmx_error *error);
fmx_status crew_receive(const struct crew *crew, int *descriptor, fmx_error *error);

static inline struct request *crew_request(const struct crew *crew, int seat)
{
    return &crew->board.notices->seats[seat].request;
}

/* The leader waits for every request of call `number`, and merges them. */
void crew_collect(const struct crew *crew, uint32_t number, const struct pulse *pulse,
                  struct request *merged);
/* The others wait for its outcome. */
fmx_status crew_await(const struct crew *crew, uint32_t number, fmx_error *error);

/* Tells the rest of the crew that this rank will make no more calls. */
void crew_leave(const struct crew *crew, const fmx_error *reason);

#endif
