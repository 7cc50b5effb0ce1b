/* Reads the list of AMD GPUs that the kernel's compute driver, KFD, publishes in sysfs. */
#include "proto/kfd.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Returns -1 if `properties`, which has a name and a number on each line, lacks `name`. */
static long long read_property(FILE *properties, const char *name)
{
    const size_t length = strlen(name);
    char line[128];
    if (fseek(properties, 0, SEEK_SET) != 0)
        return -1;
    while (fgets(line, sizeof line, properties))
        if (strncmp(line, name, length) == 0 && line[length] == ' ')
            return strtoll(line + length, nullptr, 10);
    return -1;
}

/* False for a CPU, and for a GPU whose properties the process's device cgroup makes unreadable. */
static bool read_gpu(FILE *properties, struct kfd_gpu *gpu)
{
    const long long minor = read_property(properties, "drm_render_minor");
    const long long domain = read_property(properties, "domain");
    const long long location = read_property(properties, "location_id");
    gpu->render_minor = (unsigned)minor;
    snprintf(gpu->pci_address, sizeof gpu->pci_address, "%04llx:%02llx:%02llx.%llx",
             domain & 0xffffff, location >> 8 & 0xff, location >> 3 & 0x1f, location & 7);
    return minor > 0 && domain >= 0 && location >= 0;
}

size_t kfd_list_gpus(struct kfd_gpu gpus[MAX_KFD_GPUS])
{
    size_t count = 0;
    for (unsigned node = 0; count < MAX_KFD_GPUS; node++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "/sys/class/kfd/kfd/topology/nodes/%u/properties", node);
        FILE *properties = fopen(path, "re");
        if (!properties)
            break;
        count += read_gpu(properties, &gpus[count]);
        fclose(properties);
    }
    return count;
}
