/*
 * Sums the pair forces. A team takes a cluster; in each round, every work item takes one
 * atom of the cluster's list and meets all of the cluster with it.
 */
#ifndef KERNELS_PAIRS_H
#define KERNELS_PAIRS_H

#include "pair_list.h"
#include "pair_physics.h"
#include "sums.h"

/* A cluster's atoms, and one work item's share of the forces on them. */
struct own_atoms {
    float x[CLUSTER_SIZE], y[CLUSTER_SIZE], z[CLUSTER_SIZE], charge[CLUSTER_SIZE];
    uint type[CLUSTER_SIZE];
    part force_x[CLUSTER_PARTS], force_y[CLUSTER_PARTS], force_z[CLUSTER_PARTS];
    part coulomb_energy, lennard_jones_energy;
    float8 virial; /* about `origin`, which keeps its terms small */
    float3 origin; /* the atom with the least coordinates: a cluster may span a wide gap */
    const local float4 *shared;
    part shares[SHARE_VALUES][CLUSTER_PARTS]; /* twice the atoms' own */
    float8 met;                               /* and twice the latest neighbour's */
};

enum {
    FORCE_ROWS = TEAM_ROWS(CLUSTER_SIZE, false),
    ROW_COUNT = TEAM_ROWS(CLUSTER_SIZE, TOTALS),
    ROW_LENGTH = SERIAL ? 1 : PAIR_GROUP + ROW_PADDING
};

INLINE void own_atom_set(struct own_atoms *own, uint k, float4 position)
{
    own->x[k] = position.x;
    own->y[k] = position.y;
    own->z[k] = position.z;
    own->charge[k] = position.w;
}

/* Under PTX the positions are read again from local memory wherever they are used. That costs 3%
 * more instructions and frees the registers for two more work groups on each multiprocessor. */
INLINE void own_atom_recall(struct own_atoms *own, uint k)
{
#if PTX
    float4 p;
    __asm__ volatile("ld.volatile.shared.v4.f32 {%0, %1, %2, %3}, [%4];"
                     : "=f"(p.x), "=f"(p.y), "=f"(p.z), "=f"(p.w)
                     : "r"((uint)(size_t)(own->shared + k)));
    own_atom_set(own, k, p);
#else
    (void)own;
    (void)k;
#endif
}

/* A perturbed atom is moved out of reach. The lists hold none. */
INLINE float4 own_position(struct job job, uint k)
{
    const uint first = job.group * CLUSTER_SIZE;
    float4 position = (LISTS(float4, positions) + first)[k];
    if (PERTURBED && is_perturbed(job, first + k))
        position.x = FAR_AWAY;
    return position;
}

INLINE void own_atoms_load(struct own_atoms *own, struct job job, local float4 *shared)
{
    const global float4 *positions = LISTS(float4, positions) + job.group * CLUSTER_SIZE;
    *own = (struct own_atoms){.origin = positions[0].xyz, .shared = shared};
    UNROLL
    for (uint k = 0; k < CLUSTER_SIZE; k++) {
        own_atom_set(own, k, own_position(job, k));
        own->type[k] = LISTS(uint, tags)[job.group * CLUSTER_SIZE + k] & TYPE_MASK;
        if (TOTALS && sum_magnitudes(positions[k].xyz) < sum_magnitudes(own->origin))
            own->origin = positions[k].xyz;
    }
    if (PTX) {
        shared[team_item() % CLUSTER_SIZE] = own_position(job, team_item() % CLUSTER_SIZE);
        team_barrier();
    }
}

/* Adds force times distance to one sum and takes it from the other, if the pair counts. PTX's
 * predicates do that without an instruction to select. */
INLINE void add_opposite(part_mask counts, part force, part distance, part *own, part *other)
{
#if PTX
    __asm__("{ .reg .pred p; setp.ne.u32 p, %2, 0; @p fma.rn.ftz.f32 %0, %3, %4, %0;"
            "@p fma.rn.ftz.f32 %1, %5, %4, %1; }"
            : "+f"(*own), "+f"(*other)
            : "r"((uint)counts), "f"(force), "f"(distance), "f"(-force));
#else
    force = counts ? force : 0;
    *own += force * distance;
    *other -= force * distance;
#endif
}

INLINE void share_pair(struct own_atoms *own, int k, part energy, part force, part x, part y,
                       part z)
{
    const part values[SHARE_VALUES] = {energy,        force * x * x, force * y * y, force * z * z,
                                       force * x * y, force * x * z, force * y * z};
    float sums[PARTIAL_VALUES] = {0};
    UNROLL
    for (uint n = 0; n < SHARE_VALUES; n++) {
        own->shares[n][k] += values[n];
        sums[n + 1] = PART_FOLD(PLUS, values[n]);
    }
    own->met += vload8(0, sums);
}

