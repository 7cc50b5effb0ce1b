/* Opens, describes and closes sessions. */
#include "client/lib/session.h"

#include "client/lib/contact.h"
#include "client/lib/molecules.h"
#include "client/lib/recovery.h"
#include "client/lib/refinement.h"
#include "client/lib/sized.h"
#include "proto/error.h"
#include "proto/system_lower.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void release_system(fmx_session *session)
{
    free(session->regions);
    session->regions = NULL;
    free(session->molecules);
    session->molecules = NULL;
    free(session->sites);
    session->sites = NULL;
    session->site_count = 0;
    free(session->untested_charges);
    session->untested_charges = nullptr;
}

static fmx_status keep_sites(fmx_session *session, const fmx_system *system, fmx_error *error)
{
    session->sites = calloc(system->site_count, sizeof *session->sites);
    if (!session->sites)
        return fail_out_of_memory(error);
    memcpy(session->sites, system->sites, system->site_count * sizeof *session->sites);
    session->site_count = system->site_count;
    return FMX_OK;
}

/* Takes up a system that the worker has accepted. */
static fmx_status adopt_system(fmx_session *session, const struct lowered_system *lowered,
                               fmx_error *error)
{
    const fmx_system *system = &lowered->system;
    release_system(session);
    session->context = step_context_of(lowered);
    session->cutoff = system->cutoff * session->context.units.length;
    session->region_count = system->region_count ? system->region_count : 1;
    session->owes_regions = false;
    session->earlier_counts = session->counts.steps =
        (struct step_counts){.device_bytes = session->counts.steps.device_bytes};

    if (session->region_count > 1) {
        session->regions = calloc(session->atom_count + 1, 1);
        if (!session->regions)
            return fail_out_of_memory(error);
    }
    const fmx_status status = copy_untested_charges(system, &session->untested_charges, error);
    if (status != FMX_OK)
        return status;
    if (session->cutoff > 0 && !lowered->no_box)
        return molecules_find(system, &session->molecules, error);
    return lowered->no_box && system->site_count ? keep_sites(session, system, error) : FMX_OK;
}

fmx_status session_read_system(const fmx_system *system, struct lowered_system *lowered,
                               fmx_error *error)
{
    fmx_system own;
    fmx_status status = sized_read("fmx_system", system, &own, sizeof own, error);
    if (status == FMX_OK)
        status = system_check(&own, error);
    /* system_check lets this pass, since it is the lowered form of FMX_EWALD. */
    if (status == FMX_OK && own.electrostatics == FMX_PME && own.ewald_waves[0])
        status = fail(error, FMX_ERROR_INPUT, "ewald_waves needs FMX_EWALD");
    return status == FMX_OK ? system_lower(&own, lowered, error) : status;
}

fmx_status session_open(const struct route *route, int device, const struct lowered_system *lowered,
                        bool keeps_memory, fmx_session **session, fmx_error *error)
{
    fmx_session *made = calloc(1, sizeof *made);
    if (!made)
        return fail_out_of_memory(error);
    made->route = *route;
    made->connection = NO_CONNECTION;
    made->connection.timeout_ns = route->timeout_ns;
    made->memory = NO_DESCRIPTOR;
    made->keeps_memory = keeps_memory;
    made->atom_count = lowered->system.atom_count;
    fmx_status status = exchange_reserve(made->atom_count, &made->arrays, error);
    if (status == FMX_OK)
        status =
            description_pack(&made->description, &lowered->system, !route->inline_arrays, error);
    if (status == FMX_OK)
        status = open_patiently(made, device, error);
    if (status == FMX_OK)
        status = adopt_system(made, lowered, error);
    if (status == FMX_OK)
        *session = made;
    else
        fmx_session_close(made);
    return status;
}

fmx_status fmx_session_open(fmx_client *client, const fmx_system *system, fmx_session **session,
                            fmx_error *error)
{
    if (session)
        *session = NULL;
    if (!client || !session)
        return fail(error, FMX_ERROR_INPUT, "the client or the place for the session is NULL");
    struct lowered_system lowered = {0};
    fmx_status status = session_read_system(system, &lowered, error);
    if (status == FMX_OK)
        status = session_open(&client->route, atomic_load(&client->selected_device), &lowered,
                              false, session, error);
    lowered_system_free(&lowered);
    return status;
}

