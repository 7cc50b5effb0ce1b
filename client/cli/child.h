/* Starts forcemuxd as a child process, and waits for children. */
#ifndef CLIENT_CLI_CHILD_H
#define CLIENT_CLI_CHILD_H

#include "forcemux_types.h"

#include <sys/types.h>

/* Runs the forcemuxd that lies beside this program, in a process group of its own, with one end of
 * a pipe as its `stream`: STDIN_FILENO or STDOUT_FILENO. `*pipe_end` is the other. */
fmx_status child_start_daemon(const char *const arguments[], int stream, pid_t *pid, int *pipe_end,
                              fmx_error *error);

/* Returns the exit status as a shell would: 128 plus the number of a signal that ended it. */
int child_wait(pid_t pid);

#endif
