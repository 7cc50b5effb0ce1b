/*
 * A Slurm job's right to use devices, as a file. Version 1 has only the first of these lines, and
 * the last is optional:
 *
 *     1000 0000:3b:00.0,0000:86:00.0
 *     version 2
 *     sluid sEKNKTV3WPV500
 */
#include "proto/grant.h"

#include "proto/error.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define VERSION_LINE "version 2"
#define SLUID_KEY "sluid "

enum { FILE_SIZE = (MAX_GRANTED + 2) * DEVICE_NAME_SIZE };

bool grant_parse_number(const char *text, uint32_t *number)
{
    const unsigned long long value = strtoull(text, NULL, 10);
    *number = (uint32_t)value;
    return *text && !text[strspn(text, "0123456789")] && value < UINT32_MAX;
}

static bool parse_index(const char *word, char name[DEVICE_NAME_SIZE])
{
    uint32_t index = 0;
    return grant_parse_number(word, &index) && snprintf(name, DEVICE_NAME_SIZE, "%u", index) > 0;
}

fmx_status grant_set_uid(struct grant *grant, const char *uid, fmx_error *error)
{
    if (!grant_parse_number(uid, &grant->uid))
        return fail(error, FMX_ERROR_INPUT, "'%s' is not a uid", uid);
    return FMX_OK;
}

fmx_status grant_set_sluid(struct grant *grant, const char *sluid, fmx_error *error)
{
    if (strlen(sluid) != SLUID_SIZE - 1 || *sluid != 's' ||
        strspn(sluid + 1, SLUID_DIGITS) != SLUID_SIZE - 2)
        return fail(error, FMX_ERROR_INPUT, "'%s' is not a SLUID, such as sEKNKTV3WPV500", sluid);
    memcpy(grant->sluid, sluid, SLUID_SIZE);
    return FMX_OK;
}

bool grant_lists(const struct grant *grant, const char *name)
{
    for (size_t k = 0; k < grant->count; k++)
        if (strcmp(grant->devices[k], name) == 0)
            return true;
    return false;
}

fmx_status grant_add_device(struct grant *grant, const char *name, fmx_error *error)
{
    char parsed[DEVICE_NAME_SIZE] = "";
    if (!parse_index(name, parsed) && !device_name_parse_uuid(name, parsed) &&
        !device_name_parse_pci_address(name, parsed))
        return fail(error, FMX_ERROR_INPUT,
                    "'%s' is neither a device's index, nor a PCI address, nor a UUID", name);
    if (grant_lists(grant, parsed))
        return FMX_OK;
    if (grant->count == MAX_GRANTED)
        return fail(error, FMX_ERROR_LIMIT, "a grant names %d devices at most", MAX_GRANTED);
    memcpy(grant->devices[grant->count++], parsed, sizeof parsed);
    return FMX_OK;
}

static fmx_status check_owner(const char *path, fmx_error *error)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return fail(error, FMX_ERROR_SYSTEM, "cannot find %s: %s", path, strerror(errno));
    if (file.st_uid != 0 || file.st_mode & (S_IWGRP | S_IWOTH))
        return fail(error, FMX_ERROR_SYSTEM, "%s must be root's, and nobody else's to write to",
                    path);
    return FMX_OK;
}

fmx_status grant_directory_prepare(const char *directory, fmx_error *error)
{
    if (geteuid() == 0 && mkdir(directory, 0755) == 0)
        chmod(directory, 0755); /* whatever the umask, the daemon must read it */
    return check_owner(directory, error);
}

