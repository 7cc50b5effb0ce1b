/* Parses the command line of `forcemux md`, and completes it from the System. */
#include "client/cli/md/settings.h"

#include "client/cli/commands.h"
#include "proto/error.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

/* 100 ps at the default step. */
constexpr uint64_t DEFAULT_CHECKPOINT_INTERVAL = 50000;

static int check_usage(const struct md_settings *settings, const char *command)
{
    const struct replica_settings *replica = &settings->replica;
    if (settings->ladder.count && replica->nve)
        return command_misused(command, "--ladder needs the thermostat, which --nve turns off");
    if (settings->ladder.count && replica->split.wanted)
        return command_misused(command, "--ladder cannot be used with --split");
    if (settings->checkpoint_interval && !settings->output_paths[OUTPUT_CHECKPOINT])
        return command_misused(command, "--checkpoint-interval needs --checkpoint");
    if (settings->barostat && strcmp(settings->barostat, "none") != 0)
        return command_misused(command,
                               "--barostat '%s' is not supported; the only value is 'none'",
                               settings->barostat);
    return split_check_usage(&replica->split, command);
}

int md_settings_parse(int argc, char **argv, struct md_settings *settings)
{
    *settings = (struct md_settings){.replica = default_replica_settings,
                                     .steps = 1000,
                                     .report_interval = 100,
                                     .frame_interval = 500,
                                     .exchange_interval = 500};
    const char **paths = settings->output_paths;
    struct replica_settings *replica = &settings->replica;
    replica->thermostat.temperature = NAN;
    const struct argument options[] = {
        {"steps", "N", "steps to take, including those of a checkpoint (1000)",
         .count = &settings->steps, .least = 1, .most = 1e15},
        {"dt", "PS", "length of a step (0.002)", .real = &replica->dt, .least = 1e-6, .most = 1},
        {"temperature", "K", "of the thermostat, and of new velocities (the System's, or 300)",
         .real = &replica->thermostat.temperature, .most = 1e6},
        {"tau", "PS", "relaxation time of the thermostat (0.1)",
         .real = &replica->thermostat.relaxation_time, .most = 1e6},
        {"nve", NULL, "use no thermostat, and report the energy drift", .flag = &replica->nve},
        {"barostat", "none", "run at constant volume although the System has a barostat",
         .text = &settings->barostat},
        {"ladder", "K,K...", "replica exchange: the two ends, or a temperature for each rank",
         .list = &settings->ladder, .least = 0.001, .most = 1e6},
        {"exchange", "N", "steps between attempts to swap temperatures (500)",
         .count = &settings->exchange_interval, .least = 1, .most = 1e15},
        {"equilibrate", "N", "steps held at the temperature before the run (0)",
         .count = &replica->equilibration_steps, .most = 1e15},
        {"seed", "N", "of the random numbers; each rank gets its own from it (1)",
         .count = &replica->seed, .most = UINT32_MAX},
        {"report", "N", "steps between measurements of the energy (100)",
         .count = &settings->report_interval, .least = 1, .most = 1e15},
        {"energies", "FILE", "write those measurements as CSV", .text = &paths[OUTPUT_ENERGIES]},
        {"dcd", "FILE", "write a trajectory as DCD", .text = &paths[OUTPUT_TRAJECTORY]},
        {"dcd-interval", "N", "steps between its frames (500)", .count = &settings->frame_interval,
         .least = 1, .most = INT32_MAX},
        {"output", "FILE", "write the last state as OpenMM XML", .text = &paths[OUTPUT_STATE]},
        {"checkpoint", "FILE", "save the run there, and continue it if the file exists",
         .text = &paths[OUTPUT_CHECKPOINT]},
        {"checkpoint-interval", "N", "steps between checkpoints (50000)",
         .count = &settings->checkpoint_interval, .least = 1, .most = 1e15},
        SPLIT_OPTIONS(&replica->split),
        {"progress", NULL, "show progress even if standard error is not a terminal",
         .flag = &settings->progress},
        {"json", NULL, "print the summary as JSON", .flag = &settings->json},
    };
    const struct syntax syntax = {
        "Usage: forcemux md [OPTION...] SYSTEM STATE\n\n"
        "Runs molecular dynamics on an OpenMM System and State, given as XML.\n"
        "Under mpirun, each rank runs one replica, or with --split a part of the only one.\n"
        "On SIGTERM, SIGINT or SIGUSR1, it writes --checkpoint and --output, and stops.\n",
        OPTIONS(options)};
    int outcome = arguments_parse_model(&syntax, argc, argv, &settings->inputs);
    if (outcome == ARGUMENTS_ACCEPTED)
        outcome = check_usage(settings, argv[0]);
    if (settings->checkpoint_interval == 0)
        settings->checkpoint_interval = DEFAULT_CHECKPOINT_INTERVAL;
    settings->progress |= isatty(STDERR_FILENO) != 0;
    return outcome;
}

fmx_status md_settings_apply_model(struct md_settings *settings, const struct model *model,
                                   fmx_error *error)
{
    double *temperature = &settings->replica.thermostat.temperature;
    if (isnan(*temperature))
        *temperature = model->has_temperature ? model->temperature
                                              : default_replica_settings.thermostat.temperature;
    if (model->has_barostat && !settings->barostat)
        return fail(error, FMX_ERROR_UNSUPPORTED,
                    "%s: the System has a barostat, which md cannot apply; give --barostat none to "
                    "run at the constant volume of the State",
                    settings->inputs.system);
    return FMX_OK;
}
