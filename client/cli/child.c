/* Starts forcemuxd as a child process, and waits for children. */
#include "client/cli/child.h"

#include "proto/error.h"
#include "proto/program.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static int spawn(const char *path, const char *const arguments[], int descriptor, int stream,
                 pid_t *pid)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, descriptor, stream);
    posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);

    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

    int cause = posix_spawn(pid, path, &actions, &attributes, (char *const *)arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

fmx_status child_start_daemon(const char *const arguments[], int stream, pid_t *pid, int *pipe_end,
                              fmx_error *error)
{
    char path[PATH_MAX];
    fmx_status status = program_find("forcemuxd", path, error);
    if (status != FMX_OK)
        return status;
    int ends[2]; /* for reading and for writing, as are streams 0 and 1 */
    if (pipe2(ends, O_CLOEXEC) != 0)
        return fail(error, FMX_ERROR_SYSTEM, "cannot create a pipe: %s", strerror(errno));
    int cause = spawn(path, arguments, ends[stream], stream, pid);
    close(ends[stream]);
    if (cause != 0) {
        close(ends[!stream]);
        return fail(error, FMX_ERROR_SYSTEM, "cannot start %s: %s", path, strerror(cause));
    }
    *pipe_end = ends[!stream];
    return FMX_OK;
}

int child_wait(pid_t pid)
{
    int status = 0;
    if (TEMP_FAILURE_RETRY(waitpid(pid, &status, 0)) != pid)
        return EXIT_FAILURE;
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}
