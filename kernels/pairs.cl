/* The pairs in a launch of their own, one work group a cluster. TOTALS says whether they give
 * energies and a virial. */
#include "pairs.h"

KERNEL(PAIR_GROUP) pairs(JOB_ARGUMENTS)
{
    local float rows[ROW_COUNT * ROW_LENGTH] __attribute__((aligned(16)));
    sum_cluster(FIND_JOB(), rows);
}
