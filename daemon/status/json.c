/* Writes the node's state, and the list of OpenCL devices, as JSON. */
#include "daemon/status/report.h"

#include "daemon/status/ledger.h"
#include "daemon/text.h"
#include "proto/cache_directory.h"
#include "proto/forcemux.pb-c.h"
#include "proto/polling.h"

#include <jansson.h>
#include <string.h>
#include <unistd.h>

/* Rates are differences of these times, so they keep their microseconds for years. */
enum { FORMAT = JSON_INDENT(2) | JSON_REAL_PRECISION(15) };

const char *report_cause(fmx_status status)
{
    static const char *const causes[STATUS_COUNT] = {
        [FMX_ERROR_INPUT] = "input",       [FMX_ERROR_UNSUPPORTED] = "unsupported",
        [FMX_ERROR_LIMIT] = "limit",       [FMX_ERROR_CONNECTION] = "connection",
        [FMX_ERROR_PROTOCOL] = "protocol", [FMX_ERROR_DEVICE] = "device",
        [FMX_ERROR_SYSTEM] = "system",
    };
    return causes[status];
}

const char *report_state(enum device_state state)
{
    static const char *const states[] = {
        [DEVICE_STARTING] = "starting", [DEVICE_ONLINE] = "online", [DEVICE_OFFLINE] = "offline"};
    return states[state];
}

static json_t *number(uint64_t value)
{
    return json_integer((json_int_t)value);
}

static json_t *seconds(uint64_t nanoseconds)
{
    return json_real((double)nanoseconds / 1e9);
}

/* An OpenCL driver's strings need not be UTF-8. */
static json_t *text(const char *bytes)
{
    char escaped[FMX_MESSAGE_SIZE];
    text_escape(escaped, sizeof escaped, bytes, strlen(bytes));
    return json_string(escaped);
}

static void put(json_t *object, const char *key, json_t *value)
{
    json_object_set_new(object, key, value);
}

static json_t *describe_hardware(size_t index, const struct device_info *info)
{
    json_t *object = json_object();
    put(object, "index", number(index));
    put(object, "name", text(info->name));
    put(object, "board_name", *info->board_name ? text(info->board_name) : json_null());
    put(object, "platform", text(info->platform));
    put(object, "driver", text(info->driver));
    put(object, "pci_address", *info->pci_address ? text(info->pci_address) : json_null());
    put(object, "uuid", *info->uuid ? text(info->uuid) : json_null());
    put(object, "has_doubles", json_boolean(info->has_doubles));
    put(object, "is_gpu", json_boolean(info->is_gpu));
    put(object, "compute_units", number(info->compute_units));
    put(object, "memory_bytes", number(info->memory_bytes));
    return object;
}

static json_t *describe_latency(const struct histogram *latency)
{
    json_t *counts = json_array();
    for (unsigned bucket = 0; bucket < HISTOGRAM_BUCKETS; bucket++)
        json_array_append_new(counts, number(counter_read(&latency->buckets[bucket])));
    return json_pack("{so so so}", "first_bound_seconds", seconds(LATENCY_UNIT_NS), "counts",
                     counts, "sum_seconds", seconds(counter_read(&latency->sum)));
}

static json_t *describe_device(size_t index, const struct node_device *device)
{
    const struct device_counters *counters = device->counters;
    json_t *errors = json_object();
    for (fmx_status status = FMX_ERROR_INPUT; (int)status < STATUS_COUNT; status++)
        put(errors, report_cause(status), number(counter_read(&counters->errors[status])));

    json_t *object = describe_hardware(index, &device->info);
    put(object, "state", text(report_state(device->state)));
    put(object, "last_fault", *device->fault ? text(device->fault) : json_null());
    put(object, "worker_pid", device->worker_pid ? json_integer(device->worker_pid) : json_null());
    put(object, "restarts", number(device->restarts));
    put(object, "fft", text(device->fft));
    put(object, "memory_used_bytes", number(counter_read(&counters->memory_used)));
    put(object, "memory_limit_bytes", number(device->memory_limit));
    put(object, "sessions", number(device->session_count));
    put(object, "atoms", number(device->atoms));
    put(object, "evaluations", number(counter_read(&counters->evaluations)));
    put(object, "batches", number(histogram_count(&counters->batch_sizes)));
    put(object, "queue", number(counter_read(&counters->waiting)));
    put(object, "busy_seconds", seconds(counter_read(&counters->busy_ns)));
    put(object, "latency", describe_latency(&counters->latency));
    put(object, "errors", errors);
    return object;
}

