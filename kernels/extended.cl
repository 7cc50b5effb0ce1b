/* The stages that differ with sites, perturbed atoms or rarer terms; needs EXTENDED. */
#include "load.cl"
#include "sites.h"
#include "terms.cl"

/* One group for each block of sites, once every other force has been summed. */
KERNEL(MESH_GROUP) spread_sites(JOB_ARGUMENTS, local float *scratch)
{
    const struct job job = FIND_JOB();
    if (step_is_void(job.view))
        return;
    const global struct site_view *view = &job.view->site;
    const uint first = job.group * TERM_BLOCK;
    float8 totals = 0;
    FOR_EACH(k, min(view->count - first, (uint)TERM_BLOCK), MESH_GROUP)
        totals += spread_site(job, AT_HOME(struct site, view->sites) + first + k);
    if (job.view->flags & STEP_TOTALS)
        report_totals(job, view->first_partial + job.group, totals, scratch, MESH_GROUP);
}

#if SHARES
/* One group for each block of atoms: adds the host's energies, and leaves the sums cleared. */
KERNEL(ATOM_GROUP) finish_shares(JOB_ARGUMENTS)
{
    const struct job job = FIND_JOB();
    const struct share_view view = job.view->share;
    FOR_EACH(k, job_atom_count(job) * SHARE_VALUES, ATOM_GROUP) {
        const uint index = job.group * ATOM_BLOCK * SHARE_VALUES + k;
        const uint atom = index / SHARE_VALUES, which = index % SHARE_VALUES;
        const float charge = HOME(float4, positions)[atom].w;
        const float weight =
            view.dispersion_self != 0 ? AT_HOME(float, job.view->meshes[1].weights)[atom] : 0;
        float value = (float)AT_HOME(long, view.sums)[index] / (float)(1 << SHARE_FRACTION_BITS);
        if (which == 0)
            value += view.self * charge * charge + view.dispersion_self * weight * weight;
        if (which <= 3)
            value += view.background * charge + (which ? view.dispersion_virial : view.dispersion);
        AT_HOME(float, view.results)[index] = value;
        AT_HOME(long, view.sums)[index] = 0;
    }
}
#endif
