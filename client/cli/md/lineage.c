/* Refuses an input State that another file supersedes, by the contents of the files. */
#include "client/cli/md/lineage.h"

#include "proto/error.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

struct state_summary {
    uint32_t checksum;
    uint64_t step;
    struct run_metadata run;
};

/* The System is read again, which a pipe does not allow. */
static bool is_comparable(const struct simulation *simulation, const char *path)
{
    return access(path, F_OK) == 0 && !path_is_stream(path) &&
           !path_is_stream(simulation->settings.inputs.system);
}

static fmx_status read_summary(const struct simulation *simulation, const char *path,
                               struct state_summary *summary, fmx_error *error)
{
    struct model model;
    const fmx_status status = model_read(simulation->settings.inputs.system, path, &model, error);
    if (status != FMX_OK)
        return status;
    *summary = (struct state_summary){compute_state_checksum(&model), model.step, model.run};
    model_free(&model);
    return FMX_OK;
}

/* A numbered State that has no base, such as one that the user prepared, is judged by its step. */
static fmx_status check_unnumbered_state(struct simulation *simulation, fmx_error *error)
{
    const struct model *own = &simulation->model;
    const char *path = simulation->settings.inputs.state;
    struct state_summary unnumbered;
    const fmx_status status = read_summary(simulation, path, &unnumbered, error);
    if (status != FMX_OK)
        return status;
    simulation->base_checksum = unnumbered.checksum;
    if (own->run.has_base ? own->run.base_checksum == unnumbered.checksum
                          : own->step >= unnumbered.step)
        return FMX_OK;
    return fail(
        error, FMX_ERROR_INPUT,
        "STATE is ambiguous: replica %d has its own State in %s, at step %" PRIu64
        ", which does not continue %s, at step %" PRIu64 "; remove or rename one of the two",
        simulation->job.rank, simulation->paths.input_state, own->step, path, unnumbered.step);
}

/* A file that --output is to replace, or that is no State of this System, supersedes nothing. */
static fmx_status check_numbered_state(const struct simulation *simulation, const char *path,
                                       fmx_error *error)
{
    const struct md_paths *paths = &simulation->paths;
    struct state_summary other;
    if (!is_comparable(simulation, path) || path_is_same_file(path, paths->input_state) ||
        path_is_same_file(path, paths->outputs[OUTPUT_STATE]) ||
        read_summary(simulation, path, &other, nullptr) != FMX_OK)
        return FMX_OK;
    const bool is_continuation =
        other.run.has_base && other.run.base_checksum == simulation->base_checksum;
    if (!is_continuation || (paths->has_own_input_state && other.step <= simulation->model.step))
        return FMX_OK;
    return fail(error, FMX_ERROR_INPUT,
                "%s is out of date: %s continues it, up to step %" PRIu64
                "; remove or rename one of the two",
                paths->input_state, path, other.step);
}

fmx_status lineage_check(struct simulation *simulation, bool has_checkpoint, fmx_error *error)
{
    const char *state_path = simulation->settings.inputs.state;
    const struct run_metadata *run = &simulation->model.run;
    const bool has_own_state = simulation->paths.has_own_input_state;
    simulation->base_checksum =
        has_own_state && run->has_base ? run->base_checksum : simulation->identity.origin_checksum;
    fmx_status status = FMX_OK;
    if (has_own_state && is_comparable(simulation, state_path))
        status = check_unnumbered_state(simulation, error);
    if (has_checkpoint)
        return status;
    for (int compression = 0; compression < COMPRESSION_COUNT && status == FMX_OK; compression++) {
        char *path = format_compressed_replica_path(simulation_get_replica_index(simulation),
                                                    state_path, compression);
        status = path ? check_numbered_state(simulation, path, error) : fail_out_of_memory(error);
        free(path);
    }
    return status;
}
