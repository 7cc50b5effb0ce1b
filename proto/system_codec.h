/* Turns a system's description into its protobuf message, in the engine's units, and back. */
#ifndef PROTO_SYSTEM_CODEC_H
#define PROTO_SYSTEM_CODEC_H

#include "proto/forcemux.pb-c.h"
#include "proto/system_check.h"

/* `system` has been lowered, and outlives the message, which borrows its index arrays. */
fmx_status system_encode(const fmx_system *system, Fmx__System **message, fmx_error *error);
/* Accepts NULL. */
void system_message_free(Fmx__System *message);

/* It must start as zeros, and be freed whether or not decoding succeeds. */
struct decoded_system {
    fmx_system system;
    fmx_site *sites;
    fmx_perturbation *perturbations;
    fmx_terms term_lists[MAX_TERM_LISTS];
};

/* Checks the arrays' lengths, then runs system_check. The result borrows the message's arrays. */
fmx_status system_decode(const Fmx__System *message, struct decoded_system *decoded,
                         fmx_error *error);

void decoded_system_free(struct decoded_system *decoded);

#endif
