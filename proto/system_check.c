/* Decides whether a system's description and a box make sense. */
#include "proto/system_check.h"

#include "proto/check_parts.h"
#include "proto/error.h"
#include "proto/term_kinds.h"
#include "proto/units.h"

#include <math.h>

/* A box that has passed through single precision or a change of units is off by this fraction. */
#define ROUNDING 1e-6
/* In nm, kJ/mol and e. Parameters must fit the device's single precision with room to spare. */
#define MAX_PARAMETER 1e30
/* In nm. Anything shorter is a mistake of units. */
#define MIN_CUTOFF 1e-3

static const char AXES[] = "xyz", VECTORS[] = "abc";

static fmx_status check_box_shape(const fmx_box *box, fmx_error *error)
{
    for (int row = 0; row < 3; row++) {
        for (int axis = 0; axis < 3; axis++) {
            double value = box->vectors[row][axis];
            if (!(fabs(value) <= MAX_COORDINATE))
                return fail(error, FMX_ERROR_INPUT,
                            "box vector %c has %c = %g nm, but it must be a number within %g nm",
                            VECTORS[row], AXES[axis], value, MAX_COORDINATE);
            if (axis > row && value != 0)
                return fail(error, FMX_ERROR_INPUT,
                            "box vector %c has %c = %g nm, but a must lie along x and b in the xy "
                            "plane",
                            VECTORS[row], AXES[axis], value);
        }
    }
    return FMX_OK;
}

fmx_status box_check(const fmx_box *box, double cutoff, fmx_error *error)
{
    fmx_status status = check_box_shape(box, error);
    if (status)
        return status;
    for (int axis = 0; axis < 3; axis++) {
        double edge = box->vectors[axis][axis];
        if (edge <= 0 || edge < 2 * cutoff * (1 - ROUNDING))
            return fail(error, FMX_ERROR_INPUT,
                        "box is %.7g nm along %c, but a %.7g nm cut-off needs %.7g nm", edge,
                        AXES[axis], cutoff, 2 * cutoff);
        for (int row = axis + 1; row < 3; row++)
            if (fabs(box->vectors[row][axis]) > edge * (1 + ROUNDING))
                return fail(error, FMX_ERROR_INPUT,
                            "box is too skewed: vector %c has %c = %.7g nm, more than the %.7g nm "
                            "of vector %c; add or subtract %c to reduce it",
                            VECTORS[row], AXES[axis], box->vectors[row][axis], edge, VECTORS[axis],
                            VECTORS[axis]);
    }
    return FMX_OK;
}

static fmx_status check_scalars(const fmx_system *system, fmx_error *error)
{
    const struct {
        const char *name;
        double value;
    } scalars[] = {
        {"length_unit", system->length_unit},
        {"energy_unit", system->energy_unit},
        {"coulomb_constant", system->coulomb_constant},
        {"cutoff", system->cutoff},
        {"switch_distance", system->switch_distance},
        {"dielectric", system->dielectric},
        {"ewald_tolerance", system->ewald_tolerance},
        {"ewald_alpha", system->ewald_alpha},
        {"lj_cutoff", system->lj_cutoff},
        {"lj_alpha", system->lj_alpha},
        {"soft_core_sigma", system->soft_core_sigma},
        {"soft_core_alpha.coulomb", system->soft_core_alpha.coulomb},
        {"soft_core_alpha.lennard_jones", system->soft_core_alpha.lennard_jones},
    };
    for (size_t i = 0; i < sizeof scalars / sizeof *scalars; i++)
        if (!isfinite(scalars[i].value) || scalars[i].value < 0)
            return fail(error, FMX_ERROR_INPUT, "%s is %g, but it must be finite and not negative",
                        scalars[i].name, scalars[i].value);
    struct units units = units_of(system);
    if (!isnormal(units_factor(units, 12, 1, 0)) || !isnormal(units_factor(units, 0, 0, 2)))
        return fail(error, FMX_ERROR_INPUT,
                    "length_unit %g, energy_unit %g and coulomb_constant %g are out of range",
                    system->length_unit, system->energy_unit, system->coulomb_constant);
    if (system->region && system->region >= system->region_count)
        return fail(error, FMX_ERROR_INPUT, "region is %u, but region_count is %u", system->region,
                    system->region_count);
    return check_count("regions", system->region_count, FMX_MAX_REGIONS, error);
}

fmx_status check_count(const char *what, size_t count, size_t limit, fmx_error *error)
{
    if (count > limit)
        return fail(error, FMX_ERROR_LIMIT, "the system has %zu %s, but the limit is %zu", count,
                    what, limit);
    return FMX_OK;
}

