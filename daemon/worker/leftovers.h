/*
 * Counts the daemon's memory that clients keep once the worker is done with it.
 *
 * Shared memory stays charged to the daemon while any process has the file open or mapped, or has
 * not read the reply that carries it; so do the bytes of an unread reply. Neither can be taken
 * back: the pages may hold a running job's positions. So a user who keeps too much gets no more.
 */
#ifndef DAEMON_WORKER_LEFTOVERS_H
#define DAEMON_WORKER_LEFTOVERS_H

#include "daemon/worker/account.h"
#include "proto/descriptor.h"

#include <pthread.h>

/* Any thread may use it. */
struct leftovers {
    pthread_mutex_t lock;
    int watcher; /* inotify tells when a file is freed, and a client cannot make it lie */
    struct leftover *first;
    uint64_t max_files; /* of one user; each can hold a descriptor. Set before any session opens. */
};

#define NO_LEFTOVERS \
    ((struct leftovers){.lock = PTHREAD_MUTEX_INITIALIZER, .watcher = NO_DESCRIPTOR})

/* Takes `memory`, a memfd that the worker no longer maps. */
void leftovers_add_memory(struct leftovers *leftovers, const struct user *user, int memory,
                          size_t bytes);

/* For a connection that is about to be closed. */
void leftovers_add_replies(struct leftovers *leftovers, const struct user *user, int socket);

/* Whether the account's user may open or update a session, if they may keep `limit` bytes. */
fmx_status leftovers_check(struct leftovers *leftovers, const struct account *account,
                           uint64_t limit, fmx_error *error);

#endif
