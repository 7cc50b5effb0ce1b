/* Budgets a process's file descriptors, and lets it refuse a client when it has none left. */
#ifndef DAEMON_DESCRIPTOR_LIMIT_H
#define DAEMON_DESCRIPTOR_LIMIT_H

#include "forcemux_types.h"

/* Raises the soft RLIMIT_NOFILE to the hard one. Fails if that is too low to run a daemon. */
fmx_status raise_descriptor_limit(fmx_error *error);

/* The descriptors that clients may have: RLIMIT_NOFILE, less those that are open now and
 * `reserved_count` more for the process's own use. */
uint64_t get_descriptor_budget(uint64_t reserved_count);

/*
 * One descriptor is kept open as a spare. Release it just before accepting or receiving a client's
 * socket, and restore it just after. If that fails, the socket took the last descriptor: send the
 * client `error`, close the socket and restore again. For one thread of a process.
 */
void release_spare_descriptor(void);
fmx_status restore_spare_descriptor(fmx_error *error);

#endif
