/* The files to which a replica appends during its run: a table of energies and a trajectory. */
#include "client/cli/md/files.h"

#include <inttypes.h>

static fmx_status open_energies(struct md_files *files, struct output_extent extent,
                                fmx_error *error)
{
    struct output_file *output = &files->energies;
    const fmx_status status = output_file_open(output, 0, extent, error);
    if (status != FMX_OK || output->extent.byte_count > 0)
        return status;
    const int length = fprintf(output->file, "step,time,potential,kinetic,total,temperature%s\n",
                               files->has_bath_column ? ",bath" : "");
    return output_file_commit(output, length > 0, 0, error);
}

static fmx_status open_trajectory(struct md_files *files, uint64_t step,
                                  struct output_extent extent, fmx_error *error)
{
    struct output_file *output = &files->trajectory;
    const fmx_status status = output_file_open(output, DCD_CONTROL_BYTES, extent, error);
    if (status != FMX_OK)
        return status;
    struct dcd *dcd = &files->dcd;
    const uint64_t interval = (uint64_t)dcd->interval;
    dcd->file = output->file;
    dcd->frame_count = (int32_t)output->extent.record_count;
    dcd->first_step = (step / interval + 1 - output->extent.record_count) * interval;
    const bool is_written = output->extent.byte_count > 0 ? dcd_write_control(dcd) : dcd_begin(dcd);
    return output_file_commit(output, is_written, 0, error);
}

fmx_status md_files_lock(struct md_files *files, const struct md_paths *paths, fmx_error *error)
{
    *files = (struct md_files){};
    const fmx_status status =
        output_file_lock(&files->energies, paths->outputs[OUTPUT_ENERGIES], error);
    return status == FMX_OK
               ? output_file_lock(&files->trajectory, paths->outputs[OUTPUT_TRAJECTORY], error)
               : status;
}

fmx_status md_files_open(struct md_files *files, const struct md_settings *settings,
                         const fmx_system *system, uint64_t step, struct md_extents extents,
                         fmx_error *error)
{
    files->has_bath_column = settings->ladder.count > 0;
    files->dcd = (struct dcd){.system = system,
                              .dt = settings->replica.dt,
                              .interval = (int32_t)settings->frame_interval};
    fmx_status status = FMX_OK;
    if (files->energies.path)
        status = open_energies(files, extents.energies, error);
    if (status == FMX_OK && files->trajectory.path)
        status = open_trajectory(files, step, extents.trajectory, error);
    return status;
}

void md_files_close(struct md_files *files)
{
    output_file_close(&files->energies);
    output_file_close(&files->trajectory);
}

fmx_status md_files_write_energies(struct md_files *files, const struct energy_row *row,
                                   fmx_error *error)
{
    FILE *file = files->energies.file;
    if (!file)
        return FMX_OK;
    fprintf(file, "%" PRIu64 ",%.15g,%.4f,%.4f,%.4f,%.3f", row->step, row->time, row->potential,
            row->kinetic, row->potential + row->kinetic, row->temperature);
    if (files->has_bath_column)
        fprintf(file, ",%.10g", row->bath_temperature);
    fputc('\n', file);
    return output_file_commit(&files->energies, !ferror(file), 1, error);
}

fmx_status md_files_write_frame(struct md_files *files, const double *positions, fmx_error *error)
{
    if (!files->trajectory.file)
        return FMX_OK;
    return output_file_commit(&files->trajectory, dcd_append(&files->dcd, positions), 1, error);
}

struct md_extents md_files_get_extents(const struct md_files *files)
{
    return (struct md_extents){files->energies.extent, files->trajectory.extent};
}

fmx_status md_files_synchronize(const struct md_files *files, struct md_extents *extents,
                                fmx_error *error)
{
    const fmx_status status = output_file_synchronize(&files->energies, &extents->energies, error);
    return status == FMX_OK
               ? output_file_synchronize(&files->trajectory, &extents->trajectory, error)
               : status;
}
