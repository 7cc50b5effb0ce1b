/* The leaders of a session's nodes, and the MPI messages between them. */
#ifndef CLIENT_MPI_PEERS_H
#define CLIENT_MPI_PEERS_H

#include "client/lib/wait.h"

#include <mpi.h>

struct peer {
    int rank;         /* in the session's communicator */
    int device_count; /* how many of the session's devices it drives */
    /* For the next exchange. Both sides know each length, and nothing is sent for one of 0. */
    const void *out;
    void *in;
    size_t out_bytes, in_bytes;
    uint64_t heard_ns;
};

struct peers {
    MPI_Comm comm; /* of the leaders, in the order of their ranks */
    int count, self;
    struct peer *all;
    MPI_Request *requests; /* a receive and a send for each */
    double timeout;
    struct pulse pulse; /* for the waits here */
    uint64_t reassured_ns;
    bool abandoned; /* an exchange failed with messages under way */
};

/* Not collective. `comm` must be set. */
fmx_status peers_allocate(struct peers *peers, fmx_error *error);
void peers_free(struct peers *peers);

/* Sends and receives what `all` says; what a leader has for itself is copied. It fails, for good,
 * if another leader gives no sign of life for the timeout. */
fmx_status peers_exchange(struct peers *peers, fmx_error *error);

/* False while MPI may yet use the buffers of an exchange that failed. */
bool peers_are_idle(struct peers *peers);

/* Gives every leader each one's `bytes`, in an array by node. */
fmx_status peers_allgather(struct peers *peers, const void *own, size_t bytes, void *gathered,
                           fmx_error *error);

/* Now and then, tells the others that this leader is alive. Its next exchange must be an
 * allgather, which takes up those messages. */
void peers_reassure(struct peers *peers);

#endif
