/* Records a trajectory once, in memory that the ranks of a node share. */
#include "client/cli/bench/trajectory.h"

#include "proto/error.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/shm.h>

enum { NO_SEGMENT = -1 };

static size_t frame_bytes(const struct trajectory *trajectory)
{
    return 3 * trajectory->atom_count * sizeof(float);
}

static size_t total_bytes(const struct trajectory *trajectory)
{
    return trajectory->frame_count * frame_bytes(trajectory);
}

static fmx_status cannot_share(const struct trajectory *trajectory, fmx_error *error)
{
    return fail(error, FMX_ERROR_LIMIT, "cannot share %.0f MB for %zu frames: %s",
                1e-6 * (double)total_bytes(trajectory), trajectory->frame_count, strerror(errno));
}

static fmx_status attach(struct trajectory *trajectory, int segment, int flags, fmx_error *error)
{
    void *address = shmat(segment, NULL, flags);
    if ((intptr_t)address == -1)
        return cannot_share(trajectory, error);
    trajectory->frames = address;
    /* Spares the timed part its page faults. Kernels before 5.14 refuse, which does no harm. */
    madvise(address, total_bytes(trajectory), MADV_POPULATE_READ);
    return FMX_OK;
}

/*
 * An MPI window would live in /dev/shm, of which a container often has 64 MB; a System V segment
 * does not. Linux lets others attach one that is marked for removal, so no crash can leak it.
 */
static fmx_status create_segment(struct trajectory *trajectory, int *segment, fmx_error *error)
{
    *segment = shmget(IPC_PRIVATE, total_bytes(trajectory), 0600);
    if (*segment < 0)
        return cannot_share(trajectory, error);
    fmx_status status = attach(trajectory, *segment, 0, error);
    shmctl(*segment, IPC_RMID, NULL);
    return status;
}

static fmx_status film(struct trajectory *trajectory, struct replica *replica, fmx_error *error)
{
    const struct work before = work_of(&replica->source);
    for (size_t frame = 0; frame < trajectory->frame_count; frame++) {
        fmx_status status = replica_step(replica, false, error);
        if (status != FMX_OK)
            return status;
        memcpy(&trajectory->frames[3 * trajectory->atom_count * frame], replica->dynamics.positions,
               frame_bytes(trajectory));
    }
    trajectory->recording = (struct recording){replica_mean_temperature(replica),
                                               work_since(work_of(&replica->source), before)};
    return FMX_OK;
}

fmx_status trajectory_record(struct trajectory *trajectory, MPI_Comm viewers, const struct job *job,
                             const struct model *model, const struct replica_settings *settings,
                             size_t frame_count, fmx_error *error)
{
    *trajectory =
        (struct trajectory){.frame_count = frame_count, .atom_count = model->system.atom_count};
    int rank, segment = NO_SEGMENT;
    MPI_Comm_rank(viewers, &rank);
    fmx_status status = FMX_OK;
    if (rank == 0) {
        struct replica replica;
        status = replica_open(&replica, job, model, settings, 0, error);
        while (status == FMX_OK && replica_is_equilibrating(&replica))
            status = replica_step(&replica, false, error);
        if (status == FMX_OK)
            status = create_segment(trajectory, &segment, error);
        if (status == FMX_OK)
            status = film(trajectory, &replica, error);
        replica_close(&replica);
    }
    if (fmx_mpi_agree(viewers, status, NULL) != FMX_OK)
        return status;

    MPI_Bcast(&segment, 1, MPI_INT, 0, viewers);
    MPI_Bcast(&trajectory->recording, sizeof trajectory->recording, MPI_BYTE, 0, viewers);
    return rank == 0 ? FMX_OK : attach(trajectory, segment, SHM_RDONLY, error);
}

void trajectory_broadcast(struct trajectory *trajectory, bool is_recorder)
{
    MPI_Comm recorders;
    MPI_Comm_split(MPI_COMM_WORLD, is_recorder ? 0 : MPI_UNDEFINED, 0, &recorders);
    if (!is_recorder)
        return;
    const size_t count = 3 * trajectory->atom_count;
    for (size_t frame = 0; frame < trajectory->frame_count; frame++)
        MPI_Bcast(&trajectory->frames[count * frame], (int)count, MPI_FLOAT, 0, recorders);
    MPI_Comm_free(&recorders);
}

void trajectory_free(struct trajectory *trajectory)
{
    if (trajectory->frames)
        shmdt(trajectory->frames);
    trajectory->frames = NULL;
}

uint64_t trajectory_period(const struct trajectory *trajectory)
{
    return 2 * (trajectory->frame_count - 1);
}

size_t trajectory_frame_number(const struct trajectory *trajectory, uint64_t step)
{
    uint64_t period = trajectory_period(trajectory), phase = step % period;
    return phase < trajectory->frame_count ? phase : period - phase;
}

const float *trajectory_frame(const struct trajectory *trajectory, uint64_t step)
{
    return &trajectory
                ->frames[3 * trajectory->atom_count * trajectory_frame_number(trajectory, step)];
}
