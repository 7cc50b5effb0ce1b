/* Prepares a system's virtual sites. */
#include "daemon/engine/simulation.h"

#include <stdlib.h>

/* Like the limit on terms, this keeps an atom's contributions too few to deceive its magnitude. */
enum { MAX_SITES_OF_PARENT = 1024 };

_Static_assert((int)SITE_PARENTS == (int)FMX_MAX_PARENTS && (int)SITE_LOCAL == (int)FMX_SITE_LOCAL,
               "the kernels' sites are the public ones");

/* The places of absent parents repeat the first, with no weight. */
static struct site device_site(const fmx_site *given)
{
    struct site site = {given->kind, given->atom, given->parent_count, .cross = given->cross};
    for (int k = 0; k < SITE_PARENTS; k++)
        site.parents[k] = given->parents[k < given->parent_count ? k : 0];
    for (int row = 0; row < 3; row++) {
        site.offset[row] = given->offset[row];
        for (int k = 0; k < given->parent_count; k++)
            site.weights[row][k] = given->weights[row][k];
    }
    return site;
}

static fmx_status check_parents(const fmx_system *system, fmx_error *error)
{
    u32 *children = calloc(system->atom_count, sizeof *children);
    if (!children)
        return fail_out_of_memory(error);
    fmx_status status = FMX_OK;
    for (const fmx_site *site = system->sites; site < system->sites + system->site_count; site++)
        for (int k = 0; !status && k < site->parent_count; k++)
            if (++children[site->parents[k]] > MAX_SITES_OF_PARENT)
                status = fail(error, FMX_ERROR_LIMIT, "atom %d is a parent of more than %d sites",
                              site->parents[k], MAX_SITES_OF_PARENT);
    free(children);
    return status;
}

fmx_status sites_prepare(struct simulation *simulation, const fmx_system *system, fmx_error *error)
{
    struct image *image = &simulation->image;
    struct site_view *view = &simulation->view.site;
    view->count = system->site_count;
    if (!view->count)
        return FMX_OK;
    if (!image_add(image, system->atom_count * sizeof(u32), &view->numbers))
        return fail_out_of_memory(error);
    struct site *sites = image_add(image, view->count * sizeof *sites, &view->sites);
    if (!sites)
        return fail_out_of_memory(error);
    u32 *numbers = image_at(image, view->numbers);
    for (u32 k = 0; k < view->count; k++) {
        sites[k] = device_site(&system->sites[k]);
        numbers[sites[k].atom] = k + 1;
    }
    return check_parents(system, error);
}
