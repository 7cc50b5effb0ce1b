/* Compares the daemon's outcome for a scenario with the reference evaluator's. */
#ifndef TESTS_INTEGRATION_TRIAL_H
#define TESTS_INTEGRATION_TRIAL_H

#include "tests/integration/harness.h"
#include "tests/support/scenario.h"

fmx_session *trial_open(const struct scenario *scenario);
struct outcome *trial_step(fmx_session *session, const struct scenario *scenario, uint32_t want);
/* Compares all that a step of the scenario asks for. */
void expect_outcome(const struct scenario *scenario, uint32_t want, const struct outcome *actual,
                    const struct outcome *expected);
/* Takes one step, and compares it. */
void expect_step(fmx_session *session, const struct scenario *scenario, uint32_t want,
                 const struct outcome *expected);
/* A force-only step and then one with totals, against the reference evaluator. */
void expect_steps(fmx_session *session, const struct scenario *scenario);
/* expect_steps in a session of its own. Frees the scenario. */
void expect_scenario(struct scenario *scenario);
/* Shears the atoms ever further and back, so that both kinds of step meet a list that has just been
 * pruned and one that has just been built. */
void expect_with_every_list(fmx_session *session, struct scenario *scenario);

#endif
