/* Lays small clusters out in blocks, and copies their atoms in and out. */
#include "client/dynamics/blocks.h"

#include "proto/error.h"

#include <stdlib.h>

static size_t site_count(const struct series *series)
{
    return (series->cluster_count + LANES - 1) / LANES * shape_sites(series->species.shape);
}

static size_t split_by_species(const struct clusters *clusters, struct series *series)
{
    size_t count = 0;
    for (size_t i = 0; i < clusters->count; i++) {
        const struct species *species = &clusters->list[i].species;
        if (count == 0 || species_compare(species, &series[count - 1].species) != 0)
            series[count++].species = *species;
        series[count - 1].cluster_count++;
    }
    return count;
}

static void assign_lanes(const struct series *series, const struct cluster *clusters)
{
    size_t width = shape_sites(series->species.shape), last = series->cluster_count - 1;
    for (size_t site = 0; site < site_count(series); site++)
        for (size_t lane = 0; lane < LANES; lane++) {
            size_t i = site / width * LANES + lane;
            series->sites[site].atoms[lane] = clusters[i < last ? i : last].atoms[site % width];
        }
}

fmx_status blocks_create(const struct clusters *clusters, struct blocks *blocks, fmx_error *error)
{
    *blocks = (struct blocks){0};
    if (clusters->count == 0)
        return FMX_OK;
    blocks->series = calloc(clusters->count, sizeof *blocks->series);
    if (!blocks->series)
        return fail_out_of_memory(error);
    blocks->series_count = split_by_species(clusters, blocks->series);

    for (size_t i = 0; i < blocks->series_count; i++)
        blocks->site_count += site_count(&blocks->series[i]);
    blocks->sites = aligned_alloc(alignof(struct site), blocks->site_count * sizeof(struct site));
    if (!blocks->sites) {
        blocks_free(blocks);
        return fail_out_of_memory(error);
    }

    struct site *sites = blocks->sites;
    const struct cluster *members = clusters->list;
    for (size_t i = 0; i < blocks->series_count; i++) {
        struct series *series = &blocks->series[i];
        series->sites = sites;
        assign_lanes(series, members);
        sites += site_count(series);
        members += series->cluster_count;
    }
    return FMX_OK;
}

void blocks_free(struct blocks *blocks)
{
    free(blocks->series);
    free(blocks->sites);
    *blocks = (struct blocks){0};
}

static void load_site(struct site *site, const struct site *first, const double *positions,
                      const double *velocities)
{
    for (int d = 0; d < 3; d++)
        for (int lane = 0; lane < LANES; lane++) {
            double origin = site == first ? 0 : positions[3 * first->atoms[lane] + d];
            site->position[d][lane] = (float)(positions[3 * site->atoms[lane] + d] - origin);
            site->velocity[d][lane] = (float)velocities[3 * site->atoms[lane] + d];
        }
}

void blocks_load(struct blocks *blocks, const double *positions, const double *velocities)
{
    for (size_t i = 0; i < blocks->series_count; i++) {
        const struct series *series = &blocks->series[i];
        size_t width = shape_sites(series->species.shape);
        for (size_t s = 0; s < site_count(series); s++)
            load_site(&series->sites[s], &series->sites[s - s % width], positions, velocities);
    }
}

static void store_site(const struct site *site, const struct site *first, double *positions,
                       double *velocities)
{
    for (int d = 0; d < 3; d++)
        for (int lane = 0; lane < LANES; lane++) {
            double origin = site == first ? 0 : first->position[d][lane];
            positions[3 * site->atoms[lane] + d] = origin + site->position[d][lane];
            velocities[3 * site->atoms[lane] + d] = site->velocity[d][lane];
        }
}

void blocks_store_copy(const struct blocks *blocks, const struct site *sites, double *positions,
                       double *velocities)
{
    for (size_t i = 0; i < blocks->series_count; i++) {
        const struct series *series = &blocks->series[i];
        size_t width = shape_sites(series->species.shape);
        const struct site *first = &sites[series->sites - blocks->sites];
        for (size_t s = 0; s < site_count(series); s++)
            store_site(&first[s], &first[s - s % width], positions, velocities);
    }
}

void blocks_store(const struct blocks *blocks, double *positions, double *velocities)
{
    blocks_store_copy(blocks, blocks->sites, positions, velocities);
}