/* Comes before anything that reads an array, so that no product of counts can overflow. */
static fmx_status check_counts(const fmx_system *system, fmx_error *error)
{
    bool table = system->mixing == FMX_MIX_TABLE;
    if (check_count("atoms", system->atom_count, MAX_ATOMS, error) ||
        (!system->cutoff &&
         check_count("atoms and no cut-off", system->atom_count, MAX_ATOMS_NO_CUTOFF, error)) ||
        check_count(table ? "types in its Lennard-Jones table" : "Lennard-Jones types",
                    system->type_count, table ? MAX_TABLE_TYPES : MAX_ATOMS, error) ||
        check_count("exclusions", system->exclusion_count, MAX_TERMS, error) ||
        check_count("term lists", system->term_list_count, MAX_TERM_LISTS, error))
        return FMX_ERROR_LIMIT;
    if (system->term_list_count && !system->term_lists)
        return fail(error, FMX_ERROR_INPUT, "term_list_count is %zu, but term_lists is NULL",
                    system->term_list_count);
    size_t terms = 0;
    for (size_t i = 0; i < system->term_list_count; i++) {
        if (check_count("terms in one list", system->term_lists[i].count, MAX_TERMS, error))
            return FMX_ERROR_LIMIT;
        terms += system->term_lists[i].count;
    }
    return check_count("terms", terms, MAX_TERMS, error);
}

static const char *feature_that_needs_box(const fmx_system *system)
{
    if (system->electrostatics == FMX_EWALD)
        return "the Ewald sum";
    if (system->electrostatics == FMX_PME)
        return "PME";

    if (system->dispersion_correction)
        return "the dispersion correction";
    if (system->periodic_exclusions)
        return "periodic_exclusions";
    for (size_t i = 0; i < system->term_list_count; i++)
        if (system->term_lists[i].periodic)
            return "a periodic term list";
    return NULL;
}

static const char *feature_that_needs_cutoff(const fmx_system *system)
{
    if (system->electrostatics == FMX_REACTION_FIELD)
        return "a reaction field";
    if (system->switch_distance)
        return "a Lennard-Jones switch";
    if (system->lj_cutoff)
        return "lj_cutoff";
    return system->lj_modifier ? "lj_modifier" : NULL;
}

static fmx_status check_cutoff(const fmx_system *system, fmx_error *error)
{
    if (!system->cutoff && feature_that_needs_cutoff(system))
        return fail(error, FMX_ERROR_INPUT, "%s needs a cut-off",
                    feature_that_needs_cutoff(system));
    if (!system_is_periodic(system) && feature_that_needs_box(system))
        return fail(error, FMX_ERROR_INPUT, "%s needs a cut-off and a box",
                    feature_that_needs_box(system));
    if (!system->cutoff)
        return FMX_OK;
    double nm = units_of(system).length;
    if (system->cutoff * nm < MIN_CUTOFF)
        return fail(error, FMX_ERROR_INPUT, "the cut-off is %g nm, but the least is %g nm",
                    system->cutoff * nm, MIN_CUTOFF);
    double lj_cutoff = system->lj_cutoff ? system->lj_cutoff : system->cutoff;
    if (lj_cutoff > system->cutoff || lj_cutoff * nm < MIN_CUTOFF)
        return fail(error, FMX_ERROR_INPUT,
                    "lj_cutoff is %g nm, but it must be from %g nm to the %g nm cut-off",
                    lj_cutoff * nm, MIN_CUTOFF, system->cutoff * nm);
    if (system->switch_distance >= lj_cutoff)
        return fail(error, FMX_ERROR_INPUT,
                    "the switch begins at %g nm, which is not inside the %g nm cut-off",
                    system->switch_distance * nm, lj_cutoff * nm);
    fmx_box box = box_scaled(&system->box, nm);
    return system->no_box ? FMX_OK : box_check(&box, system->cutoff * nm, error);
}

fmx_status check_grid(const fmx_system *system, const int32_t grid[3], fmx_error *error)
{
    if (!grid[0] && !grid[1] && !grid[2])
        return FMX_OK;
    int order = system->pme_order ? system->pme_order : DEFAULT_PME_ORDER;
    size_t points = 1;
    for (int axis = 0; axis < 3; axis++) {
        if (grid[axis] < order || grid[axis] > MAX_GRID_EDGE)
            return fail(error, grid[axis] < order ? FMX_ERROR_INPUT : FMX_ERROR_LIMIT,
                        "the PME grid is %d x %d x %d, but each edge must be from %d (the spline "
                        "order) to %d",
                        grid[0], grid[1], grid[2], order, MAX_GRID_EDGE);
        points *= (size_t)grid[axis];
    }
    return check_count("PME grid points", points, MAX_GRID_POINTS, error);
}

