/* Checks that PoCL's kernel cache has room, and finds another directory for it. */
#include "daemon/driver_cache.h"

#include "proto/cache_directory.h"
#include "proto/error.h"

#include <stdlib.h>
#include <sys/statvfs.h>

bool is_pocl_device(const struct device_info *device)
{
    return strcmp(device->platform, "Portable Computing Language") == 0;
}

/* In the order of PoCL's documentation of POCL_CACHE_DIR. */
fmx_status check_driver_cache(const struct worker_settings *settings, fmx_error *error)
{
    const struct {
        const char *base, *suffix;
    } candidates[] = {{settings->driver_cache, ""},
                      {getenv("POCL_CACHE_DIR"), ""},
                      {getenv("XDG_CACHE_HOME"), "/pocl/kcache"},
                      {getenv("HOME"), "/.cache/pocl/kcache"},
                      {"/tmp", "/pocl/kcache"}};
    size_t index = 0;
    while (!candidates[index].base || !*candidates[index].base)
        index++;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s", candidates[index].base, candidates[index].suffix);
    return cache_directory_probe(path, error);
}

/* PoCL loads its kernels as shared libraries, which a noexec mount forbids. */
const char *find_driver_cache_parent(const struct worker_settings *settings)
{
    const char *const parents[] = {settings->cache_directory, getenv("TMPDIR"), "/tmp", "/var/tmp",
                                   "/dev/shm"};
    for (size_t k = 0; k < sizeof parents / sizeof *parents; k++) {
        struct statvfs disk;
        if (parents[k] && statvfs(parents[k], &disk) == 0 && !(disk.f_flag & ST_NOEXEC) &&
            cache_directory_probe(parents[k], nullptr) == FMX_OK)
            return parents[k];
    }
    return nullptr;
}

bool diagnose_build_failure(const struct worker_settings *settings, fmx_error *error)
{
    fmx_error fault;
    if (!is_pocl_device(&settings->device) || check_driver_cache(settings, &fault) == FMX_OK)
        return false;
    const bool has_replacement = find_driver_cache_parent(settings) != nullptr;
    error_write(error, has_replacement ? FMX_ERROR_DEVICE : FMX_ERROR_LIMIT,
                "%s, so PoCL cannot compile (%s)", fault.message, error->message);
    return has_replacement;
}
