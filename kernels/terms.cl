/* The listed terms in a launch of their own, one work group a block. */
#include "terms.h"

KERNEL(MESH_GROUP) terms(JOB_ARGUMENTS, local float *scratch)
{
    const struct job job = FIND_JOB();
    if (!step_is_void(job.view))
        sum_term_block(job, job.group, scratch);
}
