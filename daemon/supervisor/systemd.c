/* What the daemon takes from systemd and tells it. Without systemd, each call does nothing. */
#include "daemon/supervisor/systemd.h"

#include "daemon/stream.h"
#include "daemon/text.h"
#include "proto/error.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/un.h>
#include <systemd/sd-daemon.h>

/* Beyond the draining, for the workers to end or be killed. */
enum { STOP_SECONDS = 30, MICROSECONDS = 1000000 };

static struct {
    int socket;
    char path[sizeof(struct sockaddr_un)];
    uint64_t watchdog_us;
    uv_timer_t watchdog;
    bool is_ready;
    size_t online; /* devices, as last told */
} service = {.socket = NO_DESCRIPTOR};

static fmx_status take_socket(fmx_error *error)
{
    const int count = sd_listen_fds(true);
    if (count == 0)
        return FMX_OK;
    struct sockaddr_un address = {0};
    socklen_t size = sizeof address;
    if (count != 1 || sd_is_socket_unix(SD_LISTEN_FDS_START, SOCK_STREAM, true, NULL, 0) <= 0 ||
        getsockname(SD_LISTEN_FDS_START, (struct sockaddr *)&address, &size) != 0 ||
        !*address.sun_path)
        return fail(error, FMX_ERROR_INPUT,
                    "the socket unit must have one ListenStream, which is a path, and Accept=no");
    memcpy(service.path, address.sun_path, sizeof address.sun_path);
    service.socket = SD_LISTEN_FDS_START;
    fcntl(service.socket, F_SETFL, O_NONBLOCK);
    return FMX_OK;
}

fmx_status systemd_attach(bool is_private, fmx_error *error)
{
    if (is_private) {
        unsetenv("NOTIFY_SOCKET");
        return FMX_OK;
    }
    if (sd_watchdog_enabled(true, &service.watchdog_us) <= 0)
        service.watchdog_us = 0;
    return take_socket(error);
}

int systemd_socket(const char **path)
{
    *path = service.path;
    return service.socket;
}

static void on_watchdog_time(uv_timer_t *timer)
{
    (void)timer;
    sd_notify(false, "WATCHDOG=1");
}

void systemd_feed_watchdog(uv_loop_t *loop)
{
    if (service.watchdog_us == 0)
        return;
    uv_timer_init(loop, &service.watchdog);
    uv_timer_start(&service.watchdog, on_watchdog_time, 0, service.watchdog_us / 2000 + 1);
    uv_unref((uv_handle_t *)&service.watchdog);
}

void systemd_tell_serving(const struct node *node)
{
    const size_t online = node_count_devices(node, DEVICE_ONLINE);
    if (service.is_ready && online == service.online)
        return;
    sd_notifyf(false, "%sSTATUS=%zu of %zu devices online", service.is_ready ? "" : "READY=1\n",
               online, node->device_count);
    service.is_ready = true;
    service.online = online;
}

void systemd_tell_reloading(void)
{
    if (service.is_ready)
        sd_notifyf(false, "RELOADING=1\nMONOTONIC_USEC=%" PRIu64, uv_hrtime() / 1000);
}

void systemd_tell_reloaded(void)
{
    if (service.is_ready)
        sd_notify(false, "READY=1");
}

void systemd_tell_stopping(uint64_t drain_seconds)
{
    service.is_ready = false;
    sd_notifyf(false, "STOPPING=1\nSTATUS=stopping\nEXTEND_TIMEOUT_USEC=%" PRIu64,
               (drain_seconds + STOP_SECONDS) * MICROSECONDS);
}

/* Otherwise they would wait on, and systemd would start one failing daemon after another for them.
 */
static void refuse_waiting_clients(const fmx_error *cause)
{
    fmx_error refusal;
    error_write(&refusal, FMX_ERROR_DEVICE, "the daemon cannot start: %s", cause->message);
    for (int count = 0; count < SOMAXCONN; count++) {
        const int client = accept4(service.socket, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);
        if (client < 0)
            return;
        stream_refuse_socket(client, &refusal);
    }
}

void systemd_tell_failure(const fmx_error *error)
{
    if (service.socket != NO_DESCRIPTOR)
        refuse_waiting_clients(error);
    char text[FMX_MESSAGE_SIZE];
    text_escape(text, sizeof text, error->message, strlen(error->message));
    sd_notifyf(false, "STATUS=%s", text);
}
