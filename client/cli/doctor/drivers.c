/* Checks that the OpenCL drivers that are registered load, and that those installed are registered.
 */
#include "client/cli/child.h"
#include "client/cli/doctor/checks.h"

#include <ctype.h>
#include <dlfcn.h>
#include <errno.h>
#include <glob.h>
#include <limits.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define NVIDIA_FILE "libnvidia-opencl.so."

static const struct known_driver {
    const char *maker, *library, *registration;
    bool is_for_gpus;
} known[] = {
    {"NVIDIA", NVIDIA_FILE "1", "nvidia.icd", true},
    {"AMD", "libamdocl64.so", "amdocl64.icd", true},
    {"AMD", "/opt/rocm/lib/libamdocl64.so", "amdocl64.icd", true},
    {"Intel", "/usr/$LIB/intel-opencl/libigdrcl.so", "intel.icd", true},
    {"PoCL", "libpocl.so.2", "pocl.icd", false},
};

enum { KNOWN_COUNT = sizeof known / sizeof *known };

struct library {
    bool loads;
    char text[PATH_MAX]; /* its real path, or why it does not load */
};

static void load_here(const char *name, struct library *library)
{
    void *handle = dlopen(name, RTLD_LAZY);
    struct link_map *map = NULL;
    if (!handle || dlinfo(handle, RTLD_DI_LINKMAP, &map) != 0)
        snprintf(library->text, sizeof library->text, "%s", dlerror());
    else
        library->loads = realpath(map->l_name, library->text) != NULL;
}

/* In a child, since a broken driver may crash as it loads. */
static struct library load(const char *name)
{
    struct library library = {0};
    FILE *answer = tmpfile();
    const pid_t child = answer ? fork() : -1;
    if (child == 0) {
        load_here(name, &library);
        _exit(pwrite(fileno(answer), &library, sizeof library, 0) < 0);
    }
    if (child < 0)
        snprintf(library.text, sizeof library.text, "cannot try it: %s", strerror(errno));
    else if (child_wait(child) != 0 || fread(&library, sizeof library, 1, answer) != 1)
        library = (struct library){.text = "it crashes"};
    if (answer)
        fclose(answer);
    return library;
}

/* Without its newline. False, with errno set, if the file cannot be opened. */
static bool read_first_line(const char *path, char line[PATH_MAX])
{
    FILE *file = fopen(path, "re");
    if (!file)
        return false;
    if (!fgets(line, PATH_MAX, file))
        *line = '\0';
    line[strcspn(line, "\n")] = '\0';
    fclose(file);
    return true;
}

/* The library's file is named after its version, and works with that kernel module alone. */
static void check_nvidia_module(struct checkup *checkup, const char *path)
{
    const char *name = strstr(path, NVIDIA_FILE);
    const char *version = name ? name + strlen(NVIDIA_FILE) : "";
    char module[PATH_MAX];
    if (!strchr(version, '.') || !read_first_line("/sys/module/nvidia/version", module) ||
        strcmp(module, version) == 0)
        return;
    finding(checkup, VERDICT_FAULT, "NVIDIA's library is version %s, but its kernel module is %s",
            version, module);
    remedy("reboot, so that the module of the installed driver is loaded");
}

struct survey {
    struct library installed[KNOWN_COUNT];
    bool is_told[KNOWN_COUNT]; /* it is registered, or has been reported under another name */
    bool has_driver;
};

static void mark_told(struct survey *survey, const struct library *library)
{
    for (size_t k = 0; k < KNOWN_COUNT; k++)
        survey->is_told[k] |= strcmp(survey->installed[k].text, library->text) == 0;
}

static bool is_plain(const char *name)
{
    while (isgraph((unsigned char)*name))
        name++;
    return !*name;
}

static void check_registration(struct checkup *checkup, struct survey *survey, const char *path)
{
    char name[PATH_MAX];
    if (!read_first_line(path, name)) {
        finding(checkup, VERDICT_FAULT, "cannot read %s: %s", path, strerror(errno));
        remedy("as root, `chmod a+r %s`, or remove it if it is a broken link", path);
        return;
    }
    const struct library library = load(name);
    if (!*name || (!library.loads && !is_plain(name))) {
        finding(checkup, VERDICT_FAULT, "%s is empty, or has blanks, a CR or a byte-order mark",
                path);
        remedy("write the library's name alone on its first line, with a Unix line ending");
        return;
    }
    if (!library.loads) {
        finding(checkup, VERDICT_FAULT, "%s names a driver that does not load: %s", path,
                library.text);
        remedy("install that driver again, or remove the file if it is gone for good");
        return;
    }
    finding(checkup, VERDICT_OK, "%s registers %s", path, library.text);
    check_nvidia_module(checkup, library.text);
    mark_told(survey, &library);
    survey->has_driver = true;
}

/* As in libOpenCL(7). NULL if the environment names a single driver. */
static const char *registry(void)
{
    const char *chosen = getenv("OCL_ICD_VENDORS"), *usual = getenv("OPENCL_VENDOR_PATH");
    struct stat file;
    if (chosen && *chosen)
        return stat(chosen, &file) == 0 && S_ISDIR(file.st_mode) ? chosen : NULL;
    return usual && *usual ? usual : "/etc/OpenCL/vendors";
}

void check_drivers(struct checkup *checkup)
{
    const char *directory = registry();
    if (!directory) {
        finding(checkup, VERDICT_NOTE, "OCL_ICD_VENDORS hides every OpenCL driver but %s",
                getenv("OCL_ICD_VENDORS"));
        remedy("`unset OCL_ICD_VENDORS`, unless that is meant");
        return;
    }
    struct survey survey = {0};
    for (size_t k = 0; k < KNOWN_COUNT; k++)
        survey.installed[k] = load(known[k].library);

    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/*.icd", directory);
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++)
        check_registration(checkup, &survey, found.gl_pathv[i]);
    globfree(&found);

    for (size_t k = 0; k < KNOWN_COUNT; k++) {
        if (!survey.installed[k].loads || survey.is_told[k] ||
            (survey.has_driver && !known[k].is_for_gpus))
            continue;
        finding(checkup, checkup->has_gpu ? VERDICT_NOTE : VERDICT_FAULT,
                "%s's OpenCL driver is installed, but not registered in %s", known[k].maker,
                directory);
        remedy("as root, `mkdir -p %s && echo %s > %s/%s`", directory,
               strchr(known[k].library, '/') ? survey.installed[k].text : known[k].library,
               directory, known[k].registration);
        mark_told(&survey, &survey.installed[k]);
    }
}
