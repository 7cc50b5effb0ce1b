/* A session's life in the worker, outside its steps: opening, messages, and the end. */
#include "daemon/worker/session.h"

#include "daemon/driver_cache.h"
#include "daemon/stream.h"
#include "daemon/worker/inline_step.h"
#include "daemon/worker/instance.h"
#include "proto/error.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>

/* For the description of the system to arrive, which may be a gigabyte. */
enum { OPEN_SECONDS = 60 };

struct session {
    struct sessions *sessions;
    LIST_ENTRY(session) link;
    struct order admission;
    struct account *account;
    struct stream stream;
    bool connected, leaving, opened;
    bool expects_system;    /* the next frame is an Open */
    size_t open_bytes;      /* of that frame, once its length is known and until it is built */
    bool awaits_room;       /* else they count among the account's description_bytes */
    uint32_t inline_number; /* of the last step that came in a message */
    bool owes_result;
    struct job job;

    /* While the chore is pending, the rest belongs to its thread. */
    struct chore chore;
    struct frame open_frame;
    fmx_error open_error;
    bool device_failed;
    struct instance current;
    struct instance next; /* built beside the current one, which stays if that fails */
};

static void queue_chore(struct session *session, void (*run)(void *), void (*after)(void *),
                        bool frees)
{
    struct chore *chore = &session->chore;
    chore->run = run;
    chore->after = after;
    chore->frees = frees;
    chore->solo = !frees && session->admission.solo_steps > 0;
    chore_queue(chore);
}

static bool find_room(struct session *session)
{
    session->awaits_room = !reserve_description_bytes(&session->sessions->host_memory,
                                                      session->account, session->open_bytes);
    stream_set_deadline(&session->stream, session->awaits_room ? 0 : OPEN_SECONDS,
                        "the system's description");
    return !session->awaits_room;
}

static void give_up_room(struct session *session)
{
    if (!session->awaits_room)
        session->account->description_bytes -= session->open_bytes;
    session->account->quota.recovering_count -= session->admission.is_recovering;
    session->admission.is_recovering = false;
    session->open_bytes = 0;
    session->awaits_room = false;
    for (struct session *other = LIST_FIRST(&session->sessions->all); other;
         other = LIST_NEXT(other, link))
        if (other->awaits_room && !stream_is_ending(&other->stream) && find_room(other))
            stream_expect(&other->stream, FRAME_LIMIT);
}

/* Destroys the current instance, and puts the next, if there is one, in its place. */
static void succeed(void *owner)
{
    struct session *session = owner;
    const int memory = session->current.memory;
    const size_t bytes = session->current.exchange.bytes;
    session->current.memory = NO_DESCRIPTOR;
    instance_destroy(&session->current);
    if (memory != NO_DESCRIPTOR)
        leftovers_add_memory(&session->sessions->leftovers, &session->admission.user, memory,
                             bytes);
    session->current = session->next;
    session->next = (struct instance){.memory = NO_DESCRIPTOR};
}

static void after_succeeding(void *owner);
static void begin_steps(struct session *session);

/* Takes the next step towards the end of the current instance. */
static void retire(struct session *session)
{
    if (atomic_load(&session->job.state) != JOB_OUTSIDE)
        driver_remove(session->sessions->driver, &session->job);
    else
        queue_chore(session, succeed, after_succeeding, true);
}

/* Takes the next step towards the end of a session whose client has gone. */
static void wind_down(struct session *session)
{
    struct sessions *sessions = session->sessions;
    if (session->chore.pending)
        return;
    if (session->current.simulation || session->next.simulation) {
        retire(session);
        return;
    }
    uint32_t slot = session->admission.slot;
    const fmx_error refusal = session->stream.refusal;
    frame_clear(&session->open_frame);
    give_up_room(session);
    session->account->leaving_count--;
    chores_resume(session->account);
    account_leave(session->account);
    LIST_REMOVE(session, link);
    free(session);
    sessions->on_ended(sessions, slot, &refusal, true);
}

