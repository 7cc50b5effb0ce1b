/* Restates a system in the fewer forms that the evaluators know, with its defaults filled in. */
#include "proto/system_lower.h"

#include "proto/error.h"
#include "proto/units.h"

#include <math.h>
#include <stdlib.h>

#define WATER_ATOMS_PER_NM3 100.0

/* In nm. */
#define DEFAULT_SOFT_CORE_SIGMA 0.3
/* Alpha times the spacing of a grid that stands in for a sum over waves. A mesh of order 6 errs by
 * about (this / 1.5)^6, which is 1e-6. */
#define WAVE_SPACING 0.15

static double alpha_for(const fmx_system *system, double cutoff)
{
    return sqrt(-log(2 * get_ewald_tolerance(system))) / cutoff;
}

/* The least size with no prime factor above 7. One over the limit is left for system_check. */
static int32_t grid_edge(double least)
{
    for (int32_t size = (int32_t)fmin(fmax(ceil(least), MAX_PME_ORDER), MAX_GRID_EDGE + 1);;
         size++) {
        int32_t rest = size;
        for (int factor = 2; factor <= 7; factor++)
            while (rest % factor == 0)
                rest /= factor;
        if (rest == 1)
            return size;
    }
}

/* OpenMM's estimate of the error, and its rule that the number of waves from 0 up is odd. */
static int32_t waves_for(double width, double tolerance)
{
    int32_t k = MAX_EWALD_WAVES + 1;
    while (k > 1 && 0.05 * sqrt(width) * k * exp(-pow(k * M_PI / width, 2)) < tolerance)
        k--;
    return ((k + 1) | 1) - 1;
}

static void lower_ewald(fmx_system *system)
{
    system->electrostatics = FMX_PME;
    system->pme_order = MAX_PME_ORDER;
    if (!system->ewald_alpha)
        system->ewald_alpha = alpha_for(system, system->cutoff);
    for (int axis = 0; axis < 3; axis++) {
        double width = system->ewald_alpha * system->box.vectors[axis][axis];
        if (!system->ewald_waves[axis])
            system->ewald_waves[axis] = waves_for(width, get_ewald_tolerance(system));
        system->pme_grid[axis] =
            grid_edge(fmax(width / WAVE_SPACING, 2 * system->ewald_waves[axis] + 2));
    }
}

static void lower_lj_pme(fmx_system *system)
{
    if (!system->pme_order)
        system->pme_order = DEFAULT_PME_ORDER;
    if (!system->lj_alpha)
        system->lj_alpha = alpha_for(system, system->lj_cutoff);
    /* Twice the spacing that charges would need, as in OpenMM. */
    double spacing =
        3 * pow(get_ewald_tolerance(system), 1.0 / system->pme_order) / system->lj_alpha;
    for (int axis = 0; axis < 3; axis++)
        if (!system->lj_grid[axis])
            system->lj_grid[axis] = grid_edge(system->box.vectors[axis][axis] / spacing);
}

static fmx_status lower_lists(const fmx_system *given, bool is_received,
                              struct lowered_system *lowered, fmx_error *error)
{
    lowered->system.term_lists = lowered->lists;
    lowered->system.term_list_count = 0;
    for (size_t i = 0; i < given->term_list_count; i++) {
        fmx_terms list = given->term_lists[i];
        if (!list.count)
            continue;
        if (list.kind == FMX_UREY_BRADLEY) {
            int32_t *ends = lowered->bond_atoms[i] = calloc(list.count, 2 * sizeof *ends);
            if (!ends)
                return fail_out_of_memory(error);
            for (size_t end = 0; end < 2 * list.count; end++)
                ends[end] = list.atoms[end / 2 * 3 + end % 2 * 2];
            list.kind = FMX_BOND;
            list.atoms = ends;
        }
        if (list.kind == FMX_ABSOLUTE_RESTRAINT) {
            list.kind = FMX_RESTRAINT;
            list.periodic = false;
        } else if (list.kind == FMX_RESTRAINT && !is_received) {
            list.periodic = system_is_periodic(given);
        }
        lowered->lists[lowered->system.term_list_count++] = list;
    }
    return FMX_OK;
}

static fmx_status lower_system(const fmx_system *system, bool is_received,
                               struct lowered_system *lowered, fmx_error *error)
{
    fmx_system *low = &lowered->system;
    *low = *system;
    if (!low->lj_cutoff)
        low->lj_cutoff = low->cutoff;
    if (!low->soft_core_sigma)
        low->soft_core_sigma = DEFAULT_SOFT_CORE_SIGMA / units_of(low).length;
    lowered->no_box = low->no_box && low->cutoff;
    low->no_box = false;
    /* The first lists are sized for this box, so the atoms are no denser in it than in water. */
    const double edge =
        fmax(2 * low->cutoff, cbrt(low->atom_count / WATER_ATOMS_PER_NM3) / units_of(low).length);
    if (lowered->no_box)
        low->box = (fmx_box){{{edge, 0, 0}, {0, edge, 0}, {0, 0, edge}}};
    if (low->electrostatics == FMX_EWALD)
        lower_ewald(low);
    if (low->lj_pme)
        lower_lj_pme(low);
    fmx_status status = lower_lists(system, is_received, lowered, error);
    if (!status && low->link_count)
        status = lower_links(lowered, error);
    bool grew = system->link_count || system->lj_pme || system->electrostatics == FMX_EWALD;
    return status || !grew ? status : system_check(low, error);
}

fmx_status system_lower(const fmx_system *system, struct lowered_system *lowered, fmx_error *error)
{
    return lower_system(system, false, lowered, error);
}

fmx_status system_lower_received(const fmx_system *system, struct lowered_system *lowered,
                                 fmx_error *error)
{
    return lower_system(system, true, lowered, error);
}

void lowered_system_free(struct lowered_system *lowered)
{
    for (size_t i = 0; i < MAX_TERM_LISTS; i++)
        free(lowered->bond_atoms[i]);
    free(lowered->exclusions.items);
    for (int k = 0; k < 2; k++) {
        free(lowered->pair_atoms[k].items);
        free(lowered->pair_parameters[k].items);
    }
}
