/* `forcemux grant` and `forcemux revoke`: give a Slurm job devices, and take them back. */
#include "proto/grant.h"

#include "client/cli/arguments.h"
#include "client/cli/commands.h"
#include "client/cli/gpu_file.h"
#include "client/cli/monitor/snapshot.h"
#include "proto/error.h"
#include "proto/polling.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PAUSE_US = 20000, PATIENCE_SECONDS = 60 };

static const char usage[] =
    "Usage: forcemux grant [--directory DIR] JOB UID DEVICE[,DEVICE...]\n"
    "   or: forcemux revoke [--directory DIR] JOB\n"
    "\n"
    "`grant` lets the processes of a Slurm job that run as UID use these devices of a daemon that\n"
    "is configured with `grants`. A device is a PCI address, a UUID, the absolute path of a GPU's\n"
    "device file, or an index in `forcemux devices`. Slurm 26.05 and later name a job's cgroup by\n"
    "its SLUID, which `grant` takes from --sluid or, in the job's prolog, from SLURM_JOB_SLUID.\n"
    "`revoke` takes them back, and waits until the job's sessions have ended. Both are for root,\n"
    "and work whether or not the daemon is running.\n";

struct request {
    const char *directory, *sluid;
    uint32_t job;
    char **operands; /* those after the job */
};

/* Returns ARGUMENTS_ACCEPTED, or the exit status. */
static int parse(int argc, char **argv, bool is_grant, struct request *request)
{
    *request = (struct request){.directory = USUAL_GRANT_DIRECTORY};
    const struct argument options[] = {
        {"directory", "DIR", "the daemon's `grants` (" USUAL_GRANT_DIRECTORY ")",
         .text = &request->directory},
        {"sluid", "SLUID", "for `grant`: the SLUID of the job", .text = &request->sluid}};
    int first = argc;
    const int outcome =
        arguments_parse(&(struct syntax){usage, OPTIONS(options)}, argc, argv, &first);
    if (outcome != ARGUMENTS_ACCEPTED)
        return outcome;
    request->operands = &argv[first + 1];
    if (argc - first != (is_grant ? 3 : 1) || (request->sluid && !is_grant))
        return command_misused(argv[0], "expected %s", is_grant ? "JOB UID DEVICES" : "JOB alone");
    if (!grant_parse_number(argv[first], &request->job) || request->job == 0)
        return command_misused(argv[0], "'%s' is not a job's number", argv[first]);
    if (geteuid() != 0)
        return command_failed(argv[0], &(fmx_error){FMX_ERROR_SYSTEM, "only root can do this"});
    return ARGUMENTS_ACCEPTED;
}

/* NULL unless the environment is that of this job's prolog, and has one. */
static const char *get_prolog_sluid(uint32_t job)
{
    const char *text = getenv("SLURM_JOB_ID");
    uint32_t number = 0;
    return text && grant_parse_number(text, &number) && number == job ? getenv("SLURM_JOB_SLUID")
                                                                      : nullptr;
}

static fmx_status build_grant(const struct request *request, struct grant *grant, fmx_error *error)
{
    *grant = (struct grant){};
    const char *sluid = request->sluid ? request->sluid : get_prolog_sluid(request->job);
    fmx_status status = grant_set_uid(grant, request->operands[0], error);
    if (status == FMX_OK && sluid && *sluid)
        status = grant_set_sluid(grant, sluid, error);
    for (char *rest = request->operands[1]; status == FMX_OK && rest;) {
        const char *name = strsep(&rest, ",");
        char address[DEVICE_NAME_SIZE];
        if (*name == '/') {
            status = gpu_file_find_address(name, address, error);
            name = address;
        }
        if (status == FMX_OK)
            status = grant_add_device(grant, name, error);
    }
    return status;
}

int command_grant(int argc, char **argv)
{
    struct request request;
    const int outcome = parse(argc, argv, true, &request);
    if (outcome != ARGUMENTS_ACCEPTED)
        return outcome;
    struct grant grant;
    fmx_error error;
    const fmx_status status = build_grant(&request, &grant, &error);
    if (status == FMX_ERROR_INPUT || status == FMX_ERROR_LIMIT)
        return command_misused("grant", "%s", error.message);
    if (status != FMX_OK || grant_write(request.directory, request.job, &grant, &error) != FMX_OK)
        return command_failed("grant", &error);
    return EXIT_SUCCESS;
}

/* A daemon that is not running, or cannot start, has no sessions. One that is silent may have. */
static fmx_status count_sessions(uint32_t job, size_t *count, fmx_error *error)
{
    const uint64_t start_ns = now_ns();
    json_t *snapshot;
    const fmx_status status = snapshot_take_within(PATIENCE_SECONDS, &snapshot, error);
    const json_t *sessions = json_object_get(snapshot, "sessions");
    *count = 0;
    for (size_t i = 0; i < json_array_size(sessions); i++)
        *count += integer_at(json_array_get(sessions, i), "job") == job;
    json_decref(snapshot);
    if (status == FMX_ERROR_CONNECTION && seconds_since(start_ns) >= PATIENCE_SECONDS)
        return fail(error, FMX_ERROR_SYSTEM, "the daemon did not answer in %d s", PATIENCE_SECONDS);
    return status == FMX_ERROR_CONNECTION || status == FMX_ERROR_DEVICE ? FMX_OK : status;
}

static fmx_status await_end(uint32_t job, fmx_error *error)
{
    size_t count = 0;
    for (const uint64_t start_ns = now_ns(); seconds_since(start_ns) < PATIENCE_SECONDS;) {
        const fmx_status status = count_sessions(job, &count, error);
        if (status != FMX_OK || count == 0)
            return status;
        usleep(PAUSE_US);
    }
    return fail(error, FMX_ERROR_SYSTEM, "job %u still has %zu sessions after %d s", job, count,
                PATIENCE_SECONDS);
}

int command_revoke(int argc, char **argv)
{
    struct request request;
    const int outcome = parse(argc, argv, false, &request);
    if (outcome != ARGUMENTS_ACCEPTED)
        return outcome;
    fmx_error error;
    if (grant_remove(request.directory, request.job, &error) != FMX_OK ||
        await_end(request.job, &error) != FMX_OK)
        return command_failed("revoke", &error);
    return EXIT_SUCCESS;
}
