/*
 * Shares out each device's busy time among its sessions, and sums it for a bounded set of users.
 *
 * Batches mix sessions and overlap one another, so no clock can time a session. The time goes by
 * counted work, as the scheduler's fair shares do, and the worker spends nothing on it.
 */
#include "daemon/status/ledger.h"

#include "daemon/text.h"

#include <pwd.h>

enum { PASSWD_ENTRY_SIZE = 16384 };

/* Off the loop, since a directory server may take seconds. */
static void look_up_name(uv_work_t *lookup)
{
    struct ledger_user *user = lookup->data;
    struct passwd entry, *found = NULL;
    char strings[PASSWD_ENTRY_SIZE];
    getpwuid_r(user->uid, &entry, strings, sizeof strings, &found);
    if (found)
        text_escape(user->name, sizeof user->name, found->pw_name, strlen(found->pw_name));
    else
        snprintf(user->name, sizeof user->name, "%u", user->uid);
}

static void on_name(uv_work_t *lookup, int status)
{
    (void)status;
    ((struct ledger_user *)lookup->data)->is_named = true;
}

/* A free row, else that of the user who has been away longest, else ROW_OTHER. */
static size_t spare_row(const struct node *node)
{
    bool in_use[LEDGER_ROWS] = {false};
    for (size_t i = 0; i < node->device_count; i++)
        for (size_t slot = 0; slot < MAX_DEVICE_SESSIONS; slot++)
            if (node->devices[i].sessions[slot].id)
                in_use[node->devices[i].sessions[slot].usage.row] = true;
    size_t spare = ROW_OTHER;
    for (size_t row = 0; row < LEDGER_USERS; row++) {
        const struct ledger_user *user = &node->users[row];
        if (user->entered_ns == 0)
            return row;
        if (user->is_named && !in_use[row] &&
            (spare == ROW_OTHER || user->entered_ns < node->users[spare].entered_ns))
            spare = row;
    }
    return spare;
}

static size_t find_row(struct node *node, uv_loop_t *loop, uid_t uid)
{
    if (uid == NO_UID)
        return ROW_REMOTE;
    for (size_t row = 0; row < LEDGER_USERS; row++)
        if (node->users[row].entered_ns && node->users[row].uid == uid)
            return row;
    const size_t row = spare_row(node);
    if (row == ROW_OTHER)
        return row;
    for (size_t i = 0; i < node->device_count; i++)
        node->devices[i].user_ns[row] = 0;
    struct ledger_user *user = &node->users[row];
    *user = (struct ledger_user){.uid = uid, .lookup.data = user};
    uv_queue_work(loop, &user->lookup, look_up_name, on_name);
    return row;
}

void ledger_enter(struct node *node, uv_loop_t *loop, struct session_record *session)
{
    const size_t row = find_row(node, loop, session->peer.user.uid);
    session->usage = (struct session_usage){.row = row, .opened_ns = uv_hrtime()};
    if (row < LEDGER_USERS)
        node->users[row].entered_ns = session->usage.opened_ns;
}

void ledger_settle(struct node_device *device)
{
    const uint64_t unsettled_ns = counter_read(&device->counters->busy_ns) - device->settled_ns;
    uint64_t work[MAX_DEVICE_SESSIONS], total = 0;
    for (size_t slot = 0; slot < MAX_DEVICE_SESSIONS; slot++) {
        const struct session_record *session = &device->sessions[slot];
        work[slot] =
            session->id ? counter_read(&device->counters->sessions[slot].work) - session->usage.work
                        : 0;
        total += work[slot];
    }
    for (size_t slot = 0; unsettled_ns && slot < MAX_DEVICE_SESSIONS; slot++) {
        if (work[slot] == 0)
            continue;
        struct session_usage *usage = &device->sessions[slot].usage;
        /* In integers, so that the parts never exceed the whole. */
        const uint64_t part_ns = (uint64_t)((__uint128_t)unsettled_ns * work[slot] / total);
        usage->work += work[slot];
        usage->device_ns += part_ns;
        device->user_ns[usage->row] += part_ns;
        device->settled_ns += part_ns;
    }
}

const char *ledger_user_name(const struct node *node, size_t row)
{
    return row < LEDGER_USERS && node->users[row].is_named ? node->users[row].name : NULL;
}
