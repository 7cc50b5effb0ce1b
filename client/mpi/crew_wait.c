/* Waits for the other ranks of a node, and notices one that has died or stalled. */
#include "client/mpi/agree.h"
#include "client/mpi/crew.h"
#include "proto/error.h"
#include "proto/polling.h"

#include <sys/socket.h>

static fmx_status check_on(const struct crew *crew, int seat, uint64_t since, fmx_error *error)
{
    if (socket_is_forsaken(crew->sockets[seat]))
        return fail(error, FMX_ERROR_CONNECTION, "rank %d has died or left the session",
                    crew->ranks[seat]);
    if (seconds_since(since) > crew->timeout)
        return fail_stalled(crew->ranks[seat], crew->timeout, error);
    return FMX_OK;
}

static fmx_status await_seat(const struct crew *crew, int seat, uint32_t number, uint64_t since,
                             const struct pulse *pulse, fmx_error *error)
{
    const struct beacon arrived = seat_beacon(&crew->board.notices->seats[seat]);
    if (crew->polls)
        beacon_poll(arrived, number);
    while (!beacon_shows(arrived, number)) {
        if (check_on(crew, seat, since, error) && !beacon_shows(arrived, number))
            return error->status;
        pulse->beat(pulse->data);
        beacon_sleep(arrived, number);
    }
    return FMX_OK;
}

void crew_collect(const struct crew *crew, uint32_t number, const struct pulse *pulse,
                  struct request *merged)
{
    const uint64_t start = now_ns();
    *merged = *crew_request(crew, 0);
    for (int seat = 1; seat < crew->size && !is_fatal(merged->error.status); seat++) {
        fmx_error absence;
        if (await_seat(crew, seat, number, start, pulse, &absence) == FMX_OK)
            request_merge(merged, crew_request(crew, seat), number);
        else
            merged->error = absence;
    }
}

fmx_status crew_await(const struct crew *crew, uint32_t number, fmx_error *error)
{
    struct notices *notices = crew->board.notices;
    const struct beacon finished = board_beacon(&crew->board);
    uint64_t since = now_ns();
    uint32_t pulse = atomic_load(&notices->pulse);
    if (crew->polls)
        beacon_poll(finished, number);
    while (!beacon_shows(finished, number)) {
        if (pulse != atomic_load(&notices->pulse)) {
            pulse = atomic_load(&notices->pulse);
            since = now_ns();
        }
        /* A leader that leaves gives its reason first. */
        fmx_error cause = {0};
        check_on(crew, 0, since, &cause);
        if (atomic_load(&notices->is_lost))
            cause = notices->loss;
        if (cause.status != FMX_OK && !beacon_shows(finished, number))
            return fail(error, cause.status, "%s", cause.message);
        beacon_sleep(finished, number);
    }
    return FMX_OK;
}

void crew_leave(const struct crew *crew, const fmx_error *reason)
{
    if (crew->seat != 0) {
        shutdown(crew->sockets[0], SHUT_RDWR);
        return;
    }
    crew->board.notices->loss = *reason;
    atomic_store(&crew->board.notices->is_lost, true);
}
