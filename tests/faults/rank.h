/* A well-behaved client with a small system, which it moves along a fixed path. */
#ifndef TESTS_FAULTS_RANK_H
#define TESTS_FAULTS_RANK_H

#include "forcemux.h"
#include "tests/support/answer.h"

struct rank {
    fmx_session *session;
    struct synthetic *synthetic;
    struct answer *answer; /* of the last step */
    fmx_error error;
};

/* The same system every time. The caller frees it. */
struct synthetic *rank_system(void);

/* `options` may be NULL. These assert nothing, so a forked child can use them. */
fmx_status rank_open(struct rank *rank, const fmx_options *options);
/* Likewise for another system, which it takes. */
fmx_status rank_open_system(struct rank *rank, struct synthetic *synthetic,
                            const fmx_options *options);
fmx_step rank_step(struct rank *rank);
fmx_status rank_evaluate(struct rank *rank);
fmx_status rank_submit(struct rank *rank);
/* Nudges every atom, and evaluates. */
fmx_status rank_advance(struct rank *rank);
void rank_close(struct rank *rank);

extern const fmx_options INLINE_ARRAYS;

#define assert_ok(rank, call) cr_assert_eq((call), FMX_OK, "%s", (rank).error.message)

fmx_session_info rank_info(const struct rank *rank);

/* Expects that its last answer is the reference evaluator's. */
void expect_right_answer(const struct rank *rank);
/* Expects that the daemon gives a new client the right forces. */
void expect_daemon_serves(void);

#endif