static void after_succeeding(void *owner)
{
    struct session *session = owner;
    driver_wake(session->sessions->driver);
    if (!session->connected)
        wind_down(session);
    else if (!stream_is_ending(&session->stream))
        begin_steps(session);
}

static void build(void *owner)
{
    struct session *session = owner;
    struct engine *engine = session->sessions->engine;
    struct host_memory_budget *budget = &session->sessions->host_memory;
    if (leftovers_check(&session->sessions->leftovers, session->account,
                        get_retained_memory_limit(budget, session->account),
                        &session->open_error) != FMX_OK) {
        frame_clear(&session->open_frame);
        return;
    }
    const fmx_status status =
        instance_create(&session->next, engine, budget, session->account, &session->open_frame,
                        session->admission.atom_count, &session->open_error);
    /* With no step running, nothing else would show that the device is lost. */
    if (status == FMX_ERROR_DEVICE || status == FMX_ERROR_LIMIT) {
        fmx_error verdict;
        session->device_failed = engine_probe(engine, &verdict) == FMX_ERROR_DEVICE;
        if (session->device_failed)
            session->open_error = verdict;
    }
    if (status == FMX_ERROR_DEVICE && !session->device_failed)
        session->device_failed =
            diagnose_build_failure(session->sessions->settings, &session->open_error);
}

static void expect_request(struct session *session)
{
    size_t atoms = session->current.shared_memory ? 0 : session->admission.atom_count;
    size_t regions = session->current.exchange.regions ? atoms : 0;
    stream_expect(&session->stream, SMALL_FRAME_LIMIT + 3 * atoms * sizeof(float) + regions);
}

static void send_opened(struct session *session, Fmx__Opened *opened, int descriptor)
{
    Fmx__Reply reply = FMX__REPLY__INIT;
    reply.kind_case = FMX__REPLY__KIND_OPENED;
    reply.opened = opened;
    stream_send(&session->stream, &reply, descriptor);
    expect_request(session);
}

static void begin_steps(struct session *session)
{
    struct job *job = &session->job;
    *job = (struct job){.instance = &session->current,
                        .share = &session->account->share,
                        .atom_count = session->admission.atom_count,
                        .solo_steps = session->admission.solo_steps};
    /* A suspect's first update runs alone too. Its later ones must not each pause the device. */
    if (session->opened)
        session->admission.solo_steps = 0;
    session->inline_number = 0;
    job->control = session->current.exchange.control;
    job->counters = &session->sessions->counters->sessions[session->admission.slot];
    job->notify_answers = !session->current.shared_memory;
    job->request.simulation = session->current.simulation;
    counter_set(&job->counters->device_bytes, session->current.info.device_bytes);
    driver_add(session->sessions->driver, job);

    Fmx__Opened opened = FMX__OPENED__INIT;
    opened.ewald_alpha = session->current.info.ewald_alpha;
    opened.n_pme_grid = 3;
    opened.pme_grid = session->current.info.pme_grid;
    opened.pme_order = session->current.info.pme_order;
    opened.device_bytes = session->current.info.device_bytes;
    session->opened = true;
    send_opened(session, &opened, session->current.memory);
}

static void refuse_update(struct session *session)
{
    session->admission.solo_steps = 0;
    Fmx__Failure refusal = FMX__FAILURE__INIT;
    refusal.status = session->open_error.status;
    refusal.message = session->open_error.message;
    Fmx__Opened opened = FMX__OPENED__INIT;
    opened.refusal = &refusal;
    send_opened(session, &opened, NO_DESCRIPTOR);
}

