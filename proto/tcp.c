/* TCP sockets that do not block, and notice a peer that has vanished. */
#include "proto/tcp.h"

#include "proto/descriptor.h"
#include "proto/error.h"

#include <errno.h>
#include <linux/tcp.h> /* glibc's struct tcp_info lacks the counts of segments */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PROBE_SECONDS = 1 };

fmx_status tcp_parse_address(const char *text, struct tcp_address *address, fmx_error *error)
{
    const char *colon = strrchr(text, ':');
    const char *port = colon ? colon + 1 : "";
    size_t digits = strspn(port, "0123456789");
    if (digits == 0 || port[digits] || digits >= sizeof address->port || colon == text ||
        (size_t)(colon - text) >= sizeof address->host || strtol(port, NULL, 10) > UINT16_MAX)
        return fail(error, FMX_ERROR_INPUT, "'%s' is not HOST:PORT", text);
    int brackets = *text == '[' && colon[-1] == ']';
    snprintf(address->host, sizeof address->host, "%.*s", (int)(colon - text) - 2 * brackets,
             text + brackets);
    memcpy(address->port, port, digits + 1);
    return FMX_OK;
}

fmx_status tcp_resolve(const char *text, struct addrinfo **found, fmx_error *error)
{
    struct tcp_address address;
    fmx_status status = tcp_parse_address(text, &address, error);
    if (status != FMX_OK)
        return status;
    const struct addrinfo hints = {.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    int cause = getaddrinfo(address.host, address.port, &hints, found);
    return cause == 0 ? FMX_OK : fail(error, FMX_ERROR_CONNECTION, "%s", gai_strerror(cause));
}

static void set_option(int socket, int level, int option, int value)
{
    setsockopt(socket, level, option, &value, sizeof value);
}

fmx_status tcp_listen(const char *text, int *listener, fmx_error *error)
{
    struct addrinfo *found = NULL;
    fmx_status status = tcp_resolve(text, &found, error);
    if (status != FMX_OK)
        return status;
    *listener = socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (*listener >= 0)
        set_option(*listener, SOL_SOCKET, SO_REUSEADDR, true);
    if (*listener < 0 || bind(*listener, found->ai_addr, found->ai_addrlen) != 0 ||
        listen(*listener, SOMAXCONN) != 0) {
        status = fail(error, FMX_ERROR_SYSTEM, "%s", strerror(errno));
        descriptor_close(listener);
    }
    freeaddrinfo(found);
    return status;
}

unsigned tcp_port(int listener)
{
    struct sockaddr_storage bound;
    socklen_t size = sizeof bound;
    char port[NI_MAXSERV] = "0";
    if (getsockname(listener, (struct sockaddr *)&bound, &size) == 0)
        getnameinfo((struct sockaddr *)&bound, size, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    return (unsigned)strtoul(port, NULL, 10);
}

void tcp_tune(int socket)
{
    set_option(socket, IPPROTO_TCP, TCP_NODELAY, true);
    set_option(socket, SOL_SOCKET, SO_KEEPALIVE, true);
    set_option(socket, IPPROTO_TCP, TCP_KEEPIDLE, PROBE_SECONDS);
    set_option(socket, IPPROTO_TCP, TCP_KEEPINTVL, PROBE_SECONDS);
    set_option(socket, IPPROTO_TCP, TCP_KEEPCNT, TCP_SILENCE_SECONDS / PROBE_SECONDS);
}

/* TCP_USER_TIMEOUT would also end a live peer that is in no hurry to read a large answer. */
uint32_t tcp_segments_heard(int socket)
{
    struct tcp_info info = {0};
    getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return info.tcpi_segs_in;
}
