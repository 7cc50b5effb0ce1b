/* Chooses the devices that a split system spans. */
#include "client/mpi/span.h"

#include "client/lib/client.h"
#include "forcemux_mpi.h"
#include "proto/error.h"

#include <string.h>

/* By default, a further GPU is taken only for this many atoms and ranks each: every rank copies its
 * atoms to and from every device. Past two, the mesh and the bus set the pace on an H100. */
enum { ATOMS_A_DEVICE = 250000, RANKS_A_DEVICE = 8, MOST_BY_DEFAULT = 2 };

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

/* The client's selected device, then the others that are online from the least loaded up. */
static void list_devices(const fmx_client *client, struct assignment *assignment)
{
    Fmx__Device *const *devices = client->welcome->welcome->devices;
    int *list = assignment->devices, count = 0;
    const int selected = atomic_load(&client->selected_device);
    if (selected != FMX_ANY_DEVICE)
        list[count++] = selected;
    const int fixed = count;
    for (int index = 0; index < fmx_device_count(client) && count < FMX_MAX_REGIONS; index++) {
        if (index == selected || !devices[index]->online)
            continue;
        int at = count++;
        for (; at > fixed && devices[list[at - 1]]->atoms > devices[index]->atoms; at--)
            list[at] = list[at - 1];
        list[at] = index;
    }
    assignment->count = count;
}

static int default_count(const fmx_client *client, const struct assignment *listed,
                         size_t atom_count, int crew_size)
{
    Fmx__Device *const *devices = client->welcome->welcome->devices;
    const int most = lesser(lesser((int)(atom_count / ATOMS_A_DEVICE), crew_size / RANKS_A_DEVICE),
                            lesser(listed->count, MOST_BY_DEFAULT));
    int count = 1;
    while (count < most && devices[listed->devices[count]]->is_gpu &&
           strcmp(devices[listed->devices[count]]->name, devices[listed->devices[0]]->name) == 0)
        count++;
    return count;
}

fmx_status span_choose(const fmx_client *client, int wanted, size_t atom_count, int rank,
                       int crew_size, struct peers *peers, struct assignment *assignment,
                       fmx_error *error)
{
    list_devices(client, assignment);
    if (wanted == 0)
        wanted = default_count(client, assignment, atom_count, crew_size);
    MPI_Bcast(&wanted, 1, MPI_INT, 0, peers->comm);
    /* The daemon knows the present loads, and waits for a device that is starting. */
    if (peers->self == 0 && (wanted == 1 || assignment->count == 0))
        *assignment = (struct assignment){1, {atomic_load(&client->selected_device)}, 0, 0};

    const struct peer own = {.rank = rank, .device_count = assignment->count};
    MPI_Allgather(&own, sizeof own, MPI_BYTE, peers->all, sizeof own, MPI_BYTE, peers->comm);
    int taken = 0;
    for (int node = 0; node < peers->count; node++) {
        int *count = &peers->all[node].device_count;
        *count = lesser(*count, (wanted == FMX_ALL_DEVICES ? FMX_MAX_REGIONS : wanted) - taken);
        if (node == peers->self) {
            assignment->count = *count;
            assignment->first_region = taken;
        }
        taken += *count;
    }
    assignment->region_count = taken;
    if (taken < wanted && peers->self == 0)
        return fail(error, FMX_ERROR_LIMIT,
                    "the system is to span %d devices, but the ranks' daemons have %d online",
                    wanted, taken);
    return FMX_OK;
}
