/* Reads a model from its two files, and frees it. */
#include "client/openmm/reader.h"

#include "proto/error.h"
#include "proto/system_check.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

const char *class_of(const struct xml_element *element)
{
    /* The writer chooses the root's name, and the earliest versions give the root no type. */
    const char *type = xml_attribute(element, "type");
    return type ? type : element->name;
}

void check_version(struct xml_file *file, const struct xml_element *element, int newest)
{
    int32_t version = xml_integer(file, element, "version");
    if (element && (version < 1 || version > newest))
        xml_fail(file, element, FMX_ERROR_UNSUPPORTED,
                 "this %.60s has format version %d, but the newest that forcemux reads is %d",
                 class_of(element), version, newest);
}

static void open_document(struct xml_file *file, const char *path, const char *class,
                          const char *other_class)
{
    xml_open(file, path);
    if (!file->root || strcmp(class_of(file->root), class) == 0)
        return;
    bool swapped = strcmp(class_of(file->root), other_class) == 0;
    xml_fail(file, file->root, FMX_ERROR_INPUT,
             "expected a serialised OpenMM %s, but found %.60s%s", class, class_of(file->root),
             swapped ? "; give the System first, then the State" : "");
}

static fmx_status close_document(struct xml_file *file, fmx_error *error)
{
    xml_close(file);
    return xml_ok(file) ? FMX_OK : fail(error, file->error.status, "%s", file->error.message);
}

static fmx_status read_files(const char *system_path, const char *state_path, struct model *model,
                             fmx_error *error)
{
    struct xml_file system, state;
    open_document(&system, system_path, "System", "State");
    if (!xml_ok(&system))
        return close_document(&system, error);
    open_document(&state, state_path, "State", "System");
    read_parameters(&state, model);
    read_system(&system, model);
    fmx_status status = close_document(&system, error);
    if (status) {
        xml_close(&state);
        return status;
    }
    read_state(&state, system_path, model);
    status = close_document(&state, error);
    if (status)
        return status;

    fmx_error cause;
    if (system_check(&model->system, &cause))
        return fail(error, cause.status, "%s: %s", system_path, cause.message);
    return FMX_OK;
}

fmx_status model_read(const char *system_path, const char *state_path, struct model *model,
                      fmx_error *error)
{
    *model = (struct model){.system.size = sizeof model->system};
    /* The calling program may have a locale in which strtod takes a decimal comma. */
    locale_t plain = newlocale(LC_ALL_MASK, "C", NULL);
    if (!plain)
        return fail_out_of_memory(error);
    locale_t callers = uselocale(plain);
    fmx_status status = read_files(system_path, state_path, model, error);
    uselocale(callers);
    freelocale(plain);
    if (status)
        model_free(model);
    return status;
}

void model_free(struct model *model)
{
    const fmx_system *system = &model->system;
    for (size_t i = 0; i < system->term_list_count; i++) {
        free((void *)system->term_lists[i].atoms);
        free((void *)system->term_lists[i].parameters);
    }
    for (size_t i = 0; i < model->parameter_count; i++)
        free(model->parameters[i].name);
    const void *arrays[] = {
        system->charges,   system->types,      system->sigma,         system->epsilon,
        system->c6,        system->c12,        system->exclusions,    system->term_lists,
        model->masses,     model->constraints, model->positions,      model->velocities,
        model->parameters, system->sites,      system->cmap_energies,
    };
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free((void *)arrays[i]);
    *model = (struct model){0};
}
