/* The three stages of the fused mesh, each in a launch of its own. */
#include "mesh_fused.h"

KERNEL(MESH_GROUP) mesh_forward(JOB_ARGUMENTS, local float2 *scratch)
{
    const struct job job = FIND_JOB();
    if (!step_is_void(job.view))
        forward_plane(job, scratch);
}

KERNEL(MESH_GROUP) mesh_solve(JOB_ARGUMENTS, local float2 *scratch)
{
    const struct job job = FIND_JOB();
    if (!step_is_void(job.view))
        solve_lines(job, scratch);
}

KERNEL(MESH_GROUP) mesh_backward(JOB_ARGUMENTS, local float2 *scratch)
{
    const struct job job = FIND_JOB();
    if (!step_is_void(job.view))
        backward_plane(job, scratch);
}
