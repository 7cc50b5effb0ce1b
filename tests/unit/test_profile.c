/* Each kind of device gets its profile, and a setting is obeyed or refused with its cause. */
#include "daemon/device/profile.h"
#include "tests/support/answer.h"

#include <criterion/criterion.h>
#include <string.h>

static struct device_traits gpu_of(unsigned vendor)
{
    return (struct device_traits){.vendor = vendor,
                                  .language = 200,
                                  .largest_group = 256,
                                  .local_bytes = 32768,
                                  .has_sub_groups = true,
                                  .has_wide_atomics = true};
}

static struct profile expect_profile(struct device_traits device, const char *setting,
                                     const char *words)
{
    struct profile profile;
    fmx_error error;
    cr_assert_eq(profile_choose(&device, setting, &profile, &error), FMX_OK, "%s", error.message);
    char text[PROFILE_TEXT_SIZE];
    profile_describe(&profile, text);
    cr_expect(strstr(text, words), "'%s' lacks '%s'", text, words);
    return profile;
}

static void expect_refusal(struct device_traits device, const char *setting, fmx_status expected,
                           const char *words)
{
    struct profile profile;
    fmx_error error;
    expect_failure(profile_choose(&device, setting, &profile, &error), &error, expected, words);
}

Test(profile, pocl_cuda_device_gets_no_ptx_and_no_nvidia_options)
{
    struct device_traits device = gpu_of(VENDOR_NVIDIA);
    device.capability = 9;
    device.is_pocl = true;
    const struct profile profile = expect_profile(device, nullptr, "gpu,");
    cr_expect_not(profile_has_ptx(&profile));
    cr_expect_not(profile.has_nvidia_compiler);
    cr_expect_not(expect_profile(device, "nvidia-old", "cross_lane=local").has_nvidia_compiler);
    expect_refusal(device, "nvidia", FMX_ERROR_UNSUPPORTED, "not PoCL");
}

Test(profile, follows_the_vendor)
{
    struct device_traits nvidia = gpu_of(VENDOR_NVIDIA), amd = gpu_of(VENDOR_AMD);
    nvidia.capability = 7;
    cr_expect(expect_profile(nvidia, NULL, "cross_lane=ptx").has_nvidia_compiler);
    nvidia.capability = 6;
    expect_profile(nvidia, "", "nvidia-old,");
    cr_expect_eq(expect_profile(amd, NULL, "pair_group=64").language, 200);
    amd.wavefront = 32;
    expect_profile(amd, NULL, "pair_group=32");
    expect_profile(gpu_of(VENDOR_INTEL), NULL, "relaxed_maths=off");
    cr_expect_eq(expect_profile(gpu_of(0), NULL, "gpu,").language, 120);
}

Test(profile, is_cut_down_to_the_device)
{
    struct device_traits device = gpu_of(VENDOR_AMD);
    device.has_sub_groups = device.has_wide_atomics = false;
    device.largest_group = 192;
    expect_profile(device, NULL, "atom_group=128, mesh_group=128, cross_lane=local");
    expect_profile(device, NULL, "wide_atomics=off");
    device.largest_group = 8;
    expect_profile(device, NULL, "pair_group=1, atom_group=1, mesh_group=1,");
    expect_profile(gpu_of(VENDOR_INTEL), "amd-32", "relaxed_maths=off");
}

Test(profile, takes_options_and_its_own_description)
{
    const struct device_traits amd = gpu_of(VENDOR_AMD);
    expect_profile(amd, "cluster = 4", "amd-64, cluster=4,");
    const struct profile set = expect_profile(amd, "portable,lanes=8 relaxed_maths=on", "lanes=8");
    char text[PROFILE_TEXT_SIZE];
    profile_describe(&set, text);
    expect_profile(amd, text, text);
}

Test(profile, refuses_what_is_misspelt_or_beyond_the_device)
{
    const struct device_traits amd = gpu_of(VENDOR_AMD);
    expect_refusal(amd, "toaster", FMX_ERROR_INPUT, "none of nvidia,");
    expect_refusal(amd, "gpu, clusters=4", FMX_ERROR_INPUT, "'clusters'");
    expect_refusal(amd, "cluster=6", FMX_ERROR_INPUT, "one of 4, 8");
    expect_refusal(amd, "cluster", FMX_ERROR_INPUT, "one of 4, 8");
    expect_refusal(amd, "nvidia", FMX_ERROR_UNSUPPORTED, "compute capability 7");
    expect_refusal(amd, "cross_lane=work-group", FMX_ERROR_UNSUPPORTED, "no work-group functions");
    expect_refusal(amd, "pair_group=256", FMX_ERROR_UNSUPPORTED, "local memory");
    expect_refusal(amd, "mesh_group=1", FMX_ERROR_UNSUPPORTED, "every group");
}
