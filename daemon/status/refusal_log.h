/* Remembers the latest refusal of each user at a limit, for `forcemux doctor` to explain. */
#ifndef DAEMON_STATUS_REFUSAL_LOG_H
#define DAEMON_STATUS_REFUSAL_LOG_H

#include "daemon/user.h"
#include "forcemux_types.h"

/* Beyond this many users, the oldest record is replaced. */
enum { REFUSAL_LOG_CAPACITY = 64 };

struct refusal_record {
    struct user user;
    uint64_t time_ns; /* as from now_ns; 0 in a free record */
    fmx_error error;
};

struct refusal_log {
    struct refusal_record records[REFUSAL_LOG_CAPACITY];
};

/* Ignores any error but FMX_ERROR_LIMIT. */
void refusal_log_add(struct refusal_log *log, const struct user *user, const fmx_error *error);
/* NULL if the user has no record. */
const struct refusal_record *refusal_log_find(const struct refusal_log *log,
                                              const struct user *user);

#endif
