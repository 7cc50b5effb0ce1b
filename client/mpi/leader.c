/* Makes a node's leader, and frees it once MPI is done with its buffers. */
#include "client/mpi/leader.h"

#include "proto/error.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* A send to a rank that has stalled cannot be taken back, and MPI may read its buffer until the end
 * of MPI_Finalize. Such a leader waits here, and each later close looks at it again. */
static struct leader *closed;
static pthread_mutex_t closing = PTHREAD_MUTEX_INITIALIZER;

static void reassure_crew(void *data)
{
    const struct crew *crew = data;
    atomic_fetch_add(&crew->board.notices->pulse, 1);
}

static void reassure_all(void *data)
{
    struct peers *peers = &((struct leader *)data)->peers;
    peers->pulse.beat(peers->pulse.data);
    peers_reassure(peers);
}

fmx_status leader_create(struct leader **made, const struct route *route, struct crew *crew,
                         MPI_Comm leaders, fmx_error *error)
{
    struct leader *leader = *made = calloc(1, sizeof *leader);
    if (!leader) {
        MPI_Comm_free(&leaders);
        return fail_out_of_memory(error);
    }
    leader->route = *route;
    leader->pulse = (struct pulse){reassure_all, leader};
    leader->peers =
        (struct peers){.comm = leaders, .timeout = crew->timeout, .pulse = {reassure_crew, crew}};
    return peers_allocate(&leader->peers, error);
}

fmx_status leader_equip(struct leader *leader, size_t atom_count, fmx_error *error)
{
    const int nodes = leader->peers.count;
    leader->relays = nodes > 1 || leader->route.inline_arrays;
    leader->regions = calloc(atom_count + 1, 1);
    leader->requests = calloc(nodes, sizeof *leader->requests);
    leader->outcomes = calloc(nodes, sizeof *leader->outcomes);
    if (!leader->regions || !leader->requests || !leader->outcomes)
        return fail_out_of_memory(error);
    fmx_status status = owners_allocate(&leader->owners, atom_count, nodes, leader->relays, error);
    if (status == FMX_OK && leader->relays)
        status = relay_allocate(&leader->relay, atom_count, &leader->peers, error);
    return status;
}

static void leader_free(struct leader *leader)
{
    peers_free(&leader->peers);
    owners_free(&leader->owners);
    relay_free(&leader->relay);
    free(leader->regions);
    free(leader->requests);
    free(leader->outcomes);
    free(leader);
}

void leader_close(struct leader *leader, bool is_lost)
{
    team_close(&leader->team);
    explicit_bzero(&leader->route, sizeof leader->route);
    /* After a loss, messages may still come, which a later communicator must not inherit. */
    if (!is_lost || leader->peers.count == 1)
        MPI_Comm_free(&leader->peers.comm);

    pthread_mutex_lock(&closing);
    leader->next = closed;
    closed = leader;
    for (struct leader **link = &closed; (leader = *link);) {
        if (peers_are_idle(&leader->peers)) {
            *link = leader->next;
            leader_free(leader);
        } else {
            link = &leader->next;
        }
    }
    pthread_mutex_unlock(&closing);
}
