/* On a shared CPU device, programs are compiled in a child process, while steps go on. */
#include "tests/faults/bare.h"
#include "tests/faults/daemon.h"
#include "tests/faults/rank.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

FAULT_SUITE(compiler_process);

/* The binary cache starts empty, and every grid needs programs of its own. */
#define CONFIGURATION "cache_directory = own\nfft = vkfft\n"

enum { CACHED_GRID_EDGE = 32, UNCACHED_GRID_EDGE = 40 };

static struct synthetic *create_pme_system(int32_t grid_edge)
{
    struct recipe recipe = standard_recipe(FMX_PME);
    memcpy(recipe.system.pme_grid, (int32_t[]){grid_edge, CACHED_GRID_EDGE, CACHED_GRID_EDGE},
           sizeof recipe.system.pme_grid);
    return synthetic_create(&recipe);
}

/* PoCL runs `ld` while it holds the lock that launches need. This one appends its parent's pid to
 * ./link.parents, and waits while ./link.gate exists. */
static void install_gated_linker(void)
{
    file_write("ld",
               "#!/bin/sh\n"
               "echo \"<$PPID>\" >>link.parents\n"
               "while [ -e link.gate ]; do sleep 0.05; done\n"
               "PATH='%s' exec ld \"$@\"\n",
               getenv("PATH"));
    cr_assert_eq(chmod("ld", S_IRWXU), 0);
    char directory[PATH_MAX], *path = nullptr;
    cr_assert(getcwd(directory, sizeof directory));
    cr_assert_geq(asprintf(&path, "%s:%s", directory, getenv("PATH")), 0);
    setenv("PATH", path, true);
    free(path);
}

Test(compiler_process, steps_complete_while_code_generation_is_blocked)
{
    enum { STEP_COUNT = 10 };
    struct synthetic *cached = create_pme_system(CACHED_GRID_EDGE);
    struct synthetic *uncached = create_pme_system(UNCACHED_GRID_EDGE);
    struct bare running, opening;
    pid_t daemon = daemon_start_with(CONFIGURATION);
    assert_ok(running, bare_open(&running, cached));
    bare_close(&running);
    daemon_stop(daemon);

    setenv("POCL_CACHE_DIR", "pocl", true);
    install_gated_linker();
    daemon = daemon_start_with(CONFIGURATION);
    assert_ok(running, bare_open(&running, cached));
    cr_assert_str_empty(file_text("link.parents"), "code was generated for a cached program");
    file_create("link.gate");
    assert_ok(opening, bare_describe(&opening, uncached));
    WAIT_UNTIL(*file_text("link.parents"));
    for (int i = 0; i < STEP_COUNT; i++)
        assert_ok(running, bare_step(&running));
    unlink("link.gate");
    assert_ok(opening, bare_await_opening(&opening));
    assert_ok(opening, bare_step(&opening));

    char worker[sizeof "<2147483647>"];
    snprintf(worker, sizeof worker, "<%d>", worker_pid());
    cr_expect_null(strstr(file_text("link.parents"), worker), "the worker generated code");
    free(cached);
    free(uncached);
    daemon_stop(daemon);
}

/* Returns the pid of the process that compiles for the new session. */
static pid_t start_endless_compilation(struct bare *session)
{
    file_create("endless.build");
    assert_ok(*session, bare_describe(session, create_pme_system(UNCACHED_GRID_EDGE)));
    WAIT_UNTIL(strchr(file_text("build.pid"), '\n'));
    const pid_t compiler = (pid_t)number_after(file_text("build.pid"), "pid ");
    cr_assert_neq(compiler, worker_pid());
    return compiler;
}

Test(compiler_process, counts_as_busy_and_dies_with_the_worker)
{
    const pid_t daemon = daemon_start_with(CONFIGURATION);
    struct bare session;
    const pid_t compiler = start_endless_compilation(&session);
    daemon_reload(daemon, CONFIGURATION "hang_seconds = 1\nbusy_seconds = 3");
    cr_expect_eq(bare_await_opening(&session), FMX_ERROR_CONNECTION);
    wait_for_log("it was setting up a system for 3 s");
    WAIT_UNTIL(!process_is_alive(compiler));
    free(session.synthetic);
    daemon_stop(daemon);
}

Test(compiler_process, worker_compiles_if_the_child_is_killed)
{
    const pid_t daemon = daemon_start_with(CONFIGURATION);
    struct bare session;
    kill(start_endless_compilation(&session), SIGKILL);
    unlink("endless.build");
    assert_ok(session, bare_await_opening(&session));
    assert_ok(session, bare_step(&session));
    expect_text(file_text("log"), "itself: the compiler process died of signal 9");
    bare_close(&session);
    free(session.synthetic);
    daemon_stop_unharmed(daemon);
}
