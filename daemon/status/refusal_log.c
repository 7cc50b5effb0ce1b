/* Remembers the latest refusal of each user at a limit, for `forcemux doctor` to explain. */
#include "daemon/status/refusal_log.h"

#include "proto/polling.h"

const struct refusal_record *refusal_log_find(const struct refusal_log *log,
                                              const struct user *user)
{
    for (size_t i = 0; i < REFUSAL_LOG_CAPACITY; i++)
        if (log->records[i].time_ns && user_equal(&log->records[i].user, user))
            return &log->records[i];
    return nullptr;
}

void refusal_log_add(struct refusal_log *log, const struct user *user, const fmx_error *error)
{
    if (error->status != FMX_ERROR_LIMIT)
        return;
    size_t oldest = 0;
    for (size_t i = 1; i < REFUSAL_LOG_CAPACITY; i++)
        if (log->records[i].time_ns < log->records[oldest].time_ns)
            oldest = i;
    const struct refusal_record *previous = refusal_log_find(log, user);
    const size_t index = previous ? (size_t)(previous - log->records) : oldest;
    log->records[index] = (struct refusal_record){*user, now_ns(), *error};
}
