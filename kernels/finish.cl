/* The last stage: hands the forces back in the client's order, and writes the report. */
#include "sums.h"

/* A block's share of the clusters is some dozens. */
enum { TOTALS_ITEMS = ATOM_GROUP < 32 ? ATOM_GROUP : 32 };

struct verdict {
    uint largest_magnitude, overflowed_atom, is_last;
};

/* Returns the atom's force, and notes in the verdict how well its range suited it. */
INLINE float3 finish_atom(struct job job, uint atom, local struct verdict *verdict)
{
    const uint slot = HOME(uint4, searched_at)[atom].w;
    const float scale = HOME(float, scales)[atom];
    const uint4 sum = force_of_atom(job, atom);
    if (step_prunes(job.view)) {
        const float3 position = LISTS(float4, positions)[slot].xyz;
        HOME(float4, pruned_at)[atom] = (float4)(transform(job.view->inverse, position), 0);
    }
    local_max(&verdict->largest_magnitude, sum.w);
    if (sum.w >= MAGNITUDE_LIMIT) {
        const float widened = scale / (1 << WIDENING_BITS);
        local_max(&verdict->overflowed_atom, atom + 1);
        HOME(float, scales)[atom] = widened;
        LISTS(uint, tags)[slot] = as_uint(widened) | HOME(struct atom, atoms)[atom].type;
    }
    return convert_float3(as_int3(sum.xyz)) * (1 / scale);
}

/* Sums this block's share of the clusters' totals. */
INLINE void report_pair_totals(struct job job, local float *scratch)
{
    const uint clusters = job.view->found.cluster_count, blocks = atom_block_count(job.view);
    const uint share = (clusters + blocks - 1) / blocks, first = min(job.group * share, clusters);
    float8 totals = 0;
    FOR_EACH(k, work_item() < TOTALS_ITEMS ? min(share, clusters - first) : 0, TOTALS_ITEMS)
        totals += LISTS(float8, partials)[first + k];
    report_totals(job, job.group, totals, scratch, TOTALS_ITEMS);
}

INLINE void finish_block(struct job job, local float *forces, local struct verdict *verdict)
{
    const uint first = job.group * ATOM_BLOCK, count = job_atom_count(job);
    FOR_EACH(k, count, ATOM_GROUP)
        vstore3(finish_atom(job, first + k, verdict), k, forces);
    group_barrier();
    global float *target = (global float *)job_exchange(job, job.view->forces) + 3 * first;
    FOR_EACH(k, 3 * count, ATOM_GROUP)
        target[k] = forces[k];
}

/* Under PTX, it leaves the finding as the next step needs it. Elsewhere nothing orders that store
 * after the other groups' plain reads, so the host sends the view anew. */
INLINE uint take_finding(global struct findings *found, uint k)
{
    global uint *finding = (global uint *)found + k;
    if (PTX)
        return atomic_and(finding, k < LASTING_FINDINGS ? UINT_MAX : 0);
    return finding < &found->largest_magnitude ? *finding : atomic_or(finding, 0);
}

/* Small writes are slow to cross the bus, so one group sends the report whole. */
INLINE void send_report(struct job job)
{
    global uint *report = HOME(uint, report);
    FOR_EACH(k, sizeof(struct findings) / sizeof(uint), ATOM_GROUP)
        report[k] = take_finding(&job.view->found, k);
    group_barrier_global();
    FOR_EACH(k, DIRECT ? job.view->report_bytes / sizeof(uint4) : 0, ATOM_GROUP)
        ((global uint4 *)job_exchange(job, job.view->host_report))[k] = ((global uint4 *)report)[k];
}

/* One group for each block of atoms. */
KERNEL(ATOM_GROUP) finish(JOB_ARGUMENTS)
{
    local float forces[3 * ATOM_BLOCK], scratch[PARTIAL_VALUES * TOTALS_ITEMS];
    local struct verdict verdict;
    const struct job job = FIND_JOB();
    const bool is_void = step_is_void(job.view);
    if (work_item() == 0)
        verdict = (struct verdict){0, 0, 0};
    group_barrier();
    if (!is_void)
        finish_block(job, forces, &verdict);
    if (!is_void && job.view->flags & STEP_TOTALS)
        report_pair_totals(job, scratch);
    group_barrier_global();
    if (work_item() == 0) {
        global struct findings *found = &job.view->found;
        atomic_max(&found->largest_magnitude, verdict.largest_magnitude);
        if (verdict.overflowed_atom)
            atomic_max(&found->overflowed_atom, verdict.overflowed_atom);
        if (job.group == 0) {
            atomic_xchg(&found->is_void, is_void);
            atomic_xchg(&found->pruned, step_prunes(job.view));
        }
        verdict.is_last = group_arrive(&found->blocks_done) + 1 == atom_block_count(job.view);
    }
    group_barrier();
    if (verdict.is_last)
        send_report(job);
}
