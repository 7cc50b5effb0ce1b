/* `forcemux eval`: the energy, forces and virial of one OpenMM System and State. */
#include "client/cli/arguments.h"
#include "client/cli/commands.h"
#include "client/cli/job/summary.h"
#include "client/cli/private_daemon.h"
#include "client/openmm/model.h"
#include "client/reference/reference.h"
#include "proto/error.h"

#include <jansson.h>
#include <math.h>
#include <stdio.h>

struct eval_settings {
    bool json, reference;
    struct split split;
    struct model_paths paths;
};

struct result {
    struct source_info source; /* only its device name is set for the reference evaluator */
    fmx_totals totals;
    double *forces;
};

static fmx_status evaluate_by_reference(const struct model *model, struct result *result,
                                        fmx_error *error)
{
    result->source.session = (fmx_session_info){.device_name = "reference (double precision, CPU)"};
    return reference_evaluate(&model->system, &model->system.box, REFERENCE_AS_GIVEN,
                              model->positions, result->forces, &result->totals, error);
}

static fmx_status evaluate_range(const struct job *job, const struct model *model,
                                 const struct split *split, struct atom_range own,
                                 const int32_t *ids, struct result *result, fmx_error *error)
{
    const fmx_step step = {
        .size = sizeof step,
        .positions = &model->positions[3 * own.first],
        .forces = &result->forces[3 * own.first],
        .want = FMX_WANT_ENERGY | FMX_WANT_VIRIAL,
        .totals = &result->totals,
    };
    struct source source;
    fmx_status status = source_open(&source, job, &model->system, split, error);
    if (!status)
        status = source_evaluate(&source, (struct owned){own.count, ids}, &step, error);
    if (!status)
        result->source = source_describe(&source);
    source_close(&source);
    return status;
}

/* This spares a lone evaluation the start of MPI. */
static fmx_status evaluate_by_daemon(const struct model *model, struct result *result,
                                     fmx_error *error)
{
    const fmx_options options = {.size = sizeof options, .label = "forcemux eval"};
    struct job alone = {0};
    fmx_status status = connect_or_start_daemon(&options, &alone.daemon, &alone.client, error);
    if (status)
        return status;
    const struct atom_range all = {0, model->system.atom_count};
    status = evaluate_range(&alone, model, NULL, all, NULL, result, error);
    fmx_disconnect(alone.client);
    private_daemon_stop(&alone.daemon);
    return status;
}

static fmx_status evaluate_together(struct job *job, const struct model *model,
                                    const struct split *split, struct result *result,
                                    fmx_error *error)
{
    const size_t atom_count = model->system.atom_count;
    const struct atom_range own = split_evenly(job, atom_count);
    int32_t *ids = atom_range_ids(own);
    fmx_status status =
        fmx_mpi_agree(MPI_COMM_WORLD, ids ? FMX_OK : fail_out_of_memory(error), error);
    if (!status)
        status = job_connect(job, atom_count, error);
    if (!status)
        status = evaluate_range(job, model, split, own, ids, result, error);
    if (!status)
        split_merge(result->forces, 3 * atom_count * sizeof *result->forces);
    free(ids);
    return status;
}

static json_t *json_rows(const double *values, size_t count)
{
    json_t *rows = json_array();
    for (size_t i = 0; i < count; i++, values += 3)
        rows = with_item(rows, json_pack("[fff]", values[0], values[1], values[2]));
    return rows;
}

static json_t *json_terms(const struct model *model, const fmx_totals *totals)
{
    struct class_energy energies[FMX_ENERGY_SLOTS];
    size_t count = model_energies(model, totals, energies);
    json_t *terms = json_object();
    for (size_t i = 0; i < count; i++)
        terms = with_keys(terms, json_pack("{sf}", energies[i].name, energies[i].energy));
    return terms;
}

