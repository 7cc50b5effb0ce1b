/* The part of the configuration that a running daemon can change: users' allowances, and deadlines.
 */
#include "daemon/supervisor/policy.h"

#include "proto/error.h"
#include "proto/grant.h"

#include <inttypes.h>
#include <pwd.h>
#include <stdlib.h>

#define MOST_BYTES (UINT64_C(1) << 50)
#define DAY_SECONDS 86400

static const struct quantity {
    const char *key;
    size_t offset; /* in struct allowance if it is for each user, else in struct policy */
    bool for_each_user, is_limit, is_bytes;
    uint64_t most;
    bool may_be_zero, may_be_automatic;
} quantities[] = {
    {"hang_seconds", offsetof(struct policy, hang_seconds), .most = DAY_SECONDS},
    {"busy_seconds", offsetof(struct policy, busy_seconds), .most = DAY_SECONDS},
    {"drain_seconds", offsetof(struct policy, drain_seconds), .most = DAY_SECONDS,
     .may_be_zero = true},
    {"weight", offsetof(struct allowance, weight), true, .most = 1000},
    {"max_sessions", offsetof(struct allowance, max_sessions), true, true, .most = UINT32_MAX,
     .may_be_automatic = true},
    {"max_connections", offsetof(struct allowance, max_connections), true, true,
     .most = UINT32_MAX},
    {"max_memory", offsetof(struct allowance, max_memory), true, true, true, .most = MOST_BYTES,
     .may_be_automatic = true},
    {"max_step_work", offsetof(struct allowance, max_step_work), true, true, .most = UINT32_MAX},
};

enum { QUANTITY_COUNT = sizeof quantities / sizeof *quantities };

void policy_init(struct policy *policy)
{
    policy->hang_seconds = 10;
    policy->busy_seconds = 300;
    policy->drain_seconds = 0;
    policy->usual = (struct allowance){.weight = 1,
                                       .max_sessions = AUTOMATIC,
                                       .max_connections = 2048,
                                       .max_memory = AUTOMATIC,
                                       .max_step_work = 32000000};
    policy->rule_count = 0;
}

static const struct quantity *find_quantity(const char *key)
{
    for (size_t i = 0; i < QUANTITY_COUNT; i++)
        if (strcmp(key, quantities[i].key) == 0)
            return &quantities[i];
    return NULL;
}

const char *policy_key(size_t index)
{
    return index < QUANTITY_COUNT ? quantities[index].key : NULL;
}

static uint64_t *place_in(void *holder, const struct quantity *quantity)
{
    return (uint64_t *)((char *)holder + quantity->offset);
}

/* 0 for what is not a unit of the quantity. */
static uint64_t unit_size(const struct quantity *quantity, const char *unit)
{
    if (!quantity->is_bytes)
        return *unit == '\0';
    return strcmp(unit, "MiB") == 0 ? 1 << 20 : strcmp(unit, "GiB") == 0 ? 1 << 30 : 0;
}

static fmx_status parse(const struct quantity *quantity, const char *value, uint64_t *number,
                        fmx_error *error)
{
    if (quantity->is_limit && strcmp(value, "unlimited") == 0) {
        *number = UNLIMITED;
        return FMX_OK;
    }
    if (quantity->may_be_automatic && strcmp(value, "auto") == 0) {
        *number = AUTOMATIC;
        return FMX_OK;
    }
    char *end = NULL;
    const uint64_t count = strtoull(value, &end, 10);
    const uint64_t unit = unit_size(quantity, end + strspn(end, " "));
    const unsigned least = !quantity->may_be_zero;
    if (unit && end != value && *value != '-' && count >= least && count <= quantity->most / unit) {
        *number = count * unit;
        return FMX_OK;
    }
    if (quantity->is_bytes)
        return fail(error, FMX_ERROR_INPUT,
                    "%s: '%s' is not unlimited, or a whole number of MiB or GiB, as in 512 MiB, "
                    "or auto",
                    quantity->key, value);
    return fail(error, FMX_ERROR_INPUT, "%s: '%s' is not %sa whole number from %u to %" PRIu64 "%s",
                quantity->key, value, quantity->is_limit ? "unlimited, or " : "", least,
                quantity->most, quantity->may_be_automatic ? ", or auto" : "");
}

static fmx_status parse_section(const char *section, struct user *user, fmx_error *error)
{
    const size_t kind_length = strcspn(section, " ");
    const char *name = section + kind_length + strspn(section + kind_length, " ");
    *user = (struct user){.uid = NO_UID};
    if (*name && strncmp(section, "key ", kind_length + 1) == 0) {
        if (snprintf(user->key, KEY_NAME_SIZE, "%s", name) >= KEY_NAME_SIZE || strchr(name, ' '))
            return fail(error, FMX_ERROR_INPUT, "'%s' cannot be a key's name", name);
        return FMX_OK;
    }
    if (!*name || strncmp(section, "user ", kind_length + 1) != 0)
        return fail(error, FMX_ERROR_INPUT,
                    "[%s] is not [user NAME] or [key NAME] or [device WORD]", section);
    if (grant_parse_number(name, &user->uid))
        return FMX_OK;
    const struct passwd *entry = getpwnam(name);
    if (!entry)
        return fail(error, FMX_ERROR_INPUT, "there is no user '%s'", name);
    user->uid = entry->pw_uid;
    return FMX_OK;
}

/* rule_count if there is none. */
static size_t find_rule(const struct policy *policy, const struct user *user)
{
    size_t index = 0;
    while (index < policy->rule_count && !user_equal(&policy->rules[index].user, user))
        index++;
    return index;
}

fmx_status policy_set(struct policy *policy, const char *section, const char *key,
                      const char *value, fmx_error *error)
{
    const struct quantity *quantity = find_quantity(key);
    if (!quantity || (*section && !quantity->for_each_user))
        return fail(error, FMX_ERROR_INPUT,
                    "'%s' is under [%s], but only a user's weight and quotas go in a section", key,
                    section);
    if (!*section)
        return parse(quantity, value,
                     place_in(quantity->for_each_user ? (void *)&policy->usual : policy, quantity),
                     error);
    struct user user;
    const fmx_status status = parse_section(section, &user, error);
    if (status != FMX_OK)
        return status;
    const size_t index = find_rule(policy, &user);
    if (index == MAX_RULES)
        return fail(error, FMX_ERROR_LIMIT, "over %d users have a section", MAX_RULES);
    if (index == policy->rule_count)
        policy->rules[policy->rule_count++] = (struct rule){.user = user};
    return parse(quantity, value, place_in(&policy->rules[index].allowance, quantity), error);
}

struct allowance policy_allowance(const struct policy *policy, const struct user *user)
{
    const size_t index = find_rule(policy, user);
    struct allowance usual = policy->usual;
    struct allowance own = index < policy->rule_count ? policy->rules[index].allowance : usual;
    for (const struct quantity *quantity = quantities; quantity < quantities + QUANTITY_COUNT;
         quantity++)
        if (quantity->for_each_user && *place_in(&own, quantity) == 0)
            *place_in(&own, quantity) = *place_in(&usual, quantity);
    return own;
}
