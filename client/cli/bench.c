/* `forcemux bench`: measures force evaluations per second on replays of a real trajectory. */
#include "client/cli/arguments.h"
#include "client/cli/bench/check.h"
#include "client/cli/bench/report.h"
#include "client/cli/commands.h"
#include "client/cli/job/job.h"
#include "proto/error.h"
#include "proto/system_check.h"

/* A fraction of the timed part, in which the device's clocks, the lists and the batches settle. */
static const double WARM_UP = 0.2;

struct bench_settings {
    struct replica_settings recording;
    uint64_t replicas, frames, samples, pme_order, pme_grid[3], tiles[3];
    uint64_t ligand_atoms, ligand_start, dhdl_interval;
    double seconds, max_error;
    bool json, wide, energy, vary_box, in_place, in_blocks;
    struct split split;
    char **paths; /* SYSTEM and STATE of each system */
    int system_count;
};

struct bench {
    struct bench_settings settings;
    struct job job;
    MPI_Comm viewers; /* the ranks of this node that have this rank's system */
    int viewer, viewer_count;
    /* The ranks that have simulations of their own. A split system's all count as the first. */
    int member, member_count;
    struct workload workload;
    struct replay replay;
    struct bench_result result;
};

static int check_usage(const struct bench_settings *settings, const char *command)
{
    const bool split = settings->split.wanted;
    if (settings->in_place && (settings->wide || split))
        return command_misused(command, "--in-place cannot be used with --double or --split");
    if (!settings->ligand_atoms && (settings->ligand_start || settings->dhdl_interval))
        return command_misused(command, "--first-atom and --dhdl need --lambdas");
    if (settings->in_blocks && !split)
        return command_misused(command, "--blocks needs --split");
    if (split && settings->system_count > 1)
        return command_misused(command, "--split takes one SYSTEM and STATE");
    return split_check_usage(&settings->split, command);
}

static int parse(int argc, char **argv, struct bench_settings *settings)
{
    *settings = (struct bench_settings){.recording = default_replica_settings,
                                        .replicas = 1,
                                        .frames = 800,
                                        .samples = 4,
                                        .tiles = {1, 1, 1},
                                        .seconds = 3,
                                        .max_error = 2e-3};
    settings->recording.equilibration_steps = 500;
    const struct argument options[] = {
        {"replicas", "N", "simulations that each rank keeps under way (1)",
         .count = &settings->replicas, .least = 1, .most = 1024},
        {"seconds", "S", "length of the timed part (3)", .real = &settings->seconds, .least = 0.001,
         .most = 1e6},
        {"frames", "N", "length of the trajectory, in steps of 2 fs (800)",
         .count = &settings->frames, .least = 2, .most = 1e6},
        {"equilibrate", "N", "steps at 300 K before it is recorded (500)",
         .count = &settings->recording.equilibration_steps, .most = 1e9},
        {"double", NULL, "pass arrays of double, not float", .flag = &settings->wide},
        {"in-place", NULL, "leave the forces in the session's own array",
         .flag = &settings->in_place},
        {"energy", NULL, "ask for the energy and virial on every step", .flag = &settings->energy},
        {"vary-box", NULL, "scale the box and positions a little on every step",
         .flag = &settings->vary_box},
        {"pme-order", "N", "order of the PME splines", .count = &settings->pme_order,
         .least = MIN_PME_ORDER, .most = MAX_PME_ORDER},
        {"pme-grid", "N,N,N", "PME grid, for one tile", .triple = settings->pme_grid, .least = 1,
         .most = MAX_GRID_EDGE},
        {"tile", "N,N,N", "repeat the system along its box vectors", .triple = settings->tiles,
         .least = 1, .most = 1000},
        {"lambdas", "N", "annihilate N atoms, one lambda window a rank",
         .count = &settings->ligand_atoms, .least = 1, .most = MAX_ATOMS},
        {"first-atom", "I", "the first of those atoms, counted from 0 (0)",
         .count = &settings->ligand_start, .most = MAX_ATOMS},
        {"dhdl", "N", "ask for dU/dlambda and the other windows' energies every N steps",
         .count = &settings->dhdl_interval, .least = 1, .most = 1e9},
        SPLIT_OPTIONS(&settings->split),
        {"blocks", NULL, "split by ranges of atoms, not by space", .flag = &settings->in_blocks},
        {"samples", "N", "ranks that check an answer, for each system and node (4)",
         .count = &settings->samples, .least = 1, .most = 1e6},
        {"max-error", "E", "relative RMS force error above which it fails (0.002)",
         .real = &settings->max_error, .most = 1},
        {"json", NULL, "print the results as JSON", .flag = &settings->json},
    };
    const struct syntax syntax = {
        "Usage: forcemux bench [OPTION...] SYSTEM STATE [SYSTEM STATE]...\n\n"
        "Records a trajectory of an OpenMM System and State, given as XML, and times the\n"
        "forces on replays of it. Under mpirun, the systems are dealt to the ranks in turn.\n",
        OPTIONS(options)};
    int first;
    int outcome = arguments_parse(&syntax, argc, argv, &first);
    if (outcome != ARGUMENTS_ACCEPTED)
        return outcome;
    if (argc == first || (argc - first) % 2 != 0)
        return command_misused(argv[0], "it takes files in pairs, SYSTEM and STATE");
    settings->paths = &argv[first];
    settings->system_count = (argc - first) / 2;
    return check_usage(settings, argv[0]);
}

