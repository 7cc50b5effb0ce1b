/* Reads a NonbondedForce: its method, charges, Lennard-Jones types and exceptions. */
#include "client/openmm/reader.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

/* OpenMM's splines always have this order. */
enum { OPENMM_PME_ORDER = 5 };

double read_switch(struct xml_file *file, const struct xml_element *force)
{
    if (!xml_flag(file, force, "useSwitchingFunction", false))
        return 0;
    /* OpenMM lets a switch begin at 0, which in fmx_system means that there is none. */
    return fmax(xml_nonnegative(file, force, "switchingDistance"), FLT_MIN);
}

uint64_t pair_key(const int32_t atoms[2])
{
    return (uint64_t)(uint32_t)atoms[atoms[0] > atoms[1]] << 32 |
           (uint32_t)atoms[atoms[0] <= atoms[1]];
}

const struct xml_element *particles_of(struct xml_file *file, const struct xml_element *force,
                                       size_t atom_count)
{
    const struct xml_element *rows = xml_child(file, force, "Particles");
    if (xml_count(rows) != atom_count)
        xml_fail(file, rows, FMX_ERROR_INPUT, "%s has %zu particles, but the System has %zu",
                 class_of(force), xml_count(rows), atom_count);
    return rows;
}

/* For each particle or exception: the offsets of its charge, sigma and epsilon. */
static double *read_offsets(struct xml_file *file, const struct xml_element *force,
                            const struct model *model, const char *list, const char *target,
                            size_t count)
{
    static const char *const names[3] = {"q", "sig", "eps"};
    double *offsets = xml_allocate(file, count, 3 * sizeof *offsets);
    const struct xml_element *rows = xml_optional_child(file, force, list);
    for (const struct xml_element *row = NULL; (row = xml_next(file, rows, row));) {
        int32_t index = xml_integer(file, row, target);
        const char *parameter = xml_attribute(row, "parameter");
        if (!parameter || index < 0 || (size_t)index >= count) {
            xml_fail(file, row, FMX_ERROR_INPUT,
                     "an offset must name a parameter and one of the %zu %ss", count, target);
            break;
        }
        double value = global_parameter(file, force, model, parameter);
        for (int k = 0; k < 3; k++)
            offsets[3 * index + k] += value * xml_number(file, row, names[k]);
    }
    return offsets;
}

/* Charge, sigma and epsilon. An offset that takes epsilon to zero may overshoot by rounding. */
static void read_values(struct xml_file *file, const struct xml_element *row,
                        const double offsets[3], double values[3])
{
    values[0] = xml_number(file, row, "q") + offsets[0];
    values[1] = xml_nonnegative(file, row, "sig") + offsets[1];
    values[2] = xml_nonnegative(file, row, "eps") + offsets[2];
    if (fabs(values[2]) < 4 * DBL_EPSILON * fabs(offsets[2]))
        values[2] = 0;
}

static void read_lj_pme(struct xml_file *file, const struct xml_element *force, fmx_system *system)
{
    system->lj_pme = true;
    system->lj_modifier = FMX_LJ_POTENTIAL_SHIFT;
    system->lj_alpha = xml_nonnegative(file, force, "ljAlpha");
    if (!system->lj_alpha) {
        system->ewald_tolerance = xml_positive(file, force, "ewaldTolerance");
        return;
    }
    system->lj_grid[0] = xml_integer(file, force, "ljnx");
    system->lj_grid[1] = xml_integer(file, force, "ljny");
    system->lj_grid[2] = xml_integer(file, force, "ljnz");
}

static void read_pme(struct xml_file *file, const struct xml_element *force, fmx_system *system)
{
    system->electrostatics = FMX_PME;
    if (xml_attribute(force, "alpha"))
        system->ewald_alpha = xml_nonnegative(file, force, "alpha");
    /* Without alpha, OpenMM ignores the grid and takes both from the tolerance. */
    if (!system->ewald_alpha) {
        system->ewald_tolerance = xml_positive(file, force, "ewaldTolerance");
        return;
    }
    system->pme_grid[0] = xml_integer(file, force, "nx");
    system->pme_grid[1] = xml_integer(file, force, "ny");
    system->pme_grid[2] = xml_integer(file, force, "nz");
    system->pme_order = OPENMM_PME_ORDER;
}

static void read_method(struct xml_file *file, const struct xml_element *force, fmx_system *system)
{
    int32_t method = xml_integer(file, force, "method");
    switch (method) {
    case NO_CUTOFF:
        return;
    case CUTOFF_NON_PERIODIC:
    case CUTOFF_PERIODIC:
        system->electrostatics = FMX_REACTION_FIELD;
        system->dielectric = xml_positive(file, force, "rfDielectric");
        break;
    case EWALD:
        system->electrostatics = FMX_EWALD;
        system->ewald_tolerance = xml_positive(file, force, "ewaldTolerance");
        break;
    case PME:
    case LJPME:
        read_pme(file, force, system);
        break;
    default:
        xml_fail(file, force, FMX_ERROR_INPUT, "NonbondedForce has the unknown method %d", method);
    }
    system->cutoff = xml_positive(file, force, "cutoff");
    system->no_box = method == CUTOFF_NON_PERIODIC;
    system->periodic_exclusions =
        !system->no_box && xml_flag(file, force, "exceptionsUsePeriodic", false);
    if (method == LJPME) {
        read_lj_pme(file, force, system);
        return;
    }
    system->dispersion_correction =
        !system->no_box && xml_flag(file, force, "dispersionCorrection", true);
    system->switch_distance = read_switch(file, force);
}

