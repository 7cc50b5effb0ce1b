/* The command line of `forcemux md`. */
#ifndef CLIENT_CLI_MD_SETTINGS_H
#define CLIENT_CLI_MD_SETTINGS_H

#include "client/cli/arguments.h"
#include "client/cli/job/replica.h"

enum output_kind { OUTPUT_ENERGIES, OUTPUT_TRAJECTORY, OUTPUT_STATE, OUTPUT_CHECKPOINT };
constexpr int OUTPUT_KIND_COUNT = OUTPUT_CHECKPOINT + 1;

struct md_settings {
    struct replica_settings replica; /* its temperature is NAN until md_settings_apply_model */
    struct numbers ladder;
    uint64_t steps, report_interval, frame_interval, exchange_interval, checkpoint_interval;
    const char *barostat;
    bool json, progress;
    struct model_paths inputs;
    const char *output_paths[OUTPUT_KIND_COUNT]; /* nullptr if not requested */
};

/* Returns ARGUMENTS_ACCEPTED, or prints the help or a complaint and returns the exit status. */
int md_settings_parse(int argc, char **argv, struct md_settings *settings);

/* Takes the default temperature from the System, and refuses a barostat that would be ignored. */
fmx_status md_settings_apply_model(struct md_settings *settings, const struct model *model,
                                   fmx_error *error);

#endif
