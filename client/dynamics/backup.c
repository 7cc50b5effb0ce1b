/* Keeps a copy of the atoms' state, which stays readable during a step and after a failure. */
#include "client/dynamics/dynamics.h"
#include "client/reference/reference.h"
#include "proto/error.h"

#include <stdlib.h>
#include <string.h>

fmx_status dynamics_save(struct dynamics *dynamics, fmx_error *error)
{
    struct dynamics_backup *backup = &dynamics->backup;
    const size_t array_bytes = 3 * dynamics->model->system.atom_count * sizeof(double);
    const size_t site_count = dynamics->blocks.site_count;
    if (dynamics->team)
        dynamics_gather(dynamics);
    if (!backup->sites) {
        backup->sites = aligned_alloc(alignof(struct site), (site_count + 1) * sizeof(struct site));
        backup->full_positions = malloc(array_bytes);
        backup->full_velocities = malloc(array_bytes);
        backup->recalled = malloc(array_bytes);
        backup->continuous = malloc(array_bytes);
    }
    if (!backup->sites || !backup->full_positions || !backup->full_velocities ||
        !backup->recalled || !backup->continuous)
        return fail_out_of_memory(error);
    if (dynamics->team || !backup->has_lattice_shifts) {
        memcpy(backup->full_velocities, dynamics->full_velocities, array_bytes);
        memcpy(backup->full_positions, dynamics->full_positions, array_bytes);
        memcpy(backup->recalled, dynamics->recalled, array_bytes);
        backup->has_lattice_shifts = true;
    }
    if (site_count > 0)
        memcpy(backup->sites, dynamics->blocks.sites, site_count * sizeof(struct site));
    network_copy_vectors(&dynamics->network, backup->full_positions, dynamics->full_positions);
    network_copy_vectors(&dynamics->network, backup->full_velocities, dynamics->full_velocities);
    return FMX_OK;
}

struct snapshot dynamics_read_backup(struct dynamics *dynamics)
{
    const struct dynamics_backup *backup = &dynamics->backup;
    const fmx_system *system = &dynamics->model->system;
    blocks_store_copy(&dynamics->blocks, backup->sites, backup->full_positions,
                      backup->full_velocities);
    for (size_t i = 0; i < 3 * system->atom_count; i++)
        backup->continuous[i] = backup->full_positions[i] + backup->recalled[i];
    reference_place_sites(system, backup->continuous);
    return (struct snapshot){.positions = backup->continuous,
                             .velocities = backup->full_velocities};
}
