/* Compares the daemon's outcome for a scenario with the reference evaluator's. */
#include "tests/integration/trial.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

fmx_session *trial_open(const struct scenario *scenario)
{
    fmx_session *session;
    fmx_error error;
    cr_assert_eq(open_session(&scenario->system, &session, &error), FMX_OK, "%s", error.message);
    return session;
}

struct outcome *trial_step(fmx_session *session, const struct scenario *scenario, uint32_t want)
{
    struct outcome *outcome = outcome_create(scenario);
    fmx_step step = scenario_step(scenario, want, outcome);
    fmx_error error;
    cr_assert_eq(fmx_evaluate(session, &step, &error), FMX_OK, "%s", error.message);
    return outcome;
}

/* In kJ/mol: far below the statistical error of any free energy. */
static void expect_lambda_result(const char *name, double actual, double expected)
{
    cr_expect_leq(fabs(actual - expected), 0.01 + 1e-4 * fabs(expected),
                  "%s is %.8g, expected %.8g", name, actual, expected);
}

/* Column 0 is the energy. Like a force, each may be off by 2e-4 of the RMS or of its own size. */
static void expect_atom_column(const struct outcome *actual, const struct outcome *expected,
                               int column)
{
    size_t atoms = expected->answer->atom_count;
    double squares = 0;
    for (size_t atom = 0; atom < atoms; atom++)
        squares += pow(((const double *)&expected->atoms[atom])[column], 2);
    for (size_t atom = 0; atom < atoms; atom++) {
        double got = ((const double *)&actual->atoms[atom])[column],
               wanted = ((const double *)&expected->atoms[atom])[column];
        double scale = fmax(fmax(sqrt(squares / atoms), fabs(wanted)), 1);
        if (!(fabs(got - wanted) <= 10 * SINGLE_PRECISION.force * scale))
            cr_assert_fail("atom %zu has %.8g in column %d, expected %.8g", atom, got, column,
                           wanted);
    }
}

void expect_outcome(const struct scenario *scenario, uint32_t want, const struct outcome *actual,
                    const struct outcome *expected)
{
    expect_close(actual->answer, expected->answer, want, SINGLE_PRECISION);
    if (want && scenario->wants_lambda_results) {
        expect_lambda_result("dU/dlambda of Coulomb", actual->derivatives.coulomb,
                             expected->derivatives.coulomb);
        expect_lambda_result("dU/dlambda of Lennard-Jones", actual->derivatives.lennard_jones,
                             expected->derivatives.lennard_jones);
        for (int k = 0; k < OTHER_LAMBDAS; k++)
            expect_lambda_result("an energy difference", actual->differences[k],
                                 expected->differences[k]);
    }
    for (int column = 0; want && scenario->system.atom_totals && column < 7; column++)
        expect_atom_column(actual, expected, column);
}

void expect_step(fmx_session *session, const struct scenario *scenario, uint32_t want,
                 const struct outcome *expected)
{
    struct outcome *actual = trial_step(session, scenario, want);
    expect_outcome(scenario, want, actual, expected);
    outcome_free(actual);
}

void expect_steps(fmx_session *session, const struct scenario *scenario)
{
    struct outcome *expected = reference_outcome(scenario);
    expect_step(session, scenario, 0, expected);
    expect_step(session, scenario, WANT_BOTH, expected);
    outcome_free(expected);
}

void expect_scenario(struct scenario *scenario)
{
    fmx_session *session = trial_open(scenario);
    expect_steps(session, scenario);
    fmx_session_close(session);
    scenario_free(scenario);
}

static fmx_session_info step_sheared(fmx_session *session, struct scenario *scenario,
                                     double amplitude)
{
    static double sheared[3 * SCENARIO_ATOMS];
    double *kept = scenario->positions, wave = 2 * M_PI / scenario->system.box.vectors[1][1];
    scenario->positions = memcpy(sheared, kept, 3 * scenario->system.atom_count * sizeof *kept);
    for (size_t atom = 0; atom < scenario->system.atom_count; atom++)
        sheared[3 * atom] += amplitude * sin(wave * sheared[3 * atom + 1]);
    outcome_free(trial_step(session, scenario, 0));
    scenario->positions = kept;
    return subject_info(&(struct subject){.session = session});
}

void expect_with_every_list(fmx_session *session, struct scenario *scenario)
{
    struct outcome *expected = reference_outcome(scenario);
    for (uint32_t want = 0; want <= WANT_BOTH; want += WANT_BOTH) {
        expect_step(session, scenario, want, expected);
        bool pruned = false, fresh = false;
        for (int k = 0; k < 12 && !(pruned && fresh); k++) {
            fmx_session_info before = step_sheared(session, scenario, 0.008 * pow(1.5, k));
            expect_step(session, scenario, want, expected);
            fmx_session_info after = subject_info(&(struct subject){.session = session});
            fresh |= after.searches > before.searches;
            pruned |= after.searches == before.searches && after.prunes > before.prunes;
        }
        cr_expect(pruned && fresh, "pruned list: %d, fresh list: %d", pruned, fresh);
    }
    outcome_free(expected);
}
