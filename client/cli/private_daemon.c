/* Starts a daemon that serves one command alone, and ends with it. */
#include "client/cli/private_daemon.h"

#include "client/cli/child.h"
#include "proto/connection.h"
#include "proto/error.h"

#include <errno.h>
#include <libgen.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DIRECTORY_TEMPLATE "/forcemux-XXXXXX"
#define SOCKET_NAME "/socket"

enum { RETRY_MS = 2 };

static char *socket_path(struct private_daemon *daemon)
{
    return daemon->address + strlen(UNIX_SCHEME);
}

/* Batch systems set a TMPDIR that can be too long for the path of a socket. */
static fmx_status make_address(struct private_daemon *daemon, fmx_error *error)
{
    const size_t room =
        sizeof((struct sockaddr_un){0}.sun_path) - sizeof DIRECTORY_TEMPLATE SOCKET_NAME;
    const char *parent = getenv("TMPDIR");
    if (!parent || *parent != '/' || strlen(parent) > room)
        parent = "/tmp";
    int length = snprintf(daemon->address, sizeof daemon->address,
                          UNIX_SCHEME "%s" DIRECTORY_TEMPLATE, parent);
    if (!mkdtemp(socket_path(daemon)))
        return fail(error, FMX_ERROR_SYSTEM, "cannot create a directory in %s: %s", parent,
                    strerror(errno));
    memcpy(daemon->address + length, SOCKET_NAME, sizeof SOCKET_NAME);
    return FMX_OK;
}

/* The daemon answers once its devices are ready. If it ends, the lifeline has no reader. */
static fmx_status wait_until_serving(const struct private_daemon *daemon, fmx_error *error)
{
    fmx_options options = {.size = sizeof options, .address = daemon->address};
    fmx_status status;
    do {
        fmx_client *client = NULL;
        status = fmx_connect(&options, &client, error);
        fmx_disconnect(client);
    } while (status == FMX_ERROR_CONNECTION && !error_is_timeout(error) &&
             poll(&(struct pollfd){.fd = daemon->lifeline}, 1, RETRY_MS) <= 0);
    if (status == FMX_ERROR_CONNECTION && !error_is_timeout(error))
        return fail(error, status, "the private daemon could not start");
    return status;
}

fmx_status private_daemon_start(struct private_daemon *daemon, const char *config,
                                const char *status_address, fmx_error *error)
{
    *daemon = (struct private_daemon){0};
    fmx_status status = make_address(daemon, error);
    if (status != FMX_OK) {
        *daemon = (struct private_daemon){0};
        return status;
    }
    const char *arguments[9] = {"forcemuxd", "--private", "--socket", socket_path(daemon)};
    const char **next = &arguments[4];
    if (config) {
        *next++ = "--config";
        *next++ = config;
    }
    if (status_address) {
        *next++ = "--status";
        *next++ = status_address;
    }
    status = child_start_daemon(arguments, STDIN_FILENO, &daemon->pid, &daemon->lifeline, error);
    if (status == FMX_OK)
        status = wait_until_serving(daemon, error);
    if (status == FMX_OK && setenv("FORCEMUX_ADDRESS", daemon->address, true) != 0)
        status = fail_out_of_memory(error);
    if (status != FMX_OK)
        private_daemon_stop(daemon);
    return status;
}

void private_daemon_stop(struct private_daemon *daemon)
{
    if (daemon->pid != 0) {
        close(daemon->lifeline);
        kill(daemon->pid, SIGCONT); /* a stopped daemon would never end */
        child_wait(daemon->pid);
    }
    /* The daemon has done this itself, unless it was killed or never ran. */
    if (*daemon->address) {
        unlink(socket_path(daemon));
        rmdir(dirname(socket_path(daemon)));
    }
    *daemon = (struct private_daemon){0};
}

static void mention_cpu(const fmx_client *client)
{
    for (int i = 0; i < fmx_device_count(client); i++) {
        fmx_device device = {.size = sizeof device};
        if (fmx_device_describe(client, i, &device, NULL) == FMX_OK && !device.is_gpu) {
            fprintf(stderr, "forcemux: the daemon serves from a CPU, not a GPU: %s\n", device.name);
            return;
        }
    }
}

fmx_status connect_or_start_daemon(const fmx_options *options, struct private_daemon *daemon,
                                   fmx_client **client, fmx_error *error)
{
    *daemon = (struct private_daemon){0};
    fmx_status status = fmx_connect(options, client, error);
    if (status == FMX_OK)
        mention_cpu(*client);
    if (status != FMX_ERROR_CONNECTION || error_is_timeout(error) ||
        transport_configured_address(options ? options->address : NULL))
        return status;

    /* If this one falls back to a CPU, it says so itself. */
    fputs("forcemux: no daemon is running; starting a private one\n", stderr);
    status = private_daemon_start(daemon, NULL, NULL, error);
    if (status == FMX_OK)
        status = fmx_connect(options, client, error);
    if (status != FMX_OK)
        private_daemon_stop(daemon);
    return status;
}
