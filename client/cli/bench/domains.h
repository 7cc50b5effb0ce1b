/* Decides which atoms a rank owns at each step of a split benchmark. */
#ifndef CLIENT_CLI_BENCH_DOMAINS_H
#define CLIENT_CLI_BENCH_DOMAINS_H

#include "client/cli/job/source.h"

struct workload;

/* They are worked out beforehand, since the work of finding them is the MD code's. */
struct domains {
    struct owned *epochs;
    size_t epoch_count, epoch_frames;
};

/*
 * As in a domain decomposition: the ranks make a grid over the box, list their atoms cell by cell,
 * and trade atoms every 20 frames. With `in_blocks`, each keeps one range of atoms throughout.
 * Call domains_free whether or not this succeeds.
 */
fmx_status domains_create(struct domains *domains, const struct workload *workload,
                          const struct job *job, bool in_blocks, fmx_error *error);
void domains_free(struct domains *domains);

struct owned domains_at(const struct domains *domains, size_t frame);

#endif
