/* Opens, updates, describes and closes split sessions. */
#include "client/lib/sized.h"
#include "client/mpi/agree.h"
#include "client/mpi/roll.h"
#include "client/mpi/span.h"
#include "client/mpi/split.h"
#include "proto/error.h"

#include <stdlib.h>
#include <string.h>

#define DEFAULT_TIMEOUT 600.0
/* A leader that waits shows that it is alive only every BEACON_SLEEP_MS. */
#define LEAST_TIMEOUT 0.5

static fmx_status read_options(const fmx_mpi_options *given, fmx_mpi_options *options,
                               fmx_error *error)
{
    fmx_status status =
        given ? sized_read("fmx_mpi_options", given, options, sizeof *options, error) : FMX_OK;
    if (status != FMX_OK)
        return status;
    if (options->device_count < FMX_ALL_DEVICES || options->device_count > FMX_MAX_REGIONS)
        return fail(error, FMX_ERROR_INPUT,
                    "device_count is %d, but it must be FMX_ALL_DEVICES or from 0 to %d",
                    options->device_count, FMX_MAX_REGIONS);
    if (options->timeout == 0)
        options->timeout = DEFAULT_TIMEOUT;
    if (!(options->timeout >= LEAST_TIMEOUT))
        return fail(error, FMX_ERROR_INPUT, "the timeout is %g s, but it must be at least %g s",
                    options->timeout, LEAST_TIMEOUT);
    return FMX_OK;
}

static void session_free(fmx_mpi_session *session, bool is_lost)
{
    if (session->leader)
        leader_close(session->leader, is_lost);
    arrays_unmap(&session->arrays);
    holding_free(&session->holding);
    crew_free(&session->crew);
    MPI_Comm_free(&session->node);
    MPI_Comm_free(&session->comm);
    free(session);
}

/* Finds the nodes and their leaders, and gives those their devices. */
static fmx_status organise(fmx_mpi_session *session, const fmx_client *client,
                           const fmx_mpi_options *options, size_t atom_count, fmx_error *error)
{
    struct crew *crew = &session->crew;
    crew->timeout = options->timeout;
    fmx_status status = crew_form(crew, session->comm, session->node, atom_count, error);
    if (status != FMX_OK)
        return status;
    MPI_Comm leaders;
    MPI_Comm_split(session->comm, crew->seat == 0 ? 0 : MPI_UNDEFINED, 0, &leaders);
    if (crew->seat == 0)
        status = leader_create(&session->leader, &client->route, crew, leaders, error);
    status = agree(session->comm, status, error);
    if (status != FMX_OK)
        return status;
    struct leader *leader = session->leader;
    if (leader) {
        status = span_choose(client, options->device_count, atom_count, session->rank, crew->size,
                             &leader->peers, &leader->assignment, error);
        session->device_count = leader->assignment.region_count;
    }
    if (leader && status == FMX_OK)
        status = leader_equip(leader, atom_count, error);
    MPI_Bcast(&session->device_count, 1, MPI_INT, 0, session->comm);
    return agree(session->comm, status, error);
}

static fmx_status check_caller(const fmx_client *client, fmx_mpi_session **session,
                               fmx_error *error)
{
    if (!client || !session)
        return fail(error, FMX_ERROR_INPUT, "the client or the place for the session is NULL");
    /* This library looks inside the other's client. */
    if (strcmp(fmx_version(), FORCEMUX_VERSION) != 0)
        return fail(error, FMX_ERROR_UNSUPPORTED,
                    "libforcemux_mpi is version " FORCEMUX_VERSION ", but libforcemux is %s",
                    fmx_version());
    return FMX_OK;
}

/* A rank with bad options must answer the roll too, or the others would blame a stall. */
static fmx_status assemble(MPI_Comm comm, const fmx_mpi_options *given, fmx_mpi_options *options,
                           fmx_error *error)
{
    const fmx_status read = read_options(given, options, error);
    fmx_status status = roll_call(comm, read == FMX_OK ? options->timeout : DEFAULT_TIMEOUT, error);
    if (status == FMX_OK)
        status = agree(comm, read, error);
    if (status == FMX_OK)
        MPI_Bcast(options, sizeof *options, MPI_BYTE, 0, comm);
    return status;
}