static void after_building(void *owner)
{
    struct session *session = owner;
    give_up_room(session);
    if (session->device_failed) {
        session->sessions->failure = session->open_error;
        uv_stop(session->sessions->loop);
    } else if (!session->connected) {
        wind_down(session);
    } else if (session->next.simulation && session->opened) {
        retire(session);
    } else if (session->next.simulation) {
        succeed(session); /* with nothing to destroy, it need not wait for the pool */
        after_succeeding(session);
    } else if (!session->opened || session->open_error.status > FMX_ERROR_LIMIT) {
        stream_refuse(&session->stream, &session->open_error);
    } else if (!stream_is_ending(&session->stream)) {
        refuse_update(session);
    }
}

static void expect_system(struct session *session)
{
    session->expects_system = true;
    stream_set_deadline(&session->stream, OPEN_SECONDS, "the system's description");
    stream_expect(&session->stream, FRAME_LIMIT);
}

static bool has_hung_up(const struct session *session)
{
    return poll(&(struct pollfd){.fd = session->stream.socket}, 1, 0) > 0;
}

static fmx_status serve(struct session *session, const Fmx__Request *request, fmx_error *error)
{
    if (request->kind_case == FMX__REQUEST__KIND_UPDATE) {
        expect_system(session);
        return FMX_OK;
    }
    if (session->current.shared_memory) {
        if (request->kind_case != FMX__REQUEST__KIND_WAKE)
            return fail(error, FMX_ERROR_PROTOCOL, "a session in shared memory takes only Wake");
        atomic_fetch_add(&session->current.exchange.control->wake_count, 1);
        driver_wake(session->sessions->driver);
        /* max_sessions no longer counts it, so the Wakes that it left must not keep it alive. */
        if (has_hung_up(session))
            stream_close(&session->stream);
        else
            expect_request(session);
        return FMX_OK;
    }
    fmx_box box;
    fmx_status status = inline_step_store(request, session->admission.atom_count,
                                          &session->current.exchange, &box, error);
    if (status != FMX_OK)
        return status;
    session->owes_result = true;
    if (exchange_submit(session->current.exchange.control, ++session->inline_number, &box,
                        request->step->want))
        driver_wake(session->sessions->driver);
    return FMX_OK;
}

static void count_as_leaving(struct session *session)
{
    session->account->leaving_count += !session->leaving;
    session->leaving = true;
}

/* The loop may not have come to a session that its client closed before it opened this one. */
static void notice_departures(const struct session *newcomer)
{
    if (newcomer->account->quota.memory_limit == UNLIMITED)
        return;
    for (struct session *other = LIST_FIRST(&newcomer->sessions->all); other;
         other = LIST_NEXT(other, link)) {
        if (other->account == newcomer->account && other != newcomer && !other->leaving &&
            has_hung_up(other)) {
            count_as_leaving(other);
            stream_close(&other->stream);
        }
    }
}

static bool on_header(struct stream *stream, size_t length)
{
    struct session *session = stream->owner;
    channel_ask_for_watch(session->sessions->counters);
    if (!session->expects_system)
        return true;
    const uint64_t limit = get_description_limit(&session->sessions->host_memory, session->account);
    if (length > limit) {
        fmx_error error;
        error_write(&error, FMX_ERROR_LIMIT,
                    "out of host memory: the system's description has %zu bytes, and max_memory = "
                    "auto allows %" PRIu64,
                    length, limit);
        stream_refuse(stream, &error);
        return false;
    }
    session->open_bytes = length;
    return find_room(session);
}

static void on_frame(struct stream *stream)
{
    struct session *session = stream->owner;
    if (session->expects_system) {
        session->expects_system = false;
        stream_set_deadline(stream, 0, NULL);
        session->open_frame = stream->incoming;
        stream->incoming = (struct frame){0};
        notice_departures(session);
        queue_chore(session, build, after_building, false);
        return;
    }
    fmx_error error;
    Fmx__Request *request = NULL;
    if (frame_unpack_request(&stream->incoming, &request, &error) != FMX_OK ||
        serve(session, request, &error) != FMX_OK)
        stream_refuse(stream, &error);
    message_free(request);
}