static fmx_status check_pme(const fmx_system *system, fmx_error *error)
{
    int order = system->pme_order;
    if (order && (order < MIN_PME_ORDER || order > MAX_PME_ORDER))
        return fail(error, FMX_ERROR_INPUT, "pme_order is %d, but it must be from %d to %d", order,
                    MIN_PME_ORDER, MAX_PME_ORDER);
    /* alpha = sqrt(-ln(2 tolerance)) / cutoff */
    if (system->ewald_tolerance >= 0.5)
        return fail(error, FMX_ERROR_INPUT, "ewald_tolerance is %g, but it must be under 0.5",
                    system->ewald_tolerance);
    double reach = system->ewald_alpha * system->cutoff;
    if (system->ewald_alpha && (reach < 0.01 || reach > 100))
        return fail(error, FMX_ERROR_INPUT,
                    "ewald_alpha %g times the cut-off is %g, but it must be from 0.01 to 100 (2 to "
                    "4 is usual)",
                    system->ewald_alpha, reach);
    return check_grid(system, system->pme_grid, error);
}

fmx_status check_column(struct column column, fmx_error *error)
{
    if (column.count && !column.values)
        return fail(error, FMX_ERROR_INPUT, "the array that holds %s is NULL", column.name);
    for (size_t i = 0; i < column.count; i++) {
        double value = column.values[i * column.stride];
        const char *fault = !isfinite(value)                              ? "not a finite number"
                            : fabs(value) * column.factor > MAX_PARAMETER ? "absurdly large"
                            : value < 0 && !column.is_signed              ? "negative"
                                                                          : NULL;
        if (fault)
            return fail(error, FMX_ERROR_INPUT, "%s %zu has %s %g, which is %s", column.row_name, i,
                        column.name, value, fault);
    }
    return FMX_OK;
}

static fmx_status check_electrostatics(const fmx_system *system, fmx_error *error)
{
    if ((unsigned)system->electrostatics > FMX_EWALD)
        return fail(error, FMX_ERROR_INPUT, "electrostatics has the unknown value %d",
                    (int)system->electrostatics);
    fmx_status status = system->electrostatics >= FMX_PME ? check_pme(system, error) : FMX_OK;
    if (status || !system->charges)
        return status;
    return check_column((struct column){"charge", "atom", system->charges, system->atom_count, 1,
                                        units_of(system).charge, true},
                        error);
}

static fmx_status check_table(const fmx_system *system, const char *name, const double *table,
                              int power, fmx_error *error)
{
    size_t types = system->type_count;
    fmx_status status =
        check_column((struct column){name, "table entry", table, types * types, 1,
                                     units_factor(units_of(system), power, 1, 0), true},
                     error);
    if (status)
        return status;
    for (size_t i = 0; i < types; i++) {
        for (size_t j = 0; j < i; j++) {
            double lower = table[i * types + j], upper = table[j * types + i];
            /* A caller's two products of the same factors may differ in their last bits. */
            if (fabs(lower - upper) > 1e-12 * fabs(upper))
                return fail(error, FMX_ERROR_INPUT,
                            "the %s table is not symmetric: types %zu and %zu have %.13g one way "
                            "and %.13g the other",
                            name, j, i, upper, lower);
        }
    }
    return FMX_OK;
}

static fmx_status check_atom_types(const fmx_system *system, fmx_error *error)
{
    if (!system->types && system->type_count != system->atom_count)
        return fail(error, FMX_ERROR_INPUT,
                    "types is NULL, so each of the %zu atoms needs a type of its own, but "
                    "type_count is %zu",
                    system->atom_count, system->type_count);
    for (size_t i = 0; system->types && i < system->atom_count; i++)
        if (system->types[i] < 0 || (size_t)system->types[i] >= system->type_count)
            return fail(error, FMX_ERROR_INPUT, "atom %zu has type %d, but there are %zu types", i,
                        system->types[i], system->type_count);
    return FMX_OK;
}

static fmx_status check_lennard_jones(const fmx_system *system, fmx_error *error)
{
    if ((unsigned)system->mixing > FMX_MIX_TABLE)
        return fail(error, FMX_ERROR_INPUT, "mixing has the unknown value %d", (int)system->mixing);
    if (!system->type_count)
        return FMX_OK;
    fmx_status status = system->atom_count ? check_atom_types(system, error) : FMX_OK;
    if (status)
        return status;
    if (system->mixing == FMX_MIX_TABLE) {
        status = check_table(system, "c6", system->c6, 6, error);
        return status ? status : check_table(system, "c12", system->c12, 12, error);
    }
    size_t count = system->type_count;
    double nm = units_of(system).length, kj = units_of(system).energy;
    struct column sigma = {"sigma", "type", system->sigma, count, 1, nm, false};
    struct column epsilon = {"epsilon", "type", system->epsilon, count, 1, kj, false};
    status = check_column(sigma, error);
    return status ? status : check_column(epsilon, error);
}

