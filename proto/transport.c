/* Says where the daemon is, and reaches one on a Unix socket. */
#include "proto/transport.h"

#include "proto/error.h"
#include "proto/tcp.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static const char *given_or_set(const char *given, const char *variable)
{
    const char *value = given && *given ? given : getenv(variable);
    return value && *value ? value : NULL;
}

const char *transport_configured_address(const char *given)
{
    return given_or_set(given, "FORCEMUX_ADDRESS");
}

const char *transport_address(const char *given)
{
    const char *address = transport_configured_address(given);
    return address ? address : UNIX_SCHEME SYSTEM_SOCKET;
}

fmx_status transport_unix_address(const char *path, struct sockaddr_un *address, fmx_error *error)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    size_t length = strlen(path);
    if (length == 0 || length >= sizeof address->sun_path)
        return fail(error, FMX_ERROR_INPUT, "a socket's path has 1 to %zu bytes, but '%s' has %zu",
                    sizeof address->sun_path - 1, path, length);
    memcpy(address->sun_path, path, length);
    return FMX_OK;
}

static fmx_status fail_unreachable(const char *address, int cause, fmx_error *error)
{
    if (is_descriptor_shortage(cause))
        return fail_out_of_descriptors("this process", cause, error);
    if (cause == ENOENT || cause == ECONNREFUSED)
        return fail(error, FMX_ERROR_CONNECTION,
                    "no daemon listens at %s (%s); start forcemuxd, or use `forcemux run`", address,
                    strerror(cause));
    return fail(error, FMX_ERROR_SYSTEM, "cannot connect to %s: %s%s", address, strerror(cause),
                cause == EACCES ? "; the daemon lets in its own user and its configured group"
                                : "");
}

fmx_status transport_connect(const char *address, int *connection, fmx_error *error)
{
    if (strncmp(address, UNIX_SCHEME, strlen(UNIX_SCHEME)) != 0)
        return fail(error, FMX_ERROR_INPUT,
                    "the address '%s' is not of the form unix:PATH or tls://HOST:PORT", address);
    struct sockaddr_un name;
    fmx_status status = transport_unix_address(address + strlen(UNIX_SCHEME), &name, error);
    if (status != FMX_OK)
        return status;

    *connection = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (*connection < 0 || connect(*connection, (struct sockaddr *)&name, sizeof name) != 0) {
        status = errno == EAGAIN ? FMX_OK : fail_unreachable(address, errno, error);
        descriptor_close(connection);
    }
    return status;
}

bool endpoint_is_remote(const struct endpoint *endpoint)
{
    return strncmp(endpoint->address, TLS_SCHEME, strlen(TLS_SCHEME)) == 0;
}

fmx_status endpoint_init(struct endpoint *endpoint, const char *address, const char *key_file,
                         fmx_error *error)
{
    *endpoint = (struct endpoint){0};
    address = transport_address(address);
    if (strlen(address) >= sizeof endpoint->address)
        return fail(error, FMX_ERROR_INPUT,
                    "an address has at most %zu bytes, but this has %zu: %s",
                    sizeof endpoint->address - 1, strlen(address), address);
    snprintf(endpoint->address, sizeof endpoint->address, "%s", address);
    if (!endpoint_is_remote(endpoint))
        return FMX_OK;
    if (tcp_parse_address(address + strlen(TLS_SCHEME), &(struct tcp_address){0}, NULL) != FMX_OK)
        return fail(error, FMX_ERROR_INPUT, "the address '%s' is not of the form tls://HOST:PORT",
                    address);
    key_file = given_or_set(key_file, "FORCEMUX_KEY");
    if (!key_file)
        return fail(error, FMX_ERROR_INPUT,
                    "%s needs a key: set FORCEMUX_KEY to a file that `forcemux key` has made",
                    address);
    return key_read(key_file, &endpoint->key, error);
}