fmx_status fmx_mpi_session_open(MPI_Comm comm, fmx_client *client, const fmx_system *system,
                                const fmx_mpi_options *options, fmx_mpi_session **session,
                                fmx_error *error)
{
    if (session)
        *session = NULL;
    fmx_error unwanted;
    error = error ? error : &unwanted;
    fmx_mpi_options common = {0};
    fmx_status status = communicator_check(comm, error);
    if (status == FMX_OK)
        status = assemble(comm, options, &common, error);
    if (status != FMX_OK)
        return status;

    int rank;
    MPI_Comm_rank(comm, &rank);
    struct parcel parcel = {0};
    fmx_mpi_session *made = calloc(1, sizeof *made);
    status = made ? check_caller(client, session, error) : fail_out_of_memory(error);
    if (status == FMX_OK && rank == 0)
        status = parcel_pack(&parcel, system, error);
    status = agree(comm, status, error);
    if (status != FMX_OK) {
        parcel_free(&parcel);
        free(made);
        return status;
    }

    made->rank = rank;
    MPI_Comm_dup(comm, &made->comm);
    made->node = communicator_of_daemon(made->comm, client->route.endpoint.address);
    MPI_Bcast(&parcel.outline, sizeof parcel.outline, MPI_BYTE, 0, made->comm);
    status = organise(made, client, &common, parcel.outline.atom_count, error);
    if (status == FMX_OK)
        status = split_install(made, &parcel, error);
    parcel_free(&parcel);
    if (status == FMX_OK)
        *session = made;
    else
        session_free(made, false);
    return status;
}

static fmx_status replace_system(fmx_mpi_session *session, const fmx_system *system,
                                 fmx_error *error)
{
    struct parcel parcel = {0};
    fmx_status status = session->rank == 0 ? parcel_pack(&parcel, system, error) : FMX_OK;
    if (status == FMX_OK && session->rank == 0 &&
        parcel.outline.atom_count != session->outline.atom_count)
        status = fail_on_atom_count(parcel.outline.atom_count, session->outline.atom_count, error);
    status = agree(session->comm, status, error);
    if (status == FMX_OK) {
        MPI_Bcast(&parcel.outline, sizeof parcel.outline, MPI_BYTE, 0, session->comm);
        status = split_install(session, &parcel, error);
    }
    parcel_free(&parcel);
    if (is_fatal(status))
        split_lose(session, error);
    return status;
}

fmx_status fmx_mpi_session_update(fmx_mpi_session *session, const fmx_system *system,
                                  fmx_error *error)
{
    if (!session)
        return fail(error, FMX_ERROR_INPUT, "the session is NULL");
    if (session->under_way)
        return fail(error, FMX_ERROR_INPUT, "a step is under way: call fmx_mpi_wait first");
    fmx_error unwanted;
    error = error ? error : &unwanted;
    /* MPI's collectives would wait for ever for a rank that makes another call. */
    split_begin(session, CALL_UPDATE);
    fmx_status status = split_end(session, error);
    return status == FMX_OK ? replace_system(session, system, error) : status;
}

void fmx_mpi_session_close(fmx_mpi_session *session)
{
    if (!session)
        return;
    if (session->under_way)
        split_end(session, NULL);
    split_begin(session, CALL_CLOSE);
    const bool is_lost = session->lost.status != FMX_OK ||
                         (session->leader && session->leader->request.error.status != FMX_OK);
    fmx_error reason;
    error_write(&reason, FMX_ERROR_CONNECTION, "rank %d has closed the session", session->rank);
    split_lose(session, &reason);
    session_free(session, is_lost);
}

fmx_status fmx_mpi_session_describe(const fmx_mpi_session *session, fmx_session_info *info,
                                    fmx_error *error)
{
    if (!session)
        return fail(error, FMX_ERROR_INPUT, "the session is NULL");
    const fmx_session_info own = session_info(&session->info, &session->counts);
    return sized_write("fmx_session_info", info, &own, sizeof own, error);
}

int fmx_mpi_session_device_count(const fmx_mpi_session *session)
{
    return session ? session->device_count : 0;
}
