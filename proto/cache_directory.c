/* Where a daemon keeps its compiled kernels, and whether it can. */
#include "proto/cache_directory.h"

#include "proto/error.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

void cache_directory_default(char path[PATH_MAX])
{
    const char *cache_home = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    *path = '\0';
    if (cache_home && *cache_home == '/')
        snprintf(path, PATH_MAX, "%s/forcemux", cache_home);
    else if (home && *home)
        snprintf(path, PATH_MAX, "%s/.cache/forcemux", home);
}

/* Room for the kernels of a self-test and the compiler's temporary files, which take 2 MiB. */
constexpr off_t MIN_FREE_BYTES = 4 << 20;

/* These two return an errno. */
static int inspect_directory(const char *path)
{
    char inside[PATH_MAX + sizeof "/."];
    snprintf(inside, sizeof inside, "%s/.", path);
    struct statvfs disk;
    if (access(inside, W_OK) != 0 || statvfs(inside, &disk) != 0)
        return errno;
    const bool lacks_blocks = disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < MIN_FREE_BYTES;
    return lacks_blocks || (disk.f_files > 0 && disk.f_favail == 0) ? ENOSPC : 0;
}

static int write_probe_file(const char *path)
{
    char name[PATH_MAX + sizeof "/.forcemux-XXXXXX"];
    snprintf(name, sizeof name, "%s/.forcemux-XXXXXX", path);
    const int file = mkostemp(name, O_CLOEXEC);
    if (file < 0)
        return errno;
    unlink(name);
    const int cause = posix_fallocate(file, 0, MIN_FREE_BYTES);
    return close(file) == 0 || cause != 0 ? cause : errno;
}

/* Tests the directory or, if it does not exist, its nearest ancestor that does. */
static fmx_status test_nearest_directory(const char *path, int (*test)(const char *path),
                                         fmx_error *error)
{
    if (!*path)
        return FMX_OK;
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    int cause = test(copy);
    for (char *parent = copy;
         cause == ENOENT && strcmp(parent, ".") != 0 && strcmp(parent, "/") != 0;) {
        parent = dirname(parent);
        cause = test(parent);
    }
    if (cause != 0)
        return fail(error, FMX_ERROR_SYSTEM, "uid %u cannot write to %s: %s", geteuid(), path,
                    strerror(cause));
    return FMX_OK;
}

fmx_status cache_directory_check(const char *path, fmx_error *error)
{
    return test_nearest_directory(path, inspect_directory, error);
}

fmx_status cache_directory_probe(const char *path, fmx_error *error)
{
    return test_nearest_directory(path, write_probe_file, error);
}
