/* How the kernels are shaped for each kind of device. */
#include "daemon/device/profile.h"

#include "kernels/layout.h"

#include <stdlib.h>
#include <string.h>

enum { NVIDIA, NVIDIA_OLD, AMD_64, AMD_32, INTEL, GPU, PORTABLE, CPU, PROFILE_COUNT };
enum { LEAST_GROUP = SOLVE_LINES, MOST_GROUP = 256 };

/* Only nvidia and cpu are tuned by measurement. The other GPUs' give a cluster one wavefront, and
 * Intel's has the smaller cluster since a work item of 16 has 64 registers there. */
static const struct profile profiles[PROFILE_COUNT] = {
    /* name, cluster, groups, cross-lane method, relaxed maths, direct, wide atomics, lanes */
    [NVIDIA] = {"nvidia", 8, 32, 256, 128, CROSS_LANE_PTX, true, true, true, 6,
                .least_copied_atoms = 8192, .widest_mesh_group = 256, .strip_group = 512},
    [NVIDIA_OLD] = {"nvidia-old", 8, 32, 256, 256, CROSS_LANE_LOCAL, true, false, true, .lanes = 3},
    [AMD_64] = {"amd-64", 8, 64, 256, 256, CROSS_LANE_SUB_GROUPS, true, false, true, .lanes = 3},
    [AMD_32] = {"amd-32", 8, 32, 256, 256, CROSS_LANE_SUB_GROUPS, true, false, true, .lanes = 3},
    [INTEL] = {"intel", 4, 16, 256, 128, CROSS_LANE_SUB_GROUPS, false, false, true, .lanes = 3},
    [GPU] = {"gpu", 8, 32, 256, 256, CROSS_LANE_LOCAL, false, false, true, .lanes = 3},
    [PORTABLE] = {"portable", 8, 32, 64, 64, CROSS_LANE_LOCAL, false, false, false, .lanes = 2},
    [CPU] = {"cpu", 8, 1, 1, 1, CROSS_LANE_LOCAL, false, false, true, .lanes = 2},
};

#define GROUP_SIZES "1", "16", "32", "64", "128", "256"

/* An option's value is the number that its word spells, or else the word's place. */
static const struct option {
    const char *name;
    size_t offset;
    const char *words[MAX_LANES + 1];
} options[] = {
    {"cluster", offsetof(struct profile, cluster_size), {"4", "8"}},
    {"pair_group", offsetof(struct profile, pair_group), {GROUP_SIZES}},
    {"atom_group", offsetof(struct profile, atom_group), {GROUP_SIZES}},
    {"mesh_group", offsetof(struct profile, mesh_group), {GROUP_SIZES}},
    {"cross_lane",
     offsetof(struct profile, cross_lane),
     {[CROSS_LANE_LOCAL] = "local",
      [CROSS_LANE_WORK_GROUP] = "work-group",
      [CROSS_LANE_SUB_GROUPS] = "sub-groups",
      [CROSS_LANE_PTX] = "ptx"}},
    {"relaxed_maths", offsetof(struct profile, relaxed_maths), {"off", "on"}},
    {"direct", offsetof(struct profile, direct), {"off", "on"}},
    {"wide_atomics", offsetof(struct profile, wide_atomics), {"off", "on"}},
    {"lanes", offsetof(struct profile, lanes), {"1", "2", "3", "4", "5", "6", "7", "8"}},
};

enum { OPTION_COUNT = sizeof options / sizeof *options };

static unsigned value_of(const struct option *option, unsigned word)
{
    const unsigned number = strtoul(option->words[word], NULL, 10);
    return number ? number : word;
}

/* PoCL's CUDA device reports a compute capability too, but compiles with LLVM: it rejects the
 * options -cl-nv-*, and chooses its own version of PTX. */
static bool has_nvidia_compiler(const struct device_traits *device)
{
    return device->capability > 0 && !device->is_pocl;
}

static int suited_profile(const struct device_traits *device)
{
    if (device->is_cpu)
        return CPU;
    if (has_nvidia_compiler(device))
        return device->capability >= 7 ? NVIDIA : NVIDIA_OLD;
    if (device->vendor == VENDOR_AMD)
        return device->wavefront == 32 ? AMD_32 : AMD_64;
    if (device->vendor == VENDOR_INTEL)
        return INTEL;
    return device->largest_group >= MOST_GROUP ? GPU : PORTABLE;
}

