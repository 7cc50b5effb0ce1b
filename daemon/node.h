/* What the supervisor knows of its devices and their sessions, and what the status shows. */
#ifndef DAEMON_NODE_H
#define DAEMON_NODE_H

#include "daemon/channel.h"
#include "daemon/counters.h"
#include "daemon/status/refusal_log.h"
#include "daemon/user.h"

#include <uv.h>

enum { LABEL_TEXT_SIZE = 256, NAME_TEXT_SIZE = 64, NO_RANK = -1 };

/* Device time is summed in rows: one for each of so many local users, and two for the rest. */
enum { LEDGER_USERS = 64, ROW_REMOTE = LEDGER_USERS, ROW_OTHER, LEDGER_ROWS };

struct ledger_user {
    uid_t uid;
    uint64_t entered_ns; /* with their latest session; 0 in a free row */
    bool is_named;       /* until then, `name` is the lookup's */
    char name[NAME_TEXT_SIZE];
    uv_work_t lookup;
};

struct session_usage {
    size_t row;
    uint64_t opened_ns;
    uint64_t device_ns, work; /* its part of the busy time, and the work that this was for */
};

struct session_record {
    uint64_t id; /* 0 in a free slot */
    uint64_t atoms;
    struct peer peer;
    char label[LABEL_TEXT_SIZE];  /* has been through text_escape */
    char command[NAME_TEXT_SIZE]; /* likewise: the process's name */
    int64_t rank;                 /* by the client's own word, or NO_RANK */
    struct session_usage usage;
    int socket;          /* a copy of the worker's, which is never read or written */
    uint32_t solo_steps; /* as in struct order */
    bool wants_heartbeats;
    bool is_recovering;   /* as in struct order */
    const char *eviction; /* why it must end, or NULL */
    bool order_is_owed;   /* the worker has yet to hear of that, or of a new allowance */
};

enum device_state {
    DEVICE_STARTING, /* for the first time, or after a worker that served has died */
    DEVICE_ONLINE,
    DEVICE_OFFLINE, /* its last worker failed to start */
};

struct node_device {
    struct device_info info;
    enum device_state state;
    char fault[FMX_MESSAGE_SIZE]; /* why its last worker ended, as text; empty if none has */
    pid_t worker_pid;             /* 0 while there is no worker */
    char fft[FFT_NAME_SIZE];
    uint64_t memory_limit, restarts;
    struct device_counters *counters;
    uint64_t settled_ns, user_ns[LEDGER_ROWS]; /* the busy time that has been shared out, and how */

    uint32_t session_capacity; /* MAX_DEVICE_SESSIONS, unless its worker lacks the descriptors */
    uint32_t session_count;
    uint64_t atoms;
    struct session_record sessions[MAX_DEVICE_SESSIONS];
};

struct node {
    uint64_t started_ns;
    const char *cache_directory;
    struct ledger_user users[LEDGER_USERS];
    uint64_t sessions_admitted;
    uint64_t refusals[STATUS_COUNT]; /* of connections that reached no worker, by fmx_status */
    struct refusal_log refusal_log;
    size_t device_count;
    struct node_device *devices;
};

static inline size_t node_count_devices(const struct node *node, enum device_state state)
{
    size_t count = 0;
    for (size_t i = 0; i < node->device_count; i++)
        count += node->devices[i].state == state;
    return count;
}

#endif
