/* Finds the system that kills workers. */
#include "daemon/supervisor/docket.h"

#include "proto/error.h"

#include <inttypes.h>

enum {
    MEMORY_MS = 600000,
    /* A suspect runs alone for 16 steps, and 16 times longer after each further death, so that a
     * fault that takes a while to appear is pinned down too. */
    SOLO_BITS_PER_STRIKE = 4,
    MOST_STRIKES = 4,
    ENTRY_COUNT = sizeof(struct docket){0}.entries / sizeof(struct docket_entry),
};

static bool is_same_system(const struct docket_entry *entry, const struct session_record *session,
                           uint64_t now_ms)
{
    return now_ms < entry->expiry_ms && entry->atoms == session->atoms &&
           user_equal(&entry->peer.user, &session->peer.user);
}

static struct docket_entry *find(struct docket *docket, const struct session_record *session,
                                 uint64_t now_ms)
{
    for (struct docket_entry *entry = docket->entries; entry < docket->entries + ENTRY_COUNT;
         entry++)
        if (is_same_system(entry, session, now_ms) && entry->peer.pid == session->peer.pid)
            return entry;
    return NULL;
}

static struct docket_entry *enter(struct docket *docket, const struct session_record *session,
                                  uint64_t now_ms)
{
    struct docket_entry *entry = find(docket, session, now_ms);
    if (!entry) {
        entry = docket->entries;
        for (size_t i = 1; i < ENTRY_COUNT; i++)
            if (docket->entries[i].expiry_ms < entry->expiry_ms)
                entry = &docket->entries[i];
        *entry = (struct docket_entry){.peer = session->peer, .atoms = session->atoms};
    }
    entry->expiry_ms = now_ms + MEMORY_MS;
    return entry;
}

static bool was_busy(const struct node_device *device, size_t slot)
{
    const struct session_counters *counters = &device->counters->sessions[slot];
    return device->sessions[slot].id &&
           (counter_read(&counters->passes) % 2 || counter_read(&counters->chores) % 2);
}

bool docket_has_culprit(struct docket *docket, const struct node_device *device, uint64_t now_ms)
{
    size_t count = 0;
    const struct docket_entry *entry = NULL;
    for (size_t slot = 0; slot < MAX_DEVICE_SESSIONS; slot++)
        if (was_busy(device, slot) && count++ == 0)
            entry = find(docket, &device->sessions[slot], now_ms);
    return count == 1 && entry && entry->strikes > 0;
}

void docket_note_death(struct docket *docket, const struct node_device *device, bool convict,
                       uint64_t now_ms)
{
    docket->deaths++;
    for (size_t i = 0; convict && i < ENTRY_COUNT; i++)
        docket->entries[i].strikes = 0;
    for (size_t slot = 0; slot < MAX_DEVICE_SESSIONS; slot++) {
        const struct session_record *session = &device->sessions[slot];
        struct docket_entry *entry = session->id ? enter(docket, session, now_ms) : NULL;
        if (!entry || !was_busy(device, slot) || entry->death == docket->deaths)
            continue;
        entry->death = docket->deaths;
        entry->strikes += entry->strikes < MOST_STRIKES;
        entry->convicted |= convict;
        if (convict)
            log_write(LOG_LEVEL_ERROR,
                      "refusing the system of %" PRIu64
                      " atoms from %s, pid %d, which has killed a worker again while alone",
                      session->atoms, user_name(&session->peer.user).text, session->peer.pid);
    }
}

/* A process that was there and is not the culprit may go on with its own copy of the system. */
fmx_status docket_judge(struct docket *docket, const struct session_record *session,
                        uint64_t now_ms, uint32_t *solo_steps, fmx_error *error)
{
    *solo_steps = 0;
    if (docket->deaths == 0)
        return FMX_OK;
    const struct docket_entry *entry = find(docket, session, now_ms);
    for (size_t i = 0; !entry && i < ENTRY_COUNT; i++)
        if (docket->entries[i].convicted && is_same_system(&docket->entries[i], session, now_ms))
            entry = &docket->entries[i];
    if (entry && entry->convicted)
        return fail(error, FMX_ERROR_INPUT,
                    "this user's system of %" PRIu64
                    " atoms has killed the daemon's worker, and again while it was alone on the "
                    "device; it is refused for another %" PRIu64 " s",
                    session->atoms, (entry->expiry_ms - now_ms) / 1000);
    if (entry && entry->strikes)
        *solo_steps = 1U << SOLO_BITS_PER_STRIKE * entry->strikes;
    return FMX_OK;
}
