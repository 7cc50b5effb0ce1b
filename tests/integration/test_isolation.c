/* Sixteen different systems each get the same bits alone as when all share the device. */
#include "tests/integration/harness.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SYSTEMS = 16, STEPS = 240 };

/* What a system does to its companions, by its index. */
enum role { QUIET, WANTS_TOTALS, OVERFLOWS, OUTGROWS_LIST, ROLE_COUNT };

struct actor {
    struct subject subject;
    size_t index;
    fmx_box start_box;
    double (*start)[3];
};

static struct recipe recipe_for(size_t index)
{
    /* Half have PME, on two grids, and every role meets every kind of electrostatics. */
    static const fmx_electrostatics kinds[] = {FMX_PME, FMX_REACTION_FIELD, FMX_PME, FMX_COULOMB};
    struct recipe recipe = standard_recipe(kinds[index / ROLE_COUNT]);
    fmx_system *system = &recipe.system;
    recipe.seed = index + 1;
    system->atom_count = 640 - 37 * index;
    system->cutoff = 0.55 + 0.02 * (double)(index * 7 % SYSTEMS);
    system->mixing = index % 3;
    system->switch_distance = index % 5 == 1 ? 0.5 : 0;
    system->dispersion_correction = index % 2;
    if (index == 8 || index == 9)
        use_odd_grid(&recipe);
    if (index == 12)
        system->cutoff = 0;
    if (index % ROLE_COUNT == OUTGROWS_LIST) {
        /* Dilute, so that its list starts small; soft, so that only its list overflows. */
        system->atom_count = 1000 - 8 * index;
        system->box = (fmx_box){{{5, 0, 0}, {0, 5, 0}, {0, 0, 5}}};
        system->type_count = 0;
        recipe.bonded = false;
    }
    skew_box(&system->box, 0.2 * (double)(index % 3));
    return recipe;
}

static struct actor actor_open(size_t index)
{
    struct recipe recipe = recipe_for(index);
    struct synthetic *sample = synthetic_create(&recipe);
    sample->types[0] = sample->types[7] = 0;
    static const fmx_perturbation perturbations[] = {{9, 1, 0.5}, {10, 3, 0}, {101, 0, -0.4}};
    /* These three have the same kernels, and so share launches. */
    if (index < ROLE_COUNT && index != WANTS_TOTALS) {
        sample->system.perturbations = perturbations;
        sample->system.perturbation_count = sizeof perturbations / sizeof *perturbations;
        sample->system.lambda = (fmx_lambda){0.3, 0.6};
    }
    struct actor actor = {subject_adopt(sample), index, sample->system.box,
                          malloc(sizeof sample->positions)};
    if (!actor.start)
        abort();
    memcpy(actor.start, sample->positions, sizeof sample->positions);
    return actor;
}

static void actor_close(struct actor *actor)
{
    subject_close(&actor->subject);
    free(actor->start);
}

/* Layers of molecules slide over each other, which wears out lists and brings no atoms together. */
static void move(struct actor *actor, int step)
{
    struct synthetic *sample = actor->subject.sample;
    for (size_t atom = 0; atom < sample->system.atom_count; atom++) {
        double height = actor->start[atom - atom % MOLECULE_ATOMS][2];
        double heading = 2.4 * round(4 * height + 0.1), way = step * (0.002 + 2e-4 * actor->index);
        memcpy(sample->positions[atom], actor->start[atom], sizeof actor->start[atom]);
        sample->positions[atom][0] += way * cos(heading);
        sample->positions[atom][1] += way * sin(heading);
    }
    sample->system.box = actor->start_box;
    double breath = actor->index % 3 ? 1 + 0.01 * sin(step / 10.0) : 1;
    synthetic_deform(sample, (const double[3][3]){{breath, 0, 0}, {0, 1, 0}, {0, 0, breath}}, true);
}

static bool is_eventful(const struct actor *actor, int step)
{
    return step % 60 == 20 + (int)actor->index;
}

static void submit(struct actor *actor, int step)
{
    move(actor, step);
    struct subject *subject = &actor->subject;
    enum role role = actor->index % ROLE_COUNT;
    if (role == OVERFLOWS && is_eventful(actor, step)) {
        memcpy(subject->sample->positions[7], subject->sample->positions[0], 3 * sizeof(double));
        subject->sample->positions[7][2] += 0.01;
    }
    if (role == OUTGROWS_LIST && is_eventful(actor, step)) {
        double s = 0.4 - 5e-4 * step;
        synthetic_deform(subject->sample, (const double[3][3]){{s, 0, 0}, {0, s, 0}, {0, 0, s}},
                         false);
    }
    uint32_t want = role == WANTS_TOTALS ? 1 + step % 3 : 0;
    fmx_step request = subject_step(subject, step % 25 == 0 ? WANT_BOTH : want);
    if (fmx_submit(subject->session, &request, &subject->error))
        cr_assert_fail("system %zu, step %d: %s", actor->index, step, subject->error.message);
}

static void await(struct actor *actor, int step)
{
    if (fmx_wait(actor->subject.session, &actor->subject.error))
        cr_assert_fail("system %zu, step %d: %s", actor->index, step, actor->subject.error.message);
}

struct record {
    struct answer *answers[STEPS];
    fmx_session_info info;
};

static void run_alone(size_t index, struct record *record)
{
    struct actor actor = actor_open(index);
    uint64_t repeats_at_events = 0;
    for (int step = 0; step < STEPS; step++) {
        uint64_t repeats = subject_info(&actor.subject).repeats;
        submit(&actor, step);
        await(&actor, step);
        if (is_eventful(&actor, step))
            repeats_at_events += subject_info(&actor.subject).repeats - repeats;
        record->answers[step] = actor.subject.answer;
        actor.subject.answer = answer_create(actor.subject.answer->atom_count);
    }
    record->info = subject_info(&actor.subject);
    if (index % ROLE_COUNT >= OVERFLOWS)
        cr_expect_gt(repeats_at_events, 0, "system %zu never had a step repeated", index);
    if (actor.subject.sample->system.cutoff)
        cr_expect(record->info.searches > 1 && record->info.prunes > 1,
                  "system %zu had %lu searches and %lu prunes", index, record->info.searches,
                  record->info.prunes);
    actor_close(&actor);
}

Test(isolation, companions_change_no_bit)
{
    static struct record alone[SYSTEMS];
    for (size_t i = 0; i < SYSTEMS; i++)
        run_alone(i, &alone[i]);

    struct actor actors[SYSTEMS];
    for (size_t i = 0; i < SYSTEMS; i++)
        actors[i] = actor_open(i);
    for (int step = 0; step < STEPS; step++) {
        /* An odd stride visits all sixteen, so each meets ever new companions and batch slots. */
        for (size_t k = 0; k < SYSTEMS; k++)
            submit(&actors[(step / 8 + k * (2 * step + 1)) % SYSTEMS], step);
        for (size_t i = 0; i < SYSTEMS; i++) {
            await(&actors[i], step);
            if (!same_bits(actors[i].subject.answer, alone[i].answers[step]))
                cr_assert_fail("system %zu, step %d differs; its forces by %.1e", i, step,
                               force_error(actors[i].subject.answer, alone[i].answers[step]));
            free(alone[i].answers[step]);
        }
    }
    for (size_t i = 0; i < SYSTEMS; i++) {
        fmx_session_info shared = subject_info(&actors[i].subject), *lone = &alone[i].info;
        cr_expect(shared.searches == lone->searches && shared.prunes == lone->prunes &&
                      shared.repeats == lone->repeats,
                  "system %zu had another history", i);
        actor_close(&actors[i]);
    }
}
