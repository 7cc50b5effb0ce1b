/* Packs a system for the leaders of the nodes, and unpacks it there. */
#include "client/mpi/parcel.h"

#include "client/lib/session.h"
#include "proto/error.h"
#include "proto/frame.h"

#include <stdlib.h>

static fmx_status pack(struct parcel *parcel, const Fmx__System *message, fmx_error *error)
{
    const size_t bytes = parcel->outline.bytes = fmx__system__get_packed_size(message);
    if (bytes > FRAME_LIMIT)
        return fail(error, FMX_ERROR_LIMIT, "the system takes %zu bytes, but the limit is %d",
                    bytes, FRAME_LIMIT);
    parcel->packed = malloc(bytes);
    if (!parcel->packed)
        return fail_out_of_memory(error);
    fmx__system__pack(message, parcel->packed);
    return FMX_OK;
}

fmx_status parcel_pack(struct parcel *parcel, const fmx_system *system, fmx_error *error)
{
    struct lowered_system lowered = {0};
    Fmx__System *message = NULL;
    fmx_status status = session_read_system(system, &lowered, error);
    if (status == FMX_OK && lowered.system.region_count > 1)
        status = fail(error, FMX_ERROR_INPUT,
                      "a split system's region_count must be 0: the library divides it");
    if (status == FMX_OK)
        status = system_encode(&lowered.system, &message, error);
    if (status == FMX_OK) {
        parcel->outline = (struct outline){.atom_count = lowered.system.atom_count,
                                           .context = step_context_of(&lowered),
                                           .is_periodic = lowered.system.cutoff && !lowered.no_box};
        status = pack(parcel, message, error);
    }
    system_message_free(message);
    lowered_system_free(&lowered);
    return status;
}

fmx_status parcel_unpack(struct parcel *parcel, fmx_error *error)
{
    parcel->message = fmx__system__unpack(NULL, parcel->outline.bytes, parcel->packed);
    if (!parcel->message)
        return fail_out_of_memory(error);
    fmx_status status = system_decode(parcel->message, &parcel->decoded, error);
    parcel->lowered.system = parcel->decoded.system;
    parcel->lowered.no_box = parcel->outline.context.no_box;
    return status;
}

void parcel_free(struct parcel *parcel)
{
    decoded_system_free(&parcel->decoded);
    fmx__system__free_unpacked(parcel->message, NULL);
    free(parcel->packed);
}
