/* Deals ranks to devices so that the devices' loads come out even. */
#ifndef CLIENT_MPI_PLACEMENT_H
#define CLIENT_MPI_PLACEMENT_H

#include "forcemux.h"

/*
 * Sets `choices[rank]` to a device's index and adds the rank to that device's load. `atoms[rank]`
 * is 0 where it is not known. With no device online, every choice is FMX_ANY_DEVICE.
 */
void place_ranks(fmx_device *devices, int device_count, const uint64_t *atoms, int rank_count,
                 int *choices);

#endif
