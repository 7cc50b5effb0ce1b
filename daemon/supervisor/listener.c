/* Creates and removes the daemon's Unix socket. */
#include "daemon/supervisor/listener.h"

#include "daemon/linger.h"
#include "daemon/supervisor/systemd.h"
#include "proto/error.h"
#include "proto/transport.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static fmx_status clear_path(const char *path, fmx_error *error)
{
    struct stat file;
    if (lstat(path, &file) != 0)
        return FMX_OK;
    if (!S_ISSOCK(file.st_mode))
        return fail(error, FMX_ERROR_INPUT, "%s exists and is not a socket", path);

    char address[sizeof UNIX_SCHEME + SETTING_SIZE];
    snprintf(address, sizeof address, UNIX_SCHEME "%s", path);
    int probe = NO_DESCRIPTOR;
    fmx_error cause;
    fmx_status status = transport_connect(address, &probe, &cause);
    descriptor_close(&probe);
    if (status == FMX_OK)
        return fail(error, FMX_ERROR_INPUT, "another daemon is listening at %s", path);
    if (status != FMX_ERROR_CONNECTION)
        return fail(error, status, "%s", cause.message);
    log_write(LOG_LEVEL_INFO, "replacing the stale socket %s", path);
    unlink(path);
    return FMX_OK;
}

/* /run is empty after a boot. If this fails, binding tells why. */
static void make_directory_of(const char *path)
{
    char copy[SETTING_SIZE];
    snprintf(copy, sizeof copy, "%s", path);
    mkdir(dirname(copy), 0755);
}

static fmx_status bind_privately(struct listener *listener, const struct config *config,
                                 fmx_error *error)
{
    const gid_t group = config->group;
    struct sockaddr_un address;
    fmx_status status = transport_unix_address(listener->path, &address, error);
    if (status != FMX_OK)
        return status;
    /* Nobody can connect before listen, by which time the group is the right one. */
    mode_t previous = umask(config_is_open_to_all(config) ? 0111 : group == NO_GROUP ? 0177 : 0117);
    int bound = bind(listener->socket, (struct sockaddr *)&address, sizeof address);
    umask(previous);
    if (bound != 0 || lstat(listener->path, &listener->file) != 0)
        return fail(error, FMX_ERROR_SYSTEM, "cannot create the socket %s: %s", listener->path,
                    strerror(errno));
    if (group != NO_GROUP && lchown(listener->path, (uid_t)-1, group) != 0)
        return fail(error, FMX_ERROR_SYSTEM, "cannot give %s to group %u: %s", listener->path,
                    group, strerror(errno));
    if (listen(listener->socket, SOMAXCONN) != 0)
        return fail(error, FMX_ERROR_SYSTEM, "cannot listen at %s: %s", listener->path,
                    strerror(errno));
    return FMX_OK;
}

fmx_status listener_open(struct listener *listener, const struct config *config, fmx_error *error)
{
    *listener = (struct listener){0};
    listener->socket = systemd_socket(&listener->path);
    listener->is_borrowed = listener->socket != NO_DESCRIPTOR;
    if (listener->is_borrowed) {
        if (strcmp(listener->path, config->socket) != 0)
            log_write(LOG_LEVEL_WARNING, "systemd's socket takes the place of %s", config->socket);
        return FMX_OK;
    }
    listener->path = config->socket;
    fmx_status status = clear_path(config->socket, error);
    if (status != FMX_OK)
        return status;
    make_directory_of(config->socket);
    listener->socket = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listener->socket < 0)
        return fail(error, FMX_ERROR_SYSTEM, "cannot create a socket: %s", strerror(errno));
    status = bind_privately(listener, config, error);
    if (status != FMX_OK)
        listener_close(listener);
    return status;
}

void listener_close(struct listener *listener)
{
    if (listener->is_borrowed)
        return;
    /* The path may belong to a later daemon by now. */
    struct stat file;
    if (listener->socket != NO_DESCRIPTOR && lstat(listener->path, &file) == 0 &&
        file.st_dev == listener->file.st_dev && file.st_ino == listener->file.st_ino)
        unlink(listener->path);
    linger_close(&listener->socket);
}
