/* Writes what the devices and sessions did between two snapshots, as plain text. */
#include "client/cli/monitor/activity.h"

#include <math.h>
#include <stdlib.h>

/* A count that has fallen has started again, as a session's steps do with a new system. */
static double rise(const json_t *before, const json_t *after, const char *key)
{
    const double from = real_at(before, key), to = real_at(after, key);
    return to >= from ? to - from : to;
}

/* A long batch counts all at once, when it ends. */
static double percent(double part, double whole)
{
    return fmin(100, 100 * part / whole);
}

static struct cell ratio(double dividend, double divisor)
{
    struct cell cell = {"-"};
    if (divisor > 0) {
        const double value = dividend / divisor;
        snprintf(cell.text, sizeof cell.text, "%.*f", value < 1 ? 3 : value < 1000, value);
    }
    return cell;
}

static void write_device(FILE *out, const json_t *before, const json_t *device, double seconds)
{
    const double evaluations = rise(before, device, "evaluations");
    const double waited =
        rise(json_object_get(before, "latency"), json_object_get(device, "latency"), "sum_seconds");
    fprintf(out, "%3lld %-8s %4.0f%% %7s %7s %5s %5lld %4lld %6.0f/%-6.0f %s\n",
            integer_at(device, "index"), text_at(device, "state"),
            percent(rise(before, device, "busy_seconds"), seconds),
            ratio(evaluations, seconds).text, ratio(1e3 * waited, evaluations).text,
            ratio(evaluations, rise(before, device, "batches")).text, integer_at(device, "queue"),
            integer_at(device, "sessions"), mebibytes_at(device, "memory_used_bytes"),
            mebibytes_at(device, "memory_limit_bytes"), text_at(device, "name"));
    if (*text_at(device, "last_fault"))
        fprintf(out, "    %lld restarts; last fault: %s\n", integer_at(device, "restarts"),
                text_at(device, "last_fault"));
}

struct row {
    const json_t *session;
    double share, steps;
};

/* By the share as it is shown, so that equal ranks keep their places. */
static int busiest_first(const void *first, const void *second)
{
    const struct row *a = first, *b = second;
    if (a->share != b->share)
        return a->share > b->share ? -1 : 1;
    return integer_at(a->session, "id") < integer_at(b->session, "id") ? -1 : 1;
}

static const json_t *find_session(const json_t *sessions, long long id)
{
    for (size_t i = 0; i < json_array_size(sessions); i++)
        if (integer_at(json_array_get(sessions, i), "id") == id)
            return json_array_get(sessions, i);
    return NULL;
}

static void write_sessions(FILE *out, const json_t *before, const json_t *sessions, double seconds)
{
    const size_t count = json_array_size(sessions);
    struct row *rows = calloc(count + 1, sizeof *rows);
    if (!rows) {
        fputs("\nout of memory\n", out);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const json_t *session = json_array_get(sessions, i);
        const json_t *old = find_session(before, integer_at(session, "id"));
        rows[i] =
            (struct row){session, round(percent(rise(old, session, "device_seconds"), seconds)),
                         rise(old, session, "steps")};
    }
    qsort(rows, count, sizeof *rows, busiest_first);
    fprintf(out, "\n%-10s %8s %4s %7s %3s %7s %5s %7s %6s %8s %s\n", "USER", "JOB", "RANK", "PID",
            "DEV", "ATOMS", "SHARE", "STEPS/S", "MIB", "TIME", "LABEL");
    for (size_t i = 0; i < count; i++) {
        const json_t *session = rows[i].session;
        fprintf(out, "%-10s %8s %4s %7s %3lld %7lld %4.0f%% %7s %6.1f %8s %s\n",
                text_at(session, "user"), cell_at(session, "job").text,
                cell_at(session, "rank").text, cell_at(session, "pid").text,
                integer_at(session, "device"), integer_at(session, "atoms"), rows[i].share,
                ratio(rows[i].steps, seconds).text, mebibytes_at(session, "device_bytes"),
                elapsed_at(session, "device_seconds").text, text_at(session, "label"));
    }
    free(rows);
}

void activity_write(FILE *out, const json_t *before, const json_t *after)
{
    /* A daemon that has been restarted has done everything since it started. */
    if (integer_at(before, "pid") != integer_at(after, "pid"))
        before = NULL;
    const double seconds = rise(before, after, "uptime_seconds");
    fprintf(out, "forcemuxd %s on %s, up %s\n", text_at(after, "version"), text_at(after, "host"),
            elapsed_at(after, "uptime_seconds").text);
    fprintf(out, "\n%3s %-8s %5s %7s %7s %5s %5s %4s %6s/%-6s %s\n", "DEV", "STATE", "BUSY",
            "EVAL/S", "MS/STEP", "BATCH", "QUEUE", "SESS", "MIB", "LIMIT", "NAME");
    const json_t *devices = json_object_get(after, "devices");
    for (size_t i = 0; i < json_array_size(devices); i++)
        write_device(out, json_array_get(json_object_get(before, "devices"), i),
                     json_array_get(devices, i), seconds);
    write_sessions(out, json_object_get(before, "sessions"), json_object_get(after, "sessions"),
                   seconds);
}
