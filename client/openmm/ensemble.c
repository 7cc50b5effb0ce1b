/* Reads the classes that add no force but select the ensemble: thermostats and barostats. */
#include "client/openmm/reader.h"

#include <string.h>

/* A frequency of 0 disables a barostat or a CMMotionRemover. */
static bool is_active(struct xml_file *file, const struct xml_element *force)
{
    return !xml_attribute(force, "frequency") || xml_number(file, force, "frequency") != 0;
}

/* The first temperature is kept. `state_value`, if not nullptr, overrides the force's default. */
static void read_temperature(struct xml_file *file, const struct xml_element *force,
                             const double *state_value, struct model *model)
{
    if (model->has_temperature || (!state_value && !xml_attribute(force, "temperature")))
        return;
    model->has_temperature = true;
    model->temperature = state_value ? *state_value : xml_nonnegative(file, force, "temperature");
    if (model->temperature < 0)
        xml_fail(
            file, force, FMX_ERROR_INPUT,
            "the State sets the temperature of this %.60s to %g K, but it must be zero or more",
            class_of(force), model->temperature);
}

void read_motion_remover(struct xml_file *file, const struct xml_element *force,
                         struct model *model)
{
    model->has_motion_remover |= is_active(file, force);
}

void read_thermostat(struct xml_file *file, const struct xml_element *force, struct model *model)
{
    read_temperature(file, force, find_state_parameter(model, "AndersenTemperature"), model);
}

void read_barostat(struct xml_file *file, const struct xml_element *force, struct model *model)
{
    model->has_barostat |= is_active(file, force);
    /* Depending on OpenMM's version, these two classes use their own name or the common one. */
    const double *state_value = nullptr;
    if (strcmp(class_of(force), "MonteCarloAnisotropicBarostat") == 0)
        state_value = find_state_parameter(model, "AnisotropicMonteCarloTemperature");
    if (strcmp(class_of(force), "MonteCarloMembraneBarostat") == 0)
        state_value = find_state_parameter(model, "MembraneMonteCarloTemperature");
    if (!state_value)
        state_value = find_state_parameter(model, "MonteCarloTemperature");
    read_temperature(file, force, state_value, model);
}
