/* Lays out the memory through which the ranks of a node meet. */
#include "client/mpi/board.h"

#include "proto/descriptor.h"

#include <sys/mman.h>

fmx_status board_map(struct board *board, int seats, size_t atom_count, int *descriptor,
                     fmx_error *error)
{
    const size_t line_words = EXCHANGE_ALIGNMENT / sizeof(uint64_t);
    const size_t words = (atom_count / (64 * line_words) + 1) * line_words;
    const size_t owned_at = sizeof(struct notices) + seats * sizeof(struct seat);
    const size_t exact_at = owned_at + seats * words * sizeof(uint64_t);
    const size_t bytes = exact_at + 3 * atom_count * sizeof(double);
    void *memory = NULL;
    fmx_status status =
        *descriptor == NO_DESCRIPTOR
            ? sealed_memory_create("forcemux-board", bytes, &memory, descriptor, error)
            : sealed_memory_map(*descriptor, bytes, &memory, error);
    if (status == FMX_OK)
        *board = (struct board){.notices = memory,
                                .bytes = bytes,
                                .owned = (uint64_t *)((char *)memory + owned_at),
                                .words = words,
                                .exact = (double *)((char *)memory + exact_at)};
    return status;
}

void board_unmap(struct board *board)
{
    if (board->notices)
        munmap(board->notices, board->bytes);
    *board = (struct board){0};
}