struct site {
    double sigma, epsilon;
    size_t atom;
};

static int compare_sites(const void *left, const void *right)
{
    const struct site *a = left, *b = right;
    if (a->sigma != b->sigma)
        return a->sigma < b->sigma ? -1 : 1;
    return (a->epsilon > b->epsilon) - (a->epsilon < b->epsilon);
}

/* Gives each distinct pair of sigma and epsilon a type. Sorts the sites. */
static void assign_types(struct xml_file *file, struct site *sites, fmx_system *system)
{
    size_t atoms = system->atom_count;
    int32_t *types = xml_allocate(file, atoms, sizeof *types);
    double *sigma = xml_allocate(file, atoms, sizeof *sigma);
    double *epsilon = xml_allocate(file, atoms, sizeof *epsilon);
    system->mixing = FMX_MIX_LORENTZ_BERTHELOT;
    system->types = types;
    system->sigma = sigma;
    system->epsilon = epsilon;
    if (!xml_ok(file))
        return;
    qsort(sites, atoms, sizeof *sites, compare_sites);
    for (size_t i = 0; i < atoms; i++) {
        if (i == 0 || compare_sites(&sites[i - 1], &sites[i]) != 0) {
            sigma[system->type_count] = sites[i].sigma;
            epsilon[system->type_count++] = sites[i].epsilon;
        }
        types[sites[i].atom] = (int32_t)system->type_count - 1;
    }
}

static void read_particles(struct xml_file *file, const struct xml_element *force,
                           struct model *model)
{
    fmx_system *system = &model->system;
    const struct xml_element *rows = particles_of(file, force, system->atom_count);
    double *offsets =
        read_offsets(file, force, model, "ParticleOffsets", "particle", system->atom_count);
    double *charges = xml_allocate(file, system->atom_count, sizeof *charges);
    struct site *sites = xml_allocate(file, system->atom_count, sizeof *sites);
    system->charges = charges;
    size_t atom = 0;
    for (const struct xml_element *row = NULL; (row = xml_next(file, rows, row)); atom++) {
        double values[3];
        read_values(file, row, offsets + 3 * atom, values);
        charges[atom] = values[0];
        sites[atom] = (struct site){values[1], values[2], atom};
    }
    free(offsets);
    assign_types(file, sites, system);
    free(sites);
}

struct exception {
    uint64_t pair; /* the same for either order of the atoms */
    const struct xml_element *row;
};

static int compare_exceptions(const void *left, const void *right)
{
    const struct exception *a = left, *b = right;
    if (a->pair != b->pair)
        return a->pair < b->pair ? -1 : 1;
    return (a->row->line > b->row->line) - (a->row->line < b->row->line);
}

/* OpenMM refuses these too: it is unclear whether they add up or the last one counts. */
static void refuse_repeats(struct xml_file *file, struct exception *exceptions, size_t count)
{
    if (!xml_ok(file))
        return;
    qsort(exceptions, count, sizeof *exceptions, compare_exceptions);
    for (size_t i = 1; i < count; i++)
        if (exceptions[i].pair == exceptions[i - 1].pair)
            xml_fail(file, exceptions[i].row, FMX_ERROR_INPUT,
                     "a second exception for particles %u and %u; the first is on line %lu",
                     (uint32_t)(exceptions[i].pair >> 32), (uint32_t)exceptions[i].pair,
                     exceptions[i - 1].row->line);
}

/* An exception replaces a pair's interaction: it is an exclusion and, unless zero, a pair term. */
static void read_exceptions(struct xml_file *file, const struct xml_element *force,
                            struct model *model)
{
    fmx_system *system = &model->system;
    const struct xml_element *rows = xml_child(file, force, "Exceptions");
    size_t count = xml_count(rows);
    double *offsets = read_offsets(file, force, model, "ExceptionOffsets", "exception", count);
    int32_t *exclusions = xml_allocate(file, count, 2 * sizeof *exclusions);
    struct exception *exceptions = xml_allocate(file, count, sizeof *exceptions);
    system->exclusions = exclusions;
    fmx_terms *pairs = NULL;
    for (const struct xml_element *row = NULL; (row = xml_next(file, rows, row));) {
        int32_t *atoms = exclusions + 2 * system->exclusion_count;
        read_atoms(file, row, model, 2, atoms);
        double values[3];
        read_values(file, row, offsets + 3 * system->exclusion_count, values);
        exceptions[system->exclusion_count++] = (struct exception){pair_key(atoms), row};
        if (!values[0] && !values[2])
            continue;
        if (!pairs)
            pairs = term_list_add(file, model, FMX_PAIR, system->periodic_exclusions, count);
        if (pairs)
            term_list_append(pairs, atoms, values);
    }
    refuse_repeats(file, exceptions, count);
    free(exceptions);
    free(offsets);
}

void read_nonbonded(struct xml_file *file, const struct xml_element *force, struct model *model)
{
    if (model->system.charges) {
        xml_fail(file, force, FMX_ERROR_UNSUPPORTED,
                 "forcemux does not support a second NonbondedForce");
        return;
    }
    if (!xml_flag(file, force, "includeDirectSpace", true))
        xml_fail(file, force, FMX_ERROR_UNSUPPORTED,
                 "forcemux does not support a NonbondedForce with includeDirectSpace=\"0\"");
    read_method(file, force, &model->system);
    read_particles(file, force, model);
    read_exceptions(file, force, model);
}
