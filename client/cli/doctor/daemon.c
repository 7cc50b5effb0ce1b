/* Checks that the daemon can be reached and will serve this user, and what it says of itself. */
#include "client/cli/doctor/checks.h"
#include "proto/connection.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#define RESTART "`systemctl restart forcemux`"
#define LOG "`journalctl -u forcemux`"
#define SET_GROUP "set `group` in the daemon's configuration to one of yours, and " RESTART

static void explain_denial(struct checkup *checkup, const char *socket)
{
    char path[PATH_MAX];
    for (const char *slash = strchr(socket + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(path, sizeof path, "%.*s", (int)(slash - socket), socket);
        if (access(path, X_OK) == 0)
            continue;
        finding(checkup, VERDICT_FAULT, "no permission to enter %s, which holds the socket", path);
        if (!remedy_by_group(path, X_OK))
            remedy("as its owner, `chmod o+x %s`; or start a daemon of your own: `forcemux run`",
                   path);
        return;
    }
    finding(checkup, VERDICT_FAULT, "no permission on the socket %s", socket);
    if (!remedy_by_group(socket, W_OK))
        remedy(SET_GROUP);
}

/* systemd's socket is open to all, so there it is the daemon that turns a user away. */
static void explain_refusal(const fmx_error *error)
{
    const char *phrase = strstr(error->message, "not in the group");
    char group[256];
    if (phrase && sscanf(phrase, "not in the group '%255[^']", group) == 1)
        remedy_join_group(group);
    else if (error->status == FMX_ERROR_SYSTEM)
        remedy(SET_GROUP);
    else if (error_is_timeout(error))
        remedy(
            "the daemon is stopped, starting or stuck: if `ps` shows it in state T, `kill -CONT` "
            "it; otherwise see " LOG ", and if need be " RESTART);
    else
        remedy("the daemon is starting or dead: see " LOG ", and if need be " RESTART);
}

static void explain_local_silence(struct checkup *checkup, const char *socket,
                                  const fmx_error *error)
{
    const int cause = access(socket, W_OK) == 0 ? 0 : errno;
    if (cause == EACCES) {
        explain_denial(checkup, socket);
    } else if (cause == ENOENT && !transport_configured_address(NULL)) {
        finding(checkup, VERDICT_NOTE, "there is no daemon at %s", socket);
        remedy("`systemctl start forcemux` starts one for the node; `forcemux run` needs none");
    } else if (cause == ENOENT) {
        finding(checkup, VERDICT_FAULT, "FORCEMUX_ADDRESS names %s, which does not exist", socket);
        remedy("start that daemon, or `unset FORCEMUX_ADDRESS` to use the node's");
    } else {
        finding(checkup, VERDICT_FAULT, "%s", error->message);
        explain_refusal(error);
    }
}

static void explain_silence(struct checkup *checkup, const char *address, const fmx_error *error)
{
    if (error->status == FMX_ERROR_LIMIT) {
        finding(checkup, VERDICT_FAULT, "%s", error->message);
        suggest_limit_remedy(error->message);
        return;
    }
    if (error->status != FMX_ERROR_PROTOCOL && error->status != FMX_ERROR_INPUT &&
        strncmp(address, UNIX_SCHEME, strlen(UNIX_SCHEME)) == 0) {
        explain_local_silence(checkup, address + strlen(UNIX_SCHEME), error);
        return;
    }
    finding(checkup, VERDICT_FAULT, "%s", error->message);
    if (error->status == FMX_ERROR_PROTOCOL)
        remedy("if %s is a forcemuxd, install one release on both sides, and " RESTART, address);
    else if (error->status == FMX_ERROR_SYSTEM && strstr(error->message, "does not hold the key"))
        remedy("have the daemon's operator install the file FORCEMUX_KEY in its `keys` directory, "
               "with mode 0600; " LOG " says why it refused the key");
    else if (error_is_timeout(error))
        remedy("the daemon is stopped or its host is unreachable: check the host and port in "
               "FORCEMUX_ADDRESS, any firewall, and " LOG " on that host");
    else
        remedy("check FORCEMUX_ADDRESS; for TLS also FORCEMUX_KEY, and the daemon's `listen` and "
               "`keys`");
}

/* Returns whether it is online. */
static bool check_served_device(struct checkup *checkup, const json_t *device)
{
    const char *state = text_at(device, "state"), *fault = text_at(device, "last_fault");
    const bool is_online = strcmp(state, "online") == 0;
    const bool is_offline = strcmp(state, "offline") == 0;
    finding(checkup,
            is_offline             ? VERDICT_FAULT
            : is_online && !*fault ? VERDICT_OK
                                   : VERDICT_NOTE,
            "its device %lld, %s, is %s%s%s", integer_at(device, "index"), text_at(device, "name"),
            state, *fault ? "; last fault: " : "", fault);
    if (is_offline)
        remedy("mend that cause, of which " LOG " has more; the daemon keeps trying by itself");
    checkup->has_gpu |= is_online && json_is_true(json_object_get(device, "is_gpu"));
    return is_online;
}

/* Anybody who can connect gets the status, but a session needs a quota and, under Slurm, a grant.
 * Whether memory suffices depends on the system, so that shows only in the last refusal. */
static void check_admission(struct checkup *checkup, const json_t *last_refusal)
{
    Fmx__Hello hello = FMX__HELLO__INIT;
    hello.checks_limits = true;
    Fmx__Reply *reply = nullptr;
    fmx_error error;
    const fmx_status status = daemon_ask(&hello, &reply, &error);
    message_free(reply);
    if (status != FMX_OK)
        finding(checkup, VERDICT_FAULT, "it will not serve this process: %s", error.message);
    if (status == FMX_ERROR_LIMIT) {
        suggest_limit_remedy(error.message);
    } else if (status == FMX_ERROR_SYSTEM) {
        remedy("run inside a Slurm job of yours that has a GPU, on a node whose prolog runs "
               "`forcemux grant`");
    } else if (status != FMX_OK) {
        remedy("try again, and see " LOG);
    } else if (json_is_object(last_refusal)) {
        finding(checkup, VERDICT_NOTE, "it last refused this user %.0f s ago: %s",
                real_at(last_refusal, "age_seconds"), text_at(last_refusal, "message"));
        suggest_limit_remedy(text_at(last_refusal, "message"));
    }
}

static void check_status(struct checkup *checkup, const json_t *status)
{
    if (strcmp(text_at(status, "version"), FORCEMUX_VERSION) != 0) {
        finding(checkup, VERDICT_FAULT, "the daemon is version %s, but this is " FORCEMUX_VERSION,
                text_at(status, "version"));
        remedy("after an upgrade, " RESTART "; otherwise install one release on both sides");
    }
    if (*text_at(status, "cache_fault")) {
        finding(checkup, VERDICT_FAULT, "it cannot keep compiled kernels: %s",
                text_at(status, "cache_fault"));
        remedy("give its user that directory, with room, or set `cache_directory` and " RESTART);
    }
    const json_t *devices = json_object_get(status, "devices");
    bool has_started = true;
    for (size_t i = 0; i < json_array_size(devices); i++)
        has_started &= check_served_device(checkup, json_array_get(devices, i));
    if (has_started)
        check_admission(checkup, json_object_get(status, "last_refusal"));
}

void check_daemon(struct checkup *checkup)
{
    const char *address = transport_address(NULL);
    json_t *status;
    fmx_error error;
    checkup->has_daemon = snapshot_take(&status, &error) == FMX_OK;
    if (!checkup->has_daemon) {
        explain_silence(checkup, address, &error);
        return;
    }
    finding(checkup, VERDICT_OK, "forcemuxd %s answers at %s", text_at(status, "version"), address);
    check_status(checkup, status);
    json_decref(status);
}
