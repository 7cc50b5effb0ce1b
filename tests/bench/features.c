/*
 * Times each feature of the force fields, by adding it to one system. Prints a JSON object of
 * evaluations a second. The positions stay as they are, so searches and prunes are not counted.
 *
 * Usage: bench_features SYSTEM STATE SECONDS [FEATURE...]
 * The system should be a protein in three-point water, under PME.
 */
#include "client/openmm/model.h"
#include "forcemux.h"
#include "proto/error.h"
#include "proto/polling.h"

#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { THREADS = 12, SESSIONS = 3, MOST_ATOMS = 1 << 17, MOST_LISTS = 16 };
enum { PERTURBED = 20, WINDOWS = 15, MAP_SIZE = 24, MAPS_APPLIED = 160 };

/* A system with one feature more, and what its steps ask for. */
struct trial {
    fmx_system system;
    fmx_step step;
    const double *positions;
    size_t solute; /* the atoms before the water */
    bool wants_derivatives, wants_atom_totals;
    fmx_terms lists[MOST_LISTS];
    int32_t atoms[MOST_ATOMS];
    double parameters[4 * MOST_ATOMS];
    fmx_site sites[MOST_ATOMS / 3];
    fmx_perturbation perturbations[PERTURBED];
    fmx_lambda lambdas[WINDOWS];

    double seconds;
    pthread_barrier_t start;
};

static const fmx_terms *find_list(const struct trial *trial, fmx_term_kind kind)
{
    static const fmx_terms none;
    for (size_t k = 0; k < trial->system.term_list_count; k++)
        if (trial->lists[k].kind == kind)
            return &trial->lists[k];
    return &none;
}

/* The parameters are zeros unless the caller sets them, which costs the device the same. */
static void add_list(struct trial *trial, fmx_term_kind kind, size_t count, const int32_t *atoms)
{
    trial->lists[trial->system.term_list_count++] =
        (fmx_terms){kind, false, count, atoms, trial->parameters};
}

static void add_term(struct trial *trial, int kind)
{
    const fmx_terms *like =
        find_list(trial, kind == FMX_IMPROPER ? FMX_PERIODIC_TORSION : FMX_ANGLE);
    for (size_t k = 0; k < like->count; k++)
        trial->parameters[2 * k + 1] = 10;
    add_list(trial, kind, like->count, like->atoms);
}

static void add_cmap(struct trial *trial, int count)
{
    static double energies[MAP_SIZE * MAP_SIZE];
    for (int k = 0; k < MAP_SIZE * MAP_SIZE; k++)
        energies[k] = sin(k);
    for (int k = 0; k < 5 * count; k++)
        trial->atoms[k] = k;
    add_list(trial, FMX_CMAP, count, trial->atoms);
    trial->system.cmap_count = 1;
    trial->system.cmap_size = MAP_SIZE;
    trial->system.cmap_energies = energies;
}

static void restrain_solute(struct trial *trial, int stiffness)
{
    for (size_t atom = 0; atom < trial->solute; atom++) {
        trial->atoms[atom] = (int32_t)atom;
        for (size_t axis = 0; axis < 3; axis++)
            trial->parameters[4 * atom + axis] = trial->positions[3 * atom + axis] + 0.01;
        trial->parameters[4 * atom + 3] = stiffness;
    }
    add_list(trial, FMX_RESTRAINT, trial->solute, trial->atoms);
}

/* Each water's second hydrogen goes halfway along its first bond. */
static void add_sites(struct trial *trial, int kind)
{
    fmx_system *system = &trial->system;
    for (int32_t atom = (int32_t)trial->solute; atom + 2 < (int32_t)system->atom_count; atom += 3)
        trial->sites[system->site_count++] =
            (fmx_site){kind, atom + 2, 2, {atom, atom + 1}, {{0.5, 0.5}}, 0, {0}};
    system->sites = trial->sites;
}

static void set_electrostatics(struct trial *trial, int electrostatics)
{
    trial->system.electrostatics = electrostatics;
}

static void drop_box(struct trial *trial, int electrostatics)
{
    set_electrostatics(trial, electrostatics);
    trial->system.no_box = true;
    trial->system.dispersion_correction = false;
}

/* A Gaussian splitting, with the alpha that OpenMM takes. */
static void set_order(struct trial *trial, int order)
{
    trial->system.ewald_alpha = sqrt(-log(1e-3)) / trial->system.cutoff;
    trial->system.pme_order = order;
}

static void set_modifier(struct trial *trial, int modifier)
{
    trial->system.lj_modifier = modifier;
    if (modifier != FMX_LJ_POTENTIAL_SHIFT)
        trial->system.switch_distance = trial->system.cutoff - 0.15;
}

