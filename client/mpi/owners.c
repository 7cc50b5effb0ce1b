/* Checks that every atom has one owner, and lists the atoms of each node. */
#include "client/mpi/owners.h"

#include "proto/error.h"

#include <stdlib.h>

enum { NO_RANK = -1 };

static size_t word_count(const struct owners *owners)
{
    return owners->atom_count / 64 + 1;
}

static uint64_t *bitmap_of(const struct owners *owners, int node)
{
    return owners->bitmaps + node * (word_count(owners) + 1);
}

fmx_status owners_allocate(struct owners *owners, size_t atom_count, int node_count,
                           bool lists_atoms, fmx_error *error)
{
    owners->atom_count = atom_count;
    owners->bitmaps = calloc(node_count + 1, (word_count(owners) + 1) * sizeof *owners->bitmaps);
    owners->claims = calloc(node_count + 1, sizeof *owners->claims);
    owners->starts = calloc(node_count + 1, sizeof *owners->starts);
    if (lists_atoms)
        owners->atoms = calloc(atom_count + 1, sizeof *owners->atoms);
    if (!owners->bitmaps || !owners->claims || !owners->starts || (lists_atoms && !owners->atoms))
        return fail_out_of_memory(error);
    return FMX_OK;
}

void owners_free(struct owners *owners)
{
    free(owners->bitmaps);
    free(owners->claims);
    free(owners->atoms);
    free(owners->starts);
}

/* Sets `all` to the union of some bitmaps. Returns an atom that is in two, or else `none`. */
static size_t unite(const uint64_t *bitmaps, int count, size_t stride, size_t words, size_t none,
                    uint64_t *restrict all)
{
    size_t twice = none;
    for (size_t word = 0; word < words; word++)
        all[word] = 0;
    for (int k = 0; k < count; k++) {
        const uint64_t *bitmap = bitmaps + k * stride;
        for (size_t word = 0; word < words; word++) {
            if (all[word] & bitmap[word] && twice == none)
                twice = 64 * word + (size_t)__builtin_ctzll(all[word] & bitmap[word]);
            all[word] |= bitmap[word];
        }
    }
    return twice;
}

/* An atom with no owner or several, or else the number of atoms. */
static size_t find_dispute(const struct owners *owners, int node_count)
{
    const size_t words = word_count(owners), none = owners->atom_count;
    for (int node = 0; node < node_count; node++)
        if (bitmap_of(owners, node)[words] != none)
            return bitmap_of(owners, node)[words];
    uint64_t *all = bitmap_of(owners, node_count);
    const size_t twice = unite(owners->bitmaps, node_count, words + 1, words, none, all);
    if (twice != none)
        return twice;
    /* The bit after the last atom's is never set. */
    size_t word = 0;
    while (!~all[word])
        word++;
    return 64 * word + (size_t)__builtin_ctzll(~all[word]);
}

static fmx_status fail_on_dispute(const struct owners *owners, const struct crew *crew,
                                  struct peers *peers, size_t atom, fmx_error *error)
{
    int *own = owners->claims[peers->count], ranks[2], found = 0;
    own[0] = own[1] = NO_RANK;
    for (int seat = 0; seat < crew->size; seat++)
        if (board_owned(&crew->board, seat)[atom / 64] >> atom % 64 & 1)
            own[own[0] != NO_RANK] = crew->ranks[seat];
    fmx_status status = peers_allgather(peers, own, sizeof *owners->claims, owners->claims, error);
    if (status != FMX_OK)
        return status;
    for (int k = 0; k < 2 * peers->count && found < 2; k++)
        if (owners->claims[k / 2][k % 2] != NO_RANK)
            ranks[found++] = owners->claims[k / 2][k % 2];
    if (found < 2)
        return fail(error, FMX_ERROR_INPUT, "no rank owns atom %zu", atom);
    return fail(error, FMX_ERROR_INPUT, "ranks %d and %d both own atom %zu", ranks[0], ranks[1],
                atom);
}

static void list_atoms(struct owners *owners, int node_count)
{
    size_t listed = 0;
    for (int node = 0; node < node_count; node++) {
        const uint64_t *bitmap = bitmap_of(owners, node);
        for (size_t word = 0; word < word_count(owners); word++)
            for (uint64_t bits = bitmap[word]; bits; bits &= bits - 1)
                owners->atoms[listed++] = (int32_t)(64 * word) + __builtin_ctzll(bits);
        owners->starts[node + 1] = listed;
    }
}

fmx_status owners_check(struct owners *owners, const struct crew *crew, struct peers *peers,
                        fmx_error *error)
{
    const size_t words = word_count(owners);
    uint64_t *own = bitmap_of(owners, peers->count);
    own[words] =
        unite(crew->board.owned, crew->size, crew->board.words, words, owners->atom_count, own);
    fmx_status status =
        peers_allgather(peers, own, (words + 1) * sizeof *own, owners->bitmaps, error);
    if (status != FMX_OK)
        return status;
    const size_t disputed = find_dispute(owners, peers->count);
    if (disputed != owners->atom_count)
        return fail_on_dispute(owners, crew, peers, disputed, error);
    if (owners->atoms)
        list_atoms(owners, peers->count);
    owners->are_checked = true;
    return FMX_OK;
}
