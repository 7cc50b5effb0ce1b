/* Gets a session a new worker when it has lost its own. */
#include "client/lib/recovery.h"

#include "client/lib/contact.h"
#include "proto/error.h"
#include "proto/polling.h"

#include <poll.h>

enum {
    /* The daemon needs three deaths of a worker to find the system that causes them. */
    MOST_LOSSES = 10,
    /* Between attempts. A worker's restart needs none, since the daemon holds a Hello meanwhile. */
    FIRST_PAUSE_MS = 10,
    LAST_PAUSE_MS = 160,
};

struct attempts {
    fmx_session *session;
    uint64_t deadline_ns;
    int pause_ms;
    int losses; /* of workers that had taken the session */
};

static struct attempts attempts_begin(fmx_session *session)
{
    const uint64_t allowed = (uint64_t)(session->route.recovery_seconds * NS_A_SECOND);
    return (struct attempts){session, now_ns() + allowed, FIRST_PAUSE_MS, 0};
}

/* Waits for the next attempt. False if there is to be none. */
static bool attempts_go_on(struct attempts *attempts)
{
    if (attempts->losses >= MOST_LOSSES || now_ns() >= attempts->deadline_ns)
        return false;
    const struct pulse *pulse = attempts->session->connection.pulse;
    for (int waited = 0; waited < attempts->pause_ms; waited += FIRST_PAUSE_MS) {
        if (pulse)
            pulse->beat(pulse->data);
        poll(NULL, 0, FIRST_PAUSE_MS);
    }
    if (attempts->pause_ms < LAST_PAUSE_MS)
        attempts->pause_ms *= 2;
    return true;
}

static bool is_outage(fmx_status status)
{
    return status == FMX_ERROR_CONNECTION || status == FMX_ERROR_DEVICE;
}

/* The deadline is for finding a worker, which may then have to compile kernels. */
static fmx_status attempt(struct attempts *attempts, int device, uint64_t deadline_ns,
                          fmx_error *error)
{
    fmx_session *session = attempts->session;
    session->connection.deadline_ns = deadline_ns;
    fmx_status status = contact_worker(session, device, error);
    session->connection.deadline_ns = 0;
    if (status != FMX_OK)
        return status;
    status = contact_describe(session, &session->description, error, error);
    attempts->losses += is_outage(status);
    return status;
}

/* A quota may be taken up by this very session, until the daemon notices that it has gone. */
static bool may_pass(fmx_status status)
{
    return is_outage(status) || status == FMX_ERROR_LIMIT;
}

/* The session goes back to its device, so that a restart leaves the devices' loads as they were.
 * It takes any other if the daemon refuses it that one, or once half of the time has passed. */
static fmx_status reopen(fmx_session *session, fmx_error *error)
{
    struct attempts attempts = attempts_begin(session);
    const uint64_t halfway = attempts.deadline_ns / 2 + now_ns() / 2;
    const int home = session->info.device;
    fmx_status status;
    do {
        const bool prefers_home = now_ns() < halfway;
        status = prefers_home ? attempt(&attempts, home, halfway, error) : FMX_OK;
        if (!prefers_home || (status != FMX_OK && status != FMX_ERROR_CONNECTION))
            status = attempt(&attempts, FMX_ANY_DEVICE, attempts.deadline_ns, error);
    } while (may_pass(status) && attempts_go_on(&attempts));
    return status;
}

static fmx_status replace_worker(fmx_session *session, int earlier, fmx_error *error)
{
    if (earlier >= MOST_LOSSES)
        return fail(error, session->lost.status, "that has happened %d times in a row",
                    earlier + 1);
    const fmx_session_info before = session->info;
    fmx_error cause;
    fmx_status status = reopen(session, &cause);
    if (status != FMX_OK)
        return fail(error, status, "it could not be opened again: %s", cause.message);
    if (session->region_count > 1 && !same_splitting(&before, &session->info))
        return fail(error, session->lost.status,
                    "its new daemon chose other PME parameters than the other regions have");
    return FMX_OK;
}

static fmx_status give_up(fmx_session *session, fmx_error *error)
{
    session->has_ended = true;
    connection_close(&session->connection);
    return session_report_lost(session, error);
}

fmx_status recover(fmx_session *session, int earlier, fmx_error *error)
{
    const fmx_error loss = session->lost;
    if (session->has_ended || !is_outage(loss.status) || session->route.recovery_seconds == 0)
        return give_up(session, error);
    fmx_error cause;
    if (replace_worker(session, earlier, &cause) != FMX_OK) {
        error_write(&session->lost, cause.status, "%s; %s", loss.message, cause.message);
        return give_up(session, error);
    }
    session->lost.status = FMX_OK;
    session->earlier_counts = session->counts.steps;
    session->owes_regions = session->regions != NULL;
    session->counts.recoveries++;
    return FMX_OK;
}

fmx_status open_patiently(fmx_session *session, int device, fmx_error *error)
{
    struct attempts attempts = attempts_begin(session);
    fmx_status status = attempt(&attempts, device, 0, error);
    attempts.deadline_ns = attempts_begin(session).deadline_ns;
    /* A device that is offline from the start is the caller's to hear of. */
    while ((attempts.losses ? is_outage(status) : status == FMX_ERROR_CONNECTION) &&
           attempts_go_on(&attempts))
        status = attempt(&attempts, device, attempts.deadline_ns, error);
    return status;
}