static void cut_down(struct profile *profile, const struct device_traits *device)
{
    unsigned *const groups[] = {&profile->pair_group, &profile->atom_group, &profile->mesh_group};
    for (int k = 0; k < 3; k++) {
        if (device->largest_group < LEAST_GROUP)
            *groups[k] = 1;
        while (*groups[k] > 1 && *groups[k] > device->largest_group)
            *groups[k] /= 2;
    }
    if (profile->cross_lane == CROSS_LANE_SUB_GROUPS && !device->has_sub_groups)
        profile->cross_lane = CROSS_LANE_LOCAL;
    profile->wide_atomics &= device->has_wide_atomics;
    /* On Intel's runtime and on CPUs, native_rsqrt may have only 12 good bits. */
    profile->relaxed_maths &= !device->is_cpu && device->vendor != VENDOR_INTEL;
}

/* Appends to a list with commas. */
static void add_word(char list[PROFILE_TEXT_SIZE], const char *word)
{
    const size_t length = strlen(list);
    snprintf(list + length, PROFILE_TEXT_SIZE - length, "%s%s", length ? ", " : "", word);
}

static fmx_status set_name(struct profile *profile, const char *name, fmx_error *error)
{
    char known[PROFILE_TEXT_SIZE] = "";
    for (int k = 0; k < PROFILE_COUNT; k++) {
        add_word(known, profiles[k].name);
        if (strcmp(name, profiles[k].name) == 0) {
            *profile = profiles[k];
            return FMX_OK;
        }
    }
    return fail(error, FMX_ERROR_INPUT, "the profile '%s' is none of %s", name, known);
}

static fmx_status set_value(struct profile *profile, const struct option *option, const char *value,
                            fmx_error *error)
{
    char known[PROFILE_TEXT_SIZE] = "";
    for (unsigned word = 0; option->words[word]; word++) {
        add_word(known, option->words[word]);
        if (value && strcmp(value, option->words[word]) == 0) {
            *(unsigned *)((char *)profile + option->offset) = value_of(option, word);
            return FMX_OK;
        }
    }
    return fail(error, FMX_ERROR_INPUT, "the profile's %s must be one of %s", option->name, known);
}

static const struct option *find_option(const char *name)
{
    for (int k = 0; k < OPTION_COUNT; k++)
        if (strcmp(name, options[k].name) == 0)
            return &options[k];
    return NULL;
}

static fmx_status refuse_option(const char *name, fmx_error *error)
{
    char known[PROFILE_TEXT_SIZE] = "";
    for (int k = 0; k < OPTION_COUNT; k++)
        add_word(known, options[k].name);
    return fail(error, FMX_ERROR_INPUT, "the profile's option '%s' is none of %s", name, known);
}

static fmx_status read_setting(const struct device_traits *device, const char *setting,
                               struct profile *profile, fmx_error *error)
{
    static const char separators[] = ", \t=";
    char text[PROFILE_TEXT_SIZE], *rest = NULL;
    snprintf(text, sizeof text, "%s", setting ? setting : "");
    const char *word = strtok_r(text, separators, &rest);
    fmx_status status = FMX_OK;
    *profile = profiles[suited_profile(device)];
    if (word && !find_option(word)) {
        status = set_name(profile, word, error);
        word = strtok_r(NULL, separators, &rest);
    }
    cut_down(profile, device);
    for (; !status && word; word = strtok_r(NULL, separators, &rest)) {
        const struct option *option = find_option(word);
        status = option ? set_value(profile, option, strtok_r(NULL, separators, &rest), error)
                        : refuse_option(word, error);
    }
    return status;
}

