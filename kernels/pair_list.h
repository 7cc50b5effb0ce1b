/* Reads a cluster's lists ahead of their use, and prunes its shell. */
#ifndef KERNELS_PAIR_LIST_H
#define KERNELS_PAIR_LIST_H

#include "reach.h"

struct pair_list {
    global uint *entries;
    global uchar *masks;
    uint masked, count;
};

struct neighbour {
    float4 position; /* and charge */
    uint entry, mask, tag;
};

/* A work item's place in a list. An entry is fetched two rounds ahead and its atom one round,
 * which hides both waits. Past the end come atoms that are out of reach. */
struct reader {
    struct neighbour now, next;
    float4 next_shift;
    struct pair_list list;
    const global float4 *positions, *shifts;
    const global uint *tags;
    uint first; /* entry of the present round; the caller counts it on */
    uint at, later_entry;
};

INLINE void reader_fetch_entry(struct reader *reader)
{
    reader->later_entry = reader->at < reader->list.count
                              ? read_once(&ELEMENT(uint, reader->list.entries, reader->at))
                              : (uint)SHIFT_AWAY << SLOT_BITS;
}

INLINE void reader_fetch_atom(struct reader *reader)
{
    const uint entry = reader->later_entry, at = reader->at;
    reader->next.entry = entry;
    reader->next.mask = at < reader->list.masked ? reader->list.masks[at] : UCHAR_MAX;
    reader->next.tag = ELEMENT(uint, reader->tags, entry & SLOT_MASK);
    reader->next.position = ELEMENT(float4, reader->positions, entry & SLOT_MASK);
    reader->next_shift = ELEMENT(float4, reader->shifts, entry >> SLOT_BITS);
    reader->at += PAIR_GROUP;
    reader_fetch_entry(reader);
}

/* Makes the next atom, with its shift applied, the present one. */
INLINE void reader_advance(struct reader *reader)
{
    const float4 position = reader->next.position;
    reader->now.position = (float4)(position.xyz + reader->next_shift.xyz, position.w);
    reader->now.entry = reader->next.entry;
    reader->now.mask = reader->next.mask;
    reader->now.tag = reader->next.tag;
    reader_fetch_atom(reader);
}

INLINE void reader_open(struct reader *reader, struct job job, struct pair_list list)
{
    reader->list.entries = list.entries;
    reader->list.masks = list.masks;
    reader->list.masked = list.masked;
    reader->list.count = list.count;
    reader->positions = LISTS(float4, positions);
    reader->shifts = HOME(float4, shifts);
    reader->tags = LISTS(uint, tags);
    reader->first = 0;
    reader->at = team_item();
    reader_fetch_entry(reader);
    reader_fetch_atom(reader);
    reader_advance(reader);
}

INLINE void fetch_entries_soon(const global uint *entries, uint count)
{
    enum { ENTRIES_PER_LINE = 32 };
    if (team_item() * ENTRIES_PER_LINE < count)
        fetch_soon(entries + team_item() * ENTRIES_PER_LINE);
}

INLINE struct pair_list list_of(struct job job, struct cluster cluster)
{
    const uint unused = masked_room(job, cluster) - cluster.masked_count;
    return (struct pair_list){bay_entries(job, cluster.first_bay) + unused,
                              bay_masks(job, cluster.first_bay) + unused, cluster.masked_count,
                              cluster.list_end};
}

/* Puts the shell's entries within the inner radius after the core. Returns the list's end. */
INLINE uint prune(struct job job, struct cluster cluster, local uint *scratch)
{
    struct appender list = plain_entries(job, cluster, cluster.core_end - cluster.masked_count);
    struct reader reader;
    struct reach reach;
    reader_open(&reader, job,
                (struct pair_list){bay_shell(job, cluster.first_bay), 0, 0, cluster.shell_count});
    reach_set(&reach, LISTS(float4, positions) + job.group * CLUSTER_SIZE);
    const float limit = reach_limit(&reach, job.view->list.inner_radius);
    UNROLL_BY(2)
    for (; reader.first < cluster.shell_count; reader.first += PAIR_GROUP) {
        append(&list, reader.now.entry, reach_square(&reach, reader.now.position.xyz) < limit,
               false, scratch);
        reader_advance(&reader);
    }
    team_barrier_global();
    global struct cluster *stored = LISTS(struct cluster, clusters) + job.group;
    if (team_item() == 0)
        stored->list_end =
            cluster.masked_count + append_close(&list, cluster, &job.view->found.plain_needed);
    return cluster.masked_count + min(list.count, list.room);
}

#endif
