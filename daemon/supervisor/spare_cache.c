/* An empty directory for PoCL's cache of kernels, since PoCL dies of a damaged or unwritable one.
 */
#include "daemon/supervisor/spare_cache.h"

#include "daemon/driver_cache.h"

#include <ftw.h>
#include <stdlib.h>

enum { OPEN_DIRECTORIES = 8 };

bool spare_cache_create(struct worker_settings *settings)
{
    if (*settings->driver_cache && check_driver_cache(settings, nullptr) == FMX_OK)
        return false;
    const char *parent = find_driver_cache_parent(settings);
    char path[PATH_MAX];
    if (!parent || snprintf(path, sizeof path, "%s/forcemux-pocl-XXXXXX", parent) >= PATH_MAX ||
        !mkdtemp(path))
        return false;
    spare_cache_remove(settings);
    memcpy(settings->driver_cache, path, sizeof path);
    return true;
}

void spare_cache_announce(const struct worker_settings *settings, const fmx_error *cause)
{
    log_write(LOG_LEVEL_WARNING,
              "setting PoCL's kernel cache aside, since %s; using %s until the daemon stops",
              cause->status != FMX_OK ? cause->message : "it may be damaged",
              settings->driver_cache);
}

static int remove_entry(const char *path, const struct stat *file, int kind, struct FTW *place)
{
    (void)file, (void)kind, (void)place;
    return remove(path);
}

void spare_cache_remove(const struct worker_settings *settings)
{
    if (*settings->driver_cache)
        nftw(settings->driver_cache, remove_entry, OPEN_DIRECTORIES, FTW_DEPTH | FTW_PHYS);
}
