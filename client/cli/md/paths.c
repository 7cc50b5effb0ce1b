/* Names the files of a replica, and checks them before the run. */
#include "client/cli/md/paths.h"

#include "client/cli/md/atomic_file.h"
#include "proto/error.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const OUTPUT_OPTIONS[OUTPUT_KIND_COUNT] = {[OUTPUT_ENERGIES] = "--energies",
                                                              [OUTPUT_TRAJECTORY] = "--dcd",
                                                              [OUTPUT_STATE] = "--output",
                                                              [OUTPUT_CHECKPOINT] = "--checkpoint"};

char *format_compressed_replica_path(int replica, const char *path, enum compression compression)
{
    const char *name = basename(path);
    const char *end = strchr(name, '\0') - strlen(COMPRESSION_SUFFIXES[path_get_compression(name)]);
    const char *extension = memrchr(name, '.', (size_t)(end - name));
    if (!extension || extension == name)
        extension = end;
    char *own;
    const int length =
        asprintf(&own, "%.*s.%d%.*s%s", (int)(extension - path), path, replica,
                 (int)(end - extension), extension, COMPRESSION_SUFFIXES[compression]);
    return length < 0 ? nullptr : own;
}

char *format_replica_path(int replica, const char *path)
{
    return replica == ONLY_REPLICA
               ? strdup(path)
               : format_compressed_replica_path(replica, path, path_get_compression(path));
}

static fmx_status select_input_state(struct md_paths *paths, const char *state_path, int replica,
                                     fmx_error *error)
{
    paths->input_state = format_replica_path(replica, state_path);
    if (!paths->input_state)
        return fail_out_of_memory(error);
    paths->has_own_input_state = replica != ONLY_REPLICA && access(paths->input_state, F_OK) == 0;
    if (!paths->has_own_input_state) {
        free(paths->input_state);
        paths->input_state = strdup(state_path);
    }
    return paths->input_state ? FMX_OK : fail_out_of_memory(error);
}

fmx_status md_paths_create(struct md_paths *paths, const struct md_settings *settings, int replica,
                           fmx_error *error)
{
    *paths = (struct md_paths){};
    for (int kind = 0; kind < OUTPUT_KIND_COUNT; kind++) {
        if (!settings->output_paths[kind])
            continue;
        paths->outputs[kind] = format_replica_path(replica, settings->output_paths[kind]);
        if (!paths->outputs[kind])
            return fail_out_of_memory(error);
    }
    return select_input_state(paths, settings->inputs.state, replica, error);
}

void md_paths_free(struct md_paths *paths)
{
    free(paths->input_state);
    for (int kind = 0; kind < OUTPUT_KIND_COUNT; kind++)
        free(paths->outputs[kind]);
    *paths = (struct md_paths){};
}

/* The operand or earlier option that names the same file as the output `kind`, or nullptr. */
static const char *find_conflict(const struct md_paths *paths, int kind, const char *system_path)
{
    const char *path = paths->outputs[kind];
    if (path_is_same_file(path, system_path))
        return "SYSTEM";
    if (kind != OUTPUT_STATE && path_is_same_file(path, paths->input_state))
        return "STATE";
    for (int other = 0; other < kind; other++)
        if (path_is_same_file(path, paths->outputs[other]))
            return OUTPUT_OPTIONS[other];
    return nullptr;
}

fmx_status md_paths_check_outputs(const struct md_paths *paths, const char *system_path,
                                  fmx_error *error)
{
    for (int kind = 0; kind < OUTPUT_KIND_COUNT; kind++) {
        const char *path = paths->outputs[kind];
        if (!path)
            continue;
        if (!atomic_file_is_writable(path))
            return report_write_failure(path, error);
        if (kind == OUTPUT_CHECKPOINT && path_is_stream(path))
            return fail(error, FMX_ERROR_INPUT, "--checkpoint %s must be a regular file", path);
        const char *conflict = find_conflict(paths, kind, system_path);
        if (conflict)
            return fail(error, FMX_ERROR_INPUT, "%s and %s name the same file, %s",
                        OUTPUT_OPTIONS[kind], conflict, path);
    }
    return FMX_OK;
}
