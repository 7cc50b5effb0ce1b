/* The directory of the keys that a daemon accepts, each in a file NAME.key. */
#ifndef DAEMON_NETWORK_KEYRING_H
#define DAEMON_NETWORK_KEYRING_H

#include "proto/key.h"

/* Refuses a directory in which another user could put a key. */
fmx_status keyring_check(const char *directory, fmx_error *error);

/* Reads the file anew, so that a change needs no restart. The status is as from key_read. */
fmx_status keyring_find(const char *directory, const char *name, struct key *key, fmx_error *error);

#endif
