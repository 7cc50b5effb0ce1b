/* Carries a step between its messages and an exchange, for a client that shares no memory. */
#ifndef DAEMON_WORKER_INLINE_STEP_H
#define DAEMON_WORKER_INLINE_STEP_H

#include "daemon/stream.h"
#include "proto/exchange.h"

/* Checks that the request is a whole Step, and copies out its positions and box. */
fmx_status inline_step_store(const Fmx__Request *request, size_t atom_count,
                             const struct exchange_map *exchange, fmx_box *box, fmx_error *error);

/* Sends the answer that is in the exchange as a Result. */
void inline_step_reply(const struct exchange_map *exchange, size_t atom_count,
                       struct stream *stream);

#endif
