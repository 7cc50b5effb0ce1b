/* Runs a synthetic system on the daemon at FORCEMUX_ADDRESS, through the public library. */
#ifndef TESTS_INTEGRATION_HARNESS_H
#define TESTS_INTEGRATION_HARNESS_H

#include "forcemux.h"
#include "tests/support/answer.h"

struct subject {
    struct synthetic *sample;
    fmx_session *session;
    struct answer *answer; /* of the last step that succeeded */
    fmx_error error;       /* of the last step that failed */
};

/* Opens a session on the daemon's first device, so that all sessions share batches. */
fmx_status open_session(const fmx_system *system, fmx_session **session, fmx_error *error);

/* The subject takes over the sample. */
struct subject subject_adopt(struct synthetic *sample);
struct subject subject_open(struct recipe recipe);
void subject_close(struct subject *subject);

/* A step with the sample's present positions and box, whose results go to `answer`. */
fmx_step subject_step(struct subject *subject, uint32_t want);
fmx_status subject_try(struct subject *subject, uint32_t want);
void subject_evaluate(struct subject *subject, uint32_t want);
fmx_session_info subject_info(const struct subject *subject);

/* Compares a force-only step, and then one with energy and virial, with the reference evaluator. */
void expect_reference_within(struct subject *subject, struct tolerance tolerance);
/* Settles the sample first, and allows for single precision. */
void expect_reference(struct subject *subject);

#endif
