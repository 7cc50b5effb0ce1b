/* Turns a system's description into its protobuf message, in the engine's units, and back. */
#include "proto/system_codec.h"

#include "proto/error.h"
#include "proto/term_kinds.h"
#include "proto/units.h"

#include <stdlib.h>
#include <string.h>

enum {
    SITE_INTEGERS = 3 + FMX_MAX_PARENTS,
    SITE_WEIGHTS = 3 * FMX_MAX_PARENTS,
    SITE_REALS = SITE_WEIGHTS + 4
};

/* A message with the storage that it points into. */
struct encoded_system {
    Fmx__System message; /* first, so that its address is the whole's */
    fmx_box box;
    Fmx__Terms lists[MAX_TERM_LISTS];
    Fmx__Terms *list_pointers[MAX_TERM_LISTS];
    Fmx__Sites sites;
    Fmx__Perturbations perturbations;
    bool out_of_memory;
};

/* Copies `rows` x `columns` values with a factor for each column. NULL gives an empty array. */
static double *scaled_copy(struct encoded_system *encoded, const double *values, size_t rows,
                           const double *factors, size_t columns, size_t *length)
{
    if (!values || rows == 0 || columns == 0)
        return NULL;
    double *copy = malloc(rows * columns * sizeof *copy);
    if (!copy) {
        encoded->out_of_memory = true;
        return NULL;
    }
    for (size_t row = 0; row < rows; row++)
        for (size_t column = 0; column < columns; column++)
            copy[row * columns + column] = factors[column] * values[row * columns + column];
    *length = rows * columns;
    return copy;
}

static double *scaled_array(struct encoded_system *encoded, const double *values, size_t count,
                            double factor, size_t *length)
{
    return scaled_copy(encoded, values, count, &factor, 1, length);
}

static void encode_electrostatics(const fmx_system *system, struct units units,
                                  struct encoded_system *encoded)
{
    Fmx__System *message = &encoded->message;
    message->charges = scaled_array(encoded, system->charges, system->atom_count, units.charge,
                                    &message->n_charges);
    message->electrostatics = system->electrostatics;
    message->dielectric = system->dielectric;
    message->ewald_tolerance = system->ewald_tolerance;
    message->ewald_alpha = system->ewald_alpha / units.length;
    message->n_pme_grid = 3;
    message->pme_grid = (int32_t *)system->pme_grid;
    message->pme_order = system->pme_order;
    message->n_ewald_waves = 3;
    message->ewald_waves = (int32_t *)system->ewald_waves;
}

static void encode_lennard_jones(const fmx_system *system, struct units units,
                                 struct encoded_system *encoded)
{
    Fmx__System *message = &encoded->message;
    size_t count = system->type_count;
    message->type_count = count;
    message->n_types = count && system->types ? system->atom_count : 0;
    message->types = (int32_t *)system->types;
    message->mixing = system->mixing;
    if (system->mixing == FMX_MIX_TABLE) {
        message->c6 = scaled_array(encoded, system->c6, count * count, units_factor(units, 6, 1, 0),
                                   &message->n_c6);
        message->c12 = scaled_array(encoded, system->c12, count * count,
                                    units_factor(units, 12, 1, 0), &message->n_c12);
    } else {
        message->sigma =
            scaled_array(encoded, system->sigma, count, units.length, &message->n_sigma);
        message->epsilon =
            scaled_array(encoded, system->epsilon, count, units.energy, &message->n_epsilon);
    }
    message->switch_distance = system->switch_distance * units.length;
    message->dispersion_correction = system->dispersion_correction;
    message->lj_cutoff = system->lj_cutoff * units.length;
    message->lj_modifier = system->lj_modifier;
    message->lj_pme = system->lj_pme;
    message->lj_alpha = system->lj_alpha / units.length;
    message->n_lj_grid = 3;
    message->lj_grid = (int32_t *)system->lj_grid;
}

