/* Admits a user's systems only while they leave host memory for the other users. */
#include "daemon/worker/memory_budget.h"

#include "daemon/reserve.h"
#include "proto/error.h"
#include "proto/frame.h"

#include <sys/param.h>

constexpr uint64_t MAX_RETAINED_BYTES = 1 << 30;

static double to_mebibytes(uint64_t bytes)
{
    return (double)bytes / (1 << 20);
}

/* Under the budget's lock. Whether the account may hold `bytes` more. */
static fmx_status check_reserve(const struct host_memory_budget *budget,
                                const struct account *account, uint64_t bytes, fmx_error *error)
{
    const struct resource_usage usage = {budget->capacity, budget->used, account->host_bytes};
    const uint64_t limit = get_user_limit(usage, quota_get_policy(&account->quota));
    if (!account->quota.leaves_reserve || usage.own + bytes <= limit)
        return FMX_OK;
    return fail(error, FMX_ERROR_LIMIT,
                "out of host memory for %s: %.1f MiB more are needed, the user has %.1f MiB, and "
                "max_memory = auto allows %.1f MiB while %.1f of %.1f MiB are in use",
                user_name(&account->user).text, to_mebibytes(bytes), to_mebibytes(usage.own),
                to_mebibytes(limit), to_mebibytes(usage.total), to_mebibytes(usage.capacity));
}

fmx_status set_host_memory_charge(struct host_memory_budget *budget, struct account *account,
                                  uint64_t *charge, uint64_t bytes, fmx_error *error)
{
    pthread_mutex_lock(&budget->lock);
    const fmx_status status =
        bytes > *charge ? check_reserve(budget, account, bytes - *charge, error) : FMX_OK;
    if (status == FMX_OK) {
        budget->used = budget->used - *charge + bytes;
        account->host_bytes = account->host_bytes - *charge + bytes;
        *charge = bytes;
    }
    pthread_mutex_unlock(&budget->lock);
    return status;
}

uint64_t get_description_limit(const struct host_memory_budget *budget,
                               const struct account *account)
{
    return account->quota.leaves_reserve
               ? MIN(subtract_reserve(budget->capacity) / BUILD_COPIES, FRAME_LIMIT)
               : FRAME_LIMIT;
}

/* A description that is being built is counted twice, which can only make this one wait longer. */
bool reserve_description_bytes(struct host_memory_budget *budget, struct account *account,
                               uint64_t bytes)
{
    const uint64_t total = account->description_bytes + bytes;
    pthread_mutex_lock(&budget->lock);
    const bool fits = total <= FRAME_LIMIT &&
                      check_reserve(budget, account, BUILD_COPIES * total, nullptr) == FMX_OK;
    pthread_mutex_unlock(&budget->lock);
    if (!fits && account->description_bytes)
        return false;
    account->description_bytes = total;
    return true;
}

uint64_t get_retained_memory_limit(const struct host_memory_budget *budget,
                                   const struct account *account)
{
    const uint64_t limit =
        account->quota.leaves_reserve ? budget->capacity / 2 : account->quota.memory_limit;
    return MIN(limit, MAX_RETAINED_BYTES);
}