/* Under another name first, so that no reader sees a part of it. */
fmx_status grant_write(const char *directory, uint32_t job, const struct grant *grant,
                       fmx_error *error)
{
    fmx_status status = grant_directory_prepare(directory, error);
    if (status != FMX_OK)
        return status;
    char path[PATH_MAX], draft[PATH_MAX];
    snprintf(path, sizeof path, "%s/%u", directory, job);
    snprintf(draft, sizeof draft, "%s/.XXXXXX", directory);
    const int file = mkstemp(draft);
    bool written = file >= 0 && fchmod(file, 0644) == 0 && dprintf(file, "%u ", grant->uid) > 0;
    for (size_t k = 0; written && k < grant->count; k++)
        written = dprintf(file, "%s%c", grant->devices[k], k + 1 < grant->count ? ',' : '\n') > 0;
    written = written && dprintf(file, VERSION_LINE "\n") > 0 &&
              (!*grant->sluid || dprintf(file, SLUID_KEY "%s\n", grant->sluid) > 0);
    if (!written || rename(draft, path) != 0) {
        status = fail(error, FMX_ERROR_SYSTEM, "cannot write %s: %s", path, strerror(errno));
        unlink(draft);
    }
    if (file >= 0)
        close(file);
    return status;
}

static bool parse_file(char *text, struct grant *grant)
{
    *grant = (struct grant){};
    char *devices = strsep(&text, "\n");
    const char *uid = strsep(&devices, " ");
    bool valid = devices && grant_set_uid(grant, uid, nullptr) == FMX_OK;
    while (valid && devices)
        valid = grant_add_device(grant, strsep(&devices, ","), nullptr) == FMX_OK;
    if (valid && text && *text)
        valid = strcmp(strsep(&text, "\n"), VERSION_LINE) == 0;
    if (valid && text && *text) {
        const char *line = strsep(&text, "\n");
        valid = strncmp(line, SLUID_KEY, strlen(SLUID_KEY)) == 0 &&
                grant_set_sluid(grant, line + strlen(SLUID_KEY), nullptr) == FMX_OK;
    }
    return valid;
}

fmx_status grant_read(const char *directory, uint32_t job, struct grant *grant, fmx_error *error)
{
    char path[PATH_MAX], text[FILE_SIZE];
    snprintf(path, sizeof path, "%s/%u", directory, job);
    if (access(path, F_OK) != 0 && errno == ENOENT)
        return fail(error, FMX_ERROR_SYSTEM, "job %u has no grant of a device", job);
    if (check_owner(directory, error) != FMX_OK || check_owner(path, error) != FMX_OK)
        return FMX_ERROR_SYSTEM;
    FILE *file = fopen(path, "re");
    if (!file)
        return fail(error, FMX_ERROR_LIMIT, "cannot read %s: %s", path, strerror(errno));
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    if (!parse_file(text, grant))
        return fail(error, FMX_ERROR_SYSTEM, "%s is not as `forcemux grant` writes it", path);
    return FMX_OK;
}

fmx_status grant_find_job(const char *directory, const char *sluid, uint32_t *job, fmx_error *error)
{
    *job = 0;
    DIR *files = opendir(directory);
    if (!files)
        return errno == ENOENT
                   ? FMX_OK
                   : fail(error, FMX_ERROR_LIMIT, "cannot read %s: %s", directory, strerror(errno));
    fmx_status status = FMX_OK;
    fmx_error cause;
    for (const struct dirent *file; *job == 0 && (file = readdir(files));) {
        uint32_t number = 0;
        struct grant grant;
        if (!grant_parse_number(file->d_name, &number))
            continue;
        const fmx_status outcome = grant_read(directory, number, &grant, &cause);
        if (outcome == FMX_OK && strcmp(grant.sluid, sluid) == 0)
            *job = number;
        else if (outcome == FMX_ERROR_LIMIT)
            status = fail(error, FMX_ERROR_LIMIT, "%s", cause.message);
    }
    closedir(files);
    return *job ? FMX_OK : status;
}

fmx_status grant_remove(const char *directory, uint32_t job, fmx_error *error)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%u", directory, job);
    if (unlink(path) != 0 && errno != ENOENT)
        return fail(error, FMX_ERROR_SYSTEM, "cannot remove %s: %s", path, strerror(errno));
    return FMX_OK;
}
