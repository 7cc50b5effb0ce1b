/* Gets a session a new worker when it has lost its own. */
#ifndef CLIENT_LIB_RECOVERY_H
#define CLIENT_LIB_RECOVERY_H

#include "client/lib/session.h"

/*
 * Makes good the loss in `session->lost`, and clears it: a worker has the session's system again,
 * and the positions are in place. Otherwise the session has ended, and `error` says why. `earlier`
 * counts the losses that the caller's present request has met before this one.
 */
fmx_status recover(fmx_session *session, int earlier, fmx_error *error);

/* Finds a new session its first worker, on `device` or FMX_ANY_DEVICE, and outlasts a restart. */
fmx_status open_patiently(fmx_session *session, int device, fmx_error *error);

#endif