static void encode_terms(const fmx_terms *terms, struct units units, struct encoded_system *encoded)
{
    const struct term_kind *kind = &term_kinds[terms->kind];
    double factors[TERM_MAX_PARAMETERS] = {0};
    for (unsigned i = 0; i < kind->parameter_count; i++) {
        const struct term_parameter *parameter = &kind->parameters[i];
        factors[i] = units_factor(units, parameter->length, parameter->energy, parameter->charge);
    }

    size_t index = encoded->message.n_term_lists++;
    Fmx__Terms *list = encoded->list_pointers[index] = &encoded->lists[index];
    fmx__terms__init(list);
    list->kind = terms->kind;
    list->periodic = terms->periodic;
    list->n_atoms = terms->count * kind->atom_count;
    list->atoms = (int32_t *)terms->atoms;
    list->parameters = scaled_copy(encoded, terms->parameters, terms->count, factors,
                                   kind->parameter_count, &list->n_parameters);
}

static void *new_array(struct encoded_system *encoded, size_t count, size_t size, size_t *length)
{
    void *array = calloc(count + 1, size);
    encoded->out_of_memory |= !array;
    *length = count;
    return array;
}

static void encode_sites(const fmx_system *system, struct units units,
                         struct encoded_system *encoded)
{
    Fmx__Sites *sites = encoded->message.sites = &encoded->sites;
    fmx__sites__init(sites);
    size_t count = system->site_count;
    sites->integers =
        new_array(encoded, count * SITE_INTEGERS, sizeof(int32_t), &sites->n_integers);
    sites->reals = new_array(encoded, count * SITE_REALS, sizeof(double), &sites->n_reals);
    for (size_t i = 0; i < count && !encoded->out_of_memory; i++) {
        const fmx_site *site = &system->sites[i];
        int32_t *integers = sites->integers + i * SITE_INTEGERS;
        double *reals = sites->reals + i * SITE_REALS;
        integers[0] = site->kind;
        integers[1] = site->atom;
        integers[2] = site->parent_count;
        memcpy(integers + 3, site->parents, sizeof site->parents);
        memcpy(reals, site->weights, sizeof site->weights);
        reals[SITE_WEIGHTS] = site->cross / units.length;
        for (int axis = 0; axis < 3; axis++)
            reals[SITE_WEIGHTS + 1 + axis] = site->offset[axis] * units.length;
    }
}

static void encode_free_energy(const fmx_system *system, struct units units,
                               struct encoded_system *encoded)
{
    Fmx__System *message = &encoded->message;
    message->soft_core_alpha_coulomb = system->soft_core_alpha.coulomb;
    message->soft_core_alpha_lennard_jones = system->soft_core_alpha.lennard_jones;
    message->soft_core_sigma = system->soft_core_sigma * units.length;
    Fmx__Perturbations *list = message->perturbations = &encoded->perturbations;
    fmx__perturbations__init(list);
    size_t count = system->perturbation_count;
    list->integers = new_array(encoded, 2 * count, sizeof(int32_t), &list->n_integers);
    list->charges = new_array(encoded, count, sizeof(double), &list->n_charges);
    for (size_t i = 0; i < count && !encoded->out_of_memory; i++) {
        list->integers[2 * i] = system->perturbations[i].atom;
        list->integers[2 * i + 1] = system->perturbations[i].type;
        list->charges[i] = system->perturbations[i].charge * units.charge;
    }
}

fmx_status system_encode(const fmx_system *system, Fmx__System **message, fmx_error *error)
{
    struct encoded_system *encoded = calloc(1, sizeof *encoded);
    if (!encoded)
        return fail_out_of_memory(error);
    struct units units = units_of(system);
    Fmx__System *whole = &encoded->message;
    fmx__system__init(whole);
    whole->atom_count = system->atom_count;
    whole->cutoff = system->cutoff * units.length;
    encoded->box = box_scaled(&system->box, units.length);
    whole->n_box = 9;
    whole->box = (double *)&encoded->box;
    encode_electrostatics(system, units, encoded);
    encode_lennard_jones(system, units, encoded);
    whole->n_exclusions = 2 * system->exclusion_count;
    whole->exclusions = (int32_t *)system->exclusions;
    whole->periodic_exclusions = system->periodic_exclusions;
    whole->term_lists = encoded->list_pointers;
    for (size_t i = 0; i < system->term_list_count; i++)
        encode_terms(&system->term_lists[i], units, encoded);
    whole->atom_totals = system->atom_totals;
    whole->region_count = system->region_count;
    whole->region = system->region;
    whole->cmap_count = system->cmap_count;
    whole->cmap_size = system->cmap_count ? system->cmap_size : 0;
    whole->cmap_energies = scaled_array(encoded, system->cmap_energies,
                                        system->cmap_count * system->cmap_size * system->cmap_size,
                                        units.energy, &whole->n_cmap_energies);
    encode_sites(system, units, encoded);
    encode_free_energy(system, units, encoded);

    if (encoded->out_of_memory) {
        system_message_free(whole);
        return fail_out_of_memory(error);
    }
    *message = whole;
    return FMX_OK;
}

