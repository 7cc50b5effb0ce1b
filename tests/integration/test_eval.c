/* `forcemux eval` gives OpenMM's values for the shipped systems, and says what it cannot do. */
#include "tests/support/shipped.h"

#include <criterion/criterion.h>
#include <libgen.h>
#include <limits.h>
#include <math.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define WATER_SYSTEM "tests/data/water/system.xml"
#define WATER_STATE "tests/data/water/state.xml"

static struct {
    char out[1 << 20], err[1 << 12];
} printed;

static void read_back(FILE *stream, char *text, size_t size)
{
    cr_assert_eq(fseek(stream, 0, SEEK_SET), 0);
    text[fread(text, 1, size - 1, stream)] = '\0';
    fclose(stream);
}

/* Runs the `forcemux` that lies beside this program, and gives its exit status. */
static int run_eval(const char *const arguments[4])
{
    char self[PATH_MAX], program[PATH_MAX];
    cr_assert_not_null(realpath("/proc/self/exe", self));
    snprintf(program, sizeof program, "%s/forcemux", dirname(self));
    const char *argv[7] = {program, "eval"};
    memcpy(argv + 2, arguments, 4 * sizeof *arguments);

    FILE *out = tmpfile(), *err = tmpfile();
    cr_assert(out && err);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(out), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(err), STDERR_FILENO);
    pid_t pid = 0;
    int status = 0;
    cr_assert_eq(posix_spawn(&pid, program, &actions, NULL, (char **)argv, environ), 0);
    cr_assert(waitpid(pid, &status, 0) == pid && WIFEXITED(status));
    posix_spawn_file_actions_destroy(&actions);
    read_back(out, printed.out, sizeof printed.out);
    read_back(err, printed.err, sizeof printed.err);
    return WEXITSTATUS(status);
}

static void expect_terms(json_t *actual, json_t *expected, double tolerance)
{
    cr_expect_eq(json_object_size(actual), json_object_size(expected));
    const char *name;
    json_t *value;
    double scale = 0;
    json_object_foreach(expected, name, value) scale += fabs(json_number_value(value));
    json_object_foreach(expected, name, value)
    {
        const json_t *term = json_object_get(actual, name);
        cr_expect(
            term && fabs(json_number_value(term) - json_number_value(value)) <= tolerance * scale,
            "%s is %.10g, expected %.10g", name, json_number_value(term), json_number_value(value));
    }
}

static void expect_shipped(const char *name, const char *option)
{
    struct path system = shipped_path(name, "system.xml"), state = shipped_path(name, "state.xml");
    cr_assert_eq(run_eval((const char *[]){"--json", system.text, state.text, option}), 0, "%s",
                 printed.err);
    json_t *json[] = {json_loads(printed.out, 0, NULL), shipped_json(name, "expected.json")};
    cr_assert(json_is_string(json_object_get(json[0], "device")));
    struct answer *actual = answer_from_json(json[0]), *expected = answer_from_json(json[1]);
    expect_close(actual, expected, WANT_BOTH, SINGLE_PRECISION);
    expect_terms(json_object_get(json[0], "terms"), json_object_get(json[1], "terms"),
                 SINGLE_PRECISION.energy);
    free(actual);
    free(expected);
    json_decref(json[0]);
    json_decref(json[1]);
}

Test(shipped, matches_openmm)
{
    for (size_t i = 0; i < SHIPPED_COUNT; i++)
        expect_shipped(shipped_names[i], NULL);
}

Test(eval, the_reference_needs_no_daemon)
{
    setenv("FORCEMUX_ADDRESS", "unix:tests/data/no-daemon", 1);
    expect_shipped("peptide", "--reference");
    cr_expect_str_empty(printed.err);
}

Test(eval, a_configured_daemon_that_is_absent_is_an_error)
{
    setenv("FORCEMUX_ADDRESS", "unix:tests/data/no-daemon", 1);
    cr_expect_eq(run_eval((const char *[4]){WATER_SYSTEM, WATER_STATE}), 1);
    cr_expect_not_null(strstr(printed.err, "tests/data/no-daemon"), "%s", printed.err);
}

Test(eval, prints_a_table)
{
    cr_assert_eq(run_eval((const char *[4]){WATER_SYSTEM, WATER_STATE}), 0, "%s", printed.err);
    cr_expect_not_null(strstr(printed.out, "grid 24 x 24 x 24, order 5"), "%s", printed.out);
    const char *row = strstr(printed.out, "total");
    cr_assert_not_null(row);
    json_t *expected = shipped_json("water", "expected.json");
    double energy = json_number_value(json_object_get(expected, "energy"));
    cr_expect_float_eq(strtod(row + strlen("total"), NULL) / energy, 1, SINGLE_PRECISION.energy);
    json_decref(expected);
}

Test(eval, explains_misuse_and_bad_files_on_standard_error)
{
    static const struct {
        const char *arguments[4];
        int status;
        const char *words;
    } cases[] = {
        {{WATER_SYSTEM}, 2, "SYSTEM and STATE"},
        {{"--yaml", WATER_SYSTEM, WATER_STATE}, 2, "no option '--yaml'"},
        {{WATER_STATE, WATER_SYSTEM}, 1, "state.xml:2: expected a serialised OpenMM System"},
        {{"--json", WATER_SYSTEM, "tests/data/alkane/state.xml"}, 1, "holds 240 particles"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        cr_expect_eq(run_eval(cases[i].arguments), cases[i].status);
        cr_expect_not_null(strstr(printed.err, cases[i].words), "%s", printed.err);
        cr_expect_str_empty(printed.out);
    }
}