static fmx_status read_workload(const struct bench_settings *settings, int index,
                                struct workload *workload, fmx_error *error)
{
    const char *path = settings->paths[2 * index];
    fmx_status status = model_read(path, settings->paths[2 * index + 1], &workload->model, error);
    if (status != FMX_OK)
        return status;
    fmx_system *system = &workload->model.system;
    if (settings->vary_box && !system_is_periodic(system))
        return fail(error, FMX_ERROR_INPUT, "%s is not periodic, so it has no box to vary", path);
    if ((settings->pme_order || *settings->pme_grid) && system->electrostatics != FMX_PME)
        return fail(error, FMX_ERROR_INPUT, "%s does not use PME", path);

    if (settings->pme_order)
        system->pme_order = (int32_t)settings->pme_order;
    for (int d = 0; d < 3 && *settings->pme_grid; d++)
        system->pme_grid[d] = (int32_t)settings->pme_grid[d];
    workload->precision = settings->wide ? FMX_DOUBLE : FMX_FLOAT;
    workload->want = settings->energy ? FMX_WANT_ENERGY | FMX_WANT_VIRIAL : 0;
    workload->dhdl_interval = settings->dhdl_interval;
    workload->split = settings->split;
    workload->in_place = settings->in_place;
    workload->vary_box = settings->vary_box;
    return tiling_create(&workload->tiling, system, settings->tiles, error);
}

/* Each phase does this rank's share, and the ranks agree on the outcome before the next. */

static fmx_status read_input(struct bench *bench, fmx_error *error)
{
    const struct bench_settings *settings = &bench->settings;
    if (bench->job.size < settings->system_count)
        return fail(error, FMX_ERROR_INPUT, "%d systems need as many ranks, and there are %d",
                    settings->system_count, bench->job.size);
    struct workload *workload = &bench->workload;
    fmx_status status =
        read_workload(settings, bench->job.rank % settings->system_count, workload, error);
    if (status != FMX_OK || !settings->ligand_atoms)
        return status;
    if (workload->tiling.tile_count > 1)
        return fail(error, FMX_ERROR_INPUT, "--lambdas cannot be used with --tile");
    const struct path path = {settings->ligand_start, settings->ligand_atoms, bench->member_count};
    return window_apply(&workload->window, &workload->tiling.system, &path, bench->member, error);
}

static fmx_status record(struct bench *bench, fmx_error *error)
{
    return trajectory_record(&bench->workload.trajectory, bench->viewers, &bench->job,
                             &bench->workload.model, &bench->settings.recording,
                             bench->settings.frames, error);
}

