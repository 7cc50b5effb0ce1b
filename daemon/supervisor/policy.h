/* The part of the configuration that a running daemon can change: users' allowances, and deadlines.
 */
#ifndef DAEMON_SUPERVISOR_POLICY_H
#define DAEMON_SUPERVISOR_POLICY_H

#include "daemon/user.h"
#include "forcemux_types.h"

enum { MAX_RULES = 1024 };

struct policy {
    uint64_t hang_seconds, busy_seconds, drain_seconds;
    struct allowance usual;
    size_t rule_count;
    struct rule {
        struct user user;
        struct allowance allowance; /* 0 where the usual one holds */
    } rules[MAX_RULES];
};

void policy_init(struct policy *policy);
/* The keys in turn, and then NULL. */
const char *policy_key(size_t index);
/* `section` is "user NAME", "user UID", "key NAME", or empty for the whole daemon. */
fmx_status policy_set(struct policy *policy, const char *section, const char *key,
                      const char *value, fmx_error *error);

struct allowance policy_allowance(const struct policy *policy, const struct user *user);

#endif
