/* `forcemux devices`: lists the OpenCL devices, and says which a daemon would take and why. */
#include "client/cli/arguments.h"
#include "client/cli/child.h"
#include "client/cli/commands.h"

#include <jansson.h>
#include <unistd.h>

static const char usage[] =
    "Usage: forcemux devices [--json] [--config FILE]\n"
    "\n"
    "Lists this node's OpenCL devices, and says why a daemon would take each or not.\n"
    "Needs no daemon. FORCEMUX_DEVICE chooses devices by index, UUID, PCI address or part\n"
    "of the name.\n";

static void print_if_known(json_t *device, const char *key, const char *label)
{
    const char *value = json_string_value(json_object_get(device, key));
    if (value)
        printf("   %s %s\n", label, value);
}

static void print_device(json_t *device)
{
    const char *name, *platform, *driver, *reason;
    int index, is_gpu, has_doubles, units, chosen;
    json_int_t memory;
    if (json_unpack(device, "{si ss ss ss sb sb si sI sb ss}", "index", &index, "name", &name,
                    "platform", &platform, "driver", &driver, "is_gpu", &is_gpu, "has_doubles",
                    &has_doubles, "compute_units", &units, "memory_bytes", &memory, "chosen",
                    &chosen, "reason", &reason) != 0)
        return;
    printf("%-2d %s\n", index, name);
    printf("   %s, %d compute units, %.1f GiB, %sdouble precision\n", is_gpu ? "GPU" : "not a GPU",
           units, (double)memory / (1 << 30), has_doubles ? "" : "no ");
    printf("   %s, driver %s\n", platform, driver);
    print_if_known(device, "board_name", "board");
    print_if_known(device, "pci_address", "PCI address");
    print_if_known(device, "uuid", "UUID");
    if (chosen)
        printf("   taken: %s; rank %lld\n", reason,
               json_integer_value(json_object_get(device, "rank")));
    else
        printf("   not taken: %s\n", reason);
}

/* The daemon's own code decides, in a process that may crash in a driver without harm. */
static int list_devices(const char *config, bool as_json)
{
    const char *arguments[] = {"forcemuxd", "--list-devices", config ? "--config" : NULL, config,
                               NULL};
    pid_t daemon;
    int output;
    fmx_error error;
    if (child_start_daemon(arguments, STDOUT_FILENO, &daemon, &output, &error) != FMX_OK)
        return command_failed("devices", &error);
    json_t *devices = json_loadfd(output, 0, NULL);
    close(output);
    bool succeeded = child_wait(daemon) == EXIT_SUCCESS && devices;

    if (as_json && devices) {
        json_dumpf(devices, stdout, JSON_INDENT(2));
        putchar('\n');
    }
    for (size_t i = 0; !as_json && i < json_array_size(devices); i++)
        print_device(json_array_get(devices, i));
    json_decref(devices);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_devices(int argc, char **argv)
{
    const char *config = NULL;
    bool as_json = false;
    const struct argument options[] = {
        {"json", NULL, "print JSON", .flag = &as_json},
        {"config", "FILE", "the daemon's configuration file, if not the system's", .text = &config},
    };
    const int outcome =
        arguments_parse(&(struct syntax){usage, OPTIONS(options)}, argc, argv, NULL);
    return outcome == ARGUMENTS_ACCEPTED ? list_devices(config, as_json) : outcome;
}
