/* Where a simulation gets its forces: a session of its own, or one that all the ranks share. */
#include "client/cli/job/source.h"

fmx_status source_open(struct source *source, const struct job *job, const fmx_system *system,
                       const struct split *split, fmx_error *error)
{
    *source = (struct source){0};
    if (!split || !split->wanted)
        return fmx_session_open(job->client, system, &source->own, error);
    const fmx_mpi_options options = {.size = sizeof options, .device_count = (int)split->devices};
    return fmx_mpi_session_open(MPI_COMM_WORLD, job->client, system, &options, &source->shared,
                                error);
}

void source_close(struct source *source)
{
    fmx_session_close(source->own);
    fmx_mpi_session_close(source->shared);
    *source = (struct source){0};
}

fmx_status source_submit(const struct source *source, struct owned owned, const fmx_step *step,
                         fmx_error *error)
{
    return source->own ? fmx_submit(source->own, step, error)
                       : fmx_mpi_submit(source->shared, owned.count, owned.ids, step, error);
}

fmx_status source_wait(const struct source *source, fmx_error *error)
{
    return source->own ? fmx_wait(source->own, error) : fmx_mpi_wait(source->shared, error);
}

fmx_status source_evaluate(const struct source *source, struct owned owned, const fmx_step *step,
                           fmx_error *error)
{
    fmx_status status = source_submit(source, owned, step, error);
    return status == FMX_OK ? source_wait(source, error) : status;
}

struct source_info source_describe(const struct source *source)
{
    struct source_info info = {.session.size = sizeof info.session};
    if (source->own) {
        fmx_session_describe(source->own, &info.session, NULL);
        return info;
    }
    fmx_mpi_session_describe(source->shared, &info.session, NULL);
    MPI_Comm_size(MPI_COMM_WORLD, &info.ranks);
    info.devices = fmx_mpi_session_device_count(source->shared);
    return info;
}