static void shorten_lennard_jones(struct trial *trial, int picometres)
{
    trial->system.lj_cutoff = trial->system.cutoff - 1e-3 * picometres;
}

static void set_mixing(struct trial *trial, int mixing)
{
    trial->system.mixing = mixing;
}

static void add_dispersion_mesh(struct trial *trial, int on)
{
    trial->system.lj_pme = on;
    trial->system.dispersion_correction = false;
}

static void ask(struct trial *trial, int want)
{
    trial->step.want = want;
}

static void ask_by_atom(struct trial *trial, int want)
{
    ask(trial, want);
    trial->system.atom_totals = trial->wants_atom_totals = true;
}

static void skip(struct trial *trial, int parts)
{
    trial->step.skip = parts;
}

/* Discharges the first atoms. With `others` not negative, asks for dU/dlambda and so many more. */
static void perturb(struct trial *trial, int others)
{
    for (int32_t atom = 0; atom < PERTURBED; atom++)
        trial->perturbations[atom] = (fmx_perturbation){atom, trial->system.types[atom], 0};
    trial->system.perturbations = trial->perturbations;
    trial->system.perturbation_count = PERTURBED;
    trial->system.lambda = (fmx_lambda){0.5, 0.5};
    if (others < 0)
        return;
    ask(trial, FMX_WANT_ENERGY);
    trial->wants_derivatives = true;
    trial->step.other_lambdas = trial->lambdas;
    trial->step.other_lambda_count = others;
}

static const struct feature {
    const char *name;
    void (*add)(struct trial *trial, int argument);
    int argument;
} features[] = {
    {"plain", ask, 0},
    {"totals", ask, FMX_WANT_ENERGY | FMX_WANT_VIRIAL},
    {"atom-totals", ask_by_atom, FMX_WANT_ENERGY | FMX_WANT_VIRIAL},
    {"skip-mesh", skip, FMX_PARTS_RECIPROCAL},
    {"skip-listed", skip, FMX_PARTS_LISTED},
    {"gaussian-4", set_order, 4},
    {"gaussian-5", set_order, 5},
    {"gaussian-6", set_order, 6},
    {"reaction-field", set_electrostatics, FMX_REACTION_FIELD},
    {"no-box", drop_box, FMX_REACTION_FIELD},
    {"lj-pme", add_dispersion_mesh, true},
    {"twin-cutoff", shorten_lennard_jones, 100},
    {"geometric", set_mixing, FMX_MIX_GEOMETRIC},
    {"potential-shift", set_modifier, FMX_LJ_POTENTIAL_SHIFT},
    {"potential-switch", set_modifier, FMX_LJ_POTENTIAL_SWITCH},
    {"force-switch", set_modifier, FMX_LJ_FORCE_SWITCH},
    {"charmm-switch", set_modifier, FMX_LJ_CHARMM_SWITCH},
    {"impropers", add_term, FMX_IMPROPER},
    {"urey-bradley", add_term, FMX_UREY_BRADLEY},
    {"cmap", add_cmap, MAPS_APPLIED},
    {"restraints", restrain_solute, 1000},
    {"sites", add_sites, FMX_SITE_AVERAGE},
    {"perturbed", perturb, -1},
    {"dU/dlambda", perturb, 0},
    {"other-lambdas", perturb, WINDOWS},
    /* Last, since a driver that frees its FFT plans late would slow the cases after it. */
    {"ewald", set_electrostatics, FMX_EWALD},
};

/* One thread's sessions, which it keeps under way in turn. */
struct runner {
    struct trial *trial;
    pthread_t thread;
    fmx_session *sessions[SESSIONS];
    fmx_step step;
    double rate;
    fmx_error error;
};

static fmx_status open_sessions(struct runner *runner)
{
    fmx_client *client = NULL;
    fmx_status status = fmx_connect(NULL, &client, &runner->error);
    for (int k = 0; !status && k < SESSIONS; k++) {
        status =
            fmx_session_open(client, &runner->trial->system, &runner->sessions[k], &runner->error);
        if (!status)
            status = fmx_evaluate(runner->sessions[k], &runner->step, &runner->error);
    }
    fmx_disconnect(client);
    return status;
}

static void count_evaluations(struct runner *runner)
{
    const uint64_t start = now_ns();
    fmx_status status = FMX_OK;
    double elapsed = 0;
    for (size_t turn = 0; !status && elapsed < runner->trial->seconds; turn++) {
        fmx_session *session = runner->sessions[turn % SESSIONS];
        if (turn >= SESSIONS) {
            status = fmx_wait(session, &runner->error);
            elapsed = 1e-9 * (double)(now_ns() - start);
            runner->rate = (double)(turn + 1 - SESSIONS) / elapsed;
        }
        if (!status)
            status = fmx_submit(session, &runner->step, &runner->error);
    }
}