static void put_owner(json_t *object, const struct node *node, const struct session_record *session)
{
    const struct peer *peer = &session->peer;
    const bool is_local = peer->user.uid != NO_UID;
    put(object, "uid", is_local ? number(peer->user.uid) : json_null());
    put(object, "key", is_local ? json_null() : text(peer->user.key));
    const char *name = ledger_user_name(node, session->usage.row);
    put(object, "user", json_string(name ? name : user_name(&peer->user).text));
    put(object, "pid", peer->pid ? json_integer(peer->pid) : json_null());
    put(object, "job", peer->job ? number(peer->job) : json_null());
    put(object, "rank", session->rank != NO_RANK ? json_integer(session->rank) : json_null());
}

static void describe_sessions(const struct node *node, size_t index, const struct viewer *viewer,
                              json_t *sessions)
{
    const struct node_device *device = &node->devices[index];
    for (size_t slot = 0; slot < MAX_DEVICE_SESSIONS; slot++) {
        const struct session_record *session = &device->sessions[slot];
        const struct session_counters *counters = &device->counters->sessions[slot];
        const enum sight sight =
            session->id ? viewer_sight(viewer, &session->peer.user) : SIGHT_NONE;
        if (sight == SIGHT_NONE)
            continue;
        json_t *object = json_object();
        put(object, "id", number(session->id));
        put(object, "device", number(index));
        put_owner(object, node, session);
        put(object, "label", json_string(sight == SIGHT_ALL ? session->label : session->command));
        put(object, "atoms", number(session->atoms));
        put(object, "steps", number(counter_read(&counters->steps)));
        put(object, "work", number(counter_read(&counters->work)));
        put(object, "device_bytes", number(counter_read(&counters->device_bytes)));
        put(object, "device_seconds", seconds(session->usage.device_ns));
        put(object, "age_seconds", seconds(now_ns() - session->usage.opened_ns));
        json_array_append_new(sessions, object);
    }
}

static json_t *describe_daemon(const struct node *node)
{
    char host[HOST_NAME_MAX + 1] = "";
    gethostname(host, sizeof host);
    fmx_error error;
    const bool can_cache = cache_directory_check(node->cache_directory, &error) == FMX_OK;
    json_t *root = json_object();
    put(root, "version", json_string(FORCEMUX_VERSION));
    put(root, "protocol", number(FMX__VERSION__VERSION_CURRENT));
    put(root, "host", text(host));
    put(root, "pid", json_integer(getpid()));
    put(root, "uptime_seconds", seconds(now_ns() - node->started_ns));
    put(root, "cache_fault", can_cache ? json_null() : text(error.message));
    return root;
}

static json_t *describe_last_refusal(const struct node *node, const struct user *user)
{
    const struct refusal_record *record = refusal_log_find(&node->refusal_log, user);
    if (!record)
        return json_null();
    return json_pack("{so so}", "message", text(record->error.message), "age_seconds",
                     seconds(now_ns() - record->time_ns));
}

char *report_json(struct node *node, const struct viewer *viewer)
{
    json_t *root = describe_daemon(node);
    json_t *devices = json_array();
    json_t *sessions = json_array();
    for (size_t i = 0; i < node->device_count; i++) {
        ledger_settle(&node->devices[i]);
        json_array_append_new(devices, describe_device(i, &node->devices[i]));
        describe_sessions(node, i, viewer, sessions);
    }
    put(root, "last_refusal", describe_last_refusal(node, &viewer->user));
    put(root, "devices", devices);
    put(root, "sessions", sessions);
    char *dumped = json_dumps(root, FORMAT);
    json_decref(root);
    return dumped;
}

void report_device_list(const struct device_list *list, FILE *file)
{
    json_t *devices = json_array();
    for (size_t i = 0; i < list->count; i++) {
        const struct device_info *info = &list->devices[i];
        json_t *object = describe_hardware(info->index, info);
        put(object, "chosen", json_boolean(info->chosen));
        put(object, "rank", info->chosen ? number(info->rank) : json_null());
        put(object, "reason", text(info->reason));
        json_array_append_new(devices, object);
    }
    json_dumpf(devices, file, FORMAT);
    fputc('\n', file);
    json_decref(devices);
}
