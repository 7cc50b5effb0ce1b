/* Runs a synthetic system on the daemon at FORCEMUX_ADDRESS, through the public library. */
#include "tests/integration/harness.h"

#include <criterion/criterion.h>
#include <stdlib.h>

fmx_status open_session(const fmx_system *system, fmx_session **session, fmx_error *error)
{
    fmx_client *client;
    cr_assert_eq(fmx_connect(NULL, &client, error), FMX_OK, "%s", error->message);
    cr_assert_eq(fmx_device_select(client, 0, error), FMX_OK, "%s", error->message);
    fmx_status status = fmx_session_open(client, system, session, error);
    fmx_disconnect(client);
    return status;
}

struct subject subject_adopt(struct synthetic *sample)
{
    struct subject subject = {sample, .answer = answer_create(sample->system.atom_count)};
    fmx_status status = open_session(&sample->system, &subject.session, &subject.error);
    cr_assert_eq(status, FMX_OK, "%s", subject.error.message);
    return subject;
}

struct subject subject_open(struct recipe recipe)
{
    return subject_adopt(synthetic_create(&recipe));
}

void subject_close(struct subject *subject)
{
    fmx_session_close(subject->session);
    free(subject->answer);
    free(subject->sample);
}

fmx_step subject_step(struct subject *subject, uint32_t want)
{
    return (fmx_step){
        .size = sizeof(fmx_step),
        .positions = subject->sample->positions,
        .forces = subject->answer->forces,
        .box = &subject->sample->system.box,
        .want = want,
        .totals = &subject->answer->totals,
    };
}

fmx_status subject_try(struct subject *subject, uint32_t want)
{
    fmx_step step = subject_step(subject, want);
    return fmx_evaluate(subject->session, &step, &subject->error);
}

void subject_evaluate(struct subject *subject, uint32_t want)
{
    if (subject_try(subject, want))
        cr_assert_fail("%s", subject->error.message);
}

fmx_session_info subject_info(const struct subject *subject)
{
    fmx_session_info info = {.size = sizeof info};
    cr_assert_eq(fmx_session_describe(subject->session, &info, NULL), FMX_OK);
    return info;
}

void expect_reference_within(struct subject *subject, struct tolerance tolerance)
{
    struct answer *expected = reference_answer(subject->sample);
    subject_evaluate(subject, 0);
    expect_close(subject->answer, expected, 0, tolerance);
    subject_evaluate(subject, WANT_BOTH);
    expect_close(subject->answer, expected, WANT_BOTH, tolerance);
    free(expected);
}

void expect_reference(struct subject *subject)
{
    synthetic_settle(subject->sample, 0);
    expect_reference_within(subject, SINGLE_PRECISION);
}
