/* Reads global parameters, whose values in the State replace the System's defaults. */
#include "client/openmm/reader.h"

#include <string.h>

void read_parameters(struct xml_file *file, struct model *model)
{
    const struct xml_element *element = xml_optional_child(file, file->root, "Parameters");
    if (!element)
        return;
    size_t count = 0;
    for (const char *name = NULL; (name = xml_next_attribute(element, name));)
        count++;
    model->parameters = xml_allocate(file, count, sizeof *model->parameters);
    for (const char *name = NULL; (name = xml_next_attribute(element, name));) {
        char *copy = xml_allocate(file, strlen(name) + 1, 1);
        if (!copy)
            return;
        memcpy(copy, name, strlen(name) + 1);
        model->parameters[model->parameter_count++] =
            (struct parameter){copy, xml_number(file, element, name)};
    }
}

const struct xml_element *find_named(const struct xml_file *file, const struct xml_element *list,
                                     const char *name, size_t *index)
{
    size_t place = 0;
    for (const struct xml_element *row = NULL; (row = xml_next(file, list, row)); place++) {
        const char *own = xml_attribute(row, "name");
        if (!own || strcmp(own, name) != 0)
            continue;
        if (index)
            *index = place;
        return row;
    }
    return NULL;
}

const double *find_state_parameter(const struct model *model, const char *name)
{
    for (size_t i = 0; i < model->parameter_count; i++)
        if (strcmp(model->parameters[i].name, name) == 0)
            return &model->parameters[i].value;
    return nullptr;
}

double global_parameter(struct xml_file *file, const struct xml_element *force,
                        const struct model *model, const char *name)
{
    const struct xml_element *row =
        find_named(file, xml_optional_child(file, force, "GlobalParameters"), name, NULL);
    if (!row)
        xml_fail(file, force, FMX_ERROR_INPUT, "this %.60s does not define its parameter %.60s",
                 class_of(force), name);
    const double *value = find_state_parameter(model, name);
    return value ? *value : xml_number(file, row, "default");
}
