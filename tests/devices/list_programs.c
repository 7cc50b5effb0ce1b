/*
 * Prints the programs that the engine would compile for a made-up GPU, as systems of every form
 * come: list_programs nvidia|amd|intel|cpu PROFILE. Each line has the opening of a program's
 * source, a tab, and its options. The linker puts this file's functions in place of two others.
 */
#include "daemon/device/program.h"
#include "daemon/engine/simulation.h"
#include "daemon/engine/specimen.h"
#include "daemon/log.h"
#include "proto/system_lower.h"

#include <stdlib.h>
#include <string.h>

static const char listed[] = "listed";

/* NOLINTBEGIN(bugprone-reserved-identifier) */
__typeof__(program_build) __wrap_program_build;
__typeof__(fft_create) __wrap_fft_create;

fmx_status __wrap_program_build(const struct device *device, const char *name, const char *source,
                                const char *options, cl_program *program, fmx_error *error)
{
    (void)device, (void)name;
    char opening[40];
    snprintf(opening, sizeof opening, "%s", source);
    for (char *end; (end = strchr(opening, '\n'));)
        *end = ' ';
    printf("%s\t%s\n", opening, options);
    *program = NULL;
    return fail(error, FMX_ERROR_UNSUPPORTED, "%s", listed);
}

fmx_status __wrap_fft_create(struct fft *fft, const struct device *device,
                             const struct fft_library *preferred, const int32_t size[3],
                             fmx_error *error)
{
    (void)device, (void)size, (void)error;
    *fft = (struct fft){.library = preferred};
    return FMX_OK;
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Between them, they give each definition each of its kinds of value. */
enum form { USUAL, MANY_TYPES, TABULATED, DISPERSION, PERTURBED, LIBRARY_FFT, FORM_COUNT };

static void set_form(enum form form, fmx_system *system, struct resources *resources)
{
    enum { TYPES = 300 };
    static double sigma[TYPES], epsilon[TYPES];
    static const fmx_perturbation perturbation = {.atom = 1, .charge = 0.1};
    static const int32_t restrained[] = {0};
    static const double restraint[] = {0, 0, 0, 1};
    static const fmx_terms rare = {FMX_RESTRAINT, true, 1, restrained, restraint};
    resources->tabulated = form == TABULATED;
    resources->fft_library = form == LIBRARY_FFT ? &vkfft_library : NULL;
    system->atom_totals = form >= DISPERSION;
    system->lj_pme = form == DISPERSION || form == LIBRARY_FFT;
    if (form == MANY_TYPES) {
        for (int k = 0; k < TYPES; k++)
            sigma[k] = epsilon[k] = 0.2 + 1e-4 * k;
        system->type_count = TYPES;
        system->sigma = sigma;
        system->epsilon = epsilon;
        system->electrostatics = FMX_REACTION_FIELD;
        system->switch_distance = 0.7;
        system->region_count = 2;
    } else if (form == TABULATED) {
        system->ewald_alpha = 3;
        system->lj_cutoff = 0.8;
        system->switch_distance = 0.7;
        system->lj_modifier = FMX_LJ_CHARMM_SWITCH;
    } else if (system->lj_pme) {
        system->ewald_alpha = 3;
        system->pme_order = 6;
        system->lj_modifier = FMX_LJ_POTENTIAL_SHIFT;
    } else if (form == PERTURBED) {
        system->perturbation_count = system->term_list_count = 1;
        system->perturbations = &perturbation;
        system->term_lists = &rare;
        system->switch_distance = 0.7;
        system->lj_modifier = FMX_LJ_FORCE_SWITCH;
    }
}

static fmx_status list_form(struct engine *engine, enum form form, fmx_error *error)
{
    static struct specimen specimen;
    specimen_make(&specimen, true);
    set_form(form, &specimen.system, engine_resources(engine));
    float totals;
    const struct exchange exchange = {.atom_totals = specimen.system.atom_totals ? &totals : NULL};
    struct quota quota = {.memory_limit = UINT64_MAX, .work_limit = UINT64_MAX};
    struct lowered_system lowered = {0};
    struct simulation *simulation = NULL;
    fmx_status status = system_lower(&specimen.system, &lowered, error);
    if (!status)
        status = simulation_create(engine, &lowered.system, &exchange, &quota, &simulation, error);
    lowered_system_free(&lowered);
    return status && strcmp(error->message, listed) != 0 ? status : FMX_OK;
}

static struct device_traits traits_of(const char *vendor)
{
    const bool nvidia = strcmp(vendor, "nvidia") == 0, amd = strcmp(vendor, "amd") == 0;
    return (struct device_traits){
        .vendor = nvidia ? VENDOR_NVIDIA
                  : amd  ? VENDOR_AMD
                         : VENDOR_INTEL,
        .is_cpu = strcmp(vendor, "cpu") == 0,
        .capability = nvidia ? 8 : 0,
        .language = amd ? 200 : 300,
        .largest_group = 256,
        .local_bytes = 49152,
        .has_sub_groups = !nvidia,
        .has_work_group_functions = true,
        .has_wide_atomics = true,
    };
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return fputs("Usage: list_programs nvidia|amd|intel|cpu PROFILE\n", stderr), EXIT_FAILURE;
    log_set_level(LOG_LEVEL_ERROR);
    const struct device_traits traits = traits_of(argv[1]);
    struct engine *engine = NULL;
    fmx_error error;
    fmx_status status = engine_create(&(struct engine_options){0}, &engine, &error);
    if (!status) {
        struct resources *resources = engine_resources(engine);
        status = profile_choose(&traits, argv[2], &resources->device.profile, &error);
        resources->joint = profile_has_ptx(&resources->device.profile);
    }
    for (int form = 0; !status && form < FORM_COUNT; form++)
        status = list_form(engine, form, &error);
    if (status)
        fprintf(stderr, "%s\n", error.message);
    engine_destroy(engine);
    return status ? EXIT_FAILURE : EXIT_SUCCESS;
}
