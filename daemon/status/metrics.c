/* Writes the node's counters in Prometheus's text format, in which no label holds a client's text,
 * and its health. */
#include "daemon/status/report.h"

#include "daemon/engine/engine.h"
#include "daemon/status/ledger.h"
#include "daemon/text.h"
#include "proto/polling.h"

#include <inttypes.h>
#include <stdlib.h>

static void write_heading(FILE *out, const char *name, const char *type, const char *help)
{
    fprintf(out, "# HELP forcemux_%s %s\n# TYPE forcemux_%s %s\n", name, help, name, type);
}

/* A label after the first. */
static void write_label(FILE *out, const char *name, const char *value)
{
    char text[FMX_MESSAGE_SIZE];
    text_escape(text, sizeof text, value, strlen(value));
    fprintf(out, ",%s=\"", name);
    for (const char *at = text; *at; at++)
        fprintf(out, *at == '"' || *at == '\\' ? "\\%c" : "%c", *at);
    fputc('"', out);
}

static void write_identity(FILE *out, const struct node *node)
{
    write_heading(out, "build_info", "gauge", "The daemon's version.");
    fputs("forcemux_build_info{version=\"" FORCEMUX_VERSION "\"} 1\n", out);
    write_heading(out, "uptime_seconds", "gauge", "Time since the daemon started.");
    fprintf(out, "forcemux_uptime_seconds %.3f\n", (double)(now_ns() - node->started_ns) / 1e9);
    write_heading(out, "device_info", "gauge", "What the device is, and what serves it.");
    for (size_t i = 0; i < node->device_count; i++) {
        const struct node_device *device = &node->devices[i];
        fprintf(out, "forcemux_device_info{device=\"%zu\"", i);
        write_label(out, "name", device->info.name);
        write_label(out, "kind", device->info.is_gpu ? "gpu" : "cpu");
        write_label(out, "driver", device->info.driver);
        write_label(out, "fft", device->fft);
        fputs("} 1\n", out);
    }
}

enum {
    UP,
    SESSIONS,
    ATOMS,
    QUEUE,
    MEMORY_USED,
    MEMORY_LIMIT,
    EVALUATIONS,
    BATCHES,
    BUSY,
    RESTARTS,
    SCALARS
};

static const struct {
    const char *name, *type, *help;
} scalars[SCALARS] = {
    [UP] = {"device_up", "gauge", "Whether the device is serving."},
    [SESSIONS] = {"sessions", "gauge", "Open sessions."},
    [ATOMS] = {"atoms", "gauge", "Atoms in the open sessions."},
    [QUEUE] = {"queued_steps", "gauge", "Steps that wait for a batch."},
    [MEMORY_USED] = {"memory_used_bytes", "gauge", "Device memory in use."},
    [MEMORY_LIMIT] = {"memory_limit_bytes", "gauge", "Device memory that may be used."},
    [EVALUATIONS] = {"evaluations_total", "counter", "Steps answered with forces."},
    [BATCHES] = {"batches_total", "counter", "Batches started."},
    [BUSY] = {"device_busy_seconds_total", "counter", "Time with a batch on the device."},
    [RESTARTS] = {"worker_restarts_total", "counter", "Workers started after the first."},
};

static double scalar_value(const struct node_device *device, size_t which)
{
    const uint64_t values[SCALARS] = {
        [UP] = device->state == DEVICE_ONLINE,
        [SESSIONS] = device->session_count,
        [ATOMS] = device->atoms,
        [QUEUE] = counter_read(&device->counters->waiting),
        [MEMORY_USED] = counter_read(&device->counters->memory_used),
        [MEMORY_LIMIT] = device->memory_limit,
        [EVALUATIONS] = counter_read(&device->counters->evaluations),
        [BATCHES] = histogram_count(&device->counters->batch_sizes),
        [BUSY] = counter_read(&device->counters->busy_ns),
        [RESTARTS] = device->restarts,
    };
    return (double)values[which] / (which == BUSY ? 1e9 : 1);
}

static void write_scalars(FILE *out, const struct node *node)
{
    for (size_t which = 0; which < SCALARS; which++) {
        write_heading(out, scalars[which].name, scalars[which].type, scalars[which].help);
        for (size_t i = 0; i < node->device_count; i++)
            fprintf(out, "forcemux_%s{device=\"%zu\"} %.15g\n", scalars[which].name, i,
                    scalar_value(&node->devices[i], which));
    }
}

