/* Whom the daemon shares a device among: local users by their uid, remote ones by their key. */
#ifndef DAEMON_USER_H
#define DAEMON_USER_H

#include "proto/grant.h"
#include "proto/key.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define NO_UID ((uid_t) - 1)

struct user {
    uid_t uid;               /* NO_UID for a key */
    char key[KEY_NAME_SIZE]; /* printable; empty for a local user */
};

/* The other end of a connection, as the kernel or the TLS handshake tells it, never the client. */
struct peer {
    struct user user;
    pid_t pid;              /* 0 for a key */
    uint32_t job;           /* Slurm's; 0 for none */
    char sluid[SLUID_SIZE]; /* if that names the job's cgroup; then only a grant tells `job` */
};

#define UNLIMITED UINT64_MAX
/* No fixed quota, but the user leaves a reserve for others: see reserve.h. */
#define AUTOMATIC (UNLIMITED - 1)

/* What a user may take, each as the configuration's key of the same name. */
struct allowance {
    uint64_t weight, max_sessions, max_connections, max_memory, max_step_work;
};

static inline bool user_equal(const struct user *a, const struct user *b)
{
    return a->uid == b->uid && strcmp(a->key, b->key) == 0;
}

/* Root and the daemon's own user are trusted. */
static inline bool user_is_operator(const struct user *user)
{
    return user->uid == 0 || user->uid == geteuid();
}

struct user_name {
    char text[sizeof "key " + KEY_NAME_SIZE];
};

/* "uid 1000" or "key alice". */
static inline struct user_name user_name(const struct user *user)
{
    struct user_name name;
    if (user->uid == NO_UID)
        snprintf(name.text, sizeof name.text, "key %s", user->key);
    else
        snprintf(name.text, sizeof name.text, "uid %u", user->uid);
    return name;
}

#endif
