/* A daemon proves its devices and FFT plans before they serve, and compiles in parallel. */
#include "tests/devices/mocks.h"
#include "tests/faults/bare.h"
#include "tests/faults/daemon.h"
#include "tests/faults/rank.h"

#include <grp.h>
#include <stdlib.h>
#include <string.h>

FAULT_SUITE(start);

#define FAULTY PRELOAD(FAULTY_DRIVER) "exec " DAEMON_COMMAND " --config conf"

static void expect_offline(const char *fault, const char *configuration, const char *words)
{
    setenv("FAULT", fault, true);
    file_write("conf", "%s", configuration);
    expect_command(FAULTY, 1, words);
    expect_text(file_text("output"), "cannot start: the self-test failed: ");
    cr_expect_null(strstr(file_text("output"), "serving at"));
}

static pid_t start_faulty(const char *fault, const char *configuration)
{
    setenv("FAULT", fault, true);
    file_write("conf", "group = %s\n%s", getgrgid(getegid())->gr_name, configuration);
    return daemon_start_as(FAULTY);
}

Test(start, the_self_test_notices_any_stage_that_does_nothing)
{
    const char *const faults[] = {"skip=search", "skip=pairs", "skip=terms", "skip=mesh_solve",
                                  "skip=mesh_backward"};
    for (size_t k = 0; k < sizeof faults / sizeof *faults; k++)
        expect_offline(faults[k], "", "a force is wrong by");
}

Test(start, and_a_nan_or_an_overflow_that_gets_through)
{
    expect_offline("nan", "", "a NaN among the positions went unnoticed");
    expect_offline("overflow", "", "a huge force is");
}

Test(start, a_compiler_that_fails_is_quoted)
{
    expect_offline("source", "cache_directory =", "The compiler is out of order.");
    expect_text(file_text("output"), "failed: CL_BUILD_PROGRAM_FAILURE");
}

Test(start, the_switches_reach_the_compiler)
{
    expect_offline("source", "compiler_log = true\nunoptimised = true", " -cl-opt-disable");
    cr_expect_null(strstr(file_text("output"), " -w "));
}

Test(start, programs_are_built_side_by_side_and_a_restart_compiles_none)
{
    daemon_stop(start_faulty("meet", ""));
    daemon_stop(start_faulty("source", ""));
    expect_text(file_text("log"), "kernel cache hit for the search");
    cr_expect_null(strstr(file_text("log"), "miss"));
}

Test(start, one_users_compile_does_not_hold_up_anothers_session)
{
    enum { OTHER_USER = 12345 };
    file_create("gate");
    const pid_t daemon = start_faulty("gate=-DSMOOTH_DEGREE=0", "");
    struct recipe recipe = standard_recipe(FMX_PME);
    recipe.system.ewald_alpha = 0;
    memset(recipe.system.pme_grid, 0, sizeof recipe.system.pme_grid);
    struct bare held, other;
    assert_ok(held, bare_describe(&held, rank_system()));
    WAIT_UNTIL(access("waiting", F_OK) == 0);
    act_as(OTHER_USER);
    assert_ok(other, bare_open(&other, synthetic_create(&recipe)));
    assert_ok(other, bare_step(&other));
    act_as(0);
    cr_expect_eq(user_number(daemon_status(), 0, "device_bytes"), 0, "the gate has not held");
    unlink("gate");
    assert_ok(held, bare_await_opening(&held));
    assert_ok(held, bare_step(&held));
    free(held.synthetic);
    free(other.synthetic);
    daemon_stop(daemon);
}

Test(start, a_plan_that_gives_wrong_numbers_goes_to_the_other_library)
{
    const char *const cases[][3] = {{"skip=VkFFT", "fft = vkfft", "was wrong; trying clfft"},
                                    {"skip=fft_", "fft = clfft", "was wrong; trying vkfft"}};
    for (int k = 0; k < 2; k++) {
        daemon_stop(start_faulty(cases[k][0], cases[k][1]));
        expect_text(file_text("log"), cases[k][2]);
    }
    daemon_stop(start_faulty("source", "fft = vkfft"));
    expect_text(file_text("log"), "kernel cache hit for vkfft");
    daemon_stop(start_faulty("source", "fft = clfft"));
    expect_text(file_text("log"), "kernel cache hit for clfft");
    cr_expect_null(strstr(file_text("log"), "trying"));
    expect_offline("skip=", "fft = vkfft", "clfft cannot serve a");
}

static void expect_libraries(const char *first, const char *second)
{
    const pid_t daemon =
        start_faulty("", "fft = vkfft\n[device 1]\nfft =\n[device 7]\nfft = clfft");
    WAIT_UNTIL(strstr(daemon_http("GET /healthz"), " 200 "));
    const json_t *devices = json_object_get(daemon_status(), "devices");
    for (size_t k = 0; k < 2; k++)
        cr_expect_str_eq(json_string_value(json_object_get(json_array_get(devices, k), "fft")),
                         k ? second : first);
    expect_text(file_text("log"), "[device 7] matches no device");
    daemon_stop(daemon);
}

Test(start, each_device_has_its_own_library_unless_the_environment_names_one)
{
    setenv("POCL_DEVICES", "pthread pthread", true);
    setenv("FORCEMUX_DEVICE", "0,1", true);
    expect_libraries("vkfft", "fused");
    setenv("FORCEMUX_FFT", "clfft", true);
    expect_libraries("clfft", "clfft");
}

Test(start, a_bad_section_is_refused_with_its_line)
{
    file_write("conf", "[device 0]\nfft = fftw");
    expect_command("forcemuxd --config conf", 1, "conf:2: fft: 'fftw' is not vkfft or clfft");
    file_write("conf", "[device 0]\nweight = 2");
    expect_command("forcemuxd --config conf", 1, "only fft and profile go there");
}
