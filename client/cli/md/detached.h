/* Calls a function in a child process that completes it even if this process is killed. */
#ifndef CLIENT_CLI_MD_DETACHED_H
#define CLIENT_CLI_MD_DETACHED_H

#include "forcemux_types.h"

typedef fmx_status detached_function(void *argument, fmx_error *error);

/* Waits for the result. `function` must not use MPI, and its changes to memory may be discarded. */
fmx_status call_detached(detached_function *function, void *argument, fmx_error *error);

/* For `forcemux run`: waits for the children that clients of its private daemon have left behind.
 */
void wait_for_detached_calls(void);

#endif