void system_message_free(Fmx__System *message)
{
    if (!message)
        return;
    free(message->charges);
    free(message->sigma);
    free(message->epsilon);
    free(message->c6);
    free(message->c12);
    free(message->cmap_energies);
    free(message->sites->integers);
    free(message->sites->reals);
    free(message->perturbations->integers);
    free(message->perturbations->charges);
    for (size_t i = 0; i < message->n_term_lists; i++)
        free(message->term_lists[i]->parameters);
    free(message);
}

/* An empty array passes, as NULL: system_check knows which ones a system cannot do without. */
static fmx_status check_lengths(const Fmx__System *message, fmx_error *error)
{
    if (message->atom_count > MAX_ATOMS || message->type_count > MAX_ATOMS)
        return fail(error, FMX_ERROR_LIMIT, "a system has at most %d atoms and as many types",
                    MAX_ATOMS);
    size_t types = message->type_count;
    const struct {
        const char *name;
        size_t length, expected;
    } arrays[] = {
        {"box", message->n_box, 9},
        {"pme_grid", message->n_pme_grid, 3},
        {"charges", message->n_charges, message->atom_count},
        {"types", message->n_types, message->atom_count},
        {"sigma", message->n_sigma, types},
        {"epsilon", message->n_epsilon, types},
        {"c6", message->n_c6, types * types},
        {"c12", message->n_c12, types * types},
        {"exclusions", message->n_exclusions, message->n_exclusions / 2 * 2},
        {"ewald_waves", message->n_ewald_waves, 3},
        {"lj_grid", message->n_lj_grid, 3},
        {"cmap_energies", message->n_cmap_energies,
         (size_t)message->cmap_count * message->cmap_size * message->cmap_size},
    };
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        if (arrays[i].length != 0 && arrays[i].length != arrays[i].expected)
            return fail(error, FMX_ERROR_INPUT, "the system's `%s` holds %zu numbers, not %zu",
                        arrays[i].name, arrays[i].length, arrays[i].expected);
    if (message->n_term_lists > MAX_TERM_LISTS)
        return fail(error, FMX_ERROR_LIMIT, "the system has %zu term lists, over the limit of %d",
                    message->n_term_lists, MAX_TERM_LISTS);
    return FMX_OK;
}

static fmx_status decode_terms(const Fmx__Terms *list, size_t index, fmx_terms *terms,
                               fmx_error *error)
{
    if (list->kind >= TERM_KIND_COUNT)
        return fail(error, FMX_ERROR_UNSUPPORTED, "term list %zu is of the unknown kind %u", index,
                    list->kind);
    const struct term_kind *kind = &term_kinds[list->kind];
    size_t count = list->n_atoms / kind->atom_count;
    if (list->n_atoms != count * kind->atom_count ||
        list->n_parameters != count * kind->parameter_count)
        return fail(error, FMX_ERROR_INPUT,
                    "term list %zu holds %zu atoms and %zu parameters, but each %s has %u and %u",
                    index, list->n_atoms, list->n_parameters, kind->name, kind->atom_count,
                    kind->parameter_count);
    *terms = (fmx_terms){.kind = (fmx_term_kind)list->kind,
                         .periodic = list->periodic,
                         .count = count,
                         .atoms = list->atoms,
                         .parameters = list->parameters};
    return FMX_OK;
}

static fmx_status decode_sites(const Fmx__Sites *sites, struct decoded_system *decoded,
                               fmx_error *error)
{
    size_t count = sites->n_integers / SITE_INTEGERS;
    if (sites->n_integers != count * SITE_INTEGERS || sites->n_reals != count * SITE_REALS)
        return fail(error, FMX_ERROR_INPUT,
                    "the sites hold %zu integers and %zu reals, but each has %d and %d",
                    sites->n_integers, sites->n_reals, SITE_INTEGERS, SITE_REALS);
    decoded->system.sites = decoded->sites = calloc(count + 1, sizeof(fmx_site));
    if (!decoded->sites)
        return fail_out_of_memory(error);
    decoded->system.site_count = count;
    for (size_t i = 0; i < count; i++) {
        const int32_t *integers = sites->integers + i * SITE_INTEGERS;
        const double *reals = sites->reals + i * SITE_REALS;
        fmx_site *site = &decoded->sites[i];
        *site = (fmx_site){(fmx_site_kind)integers[0], integers[1], integers[2],
                           .cross = reals[SITE_WEIGHTS]};
        memcpy(site->parents, integers + 3, sizeof site->parents);
        memcpy(site->weights, reals, sizeof site->weights);
        memcpy(site->offset, reals + SITE_WEIGHTS + 1, sizeof site->offset);
    }
    return FMX_OK;
}

