/* `forcemux doctor`: looks for the usual faults of a node, and says how to mend each. */
#include "client/cli/arguments.h"
#include "client/cli/commands.h"
#include "client/cli/doctor/checks.h"
#include "forcemux.h"
#include "proto/cache_directory.h"
#include "proto/transport.h"

#include <string.h>

static const char usage[] =
    "Usage: forcemux doctor\n"
    "\n"
    "Looks for what would keep this user's jobs from a GPU: in the daemon at FORCEMUX_ADDRESS or\n"
    "else the system's, in permissions, versions, OpenCL drivers and the kernel cache. Says how\n"
    "to mend each fault, and changes nothing. The exit status is 1 if there is a fault.\n";

static void check_library(struct checkup *checkup)
{
    if (strcmp(fmx_version(), FORCEMUX_VERSION) == 0)
        return;
    finding(checkup, VERDICT_FAULT, "libforcemux is version %s, but this is " FORCEMUX_VERSION,
            fmx_version());
    remedy("take the other release off LD_LIBRARY_PATH, or install one release of both");
}

static void check_own_cache(struct checkup *checkup)
{
    char directory[PATH_MAX];
    cache_directory_default(directory);
    fmx_error error = {.message = "HOME is not set"};
    if (*directory && cache_directory_probe(directory, &error) == FMX_OK) {
        finding(checkup, VERDICT_OK, "`forcemux run` can keep compiled kernels in %s", directory);
        return;
    }
    finding(checkup, VERDICT_FAULT, "`forcemux run` cannot keep compiled kernels: %s",
            error.message);
    remedy("make that writable, or set XDG_CACHE_HOME to a directory of yours with room");
}

/* The client of a daemon that has its GPU, or is on another host, needs no driver of its own. */
static void examine(struct checkup *checkup)
{
    check_library(checkup);
    check_daemon(checkup);
    if (strncmp(transport_address(NULL), UNIX_SCHEME, strlen(UNIX_SCHEME)) != 0 ||
        !check_programs(checkup) || checkup->has_gpu)
        return;
    check_devices(checkup);
    if (checkup->has_daemon && checkup->has_gpu) {
        finding(checkup, VERDICT_NOTE,
                "there is a GPU here, but the daemon does not serve from it");
        remedy("see its `devices`, run this check as its user, or restart it after a new driver");
    }
    check_drivers(checkup);
    check_device_files(checkup);
    if (!checkup->has_daemon)
        check_own_cache(checkup);
}

int command_doctor(int argc, char **argv)
{
    const int outcome = arguments_parse(&(struct syntax){.usage = usage}, argc, argv, NULL);
    if (outcome != ARGUMENTS_ACCEPTED)
        return outcome;
    struct checkup checkup = {0};
    examine(&checkup);
    printf("\n%u fault%s\n", checkup.faults, checkup.faults == 1 ? "" : "s");
    return checkup.faults ? EXIT_FAILURE : EXIT_SUCCESS;
}
