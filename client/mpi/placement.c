/* Deals ranks to devices so that the devices' loads come out even. */
#include "client/mpi/placement.h"

enum { UNPLACED = FMX_ANY_DEVICE - 1 };

/* What a rank of unknown size is taken to weigh: the mean of the sizes that are known. */
static uint64_t typical_atoms(const fmx_device *devices, int device_count, const uint64_t *atoms,
                              int rank_count)
{
    uint64_t total = 0, known = 0;
    for (int i = 0; i < device_count; i++) {
        total += devices[i].atoms;
        known += devices[i].sessions;
    }
    for (int rank = 0; rank < rank_count; rank++) {
        total += atoms[rank];
        known += atoms[rank] > 0;
    }
    return known > 0 && total > known ? total / known : 1;
}

static int least_loaded(const fmx_device *devices, int device_count)
{
    int best = FMX_ANY_DEVICE;
    for (int i = 0; i < device_count; i++)
        if (devices[i].online && (best == FMX_ANY_DEVICE || devices[i].atoms < devices[best].atoms))
            best = i;
    return best;
}

void place_ranks(fmx_device *devices, int device_count, const uint64_t *atoms, int rank_count,
                 int *choices)
{
    uint64_t typical = typical_atoms(devices, device_count, atoms, rank_count);
    for (int rank = 0; rank < rank_count; rank++)
        choices[rank] = UNPLACED;

    /* The largest go first, which leaves the small ones to fill the gaps. */
    for (int placed = 0; placed < rank_count; placed++) {
        int largest = 0;
        uint64_t largest_weight = 0;
        for (int rank = 0; rank < rank_count; rank++) {
            uint64_t weight = atoms[rank] > 0 ? atoms[rank] : typical;
            if (choices[rank] == UNPLACED && weight > largest_weight) {
                largest = rank;
                largest_weight = weight;
            }
        }
        int device = least_loaded(devices, device_count);
        choices[largest] = device;
        if (device != FMX_ANY_DEVICE)
            devices[device].atoms += largest_weight;
    }
}