static fmx_status decode_perturbations(const Fmx__Perturbations *list,
                                       struct decoded_system *decoded, fmx_error *error)
{
    size_t count = list->n_charges;
    if (list->n_integers != 2 * count)
        return fail(error, FMX_ERROR_INPUT,
                    "the perturbations hold %zu integers and %zu charges, but each has 2 and 1",
                    list->n_integers, count);
    decoded->system.perturbations = decoded->perturbations =
        calloc(count + 1, sizeof(fmx_perturbation));
    if (!decoded->perturbations)
        return fail_out_of_memory(error);
    decoded->system.perturbation_count = count;
    for (size_t i = 0; i < count; i++)
        decoded->perturbations[i] =
            (fmx_perturbation){list->integers[2 * i], list->integers[2 * i + 1], list->charges[i]};
    return FMX_OK;
}

fmx_status system_decode(const Fmx__System *message, struct decoded_system *decoded,
                         fmx_error *error)
{
    fmx_status status = check_lengths(message, error);
    for (size_t i = 0; status == FMX_OK && i < message->n_term_lists; i++)
        status = decode_terms(message->term_lists[i], i, &decoded->term_lists[i], error);
    if (status != FMX_OK)
        return status;

    fmx_system *system = &decoded->system;
    *system = (fmx_system){
        .size = sizeof *system,
        .atom_count = message->atom_count,
        .cutoff = message->cutoff,
        .charges = message->charges,
        .electrostatics = (fmx_electrostatics)message->electrostatics,
        .dielectric = message->dielectric,
        .ewald_tolerance = message->ewald_tolerance,
        .ewald_alpha = message->ewald_alpha,
        .pme_order = message->pme_order,
        .type_count = message->type_count,
        .types = message->types,
        .mixing = (fmx_mixing)message->mixing,
        .sigma = message->sigma,
        .epsilon = message->epsilon,
        .c6 = message->c6,
        .c12 = message->c12,
        .switch_distance = message->switch_distance,
        .dispersion_correction = message->dispersion_correction,
        .exclusion_count = message->n_exclusions / 2,
        .exclusions = message->exclusions,
        .periodic_exclusions = message->periodic_exclusions,
        .term_list_count = message->n_term_lists,
        .term_lists = decoded->term_lists,
        .atom_totals = message->atom_totals,
        .lj_cutoff = message->lj_cutoff,
        .lj_modifier = (fmx_lj_modifier)message->lj_modifier,
        .lj_pme = message->lj_pme,
        .lj_alpha = message->lj_alpha,
        .cmap_count = message->cmap_count,
        .cmap_size = message->cmap_size,
        .cmap_energies = message->cmap_energies,
        .soft_core_alpha = {message->soft_core_alpha_coulomb,
                            message->soft_core_alpha_lennard_jones},
        .soft_core_sigma = message->soft_core_sigma,
        .region_count = message->region_count,
        .region = message->region,
    };
    if (message->n_box)
        memcpy(&system->box, message->box, sizeof system->box);
    if (message->n_pme_grid)
        memcpy(system->pme_grid, message->pme_grid, sizeof system->pme_grid);
    if (message->n_ewald_waves)
        memcpy(system->ewald_waves, message->ewald_waves, sizeof system->ewald_waves);
    if (message->n_lj_grid)
        memcpy(system->lj_grid, message->lj_grid, sizeof system->lj_grid);
    if (message->sites)
        status = decode_sites(message->sites, decoded, error);
    if (status == FMX_OK && message->perturbations)
        status = decode_perturbations(message->perturbations, decoded, error);
    return status == FMX_OK ? system_check(system, error) : status;
}

void decoded_system_free(struct decoded_system *decoded)
{
    free(decoded->sites);
    free(decoded->perturbations);
}
