/* A well-behaved client with a small system, which it moves along a fixed path. */
#include "tests/faults/rank.h"

#include <criterion/criterion.h>
#include <stdlib.h>

const fmx_options INLINE_ARRAYS = {.size = sizeof(fmx_options), .inline_arrays = true};

/* A reaction field needs the fewest kernels, and no FFT plan. */
struct synthetic *rank_system(void)
{
    struct recipe recipe = standard_recipe(FMX_REACTION_FIELD);
    struct synthetic *synthetic = synthetic_create(&recipe);
    synthetic_settle(synthetic, 0);
    return synthetic;
}

fmx_status rank_open(struct rank *rank, const fmx_options *options)
{
    return rank_open_system(rank, rank_system(), options);
}

fmx_status rank_open_system(struct rank *rank, struct synthetic *synthetic,
                            const fmx_options *options)
{
    *rank = (struct rank){.synthetic = synthetic};
    rank->answer = answer_create(rank->synthetic->system.atom_count);
    fmx_client *client = NULL;
    fmx_status status = fmx_connect(options, &client, &rank->error);
    if (status == FMX_OK)
        status = fmx_session_open(client, &rank->synthetic->system, &rank->session, &rank->error);
    fmx_disconnect(client);
    return status;
}

fmx_step rank_step(struct rank *rank)
{
    return (fmx_step){.size = sizeof(fmx_step),
                      .positions = rank->synthetic->positions,
                      .forces = rank->answer->forces,
                      .want = WANT_BOTH,
                      .totals = &rank->answer->totals};
}

fmx_status rank_evaluate(struct rank *rank)
{
    fmx_step step = rank_step(rank);
    return fmx_evaluate(rank->session, &step, &rank->error);
}

fmx_status rank_submit(struct rank *rank)
{
    fmx_step step = rank_step(rank);
    return fmx_submit(rank->session, &step, &rank->error);
}

fmx_status rank_advance(struct rank *rank)
{
    struct synthetic *synthetic = rank->synthetic;
    for (size_t atom = 0; atom < synthetic->system.atom_count; atom++)
        for (int axis = 0; axis < 3; axis++)
            synthetic->positions[atom][axis] += synthetic_uniform(synthetic, -0.003, 0.003);
    return rank_evaluate(rank);
}

void rank_close(struct rank *rank)
{
    fmx_session_close(rank->session);
    free(rank->synthetic);
    free(rank->answer);
}

fmx_session_info rank_info(const struct rank *rank)
{
    fmx_session_info info = {.size = sizeof info};
    cr_assert_eq(fmx_session_describe(rank->session, &info, NULL), FMX_OK);
    return info;
}

void expect_right_answer(const struct rank *rank)
{
    struct answer *expected = reference_answer(rank->synthetic);
    expect_close(rank->answer, expected, WANT_BOTH, SINGLE_PRECISION);
    free(expected);
}

void expect_daemon_serves(void)
{
    struct rank rank;
    assert_ok(rank, rank_open(&rank, NULL));
    assert_ok(rank, rank_evaluate(&rank));
    expect_right_answer(&rank);
    rank_close(&rank);
}
