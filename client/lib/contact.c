/* Finds a session a worker, and gives the worker its system. */
#include "client/lib/contact.h"

#include "client/lib/rank.h"
#include "proto/error.h"
#include "proto/system_codec.h"

#include <stdio.h>
#include <string.h>

fmx_status description_pack(struct description *description, const fmx_system *system,
                            bool shares_memory, fmx_error *error)
{
    Fmx__Open open = FMX__OPEN__INIT;
    open.shared_memory = shares_memory;
    Fmx__Request request = FMX__REQUEST__INIT;
    request.kind_case = FMX__REQUEST__KIND_OPEN;
    request.open = &open;
    *description = (struct description){.arrays = exchange_arrays_of(system),
                                        .length_unit = units_of(system).length};
    fmx_status status = system_encode(system, &open.system, error);
    if (status == FMX_OK)
        status = frame_pack(&description->open, &request.base, error);
    system_message_free(open.system);
    return status;
}

fmx_status contact_worker(fmx_session *session, int device, fmx_error *error)
{
    struct route *route = &session->route;
    Fmx__Hello hello = FMX__HELLO__INIT;
    hello.purpose = FMX__PURPOSE__PURPOSE_SESSION;
    hello.label = (ProtobufCBinaryData){strlen(route->label), (uint8_t *)route->label};
    hello.atom_count = session->atom_count;
    hello.is_recovering = session->lost.status != FMX_OK;
    hello.rank_known = rank_by_environment(&hello.rank);
    hello.device_selected = device != FMX_ANY_DEVICE;
    hello.device = hello.device_selected ? (uint32_t)device : 0;

    connection_close(&session->connection);
    Fmx__Reply *reply = NULL;
    fmx_status status =
        connection_greet(&session->connection, &route->endpoint, &hello, &reply, error);
    if (status != FMX_OK)
        return status;
    const Fmx__Welcome *welcome = reply->welcome;
    if (welcome->device < welcome->n_devices) {
        const Fmx__Device *given = welcome->devices[welcome->device];
        session->info.device = (int)welcome->device;
        session->info.device_is_gpu = given->is_gpu;
        snprintf(session->info.device_name, sizeof session->info.device_name, "%s", given->name);
    } else {
        status = fail(error, FMX_ERROR_PROTOCOL, "the daemon named a device that it does not list");
    }
    message_free(reply);
    return status;
}

/* `memory` is NULL for inline arrays. */
static fmx_status take_opened(fmx_session *session, const struct description *description,
                              const Fmx__Opened *opened, int *memory, fmx_error *error)
{
    session->step_number = session->division = 0;
    session->info.ewald_alpha = opened->ewald_alpha * description->length_unit;
    session->info.pme_order = opened->pme_order;
    if (opened->n_pme_grid == 3)
        memcpy(session->info.pme_grid, opened->pme_grid, sizeof session->info.pme_grid);
    session->counts.steps.device_bytes = opened->device_bytes;
    if (!memory)
        return FMX_OK;
    fmx_status status = exchange_replace(session->atom_count, description->arrays, *memory,
                                         &session->arrays, error);
    if (status == FMX_OK && session->keeps_memory) {
        descriptor_close(&session->memory);
        session->memory = *memory;
        *memory = NO_DESCRIPTOR;
    }
    return status;
}

fmx_status contact_describe(fmx_session *session, const struct description *description,
                            fmx_error *refusal, fmx_error *error)
{
    struct connection *connection = &session->connection;
    int descriptor = NO_DESCRIPTOR, *memory = session->route.inline_arrays ? NULL : &descriptor;
    Fmx__Reply *reply = NULL;
    fmx_status status = connection_send_frame(connection, &description->open, error);
    if (status == FMX_OK)
        status = connection_receive(connection, FMX__REPLY__KIND_OPENED, &reply, memory, error);
    const Fmx__Failure *failure = status == FMX_OK ? reply->opened->refusal : NULL;
    if (failure)
        status = fail(refusal, (fmx_status)failure->status, "%s", failure->message);
    else if (status == FMX_OK)
        status = take_opened(session, description, reply->opened, memory, error);
    descriptor_close(&descriptor);
    message_free(reply);
    return status;
}
