/* Who is asking for the status, and how much of each user they may see. */
#ifndef DAEMON_STATUS_VIEWER_H
#define DAEMON_STATUS_VIEWER_H

#include "daemon/user.h"

/* Whom a request counts against: its user, or failing that its host. */
struct asker {
    struct user user; /* NO_UID and no key, if unknown */
    uint32_t host[4]; /* then its address; zeros for loopback, where anyone has many */
};

struct viewer {
    struct user user;    /* NO_UID and no key, if unknown */
    bool is_operator;    /* root, or the daemon's own user */
    bool sees_processes; /* `ps` would show them other users' */
};

enum sight {
    SIGHT_NONE,
    SIGHT_PROCESS, /* as in `ps`: all but the client's own words */
    SIGHT_ALL,
};

/* The user at the other end of a TCP connection is known only if that is on this host. */
struct asker asker_of_connection(int socket);
bool asker_equal(const struct asker *a, const struct asker *b);

struct viewer viewer_of_user(const struct user *user);
/* Somebody who can reach the status port, and has no sessions. */
struct viewer viewer_unknown(void);

/* Whether a TCP connection was made to a loopback address. */
bool connection_is_loopback(int socket);

enum sight viewer_sight(const struct viewer *viewer, const struct user *user);

#endif