/* Each of `count` rows must name `width` different atoms of the system. */
fmx_status check_atom_rows(const fmx_system *system, const char *name, const int32_t *atoms,
                           size_t count, unsigned width, fmx_error *error)
{
    if (count && !atoms)
        return fail(error, FMX_ERROR_INPUT, "the array that holds each %s's atoms is NULL", name);
    for (size_t i = 0; i < count; i++) {
        const int32_t *row = atoms + i * width;
        for (unsigned k = 0; k < width; k++) {
            if (row[k] < 0 || (size_t)row[k] >= system->atom_count)
                return fail(error, FMX_ERROR_INPUT,
                            "%s %zu names atom %d, but there are %zu atoms, numbered from 0", name,
                            i, row[k], system->atom_count);
            for (unsigned earlier = 0; earlier < k; earlier++)
                if (row[earlier] == row[k])
                    return fail(error, FMX_ERROR_INPUT, "%s %zu names atom %d twice", name, i,
                                row[k]);
        }
    }
    return FMX_OK;
}

static fmx_status check_exclusions(const fmx_system *system, fmx_error *error)
{
    return check_atom_rows(system, "exclusion", system->exclusions, system->exclusion_count, 2,
                           error);
}

/* For a list whose first parameter is a whole number. */
static fmx_status check_whole_numbers(const fmx_terms *list, int largest, fmx_error *error)
{
    const struct term_kind *kind = &term_kinds[list->kind];
    for (size_t i = 0; i < list->count; i++) {
        double n = list->parameters[i * kind->parameter_count];
        if (n < 0 || n > largest || n != floor(n))
            return fail(error, FMX_ERROR_INPUT,
                        "%s %zu has %s %g, but it must be a whole number from 0 to %d", kind->name,
                        i, kind->parameters[0].name, n, largest);
    }
    return FMX_OK;
}

static fmx_status check_term_list(const fmx_system *system, const fmx_terms *list, fmx_error *error)
{
    if ((unsigned)list->kind >= TERM_KIND_COUNT)
        return fail(error, FMX_ERROR_INPUT, "kind has the unknown value %d", (int)list->kind);
    if (!list->count)
        return FMX_OK;
    if (!list->parameters)
        return fail(error, FMX_ERROR_INPUT, "count is %zu, but parameters is NULL", list->count);
    const struct term_kind *kind = &term_kinds[list->kind];
    fmx_status status =
        check_atom_rows(system, kind->name, list->atoms, list->count, kind->atom_count, error);
    for (unsigned k = 0; !status && k < kind->parameter_count; k++) {
        const struct term_parameter *parameter = &kind->parameters[k];
        double factor =
            units_factor(units_of(system), parameter->length, parameter->energy, parameter->charge);
        status = check_column((struct column){parameter->name, kind->name, list->parameters + k,
                                              list->count, kind->parameter_count, factor, true},
                              error);
    }
    if (!status && list->kind == FMX_PERIODIC_TORSION)
        status = check_whole_numbers(list, MAX_PERIODICITY, error);
    if (!status && list->kind == FMX_CMAP)
        status = check_whole_numbers(list, (int)system->cmap_count - 1, error);
    return status;
}

static fmx_status check_terms(const fmx_system *system, fmx_error *error)
{
    for (size_t i = 0; i < system->term_list_count; i++) {
        fmx_error cause;
        if (check_term_list(system, &system->term_lists[i], &cause))
            return fail(error, cause.status, "term list %zu: %s", i, cause.message);
    }
    return FMX_OK;
}

fmx_status system_check(const fmx_system *system, fmx_error *error)
{
    if (!system)
        return fail(error, FMX_ERROR_INPUT, "the system is NULL");
    if (system->size < sizeof *system)
        return fail(error, FMX_ERROR_INPUT,
                    "the system's size field is %zu; set it to sizeof(fmx_system)", system->size);
    static fmx_status (*const checks[])(const fmx_system *, fmx_error *) = {
        check_scalars,       check_counts,     check_cutoff,      check_electrostatics,
        check_lennard_jones, check_exclusions, check_force_field, check_terms,
    };
    fmx_status status = FMX_OK;
    for (size_t i = 0; !status && i < sizeof checks / sizeof *checks; i++)
        status = checks[i](system, error);
    return status;
}
