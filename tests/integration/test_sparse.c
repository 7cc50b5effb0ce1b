/* Systems that leave most of their box empty, or lie along x, get every pair at the usual cost. */
#include "tests/integration/trial.h"
#include "tests/support/brute_force.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

constexpr double CUTOFF = 0.7;
/* In nm. Any nearer, and one pair's rounding error could pass for a missing pair. */
constexpr double MIN_DISTANCE = 0.06;
/* For a system without a box, the brute-force search gets one in which no image is near. */
constexpr double UNBOUNDED_EDGE = 4e6;

static fmx_box make_brick(double x, double y, double z)
{
    return (fmx_box){{{x, 0, 0}, {0, y, 0}, {0, 0, z}}};
}

/* Fills `volume`, whose center is put at the origin, and then has the box `box`. */
static struct synthetic *create_body(size_t atom_count, fmx_box volume, fmx_box box)
{
    const struct recipe recipe = pair_counting_recipe(atom_count, CUTOFF, volume);
    struct synthetic *sample = synthetic_create(&recipe);
    for (size_t i = 0; i < 3 * atom_count; i++)
        sample->positions[i / 3][i % 3] -= volume.vectors[i % 3][i % 3] / 2;
    sample->system.box = box;
    sample->system.no_box = box.vectors[0][0] == UNBOUNDED_EDGE;
    return sample;
}

static struct synthetic *create_droplet(fmx_box box)
{
    return create_body(1728, make_brick(3, 3, 3), box);
}

static fmx_box make_unbounded_box(void)
{
    return make_brick(UNBOUNDED_EDGE, UNBOUNDED_EDGE, UNBOUNDED_EDGE);
}

/* Each step moves alternate sheets of atoms past each other, and the whole body by `drift`. The
 * lists' memory, which follows the longest list, stands for the cost. Returns that memory. */
static uint64_t follow_trajectory(struct synthetic *sample, int step_count, double drift)
{
    struct subject subject = subject_adopt(sample);
    for (int step = 0; step < step_count; step++) {
        for (size_t atom = 0; atom < sample->system.atom_count; atom++) {
            sample->positions[atom][step / 8 % 3] += synthetic_corner(atom, 0) ? 0.012 : -0.012;
            sample->positions[atom][1] += drift;
        }
        synthetic_settle(sample, MIN_DISTANCE);
        subject_evaluate(&subject, FMX_WANT_ENERGY);
        assert_same_pairs(sample, subject.answer, FMX_WANT_ENERGY, step);
    }
    const uint64_t bytes = subject_info(&subject).device_bytes;
    subject_close(&subject);
    return bytes;
}

static void expect_cost_of_droplet(struct synthetic *sample, int step_count, double drift)
{
    const uint64_t expected = follow_trajectory(create_droplet(make_unbounded_box()), 1, 0);
    const uint64_t actual = follow_trajectory(sample, step_count, drift);
    cr_expect_lt(actual, 3 * expected, "%lu bytes, and %lu for the droplet alone", actual,
                 expected);
}

Test(sparse, one_atom_far_from_a_system_without_a_box)
{
    const double far_positions[][3] = {{2000, 2000, 2000}, {-5e4, 0, 0}, {0, 9e5, -9e5}};
    for (size_t i = 0; i < sizeof far_positions / sizeof *far_positions; i++) {
        struct synthetic *sample = create_droplet(make_unbounded_box());
        memcpy(sample->positions[0], far_positions[i], sizeof far_positions[i]);
        expect_cost_of_droplet(sample, i ? 2 : 24, 0);
    }
}

Test(sparse, a_droplet_in_its_vapor)
{
    struct synthetic *sample = create_droplet(make_unbounded_box());
    for (size_t i = 0; i < 3 * (size_t)200; i++)
        sample->positions[i / 3][i % 3] = synthetic_uniform(sample, -300, 300);
    expect_cost_of_droplet(sample, 3, 0);
}

Test(sparse, two_droplets)
{
    struct synthetic *sample = create_droplet(make_unbounded_box());
    for (size_t i = 0; i < 3 * sample->system.atom_count / 2; i++)
        sample->positions[i / 3][i % 3] += 100;
    expect_cost_of_droplet(sample, 3, 0);
}

Test(sparse, a_droplet_that_drifts_across_the_faces_of_a_skewed_box)
{
    fmx_box box = make_brick(120, 100, 140);
    skew_box(&box, 0.6);
    struct synthetic *sample = create_droplet(box);
    for (size_t atom = 0; atom < sample->system.atom_count; atom++) {
        sample->positions[atom][0] += 60;
        sample->positions[atom][1] += 46;
        sample->positions[atom][2] += 70;
    }
    expect_cost_of_droplet(sample, 8, 1);
}

Test(sparse, a_rod_along_each_axis_of_an_empty_box)
{
    for (int axis = 0; axis < 3; axis++) {
        fmx_box volume = make_brick(1, 1, 1), box = make_brick(200, 200, 200);
        volume.vectors[axis][axis] = box.vectors[axis][axis] = 27;
        expect_cost_of_droplet(create_body(1728, volume, box), 2, 0);
    }
}

Test(sparse, perturbed_atoms_under_pme)
{
    struct scenario *scenario = scenario_annihilate();
    scenario->system.box = make_brick(14, 14, 14);
    scenario->system.ewald_alpha = 1;
    memcpy(scenario->system.pme_grid, (int32_t[]){27, 27, 27}, sizeof scenario->system.pme_grid);
    fmx_session *session = trial_open(scenario);
    expect_with_every_list(session, scenario);
    fmx_session_close(session);
    scenario_free(scenario);
}

/* The atoms are listed in a scrambled order, and each has a neighbor within the cut-off on either
 * side, so every one of them must be sorted into its position in the only column. */
Test(sparse, a_chain_of_100000_atoms_along_x)
{
    enum { ATOM_COUNT = 100'000, STRIDE = 7919 };
    static double charges[ATOM_COUNT];
    static float positions[ATOM_COUNT][3], forces[ATOM_COUNT][3];
    constexpr double spacing = 0.5;
    for (size_t atom = 0; atom < ATOM_COUNT; atom++) {
        charges[atom] = 1;
        positions[atom][0] = (float)(spacing * (double)(atom * STRIDE % ATOM_COUNT));
    }
    const fmx_system system = {.size = sizeof system,
                               .atom_count = ATOM_COUNT,
                               .cutoff = CUTOFF,
                               .box = make_brick(spacing * ATOM_COUNT, 1.5, 1.5),
                               .charges = charges};
    fmx_totals totals;
    const fmx_step step = {.size = sizeof step,
                           .precision = FMX_FLOAT,
                           .positions = positions,
                           .forces = forces,
                           .want = FMX_WANT_ENERGY,
                           .totals = &totals};
    fmx_session *session = nullptr;
    fmx_error error;
    cr_assert_eq(open_session(&system, &session, &error), FMX_OK, "%s", error.message);
    cr_assert_eq(fmx_evaluate(session, &step, &error), FMX_OK, "%s", error.message);
    cr_expect_float_eq(totals.energy * spacing / FMX_COULOMB_CONSTANT, ATOM_COUNT, 0.05);
    fmx_session_close(session);
}
