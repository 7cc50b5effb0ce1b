/* Reads the forces that are a plain list of terms, such as bonds, into the model's term lists. */
#include "client/openmm/reader.h"

#include "proto/error.h"
#include "proto/system_check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void read_atoms(struct xml_file *file, const struct xml_element *row, const struct model *model,
                unsigned count, int32_t *atoms)
{
    for (unsigned k = 0; k < count; k++) {
        const char name[] = {'p', (char)('1' + k), '\0'};
        atoms[k] = xml_integer(file, row, name);
        if (atoms[k] < 0 || (size_t)atoms[k] >= model->system.atom_count)
            xml_fail(file, row, FMX_ERROR_INPUT,
                     "<%.60s> names particle %d, but the System has %zu, numbered from 0",
                     row->name, atoms[k], model->system.atom_count);
        for (unsigned earlier = 0; earlier < k; earlier++)
            if (atoms[earlier] == atoms[k])
                xml_fail(file, row, FMX_ERROR_INPUT, "<%.60s> names particle %d twice", row->name,
                         atoms[k]);
    }
}

fmx_terms *term_list_add(struct xml_file *file, struct model *model, fmx_term_kind kind,
                         bool periodic, size_t capacity)
{
    if (!xml_ok(file))
        return NULL;
    fmx_system *system = &model->system;
    fmx_terms *lists =
        realloc((void *)system->term_lists, (system->term_list_count + 1) * sizeof *lists);
    if (!lists) {
        (void)fail_out_of_memory(&file->error);
        return NULL;
    }
    system->term_lists = lists;
    fmx_terms *list = &lists[system->term_list_count++];
    *list = (fmx_terms){.kind = kind, .periodic = periodic};
    list->atoms = xml_allocate(file, capacity, term_kinds[kind].atom_count * sizeof(int32_t));
    list->parameters =
        xml_allocate(file, capacity, term_kinds[kind].parameter_count * sizeof(double));
    return xml_ok(file) ? list : NULL;
}

void term_list_append(fmx_terms *list, const int32_t *atoms, const double *parameters)
{
    const struct term_kind *kind = &term_kinds[list->kind];
    memcpy((int32_t *)list->atoms + list->count * kind->atom_count, atoms,
           kind->atom_count * sizeof *atoms);
    memcpy((double *)list->parameters + list->count * kind->parameter_count, parameters,
           kind->parameter_count * sizeof *parameters);
    list->count++;
}

double numbered_attribute(struct xml_file *file, const struct xml_element *row, const char *prefix,
                          size_t number)
{
    char name[32];
    snprintf(name, sizeof name, "%s%zu", prefix, number);
    return xml_number(file, row, name);
}

fmx_terms *term_list_of(struct xml_file *file, const struct xml_element *force, struct model *model,
                        fmx_term_kind kind, size_t count)
{
    bool periodic = xml_flag(file, force, "usesPeriodic", false);
    if (!count)
        return NULL;
    if (periodic && !system_is_periodic(&model->system))
        xml_fail(file, force, FMX_ERROR_UNSUPPORTED,
                 "a periodic %s is supported only beside a periodic NonbondedForce",
                 class_of(force));
    return term_list_add(file, model, kind, periodic, count);
}

void read_terms(struct xml_file *file, const struct xml_element *force,
                const struct term_layout *layout, struct model *model)
{
    const struct xml_element *rows = xml_child(file, force, layout->list);
    const struct term_kind *kind = &term_kinds[layout->kind];
    fmx_terms *list = term_list_of(file, force, model, layout->kind, xml_count(rows));
    for (const struct xml_element *row = NULL; list && (row = xml_next(file, rows, row));) {
        int32_t atoms[TERM_MAX_ATOMS];
        double parameters[TERM_MAX_PARAMETERS];
        read_atoms(file, row, model, kind->atom_count, atoms);
        for (unsigned k = 0; k < kind->parameter_count; k++)
            parameters[k] = xml_number(file, row, layout->parameters[k]);
        term_list_append(list, atoms, parameters);
    }
}
