/* What the supervisor and forcemux-gateway say to each other, in the manner of daemon/channel.h. */
#ifndef DAEMON_NETWORK_GATEWAY_H
#define DAEMON_NETWORK_GATEWAY_H

#include "daemon/channel.h"
#include "proto/key.h"

/* How often the gateway looks over its connections, and shows the supervisor that it is alive. */
enum { PATROL_MS = 1000 };

/* First, to the gateway, with the listening socket. */
struct network_settings {
    char address[SETTING_SIZE]; /* HOST:PORT; empty for none */
    char keys[PATH_MAX];        /* the directory */
    enum log_level log_level;
};

/* From the gateway come the KEY_NAME_SIZE bytes of a key's name, each time with the stream of a
 * client that has proved that key. With no stream they are a sign of life. */

#endif
