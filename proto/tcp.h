/* TCP sockets that do not block, and notice a peer that has vanished. */
#ifndef PROTO_TCP_H
#define PROTO_TCP_H

#include "forcemux_types.h"

#include <netdb.h>

/* A peer whose host has sent nothing for this long is taken for dead. */
enum { TCP_SILENCE_SECONDS = 10 };

struct tcp_address {
    char host[256];
    char port[sizeof "65535"];
};

/* Splits HOST:PORT, or [HOST]:PORT for IPv6. */
fmx_status tcp_parse_address(const char *text, struct tcp_address *address, fmx_error *error);
/* The caller frees the list with freeaddrinfo. */
fmx_status tcp_resolve(const char *text, struct addrinfo **found, fmx_error *error);

/* The message of a failure is the bare cause. */
fmx_status tcp_listen(const char *text, int *listener, fmx_error *error);
/* The port that a listener got. */
unsigned tcp_port(int listener);

/* Sends small messages at once, and has an idle connection probe its peer. */
void tcp_tune(int socket);
/* How many segments have arrived: the peer's host is there for as long as this changes. */
uint32_t tcp_segments_heard(int socket);

#endif
