/* Calls a function in a child process that completes it even if this process is killed. */
#include "client/cli/md/detached.h"

#include "client/cli/child.h"
#include "proto/error.h"
#include "proto/transport.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

struct detached_result {
    fmx_status status;
    fmx_error error;
};

/* Each child holds a shared lock on the directory of the daemon's socket. Returns its descriptor,
 * or -1 if there is no such directory. */
static int lock_socket_directory(int operation)
{
    const char *address = getenv("FORCEMUX_ADDRESS");
    if (!address || strncmp(address, UNIX_SCHEME, strlen(UNIX_SCHEME)) != 0)
        return -1;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s", address + strlen(UNIX_SCHEME));
    const int descriptor = open(dirname(path), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0)
        TEMP_FAILURE_RETRY(flock(descriptor, operation));
    return descriptor;
}

void wait_for_detached_calls(void)
{
    const int lock = lock_socket_directory(LOCK_EX);
    if (lock >= 0)
        close(lock);
}

fmx_status call_detached(detached_function *function, void *argument, fmx_error *error)
{
    struct detached_result *result =
        mmap(nullptr, sizeof *result, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (result == MAP_FAILED)
        return function(argument, error);
    result->status = fail(&result->error, FMX_ERROR_SYSTEM, "the writer process was killed");
    const int lock = lock_socket_directory(LOCK_SH | LOCK_NB);
    const pid_t pid = fork();
    if (pid == 0) {
        setsid(); /* mpirun sends SIGKILL to the process group of each rank */
        result->status = function(argument, &result->error);
        _exit(EXIT_SUCCESS);
    }
    if (pid > 0)
        child_wait(pid);
    else
        result->status = function(argument, &result->error);
    if (lock >= 0)
        close(lock);
    const fmx_status status = result->status;
    if (status != FMX_OK)
        *error = result->error;
    munmap(result, sizeof *result);
    return status;
}
