/* On every step of a trajectory, the pairs that are evaluated are those that brute force finds. */
#include "tests/integration/harness.h"
#include "tests/support/brute_force.h"

#include <criterion/criterion.h>
#include <string.h>

enum { ATOMS = 403, STEPS = 150 };

/* In nm. Any nearer, and one pair's rounding error could pass for a missing pair. */
#define CLOSEST 0.06

static const fmx_box CUBE = {{{2.4, 0, 0}, {0, 2.4, 0}, {0, 0, 2.4}}};

struct trajectory {
    fmx_box box;
    double speed;        /* the most that an atom flies along an axis, in nm a step */
    double strain[3][3]; /* of box and positions, each step */
    bool wrap;           /* put atoms back into the box */
    void (*event)(struct synthetic *sample, int step);
};

static void advance(struct synthetic *sample, const struct trajectory *trajectory,
                    double velocities[ATOMS][3], int step)
{
    for (size_t atom = 0; atom < ATOMS; atom++)
        for (int axis = 0; axis < 3; axis++)
            sample->positions[atom][axis] += velocities[atom][axis];
    double matrix[3][3];
    memcpy(matrix, trajectory->strain, sizeof matrix);
    for (int axis = 0; axis < 3; axis++)
        matrix[axis][axis] += 1;
    synthetic_deform(sample, (const double (*)[3])matrix, true);
    if (trajectory->event)
        trajectory->event(sample, step);
    if (trajectory->wrap)
        synthetic_wrap(sample);
    synthetic_settle(sample, CLOSEST);
}

static fmx_session_info follow(struct trajectory trajectory)
{
    struct subject subject = subject_open(pair_counting_recipe(ATOMS, 0.7, trajectory.box));
    double velocities[ATOMS][3];
    for (size_t i = 0; i < 3 * (size_t)ATOMS; i++)
        velocities[i / 3][i % 3] = trajectory.speed * synthetic_uniform(subject.sample, -1, 1);
    for (int step = 0; step < STEPS; step++) {
        advance(subject.sample, &trajectory, velocities, step);
        uint32_t want = step % 3 ? 0 : FMX_WANT_ENERGY;
        subject_evaluate(&subject, want);
        assert_same_pairs(subject.sample, subject.answer, want, step);
    }
    fmx_session_info info = subject_info(&subject);
    subject_close(&subject);
    return info;
}

/* Otherwise the trajectory would prove nothing about the life of a list. */
static void expect_lists_reused_and_renewed(fmx_session_info info)
{
    cr_expect(info.searches > 1 && info.searches < STEPS / 2 && info.prunes > 1,
              "%lu searches and %lu prunes", info.searches, info.prunes);
}

Test(pair_list, flying_atoms)
{
    expect_lists_reused_and_renewed(follow((struct trajectory){CUBE, .speed = 0.003}));
}

/*
 * The worst case for a list: sheets of atoms, all equally fast, slide past each other in opposite
 * directions, so that pairs close at nearly twice the largest displacement.
 */
static void stream_along(struct synthetic *sample, int axis, int step)
{
    double speed = 0.002 + 2e-5 * step;
    for (size_t atom = 0; atom < ATOMS; atom++)
        sample->positions[atom][axis] += synthetic_corner(atom, (axis + 1) % 3) ? speed : -speed;
}

static void stream_along_x(struct synthetic *sample, int step)
{
    stream_along(sample, 0, step);
}

static void stream_along_z(struct synthetic *sample, int step)
{
    stream_along(sample, 2, step);
}

Test(pair_list, atoms_that_meet_head_on)
{
    expect_lists_reused_and_renewed(follow((struct trajectory){CUBE, .event = stream_along_x}));
    expect_lists_reused_and_renewed(follow((struct trajectory){CUBE, .event = stream_along_z}));
}

Test(pair_list, fast_atoms_that_leave_the_box)
{
    follow((struct trajectory){CUBE, .speed = 0.04});
}

Test(pair_list, atoms_wrapped_into_a_skewed_box)
{
    struct trajectory trajectory = {CUBE, .speed = 0.003, .wrap = true};
    skew_box(&trajectory.box, 0.5);
    expect_lists_reused_and_renewed(follow(trajectory));
}

Test(pair_list, the_smallest_and_most_skewed_box)
{
    struct trajectory trajectory = {{{{1.4, 0, 0}, {0, 1.4, 0}, {0, 0, 1.4}}}, .speed = 0.003};
    follow(trajectory);
    skew_box(&trajectory.box, 1);
    follow(trajectory);
}

Test(pair_list, a_long_thin_box)
{
    follow((struct trajectory){{{{1.45, 0, 0}, {0.4, 12, 0}, {0, 5, 1.5}}}, .speed = 0.005});
}

/* The atoms stand still in the box's frame, so only the box can wear the list out. */
Test(pair_list, a_box_that_shrinks_to_twice_the_cutoff)
{
    const double rate = -0.00355;
    expect_lists_reused_and_renewed(
        follow((struct trajectory){CUBE, .strain = {{rate}, {0, rate}, {0, 0, rate}}}));
}

Test(pair_list, a_box_that_shears)
{
    expect_lists_reused_and_renewed(
        follow((struct trajectory){CUBE, .strain = {{0}, {0.006}, {-0.002, 0.006}}}));
}

Test(pair_list, a_box_that_grows_one_way_and_shrinks_another_around_flying_atoms)
{
    follow((struct trajectory){CUBE, .speed = 0.003, .wrap = true,
                               .strain = {{0.004}, {0.002, -0.003}, {0, 0, 0.001}}});
}

/* Shears, and reduces the box as a client must: the lattice is the same, but its vectors jump. */
static void flip(struct synthetic *sample, int step)
{
    (void)step;
    double (*vectors)[3] = sample->system.box.vectors;
    if (vectors[1][0] > vectors[0][0] / 2)
        vectors[1][0] -= vectors[0][0];
}

Test(pair_list, a_sheared_box_that_flips)
{
    follow((struct trajectory){CUBE, .speed = 0.001, .strain = {{0}, {0.012}}, .event = flip});
}

static void squeeze_box_alone(struct synthetic *sample, int step)
{
    sample->system.box.vectors[step % 3][step % 3] -= 0.012;
}

Test(pair_list, a_box_that_shrinks_around_still_atoms)
{
    follow((struct trajectory){CUBE, .event = squeeze_box_alone});
}

static void jump(struct synthetic *sample, int step)
{
    if (step % 7 == 3) {
        /* One atom, the last among them, by any distance from a skin's to the box's. */
        size_t atom = step % 2 ? ATOMS - 1 : (size_t)synthetic_uniform(sample, 0, ATOMS);
        double reach = synthetic_uniform(sample, 0.05, step % 4 ? 0.3 : 2.4);
        for (int axis = 0; axis < 3; axis++)
            sample->positions[atom][axis] += synthetic_uniform(sample, -reach, reach);
    }
    if (step % 20 == 10) {
        synthetic_wrap(sample);
        synthetic_scatter(sample, 1, 2);
    }
}

Test(pair_list, atoms_that_jump_anywhere_or_by_whole_boxes)
{
    struct trajectory trajectory = {CUBE, .speed = 0.001, .event = jump};
    skew_box(&trajectory.box, 0.3);
    follow(trajectory);
}
