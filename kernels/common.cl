/* The program of the stages that have no variants. */
#include "finish.cl"
#include "load.cl"

#include "sort.cl"
#include "terms.cl"

/* In place of clEnqueueFillBuffer, which NVIDIA's driver gets wrong in buffers of several GB. */
KERNEL(ATOM_GROUP) clear(MEMORY_ARGUMENTS, const struct span span)
{
    (void)views;
    const uint first = (uint)get_group_id(0) * CLEARED_PLACES;
    FOR_EACH(k, min(span.length - first, (uint)CLEARED_PLACES), ATOM_GROUP)
        ((global float4 *)memory)[span.start + first + k] = 0;
}
