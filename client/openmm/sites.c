/* Reads the four classes of virtual site. */
#include "client/openmm/reader.h"

#include <string.h>

static void read_average(struct xml_file *file, const struct xml_element *row, int parents,
                         fmx_site *site)
{
    site->parent_count = parents;
    for (int k = 0; k < parents; k++)
        site->weights[0][k] = numbered_attribute(file, row, "w", k + 1);
}

static void read_out_of_plane(struct xml_file *file, const struct xml_element *row, fmx_site *site)
{
    double second = xml_number(file, row, "w12"), third = xml_number(file, row, "w13");
    *site = (fmx_site){.kind = FMX_SITE_OUT_OF_PLANE,
                       .parent_count = 3,
                       .weights = {{1 - second - third, second, third}, {-1, 1, 0}, {-1, 0, 1}},
                       .cross = xml_number(file, row, "wc")};
}

static void read_local(struct xml_file *file, const struct xml_element *row, fmx_site *site)
{
    static const char *const weights[3] = {"wo", "wx", "wy"};
    if (xml_attribute(row, "p5"))
        xml_fail(file, row, FMX_ERROR_UNSUPPORTED,
                 "forcemux does not support a LocalCoordinatesSite with more than %d particles",
                 FMX_MAX_PARENTS);
    site->kind = FMX_SITE_LOCAL;
    site->parent_count =
        2 + (xml_attribute(row, "p3") != NULL) + (xml_attribute(row, "p4") != NULL);
    for (int axis = 0; axis < 3; axis++) {
        site->offset[axis] = numbered_attribute(file, row, "pos", axis + 1);
        for (int k = 0; k < site->parent_count; k++)
            site->weights[axis][k] = numbered_attribute(file, row, weights[axis], k + 1);
    }
}

static void read_site(struct xml_file *file, const struct xml_element *row, fmx_site *site)
{
    if (strcmp(row->name, "TwoParticleAverageSite") == 0)
        read_average(file, row, 2, site);
    else if (strcmp(row->name, "ThreeParticleAverageSite") == 0)
        read_average(file, row, 3, site);
    else if (strcmp(row->name, "OutOfPlaneSite") == 0)
        read_out_of_plane(file, row, site);
    else if (strcmp(row->name, "LocalCoordinatesSite") == 0)
        read_local(file, row, site);
    else
        xml_fail(file, row, FMX_ERROR_UNSUPPORTED,
                 "forcemux does not support the virtual site %.60s", row->name);
}

void read_sites(struct xml_file *file, const struct xml_element *rows, struct model *model)
{
    size_t count = 0;
    for (const struct xml_element *row = NULL; (row = xml_next(file, rows, row));)
        count += row->first_child != NULL;
    fmx_site *site = xml_allocate(file, count, sizeof *site);
    model->system.sites = site;
    model->system.site_count = count;
    int32_t atom = 0;
    for (const struct xml_element *row = NULL; (row = xml_next(file, rows, row)); atom++) {
        if (!row->first_child)
            continue;
        read_site(file, row->first_child, site);
        read_atoms(file, row->first_child, model, site->parent_count, site->parents);
        if (model->masses[atom] != 0 || xml_count(row) > 1)
            xml_fail(file, row, FMX_ERROR_INPUT,
                     "particle %d is a virtual site, so it must have no mass and one definition",
                     atom);
        site++->atom = atom;
    }
}
