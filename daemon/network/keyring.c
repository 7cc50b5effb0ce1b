/* The directory of the keys that a daemon accepts, each in a file NAME.key. */
#include "daemon/network/keyring.h"

#include "proto/error.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static fmx_status check_path(const char *path, fmx_error *error)
{
    struct stat about;
    if (stat(path, &about) != 0)
        return fail(error, FMX_ERROR_INPUT, "cannot use %s: %s", path, strerror(errno));
    if (about.st_uid != geteuid() && about.st_uid != 0)
        return fail(error, FMX_ERROR_INPUT, "%s belongs to uid %u, not to the daemon's or to root",
                    path, about.st_uid);
    if (S_ISDIR(about.st_mode) && about.st_mode & (S_IWGRP | S_IWOTH))
        return fail(error, FMX_ERROR_INPUT,
                    "other users can write to %s (mode %03o); use chmod go-w", path,
                    about.st_mode & ACCESSPERMS);
    return FMX_OK;
}

fmx_status keyring_check(const char *directory, fmx_error *error)
{
    char path[PATH_MAX + 1];
    snprintf(path, sizeof path, "%s/", directory);
    return check_path(path, error);
}

fmx_status keyring_find(const char *directory, const char *name, struct key *key, fmx_error *error)
{
    char path[PATH_MAX + KEY_NAME_SIZE + sizeof ".key"];
    snprintf(path, sizeof path, "%s/%s.key", directory, name);
    fmx_status status = keyring_check(directory, error);
    if (status == FMX_OK)
        status = check_path(path, error);
    if (status == FMX_OK)
        status = key_read(path, key, error);
    if (status == FMX_OK && strcmp(key->name, name) != 0)
        status = fail(error, FMX_ERROR_INPUT, "%s holds the key of '%s'", path, key->name);
    return status;
}
