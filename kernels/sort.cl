/*
 * Sorts the binned atoms into columns, along each column, and so into clusters.
 *
 * The lists are about to be rebuilt, so their memory holds the two intermediate orders, as
 * positions with the atom's index in the fourth place.
 */
#include "column_sort.h"
#include "job.h"

/* Sums up and clears the crowd cells that fall to this block. There are no more than atoms. */
INLINE void survey_crowds(struct job job, local uint *survey)
{
    FOR_EACH(k, 3, ATOM_GROUP)
        survey[k] = 0;
    group_barrier();
    FOR_EACH(k, ATOM_BLOCK, ATOM_GROUP) {
        const uint cell = job.group * ATOM_BLOCK + k;
        if (cell >= job.view->list.crowd_table_size)
            break;
        const uint2 crowd = HOME(uint2, crowds)[cell];
        HOME(uint2, crowds)[cell] = 0;
        local_max(survey, crowd.x);
        local_max(survey + 1, crowd.y);
        local_add((local int *)survey + 2, (int)((crowd.x * crowd.x + 32) / 64));
    }
    group_barrier();
    if (work_item() == 0) {
        atomic_max(&job.view->found.crowd_atoms, survey[0]);
        atomic_max(&job.view->found.crowd_charge, survey[1]);
        atomic_add(&job.view->found.crowd_squares, survey[2]);
    }
}

/* One group for each block of atoms: puts them in their columns, in the order of arrival. */
KERNEL(ATOM_GROUP) scatter(JOB_ARGUMENTS)
{
    local uint survey[3];
    const struct job job = FIND_JOB();
    FOR_EACH(k, job_atom_count(job), ATOM_GROUP) {
        const uint atom = job.group * ATOM_BLOCK + k;
        const uint4 bin = HOME(uint4, searched_at)[atom];
        const uint slot = LISTS(uint, column_starts)[bin.x] + bin.y;
        LISTS(uint4, entries)[slot] = (uint4)(HOME(uint4, pruned_at)[atom].xyz, atom);
    }
    survey_crowds(job, survey);
}

/* Which spare bays a cluster gets varies, and changes no sum. With too few, the host does the step
 * again. */
INLINE void open_cluster(struct job job, uint number, const global uint4 *ranked, uint count,
                         uint lennard_jones_count)
{
    const global struct list_view *list = &job.view->list;
    float3 low = as_float3(ranked[0].xyz), high = low;
    for (uint n = 1; n < count; n++) {
        low = fmin(low, as_float3(ranked[n].xyz));
        high = fmax(high, as_float3(ranked[n].xyz));
    }
    const float3 size = high - low;
    const float extent = fmax(size.x, fmax(size.y, size.z));
    struct cluster cluster = {.x_low = low.x,
                              .x_high = high.x,
                              .column = job.group,
                              .first_bay = number,
                              .bays = 1,
                              .lennard_jones_count = (ushort)lennard_jones_count};
    const uint bays = 1 + (uint)fmin(extent / list->bay_length, MAX_BAYS - 1.f);
    const uint first = bays > 1 ? atomic_add(&job.view->found.spare_bays, bays) : 0;
    if (bays > 1 && first + bays <= list->spare_bays) {
        cluster.first_bay = list->slot_capacity / CLUSTER_SIZE + first;
        cluster.bays = (ushort)bays;
    }
    LISTS(struct cluster, clusters)[number] = cluster;
}

/* Gives the k-th of a cluster's `count` ranked atoms its slot, or leaves slot k empty. */
INLINE void fill_slot(struct job job, uint cluster, const global uint4 *ranked, uint count, uint k)
{
    const global struct atom *atoms = HOME(struct atom, atoms);
    uint typed = 0;
    for (uint n = 0; n < count; n++)
        typed |= (uint)(atoms[ranked[n].w].type != 0) << n;
    if (k == 0)
        open_cluster(job, cluster, ranked, count, popcount(typed));

    uint slot = cluster * CLUSTER_SIZE + k, atom = UINT_MAX, tag = 0;
    float4 position = (float4)((float3)(FAR_AWAY), 0);
    if (k < count) {
        const uint before = popcount(typed & ((1u << k) - 1));
        slot = cluster * CLUSTER_SIZE + (typed >> k & 1 ? before : popcount(typed) + k - before);
        atom = ranked[k].w;
        position = (float4)(as_float3(ranked[k].xyz), atoms[atom].charge);
        tag = as_uint(HOME(float, scales)[atom]) | atoms[atom].type;
        const float3 fractional = transform(job.view->inverse, position.xyz);
        HOME(uint4, searched_at)[atom] = (uint4)(as_uint3(fractional), slot);
    }
    LISTS(float4, positions)[slot] = position;
    LISTS(uint, tags)[slot] = tag;
    LISTS(uint, atoms)[slot] = atom;
}

/* One group a column. */
KERNEL(ATOM_GROUP) sort_column(JOB_ARGUMENTS)
{
    const struct job job = FIND_JOB();
    const uint count = is_aborted_before_sort(job.view) ? 0 : LISTS(uint, column_counts)[job.group];
    const uint start = LISTS(uint, column_starts)[job.group];
    global uint4 *arrived = LISTS(uint4, entries) + start;
    const global uint4 *ranked =
        sort_along_x(arrived, arrived + job.view->list.slot_capacity, count);
    FOR_EACH(k, count - min(count, (uint)MAX_COLUMN_SECTION), ATOM_GROUP) {
        const float length = as_float(ranked[k + MAX_COLUMN_SECTION].x) - as_float(ranked[k].x);
        if (length < 2 * job.view->list.outer_radius)
            atomic_or(&job.view->found.dense_column, 1);
    }
    if (work_item() == 0)
        LISTS(uint, column_counts)[job.group] = 0;
    FOR_EACH(k, (count + CLUSTER_SIZE - 1) / CLUSTER_SIZE * CLUSTER_SIZE, ATOM_GROUP) {
        const uint first = k / CLUSTER_SIZE * CLUSTER_SIZE;
        fill_slot(job, (start + k) / CLUSTER_SIZE, ranked + first,
                  min(count - first, (uint)CLUSTER_SIZE), k - first);
    }
}