static fmx_status print_result_json(const struct model *model, const struct result *result,
                                    fmx_error *error)
{
    const fmx_totals *totals = &result->totals;
    json_error_t cause;
    json_t *object =
        json_pack_ex(&cause, 0, "{ss sf so so so}", "device", result->source.session.device_name,
                     "energy", totals->energy, "terms", json_terms(model, totals), "virial",
                     json_rows((const double *)totals->virial, 3), "forces",
                     json_rows(result->forces, model->system.atom_count));
    if (!object)
        return fail(error, FMX_ERROR_SYSTEM, "cannot put the result into JSON: %s", cause.text);
    /* A failed write shows in the stream's error flag, which main looks at. */
    json_dumpf(object, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(object);
    return FMX_OK;
}

static void print_force_summary(const double *forces, size_t atom_count)
{
    double squares = 0, largest = 0;
    size_t largest_atom = 0;
    for (size_t atom = 0; atom < atom_count; atom++, forces += 3) {
        double square = forces[0] * forces[0] + forces[1] * forces[1] + forces[2] * forces[2];
        squares += square;
        if (square > largest) {
            largest = square;
            largest_atom = atom;
        }
    }
    puts("\nForces (kJ/mol/nm; --json gives every atom's)");
    printf("  %-22s %16.4f\n", "RMS", sqrt(squares / atom_count));
    printf("  %-22s %16.4f  on atom %zu\n", "largest", sqrt(largest), largest_atom);
}

static void print_table(const struct model *model, const struct result *result)
{
    print_row("device", "%s", result->source.session.device_name);
    print_row("atoms", "%zu", model->system.atom_count);
    print_source(&result->source);

    struct class_energy energies[FMX_ENERGY_SLOTS];
    size_t count = model_energies(model, &result->totals, energies);
    puts("\nEnergy (kJ/mol)");
    for (size_t i = 0; i < count; i++)
        printf("  %-22s %16.4f\n", energies[i].name, energies[i].energy);
    printf("  %-22s %16.4f\n", "total", result->totals.energy);

    if (model->system.atom_count)
        print_force_summary(result->forces, model->system.atom_count);

    puts("\nVirial (kJ/mol)");
    for (int row = 0; row < 3; row++) {
        const double *values = result->totals.virial[row];
        printf("  %13.3f %12.3f %12.3f\n", values[0], values[1], values[2]);
    }
}

static fmx_status print_result(const struct model *model, const struct result *result, bool json,
                               fmx_error *error)
{
    if (json)
        return print_result_json(model, result, error);
    print_table(model, result);
    return FMX_OK;
}

static fmx_status read_input(const struct eval_settings *settings, struct model *model,
                             struct result *result, fmx_error *error)
{
    fmx_status status = model_read(settings->paths.system, settings->paths.state, model, error);
    if (status)
        return status;
    result->forces = calloc(model->system.atom_count + 1, 3 * sizeof(double));
    return result->forces ? FMX_OK : fail_out_of_memory(error);
}

static int run_alone(const struct eval_settings *settings, struct model *model,
                     struct result *result)
{
    fmx_error error;
    fmx_status status = read_input(settings, model, result, &error);
    if (!status)
        status = settings->reference ? evaluate_by_reference(model, result, &error)
                                     : evaluate_by_daemon(model, result, &error);
    if (!status)
        status = print_result(model, result, settings->json, &error);
    return status ? command_failed("eval", &error) : EXIT_SUCCESS;
}

static int run_split(const struct eval_settings *settings, struct model *model,
                     struct result *result)
{
    struct job job;
    job_begin(&job, "eval");
    fmx_error error;
    fmx_status status =
        fmx_mpi_agree(MPI_COMM_WORLD, read_input(settings, model, result, &error), &error);
    if (!status)
        status = evaluate_together(&job, model, &settings->split, result, &error);
    if (!status && job.rank == 0)
        status = print_result(model, result, settings->json, &error);
    return job_end(&job, status, &error);
}

static int parse(int argc, char **argv, struct eval_settings *settings)
{
    const struct argument options[] = {
        {"json", NULL, "print device, energy, terms, virial and every force as JSON",
         .flag = &settings->json},
        {"reference", NULL, "compute in double precision on the CPU, with no daemon",
         .flag = &settings->reference},
        SPLIT_OPTIONS(&settings->split),
    };
    const struct syntax syntax = {
        "Usage: forcemux eval [OPTION...] SYSTEM STATE\n\n"
        "Evaluates an OpenMM System at the positions and box of a State, both as XML.\n"
        "Units are nm and kJ/mol. With no daemon to reach, it starts a private one.\n",
        OPTIONS(options)};
    int outcome = arguments_parse_model(&syntax, argc, argv, &settings->paths);
    if (outcome != ARGUMENTS_ACCEPTED)
        return outcome;
    if (settings->reference && settings->split.wanted)
        return command_misused(argv[0], "--reference cannot be used with --split");
    return split_check_usage(&settings->split, argv[0]);
}

int command_eval(int argc, char **argv)
{
    struct eval_settings settings = {0};
    int outcome = parse(argc, argv, &settings);
    if (outcome != ARGUMENTS_ACCEPTED)
        return outcome;
    struct model model = {0};
    struct result result = {0};
    outcome = (settings.split.wanted ? run_split : run_alone)(&settings, &model, &result);
    free(result.forces);
    model_free(&model);
    return outcome;
}
