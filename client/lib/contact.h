/* Finds a session a worker, and gives the worker its system. */
#ifndef CLIENT_LIB_CONTACT_H
#define CLIENT_LIB_CONTACT_H

#include "client/lib/session.h"

fmx_status description_pack(struct description *description, const fmx_system *system,
                            bool shares_memory, fmx_error *error);

/* Replaces the session's connection by one that a worker has. `device` may be FMX_ANY_DEVICE. */
fmx_status contact_worker(fmx_session *session, int device, fmx_error *error);

/* Sends a description, and takes up the worker's memory and PME parameters for it. `refusal` is
 * set in place of `error` if the worker keeps the system that it has. */
fmx_status contact_describe(fmx_session *session, const struct description *description,
                            fmx_error *refusal, fmx_error *error);

#endif
