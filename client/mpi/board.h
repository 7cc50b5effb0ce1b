/*
 * The memory through which the ranks of a node meet. Their calls are numbered. Each rank writes its
 * request at its seat and raises the seat's beacon; the node's first rank, its leader, does the
 * work and raises the board's.
 */
#ifndef CLIENT_MPI_BOARD_H
#define CLIENT_MPI_BOARD_H

#include "client/lib/session.h"
#include "client/mpi/request.h"

struct seat {
    alignas(EXCHANGE_ALIGNMENT) _Atomic uint32_t arrived;
    _Atomic uint32_t sleepers;
    struct request request;
};

/* As in fmx_session_info. */
struct mesh_shape {
    int32_t grid[3], order;
};

/* What came of a call, on some devices or on all. */
struct outcome {
    struct session_counts counts; /* the first device's steps, and the recoveries of all */
    bool has_new_arrays;          /* which the leader has sent to its crew */
    bool is_refined;              /* some session has a finer mesh, and with it new memory */
    struct mesh_shape mesh;       /* the first device's */
    fmx_error error;
    fmx_totals totals;
    struct lambda_results lambda_results;
};

struct notices {
    alignas(EXCHANGE_ALIGNMENT) _Atomic uint32_t finished;
    _Atomic uint32_t sleepers;
    _Atomic uint32_t pulse; /* it changes while the leader is waiting for someone else */
    _Atomic bool is_lost;   /* then no call will finish, and `loss` says why */
    alignas(EXCHANGE_ALIGNMENT) struct outcome outcome;
    fmx_error loss;
    struct seat seats[];
};

struct board {
    struct notices *notices; /* at the start of the mapping */
    size_t bytes;
    uint64_t *owned; /* for each seat, `words` with a bit an atom */
    size_t words;
    double *exact; /* in nm: the positions of atoms that are too far out for floats */
};

/* With `*descriptor` as NO_DESCRIPTOR, this makes the memory and sets it. */
fmx_status board_map(struct board *board, int seats, size_t atom_count, int *descriptor,
                     fmx_error *error);
void board_unmap(struct board *board);

static inline struct beacon seat_beacon(struct seat *seat)
{
    return (struct beacon){&seat->arrived, &seat->sleepers};
}

static inline struct beacon board_beacon(const struct board *board)
{
    return (struct beacon){&board->notices->finished, &board->notices->sleepers};
}

static inline uint64_t *board_owned(const struct board *board, int seat)
{
    return board->owned + (size_t)seat * board->words;
}

#endif
