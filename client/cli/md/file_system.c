/* Queries about the paths of output files, which may be symbolic links, pipes or devices. */
#include "client/cli/md/file_system.h"

#include "proto/error.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *const COMPRESSION_SUFFIXES[COMPRESSION_COUNT] = {[COMPRESSION_NONE] = "",
                                                             [COMPRESSION_GZIP] = ".gz",
                                                             [COMPRESSION_BZIP2] = ".bz2",
                                                             [COMPRESSION_XZ] = ".xz"};

enum compression path_get_compression(const char *path)
{
    const char *suffix = strrchr(path, '.');
    for (int compression = 0; suffix && compression < COMPRESSION_COUNT; compression++)
        if (strcmp(suffix, COMPRESSION_SUFFIXES[compression]) == 0)
            return compression;
    return COMPRESSION_NONE;
}

/* Replaces the last component of `path` by `name`, or all of it if `name` is absolute. */
static bool replace_file_name(char path[PATH_MAX], const char *name)
{
    char *start = *name == '/' ? path : basename(path);
    const size_t capacity = PATH_MAX - (size_t)(start - path);
    errno = ENAMETOOLONG;
    return (size_t)snprintf(start, capacity, "%s", name) < capacity;
}

bool path_resolve(const char *path, char resolved[PATH_MAX])
{
    if (realpath(path, resolved))
        return true;
    if (errno != ENOENT || !*path)
        return false;
    /* The chain of dangling links is finite, or realpath would have failed with ELOOP. */
    char target[PATH_MAX] = "", name[PATH_MAX], directory[PATH_MAX];
    if (!replace_file_name(target, path))
        return false;
    for (ssize_t length; (length = readlink(target, name, sizeof name - 1)) > 0;) {
        name[length] = '\0';
        if (!replace_file_name(target, name))
            return false;
    }
    snprintf(name, sizeof name, "%s", basename(target));
    if (!replace_file_name(target, ".") || !realpath(target, directory))
        return false;
    errno = ENAMETOOLONG;
    return snprintf(resolved, PATH_MAX, "%s/%s", directory, name) < PATH_MAX;
}

bool path_is_stream(const char *path)
{
    struct stat file, stream;
    if (stat(path, &file) != 0)
        return false;
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fstat(descriptor, &stream) == 0 && stream.st_dev == file.st_dev &&
            stream.st_ino == file.st_ino)
            return true;
    return !S_ISREG(file.st_mode);
}

bool path_is_same_file(const char *path, const char *other_path)
{
    char resolved[PATH_MAX], other_resolved[PATH_MAX];
    return other_path && !path_is_stream(path) && path_resolve(path, resolved) &&
           path_resolve(other_path, other_resolved) && strcmp(resolved, other_resolved) == 0;
}

fmx_status report_write_failure(const char *path, fmx_error *error)
{
    return fail(error, FMX_ERROR_SYSTEM, "cannot write %s: %s", path, strerror(errno));
}
