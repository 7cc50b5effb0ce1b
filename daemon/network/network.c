/* Keeps forcemux-gateway running, and takes from it the clients that have proved a key. */
#include "daemon/network/network.h"

#include "daemon/descriptor_limit.h"
#include "daemon/network/keyring.h"
#include "proto/error.h"
#include "proto/program.h"
#include "proto/tcp.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* So that a flood of arrivals leaves the loop time for its other work. */
enum { ARRIVALS_A_TURN = 32 };

/* One run of the gateway. It frees itself. */
struct run {
    struct network *network;
    uv_process_t process;
    uv_poll_t arrivals;
    int channel, open_handles;
    unsigned silent_ms;
};

struct network {
    struct network_settings settings;
    char program[PATH_MAX];
    int listener; /* it outlives a gateway, so that clients wait for the next in its backlog */
    network_receiver *receive;
    void *owner;
    uv_timer_t patrol;
    struct run *run; /* NULL until the next patrol, after one has ended */
    bool stopping;
};

static void free_network(uv_handle_t *patrol)
{
    free(patrol->data);
}

static void on_run_closed(uv_handle_t *handle)
{
    struct run *run = handle->data;
    if (--run->open_handles > 0)
        return;
    struct network *network = run->network;
    descriptor_close(&run->channel);
    free(run);
    network->run = NULL;
    if (network->stopping)
        uv_close((uv_handle_t *)&network->patrol, free_network);
}

static void end_run(struct run *run)
{
    uv_close((uv_handle_t *)&run->process, on_run_closed);
    uv_close((uv_handle_t *)&run->arrivals, on_run_closed);
}

static void on_gateway_exit(uv_process_t *process, int64_t status, int signal)
{
    struct run *run = process->data;
    if (!run->network->stopping)
        log_write(LOG_LEVEL_ERROR, "the gateway is restarting: it ended with %s %d",
                  signal ? "signal" : "status", signal ? signal : (int)status);
    end_run(run);
}

static void on_arrivals(uv_poll_t *poll, int status, int events)
{
    (void)status, (void)events;
    struct run *run = poll->data;
    run->silent_ms = 0;
    enum channel_result result = CHANNEL_MESSAGE;
    for (int taken = 0; result == CHANNEL_MESSAGE && taken < ARRIVALS_A_TURN; taken++) {
        struct peer peer = {.user.uid = NO_UID};
        char *name = peer.user.key;
        int socket = NO_DESCRIPTOR;
        release_spare_descriptor();
        result = channel_receive(run->channel, name, KEY_NAME_SIZE, &socket);
        if (result == CHANNEL_MESSAGE && socket != NO_DESCRIPTOR &&
            key_name_is_valid(name, strnlen(name, KEY_NAME_SIZE)))
            run->network->receive(run->network->owner, socket, &peer);
        else
            descriptor_close(&socket);
        restore_spare_descriptor(nullptr);
    }
    if (result == CHANNEL_CLOSED)
        uv_poll_stop(poll);
}

/* The run's channel and poll exist, and `far_end` is the gateway's. */
static void spawn_gateway(struct run *run, int far_end)
{
    struct network *network = run->network;
    uv_stdio_container_t stdio[CHANNEL_DESCRIPTOR + 1] = {
        [STDERR_FILENO] = {.flags = UV_INHERIT_FD, .data.fd = STDERR_FILENO},
        [CHANNEL_DESCRIPTOR] = {.flags = UV_INHERIT_FD, .data.fd = far_end},
    };
    const uv_process_options_t options = {.exit_cb = on_gateway_exit,
                                          .file = network->program,
                                          .args =
                                              (char *[]){network->program, FORCEMUX_VERSION, NULL},
                                          .stdio_count = sizeof stdio / sizeof *stdio,
                                          .stdio = stdio};
    const int cause = uv_spawn(network->patrol.loop, &run->process, &options);
    run->process.data = run->arrivals.data = run;
    if (cause != 0) {
        log_write(LOG_LEVEL_ERROR, "cannot run %s: %s", network->program, uv_strerror(cause));
        end_run(run);
        return;
    }
    log_write(LOG_LEVEL_INFO, "the gateway is pid %d", uv_process_get_pid(&run->process));
    channel_send(run->channel, &network->settings, sizeof network->settings, network->listener);
    uv_poll_start(&run->arrivals, UV_READABLE, on_arrivals);
}

/* If memory or descriptors are lacking, the next patrol tries again. */
static void start_run(struct network *network)
{
    int pair[2] = {NO_DESCRIPTOR, NO_DESCRIPTOR};
    struct run *run = calloc(1, sizeof *run);
    if (run && socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, pair) == 0 &&
        uv_poll_init(network->patrol.loop, &run->arrivals, pair[0]) == 0) {
        run->network = network;
        run->channel = pair[0];
        run->open_handles = 2;
        network->run = run;
        spawn_gateway(run, pair[1]);
    } else {
        descriptor_close(&pair[0]);
        free(run);
    }
    descriptor_close(&pair[1]);
}

/* A hung gateway's host still answers probes, so its clients would wait for ever. */
static void on_patrol(uv_timer_t *timer)
{
    struct network *network = timer->data;
    struct run *run = network->run;
    if (!run) {
        start_run(network);
        return;
    }
    run->silent_ms += PATROL_MS;
    if (run->silent_ms >= 1000 * TCP_SILENCE_SECONDS && uv_is_active((uv_handle_t *)&run->process))
        uv_process_kill(&run->process, SIGKILL);
}

fmx_status network_start(uv_loop_t *loop, const struct network_settings *settings,
                         network_receiver *receive, void *owner, struct network **network,
                         fmx_error *error)
{
    const char *address = settings->address;
    if (!*address)
        return FMX_OK;
    struct network *made = malloc(sizeof *made);
    if (!made)
        return fail_out_of_memory(error);
    *made = (struct network){.settings = *settings, .receive = receive, .owner = owner};
    fmx_error cause;
    if (keyring_check(settings->keys, &cause) != FMX_OK ||
        program_find("forcemux-gateway", made->program, &cause) != FMX_OK ||
        tcp_listen(address, &made->listener, &cause) != FMX_OK) {
        free(made);
        return fail(error, cause.status, "cannot listen at %s: %s", address, cause.message);
    }
    log_write(LOG_LEVEL_INFO, "listening at tls://%.*s:%u, for the keys in %s",
              (int)(strrchr(address, ':') - address), address, tcp_port(made->listener),
              settings->keys);
    uv_timer_init(loop, &made->patrol);
    made->patrol.data = made;
    uv_timer_start(&made->patrol, on_patrol, PATROL_MS, PATROL_MS);
    start_run(made);
    *network = made;
    return FMX_OK;
}

void network_stop(struct network *network)
{
    if (!network)
        return;
    network->stopping = true;
    descriptor_close(&network->listener);
    struct run *run = network->run;
    if (!run) {
        uv_close((uv_handle_t *)&network->patrol, free_network);
    } else if (uv_is_active((uv_handle_t *)&run->process)) {
        uv_poll_stop(&run->arrivals);
        shutdown(run->channel, SHUT_RDWR);
    }
}