/* Returns why the device cannot run the profile, or NULL. */
static const char *objection(const struct profile *profile, const struct device_traits *device)
{
    const unsigned pairs = profile->pair_group, atoms = profile->atom_group;
    const unsigned mesh = profile->mesh_group;
    const bool serial = pairs == 1;
    if (serial != (atoms == 1) || serial != (mesh == 1))
        return "either every group is of 1 or none is";
    if (serial && profile->cross_lane != CROSS_LANE_LOCAL)
        return "groups of 1 need cross_lane=local";
    /* PoCL 3.1 miscompiles the barriers in the pairs' loops. */
    if (!serial && device->is_pocl && device->is_cpu)
        return "on PoCL only groups of 1, as in the profile cpu, give right forces";
    if (pairs > device->largest_group || atoms > device->largest_group ||
        mesh > device->largest_group)
        return "a group is larger than the device allows";
    if (TEAM_BYTES(profile->cluster_size, pairs, true) > device->local_bytes)
        return "pair_group is too large for the device's local memory";
    if (profile_has_ptx(profile) && device->capability < 7)
        return "ptx needs an NVIDIA GPU of compute capability 7 or more";
    if (profile_has_ptx(profile) && !has_nvidia_compiler(device))
        return "ptx needs NVIDIA's own OpenCL driver, not PoCL";
    if (profile_has_ptx(profile) && (pairs != 32 || mesh < pairs))
        return "ptx needs pair_group=32, and a mesh_group of at least that";
    if (profile->cross_lane == CROSS_LANE_SUB_GROUPS && !device->has_sub_groups)
        return "the device has no sub-groups";
    if (profile->cross_lane == CROSS_LANE_WORK_GROUP && !device->has_work_group_functions)
        return "the device has no work-group functions";
    if (profile->wide_atomics && !device->has_wide_atomics)
        return "the device has no 64-bit atomics";
    return NULL;
}

fmx_status profile_choose(const struct device_traits *device, const char *setting,
                          struct profile *profile, fmx_error *error)
{
    const fmx_status status = read_setting(device, setting, profile, error);
    if (status)
        return status;
    const char *reason = objection(profile, device);
    if (reason)
        return fail(error, FMX_ERROR_UNSUPPORTED, "the profile '%s' cannot be used: %s",
                    setting && *setting ? setting : profile->name, reason);
    /* Only PTX has the fences that a report sent from a kernel needs. */
    if (!profile_has_ptx(profile))
        profile->direct = profile->strip_group = 0;
    if (profile->widest_mesh_group < profile->mesh_group)
        profile->widest_mesh_group = profile->mesh_group;
    const bool is_plain = profile->cross_lane == CROSS_LANE_LOCAL || profile_has_ptx(profile);
    profile->language = is_plain ? 120 : device->language;
    profile->has_nvidia_compiler = has_nvidia_compiler(device);
    return FMX_OK;
}

fmx_status profile_check(const char *setting, fmx_error *error)
{
    struct profile profile;
    return read_setting(&(struct device_traits){0}, setting, &profile, error);
}

void profile_describe(const struct profile *profile, char text[PROFILE_TEXT_SIZE])
{
    int length = snprintf(text, PROFILE_TEXT_SIZE, "%s", profile->name);
    for (const struct option *option = options; option < options + OPTION_COUNT; option++) {
        const unsigned value = *(const unsigned *)((const char *)profile + option->offset);
        for (unsigned word = 0; option->words[word]; word++)
            if (value_of(option, word) == value)
                length += snprintf(text + length, PROFILE_TEXT_SIZE - length, ", %s=%s",
                                   option->name, option->words[word]);
    }
}

void profile_write_options(const struct profile *profile, FILE *text)
{
    fprintf(
        text,
        "-cl-std=CL%u.%u -cl-denorms-are-zero -DCLUSTER_SIZE=%u -DPAIR_GROUP=%u -DATOM_GROUP=%u "
        "-DMESH_GROUP=%u -DSERIAL=%d -DPTX=%d -DSUB_GROUPS=%d -DWORK_GROUP_FUNCTIONS=%d "
        "-DRELAXED=%u -DDIRECT=%u -DWIDE_ATOMICS=%u",
        profile->language / 100, profile->language / 10 % 10, profile->cluster_size,
        profile->pair_group, profile->atom_group, profile->mesh_group, profile->pair_group == 1,
        profile_has_ptx(profile), profile->cross_lane == CROSS_LANE_SUB_GROUPS,
        profile->cross_lane == CROSS_LANE_WORK_GROUP, profile->relaxed_maths, profile->direct,
        profile->wide_atomics);
}
