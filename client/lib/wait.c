/* Waits for the worker's answer. */
#include "client/lib/wait.h"

#include "client/lib/uncached.h"
#include "proto/polling.h"

#include <poll.h>

/* The last step's forces are still in this core's cache, and it has nothing better to do. */
static void evict_forces(const fmx_session *session)
{
    enum { PIECE = 1 << 14 };
    const size_t count = 3 * session->atom_count;
    for (size_t done = 0;
         done < count && !exchange_is_answered(session->arrays.control, session->step_number);
         done += PIECE)
        uncached_evict(session->arrays.forces + done, count - done < PIECE ? count - done : PIECE);
}

bool socket_is_forsaken(int socket)
{
    return poll(&(struct pollfd){.fd = socket, .events = POLLRDHUP}, 1, 0) > 0;
}

fmx_status send_wake(struct connection *connection, fmx_error *error)
{
    Fmx__Wake wake = FMX__WAKE__INIT;
    Fmx__Request request = FMX__REQUEST__INIT;
    request.kind_case = FMX__REQUEST__KIND_WAKE;
    request.wake = &wake;
    return connection_send(connection, &request, error);
}

/* Tells a long step from a stopped worker, which does not count the Wake messages it is sent. */
struct liveness_probe {
    struct silence_timer timer;
    uint32_t wake_count; /* as last read from the control page */
    bool is_pending;     /* a Wake has been sent since then */
};

static fmx_status probe_worker(fmx_session *session, struct liveness_probe *probe, fmx_error *error)
{
    const uint32_t wake_count = atomic_load(&session->arrays.control->wake_count);
    if (!probe->timer.polled_ns || wake_count != probe->wake_count)
        *probe = (struct liveness_probe){.timer.polled_ns = now_ns(), .wake_count = wake_count};
    const fmx_status status = connection_check_timeout(&session->connection, &probe->timer, error);
    if (status != FMX_OK || probe->is_pending ||
        probe->timer.silent_ns < HEARTBEAT_SECONDS * NS_A_SECOND)
        return status;
    probe->is_pending = true;
    return send_wake(&session->connection, error);
}

fmx_status wait_for_answer(fmx_session *session, fmx_error *error)
{
    struct connection *connection = &session->connection;
    const struct beacon answered = exchange_answered(session->arrays.control);
    const uint32_t number = session->step_number;
    /* A CPU device needs the cores that polling would take. */
    if (session->info.device_is_gpu && !beacon_shows(answered, number)) {
        evict_forces(session);
        beacon_poll(answered, number);
    }

    struct liveness_probe probe = {};
    while (!beacon_shows(answered, number)) {
        /* The worker writes nothing to this socket, except a failure as it closes it. */
        if (socket_is_forsaken(connection->socket) && !beacon_shows(answered, number)) {
            Fmx__Reply *none;
            return connection_receive(connection, FMX__REPLY__KIND_FAILURE, &none, NULL, error);
        }
        const fmx_status status = probe_worker(session, &probe, error);
        if (status != FMX_OK)
            return status;
        if (connection->pulse)
            connection->pulse->beat(connection->pulse->data);
        beacon_sleep(answered, number);
    }
    return FMX_OK;
}
