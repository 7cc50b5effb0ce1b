/* Steps in the session's own arrays. */
#include "tests/integration/harness.h"

#include <criterion/criterion.h>

static struct subject subject;
static fmx_step own;
static size_t count;

static void begin(void)
{
    subject = subject_open(standard_recipe(FMX_PME));
    count = 3 * subject.sample->system.atom_count;
    float *positions = NULL, *forces = NULL;
    cr_assert_eq(fmx_session_arrays(subject.session, &positions, &forces, NULL), FMX_OK);
    for (size_t i = 0; i < count; i++)
        positions[i] = (float)subject.sample->positions[i / 3][i % 3];
    own = (fmx_step){sizeof own, FMX_FLOAT, .positions = positions, .forces = forces};
}

static void end(void)
{
    subject_close(&subject);
}

static void expect_the_forces_of_an_ordinary_step(void)
{
    struct subject twin = subject_open(standard_recipe(FMX_PME));
    subject_evaluate(&twin, 0);
    for (size_t i = 0; i < count; i++)
        cr_assert_eq(((const float *)own.forces)[i], twin.answer->forces[i]);
    subject_close(&twin);
}

TestSuite(arrays, .init = begin, .fini = end);

Test(arrays, outlast_an_update_that_enlarges_the_shared_memory)
{
    cr_assert_eq(fmx_evaluate(subject.session, &own, NULL), FMX_OK);
    subject.sample->system.atom_totals = true;
    cr_assert_eq(fmx_session_update(subject.session, &subject.sample->system, NULL), FMX_OK);
    expect_the_forces_of_an_ordinary_step();

    subject.sample->system.atom_totals = false;
    cr_assert_eq(fmx_session_update(subject.session, &subject.sample->system, NULL), FMX_OK);
    ((float *)own.forces)[0] += 1;
    cr_assert_eq(fmx_evaluate(subject.session, &own, NULL), FMX_OK);
    expect_the_forces_of_an_ordinary_step();
}

Test(arrays, are_refused_as_doubles_or_in_other_units)
{
    fmx_error error;
    own.precision = FMX_DOUBLE;
    expect_failure(fmx_evaluate(subject.session, &own, &error), &error, FMX_ERROR_INPUT,
                   "needs FMX_FLOAT");
    own.precision = FMX_FLOAT;
    synthetic_change_units(subject.sample, 0.1, 4.184, 0);
    cr_assert_eq(fmx_session_update(subject.session, &subject.sample->system, NULL), FMX_OK);
    expect_failure(fmx_evaluate(subject.session, &own, &error), &error, FMX_ERROR_INPUT,
                   "other units");
    expect_failure(fmx_session_arrays(subject.session, NULL, NULL, &error), &error, FMX_ERROR_INPUT,
                   "other units");
}
