/*
 * Takes the same steps in a split session and in a lone one, and compares every result: bit for bit
 * on one device, and within rounding on more. The argument is the number of devices.
 */
#include "forcemux_mpi.h"
#include "tests/support/scenario.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum deal { BLOCKS, SHUFFLED, ALL_TO_THE_LAST };
enum { TOTALS = sizeof(fmx_totals) / sizeof(double), ATOM_VALUES = 7 };

static int rank, ranks;
static fmx_client *client;
static fmx_mpi_options options = {.size = sizeof options};
static fmx_error error;

/* A step's arrays, in either precision. */
struct side {
    union {
        double doubles[SCENARIO_ATOMS][3];
        float floats[SCENARIO_ATOMS][3];
    } positions, forces;
    struct outcome *outcome;
};

struct trial {
    const char *name;
    struct scenario *scenario;
    fmx_precision precision;
    fmx_session *lone;
    fmx_mpi_session *split;
    size_t count;
    int32_t ids[SCENARIO_ATOMS];
    struct side whole, own;
};

static void require(bool holds, const struct trial *trial, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "rank %d, %s: %s (%s)\n", rank, trial->name, what, error.message);
    MPI_Abort(MPI_COMM_WORLD, 1);
}

static void deal_atoms(struct trial *trial, enum deal deal, unsigned seed)
{
    const size_t atoms = trial->scenario->system.atom_count;
    trial->count = 0;
    for (size_t k = 0; k < atoms; k++) {
        const size_t prime = 7919, atom = deal == SHUFFLED ? k * prime % atoms : k;
        const int owners[] = {[BLOCKS] = (int)(k * ranks / atoms),
                              [SHUFFLED] = rand_r(&seed) % ranks,
                              [ALL_TO_THE_LAST] = ranks - 1};
        if (owners[deal] == rank)
            trial->ids[trial->count++] = (int32_t)atom;
    }
}

static fmx_step step_of(const struct trial *trial, struct side *side, uint32_t want,
                        const int32_t *ids, size_t count)
{
    for (size_t k = 0; k < 3 * count; k++) {
        const double x = trial->scenario->positions[3 * (ids ? (size_t)ids[k / 3] : k / 3) + k % 3];
        if (trial->precision == FMX_FLOAT)
            side->positions.floats[k / 3][k % 3] = (float)x;
        else
            side->positions.doubles[k / 3][k % 3] = x;
    }
    fmx_step step = scenario_step(trial->scenario, want, side->outcome);
    step.precision = trial->precision;
    step.positions = count ? &side->positions : NULL;
    step.forces = count ? &side->forces : NULL;
    return step;
}

static double force_of(const struct trial *trial, const struct side *side, size_t atom, size_t axis)
{
    return trial->precision == FMX_FLOAT ? side->forces.floats[atom][axis]
                                         : side->forces.doubles[atom][axis];
}

/* Several devices sum the same floats in another order, which costs a few ulps of the largest. */
static void require_same(const struct trial *trial, const char *what, double actual,
                         double expected, double largest)
{
    const double tolerance = options.device_count == 1 ? 0 : 1e-5 * largest;
    snprintf(error.message, sizeof error.message, "%.17g, not %.17g", actual, expected);
    require(fabs(actual - expected) <= tolerance, trial, what);
}

static double largest_of(const void *values, size_t count)
{
    double largest = 0;
    for (size_t k = 0; k < count; k++)
        largest = fmax(largest, fabs(((const double *)values)[k]));
    return largest;
}

