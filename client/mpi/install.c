/* Puts a split system on its devices, and gives every rank the arrays to write its atoms to. */
#include "client/mpi/agree.h"
#include "client/mpi/split.h"
#include "proto/descriptor.h"
#include "proto/error.h"

#include <stdlib.h>

/* It is built beside what the session has, which stays if any rank fails. */
struct installation {
    struct team team;
    struct arrays arrays;
    fmx_session_info info;
};

void arrays_unmap(struct arrays *arrays)
{
    for (int k = 0; arrays->maps && k < arrays->count; k++)
        exchange_unmap(&arrays->maps[k]);
    free(arrays->maps);
    *arrays = (struct arrays){0};
}

static fmx_status open_sessions(const fmx_mpi_session *session, struct parcel *parcel,
                                struct team *team, fmx_error *error)
{
    struct leader *leader = session->leader;
    if (leader && !parcel->packed)
        parcel->packed = malloc(parcel->outline.bytes);
    fmx_status status =
        agree(session->comm, leader && !parcel->packed ? fail_out_of_memory(error) : FMX_OK, error);
    if (status != FMX_OK)
        return status;
    if (leader)
        MPI_Bcast(parcel->packed, (int)parcel->outline.bytes, MPI_BYTE, 0, leader->peers.comm);
    if (leader && leader->assignment.count)
        status = parcel_unpack(parcel, error);
    if (leader && status == FMX_OK)
        status = team_open(team, &leader->route, &leader->assignment, &parcel->lowered, error);
    return agree(session->comm, status, error);
}

/* The mesh and the pairs add up only under one splitting. That follows from the system alone, but
 * daemons of different versions might choose differently. */
static fmx_status check_splitting(const struct team *team, const fmx_session_info *first,
                                  fmx_error *error)
{
    for (int k = 0; k < team->arrays.count; k++)
        if (!same_splitting(&team->sessions[k]->info, first))
            return fail(error, FMX_ERROR_UNSUPPORTED,
                        "its daemon chose other PME parameters than rank 0's");
    return FMX_OK;
}

static unsigned arrays_needed(const struct outline *outline)
{
    return outline->context.has_atom_totals ? EXCHANGE_ATOM_TOTALS : 0;
}

static fmx_status offer_array(const fmx_mpi_session *session, const struct outline *outline,
                              const struct team *team, int k, struct exchange_map *map,
                              fmx_error *error)
{
    const bool relays = session->leader->relays;
    int own = NO_DESCRIPTOR;
    int *memory = relays ? &own : &team->sessions[k]->memory;
    fmx_status status =
        relays ? exchange_create(outline->atom_count, arrays_needed(outline), map, memory, error)
               : exchange_attach(outline->atom_count, arrays_needed(outline), *memory, map, error);
    if (status == FMX_OK)
        status = crew_send(&session->crew, *memory, error);
    descriptor_close(&own);
    return status;
}

static fmx_status take_array(const fmx_mpi_session *session, const struct outline *outline,
                             struct exchange_map *map, fmx_error *error)
{
    int memory = NO_DESCRIPTOR;
    fmx_status status = crew_receive(&session->crew, &memory, error);
    if (status == FMX_OK)
        status = exchange_attach(outline->atom_count, arrays_needed(outline), memory, map, error);
    descriptor_close(&memory);
    return status;
}

static fmx_status share_arrays(const fmx_mpi_session *session, const struct outline *outline,
                               struct installation *made, fmx_error *error)
{
    const struct leader *leader = session->leader;
    struct arrays *arrays = &made->arrays;
    arrays->count = leader && !leader->relays ? leader->assignment.count : 1;
    MPI_Bcast(&arrays->count, 1, MPI_INT, 0, session->node);
    arrays->maps = calloc(arrays->count, sizeof *arrays->maps);
    fmx_status status = arrays->maps ? FMX_OK : fail_out_of_memory(error);
    for (int k = 0; leader && status == FMX_OK && k < arrays->count; k++)
        status = offer_array(session, outline, &made->team, k, &arrays->maps[k], error);
    status = agree(session->comm, status, error);
    if (status != FMX_OK)
        return status;
    for (int k = 0; !leader && status == FMX_OK && k < arrays->count; k++)
        status = take_array(session, outline, &arrays->maps[k], error);
    return agree(session->comm, status, error);
}

fmx_status split_renew_arrays(fmx_mpi_session *session, fmx_error *error)
{
    const struct leader *leader = session->leader;
    for (int k = 0; k < session->arrays.count; k++) {
        struct exchange_map *map = &session->arrays.maps[k];
        exchange_unmap(map);
        fmx_error cause;
        if ((leader ? offer_array(session, &session->outline, &leader->team, k, map, &cause)
                    : take_array(session, &session->outline, map, &cause)) != FMX_OK)
            return fail(error, FMX_ERROR_SYSTEM, "rank %d: %s", session->rank, cause.message);
    }
    return FMX_OK;
}

static void take_over(fmx_mpi_session *session, const struct outline *outline,
                      struct installation *made)
{
    const struct installation old = {.arrays = session->arrays,
                                     .team = session->leader ? session->leader->team : made->team};
    session->outline = *outline;
    session->arrays = made->arrays;
    session->info = made->info;
    session->info.ewald_alpha *= outline->context.units.length;
    session->counts.steps = (struct step_counts){.device_bytes = made->info.device_bytes};
    session->crew.polls = made->info.device_is_gpu;
    struct leader *leader = session->leader;
    if (leader) {
        leader->team = made->team;
        leader->earlier_recoveries = session->counts.recoveries;
        leader->regions_last = 0;
        for (int k = 0; k < leader->assignment.count; k++)
            leader->assignment.devices[k] = made->team.sessions[k]->info.device;
    }
    *made = old;
}

fmx_status split_install(fmx_mpi_session *session, struct parcel *parcel, fmx_error *error)
{
    struct installation made = {0};
    fmx_status status = open_sessions(session, parcel, &made.team, error);
    if (status == FMX_OK) {
        if (made.team.arrays.count)
            made.info = session_info(&made.team.sessions[0]->info, &made.team.sessions[0]->counts);
        MPI_Bcast(&made.info, sizeof made.info, MPI_BYTE, 0, session->comm);
        status = agree(session->comm, check_splitting(&made.team, &made.info, error), error);
    }
    if (status == FMX_OK) {
        status = share_arrays(session, &parcel->outline, &made, error);
        /* Descriptors may be left in the sockets. */
        if (status != FMX_OK)
            status = fail(error, FMX_ERROR_SYSTEM, "%s", error->message);
    }
    if (status == FMX_OK)
        take_over(session, &parcel->outline, &made);
    team_close(&made.team);
    arrays_unmap(&made.arrays);
    return status;
}
