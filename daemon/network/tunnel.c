/* Starts a thread for each client of the gateway, and ends those that must not go on. */
#include "daemon/network/tunnel.h"

#include "daemon/network/gateway.h"
#include "daemon/network/keyring.h"
#include "daemon/network/pump.h"
#include "daemon/reserve.h"
#include "proto/error.h"
#include "proto/tcp.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    MAX_TUNNELS = 8192,
    MAX_TUNNELS_A_KEY = 2048,
    DESCRIPTORS_PER_TUNNEL = 2,
    FAREWELL_MS = 5000, /* for a client to take what the daemon sent before it closed */
};

/* The thread uses the remote's TLS. The sockets are closed only after it has been joined. */
struct tunnel {
    LIST_ENTRY(tunnel) link;
    struct remote remote;
    int local;
    pthread_t thread;
    _Atomic bool has_ended;
    uint32_t segments;
    unsigned silent_ms, forsaken_ms;
};

void remote_close(struct remote *remote)
{
    tls_close(remote->tls);
    descriptor_close(&remote->socket);
}

static void cut(const struct tunnel *tunnel)
{
    shutdown(tunnel->remote.socket, SHUT_RDWR);
    shutdown(tunnel->local, SHUT_RDWR);
}

static void *run_tunnel(void *data)
{
    struct tunnel *tunnel = data;
    pump_run(tunnel->remote.tls, tunnel->remote.socket, tunnel->local);
    cut(tunnel);
    atomic_store(&tunnel->has_ended, true);
    return NULL;
}

static void free_tunnel(struct tunnel *tunnel)
{
    LIST_REMOVE(tunnel, link);
    remote_close(&tunnel->remote);
    descriptor_close(&tunnel->local);
    free(tunnel);
}

static void reap(struct tunnels *tunnels)
{
    struct tunnel *next;
    for (struct tunnel *tunnel = LIST_FIRST(tunnels); tunnel; tunnel = next) {
        next = LIST_NEXT(tunnel, link);
        if (atomic_load(&tunnel->has_ended)) {
            pthread_join(tunnel->thread, NULL);
            free_tunnel(tunnel);
        }
    }
}

static fmx_status check_room(const struct tunnels *tunnels, uint64_t descriptor_budget,
                             const char *name, fmx_error *error)
{
    int all = 0, own = 0;
    for (struct tunnel *tunnel = LIST_FIRST(tunnels); tunnel; tunnel = LIST_NEXT(tunnel, link)) {
        if (atomic_load(&tunnel->has_ended))
            continue;
        all++;
        own += strcmp(tls_key(tunnel->remote.tls)->name, name) == 0;
    }
    if (all >= MAX_TUNNELS || own >= MAX_TUNNELS_A_KEY)
        return fail(error, FMX_ERROR_LIMIT,
                    "the key '%s' has %d of %d connections; the limits are %d and %d", name, own,
                    all, MAX_TUNNELS_A_KEY, MAX_TUNNELS);
    const uint64_t limit = get_user_limit(
        (struct resource_usage){descriptor_budget / DESCRIPTORS_PER_TUNNEL, all, own},
        RESERVE_STANDARD);
    if ((uint64_t)own >= limit)
        return fail(
            error, FMX_ERROR_LIMIT,
            "the gateway is out of file descriptors for the key '%s', which has %d of its %d "
            "connections and may have %" PRIu64 " (RLIMIT_NOFILE is %" PRIu64 ")",
            name, own, all, limit, get_descriptor_limit());
    return FMX_OK;
}

fmx_status tunnels_add(struct tunnels *tunnels, uint64_t descriptor_budget,
                       const struct remote *remote, int *daemon_end, fmx_error *error)
{
    fmx_status status = check_room(tunnels, descriptor_budget, tls_key(remote->tls)->name, error);
    if (status != FMX_OK)
        return status;
    reap(tunnels); /* check_room has counted the descriptors of ended tunnels as free */
    struct tunnel *tunnel = calloc(1, sizeof *tunnel);
    if (!tunnel)
        return fail_out_of_memory(error);
    int pair[2] = {NO_DESCRIPTOR, NO_DESCRIPTOR};
    int cause =
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0, pair) ? errno : 0;
    tunnel->remote = *remote;
    tunnel->local = pair[0];
    if (cause == 0)
        cause = pthread_create(&tunnel->thread, NULL, run_tunnel, tunnel);
    if (cause != 0) {
        descriptor_close(&pair[0]);
        descriptor_close(&pair[1]);
        free(tunnel);
        if (is_descriptor_shortage(cause))
            return fail_out_of_descriptors("the gateway", cause, error);
        return fail(error, FMX_ERROR_LIMIT, "the gateway has no room: %s", strerror(cause));
    }
    LIST_INSERT_HEAD(tunnels, tunnel, link);
    *daemon_end = pair[1];
    return FMX_OK;
}

static fmx_status check_key(const struct key *key, const char *keys, fmx_error *error)
{
    struct key present;
    fmx_error cause;
    const fmx_status status = keyring_find(keys, key->name, &present, &cause);
    if (status == FMX_ERROR_INPUT)
        return fail(error, status, "its key is revoked: %s", cause.message);
    if (status == FMX_OK && memcmp(present.secret, key->secret, KEY_SECRET_SIZE) != 0)
        return fail(error, FMX_ERROR_INPUT, "its key has been replaced");
    return FMX_OK;
}

static fmx_status check_ends(struct tunnel *tunnel, fmx_error *error)
{
    const uint32_t segments = tcp_segments_heard(tunnel->remote.socket);
    tunnel->silent_ms = segments == tunnel->segments ? tunnel->silent_ms + PATROL_MS : 0;
    tunnel->segments = segments;
    if (tunnel->silent_ms >= 1000 * TCP_SILENCE_SECONDS)
        return fail(error, FMX_ERROR_CONNECTION, "nothing has come from it for %d s",
                    TCP_SILENCE_SECONDS);
    if (poll(&(struct pollfd){.fd = tunnel->local}, 1, 0) > 0)
        tunnel->forsaken_ms += PATROL_MS;
    if (tunnel->forsaken_ms > FAREWELL_MS)
        cut(tunnel);
    return FMX_OK;
}

void tunnels_patrol(struct tunnels *tunnels, const char *keys)
{
    const struct key *sound = NULL; /* a job's connections lie together, with the same key */
    for (struct tunnel *tunnel = LIST_FIRST(tunnels); tunnel; tunnel = LIST_NEXT(tunnel, link)) {
        if (atomic_load(&tunnel->has_ended))
            continue;
        const struct key *key = tls_key(tunnel->remote.tls);
        fmx_error error;
        fmx_status status = check_ends(tunnel, &error);
        if (status == FMX_OK && !(sound && memcmp(sound, key, sizeof *key) == 0))
            status = check_key(key, keys, &error);
        if (status == FMX_OK) {
            sound = key;
            continue;
        }
        log_write(LOG_LEVEL_INFO, "dropped '%s' at %s: %s", key->name, tunnel->remote.host,
                  error.message);
        cut(tunnel);
    }
    reap(tunnels);
}

void tunnels_stop(struct tunnels *tunnels)
{
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec++;
    struct tunnel *next;
    for (struct tunnel *tunnel = LIST_FIRST(tunnels); tunnel; tunnel = next) {
        next = LIST_NEXT(tunnel, link);
        if (pthread_timedjoin_np(tunnel->thread, NULL, &deadline) != 0) {
            cut(tunnel);
            pthread_join(tunnel->thread, NULL);
        }
        free_tunnel(tunnel);
    }
}
