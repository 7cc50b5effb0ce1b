/* Starts a daemon that serves one command alone, and ends with it. */
#ifndef CLIENT_CLI_PRIVATE_DAEMON_H
#define CLIENT_CLI_PRIVATE_DAEMON_H

#include "forcemux.h"

#include <sys/types.h>

enum { PRIVATE_ADDRESS_SIZE = 128 };

/* All zero while none is running. */
struct private_daemon {
    pid_t pid;
    int lifeline; /* the daemon ends when this closes, so also when this process is killed */
    char address[PRIVATE_ADDRESS_SIZE]; /* "unix:PATH" */
};

/*
 * Starts forcemuxd in a new temporary directory, waits until it serves, and puts its address in
 * FORCEMUX_ADDRESS. `config` (a file) and `status_address` may be NULL.
 */
fmx_status private_daemon_start(struct private_daemon *daemon, const char *config,
                                const char *status_address, fmx_error *error);

/* Waits until the daemon has ended and its directory is gone. Does nothing if none is running. */
void private_daemon_stop(struct private_daemon *daemon);

/*
 * fmx_connect, but with no address configured and no daemon at the system socket it starts a
 * private one. That, and being served by a CPU, is said on standard error. On success the caller
 * ends with private_daemon_stop, whether or not one was started. Under MPI, one rank of a node
 * calls this and gives the others `daemon->address` if it is not empty.
 */
fmx_status connect_or_start_daemon(const fmx_options *options, struct private_daemon *daemon,
                                   fmx_client **client, fmx_error *error);

#endif
