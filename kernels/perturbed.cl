/* The perturbed pairs in a launch of their own. */
#include "perturbed.h"

KERNEL(MESH_GROUP) perturbed(JOB_ARGUMENTS, local float *scratch)
{
    const struct job job = FIND_JOB();
    if (!step_is_void(job.view))
        sum_perturbed(job, scratch);
}
