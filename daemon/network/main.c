/* forcemux-gateway: ends the network's TLS connections for forcemuxd, which starts it. */
#include "daemon/descriptor_limit.h"
#include "daemon/network/doorway.h"
#include "daemon/network/gateway.h"
#include "daemon/stream.h"
#include "proto/error.h"
#include "proto/job_signals.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>

/* For reading a key, and for a connection that is being accepted or handed over. */
enum { RESERVED_DESCRIPTORS = 4 };

struct gateway {
    struct network_settings settings;
    struct doorway doorway;
    struct tunnels tunnels;
    uint64_t descriptor_budget; /* of the tunnels */
    uv_timer_t patrol;
    uv_poll_t lifeline;
};

static fmx_status admit(struct doorway *doorway, const struct remote *remote, fmx_error *error)
{
    struct gateway *gateway = doorway->owner;
    const char *name = tls_key(remote->tls)->name;
    int socket = NO_DESCRIPTOR;
    fmx_status status =
        tunnels_add(&gateway->tunnels, gateway->descriptor_budget, remote, &socket, error);
    if (status != FMX_OK)
        return status;
    log_write(LOG_LEVEL_DEBUG, "'%s' has connected from %s", name, remote->host);
    if (!channel_send(CHANNEL_DESCRIPTOR, name, KEY_NAME_SIZE, socket) &&
        is_descriptor_shortage(errno)) {
        fail_out_of_descriptors("the gateway", errno, error);
        stream_send_refusal(socket, error); /* through the tunnel */
    }
    descriptor_close(&socket);
    return FMX_OK;
}

static void on_patrol(uv_timer_t *timer)
{
    struct gateway *gateway = timer->data;
    doorway_patrol(&gateway->doorway);
    tunnels_patrol(&gateway->tunnels, gateway->settings.keys);
    channel_send(CHANNEL_DESCRIPTOR, (char[KEY_NAME_SIZE]){0}, KEY_NAME_SIZE, NO_DESCRIPTOR);
}

/* The supervisor has closed the channel, or has died. */
static void on_lifeline(uv_poll_t *poll, int status, int events)
{
    (void)status, (void)events;
    struct gateway *gateway = poll->data;
    uv_close((uv_handle_t *)poll, NULL);
    uv_close((uv_handle_t *)&gateway->patrol, NULL);
    doorway_close(&gateway->doorway);
}

static fmx_status serve(struct gateway *gateway, uv_loop_t *loop, fmx_error *error)
{
    if (!loop || uv_poll_init(loop, &gateway->lifeline, CHANNEL_DESCRIPTOR) != 0)
        return fail(error, FMX_ERROR_SYSTEM, "cannot set up the event loop");
    /* libuv has made the channel non-blocking, but an arrival is to wait for room in it. */
    fcntl(CHANNEL_DESCRIPTOR, F_SETFL, 0);
    fmx_status status = doorway_open(&gateway->doorway, loop, error);
    if (status != FMX_OK)
        return status;
    gateway->descriptor_budget =
        get_descriptor_budget(RESERVED_DESCRIPTORS + gateway->doorway.max_callers);
    uv_timer_init(loop, &gateway->patrol);
    gateway->patrol.data = gateway->lifeline.data = gateway;
    uv_timer_start(&gateway->patrol, on_patrol, PATROL_MS, PATROL_MS);
    uv_poll_start(&gateway->lifeline, UV_READABLE, on_lifeline);
    uv_run(loop, UV_RUN_DEFAULT);
    uv_loop_close(loop);
    tunnels_stop(&gateway->tunnels);
    return FMX_OK;
}

int main(int argc, char **argv)
{
    static struct gateway gateway = {.doorway = {.keys = gateway.settings.keys,
                                                 .listener = NO_DESCRIPTOR,
                                                 .admit = admit,
                                                 .owner = &gateway}};
    if (argc != 2 || strcmp(argv[1], FORCEMUX_VERSION) != 0 ||
        channel_receive(CHANNEL_DESCRIPTOR, &gateway.settings, sizeof gateway.settings,
                        &gateway.doorway.listener) != CHANNEL_MESSAGE) {
        fputs("forcemux-gateway is started by forcemuxd " FORCEMUX_VERSION "\n", stderr);
        return EXIT_FAILURE;
    }
    log_set_level(gateway.settings.log_level);
    /* The supervisor says when to stop. */
    block_job_signals(false);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);
    prctl(PR_SET_DUMPABLE, 0); /* a core file would hold keys */

    fmx_error error;
    fmx_status status = tls_context_create(&gateway.doorway.context, &error);
    if (status == FMX_OK)
        status = serve(&gateway, uv_default_loop(), &error);
    if (status != FMX_OK)
        log_write(LOG_LEVEL_ERROR, "the gateway has failed: %s", error.message);
    tls_context_free(gateway.doorway.context);
    return status == FMX_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
