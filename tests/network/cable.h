/* Joins two network namespaces by a link that loses packets: a process between two TUN devices. */
#ifndef TESTS_NETWORK_CABLE_H
#define TESTS_NETWORK_CABLE_H

#include <stdatomic.h>

#define DAEMON_HOST "192.0.2.1"
#define CLIENT_HOST "192.0.2.2"

struct cable {
    _Atomic unsigned loss; /* in percent, each way */
    _Atomic unsigned dropped;
};

/* The present namespace becomes DAEMON_HOST, and this thread moves to a new one, CLIENT_HOST. */
struct cable *cable_lay(void);

#endif
