/* Finds a box in which a system that has none is out of reach of its images. */
#include "client/lib/enclosure.h"

#include "proto/system_check.h"

#include <math.h>

/* In cut-offs. It keeps the outermost atoms clear of the cut-off from each other's images. */
#define ROUNDING_MARGIN 0.5

/* No site is further than this from its first parent, in nm. */
static double site_reach(const fmx_session *session, const fmx_site *site)
{
    const float *first = session->arrays.positions + 3 * site->parents[0];
    double lengths[3] = {0}; /* bounds on those of o less the first parent, of u and of v */
    for (int k = 1; k < site->parent_count; k++) {
        const float *p = session->arrays.positions + 3 * site->parents[k];
        const double apart = hypotf(hypotf(p[0] - first[0], p[1] - first[1]), p[2] - first[2]);
        for (int sum = 0; sum < 3; sum++)
            lengths[sum] += fabs(site->weights[sum][k]) * apart;
    }
    const double unit = session->context.units.length, *offset = site->offset;
    if (site->kind == FMX_SITE_OUT_OF_PLANE)
        return lengths[0] + fabs(site->cross) / unit * lengths[1] * lengths[2];
    if (site->kind == FMX_SITE_LOCAL)
        return lengths[0] + unit * hypot(hypot(offset[0], offset[1]), offset[2]);
    return lengths[0];
}

void enclose(const fmx_session *session, fmx_box *box)
{
    const float *positions = session->arrays.positions;
    const size_t atom_count = session->atom_count;
    const double cutoff = session->cutoff;
    /* The sites' true positions are not among those given. */
    double margin = 0;
    for (size_t k = 0; k < session->site_count; k++)
        margin = fmax(margin, 2 * site_reach(session, &session->sites[k]));
    margin = fmin(margin, MAX_COORDINATE) + ROUNDING_MARGIN * cutoff;
    for (int axis = 0; axis < 3; axis++) {
        float low = INFINITY, high = -INFINITY;
        for (size_t atom = 0; atom < atom_count; atom++) {
            float x = positions[3 * atom + axis];
            if (fabsf(x) <= MAX_COORDINATE) {
                low = x < low ? x : low;
                high = x > high ? x : high;
            }
        }
        double least = fmax((double)high - low + margin, cutoff) + cutoff;
        double *edge = &box->vectors[axis][axis];
        if (*edge < least || *edge > 2 * least)
            *edge = fmax(least, fmin(1.25 * least, MAX_COORDINATE));
    }
}