fmx_status session_report_lost(const fmx_session *session, fmx_error *error)
{
    bool device_failed = session->lost.status == FMX_ERROR_DEVICE;
    return fail(error, device_failed ? FMX_ERROR_DEVICE : FMX_ERROR_CONNECTION,
                "the session on %s is lost: %s", session->info.device_name, session->lost.message);
}

fmx_status fail_on_atom_count(size_t given, size_t held, fmx_error *error)
{
    return fail(error, FMX_ERROR_INPUT, "the new system has %zu atoms, but the session has %zu",
                given, held);
}

/* A worker that is lost meanwhile is first replaced by one with the old system, which stays if the
 * new one is refused. */
static fmx_status send_update(fmx_session *session, const struct description *description,
                              fmx_error *error)
{
    /* The worker drops the old system before its new shared memory arrives here. */
    if (!session->route.inline_arrays && session->lost.status == FMX_OK &&
        !has_free_descriptor(session->connection.socket))
        return fail_out_of_descriptors("this process", errno, error);
    Fmx__Update update = FMX__UPDATE__INIT;
    Fmx__Request request = FMX__REQUEST__INIT;
    request.kind_case = FMX__REQUEST__KIND_UPDATE;
    request.update = &update;
    for (int losses = 0;; losses++) {
        fmx_status status = session->lost.status;
        if (status == FMX_OK)
            status = connection_send(&session->connection, &request, &session->lost);
        if (status == FMX_OK)
            status = contact_describe(session, description, error, &session->lost);
        if (session->lost.status == FMX_OK)
            return status;
        status = recover(session, losses, error);
        if (status != FMX_OK)
            return status;
    }
}

fmx_status session_replace_description(fmx_session *session, struct description *description,
                                       fmx_error *error)
{
    const fmx_status status = send_update(session, description, error);
    frame_clear(status == FMX_OK ? &session->description.open : &description->open);
    if (status == FMX_OK)
        session->description = *description;
    return status;
}

static fmx_status update_lowered(fmx_session *session, const struct lowered_system *lowered,
                                 fmx_error *error)
{
    if (lowered->system.atom_count != session->atom_count)
        return fail_on_atom_count(lowered->system.atom_count, session->atom_count, error);
    struct description description;
    fmx_status status =
        description_pack(&description, &lowered->system, !session->route.inline_arrays, error);
    if (status == FMX_OK)
        status = session_replace_description(session, &description, error);
    if (status != FMX_OK)
        return status;
    session->has_ended = adopt_system(session, lowered, &session->lost) != FMX_OK;
    return session->has_ended ? session_report_lost(session, error) : FMX_OK;
}

fmx_status fmx_session_update(fmx_session *session, const fmx_system *system, fmx_error *error)
{
    if (!session)
        return fail(error, FMX_ERROR_INPUT, "the session is NULL");
    if (session->under_way)
        return fail(error, FMX_ERROR_INPUT, "a step is under way: call fmx_wait first");
    struct lowered_system lowered = {0};
    fmx_status status = session_read_system(system, &lowered, error);
    if (status == FMX_OK)
        status = update_lowered(session, &lowered, error);
    lowered_system_free(&lowered);
    return status;
}

void fmx_session_close(fmx_session *session)
{
    if (!session)
        return;
    connection_close(&session->connection);
    descriptor_close(&session->memory);
    frame_clear(&session->description.open);
    release_system(session);
    exchange_unmap(&session->arrays);
    explicit_bzero(&session->route, sizeof session->route);
    free(session);
}

fmx_session_info session_info(const fmx_session_info *fixed, const struct session_counts *counts)
{
    fmx_session_info info = *fixed;
    info.steps = counts->steps.steps;
    info.searches = counts->steps.searches;
    info.prunes = counts->steps.prunes;
    info.repeats = counts->steps.repeats;
    info.device_bytes = counts->steps.device_bytes;
    info.recoveries = counts->recoveries;
    return info;
}

bool same_splitting(const fmx_session_info *a, const fmx_session_info *b)
{
    return a->pme_order == b->pme_order && a->ewald_alpha == b->ewald_alpha &&
           memcmp(a->pme_grid, b->pme_grid, sizeof a->pme_grid) == 0;
}

fmx_status fmx_session_describe(const fmx_session *session, fmx_session_info *info,
                                fmx_error *error)
{
    if (!session)
        return fail(error, FMX_ERROR_INPUT, "the session is NULL");
    const fmx_session_info own = session_info(&session->info, &session->counts);
    return sized_write("fmx_session_info", info, &own, sizeof own, error);
}
