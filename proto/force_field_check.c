/* Checks a system's modifiers, wave numbers, LJ-PME, links, maps, sites and perturbations. */
#include "proto/check_parts.h"
#include "proto/error.h"
#include "proto/system_check.h"
#include "proto/units.h"

#include <math.h>
#include <stdlib.h>

/* Force field files give a site's weights to six digits or so. */
#define WEIGHT_ROUNDING 1e-5
#define MAX_SOFT_CORE 1e3

fmx_status lambda_check(fmx_lambda lambda, fmx_error *error)
{
    if (lambda.coulomb >= 0 && lambda.coulomb <= 1 && lambda.lennard_jones >= 0 &&
        lambda.lennard_jones <= 1)
        return FMX_OK;
    return fail(error, FMX_ERROR_INPUT,
                "lambda is %g for Coulomb and %g for Lennard-Jones, but both must be from 0 to 1",
                lambda.coulomb, lambda.lennard_jones);
}

static fmx_status check_modifier(const fmx_system *system, fmx_error *error)
{
    fmx_lj_modifier modifier = system->lj_modifier;
    if ((unsigned)modifier > FMX_LJ_CHARMM_SWITCH)
        return fail(error, FMX_ERROR_INPUT, "lj_modifier has the unknown value %d", (int)modifier);
    if (modifier == FMX_LJ_POTENTIAL_SHIFT && system->switch_distance)
        return fail(error, FMX_ERROR_INPUT, "a potential shift takes no switch_distance");
    if (modifier >= FMX_LJ_FORCE_SWITCH && !system->switch_distance)
        return fail(error, FMX_ERROR_INPUT, "this lj_modifier needs a switch_distance");
    return FMX_OK;
}

static fmx_status check_waves(const fmx_system *system, fmx_error *error)
{
    const int32_t *waves = system->ewald_waves;
    if (!waves[0] && !waves[1] && !waves[2])
        return FMX_OK;
    if (system->electrostatics < FMX_PME)
        return fail(error, FMX_ERROR_INPUT, "ewald_waves needs FMX_EWALD");
    for (int axis = 0; axis < 3; axis++)
        if (waves[axis] < 1 || waves[axis] > MAX_EWALD_WAVES)
            return fail(error, FMX_ERROR_INPUT,
                        "ewald_waves is %d, %d, %d, but each must be from 1 to %d", waves[0],
                        waves[1], waves[2], MAX_EWALD_WAVES);
    return FMX_OK;
}

static fmx_status check_lj_pme(const fmx_system *system, fmx_error *error)
{
    if (!system->lj_pme)
        return FMX_OK;
    if (system->electrostatics != FMX_PME || system->switch_distance ||
        system->dispersion_correction)
        return fail(error, FMX_ERROR_INPUT,
                    "LJ-PME needs FMX_PME, and takes no switch and no dispersion correction");
    if (system->perturbation_count)
        return fail(error, FMX_ERROR_UNSUPPORTED,
                    "forcemux does not support perturbed atoms under LJ-PME");
    double reach = system->lj_alpha * system->cutoff;
    if (reach && (reach < 0.01 || reach > 100))
        return fail(error, FMX_ERROR_INPUT,
                    "lj_alpha times the cut-off is %g, but it must be from 0.01 to 100", reach);
    for (size_t type = 0; system->mixing == FMX_MIX_TABLE && type < system->type_count; type++)
        if (system->c6[type * system->type_count + type] < 0)
            return fail(error, FMX_ERROR_INPUT,
                        "type %zu has a negative c6, which LJ-PME cannot take", type);
    return check_grid(system, system->lj_grid, error);
}

static fmx_status check_links(const fmx_system *system, fmx_error *error)
{
    fmx_status status = check_count("links", system->link_count, MAX_TERMS, error);
    if (!status)
        status = check_atom_rows(system, "link", system->links, system->link_count, 2, error);
    if (!status)
        status = check_column(
            (struct column){"factor", "coulomb_scales", system->coulomb_scales, 3, 1, 1, false},
            error);
    if (!status)
        status = check_column(
            (struct column){"factor", "lj_scales", system->lj_scales, 3, 1, 1, false}, error);
    return status;
}

static fmx_status check_maps(const fmx_system *system, fmx_error *error)
{
    size_t size = system->cmap_size;
    if (check_count("CMAP maps", system->cmap_count, MAX_CMAPS, error))
        return FMX_ERROR_LIMIT;
    if (system->cmap_count && (size < MIN_CMAP_SIZE || size > MAX_CMAP_SIZE))
        return fail(error, FMX_ERROR_INPUT, "cmap_size is %zu, but it must be from %d to %d", size,
                    MIN_CMAP_SIZE, MAX_CMAP_SIZE);
    return check_column((struct column){"energy", "CMAP point", system->cmap_energies,
                                        system->cmap_count * size * size, 1,
                                        units_of(system).energy, true},
                        error);
}

static fmx_status check_site_numbers(const fmx_system *system, const fmx_site *site,
                                     fmx_error *error)
{
    fmx_status status = FMX_OK;
    for (int row = 0; !status && row < (site->kind == FMX_SITE_AVERAGE ? 1 : 3); row++) {
        double sum = 0;
        for (int k = 0; k < site->parent_count; k++)
            sum += site->weights[row][k];
        if (!(fabs(sum - (row == 0)) <= WEIGHT_ROUNDING))
            return fail(error, FMX_ERROR_INPUT, "the weights of %c sum to %g, not %d", "ouv"[row],
                        sum, row == 0);
        status = check_column(
            (struct column){"weight", "parent", site->weights[row], site->parent_count, 1, 1, true},
            error);
    }
    double nm = units_of(system).length;
    if (!status)
        status =
            check_column((struct column){"offset", "axis", site->offset, 3, 1, nm, true}, error);
    if (!status)
        status = check_column((struct column){"cross", "weight", &site->cross, 1, 1, 1 / nm, true},
                              error);
    return status;
}