static void compare(const struct trial *trial, const fmx_step *step)
{
    const size_t atoms = trial->scenario->system.atom_count;
    const struct outcome *own = trial->own.outcome, *whole = trial->whole.outcome;
    double largest = 0;
    for (size_t k = 0; k < 3 * atoms; k++)
        largest = fmax(largest, fabs(force_of(trial, &trial->whole, k / 3, k % 3)));
    require(largest > 0, trial, "there are no forces");
    for (size_t k = 0; k < 3 * trial->count; k++)
        require_same(trial, "a force", force_of(trial, &trial->own, k / 3, k % 3),
                     force_of(trial, &trial->whole, trial->ids[k / 3], k % 3), largest);

    largest = largest_of(whole->atoms, ATOM_VALUES * atoms);
    for (size_t k = 0; step->atom_totals && k < trial->count; k++)
        for (size_t n = 0; n < ATOM_VALUES; n++)
            require_same(trial, "an atom's total", ((const double *)&own->atoms[k])[n],
                         ((const double *)&whole->atoms[trial->ids[k]])[n], largest);

    largest = largest_of(&whole->answer->totals, TOTALS);
    for (size_t n = 0; n < TOTALS; n++)
        require_same(trial, "a total", ((const double *)&own->answer->totals)[n],
                     ((const double *)&whole->answer->totals)[n], largest);
    for (size_t n = 0; n < 2; n++)
        require_same(trial, "dU/dlambda", ((const double *)&own->derivatives)[n],
                     ((const double *)&whole->derivatives)[n], largest_of(&whole->derivatives, 2));
    for (size_t n = 0; n < OTHER_LAMBDAS; n++)
        require_same(trial, "a difference", own->differences[n], whole->differences[n],
                     largest_of(whole->differences, OTHER_LAMBDAS));
}

static void take_step(struct trial *trial, uint32_t want, const fmx_box *box)
{
    const size_t atoms = trial->scenario->system.atom_count;
    for (size_t k = 0; k < 3 * atoms; k++)
        trial->scenario->positions[k] += 1e-3 * sin((double)k);
    fmx_step whole = step_of(trial, &trial->whole, want, NULL, atoms);
    fmx_step own = step_of(trial, &trial->own, want, trial->ids, trial->count);
    whole.box = own.box = box;
    require(!fmx_mpi_submit(trial->split, trial->count, trial->ids, &own, &error), trial, "submit");
    memset(&trial->own.positions, 0, sizeof trial->own.positions);
    require(!fmx_evaluate(trial->lone, &whole, &error), trial, "the lone step");
    require(!fmx_mpi_wait(trial->split, &error), trial, "wait");
    compare(trial, &own);
}

static void compare_descriptions(const struct trial *trial)
{
    fmx_session_info lone = {.size = sizeof lone}, split = lone;
    fmx_session_describe(trial->lone, &lone, NULL);
    require(!fmx_mpi_session_describe(trial->split, &split, &error) && split.steps == lone.steps &&
                split.ewald_alpha == lone.ewald_alpha && split.pme_grid[2] == lone.pme_grid[2] &&
                fmx_mpi_session_device_count(trial->split) == options.device_count,
            trial, "the description");
}

static void take_steps(struct trial *trial)
{
    struct scenario *scenario = trial->scenario;
    deal_atoms(trial, BLOCKS, 0);
    take_step(trial, WANT_BOTH, NULL);
    deal_atoms(trial, SHUFFLED, 1);
    fmx_box box = scenario->system.box;
    box.vectors[0][0] *= 1.001;
    scenario->lambda = scenario->wants_lambda_results ? &(fmx_lambda){0.7, 0.2} : NULL;
    take_step(trial, WANT_BOTH, &box);
    scenario->lambda = NULL;
    take_step(trial, 0, NULL);
    deal_atoms(trial, ALL_TO_THE_LAST, 0);
    scenario->skip = FMX_PARTS_RECIPROCAL;
    take_step(trial, FMX_WANT_ENERGY, NULL);
    scenario->skip = 0;
    compare_descriptions(trial);

    scenario->charges[0] += 0.25;
    const fmx_system *system = &scenario->system;
    require(!fmx_session_update(trial->lone, system, &error) &&
                !fmx_mpi_session_update(trial->split, rank ? NULL : system, &error),
            trial, "update");
    take_step(trial, WANT_BOTH, NULL);
    deal_atoms(trial, SHUFFLED, 2);
    take_step(trial, FMX_WANT_VIRIAL, NULL);
    compare_descriptions(trial);
}

