/* Joins the ranks of a node by sockets, and gives them their board. */
#include "client/mpi/crew.h"

#include "client/mpi/agree.h"
#include "proto/descriptor.h"
#include "proto/error.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <sys/un.h>

/* The address is abstract, so nothing is left behind, but anyone may connect to it. Only a caller
 * who knows the password, which travels by MPI, is given a descriptor. */
struct invitation {
    struct sockaddr_un address;
    socklen_t length;
    uint64_t password[2];
};

struct greeting {
    uint64_t password[2];
    int64_t seat;
};

enum { SOCKET_TYPE = SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK };

static fmx_status fail_to(const char *deed, fmx_error *error)
{
    return fail(error, FMX_ERROR_SYSTEM, "cannot %s: %s", deed, strerror(errno));
}

static fmx_status invite(struct invitation *invitation, int *listener, fmx_error *error)
{
    struct sockaddr *address = (struct sockaddr *)&invitation->address;
    address->sa_family = AF_UNIX;
    invitation->length = sizeof invitation->address;
    *listener = socket(AF_UNIX, SOCKET_TYPE, 0);
    /* Given no more than the family, bind picks a free name. */
    if (*listener < 0 || bind(*listener, address, sizeof(sa_family_t)) != 0 ||
        listen(*listener, SOMAXCONN) != 0 ||
        getsockname(*listener, address, &invitation->length) != 0 ||
        getrandom(invitation->password, sizeof invitation->password, 0) < 0)
        return fail_to("listen for the other ranks of its node", error);
    return FMX_OK;
}

static fmx_status greet(struct crew *crew, const struct invitation *invitation, fmx_error *error)
{
    const struct greeting greeting = {{invitation->password[0], invitation->password[1]},
                                      crew->seat};
    const int leader = crew->sockets[0] = socket(AF_UNIX, SOCKET_TYPE, 0);
    if (leader < 0 ||
        connect(leader, (const struct sockaddr *)&invitation->address, invitation->length) != 0 ||
        descriptor_send(leader, &greeting, sizeof greeting, NO_DESCRIPTOR) < 0)
        return fail_to("reach the first rank of its node, whose network namespace it must share",
                       error);
    return FMX_OK;
}

/* Every rank's greeting has been sent by now. */
static fmx_status admit(struct crew *crew, const struct invitation *invitation, int listener,
                        fmx_error *error)
{
    for (int missing = crew->size - 1; missing > 0;) {
        int caller = accept4(listener, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);
        if (caller < 0)
            return fail_to("accept the other ranks of its node", error);
        struct greeting greeting;
        if (descriptor_receive(caller, &greeting, sizeof greeting, NULL) == sizeof greeting &&
            memcmp(greeting.password, invitation->password, sizeof greeting.password) == 0 &&
            greeting.seat > 0 && greeting.seat < crew->size) {
            crew->sockets[greeting.seat] = caller;
            missing--;
        } else {
            descriptor_close(&caller);
        }
    }
    return FMX_OK;
}

static fmx_status connect_crew(struct crew *crew, MPI_Comm comm, MPI_Comm node, fmx_error *error)
{
    struct invitation invitation = {0};
    int listener = NO_DESCRIPTOR, rank;
    crew->ranks = calloc(crew->size, sizeof *crew->ranks);
    crew->sockets = calloc(crew->size, sizeof *crew->sockets);
    for (int seat = 0; crew->sockets && seat < crew->size; seat++)
        crew->sockets[seat] = NO_DESCRIPTOR;
    fmx_status status = crew->ranks && crew->sockets ? FMX_OK : fail_out_of_memory(error);
    if (status == FMX_OK && crew->seat == 0)
        status = invite(&invitation, &listener, error);
    status = agree(comm, status, error);
    if (status == FMX_OK) {
        MPI_Comm_rank(comm, &rank);
        MPI_Allgather(&rank, 1, MPI_INT, crew->ranks, 1, MPI_INT, node);
        MPI_Bcast(&invitation, sizeof invitation, MPI_BYTE, 0, node);
        status = agree(comm, crew->seat ? greet(crew, &invitation, error) : FMX_OK, error);
    }
    if (status == FMX_OK && crew->seat == 0)
        status = admit(crew, &invitation, listener, error);
    descriptor_close(&listener);
    return status;
}

fmx_status crew_form(struct crew *crew, MPI_Comm comm, MPI_Comm node, size_t atom_count,
                     fmx_error *error)
{
    MPI_Comm_size(node, &crew->size);
    MPI_Comm_rank(node, &crew->seat);
    int memory = NO_DESCRIPTOR;
    fmx_status status = connect_crew(crew, comm, node, error);
    if (status == FMX_OK && crew->seat == 0)
        status = board_map(&crew->board, crew->size, atom_count, &memory, error);
    if (status == FMX_OK && crew->seat == 0)
        status = crew_send(crew, memory, error);
    status = agree(comm, status, error);
    if (status == FMX_OK && crew->seat != 0)
        status = crew_receive(crew, &memory, error);
    if (status == FMX_OK && crew->seat != 0)
        status = board_map(&crew->board, crew->size, atom_count, &memory, error);
    descriptor_close(&memory);
    return agree(comm, status, error);
}

void crew_free(struct crew *crew)
{
    for (int seat = 0; crew->sockets && seat < crew->size; seat++)
        descriptor_close(&crew->sockets[seat]);
    free(crew->sockets);
    free(crew->ranks);
    board_unmap(&crew->board);
}

fmx_status crew_send(const struct crew *crew, int descriptor, fmx_error *error)
{
    for (int seat = 1; seat < crew->size; seat++)
        if (descriptor_send(crew->sockets[seat], "", 1, descriptor) < 0)
            return fail_to("hand shared memory to the other ranks of its node", error);
    return FMX_OK;
}

fmx_status crew_receive(const struct crew *crew, int *descriptor, fmx_error *error)
{
    char byte;
    if (descriptor_receive(crew->sockets[0], &byte, 1, descriptor) != 1)
        return fail_to("get shared memory from the first rank of its node", error);
    return FMX_OK;
}
