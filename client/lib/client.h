/* What the library knows of a daemon. It holds no connection: each session has its own. */
#ifndef CLIENT_LIB_CLIENT_H
#define CLIENT_LIB_CLIENT_H

#include "forcemux.h"
#include "proto/connection.h"

#include <stdatomic.h>

/* The daemon shows no more of a label than this. */
enum { LABEL_SIZE = 128 };

/* How a client's sessions reach the daemon. Each has a copy, since it may outlive the client. */
struct route {
    struct endpoint endpoint;
    char label[LABEL_SIZE];
    bool inline_arrays;
    double recovery_seconds; /* 0 for no recovery */
    uint64_t timeout_ns;     /* as in struct connection */
};

struct fmx_client {
    struct route route;
    Fmx__Reply *welcome;
    _Atomic int selected_device; /* the one field that changes after connecting */
};

#endif
