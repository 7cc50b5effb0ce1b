/* Takes a step from the session's arrays to the worker, and its answer back into them. */
#ifndef CLIENT_LIB_TRIP_H
#define CLIENT_LIB_TRIP_H

#include "client/lib/session.h"

/* Writes positions, given in the system's units, to the session's. The order must be set. */
void trip_store(fmx_session *session, fmx_precision precision, const void *given);

/* Sends the session's order and positions, and `regions`, which are valid, unless it is NULL. All
 * stay in the session, to be sent again if the worker is lost. A failure shows in trip_finish. */
void trip_start(fmx_session *session, const uint8_t *regions);

/* On success the results are in the session's arrays and their control page. */
fmx_status trip_finish(fmx_session *session, fmx_error *error);

#endif
