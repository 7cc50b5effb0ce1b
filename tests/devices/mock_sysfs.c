/* Preloaded, it redirects the kernel's files about GPUs and cgroups to the directory ./root. */
#include "daemon/device/library_programs.h"

#include <dirent.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static const char *redirect_path(const char *path, char buffer[PATH_MAX])
{
    static const char *const prefixes[] = {"/proc/driver/nvidia/", "/sys/class/kfd/",
                                           "/sys/dev/char/", "/sys/fs/cgroup/"};
    for (size_t k = 0; k < sizeof prefixes / sizeof *prefixes; k++) {
        if (strncmp(path, prefixes[k], strlen(prefixes[k])) == 0) {
            snprintf(buffer, PATH_MAX, "root%s", path);
            return buffer;
        }
    }
    return path;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
STANDS_IN FILE *fopen(const char *path, const char *mode)
{
    return LOADERS(fopen)(redirect_path(path, (char[PATH_MAX]){}), mode);
}

STANDS_IN DIR *opendir(const char *path)
{
    return LOADERS(opendir)(redirect_path(path, (char[PATH_MAX]){}));
}

STANDS_IN int stat(const char *path, struct stat *result)
{
    return LOADERS(stat)(redirect_path(path, (char[PATH_MAX]){}), result);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
