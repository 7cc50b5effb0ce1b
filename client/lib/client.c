/* Finds the daemon and tells of its devices. */
#include "client/lib/client.h"

#include "client/lib/sized.h"
#include "proto/error.h"
#include "proto/polling.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_RECOVERY_SECONDS = 30,
    /* Above the default hang_seconds, so that a running supervisor replaces its worker first. */
    DEFAULT_TIMEOUT_SECONDS = 15,
    MIN_TIMEOUT_SECONDS = 2 * HEARTBEAT_SECONDS,
    MAX_SECONDS = 1000000,
};

static bool inline_by_environment(void)
{
    const char *value = getenv("FORCEMUX_INLINE");
    return value && strcmp(value, "1") == 0;
}

/* Leaves `seconds` as it is if the environment variable is unset or empty. */
static fmx_status read_seconds(const char *variable, double *seconds, fmx_error *error)
{
    const char *value = getenv(variable);
    if (!value || !*value)
        return FMX_OK;
    if (value[strspn(value, "0123456789")])
        return fail(error, FMX_ERROR_INPUT, "%s is '%s', which is not a whole number", variable,
                    value);
    *seconds = fmin(strtod(value, nullptr), MAX_SECONDS);
    return FMX_OK;
}

static fmx_status read_recovery_seconds(double given, double *seconds, fmx_error *error)
{
    if (isnan(given))
        return fail(error, FMX_ERROR_INPUT, "recovery_seconds is not a number");
    *seconds = given == 0 ? DEFAULT_RECOVERY_SECONDS : fmin(fmax(given, 0), MAX_SECONDS);
    return given == 0 ? read_seconds("FORCEMUX_RECOVERY_SECONDS", seconds, error) : FMX_OK;
}

static fmx_status read_timeout(uint64_t *timeout_ns, fmx_error *error)
{
    double seconds = DEFAULT_TIMEOUT_SECONDS;
    const fmx_status status = read_seconds("FORCEMUX_TIMEOUT_SECONDS", &seconds, error);
    if (seconds > 0 && seconds < MIN_TIMEOUT_SECONDS)
        return fail(error, FMX_ERROR_INPUT,
                    "FORCEMUX_TIMEOUT_SECONDS is %g, but must be at least %d, or 0 for no timeout",
                    seconds, MIN_TIMEOUT_SECONDS);
    *timeout_ns = (uint64_t)seconds * NS_A_SECOND;
    return status;
}

static fmx_status client_init(fmx_client *client, const fmx_options *options, fmx_error *error)
{
    struct route *route = &client->route;
    atomic_init(&client->selected_device, FMX_ANY_DEVICE);
    fmx_status status = endpoint_init(&route->endpoint, options->address, options->key_file, error);
    if (status == FMX_OK)
        status = read_recovery_seconds(options->recovery_seconds, &route->recovery_seconds, error);
    if (status == FMX_OK)
        status = read_timeout(&route->timeout_ns, error);
    if (status != FMX_OK)
        return status;
    snprintf(route->label, sizeof route->label, "%s",
             options->label ? options->label : program_invocation_short_name);
    route->inline_arrays =
        options->inline_arrays || inline_by_environment() || endpoint_is_remote(&route->endpoint);
    /* As long as a session would wait in all, which gives a socket-activated daemon time to start.
     */
    const uint64_t timeout_ns =
        route->timeout_ns ? route->timeout_ns + (uint64_t)(route->recovery_seconds * NS_A_SECOND)
                          : 0;
    return connection_ask(&route->endpoint, FMX__PURPOSE__PURPOSE_DEVICES, timeout_ns,
                          &client->welcome, error);
}

fmx_status fmx_connect(const fmx_options *options, fmx_client **client, fmx_error *error)
{
    if (!client)
        return fail(error, FMX_ERROR_INPUT, "the place for the client is NULL");
    *client = NULL;
    fmx_options own = {0};
    fmx_status status =
        options ? sized_read("fmx_options", options, &own, sizeof own, error) : FMX_OK;
    if (status != FMX_OK)
        return status;

    fmx_client *made = calloc(1, sizeof *made);
    if (!made)
        return fail_out_of_memory(error);
    status = client_init(made, &own, error);
    if (status == FMX_OK)
        *client = made;
    else
        fmx_disconnect(made);
    return status;
}

void fmx_disconnect(fmx_client *client)
{
    if (!client)
        return;
    message_free(client->welcome);
    explicit_bzero(client, sizeof *client);
    free(client);
}

int fmx_device_count(const fmx_client *client)
{
    return client ? (int)client->welcome->welcome->n_devices : 0;
}

static fmx_status check_device(const fmx_client *client, int index, fmx_error *error)
{
    if (!client)
        return fail(error, FMX_ERROR_INPUT, "the client is NULL");
    if (index < 0 || index >= fmx_device_count(client))
        return fail(error, FMX_ERROR_INPUT, "there is no device %d: the daemon has %d", index,
                    fmx_device_count(client));
    return FMX_OK;
}

fmx_status fmx_device_describe(const fmx_client *client, int index, fmx_device *device,
                               fmx_error *error)
{
    fmx_status status = check_device(client, index, error);
    if (status != FMX_OK)
        return status;
    const Fmx__Device *told = client->welcome->welcome->devices[index];
    fmx_device own = {.is_gpu = told->is_gpu,
                      .online = told->online,
                      .sessions = told->sessions,
                      .atoms = told->atoms};
    snprintf(own.name, sizeof own.name, "%s", told->name);
    return sized_write("fmx_device", device, &own, sizeof own, error);
}

fmx_status fmx_device_select(fmx_client *client, int index, fmx_error *error)
{
    fmx_status status =
        client && index == FMX_ANY_DEVICE ? FMX_OK : check_device(client, index, error);
    if (status == FMX_OK)
        atomic_store(&client->selected_device, index);
    return status;
}

const char *fmx_version(void)
{
    return FORCEMUX_VERSION;
}