/* From here on, the ranks of a split system act as one viewer. */
static fmx_status divide(struct bench *bench, fmx_error *error)
{
    struct workload *workload = &bench->workload;
    if (!workload->split.wanted)
        return FMX_OK;
    trajectory_broadcast(&workload->trajectory, bench->viewer == 0);
    bench->viewer = 0;
    bench->viewer_count = 1;
    /* The others must not read the frames before they have arrived. */
    fmx_mpi_agree(bench->viewers, FMX_OK, NULL);
    return domains_create(&workload->domains, workload, &bench->job, bench->settings.in_blocks,
                          error);
}

static fmx_status open_sessions(struct bench *bench, fmx_error *error)
{
    const size_t replicas = bench->settings.replicas;
    return replay_open(&bench->replay, &bench->job, &bench->workload, replicas,
                       replicas * bench->viewer, replicas * bench->viewer_count, error);
}

static fmx_status warm_up(struct bench *bench, fmx_error *error)
{
    return replay_run(&bench->replay, WARM_UP * bench->settings.seconds, 0, &bench->result.timing,
                      error);
}

static fmx_status measure(struct bench *bench, fmx_error *error)
{
    /* The samples are spread over the run, and clear of its ends, where batches are small. */
    const uint64_t samples = bench->settings.samples;
    const double place = (double)(bench->viewer % samples + 1) / (double)(samples + 1);
    return replay_run(&bench->replay, bench->settings.seconds, place * bench->settings.seconds,
                      &bench->result.timing, error);
}

static fmx_status check(struct bench *bench, fmx_error *error)
{
    replay_stop(&bench->replay);
    if ((uint64_t)bench->viewer >= bench->settings.samples || bench->job.rank != bench->member)
        return FMX_OK;
    return sample_check(&bench->workload, &bench->replay.sample, bench->settings.max_error,
                        &bench->result.force_error, error);
}

static fmx_status summarise(struct bench *bench, fmx_error *error)
{
    const struct bench_settings *settings = &bench->settings;
    bench->result.atom_count = bench->workload.tiling.system.atom_count;
    bench->result.recording = bench->workload.trajectory.recording;
    void *results;
    fmx_status status =
        job_gather(&bench->job, &bench->result, sizeof bench->result, &results, error);
    const struct bench_report report = {
        settings->paths,     settings->system_count, results,
        bench->member_count, settings->replicas,     settings->frames};
    if (results && settings->json)
        status = print_json(bench_report_json(&report), error);
    else if (results)
        bench_report_print(&report);
    free(results);
    return status;
}

static fmx_status run(struct bench *bench, fmx_error *error)
{
    fmx_status status = fmx_mpi_agree(MPI_COMM_WORLD, read_input(bench, error), error);
    if (status == FMX_OK)
        status =
            job_connect(&bench->job,
                        bench->settings.replicas * bench->workload.tiling.system.atom_count, error);

    static fmx_status (*const phases[])(struct bench *, fmx_error *) = {
        record, divide, open_sessions, warm_up, measure, check, summarise};
    for (size_t i = 0; i < sizeof phases / sizeof *phases && status == FMX_OK; i++)
        status = fmx_mpi_agree(MPI_COMM_WORLD, phases[i](bench, error), error);
    return status;
}

int command_bench(int argc, char **argv)
{
    struct bench bench = {0};
    int outcome = parse(argc, argv, &bench.settings);
    if (outcome != ARGUMENTS_ACCEPTED)
        return outcome;

    job_begin(&bench.job, argv[0]);
    MPI_Comm_split(bench.job.node, bench.job.rank % bench.settings.system_count, 0, &bench.viewers);
    MPI_Comm_rank(bench.viewers, &bench.viewer);
    MPI_Comm_size(bench.viewers, &bench.viewer_count);
    bench.member = bench.settings.split.wanted ? 0 : bench.job.rank;
    bench.member_count = bench.settings.split.wanted ? 1 : bench.job.size;
    fmx_error error;
    fmx_status status = run(&bench, &error);

    replay_close(&bench.replay);
    domains_free(&bench.workload.domains);
    trajectory_free(&bench.workload.trajectory);
    window_free(&bench.workload.window);
    tiling_free(&bench.workload.tiling);
    model_free(&bench.workload.model);
    MPI_Comm_free(&bench.viewers);
    return job_end(&bench.job, status, &error);
}
