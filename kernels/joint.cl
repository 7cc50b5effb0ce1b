/*
 * The pairs, the listed terms, the perturbed pairs and the fused mesh in one launch; needs PTX.
 * ORDER is 0 for no mesh, and TOTALS says whether the pairs give energies and a virial.
 *
 * The mesh is a chain of short stages that mostly wait for memory, and the pairs mostly compute, so
 * the two share the device well. A stage of the mesh waits for the groups of the one before it.
 * Those have lower numbers, and the hardware starts groups in the order of their numbers, so they
 * are running or done.
 */
#include "pairs.h"
#include "perturbed.h"
#include "terms.h"
#if ORDER
#include "mesh_fused.h"
#endif

/* Some seconds. A launch that could hang would take every session on the device with it. */
enum { MOST_POLLS = 1 << 24, POLL_NANOSECONDS = 100 };

/* The shuffle shows the compiler that a warp agrees on it. The cluster's addresses then go into the
 * warp's uniform registers. */
INLINE uint team_number(void)
{
    uint team = work_item() / PAIR_GROUP;
    __asm__ volatile("shfl.sync.idx.b32 %0, %0, 0, 31, -1;" : "+r"(team));
    return team;
}

INLINE void announce(global uint *counter)
{
    group_barrier();
    if (work_item() == 0)
        __asm__ volatile("red.release.gpu.global.add.u32 [%0], 1;" ::"l"((ulong)counter)
                         : "memory");
}

INLINE void await(struct job job, global uint *counter, uint count)
{
    if (work_item() == 0) {
        for (uint polls = 0; *(volatile global uint *)counter < count && polls < MOST_POLLS;
             polls++)
            __asm__ volatile("nanosleep.u32 %0;" ::"n"(POLL_NANOSECONDS));
        uint done;
        __asm__ volatile("ld.acquire.gpu.global.u32 %0, [%1];"
                         : "=r"(done)
                         : "l"((ulong)counter)
                         : "memory");
        if (done < count)
            atomic_inc(&job.view->found.stalled);
    }
    group_barrier();
}

#if ORDER
INLINE void forward_stage(struct job job, local float2 *scratch)
{
    if (step_is_void(job.view))
        return;
    forward_plane(job, scratch);
    announce(&job.view->found.planes_done);
}

INLINE void solve_stage(struct job job, local float2 *scratch)
{
    if (step_is_void(job.view) || work_item() >= MESH_GROUP)
        return;
    await(job, &job.view->found.planes_done, job.view->meshes[MESH].axes[2].size);
    solve_lines(job, scratch);
    announce(&job.view->found.solves_done);
}

INLINE void backward_stage(struct job job, local float2 *scratch)
{
    if (step_is_void(job.view))
        return;
    await(job, &job.view->found.solves_done,
          (spectrum_plane_size(job) + SOLVE_LINES - 1) / SOLVE_LINES);
    backward_plane(job, scratch);
}
#endif

/* A system's perturbed pairs have the first of its groups of terms. */
INLINE void term_stage(struct job job, local float *scratch)
{
    if (step_is_void(job.view) || work_item() >= MESH_GROUP)
        return;
    const uint perturbed = PERTURBED ? job.view->perturbed.groups : 0;
    if (job.group < perturbed)
        sum_perturbed(job, scratch);
    else
        sum_term_block(job, job.group - perturbed, scratch);
}

/* Returns whether the group is one of the inset's. Either way, renumbers it among its own kind. */
INLINE bool is_inset(struct inset inset, const uint spacing, uint *group)
{
    if (*group < inset.start)
        return false;
    const uint past = *group - inset.start, number = past >> spacing;
    const bool is_one = number < inset.count && number << spacing == past;
    *group = is_one ? number : *group - min(number + 1, inset.count);
    return is_one;
}

/* Sums of floats are made by MESH_GROUP work items however wide the launch is, so that they keep
 * their bits. The other warps leave, and barriers then do not wait for them. */
kernel void joint(MEMORY_ARGUMENTS, const struct joint_launch launch, local float4 *scratch)
{
    uint group = (uint)get_group_id(0);
#if ORDER
    if (is_inset(launch.backward_groups, 0, &group)) {
        backward_stage(job_find(memory, views, launch.planes, group), (local float2 *)scratch);
        return;
    }
    if (is_inset(launch.solve_groups, 0, &group)) {
        solve_stage(job_find(memory, views, launch.solves, group), (local float2 *)scratch);
        return;
    }
    if (is_inset(launch.forward_groups, 0, &group)) {
        forward_stage(job_find(memory, views, launch.planes, group), (local float2 *)scratch);
        return;
    }
#endif
    if (is_inset(launch.term_groups, launch.term_spacing, &group)) {
        term_stage(job_find(memory, views, launch.terms, group), (local float *)scratch);
        return;
    }
    const uint team = team_number();
    struct job job = job_find(memory, views, launch.pairs, group);
    job.group = job.group * (PLANE_GROUP / PAIR_GROUP) + team;
    sum_cluster(job, (local float *)scratch + team * ROW_COUNT * ROW_LENGTH);
}
