/* The secret that a client on the network shares with a daemon, and the file that holds it. */
#ifndef PROTO_KEY_H
#define PROTO_KEY_H

#include "forcemux_types.h"

enum { KEY_NAME_SIZE = 41, KEY_SECRET_SIZE = 32 };

struct key {
    char name[KEY_NAME_SIZE]; /* the identity of whoever holds it */
    uint8_t secret[KEY_SECRET_SIZE];
};

/* A valid name is safe in a path and in a log. `name` need not end in NUL. */
bool key_name_is_valid(const char *name, size_t length);

fmx_status key_create(const char *name, struct key *key, fmx_error *error);
/* Never replaces a file. */
fmx_status key_write(const struct key *key, const char *path, fmx_error *error);
/* Refuses a file that others can read or write. FMX_ERROR_INPUT is a verdict on the file, and
 * FMX_ERROR_SYSTEM a failure that may pass. */
fmx_status key_read(const char *path, struct key *key, fmx_error *error);

#endif
