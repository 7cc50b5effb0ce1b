/* A leader's work in a call: it hears all the ranks, steps its devices, and posts the outcome. */
#include "client/mpi/far.h"
#include "client/mpi/slabs.h"
#include "client/mpi/split.h"
#include "proto/error.h"

/* Regions that are out of date cost only time, and atoms take thousands of steps to diffuse by a
 * cluster's width. New ones cost about 50 ns an atom, and a search. */
enum { STEPS_A_DIVISION = 2000 };

/* Every leader merges the same requests in the same order, and so comes to the same verdict. */
static fmx_status hear_ranks(fmx_mpi_session *session)
{
    struct leader *leader = session->leader;
    struct request *own = &leader->own_request, *all = &leader->request;
    if (crew_request(&session->crew, 0)->call == CALL_CLOSE)
        *own = *crew_request(&session->crew, 0);
    else
        crew_collect(&session->crew, session->number, &leader->pulse, own);
    if (peers_allgather(&leader->peers, own, sizeof *own, leader->requests, &all->error) != FMX_OK)
        return all->error.status;
    *all = leader->requests[0];
    for (int node = 1; node < leader->peers.count; node++)
        request_merge(all, &leader->requests[node], session->number);
    leader->owners.are_checked &= !all->new_atoms;
    return all->error.status;
}

static fmx_status load_positions(fmx_mpi_session *session, fmx_error *error)
{
    struct leader *leader = session->leader;
    const struct request *request = &leader->request;
    const fmx_precision precision = request->far ? FMX_DOUBLE : FMX_FLOAT;
    void *positions = session->arrays.maps[0].positions;
    if (request->far) {
        far_complete(positions, session->outline.atom_count, &request->order.box,
                     session->crew.board.exact);
        positions = session->crew.board.exact;
    }
    if (leader->relays && relay_positions(&leader->relay, &leader->owners, &leader->peers,
                                          precision, positions, error) != FMX_OK)
        return error->status;
    team_load(&leader->team, &request->order, precision,
              leader->relays || request->far ? positions : NULL);
    return FMX_OK;
}

/* The first leader decides for all, since unlike processors might round differently. */
static fmx_status divide(fmx_mpi_session *session, fmx_error *error)
{
    struct leader *leader = session->leader;
    struct peers *peers = &leader->peers;
    const size_t atom_count = session->outline.atom_count;
    if (peers->self == 0) {
        const fmx_session *first = leader->team.sessions[0];
        const struct slab_system system = {.atom_count = atom_count,
                                           .positions = first->arrays.positions,
                                           .box = session->outline.is_periodic ? &first->order.box
                                                                               : NULL,
                                           .cutoff = first->cutoff,
                                           .has_mesh = first->info.pme_order > 0};
        slabs_divide(&system, session->device_count, leader->regions);
    }
    for (int node = 0; node < peers->count; node++) {
        struct peer *peer = &peers->all[node];
        peer->out = peer->in = leader->regions;
        peer->out_bytes = peers->self == 0 && node != 0 && peer->device_count ? atom_count : 0;
        peer->in_bytes = peers->self != 0 && node == 0 && leader->assignment.count ? atom_count : 0;
    }
    leader->regions_last = STEPS_A_DIVISION;
    return peers_exchange(peers, error);
}

void lead_begin(fmx_mpi_session *session)
{
    struct leader *leader = session->leader;
    fmx_error *error = &leader->request.error;
    if (hear_ranks(session) != FMX_OK || leader->request.call != CALL_STEP)
        return;
    fmx_status status = leader->owners.are_checked
                            ? FMX_OK
                            : owners_check(&leader->owners, &session->crew, &leader->peers, error);
    if (status == FMX_OK)
        status = load_positions(session, error);
    const bool divides = session->device_count > 1 && --leader->regions_last <= 0;
    if (status == FMX_OK && divides)
        status = divide(session, error);
    if (status == FMX_OK)
        team_start(&leader->team, divides ? leader->regions : NULL, &leader->pulse);
}

static fmx_status relay_width(fmx_mpi_session *session, size_t width, fmx_error *error)
{
    struct leader *leader = session->leader;
    return relay_results(&leader->relay, &leader->owners, &leader->peers, &leader->team.arrays,
                         width, results_of(&session->arrays.maps[0], width), error);
}

static void finish_step(fmx_mpi_session *session, struct outcome *all)
{
    struct leader *leader = session->leader;
    const struct order *order = &leader->request.order;
    struct outcome *own = &leader->own_outcome;
    *own = (struct outcome){0};
    team_finish(&leader->team, own);
    if (is_fatal(own->error.status))
        error_write(&own->error, own->error.status, "rank %d: %s", session->rank,
                    own->error.message);
    if (peers_allgather(&leader->peers, own, sizeof *own, leader->outcomes, &all->error) != FMX_OK)
        return;
    *all = leader->outcomes[0];
    for (int node = 1; node < leader->peers.count; node++) {
        const struct outcome *other = &leader->outcomes[node];
        error_merge(&all->error, &other->error);
        sums_add(order, &other->totals, &other->lambda_results, all);
        all->counts.recoveries += other->counts.recoveries;
        all->is_refined |= other->is_refined;
        if (leader->peers.all[node].device_count)
            check_same_mesh(&other->mesh, all);
    }
    all->counts.recoveries += leader->earlier_recoveries;
    all->has_new_arrays = !leader->relays &&
                          (all->is_refined || all->counts.recoveries != session->counts.recoveries);
    if (all->has_new_arrays && !is_fatal(all->error.status))
        split_renew_arrays(session, &all->error);
    /* The regions may have come from the very positions that were refused. */
    if (all->error.status != FMX_OK)
        leader->regions_last = 0;
    else if (leader->relays && relay_width(session, 3, &all->error) == FMX_OK &&
             order->options.extras & EXTRA_ATOM_TOTALS)
        relay_width(session, ATOM_TOTALS, &all->error);
}

fmx_status lead_end(fmx_mpi_session *session, fmx_error *error)
{
    const struct request *request = &session->leader->request;
    struct outcome outcome = {.counts = session->counts, .error = request->error};
    if (request->call == CALL_STEP && request->error.status == FMX_OK)
        finish_step(session, &outcome);
    /* A rank that is late may still have to read the last outcome, so a loss goes elsewhere. */
    if (is_fatal(outcome.error.status))
        return fail(error, outcome.error.status, "%s", outcome.error.message);
    session->crew.board.notices->outcome = outcome;
    beacon_raise(board_beacon(&session->crew.board), session->number);
    return FMX_OK;
}
