/* forcemuxd: reads its options and configuration, finds the devices, and runs the supervisor. */
#include "daemon/descriptor_limit.h"
#include "daemon/driver_cache.h"
#include "daemon/status/report.h"
#include "daemon/supervisor/spare_cache.h"
#include "daemon/supervisor/spawn.h"
#include "daemon/supervisor/supervisor.h"
#include "daemon/supervisor/systemd.h"
#include "proto/error.h"
#include "proto/job_signals.h"

#include <getopt.h>
#include <libgen.h>
#include <stdlib.h>
#include <unistd.h>

enum { EXIT_USAGE = 2, KEEP_GOING = -1 };

static const char usage[] =
    "Usage: forcemuxd [--config FILE] [--socket PATH] [--status HOST:PORT]\n"
    "\n"
    "Evaluates molecular-dynamics forces for this node's processes on its OpenCL devices.\n"
    "Stays in the foreground, logs to standard error, and stops on SIGTERM or SIGINT.\n"
    "SIGHUP has it read its configuration again.\n"
    "\n"
    "Options:\n"
    "  --config FILE       default: " SYSTEM_CONFIG ", if it exists\n"
    "  --socket PATH       the Unix socket to listen at\n"
    "  --status HOST:PORT  where to serve the dashboard, status and metrics, or `off`; port 0\n"
    "                      picks a free one (default: " DEFAULT_STATUS_ADDRESS ")\n"
    "  --check-config      check the configuration, and end\n"
    "  --list-devices      print the OpenCL devices as JSON, and end\n"
    "  --private           as for `forcemux run`: take no default file or port, log only "
    "warnings,\n"
    "                      stop only when standard input closes, and remove the socket's\n"
    "                      directory\n"
    "  --help              print this\n"
    "  --version           print the version\n";

struct arguments {
    struct config_sources sources;
    bool check_config, list_devices;
};

/* Returns the exit status, or KEEP_GOING. */
static int parse_arguments(int argc, char **argv, struct arguments *arguments)
{
    static const struct option options[] = {
        {"config", required_argument, NULL, 'c'},
        {"socket", required_argument, NULL, 's'},
        {"status", required_argument, NULL, 't'},
        {"list-devices", no_argument, NULL, 'l'},
        {"private", no_argument, NULL, 'p'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},
        {"check-config", no_argument, NULL, 'k'},
        {0},
    };
    int option;
    while ((option = getopt_long(argc, argv, "h", options, NULL)) != -1 && option != '?') {
        if (option == 'h' || option == 'v') {
            fputs(option == 'h' ? usage : "forcemuxd " FORCEMUX_VERSION "\n", stdout);
            return EXIT_SUCCESS;
        }
        if (option == 'c')
            arguments->sources.file = optarg;
        if (option == 's')
            arguments->sources.socket = optarg;
        if (option == 't')
            arguments->sources.status = optarg;
        arguments->check_config |= option == 'k';
        arguments->list_devices |= option == 'l';
        arguments->sources.is_private |= option == 'p';
    }
    if (option == '?')
        fputs("Try 'forcemuxd --help'.\n", stderr);
    else if (optind < argc)
        fprintf(stderr, "forcemuxd: unexpected argument '%s'\n", argv[optind]);
    else if (arguments->sources.is_private && !arguments->sources.socket)
        fputs("forcemuxd: --private needs --socket\n", stderr);
    else
        return KEEP_GOING;
    return EXIT_USAGE;
}

/* PoCL has no devices if it cannot make its cache, as in a home that is read-only. */
static fmx_status list_devices(uv_loop_t *loop, struct worker_settings *settings,
                               struct device_list *list, fmx_error *error)
{
    fmx_status status = worker_list_devices(loop, settings, list, error);
    if (list->count > 0)
        return status;
    fmx_error cache_fault = {};
    check_driver_cache(settings, &cache_fault);
    if (spare_cache_create(settings)) {
        status = worker_list_devices(loop, settings, list, error);
        if (list->count > 0)
            spare_cache_announce(settings, &cache_fault);
    } else if (status != FMX_OK && cache_fault.status != FMX_OK) {
        error_write(error, status, "%s, and PoCL offers no device without its kernel cache (%s)",
                    cache_fault.message, error->message);
    }
    return status;
}

/* When a GPU's driver breaks, a CPU device can take its place, and even its index. */
static fmx_status pass_over_cpus(struct device_list *list, fmx_error *error)
{
    bool has_gpu = false;
    for (struct device_info *device = list->devices; device < list->devices + list->count;
         device++) {
        if (device->chosen && !device->is_gpu) {
            device->chosen = false;
            snprintf(device->reason, sizeof device->reason,
                     "it is not a GPU, and require_gpu is set");
        }
        has_gpu |= device->chosen;
    }
    if (has_gpu)
        return FMX_OK;
    return fail(error, FMX_ERROR_DEVICE,
                "there is no GPU to serve from, and require_gpu is set: mend the GPU's OpenCL "
                "driver or, to compute on the CPU, set require_gpu = false");
}

static fmx_status run(const struct arguments *arguments, fmx_error *error)
{
    static struct config config;
    fmx_status status = systemd_attach(arguments->sources.is_private, error);
    if (status == FMX_OK)
        status = config_load(&config, &arguments->sources, error);
    if (status != FMX_OK)
        return status;
    if (arguments->check_config) {
        const char *path = config_path(&arguments->sources);
        printf("%s: %s\n", path ? path : SYSTEM_CONFIG,
               path ? "valid" : "absent, so the defaults hold");
        return FMX_OK;
    }
    log_set_level(config.worker.log_level);
    status = raise_descriptor_limit(error); /* the workers and the gateway inherit it */
    if (status != FMX_OK)
        return status;
    uv_loop_t *loop = uv_default_loop();
    if (!loop)
        return fail(error, FMX_ERROR_SYSTEM, "cannot set up the event loop");

    static struct device_list devices;
    status = list_devices(loop, &config.worker, &devices, error);
    if (status == FMX_OK && config.require_gpu)
        status = pass_over_cpus(&devices, error);
    if (arguments->list_devices)
        report_device_list(&devices, stdout);
    else if (status == FMX_OK)
        status = supervisor_run(loop, &config, &arguments->sources, &devices, error);
    spare_cache_remove(&config.worker);
    uv_loop_close(loop);
    return status;
}

int main(int argc, char **argv)
{
    struct arguments arguments = {0};
    int exit_status = parse_arguments(argc, argv, &arguments);
    if (exit_status != KEEP_GOING)
        return exit_status;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGTTOU, SIG_IGN); /* a private daemon logs from outside the terminal's foreground */
    /* The command of a private daemon needs it to save its state after such a signal. */
    if (arguments.sources.is_private)
        block_job_signals(true);

    fmx_error error;
    fmx_status status = run(&arguments, &error);
    if (status != FMX_OK) {
        log_write(LOG_LEVEL_ERROR, "%s", error.message);
        systemd_tell_failure(&error);
    }
    if (arguments.sources.is_private)
        rmdir(dirname((char *)arguments.sources.socket));
    return status == FMX_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