static void write_errors(FILE *out, const struct node *node)
{
    write_heading(out, "errors_total", "counter", "Steps and sessions that failed in a worker.");
    for (size_t i = 0; i < node->device_count; i++)
        for (fmx_status status = FMX_ERROR_INPUT; (int)status < STATUS_COUNT; status++)
            fprintf(out, "forcemux_errors_total{device=\"%zu\",cause=\"%s\"} %" PRIu64 "\n", i,
                    report_cause(status), counter_read(&node->devices[i].counters->errors[status]));

    write_heading(out, "refusals_total", "counter",
                  "Connections refused before a worker had them.");
    for (fmx_status status = FMX_ERROR_INPUT; (int)status < STATUS_COUNT; status++)
        fprintf(out, "forcemux_refusals_total{cause=\"%s\"} %" PRIu64 "\n", report_cause(status),
                node->refusals[status]);
}

static void write_user(FILE *out, const struct node *node, size_t row, const char *name)
{
    for (size_t i = 0; i < node->device_count; i++) {
        if (node->devices[i].user_ns[row] == 0)
            continue;
        fprintf(out, "forcemux_user_device_seconds_total{device=\"%zu\"", i);
        if (row < LEDGER_USERS)
            fprintf(out, ",uid=\"%u\"", node->users[row].uid);
        write_label(out, "user", name);
        fprintf(out, "} %.15g\n", (double)node->devices[i].user_ns[row] / 1e9);
    }
}

static void write_users(FILE *out, const struct node *node, const struct viewer *viewer)
{
    write_heading(out, "user_device_seconds_total", "counter",
                  "A user's part of the device's busy time.");
    for (size_t row = 0; row < LEDGER_USERS; row++) {
        const char *name = ledger_user_name(node, row);
        if (name && viewer_sight(viewer, &(struct user){.uid = node->users[row].uid}) != SIGHT_NONE)
            write_user(out, node, row, name);
    }
    write_user(out, node, ROW_REMOTE, "(remote)");
    write_user(out, node, ROW_OTHER, "(other)");
}

static const struct histogram_kind {
    const char *name, *help;
    size_t offset;          /* in device_counters */
    uint64_t unit, largest; /* the first bound, and the last that is worth showing */
    double scale;           /* to the unit in the name */
} histograms[] = {
    {"batch_size", "Steps in a batch.", offsetof(struct device_counters, batch_sizes), 1,
     BATCH_CAPACITY, 1},
    {"step_latency_seconds", "Time from the worker's seeing a step to its answer.",
     offsetof(struct device_counters, latency), LATENCY_UNIT_NS, UINT64_MAX, 1e-9},
};

static void write_histogram(FILE *out, const struct histogram_kind *kind, size_t device,
                            const struct device_counters *counters)
{
    const struct histogram *histogram = (const void *)((const char *)counters + kind->offset);
    uint64_t count = 0;
    for (unsigned bucket = 0; bucket < HISTOGRAM_BUCKETS; bucket++) {
        count += counter_read(&histogram->buckets[bucket]);
        uint64_t bound = kind->unit << bucket;
        if (bucket < HISTOGRAM_BUCKETS - 1 && bound <= kind->largest)
            fprintf(out, "forcemux_%s_bucket{device=\"%zu\",le=\"%.9g\"} %" PRIu64 "\n", kind->name,
                    device, (double)bound * kind->scale, count);
    }
    fprintf(out, "forcemux_%s_bucket{device=\"%zu\",le=\"+Inf\"} %" PRIu64 "\n", kind->name, device,
            count);
    fprintf(out, "forcemux_%s_sum{device=\"%zu\"} %.15g\n", kind->name, device,
            (double)counter_read(&histogram->sum) * kind->scale);
    fprintf(out, "forcemux_%s_count{device=\"%zu\"} %" PRIu64 "\n", kind->name, device, count);
}

static char *finish_text(FILE *out, char **text)
{
    if (fclose(out) == 0)
        return *text;
    free(*text);
    return NULL;
}

char *report_metrics(struct node *node, const struct viewer *viewer)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (!out)
        return NULL;
    for (size_t i = 0; i < node->device_count; i++)
        ledger_settle(&node->devices[i]);
    write_identity(out, node);
    write_scalars(out, node);
    write_errors(out, node);
    write_users(out, node, viewer);
    for (size_t which = 0; which < sizeof histograms / sizeof *histograms; which++) {
        write_heading(out, histograms[which].name, "histogram", histograms[which].help);
        for (size_t i = 0; i < node->device_count; i++)
            write_histogram(out, &histograms[which], i, node->devices[i].counters);
    }
    return finish_text(out, &text);
}

char *report_health(const struct node *node)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (!out)
        return NULL;
    for (size_t i = 0; i < node->device_count; i++) {
        const struct node_device *device = &node->devices[i];
        if (device->state != DEVICE_ONLINE)
            fprintf(out, "device %zu is %s%s%s\n", i, report_state(device->state),
                    *device->fault ? ": " : "", device->fault);
    }
    if (ftell(out) == 0)
        fputs("ok\n", out);
    return finish_text(out, &text);
}
