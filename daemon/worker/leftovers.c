/* Counts the daemon's memory that clients keep once the worker is done with it. */
#include "daemon/worker/leftovers.h"

#include "daemon/linger.h"
#include "daemon/log.h"
#include "proto/error.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <linux/sockios.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>

/* Of kernel memory: about what a socket costs the client itself. */
enum { FEW_UNREAD_BYTES = 4096 };

struct leftover {
    struct leftover *next;
    struct user user;
    size_t bytes;
    int memory; /* until it is watched */
    int watch;  /* negative until then, and for a socket */
    int socket;
    bool is_freed;
};

static bool start_watching(struct leftovers *leftovers, struct leftover *leftover)
{
    if (leftovers->watcher == NO_DESCRIPTOR)
        leftovers->watcher = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (leftovers->watcher == NO_DESCRIPTOR)
        return false;
    char path[sizeof "/proc/self/fd/-2147483648"];
    snprintf(path, sizeof path, "/proc/self/fd/%d", leftover->memory);
    /* A memfd cannot be moved, so its only event is the IN_IGNORED that ends every watch. */
    leftover->watch = inotify_add_watch(leftovers->watcher, path, IN_MOVE_SELF);
    if (leftover->watch >= 0)
        descriptor_close(&leftover->memory);
    return leftover->watch >= 0;
}

static size_t unread_bytes(int socket)
{
    int bytes = 0;
    ioctl(socket, SIOCOUTQ, &bytes);
    return bytes > FEW_UNREAD_BYTES ? (size_t)bytes : 0;
}

/* Once events are lost, any watched file may have been freed. */
static bool tells_of(const struct inotify_event *event, const struct leftover *leftover)
{
    return leftover->watch >= 0 && (event->mask & IN_Q_OVERFLOW ||
                                    (event->mask & IN_IGNORED && event->wd == leftover->watch));
}

static void mark_freed(struct leftovers *leftovers)
{
    bool can_watch = true;
    for (struct leftover *each = leftovers->first; each; each = each->next) {
        if (each->socket != NO_DESCRIPTOR)
            each->is_freed = unread_bytes(each->socket) == 0;
        else if (each->watch < 0 && can_watch)
            can_watch = start_watching(leftovers, each);
    }
    struct inotify_event event; /* with no name, since the watches are on files */
    while (leftovers->watcher != NO_DESCRIPTOR &&
           /* NOLINTNEXTLINE(clang-analyzer-unix.BlockInCriticalSection): it is non-blocking */
           read(leftovers->watcher, &event, sizeof event) == sizeof event)
        for (struct leftover *each = leftovers->first; each; each = each->next)
            each->is_freed |= tells_of(&event, each);
}

static void forget_freed(struct leftovers *leftovers)
{
    mark_freed(leftovers);
    for (struct leftover **link = &leftovers->first, *each; (each = *link);) {
        if (!each->is_freed) {
            link = &each->next;
            continue;
        }
        *link = each->next;
        if (each->socket != NO_DESCRIPTOR)
            linger_close(&each->socket);
        free(each);
    }
}

/* Takes the one of the two descriptors that is not NO_DESCRIPTOR. */
static void add(struct leftovers *leftovers, const struct user *user, size_t bytes, int memory,
                int socket)
{
    struct leftover *leftover = malloc(sizeof *leftover);
    if (!leftover) {
        descriptor_close(&memory);
        descriptor_close(&socket);
        return;
    }
    pthread_mutex_lock(&leftovers->lock);
    *leftover = (struct leftover){leftovers->first, *user, bytes, memory, -1, socket, false};
    leftovers->first = leftover;
    if (memory != NO_DESCRIPTOR && !start_watching(leftovers, leftover) && log_has_room())
        log_write(LOG_LEVEL_WARNING,
                  "shared memory counts against %s until inotify can watch it: %s; see the limits "
                  "in /proc/sys/fs/inotify",
                  user_name(user).text, strerror(errno));
    pthread_mutex_unlock(&leftovers->lock);
}

void leftovers_add_memory(struct leftovers *leftovers, const struct user *user, int memory,
                          size_t bytes)
{
    if (user_is_operator(user))
        descriptor_close(&memory);
    else
        add(leftovers, user, bytes, memory, NO_DESCRIPTOR);
}

void leftovers_add_replies(struct leftovers *leftovers, const struct user *user, int socket)
{
    const size_t bytes = user_is_operator(user) ? 0 : unread_bytes(socket);
    const int copy = bytes ? fcntl(socket, F_DUPFD_CLOEXEC, 0) : NO_DESCRIPTOR;
    if (copy != NO_DESCRIPTOR)
        add(leftovers, user, bytes, NO_DESCRIPTOR, copy);
}

fmx_status leftovers_check(struct leftovers *leftovers, const struct account *account,
                           uint64_t limit, fmx_error *error)
{
    uint64_t files = 0, bytes = 0;
    pthread_mutex_lock(&leftovers->lock);
    forget_freed(leftovers);
    for (const struct leftover *each = leftovers->first; each; each = each->next) {
        if (user_equal(&each->user, &account->user)) {
            files++;
            bytes += each->bytes;
        }
    }
    pthread_mutex_unlock(&leftovers->lock);

    if (files < leftovers->max_files && bytes <= limit)
        return FMX_OK;
    return fail(error, FMX_ERROR_LIMIT,
                "the processes of %s still hold the shared memory or unread replies of %" PRIu64
                " closed or updated sessions, %" PRIu64 " bytes; the limits are %" PRIu64
                " sessions and %" PRIu64 " bytes",
                user_name(&account->user).text, files, bytes, leftovers->max_files, limit);
}