static void on_closed(struct stream *stream)
{
    struct session *session = stream->owner;
    if (stream->refusal.status != FMX_OK) {
        atomic_fetch_add(&session->sessions->counters->errors[stream->refusal.status], 1);
        if (log_has_room())
            log_write(LOG_LEVEL_INFO, "session %" PRIu64 " was ended: %s", session->admission.id,
                      stream->refusal.message);
    }
    leftovers_add_replies(&session->sessions->leftovers, &session->admission.user, stream->socket);
    session->connected = false;
    count_as_leaving(session);
    if (session->chore.pending)
        chore_cancel(&session->chore);
    wind_down(session);
}

void sessions_admit(struct sessions *sessions, const struct order *admission, int socket)
{
    static const struct stream_handlers handlers = {on_frame, on_closed, on_header};
    struct session *session = calloc(1, sizeof *session);
    struct account *account = account_enter(&sessions->accounts, &admission->user);
    if (!session || !account || socket == NO_DESCRIPTOR ||
        !stream_open(&session->stream, sessions->loop, socket, &handlers, session)) {
        fmx_error refusal = {FMX_ERROR_LIMIT, "out of host memory"};
        if (socket == NO_DESCRIPTOR)
            fail_out_of_descriptors("the daemon", EMFILE, &refusal);
        free(session);
        if (account)
            account_leave(account);
        descriptor_close(&socket);
        if (log_has_room())
            log_write(LOG_LEVEL_ERROR, "session %" PRIu64 " was refused: %s", admission->id,
                      refusal.message);
        sessions->on_ended(sessions, admission->slot, &refusal, false);
        return;
    }
    session->sessions = sessions;
    session->admission = *admission;
    session->stream.sends_heartbeats = admission->wants_heartbeats;
    session->account = account;
    account_allow(account, &admission->allowance);
    account->quota.recovering_count += admission->is_recovering;
    session->chore = (struct chore){.loop = sessions->loop,
                                    .driver = sessions->driver,
                                    .counters = sessions->counters,
                                    .account = account,
                                    .count = &sessions->counters->sessions[admission->slot].chores,
                                    .owner = session};
    session->connected = true;
    session->current.memory = session->next.memory = NO_DESCRIPTOR;
    LIST_INSERT_HEAD(&sessions->all, session, link);
    expect_system(session);
}

static void dismiss(struct session *session, const fmx_error *reason)
{
    stream_refuse(&session->stream, reason);
    stream_close(&session->stream);
}

void sessions_obey(struct sessions *sessions, const struct order *order)
{
    struct session *session = LIST_FIRST(&sessions->all);
    while (session && session->admission.id != order->id)
        session = LIST_NEXT(session, link);
    if (!session)
        return;
    account_allow(session->account, &order->allowance);
    if (order->kind == ORDER_EVICT) {
        fmx_error reason;
        error_write(&reason, FMX_ERROR_SYSTEM, "%s", order->reason);
        dismiss(session, &reason);
    }
}

void sessions_review(struct sessions *sessions)
{
    struct session *next;
    for (struct session *session = LIST_FIRST(&sessions->all); session; session = next) {
        next = LIST_NEXT(session, link);
        if (!session->connected) {
            wind_down(session);
        } else if (session->chore.pending) {
            continue;
        } else if (session->next.simulation) {
            retire(session);
        } else if (session->owes_result && exchange_is_answered(session->current.exchange.control,
                                                                session->inline_number)) {
            session->owes_result = false;
            inline_step_reply(&session->current.exchange, session->admission.atom_count,
                              &session->stream);
            expect_request(session);
        }
    }
}

void sessions_dismiss(struct sessions *sessions, const fmx_error *reason)
{
    for (struct session *session = LIST_FIRST(&sessions->all); session;
         session = LIST_NEXT(session, link))
        dismiss(session, reason);
}