INLINE void own_shares_store(struct own_atoms *own, struct job job)
{
    float values[SHARE_VALUES][CLUSTER_SIZE];
    UNROLL
    for (uint n = 0; n < SHARE_VALUES * CLUSTER_PARTS; n++)
        PART_STORE(own->shares[n / CLUSTER_PARTS][n % CLUSTER_PARTS], values[n / CLUSTER_PARTS],
                   n % CLUSTER_PARTS);
    UNROLL
    for (uint k = 0; k < CLUSTER_SIZE; k++)
        share_add_to_slot(job, job.group * CLUSTER_SIZE + k,
                          0.5f * (float8)(0, values[0][k], values[1][k], values[2][k], values[3][k],
                                          values[4][k], values[5][k], values[6][k]));
}

/* Returns the force on the neighbour. Only the first `typed` atoms can have Lennard-Jones terms. */
INLINE float3 meet(struct own_atoms *own, struct neighbour other, const struct pair_view *pair,
                   const global float2 *table, const global float4 *pieces, const uint typed)
{
    float repulsion[CLUSTER_SIZE], dispersion[CLUSTER_SIZE], mesh_c6[CLUSTER_SIZE];
    UNROLL
    for (uint k = 0; k < typed; k++) {
        const float2 c =
            lennard_jones_coefficients(pair, table, own->type[k], other.tag & TYPE_MASK);
        repulsion[k] = c.x;
        dispersion[k] = c.y;
        mesh_c6[k] = LJ_PME ? dispersion_weight(pair, table, own->type[k]) *
                                  dispersion_weight(pair, table, other.tag & TYPE_MASK)
                            : 0;
    }
    part sum_x = 0, sum_y = 0, sum_z = 0;
    /* Backwards, so that the coefficients have arrived by the time they are needed. */
    UNROLL
    for (int k = CLUSTER_PARTS - 1; k >= 0; k--) {
        own_atom_recall(own, (uint)k);
        const part x = PART_OF(own->x, k) - other.position.x;
        const part y = PART_OF(own->y, k) - other.position.y;
        const part z = PART_OF(own->z, k) - other.position.z;
        struct separation r = {.square = x * x + y * y + z * z};
        r.inverse = quick_rsqrt(r.square);
        r.inverse_square = r.inverse * r.inverse;
        /* Selected, never multiplied by zero: what is left out may be infinite. */
        const part_mask counts = (r.square < pair->cutoff_squared) & PART_BIT(other.mask, k);

        const part charges = PART_OF(own->charge, k) * other.position.w;
        const struct interaction electric = coulomb(pair, pieces, r);
        part force = charges * electric.force, energy = SHARES ? charges * electric.energy : 0;
        if (TOTALS)
            own->coulomb_energy =
                counts ? own->coulomb_energy + charges * electric.energy : own->coulomb_energy;
        if (k < (int)typed) {
            const struct interaction steric = lennard_jones(
                pair, r, PART_OF(repulsion, k), PART_OF(dispersion, k), PART_OF(mesh_c6, k));
            force += steric.force;
            energy += steric.energy;
            if (TOTALS)
                own->lennard_jones_energy += counts ? steric.energy : 0;
        }
        if (SHARES)
            share_pair(own, k, counts ? energy : 0, counts ? force : 0, x, y, z);
        add_opposite(counts, force, x, &own->force_x[k], &sum_x);
        add_opposite(counts, force, y, &own->force_y[k], &sum_y);
        add_opposite(counts, force, z, &own->force_z[k], &sum_z);
    }
    return (float3)(PART_FOLD(PLUS, sum_x), PART_FOLD(PLUS, sum_y), PART_FOLD(PLUS, sum_z));
}

/* Goes on through the list, up to the round that holds entry `end`. */
INLINE void meet_list(struct job job, struct own_atoms *own, struct reader *reader, uint end,
                      const bool masked, const uint typed)
{
    const struct pair_view pair = job.view->pair;
    const struct force_sums sums = sums_by_slot(job);
    const global float2 *table = HOME(float2, type_table);
    const global float4 *pieces = TABULATED ? AT_HOME(float4, pair.ewald_pieces) : 0;
    for (; reader->first < end; reader->first += PAIR_GROUP) {
        struct neighbour other = reader->now;
        if (!masked)
            other.mask = UCHAR_MAX;
        /* With one work item, it is the neighbour's type that can be passed over. */
        const float3 force = SERIAL && !(other.tag & TYPE_MASK)
                                 ? meet(own, other, &pair, table, pieces, 0)
                                 : meet(own, other, &pair, table, pieces, typed);
        if (TOTALS)
            own->virial += virial_of(other.position.xyz - own->origin, force);
        if (SHARES) {
            share_add_to_slot(job, other.entry & SLOT_MASK, 0.5f * own->met);
            own->met = 0;
        }
        /* At the end of the round, where compilers move loads anyway, so that they have all of the
         * next round in which to arrive. */
        reader_advance(reader);
        force_add(sums, other.entry & SLOT_MASK, tag_scale(other.tag), force);
    }
}

