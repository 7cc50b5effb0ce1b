/* `forcemux top`: shows, again and again, how busy the devices are and who is using them. */
#include "client/cli/arguments.h"
#include "client/cli/commands.h"
#include "client/cli/monitor/activity.h"
#include "client/cli/monitor/screen.h"
#include "proto/error.h"

#include <math.h>
#include <poll.h>

static const char usage[] =
    "Usage: forcemux top [--interval SECONDS] [--count N]\n"
    "\n"
    "Shows how busy the devices of the daemon at FORCEMUX_ADDRESS, or else of the system's, are,\n"
    "and who is using them. On a terminal it goes on until q; otherwise it prints one report.\n";

/* So that a long interval does not begin with an empty screen. */
#define FIRST_INTERVAL 0.25
#define NO_COUNT UINT64_MAX

/* Reports on the time since `*latest`, which it then replaces. */
static fmx_status report(FILE *out, json_t **latest, fmx_error *error)
{
    json_t *snapshot;
    const fmx_status status = snapshot_take(&snapshot, error);
    if (status != FMX_OK)
        return status;
    activity_write(out, *latest, snapshot);
    json_decref(*latest);
    *latest = snapshot;
    return FMX_OK;
}

static fmx_status print_reports(json_t **latest, double interval, uint64_t count, fmx_error *error)
{
    fmx_status status = FMX_OK;
    for (uint64_t done = 0; status == FMX_OK && (count == 0 || done < count); done++) {
        poll(NULL, 0, (int)(1e3 * interval));
        if (done > 0)
            putchar('\n');
        status = report(stdout, latest, error);
        if (fflush(stdout) != 0)
            break;
    }
    return status;
}

static fmx_status show_reports(struct screen *screen, json_t **latest, double interval,
                               fmx_error *error)
{
    bool goes_on = screen_show(screen, "", fmin(interval, FIRST_INTERVAL));
    while (goes_on) {
        char *page = NULL;
        size_t length = 0;
        FILE *out = open_memstream(&page, &length);
        if (!out)
            return fail_out_of_memory(error);
        if (report(out, latest, error) != FMX_OK)
            fprintf(out, "The daemon is unreachable; still trying.\n%s\n", error->message);
        fclose(out);
        goes_on = screen_show(screen, page ? page : "", interval);
        free(page);
    }
    return FMX_OK;
}

static int run_top(double interval, uint64_t count)
{
    json_t *latest;
    fmx_error error;
    fmx_status status = snapshot_take(&latest, &error);
    struct screen screen;
    if (status == FMX_OK && count == NO_COUNT && screen_open(&screen)) {
        status = show_reports(&screen, &latest, interval, &error);
        screen_close(&screen);
    } else if (status == FMX_OK) {
        status = print_reports(&latest, interval, count == NO_COUNT ? 1 : count, &error);
    }
    json_decref(latest);
    return status == FMX_OK ? EXIT_SUCCESS : command_failed("top", &error);
}

int command_top(int argc, char **argv)
{
    double interval = 1;
    uint64_t count = NO_COUNT;
    const struct argument options[] = {
        {"interval", "SECONDS", "between reports (1)", .real = &interval, .least = 0.1,
         .most = 3600},
        {"count", "N", "print N reports as plain text, or with 0, go on for ever", .count = &count,
         .most = 1e9},
    };
    const int outcome =
        arguments_parse(&(struct syntax){usage, OPTIONS(options)}, argc, argv, NULL);
    return outcome == ARGUMENTS_ACCEPTED ? run_top(interval, count) : outcome;
}
