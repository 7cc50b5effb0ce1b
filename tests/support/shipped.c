/* Reads the systems in tests/data. */
#include "tests/support/shipped.h"

#include <criterion/criterion.h>
#include <stdio.h>

const char *const shipped_names[SHIPPED_COUNT] = {
    "water", "peptide", "vacuum-peptide", "reaction-field", "alkane",
};

struct path shipped_path(const char *name, const char *file)
{
    struct path path;
    snprintf(path.text, sizeof path.text, "tests/data/%s/%s", name, file);
    return path;
}

struct model shipped_model(const char *name)
{
    struct model model;
    fmx_error error;
    fmx_status status = model_read(shipped_path(name, "system.xml").text,
                                   shipped_path(name, "state.xml").text, &model, &error);
    cr_assert_eq(status, FMX_OK, "%s", error.message);
    return model;
}

json_t *shipped_json(const char *name, const char *file)
{
    json_error_t error;
    json_t *object = json_load_file(shipped_path(name, file).text, 0, &error);
    cr_assert_not_null(object, "%s", error.text);
    return object;
}

static void read_rows(const json_t *rows, double *values)
{
    for (size_t i = 0; i < json_array_size(rows); i++, values += 3)
        if (json_unpack(json_array_get(rows, i), "[FFF!]", values, values + 1, values + 2) != 0)
            cr_assert_fail("row %zu is not three numbers", i);
}

struct answer *answer_from_json(const json_t *object)
{
    const json_t *forces = json_object_get(object, "forces");
    const json_t *energy = json_object_get(object, "energy");
    const json_t *virial = json_object_get(object, "virial");
    cr_assert(json_is_array(forces) && json_is_number(energy) && json_array_size(virial) <= 3);
    struct answer *answer = answer_create(json_array_size(forces));
    read_rows(forces, answer->forces);
    read_rows(virial, (double *)answer->totals.virial);
    answer->totals.energy = answer->totals.parts[0] = json_number_value(energy);
    return answer;
}
