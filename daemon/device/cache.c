/* A directory of compiled programs, which any number of threads and daemons may share. */
#include "daemon/device/cache.h"

#include "daemon/log.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* An entry is a checksum, then the binary. Drivers abort on a damaged one. */
typedef uint64_t checksum;

#define ENTRY_PATH "%s/%016" PRIx64 ".bin"
/* It takes in the drafts that a killed worker has left. */
#define ENTRY_PATTERN "????????????????.bin*"

/* FNV-1a. The cache is the daemon's own, so accidents are all that it must withstand. */
static checksum hash(checksum state, const void *data, size_t bytes)
{
    for (size_t k = 0; k < bytes; k++)
        state = (state ^ ((const unsigned char *)data)[k]) * 0x100000001b3;
    return state;
}

uint64_t cache_key(const char *const parts[], size_t count)
{
    checksum key = 0xcbf29ce484222325;
    for (size_t k = 0; k < count; k++)
        key = hash(key, parts[k], strlen(parts[k]) + 1);
    return key;
}

unsigned char *cache_load(const char *directory, uint64_t key, size_t *bytes)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, ENTRY_PATH, directory, key);
    FILE *file = fopen(path, "rbe");
    if (!file)
        return NULL;
    struct stat facts;
    checksum stored = 0;
    *bytes = fstat(fileno(file), &facts) == 0 && facts.st_size > (off_t)sizeof stored
                 ? (size_t)facts.st_size - sizeof stored
                 : 0;
    unsigned char *binary = *bytes ? malloc(*bytes) : NULL;
    if (binary && fread(&stored, sizeof stored, 1, file) == 1 &&
        fread(binary, *bytes, 1, file) == 1 && stored == hash(key, binary, *bytes)) {
        futimens(fileno(file), NULL);
    } else {
        log_write(LOG_LEVEL_WARNING, "%s is damaged and will be rebuilt", path);
        free(binary);
        binary = NULL;
    }
    fclose(file);
    return binary;
}

struct entry {
    char name[sizeof "0123456789abcdef.bin.XXXXXX"];
    time_t used;
    uint64_t bytes;
};

static int newest_first(const void *first, const void *second)
{
    const struct entry *a = first, *b = second;
    return (a->used < b->used) - (a->used > b->used);
}

/* The caller frees the result, which has `*bytes` of entries. */
static struct entry *list_entries(DIR *folder, int descriptor, size_t *bytes)
{
    char *entries = NULL;
    FILE *list = open_memstream(&entries, bytes);
    for (const struct dirent *file; list && (file = readdir(folder));) {
        struct entry entry = {0};
        struct stat facts;
        if (fnmatch(ENTRY_PATTERN, file->d_name, 0) != 0 ||
            !memccpy(entry.name, file->d_name, '\0', sizeof entry.name) ||
            strspn(entry.name, "0123456789abcdef") != 2 * sizeof(checksum) ||
            fstatat(descriptor, entry.name, &facts, 0) != 0)
            continue;
        entry.used = facts.st_mtime;
        entry.bytes = (uint64_t)facts.st_size;
        fwrite(&entry, sizeof entry, 1, list);
    }
    if (list)
        fclose(list);
    return (struct entry *)entries;
}

/* Each new shape of grid adds programs, and clients choose the shapes. */
static void trim(const char *directory)
{
    DIR *folder = opendir(directory);
    if (!folder)
        return;
    const int descriptor = dirfd(folder);
    size_t bytes = 0;
    struct entry *entries = descriptor >= 0 ? list_entries(folder, descriptor, &bytes) : nullptr;
    const size_t count = entries ? bytes / sizeof *entries : 0;
    if (count)
        qsort(entries, count, sizeof *entries, newest_first);
    uint64_t total = 0;
    for (size_t k = 0; k < count; k++) {
        total += entries[k].bytes;
        if (total > CACHE_BYTES)
            unlinkat(descriptor, entries[k].name, 0);
    }
    free(entries);
    closedir(folder);
}

static void make_parents(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
}

/* Under another name first, so that no reader sees a part of it. */
void cache_store(const char *directory, uint64_t key, const void *binary, size_t bytes)
{
    char path[PATH_MAX], draft[PATH_MAX + sizeof ".XXXXXX"];
    snprintf(path, sizeof path, ENTRY_PATH, directory, key);
    snprintf(draft, sizeof draft, "%s.XXXXXX", path);
    make_parents(draft);
    const checksum sum = hash(key, binary, bytes);
    const int file = mkostemp(draft, O_CLOEXEC);
    errno = file >= 0 ? ENOSPC : errno; /* a short write sets none */
    const bool written = file >= 0 && write(file, &sum, sizeof sum) == sizeof sum &&
                         write(file, binary, bytes) == (ssize_t)bytes && rename(draft, path) == 0;
    if (!written) {
        log_write(LOG_LEVEL_WARNING, "cannot write %s: %s", path, strerror(errno));
        unlink(draft);
    }
    if (file >= 0)
        close(file);
    trim(directory);
}

void cache_house_driver(const char *directory)
{
    char path[PATH_MAX];
    if (!*directory || snprintf(path, sizeof path, "%s/nvidia", directory) >= PATH_MAX)
        return;
    make_parents(path);
    if (access(directory, W_OK) == 0)
        setenv("CUDA_CACHE_PATH", path, false);
}
