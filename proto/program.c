/* Finds forcemux's other programs, by their place beside the one that is running. */
#include "proto/program.h"

#include "proto/error.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

fmx_status program_find(const char *name, char path[PATH_MAX], fmx_error *error)
{
    char self[PATH_MAX] = "";
    if (readlink("/proc/self/exe", self, sizeof self - 1) < 0)
        return fail(error, FMX_ERROR_SYSTEM, "cannot read /proc/self/exe: %s", strerror(errno));
    const char *directory = dirname(self);
    /* Installing moves those that only the daemon runs out of the users' PATH. */
    snprintf(path, PATH_MAX, "%s%s%s", directory, *name ? "/" : "", name);
    if (access(path, F_OK) != 0)
        snprintf(path, PATH_MAX, "%s/" HELPERS "/%s", directory, name);
    if (access(path, F_OK) != 0)
        return fail(error, FMX_ERROR_SYSTEM, "cannot run %s/%s: it is not installed", directory,
                    name);
    if (access(path, X_OK) != 0)
        return fail(error, FMX_ERROR_SYSTEM, "cannot run %s: %s", path, strerror(errno));
    return FMX_OK;
}