static fmx_status check_site(const fmx_system *system, const fmx_site *site, const bool *is_site,
                             fmx_error *error)
{
    if ((unsigned)site->kind > FMX_SITE_LOCAL)
        return fail(error, FMX_ERROR_INPUT, "kind has the unknown value %d", (int)site->kind);
    static const int least_parents[] = {
        [FMX_SITE_AVERAGE] = 1, [FMX_SITE_OUT_OF_PLANE] = 3, [FMX_SITE_LOCAL] = 2};
    const int least = least_parents[site->kind];
    if (site->parent_count < least || site->parent_count > FMX_MAX_PARENTS)
        return fail(error, FMX_ERROR_INPUT, "it has %d parents, but needs %d to %d",
                    site->parent_count, least, FMX_MAX_PARENTS);
    if (check_atom_rows(system, "list of parents", site->parents, 1, site->parent_count, error))
        return FMX_ERROR_INPUT;
    for (int k = 0; k < site->parent_count; k++)
        if (is_site[site->parents[k]])
            return fail(error, FMX_ERROR_UNSUPPORTED, "its parent, atom %d, is a virtual site too",
                        site->parents[k]);
    return check_site_numbers(system, site, error);
}

/* Marks an atom that may be named only once among the sites, or among the perturbations. */
static fmx_status claim(const fmx_system *system, const char *name, size_t index, int32_t atom,
                        bool *claimed, fmx_error *error)
{
    if (atom < 0 || (size_t)atom >= system->atom_count || claimed[atom])
        return fail(error, FMX_ERROR_INPUT,
                    "%s %zu names atom %d, which has one already or is not among the %zu atoms",
                    name, index, atom, system->atom_count);
    claimed[atom] = true;
    return FMX_OK;
}

static fmx_status check_sites(const fmx_system *system, fmx_error *error)
{
    if (!system->site_count)
        return FMX_OK;
    if (!system->sites)
        return fail(error, FMX_ERROR_INPUT, "site_count is %zu, but sites is NULL",
                    system->site_count);
    bool *is_site = calloc(system->atom_count + 1, sizeof *is_site);
    fmx_status status = is_site ? FMX_OK : fail_out_of_memory(error);
    for (size_t i = 0; !status && i < system->site_count; i++)
        status = claim(system, "virtual site", i, system->sites[i].atom, is_site, error);
    fmx_error cause;
    for (size_t i = 0; !status && i < system->site_count; i++)
        if (check_site(system, &system->sites[i], is_site, &cause))
            status = fail(error, cause.status, "the virtual site at atom %d: %s",
                          system->sites[i].atom, cause.message);
    free(is_site);
    return status;
}

static fmx_status check_perturbations(const fmx_system *system, fmx_error *error)
{
    const fmx_perturbation *list = system->perturbations;
    size_t count = system->perturbation_count;
    if (!count)
        return FMX_OK;
    if (check_count("perturbed atoms", count, MAX_PERTURBATIONS, error))
        return FMX_ERROR_LIMIT;
    if (!list || !system->charges)
        return fail(error, FMX_ERROR_INPUT,
                    "perturbation_count is %zu, but perturbations or charges is NULL", count);
    bool *claimed = calloc(system->atom_count + 1, sizeof *claimed);
    fmx_status status = claimed ? FMX_OK : fail_out_of_memory(error);
    for (size_t i = 0; !status && i < count; i++) {
        status = claim(system, "perturbation", i, list[i].atom, claimed, error);
        if (!status && system->type_count &&
            (list[i].type < 0 || (size_t)list[i].type >= system->type_count))
            status = fail(error, FMX_ERROR_INPUT,
                          "perturbation %zu has type %d, but there are %zu types", i, list[i].type,
                          system->type_count);
    }
    free(claimed);
    struct column charges = {"charge",
                             "perturbation",
                             &list->charge,
                             count,
                             sizeof *list / sizeof(double),
                             units_of(system).charge,
                             true};
    return status ? status : check_column(charges, error);
}

static fmx_status check_soft_core(const fmx_system *system, fmx_error *error)
{
    fmx_lambda alpha = system->soft_core_alpha;
    double sigma = system->soft_core_sigma * units_of(system).length;
    if (fmax(fmax(alpha.coulomb, alpha.lennard_jones), sigma) > MAX_SOFT_CORE)
        return fail(error, FMX_ERROR_INPUT,
                    "the soft core's alphas, and its sigma in nm, must be within %g",
                    MAX_SOFT_CORE);
    return lambda_check(system->lambda, error);
}

fmx_status check_force_field(const fmx_system *system, fmx_error *error)
{
    static fmx_status (*const checks[])(const fmx_system *, fmx_error *) = {
        check_modifier, check_waves, check_lj_pme,        check_links,
        check_maps,     check_sites, check_perturbations, check_soft_core,
    };
    for (size_t i = 0; i < sizeof checks / sizeof *checks; i++) {
        fmx_status status = checks[i](system, error);
        if (status)
            return status;
    }
    return FMX_OK;
}
