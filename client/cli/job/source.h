/* Where a simulation gets its forces: a session of its own, or one that all the ranks share. */
#ifndef CLIENT_CLI_JOB_SOURCE_H
#define CLIENT_CLI_JOB_SOURCE_H

#include "client/cli/job/split.h"

/* The atoms that a step's arrays cover. A session of one's own takes all, and ignores this. */
struct owned {
    size_t count;
    const int32_t *ids;
};

/* One of the two is set. The calls on a shared one are collective. */
struct source {
    fmx_session *own;
    fmx_mpi_session *shared;
};

struct source_info {
    fmx_session_info session;
    int ranks, devices; /* that share the system; 0 if it is not split */
};

/* `split` may be NULL. */
fmx_status source_open(struct source *source, const struct job *job, const fmx_system *system,
                       const struct split *split, fmx_error *error);
void source_close(struct source *source);

fmx_status source_submit(const struct source *source, struct owned owned, const fmx_step *step,
                         fmx_error *error);
fmx_status source_wait(const struct source *source, fmx_error *error);
fmx_status source_evaluate(const struct source *source, struct owned owned, const fmx_step *step,
                           fmx_error *error);

/* Not collective. */
struct source_info source_describe(const struct source *source);

#endif
