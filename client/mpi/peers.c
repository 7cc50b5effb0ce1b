/* Moves messages between the leaders of the nodes, and notices one that has fallen silent. */
#include "client/mpi/peers.h"

#include "client/mpi/agree.h"
#include "proto/error.h"
#include "proto/polling.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>

enum { TAG_DATA, TAG_ALIVE };

/* A long message moves only while both sides keep calling MPI. After this long, the cause of the
 * wait is more likely a late rank. */
#define POLL_SECONDS 0.01
enum { NAP_NS = 100000 };

fmx_status peers_allocate(struct peers *peers, fmx_error *error)
{
    MPI_Comm_size(peers->comm, &peers->count);
    MPI_Comm_rank(peers->comm, &peers->self);
    peers->all = calloc(peers->count, sizeof *peers->all);
    peers->requests = calloc(2 * (size_t)peers->count, sizeof(MPI_Request));
    return peers->all && peers->requests ? FMX_OK : fail_out_of_memory(error);
}

void peers_free(struct peers *peers)
{
    free(peers->all);
    free(peers->requests);
}

static void expect(struct peers *peers, int node)
{
    const struct peer *peer = &peers->all[node];
    MPI_Irecv(peer->in, (int)peer->in_bytes, MPI_BYTE, node, MPI_ANY_TAG, peers->comm,
              &peers->requests[2 * node]);
}

static void post(struct peers *peers, int node, uint64_t now)
{
    struct peer *peer = &peers->all[node];
    peer->heard_ns = now;
    peers->requests[2 * node] = peers->requests[2 * node + 1] = MPI_REQUEST_NULL;
    if (node == peers->self) {
        if (peer->in_bytes)
            memcpy(peer->in, peer->out, peer->in_bytes);
        return;
    }
    if (peer->in_bytes)
        expect(peers, node);
    if (peer->out_bytes)
        MPI_Isend(peer->out, (int)peer->out_bytes, MPI_BYTE, node, TAG_DATA, peers->comm,
                  &peers->requests[2 * node + 1]);
}

/* Only receives can be cancelled, and only those that no message has begun to fill. */
static void abandon(struct peers *peers)
{
    peers->abandoned = true;
    for (int node = 0; node < peers->count; node++)
        if (peers->requests[2 * node] != MPI_REQUEST_NULL)
            MPI_Cancel(&peers->requests[2 * node]);
}

bool peers_are_idle(struct peers *peers)
{
    int done = true;
    if (peers->abandoned)
        MPI_Testall(2 * peers->count, peers->requests, &done, MPI_STATUSES_IGNORE);
    return done;
}

static fmx_status check_silence(struct peers *peers, fmx_error *error)
{
    for (int index = 0; index < 2 * peers->count; index++) {
        const struct peer *peer = &peers->all[index / 2];
        if (peers->requests[index] != MPI_REQUEST_NULL &&
            seconds_since(peer->heard_ns) > peers->timeout) {
            abandon(peers);
            return fail_stalled(peer->rank, peers->timeout, error);
        }
    }
    return FMX_OK;
}

fmx_status peers_exchange(struct peers *peers, fmx_error *error)
{
    const uint64_t start = now_ns();
    for (int node = 0; node < peers->count; node++)
        post(peers, node, start);
    while (peers->count > 1) {
        int index, done;
        MPI_Status status;
        MPI_Testany(2 * peers->count, peers->requests, &index, &done, &status);
        if (done && index == MPI_UNDEFINED)
            break;
        if (done && index % 2 == 0 && status.MPI_TAG == TAG_ALIVE) {
            peers->all[index / 2].heard_ns = now_ns();
            expect(peers, index / 2);
        }
        if (done)
            continue;
        if (seconds_since(start) < POLL_SECONDS) {
            sched_yield();
            continue;
        }
        if (check_silence(peers, error) != FMX_OK)
            return FMX_ERROR_CONNECTION;
        peers->pulse.beat(peers->pulse.data);
        nanosleep(&(struct timespec){.tv_nsec = NAP_NS}, NULL);
    }
    return FMX_OK;
}

fmx_status peers_allgather(struct peers *peers, const void *own, size_t bytes, void *gathered,
                           fmx_error *error)
{
    for (int node = 0; node < peers->count; node++) {
        struct peer *peer = &peers->all[node];
        peer->out = own;
        peer->in = (char *)gathered + node * bytes;
        peer->out_bytes = peer->in_bytes = bytes;
    }
    return peers_exchange(peers, error);
}

void peers_reassure(struct peers *peers)
{
    if (seconds_since(peers->reassured_ns) < peers->timeout / 4)
        return;
    peers->reassured_ns = now_ns();
    for (int node = 0; node < peers->count; node++) {
        if (node == peers->self)
            continue;
        MPI_Isend(NULL, 0, MPI_BYTE, node, TAG_ALIVE, peers->comm, &peers->requests[0]);
        MPI_Request_free(&peers->requests[0]);
    }
}
