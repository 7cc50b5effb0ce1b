/* Reads a CustomNonbondedForce that holds a Lennard-Jones table or truncated Coulomb. */
#include "client/openmm/reader.h"

#include "proto/system_check.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* An expression of c12 = acoef(type1, type2) and c6 = bcoef(type1, type2) that ends smoothly. */
struct modified_table {
    fmx_lj_modifier modifier;
    const char *pattern;
};

static const struct modified_table modified_tables[] = {
    {FMX_LJ_POTENTIAL_SHIFT,
     "acoef(type1,type2)*(1/r^12-1/r_cut^12)-bcoef(type1,type2)*(1/r^6-1/r_cut^6)"},
    {FMX_LJ_CHARMM_SWITCH, "(acoef(type1,type2)/r^12-bcoef(type1,type2)/r^6)*(1-3*u^2+2*u^3);"
                           "u=max(0,r^2-r_switch^2)/(r_cut^2-r_switch^2)"},
    {FMX_LJ_FORCE_SWITCH,
     "acoef(type1,type2)*(1/r^12+d12/r_cut^12)-bcoef(type1,type2)*(1/r^6+d6/r_cut^6);"
     "d12=(1-s)*((64-52*s)*(t^3-1)-(45-39*s)*(t^4-1))-1;"
     "d6=(1-s)*((20-14*s)*(t^3-1)-(13.5-10.5*s)*(t^4-1))-1;"
     "s=r_switch/r_cut;t=max(0,r-r_switch)/(r_cut-r_switch)"},
};

static void check_setting(struct xml_file *file, const struct xml_element *force,
                          const fmx_system *system)
{
    bool has_own = system->mixing == FMX_MIX_TABLE;
    for (size_t type = 0; !has_own && type < system->type_count; type++)
        has_own = system->epsilon[type] != 0;
    if (!system->charges || has_own || system->lj_pme)
        xml_fail(file, force, FMX_ERROR_UNSUPPORTED,
                 "a Lennard-Jones table must be the only one, beside a NonbondedForce whose "
                 "particles have no epsilon and that does not use LJPME");
}

/* Returns the force's cutoff, or 0 if it has none. */
static double read_cutoff(struct xml_file *file, const struct xml_element *force,
                          const fmx_system *system)
{
    if (xml_count(xml_optional_child(file, force, "InteractionGroups")) ||
        xml_count(xml_optional_child(file, force, "ComputedValues")))
        xml_fail(file, force, FMX_ERROR_UNSUPPORTED,
                 "forcemux does not support interaction groups or computed values");
    int32_t method = !system->cutoff  ? NO_CUTOFF
                     : system->no_box ? CUTOFF_NON_PERIODIC
                                      : CUTOFF_PERIODIC;
    if (xml_integer(file, force, "method") != method)
        xml_fail(file, force, FMX_ERROR_UNSUPPORTED,
                 "a CustomNonbondedForce must have a cut-off and a box just where the "
                 "NonbondedForce has");
    return method == NO_CUTOFF ? 0 : xml_positive(file, force, "cutoff");
}

static bool has_long_range_correction(struct xml_file *file, const struct xml_element *force,
                                      const fmx_system *system)
{
    return system_is_periodic(system) && xml_flag(file, force, "useLongRangeCorrection", false);
}

static void read_method(struct xml_file *file, const struct xml_element *force, fmx_system *system)
{
    system->lj_cutoff = read_cutoff(file, force, system);
    if (!system->lj_cutoff)
        return;
    system->switch_distance = read_switch(file, force);
    system->dispersion_correction = has_long_range_correction(file, force, system);
}

static const struct modified_table *find_modified_table(const struct xml_element *force)
{
    double factor;
    for (size_t i = 0; i < sizeof modified_tables / sizeof *modified_tables; i++)
        if (energy_is(force, modified_tables[i].pattern, &factor))
            return &modified_tables[i];
    return nullptr;
}

