/* Calls the roll of a communicator: rank 0 asks, every other rank answers, and rank 0 decides. */
#include "client/mpi/roll.h"

#include "client/mpi/agree.h"
#include "proto/error.h"
#include "proto/polling.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

/* Only a verdict has contents, and it goes only to a rank that is waiting for it. So giving up
 * leaves MPI with none of our buffers. */
enum tag { SILENCE = -1, TAG_CALL, TAG_HERE, TAG_GAVE_UP, TAG_VERDICT, TAG_TOO_LATE };

struct roll {
    MPI_Comm comm;
    fmx_error verdict;
};

static int roll_key;

static int roll_free(MPI_Comm comm, int key, void *value, void *unused)
{
    (void)comm, (void)key, (void)unused;
    struct roll *roll = value;
    /* After a failure, messages may still come, which a later communicator must not inherit. */
    if (roll->verdict.status == FMX_OK)
        MPI_Comm_free(&roll->comm);
    free(roll);
    return MPI_SUCCESS;
}

/* No caller frees MPI_COMM_WORLD, so its roll goes here. */
static int at_finalize(MPI_Comm comm, int key, void *value, void *unused)
{
    (void)comm, (void)key, (void)unused;
    int has_roll;
    MPI_Comm_get_attr(MPI_COMM_WORLD, roll_key, &value, &has_roll);
    if (has_roll)
        MPI_Comm_delete_attr(MPI_COMM_WORLD, roll_key);
    return MPI_Comm_free_keyval(&roll_key);
}

/* MPI_Finalize begins by deleting the attributes of MPI_COMM_SELF. */
static void create_key(void)
{
    int hook;
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, roll_free, &roll_key, NULL);
    MPI_Comm_create_keyval(MPI_COMM_NULL_COPY_FN, at_finalize, &hook, NULL);
    MPI_Comm_set_attr(MPI_COMM_SELF, hook, NULL);
    MPI_Comm_free_keyval(&hook);
}

static int attribute_key(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_key);
    return roll_key;
}

fmx_status roll_attach(MPI_Comm comm, fmx_error *error)
{
    struct roll *roll = calloc(1, sizeof *roll);
    fmx_status status = agree(comm, roll ? FMX_OK : fail_out_of_memory(error), error);
    if (status != FMX_OK) {
        free(roll);
        return status;
    }
    /* MPI_Comm_dup would copy the caller's attributes. */
    MPI_Comm_split(comm, 0, 0, &roll->comm);
    MPI_Comm_set_attr(comm, attribute_key(), roll);
    return FMX_OK;
}

static void tell(const struct roll *roll, int rank, enum tag tag)
{
    MPI_Request request;
    MPI_Isend(NULL, 0, MPI_BYTE, rank, tag, roll->comm, &request);
    MPI_Request_free(&request);
}

/* Waits for a rank's next message, and leaves it to be taken. */
static enum tag listen_to(const struct roll *roll, int rank, uint64_t since, double timeout)
{
    for (long nap_ns = 0;; nap(&nap_ns)) {
        int has_come;
        MPI_Status status;
        MPI_Iprobe(rank, MPI_ANY_TAG, roll->comm, &has_come, &status);
        if (has_come)
            return status.MPI_TAG;
        if (seconds_since(since) > timeout)
            return SILENCE;
    }
}

static void take(struct roll *roll, int rank, enum tag tag)
{
    MPI_Recv(&roll->verdict, tag == TAG_VERDICT ? sizeof roll->verdict : 0, MPI_BYTE, rank, tag,
             roll->comm, MPI_STATUS_IGNORE);
}

static void ask(struct roll *roll, double timeout)
{
    const uint64_t start = now_ns();
    int size;
    MPI_Comm_size(roll->comm, &size);
    for (int rank = 1; rank < size; rank++)
        tell(roll, rank, TAG_CALL);
    for (int rank = 1; rank < size; rank++) {
        const enum tag answer = listen_to(roll, rank, start, timeout);
        if (answer == SILENCE && roll->verdict.status == FMX_OK)
            fail_stalled(rank, timeout, &roll->verdict);
        if (answer == TAG_GAVE_UP && roll->verdict.status == FMX_OK)
            error_write(&roll->verdict, FMX_ERROR_CONNECTION,
                        "rank 0 came after rank %d had stopped waiting for it", rank);
    }
    for (int rank = 1; rank < size; rank++) {
        if (listen_to(roll, rank, start, 0) == TAG_HERE) {
            take(roll, rank, TAG_HERE);
            MPI_Send(&roll->verdict, sizeof roll->verdict, MPI_BYTE, rank, TAG_VERDICT, roll->comm);
        } else {
            tell(roll, rank, TAG_TOO_LATE);
        }
    }
}

/* A rank that has answered may no longer give up, since rank 0 counts on it. */
static void answer(struct roll *roll, int rank, double timeout)
{
    if (listen_to(roll, 0, now_ns(), timeout) == SILENCE) {
        tell(roll, 0, TAG_GAVE_UP);
        fail_stalled(0, timeout, &roll->verdict);
        return;
    }
    take(roll, 0, TAG_CALL);
    tell(roll, 0, TAG_HERE);
    const enum tag reply = listen_to(roll, 0, now_ns(), INFINITY);
    take(roll, 0, reply);
    if (reply == TAG_TOO_LATE)
        error_write(&roll->verdict, FMX_ERROR_CONNECTION,
                    "rank %d came after rank 0 had stopped waiting for it", rank);
}

fmx_status roll_call(MPI_Comm comm, double timeout, fmx_error *error)
{
    struct roll *roll;
    int has_roll, rank;
    MPI_Comm_get_attr(comm, attribute_key(), &roll, &has_roll);
    if (!has_roll)
        return FMX_OK;
    MPI_Comm_rank(comm, &rank);
    if (roll->verdict.status == FMX_OK && rank == 0)
        ask(roll, timeout);
    else if (roll->verdict.status == FMX_OK)
        answer(roll, rank, timeout);
    if (roll->verdict.status != FMX_OK)
        *error = roll->verdict;
    return roll->verdict.status;
}
