/* Reads a State: its time, box, positions and velocities. */
#include "client/openmm/reader.h"

#include "proto/system_check.h"

#include <math.h>

static void read_vector(struct xml_file *file, const struct xml_element *element, double vector[3])
{
    static const char *const axes[] = {"x", "y", "z"};
    for (int axis = 0; axis < 3; axis++) {
        vector[axis] = xml_number(file, element, axes[axis]);
        if (fabs(vector[axis]) > MAX_COORDINATE)
            xml_fail(file, element, FMX_ERROR_INPUT,
                     "<%.60s> has %s = %g, beyond the limit of %g: the simulation has blown up",
                     element->name, axes[axis], vector[axis], MAX_COORDINATE);
    }
}

static void read_box(struct xml_file *file, fmx_system *system)
{
    static const char *const names[] = {"A", "B", "C"};
    const struct xml_element *box = xml_child(file, file->root, "PeriodicBoxVectors");
    for (int row = 0; row < 3; row++)
        read_vector(file, xml_child(file, box, names[row]), system->box.vectors[row]);
    fmx_error cause;
    if (system_is_periodic(system) && box_check(&system->box, system->cutoff, &cause))
        xml_fail(file, box, cause.status, "%s", cause.message);
}

static double *read_vectors(struct xml_file *file, const struct xml_element *rows,
                            const char *system_path, size_t atom_count)
{
    if (!rows)
        return NULL;
    if (xml_count(rows) != atom_count)
        xml_fail(file, rows, FMX_ERROR_INPUT,
                 "<%s> holds %zu particles, but the System in %s has %zu", rows->name,
                 xml_count(rows), system_path, atom_count);
    double *vectors = xml_allocate(file, atom_count, 3 * sizeof *vectors);
    size_t atom = 0;
    for (const struct xml_element *row = NULL; (row = xml_next(file, rows, row)); atom++)
        read_vector(file, row, vectors + 3 * atom);
    return vectors;
}

static struct run_metadata read_run_metadata(struct xml_file *file)
{
    const struct xml_element *element = xml_optional_child(file, file->root, "Forcemux");
    if (!element)
        return (struct run_metadata){.rung = NO_RUNG};
    check_version(file, element, RUN_METADATA_VERSION);
    const bool has_swapped = xml_attribute(element, "swapFactor") != nullptr;
    const bool has_base = xml_attribute(element, "base") != nullptr;
    return (struct run_metadata){
        .is_present = true,
        .has_base = has_base,
        .base_checksum = has_base ? (uint32_t)xml_unsigned(file, element, "base") : 0,
        .origin_checksum = (uint32_t)xml_unsigned(file, element, "origin"),
        .swap_factor = has_swapped ? xml_positive(file, element, "swapFactor") : 0,
        .rung = xml_attribute(element, "rung") ? xml_integer(file, element, "rung") : NO_RUNG};
}

void read_state(struct xml_file *file, const char *system_path, struct model *model)
{
    size_t atoms = model->system.atom_count;
    check_version(file, file->root, 1);
    const struct xml_element *positions = xml_optional_child(file, file->root, "Positions");
    if (!positions)
        xml_fail(file, file->root, FMX_ERROR_INPUT,
                 "the State has no <Positions>; ask getState for them, or use saveState");
    model->positions = read_vectors(file, positions, system_path, atoms);
    model->velocities =
        read_vectors(file, xml_optional_child(file, file->root, "Velocities"), system_path, atoms);
    read_box(file, &model->system);
    if (xml_attribute(file->root, "time"))
        model->time = xml_number(file, file->root, "time");
    if (xml_attribute(file->root, "stepCount"))
        model->step = xml_unsigned(file, file->root, "stepCount");
    model->run = read_run_metadata(file);
}
