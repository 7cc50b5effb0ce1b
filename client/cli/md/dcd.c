/* Writes a trajectory in the DCD format of CHARMM and NAMD. */
#include "client/cli/md/dcd.h"

#include "client/reference/geometry.h"
#include "proto/system_check.h"

#include <stdlib.h>

static const double ANGSTROMS_PER_NM = 10, PS_PER_AKMA_TIME = 0.04888821;
enum { CHARMM_VERSION = 24, TITLE_WIDTH = 80 };

/* A Fortran record: the bytes, between two copies of their number. */
static bool write_record(FILE *file, const void *bytes, size_t size)
{
    const int32_t marker = (int32_t)size;
    return fwrite(&marker, sizeof marker, 1, file) && fwrite(bytes, size, 1, file) &&
           fwrite(&marker, sizeof marker, 1, file);
}

static int32_t clamp_step(uint64_t step)
{
    return step < INT32_MAX ? (int32_t)step : INT32_MAX;
}

bool dcd_write_control(const struct dcd *dcd)
{
    const uint64_t last_step = dcd->first_step + (uint64_t)(dcd->frame_count - 1) * dcd->interval;
    const struct {
        char magic[4];
        int32_t frame_count, first_step, interval, last_step, unused[5];
        float dt;
        int32_t has_cell, more_unused[8], version;
    } control = {.magic = {'C', 'O', 'R', 'D'},
                 .frame_count = dcd->frame_count,
                 .first_step = clamp_step(dcd->first_step),
                 .interval = dcd->interval,
                 .last_step = clamp_step(last_step),
                 .dt = (float)(dcd->dt / PS_PER_AKMA_TIME),
                 .has_cell = system_is_periodic(dcd->system),
                 .version = CHARMM_VERSION};
    static_assert(sizeof control + 2 * sizeof(int32_t) == DCD_CONTROL_BYTES);
    return fseek(dcd->file, 0, SEEK_SET) == 0 &&
           write_record(dcd->file, &control, sizeof control) && fseek(dcd->file, 0, SEEK_END) == 0;
}

bool dcd_begin(const struct dcd *dcd)
{
    const struct {
        int32_t line_count;
        char line[TITLE_WIDTH];
    } title = {1, "Written by forcemux " FORCEMUX_VERSION};
    const int32_t atom_count = (int32_t)dcd->system->atom_count;
    return dcd_write_control(dcd) && write_record(dcd->file, &title, sizeof title) &&
           write_record(dcd->file, &atom_count, sizeof atom_count) && fflush(dcd->file) == 0;
}

static double cosine(struct vector u, struct vector v)
{
    return dot(u, v) / (norm(u) * norm(v));
}

static bool write_cell(FILE *file, const fmx_box *box)
{
    const struct vector a = vector_at(box->vectors[0]), b = vector_at(box->vectors[1]),
                        c = vector_at(box->vectors[2]);
    const double cell[6] = {ANGSTROMS_PER_NM * norm(a),
                            cosine(a, b),
                            ANGSTROMS_PER_NM * norm(b),
                            cosine(a, c),
                            cosine(b, c),
                            ANGSTROMS_PER_NM * norm(c)};
    return write_record(file, cell, sizeof cell);
}

bool dcd_append(struct dcd *dcd, const double *positions)
{
    const fmx_system *system = dcd->system;
    float *axis = calloc(system->atom_count, sizeof *axis);
    bool written = axis && (!system_is_periodic(system) || write_cell(dcd->file, &system->box));
    for (int d = 0; d < 3 && written; d++) {
        for (size_t atom = 0; atom < system->atom_count; atom++)
            axis[atom] = (float)(ANGSTROMS_PER_NM * positions[3 * atom + d]);
        written = write_record(dcd->file, axis, system->atom_count * sizeof *axis);
    }
    free(axis);
    dcd->frame_count++;
    return written && dcd_write_control(dcd) && fflush(dcd->file) == 0;
}
