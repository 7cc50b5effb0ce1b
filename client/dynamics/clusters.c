/* Sorts atoms by the constraints among them: small clusters of known shape, and all the rest. */
#include "client/dynamics/clusters.h"

#include "client/dynamics/molecules.h"
#include "proto/error.h"

#include <stdlib.h>

/* The constraints of a connected set of atoms. Past MAX_BONDS they are only counted. */
struct bonds {
    size_t count;
    const fmx_constraint *list[MAX_BONDS];
};

static bool has_atom(const int32_t *atoms, int count, int32_t atom)
{
    for (int i = 0; i < count; i++)
        if (atoms[i] == atom)
            return true;
    return false;
}

/* SETTLE needs an isosceles triangle with equal masses at its base. */
static bool closes_water(const struct cluster *star, const fmx_constraint *base)
{
    const struct species *species = &star->species;
    return species->shape == SHAPE_STAR_2 && has_atom(base->atoms, 2, star->atoms[1]) &&
           has_atom(base->atoms, 2, star->atoms[2]) && species->masses[1] == species->masses[2] &&
           species->lengths[0] == species->lengths[1] && base->length < 1.99 * species->lengths[0];
}

/* Whether the bonds make a star, or a water, around this centre. */
static bool fit_shape(const struct bonds *bonds, int32_t centre, const double *masses,
                      struct cluster *cluster)
{
    *cluster = (struct cluster){.atoms = {centre}};
    struct species *species = &cluster->species;
    const fmx_constraint *leftover = NULL;
    int sites = 1;
    for (size_t i = 0; i < bonds->count; i++) {
        const fmx_constraint *bond = bonds->list[i];
        int32_t other = bond->atoms[bond->atoms[0] == centre];
        if (!has_atom(bond->atoms, 2, centre) || has_atom(cluster->atoms, sites, other)) {
            leftover = bond;
            continue;
        }
        species->lengths[sites - 1] = (float)bond->length;
        cluster->atoms[sites++] = other;
    }
    species->shape = (enum shape)(sites - 1);
    for (int site = 0; site < sites; site++) {
        species->masses[site] = (float)masses[cluster->atoms[site]];
        if (species->masses[site] == 0)
            return false;
    }
    if (!leftover)
        return true;
    if (!closes_water(cluster, leftover))
        return false;
    species->shape = SHAPE_WATER;
    species->lengths[2] = (float)leftover->length;
    return true;
}

static bool recognise(const struct bonds *bonds, int32_t first_atom, const double *masses,
                      struct cluster *cluster)
{
    if (bonds->count > MAX_BONDS)
        return false;
    if (fit_shape(bonds, first_atom, masses, cluster))
        return true;
    for (size_t i = 0; i < 2 * bonds->count; i++)
        if (fit_shape(bonds, bonds->list[i / 2]->atoms[i % 2], masses, cluster))
            return true;
    return false;
}

static int compare_lists(const float *a, const float *b, int count)
{
    for (int i = 0; i < count; i++)
        if (a[i] != b[i])
            return a[i] < b[i] ? -1 : 1;
    return 0;
}

int species_compare(const struct species *a, const struct species *b)
{
    int order = (int)a->shape - (int)b->shape;
    if (order == 0)
        order = compare_lists(a->masses, b->masses, MAX_SITES);
    return order ? order : compare_lists(a->lengths, b->lengths, MAX_BONDS);
}

static int compare_clusters(const void *left, const void *right)
{
    const struct cluster *a = left, *b = right;
    int order = species_compare(&a->species, &b->species);
    return order ? order : a->atoms[0] - b->atoms[0];
}

static void collect(const struct model *model, const int32_t *first_atoms, struct bonds *bonds,
                    struct clusters *clusters)
{
    for (size_t i = 0; i < model->constraint_count; i++) {
        struct bonds *set = &bonds[first_atoms[model->constraints[i].atoms[0]]];
        if (set->count < MAX_BONDS)
            set->list[set->count] = &model->constraints[i];
        set->count++;
    }
    for (int32_t atom = 0; atom < (int32_t)model->system.atom_count; atom++) {
        struct cluster *cluster = &clusters->list[clusters->count];
        if (first_atoms[atom] != atom || !recognise(&bonds[atom], atom, model->masses, cluster))
            continue;
        for (int site = 0; site < shape_sites(cluster->species.shape); site++)
            clusters->is_member[cluster->atoms[site]] = true;
        clusters->count++;
    }
    qsort(clusters->list, clusters->count, sizeof *clusters->list, compare_clusters);
}

fmx_status clusters_find(const struct model *model, struct clusters *clusters, fmx_error *error)
{
    size_t atom_count = model->system.atom_count;
    *clusters = (struct clusters){.list = calloc(atom_count, sizeof *clusters->list),
                                  .is_member = calloc(atom_count, sizeof *clusters->is_member)};
    int32_t *first_atoms = find_first_atoms(model, LINKS_CONSTRAINTS);
    struct bonds *bonds = calloc(atom_count, sizeof *bonds);
    bool allocated = clusters->list && clusters->is_member && first_atoms && bonds;
    if (allocated)
        collect(model, first_atoms, bonds, clusters);
    else
        clusters_free(clusters);
    free(first_atoms);
    free(bonds);
    return allocated ? FMX_OK : fail_out_of_memory(error);
}

void clusters_free(struct clusters *clusters)
{
    free(clusters->list);
    free(clusters->is_member);
    *clusters = (struct clusters){0};
}
