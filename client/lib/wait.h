/* Waits for the worker's answer. */
#ifndef CLIENT_LIB_WAIT_H
#define CLIENT_LIB_WAIT_H

#include "client/lib/session.h"

fmx_status send_wake(struct connection *connection, fmx_error *error);

/* Fails if the worker goes away or times out before it has answered the step under way in shared
 * memory. */
fmx_status wait_for_answer(fmx_session *session, fmx_error *error);

/* True if the other end of a Unix socket has closed it, or shut it down. */
bool socket_is_forsaken(int socket);

#endif