/* OpenMM would apply its own switch and its long-range correction to the modified expression. */
static void read_modifier(struct xml_file *file, const struct xml_element *force,
                          fmx_lj_modifier modifier, struct model *model)
{
    fmx_system *system = &model->system;
    double cutoff = global_parameter(file, force, model, "r_cut");
    if (!system->lj_cutoff || cutoff != system->lj_cutoff)
        xml_fail(file, force, FMX_ERROR_UNSUPPORTED,
                 "r_cut = %g nm must equal the cutoff of its CustomNonbondedForce", cutoff);
    if (system->switch_distance || system->dispersion_correction)
        xml_fail(file, force, FMX_ERROR_UNSUPPORTED,
                 "a Lennard-Jones table with r_cut must have neither useSwitchingFunction nor "
                 "useLongRangeCorrection");
    system->lj_modifier = modifier;
    if (modifier == FMX_LJ_POTENTIAL_SHIFT)
        return;
    system->switch_distance = global_parameter(file, force, model, "r_switch");
    if (system->switch_distance <= 0)
        xml_fail(file, force, FMX_ERROR_UNSUPPORTED, "r_switch = %g nm must be positive",
                 system->switch_distance);
}

static int compare_keys(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* OpenMM's CPU and GPU platforms ask the same. */
static void compare_exclusions(struct xml_file *file, const struct xml_element *rows,
                               const struct model *model)
{
    size_t count = model->system.exclusion_count, k = 0;
    bool same = xml_count(rows) == count;
    uint64_t *keys = xml_allocate(file, 2 * count, sizeof *keys);
    for (const struct xml_element *row = NULL; same && (row = xml_next(file, rows, row)); k++) {
        int32_t atoms[2];
        read_atoms(file, row, model, 2, atoms);
        keys[k] = pair_key(atoms);
        keys[count + k] = pair_key(model->system.exclusions + 2 * k);
    }
    if (same && keys) {
        qsort(keys, count, sizeof *keys, compare_keys);
        qsort(keys + count, count, sizeof *keys, compare_keys);
        same = memcmp(keys, keys + count, count * sizeof *keys) == 0;
    }
    if (!same)
        xml_fail(file, rows, FMX_ERROR_UNSUPPORTED,
                 "a CustomNonbondedForce must exclude just the NonbondedForce's exceptions");
    free(keys);
}

/* The first table that is read settles the number of types. */
static double *read_function(struct xml_file *file, const struct xml_element *force,
                             const char *name, bool square, size_t *types)
{
    const struct xml_element *function =
        find_named(file, xml_child(file, force, "Functions"), name, NULL);
    if (!function || strcmp(class_of(function), "Discrete2DFunction") != 0)
        xml_fail(file, force, FMX_ERROR_UNSUPPORTED, "%s must be a Discrete2DFunction", name);
    size_t size = (size_t)xml_integer(file, function, "xsize");
    const struct xml_element *rows = xml_child(file, function, "Values");
    if (!*types)
        *types = size;
    if (size != *types || size > MAX_ATOMS || xml_count(rows) != size * size)
        xml_fail(file, function, FMX_ERROR_INPUT,
                 "%s must be square, and as large as the other table", name);
    double *table = xml_allocate(file, xml_count(rows), sizeof *table);
    size_t k = 0;
    for (const struct xml_element *row = NULL; (row = xml_next(file, rows, row)); k++)
        table[k] = pow(xml_number(file, row, "v"), square ? 2 : 1);
    return table;
}

/* The N of the particles' attribute paramN that holds this parameter. */
static size_t parameter_number(struct xml_file *file, const struct xml_element *force,
                               const char *name)
{
    size_t index = 0;
    if (!find_named(file, xml_child(file, force, "PerParticleParameters"), name, &index))
        xml_fail(file, force, FMX_ERROR_INPUT, "the particles have no parameter `%s`", name);
    return index + 1;
}

static void read_types(struct xml_file *file, const struct xml_element *force, fmx_system *system)
{
    size_t number = parameter_number(file, force, "type");
    const struct xml_element *rows = particles_of(file, force, system->atom_count);
    int32_t *type = (int32_t *)system->types;
    for (const struct xml_element *row = NULL; (row = xml_next(file, rows, row));) {
        double value = numbered_attribute(file, row, "param", number);
        if (value < 0 || value >= (double)system->type_count || value != floor(value))
            xml_fail(file, row, FMX_ERROR_INPUT, "a particle has type %g, but the table has %zu",
                     value, system->type_count);
        else
            *type++ = (int32_t)value;
    }
}

static double *products_of(struct xml_file *file, const double *factors, size_t types)
{
    double *table = xml_allocate(file, types * types, sizeof *table);
    for (size_t k = 0; table && k < types * types; k++)
        table[k] = factors[k / types] * factors[k % types];
    return table;
}

/* Under GROMACS's geometric rules, each particle has the square roots of its own c6 and c12. */
static void read_factors(struct xml_file *file, const struct xml_element *force, fmx_system *system)
{
    size_t c_number = parameter_number(file, force, "C");
    size_t a_number = parameter_number(file, force, "A");
    double c[MAX_TABLE_TYPES + 1], a[MAX_TABLE_TYPES + 1];
    size_t types = 0;
    const struct xml_element *rows = particles_of(file, force, system->atom_count);
    int32_t *type = (int32_t *)system->types;
    for (const struct xml_element *row = NULL; (row = xml_next(file, rows, row)); type++) {
        c[types] = numbered_attribute(file, row, "param", c_number);
        a[types] = numbered_attribute(file, row, "param", a_number);
        size_t same = 0;
        while (same < types && (c[same] != c[types] || a[same] != a[types]))
            same++;
        if (same == MAX_TABLE_TYPES)
            xml_fail(file, row, FMX_ERROR_LIMIT, "the particles have more than %d kinds of C and A",
                     MAX_TABLE_TYPES);
        else if (same == types)
            types++;
        *type = (int32_t)same;
    }
    system->type_count = types;
    system->c6 = products_of(file, c, types);
    system->c12 = products_of(file, a, types);
}

/* Coulomb's law, truncated without the shift that a NonbondedForce applies. */
static void read_coulomb(struct xml_file *file, const struct xml_element *force,
                         struct model *model)
{
    fmx_system *system = &model->system;
    double *charges = (double *)system->charges;
    bool is_supported =
        charges && system->electrostatics != FMX_PME && system->electrostatics != FMX_EWALD;
    for (size_t atom = 0; is_supported && atom < system->atom_count; atom++)
        is_supported = charges[atom] == 0;
    if (!is_supported) {
        xml_fail(file, force, FMX_ERROR_UNSUPPORTED,
                 "a Coulomb CustomNonbondedForce must be the only one, beside a NonbondedForce "
                 "whose particles have no charge and that uses no Ewald sum");
        return;
    }
    if (read_cutoff(file, force, system) != system->cutoff || read_switch(file, force) ||
        has_long_range_correction(file, force, system))
        xml_fail(file, force, FMX_ERROR_UNSUPPORTED,
                 "a Coulomb CustomNonbondedForce must have the NonbondedForce's cutoff, and "
                 "neither useSwitchingFunction nor useLongRangeCorrection");
    compare_exclusions(file, xml_child(file, force, "Exclusions"), model);
    system->electrostatics = FMX_COULOMB;
    system->dielectric = 0;
    size_t number = parameter_number(file, force, "q");
    const struct xml_element *rows = particles_of(file, force, system->atom_count);
    for (const struct xml_element *row = nullptr; (row = xml_next(file, rows, row));)
        *charges++ = numbered_attribute(file, row, "param", number);
}

void read_table(struct xml_file *file, const struct xml_element *force, struct model *model)
{
    fmx_system *system = &model->system;
    double factor;
    if (energy_is(force, "138.93545764438198*q1*q2/r", &factor)) {
        read_coulomb(file, force, model);
        return;
    }
    const struct modified_table *modified = find_modified_table(force);
    bool roots =
        energy_is(force, "(a/r6)^2-b/r6;r6=r^6;a=acoef(type1,type2);b=bcoef(type1,type2)", &factor);
    bool geometric = energy_is(force, "A1*A2/r^12-C1*C2/r^6", &factor);
    if (!modified && !roots && !geometric &&
        !energy_is(force, "acoef(type1,type2)/r^12-bcoef(type1,type2)/r^6", &factor))
        refuse_energy(file, force);
    if (xml_ok(file))
        check_setting(file, force, system);
    if (!xml_ok(file))
        return;
    read_method(file, force, system);
    if (modified)
        read_modifier(file, force, modified->modifier, model);
    compare_exclusions(file, xml_child(file, force, "Exclusions"), model);
    system->mixing = FMX_MIX_TABLE;
    if (geometric) {
        read_factors(file, force, system);
        return;
    }
    system->type_count = 0;
    system->c12 = read_function(file, force, "acoef", roots, &system->type_count);
    system->c6 = read_function(file, force, "bcoef", false, &system->type_count);
    read_types(file, force, system);
}
