/* Reads a System: its particles, constraints and forces. The box comes from the State. */
#include "client/openmm/reader.h"

static void read_masses(struct xml_file *file, const struct xml_element *rows, struct model *model)
{
    model->system.atom_count = xml_count(rows);
    model->masses = xml_allocate(file, xml_count(rows), sizeof *model->masses);
    size_t atom = 0;
    for (const struct xml_element *row = NULL; (row = xml_next(file, rows, row)); atom++) {
        model->masses[atom] = xml_nonnegative(file, row, "mass");
    }
    read_sites(file, rows, model);
}

static void read_constraints(struct xml_file *file, const struct xml_element *rows,
                             struct model *model)
{
    model->constraints = xml_allocate(file, xml_count(rows), sizeof *model->constraints);
    for (const struct xml_element *row = NULL; (row = xml_next(file, rows, row));) {
        fmx_constraint *constraint = &model->constraints[model->constraint_count++];
        read_atoms(file, row, model, 2, constraint->atoms);
        constraint->length = xml_positive(file, row, "d");
    }
}

void read_system(struct xml_file *file, struct model *model)
{
    check_version(file, file->root, 1);
    read_masses(file, xml_child(file, file->root, "Particles"), model);
    read_constraints(file, xml_child(file, file->root, "Constraints"), model);
    read_forces(file, xml_child(file, file->root, "Forces"), model);
}
