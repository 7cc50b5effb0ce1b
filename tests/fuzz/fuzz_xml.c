/* Reads any bytes as a System and a State, between which stands a line of "%%". */
#include "client/openmm/model.h"
#include "proto/system_codec.h"
#include "proto/system_lower.h"
#include "tests/fuzz/fuzz.h"

#include <math.h>
#include <string.h>

#define SEPARATOR "\n%%\n"

/* The integrator trusts these, and system_check does not see them. */
static void check_state(const struct model *model)
{
    const size_t atoms = model->system.atom_count;
    for (size_t k = 0; k < 3 * atoms; k++) {
        REQUIRE(isfinite(model->masses[k / 3]) && model->masses[k / 3] >= 0);
        REQUIRE(fabs(model->positions[k]) <= MAX_COORDINATE);
        REQUIRE(!model->velocities || isfinite(model->velocities[k]));
    }
    for (size_t k = 0; k < model->constraint_count; k++) {
        const fmx_constraint *constraint = &model->constraints[k];
        REQUIRE((size_t)constraint->atoms[0] < atoms && (size_t)constraint->atoms[1] < atoms);
        REQUIRE(isfinite(constraint->length));
    }
}

/* What the library would send, a worker accepts. */
static void check_system(const fmx_system *system)
{
    struct lowered_system lowered = {0};
    fmx_error error;
    if (succeeded(system_lower(system, &lowered, &error), &error)) {
        Fmx__System *message = NULL;
        struct decoded_system decoded = {0};
        REQUIRE(system_encode(&lowered.system, &message, NULL) == FMX_OK);
        REQUIRE(system_decode(message, &decoded, NULL) == FMX_OK);
        decoded_system_free(&decoded);
        system_message_free(message);
    }
    lowered_system_free(&lowered);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct scratch_file system, state;
    const uint8_t *separator = memmem(data, size, SEPARATOR, strlen(SEPARATOR));
    const size_t first = separator ? (size_t)(separator - data) : size;
    const size_t second = separator ? first + strlen(SEPARATOR) : size;
    scratch_fill(&system, data, first);
    scratch_fill(&state, data + second, size - second);
    struct model model;
    fmx_error error;
    if (!succeeded(model_read(system.path, state.path, &model, &error), &error)) {
        REQUIRE(strstr(error.message, system.path) || strstr(error.message, state.path));
        return 0;
    }
    check_state(&model);
    check_system(&model.system);
    struct class_energy energies[FMX_ENERGY_SLOTS];
    REQUIRE(model_energies(&model, &(fmx_totals){0}, energies) <= FMX_ENERGY_SLOTS);
    model_free(&model);
    return 0;
}
