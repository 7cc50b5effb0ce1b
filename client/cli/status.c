/* `forcemux status`: shows a daemon's devices and sessions. */
#include "client/cli/arguments.h"
#include "client/cli/commands.h"
#include "client/cli/monitor/snapshot.h"
#include "proto/transport.h"

#include <float.h>

static const char usage[] =
    "Usage: forcemux status [--json]\n"
    "\n"
    "Shows the devices and sessions of the daemon at FORCEMUX_ADDRESS, or else of the system's.\n";

static void print_device(const json_t *device)
{
    printf("\ndevice %lld: %s\n", integer_at(device, "index"), text_at(device, "name"));
    printf("  state        %s; %lld restarts\n", text_at(device, "state"),
           integer_at(device, "restarts"));
    if (*text_at(device, "fft"))
        printf("  FFT          %s\n", text_at(device, "fft"));
    if (*text_at(device, "last_fault"))
        printf("  last fault   %s\n", text_at(device, "last_fault"));
    printf("  memory       %.1f of %.0f MiB\n", mebibytes_at(device, "memory_used_bytes"),
           mebibytes_at(device, "memory_limit_bytes"));
    printf("  sessions     %lld, with %lld atoms\n", integer_at(device, "sessions"),
           integer_at(device, "atoms"));
    printf("  evaluations  %lld, in %lld batches\n", integer_at(device, "evaluations"),
           integer_at(device, "batches"));
}

static void print_sessions(const json_t *sessions)
{
    if (json_array_size(sessions) > 0)
        printf("\n%7s %6s %10s %8s %4s %8s %8s %10s %8s  %s\n", "SESSION", "DEVICE", "USER", "JOB",
               "RANK", "PID", "ATOMS", "STEPS", "MIB", "LABEL");
    for (size_t i = 0; i < json_array_size(sessions); i++) {
        const json_t *session = json_array_get(sessions, i);
        printf("%7lld %6lld %10s %8s %4s %8s %8lld %10lld %8.1f  %s\n", integer_at(session, "id"),
               integer_at(session, "device"), text_at(session, "user"),
               cell_at(session, "job").text, cell_at(session, "rank").text,
               cell_at(session, "pid").text, integer_at(session, "atoms"),
               integer_at(session, "steps"), mebibytes_at(session, "device_bytes"),
               text_at(session, "label"));
    }
}

static void print_status(const json_t *status)
{
    printf("forcemuxd %s at %s, up %.0f s\n", text_at(status, "version"), transport_address(NULL),
           real_at(status, "uptime_seconds"));
    const json_t *devices = json_object_get(status, "devices");
    for (size_t i = 0; i < json_array_size(devices); i++)
        print_device(json_array_get(devices, i));
    print_sessions(json_object_get(status, "sessions"));
}

int command_status(int argc, char **argv)
{
    bool as_json = false;
    const struct argument options[] = {
        {"json", NULL, "print the document that GET /status gives", .flag = &as_json}};
    const int outcome =
        arguments_parse(&(struct syntax){usage, OPTIONS(options)}, argc, argv, NULL);
    if (outcome != ARGUMENTS_ACCEPTED)
        return outcome;

    json_t *status;
    fmx_error error;
    if (snapshot_take(&status, &error) != FMX_OK)
        return command_failed("status", &error);
    if (as_json) {
        json_dumpf(status, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(DBL_DIG));
        putchar('\n');
    } else {
        print_status(status);
    }
    json_decref(status);
    return EXIT_SUCCESS;
}
