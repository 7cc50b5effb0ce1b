/* Decides who may connect and which devices they may use, and ends what a grant no longer covers.
 */
#ifndef DAEMON_SUPERVISOR_ADMISSION_H
#define DAEMON_SUPERVISOR_ADMISSION_H

#include "daemon/supervisor/pool.h"

/* A bit for each of the node's devices. */
typedef uint64_t device_set;

struct admission {
    struct pool *pool;
    uv_fs_event_t watch; /* on the grants' directory, if there is one */
};

/* The watch keeps no loop running. */
fmx_status admission_start(struct admission *admission, struct pool *pool, fmx_error *error);

/* For a connection to the Unix socket, whose mode is the first line of defence. */
fmx_status admission_identify(const struct admission *admission, int socket, struct peer *peer,
                              fmx_error *error);

/* Fails unless there is at least one. */
fmx_status admission_find_devices(struct admission *admission, const struct peer *peer,
                                  device_set *devices, fmx_error *error);

#endif
