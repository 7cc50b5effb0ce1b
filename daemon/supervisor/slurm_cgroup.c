/*
 * Finds the Slurm job that a process is in, from its cgroups.
 *
 * A user can create cgroups of any name below one that is delegated to them. So a path is matched
 * from the root, and only through slices, since systemd delegates only services and scopes.
 */
#include "daemon/supervisor/slurm_cgroup.h"

#include <limits.h>
#include <regex.h>
#include <stdlib.h>
#include <sys/stat.h>

/* The lines of version 1 and version 2. The slice is Slurm's CgroupSlice. */
#define JOB_PATTERN                                                         \
    "^([0-9]+:[^:]*:/slurm(_[^/]+)?/uid_[0-9]+|0::((/[^/]+\\.slice)+)/([^/" \
    "]+_)?slurmstepd\\.scope)"                                              \
    "/(job_([0-9]{1,10})|(s[" SLUID_DIGITS "]{13}))(/|$)"

enum { SLICES_MATCH = 3, JOB_MATCH = 7, SLUID_MATCH = 8, MATCH_COUNT };

static bool is_delegated(const char *mount_point, const char *cgroup, int length)
{
    char path[PATH_MAX];
    struct stat directory;
    snprintf(path, sizeof path, "%s%.*s", mount_point, length, cgroup);
    return stat(path, &directory) == 0 &&
           (directory.st_uid != 0 || directory.st_mode & (S_IWGRP | S_IWOTH));
}

/* An administrator can also delegate a slice, with chown. The user cannot hide that by removing it,
 * since its parent is root's. */
static bool are_system_slices(const char *slices, int length)
{
    if (strncmp(slices, "/user.slice/", strlen("/user.slice/")) == 0)
        return false;
    for (int end = 1; end <= length; end++)
        if (slices[end] == '/' && (is_delegated("/sys/fs/cgroup", slices, end) ||
                                   is_delegated("/sys/fs/cgroup/unified", slices, end)))
            return false;
    return true;
}

static bool read_job(const regex_t *pattern, const char *line, struct peer *peer)
{
    regmatch_t matches[MATCH_COUNT];
    if (regexec(pattern, line, MATCH_COUNT, matches, 0) != 0)
        return false;
    const regmatch_t slices = matches[SLICES_MATCH];
    if (slices.rm_so >= 0 && !are_system_slices(line + slices.rm_so, slices.rm_eo - slices.rm_so))
        return false;
    if (matches[SLUID_MATCH].rm_so >= 0) {
        snprintf(peer->sluid, sizeof peer->sluid, "%.*s", SLUID_SIZE - 1,
                 line + matches[SLUID_MATCH].rm_so);
    } else {
        const unsigned long long job = strtoull(line + matches[JOB_MATCH].rm_so, nullptr, 10);
        peer->job = job < UINT32_MAX ? (uint32_t)job : 0;
    }
    return true;
}

void slurm_cgroup_find_job(FILE *cgroups, struct peer *peer)
{
    regex_t pattern;
    if (regcomp(&pattern, JOB_PATTERN, REG_EXTENDED | REG_NEWLINE) != 0)
        return;
    char *line = nullptr;
    size_t capacity = 0;
    bool found = false;
    while (!found && getline(&line, &capacity, cgroups) > 0)
        found = read_job(&pattern, line, peer);
    free(line);
    regfree(&pattern);
}
