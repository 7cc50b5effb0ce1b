/* Finds the PCI address of the GPU behind a device file. */
#include "client/cli/gpu_file.h"

#include "proto/error.h"
#include "proto/grant.h"
#include "proto/kfd.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>

#define NVIDIA_GPUS "/proc/driver/nvidia/gpus"

enum { NVIDIA_MAJOR = 195, DRM_MAJOR = 226 };

/* Copies the word that follows `key` at the start of a line of the file. */
static bool read_field(const char *path, const char *key, char value[DEVICE_NAME_SIZE])
{
    FILE *file = fopen(path, "re");
    if (!file)
        return false;
    char line[LINE_MAX];
    bool found = false;
    while (!found && fgets(line, sizeof line, file))
        found = strncmp(line, key, strlen(key)) == 0;
    fclose(file);
    if (found) {
        const char *word = line + strlen(key) + strspn(line + strlen(key), " \t");
        snprintf(value, DEVICE_NAME_SIZE, "%.*s", (int)strcspn(word, " \n"), word);
    }
    return found;
}

/* The minor numbers need not follow the PCI order, in which nvidia-smi numbers GPUs. */
static bool find_nvidia_address(unsigned minor_number, char address[DEVICE_NAME_SIZE])
{
    DIR *gpus = opendir(NVIDIA_GPUS);
    if (!gpus)
        return false;
    bool found = false;
    for (const struct dirent *gpu; !found && (gpu = readdir(gpus));) {
        char path[PATH_MAX], text[DEVICE_NAME_SIZE];
        uint32_t number = 0;
        snprintf(path, sizeof path, NVIDIA_GPUS "/%s/information", gpu->d_name);
        found = read_field(path, "Device Minor:", text) && grant_parse_number(text, &number) &&
                number == minor_number && read_field(path, "Bus Location:", address);
    }
    closedir(gpus);
    return found;
}

/* A partition of an AMD GPU is no PCI device, and only KFD has the address that ROCm gives it. */
static bool find_drm_address(unsigned minor_number, char address[DEVICE_NAME_SIZE])
{
    struct kfd_gpu gpus[MAX_KFD_GPUS];
    const size_t count = kfd_list_gpus(gpus);
    for (size_t k = 0; k < count; k++)
        if (gpus[k].render_minor == minor_number)
            return memccpy(address, gpus[k].pci_address, '\0', sizeof gpus[k].pci_address);
    char path[PATH_MAX];
    snprintf(path, sizeof path, "/sys/dev/char/%d:%u/device/uevent", DRM_MAJOR, minor_number);
    return read_field(path, "PCI_SLOT_NAME=", address);
}

fmx_status gpu_file_find_address(const char *path, char address[DEVICE_NAME_SIZE], fmx_error *error)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return fail(error, FMX_ERROR_SYSTEM, "cannot find %s: %s", path, strerror(errno));
    const unsigned driver = S_ISCHR(file.st_mode) ? major(file.st_rdev) : 0;
    if (driver != NVIDIA_MAJOR && driver != DRM_MAJOR)
        return fail(error, FMX_ERROR_INPUT, "%s is not the device file of a whole GPU", path);
    if (driver == NVIDIA_MAJOR ? find_nvidia_address(minor(file.st_rdev), address)
                               : find_drm_address(minor(file.st_rdev), address))
        return FMX_OK;
    return fail(error, FMX_ERROR_SYSTEM, "the kernel lists no PCI address for %s (device %u:%u)",
                path, driver, minor(file.st_rdev));
}