static void run(const char *name, struct scenario *scenario, fmx_precision precision)
{
    static struct trial trial;
    trial = (struct trial){name, scenario, precision, .whole.outcome = outcome_create(scenario),
                           .own.outcome = outcome_create(scenario)};
    require(!fmx_session_open(client, &scenario->system, &trial.lone, &error) &&
                !fmx_mpi_session_open(MPI_COMM_WORLD, client, rank ? NULL : &scenario->system,
                                      rank ? NULL : &options, &trial.split, &error),
            &trial, "open");
    take_steps(&trial);
    fmx_mpi_session_close(trial.split);
    fmx_session_close(trial.lone);
    outcome_free(trial.whole.outcome);
    outcome_free(trial.own.outcome);
    scenario_free(scenario);
    if (rank == 0)
        puts(name);
}

/* The same numbers, taken for other units, are simply another system. */
static struct scenario *in_other_units(void)
{
    struct scenario *scenario = scenario_load("water");
    scenario->system.length_unit = 1.1;
    scenario->system.energy_unit = 4.184;
    scenario->system.coulomb_constant = 33;
    return scenario;
}

static struct scenario *far_away(void)
{
    struct scenario *scenario = in_other_units();
    for (size_t k = 0; k < 3 * scenario->system.atom_count; k++) {
        const int boxes[] = {0, 1, 2, -1000, 30000};
        const size_t molecule = k / 9, axis = k % 3;
        if (axis == molecule % 3)
            scenario->positions[k] +=
                boxes[molecule % 5] * scenario->system.box.vectors[axis][axis];
    }
    return scenario;
}

static struct scenario *without_a_box(void)
{
    struct scenario *scenario = scenario_load("reaction-field");
    scenario->system.no_box = true;
    scenario->system.dispersion_correction = false;
    return scenario;
}

/* The first step refines its mesh, which gives every rank new memory. */
static struct scenario *on_a_lattice(void)
{
    struct scenario *scenario = scenario_load("ewald");
    fmx_system *system = &scenario->system;
    system->electrostatics = FMX_PME;
    system->ewald_alpha = 0;
    for (size_t k = 0; k < 3 * system->atom_count; k++) {
        const size_t molecule = k / 9, axis = k % 3, index = axis ? molecule / 6 : molecule;
        const size_t site = (axis == 2 ? index / 6 : index) % 6;
        scenario->positions[k] =
            (double)site * system->box.vectors[axis][axis] / 6 + (k / 3 % 3 == axis + 1 ? 0.1 : 0);
    }
    return scenario;
}

static struct scenario *with_atom_totals(struct scenario *scenario)
{
    scenario->system.atom_totals = true;
    return scenario;
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    options.device_count = (int)strtol(argv[1], NULL, 10);
    require(!fmx_mpi_connect(MPI_COMM_WORLD, NULL, 0, &client, &error),
            &(struct trial){.name = "start"}, "connect");
    run("floats", scenario_load("water"), FMX_FLOAT);
    run("units", in_other_units(), FMX_FLOAT);
    run("far", far_away(), FMX_DOUBLE);
    run("no_box", without_a_box(), FMX_DOUBLE);
    run("no_cutoff", scenario_load("vacuum-peptide"), FMX_DOUBLE);
    run("atom_totals", with_atom_totals(scenario_load("ewald")), FMX_DOUBLE);
    run("crystal", on_a_lattice(), FMX_FLOAT);
    run("lambda", scenario_transmute(), FMX_DOUBLE);
    fmx_disconnect(client);
    MPI_Finalize();
    return 0;
}
