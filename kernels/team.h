/*
 * The PAIR_GROUP work items that share a cluster are a team. Under PTX that is a warp, and a work
 * group may hold several; elsewhere it is the whole group, and nothing is assumed of how the
 * hardware divides it.
 */
#ifndef KERNELS_TEAM_H
#define KERNELS_TEAM_H

#include "dialect.h"

#if SUB_GROUPS && defined(cl_khr_subgroups)
#pragma OPENCL EXTENSION cl_khr_subgroups : enable
#elif SUB_GROUPS && defined(cl_intel_subgroups)
#pragma OPENCL EXTENSION cl_intel_subgroups : enable
#endif

INLINE uint team_item(void)
{
    return work_item() % PAIR_GROUP;
}

#define FOR_EACH_IN_TEAM(index, count) \
    for (uint index = team_item(); index < (count); index += PAIR_GROUP)

INLINE void team_barrier(void)
{
#if PTX
    __asm__ volatile("bar.warp.sync -1;" ::: "memory");
#else
    group_barrier();
#endif
}

INLINE void team_barrier_global(void)
{
    if (PTX)
        team_barrier();
    else
        group_barrier_global();
}

/* The words of local memory that team_count needs. */
enum { VOTE_WORDS = SUB_GROUPS ? PAIR_GROUP : (PAIR_GROUP + 31) / 32 };

/* `before` counts the work items ahead of this one, in an order that is the same every time. */
struct votes {
    uint before, total;
};

INLINE struct votes votes_in_word(uint word)
{
    return (struct votes){popcount(word & ((1u << team_item() % 32) - 1)), popcount(word)};
}

#if PTX
INLINE struct votes team_count(bool vote, local uint *scratch)
{
    (void)scratch;
    uint word;
    __asm__ volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.ballot.b32 %0, p, -1; }"
                     : "=r"(word)
                     : "r"((uint)vote));
    return votes_in_word(word);
}
#elif SUB_GROUPS
INLINE struct votes team_count(bool vote, local uint *scratch)
{
    struct votes votes = {sub_group_scan_exclusive_add((uint)vote),
                          sub_group_reduce_add((uint)vote)};
    if (get_num_sub_groups() == 1)
        return votes;
    if (get_sub_group_local_id() == 0)
        scratch[get_sub_group_id()] = votes.total;
    group_barrier();
    votes.total = 0;
    for (uint k = 0; k < get_num_sub_groups(); k++) {
        votes.before += k < get_sub_group_id() ? scratch[k] : 0;
        votes.total += scratch[k];
    }
    group_barrier();
    return votes;
}
#elif WORK_GROUP_FUNCTIONS
INLINE struct votes team_count(bool vote, local uint *scratch)
{
    (void)scratch;
    const uint before = work_group_scan_exclusive_add((uint)vote);
    return (struct votes){before, work_group_broadcast(before + vote, PAIR_GROUP - 1)};
}
#else
INLINE struct votes team_count(bool vote, local uint *scratch)
{
    if (SERIAL)
        return (struct votes){0, vote};
    const uint own = team_item() / 32;
    if (team_item() % 32 == 0)
        scratch[own] = 0;
    group_barrier();
    if (vote)
        atomic_or(scratch + own, 1u << team_item() % 32);
    group_barrier();
    struct votes votes = {0, 0};
    UNROLL
    for (uint k = 0; k < VOTE_WORDS; k++) {
        const struct votes word = votes_in_word(scratch[k]);
        votes.before += k < own ? word.total : k == own ? word.before : 0;
        votes.total += word.total;
    }
    group_barrier();
    return votes;
}
#endif

#endif