/* Sums each of `count` values over the work items, into the start of its row. */
INLINE void sum_rows(local float *rows, const float *values, const uint count)
{
    UNROLL
    for (uint row = 0; row < count; row++)
        rows[row * ROW_LENGTH + team_item()] = values[row];
    if (SERIAL)
        return;
    team_barrier();
    FOR_EACH_IN_TEAM(row, count) {
        float4 sum = 0;
        UNROLL
        for (uint k = 0; k < PAIR_GROUP / 4; k++)
            sum += ((local float4 *)(rows + row * ROW_LENGTH))[k];
        rows[row * ROW_LENGTH] = (sum.x + sum.y) + (sum.z + sum.w);
    }
    team_barrier();
}

INLINE void own_atoms_store(struct own_atoms *own, struct job job, local float *rows)
{
    float values[FORCE_ROWS + PARTIAL_VALUES];
    UNROLL
    for (uint k = 0; k < CLUSTER_PARTS; k++) {
        PART_STORE(own->force_x[k], values, k);
        PART_STORE(own->force_y[k], values + CLUSTER_SIZE, k);
        PART_STORE(own->force_z[k], values + 2 * CLUSTER_SIZE, k);
    }
    if (TOTALS) {
        float8 sum = own->virial;
        UNROLL
        for (uint k = 0; k < CLUSTER_SIZE; k++) {
            own_atom_recall(own, k);
            sum += virial_of(
                (float3)(own->x[k], own->y[k], own->z[k]) - own->origin,
                (float3)(values[k], values[CLUSTER_SIZE + k], values[2 * CLUSTER_SIZE + k]));
        }
        sum.s0 = PART_FOLD(PLUS, own->coulomb_energy);
        sum.s1 = PART_FOLD(PLUS, own->lennard_jones_energy);
        vstore8(sum, 0, values + FORCE_ROWS);
    }
    team_barrier();
    sum_rows(rows, values, ROW_COUNT);
    FOR_EACH_IN_TEAM(k, CLUSTER_SIZE) {
        const uint slot = job.group * CLUSTER_SIZE + k, apart = CLUSTER_SIZE * ROW_LENGTH;
        const local float *sum = rows + k * ROW_LENGTH;
        force_add(sums_by_slot(job), slot, tag_scale(LISTS(uint, tags)[slot]),
                  (float3)(sum[0], sum[apart], sum[2 * apart]));
    }
    FOR_EACH_IN_TEAM(k, TOTALS ? PARTIAL_VALUES : 0) {
        global float *partials = LISTS(float, partials);
        partials[job.group * PARTIAL_VALUES + k] = rows[(FORCE_ROWS + k) * ROW_LENGTH];
    }
}

INLINE void sum_cluster(struct job job, local float *rows)
{
    if (step_is_void(job.view) | (job.group >= job.view->found.cluster_count))
        return;
    /* The lists are too large for the caches to keep from step to step. */
    const global struct list_view *sizes = &job.view->list;
    if (step_prunes(job.view))
        fetch_entries_soon(bay_shell(job, job.group), sizes->shell_stride * 3 / 4);
    fetch_entries_soon(bay_entries(job, job.group), sizes->list_stride * 3 / 4);
    struct cluster cluster = LISTS(struct cluster, clusters)[job.group];
    if (step_prunes(job.view))
        cluster.list_end = prune(job, cluster, (local uint *)rows);
    if (job.view->flags & STEP_NO_PAIRS)
        return;
    const struct pair_list list = list_of(job, cluster);
    const uint typed = cluster.lennard_jones_count;

    struct reader reader;
    struct own_atoms own;
    reader_open(&reader, job, list);
    own_atoms_load(&own, job, (local float4 *)rows);

    /* Few entries have a mask, and in water a third of the atoms have a type. A branch inside the
     * loop would cost more than it saves, so the loop is compiled for each case. */
    enum { FEW = 3 * CLUSTER_SIZE / 8, SOME = 5 * CLUSTER_SIZE / 8 };
    meet_list(job, &own, &reader, list.masked, true, CLUSTER_SIZE);
    if (!(SERIAL | SHARES) && typed <= FEW)
        meet_list(job, &own, &reader, list.count, false, FEW);
    else if (!(SERIAL | SHARES) && typed <= SOME)
        meet_list(job, &own, &reader, list.count, false, SOME);
    else
        meet_list(job, &own, &reader, list.count, false, CLUSTER_SIZE);
    if (SHARES)
        own_shares_store(&own, job);
    own_atoms_store(&own, job, rows);
}

#endif