static void *run(void *argument)
{
    struct runner *runner = argument;
    struct trial *trial = runner->trial;
    const size_t atoms = trial->system.atom_count;
    fmx_totals totals;
    fmx_lambda derivatives;
    double differences[WINDOWS];
    fmx_step *step = &runner->step;
    *step = trial->step;
    step->forces = calloc(3 * atoms, sizeof(float));
    step->atom_totals = trial->wants_atom_totals ? calloc(atoms, sizeof *step->atom_totals) : NULL;
    step->totals = &totals;
    step->derivatives = trial->wants_derivatives ? &derivatives : NULL;
    step->energy_differences = step->other_lambda_count ? differences : NULL;
    const fmx_status status = open_sessions(runner);
    pthread_barrier_wait(&trial->start);
    if (!status)
        count_evaluations(runner);
    pthread_barrier_wait(&trial->start);
    for (int k = 0; k < SESSIONS; k++)
        fmx_session_close(runner->sessions[k]);
    free(step->forces);
    free(step->atom_totals);
    *step = (fmx_step){0};
    return NULL;
}

static void trial_prepare(struct trial *trial, const struct model *model, double seconds)
{
    static float positions[3 * MOST_ATOMS];
    for (size_t k = 0; k < 3 * model->system.atom_count; k++)
        positions[k] = (float)model->positions[k];
    memset(trial, 0, sizeof *trial);
    trial->system = model->system;
    trial->system.term_lists = memcpy(trial->lists, model->system.term_lists,
                                      model->system.term_list_count * sizeof *trial->lists);
    trial->step =
        (fmx_step){.size = sizeof(fmx_step), .precision = FMX_FLOAT, .positions = positions};
    trial->positions = model->positions;
    trial->seconds = seconds;
    const fmx_terms *pairs = find_list(trial, FMX_PAIR);
    for (size_t k = 0; k < 2 * pairs->count; k++)
        trial->solute = fmax(trial->solute, pairs->atoms[k] + 1);
}

static fmx_status time_trial(struct trial *trial, double *rate, fmx_error *error)
{
    struct runner runners[THREADS];
    pthread_barrier_init(&trial->start, NULL, THREADS);
    for (int k = 0; k < THREADS; k++) {
        runners[k] = (struct runner){.trial = trial};
        pthread_create(&runners[k].thread, NULL, run, &runners[k]);
    }
    for (int k = 0; k < THREADS; k++) {
        pthread_join(runners[k].thread, NULL);
        *rate += runners[k].rate;
        if (runners[k].error.status)
            *error = runners[k].error;
    }
    pthread_barrier_destroy(&trial->start);
    return error->status;
}

static bool is_among(const char *name, char **names)
{
    bool found = !*names;
    for (; *names; names++)
        found |= strcmp(name, *names) == 0;
    return found;
}

static fmx_status time_features(const struct model *model, double seconds, char **names,
                                fmx_error *error)
{
    static struct trial trial;
    if (model->system.atom_count > MOST_ATOMS || model->system.term_list_count >= MOST_LISTS)
        return fail(error, FMX_ERROR_LIMIT, "the system is too large for this benchmark");
    const char *separator = "{";
    for (size_t k = 0; k < sizeof features / sizeof *features; k++) {
        if (!is_among(features[k].name, names))
            continue;
        double rate = 0;
        trial_prepare(&trial, model, seconds);
        features[k].add(&trial, features[k].argument);
        if (time_trial(&trial, &rate, error))
            return error->status;
        printf("%s\"%s\": %.0f", separator, features[k].name, rate);
        separator = ", ";
    }
    if (*separator == '{')
        return fail(error, FMX_ERROR_INPUT, "there is no feature %s", *names);
    puts("}");
    return FMX_OK;
}

int main(int argc, char **argv)
{
    if (argc < 4) {
        fputs("usage: bench_features SYSTEM STATE SECONDS [FEATURE...]\n", stderr);
        return 2;
    }
    struct model model;
    fmx_error error = {0};
    if (!model_read(argv[1], argv[2], &model, &error)) {
        time_features(&model, strtod(argv[3], NULL), argv + 4, &error);
        model_free(&model);
    }
    if (error.status)
        fprintf(stderr, "bench_features: %s\n", error.message);
    return error.status != FMX_OK;
}
