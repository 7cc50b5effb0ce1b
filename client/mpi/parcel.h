/* A system in a form that MPI can carry: lowered, in the engine's units, and packed. */
#ifndef CLIENT_MPI_PARCEL_H
#define CLIENT_MPI_PARCEL_H

#include "client/lib/order.h"
#include "proto/system_codec.h"

/* What every rank needs to know of a system. */
struct outline {
    size_t atom_count;
    struct step_context context; /* with the caller's units */
    bool is_periodic;
    size_t bytes; /* of the packed message */
};

/* It must start as zeros, and be freed in any case. */
struct parcel {
    struct outline outline;
    uint8_t *packed;
    Fmx__System *message;
    struct decoded_system decoded;
    struct lowered_system lowered; /* borrows from the last two */
};

/* Checks a caller's system, and sets the outline and the packed message. */
fmx_status parcel_pack(struct parcel *parcel, const fmx_system *system, fmx_error *error);
/* Sets `lowered` from those. */
fmx_status parcel_unpack(struct parcel *parcel, fmx_error *error);
void parcel_free(struct parcel *parcel);

#endif
