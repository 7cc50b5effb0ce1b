/* Finds this process's rank in its MPI job, without MPI, for the daemon's status to show. */
#ifndef CLIENT_LIB_RANK_H
#define CLIENT_LIB_RANK_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* Slurm's variable comes last: under mpirun, every rank inherits that of the batch script. */
static inline bool rank_by_environment(uint32_t *rank)
{
    static const char *const names[] = {"OMPI_COMM_WORLD_RANK", "PMIX_RANK", "PMI_RANK",
                                        "SLURM_PROCID"};
    for (size_t k = 0; k < sizeof names / sizeof *names; k++) {
        const char *value = getenv(names[k]);
        if (value && *value) {
            *rank = (uint32_t)strtoul(value, NULL, 10);
            return true;
        }
    }
    return false;
}

#endif
