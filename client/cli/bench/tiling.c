/* Makes a larger system out of copies of a periodic one. */
#include "client/cli/bench/tiling.h"

#include "proto/error.h"
#include "proto/system_check.h"
#include "proto/term_kinds.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Charges, types, exclusions, sites and the term lists; each list then has two arrays of its own.
 */
enum { SYSTEM_ARRAYS = 5 };

static void *own_array(struct tiling *tiling, size_t bytes)
{
    return tiling->arrays[tiling->array_count++] = calloc(bytes + 1, 1);
}

static void *repeat_bytes(struct tiling *tiling, const void *cell, size_t bytes)
{
    char *array = own_array(tiling, tiling->tile_count * bytes);
    for (size_t tile = 0; tile < tiling->tile_count && array && bytes > 0; tile++)
        memcpy(array + tile * bytes, cell, bytes);
    return array;
}

static int32_t *repeat_atoms(struct tiling *tiling, const int32_t *cell, size_t count)
{
    size_t cell_atoms = tiling->system.atom_count / tiling->tile_count;
    int32_t *atoms = repeat_bytes(tiling, cell, count * sizeof *cell);
    for (size_t i = 0; i < tiling->tile_count * count && atoms; i++)
        atoms[i] += (int32_t)(i / count * cell_atoms);
    return atoms;
}

static int32_t *repeat_types(struct tiling *tiling, const fmx_system *cell)
{
    int32_t *types = own_array(tiling, tiling->system.atom_count * sizeof *types);
    for (size_t i = 0; i < tiling->system.atom_count && types; i++) {
        size_t atom = i % cell->atom_count;
        types[i] = cell->types ? cell->types[atom] : (int32_t)atom;
    }
    return types;
}

static fmx_site *repeat_sites(struct tiling *tiling, const fmx_system *cell)
{
    fmx_site *sites = repeat_bytes(tiling, cell->sites, cell->site_count * sizeof *sites);
    for (size_t i = 0; i < tiling->tile_count * cell->site_count && sites; i++) {
        const int32_t first = (int32_t)(i / cell->site_count * cell->atom_count);
        sites[i].atom += first;
        for (int k = 0; k < sites[i].parent_count; k++)
            sites[i].parents[k] += first;
    }
    return sites;
}

static fmx_terms *repeat_terms(struct tiling *tiling, const fmx_system *cell)
{
    fmx_terms *lists = own_array(tiling, cell->term_list_count * sizeof *lists);
    for (size_t i = 0; i < cell->term_list_count && lists; i++) {
        const fmx_terms *terms = &cell->term_lists[i];
        const struct term_kind *kind = &term_kinds[terms->kind];
        lists[i] = *terms;
        lists[i].count *= tiling->tile_count;
        lists[i].atoms = repeat_atoms(tiling, terms->atoms, terms->count * kind->atom_count);
        lists[i].parameters = repeat_bytes(tiling, terms->parameters,
                                           terms->count * kind->parameter_count * sizeof(double));
    }
    return lists;
}

static fmx_status check_cell(const fmx_system *cell, size_t tile_count, fmx_error *error)
{
    if (!system_is_periodic(cell))
        return fail(error, FMX_ERROR_INPUT, "only a periodic system can be tiled");
    if (cell->atom_count * tile_count > MAX_ATOMS)
        return fail(error, FMX_ERROR_LIMIT, "%zu tiles of %zu atoms exceed the limit of %d atoms",
                    tile_count, cell->atom_count, MAX_ATOMS);
    bool anchored = false;
    for (size_t i = 0; i < cell->term_list_count; i++)
        anchored |= term_kinds[cell->term_lists[i].kind].part == FMX_ENERGY_RESTRAINT;
    if (anchored || cell->perturbation_count || cell->link_count ||
        cell->electrostatics == FMX_EWALD)
        return fail(error, FMX_ERROR_UNSUPPORTED,
                    "a system with restraints, perturbed atoms, links or the plain Ewald sum "
                    "cannot be tiled");
    bool crosses_faces = cell->periodic_exclusions;
    for (size_t i = 0; i < cell->term_list_count; i++)
        crosses_faces |= cell->term_lists[i].periodic;
    if (crosses_faces)
        return fail(error, FMX_ERROR_UNSUPPORTED,
                    "a system whose bonded terms or exceptions are periodic cannot be tiled");
    return FMX_OK;
}

fmx_status tiling_create(struct tiling *tiling, const fmx_system *cell, const uint64_t counts[3],
                         fmx_error *error)
{
    *tiling = (struct tiling){.counts = {counts[0], counts[1], counts[2]},
                              .tile_count = counts[0] * counts[1] * counts[2],
                              .system = *cell};
    if (tiling->tile_count == 1)
        return FMX_OK;
    fmx_status status = check_cell(cell, tiling->tile_count, error);
    if (status != FMX_OK)
        return status;
    tiling->arrays = calloc(SYSTEM_ARRAYS + 2 * cell->term_list_count, sizeof *tiling->arrays);
    if (!tiling->arrays)
        return fail_out_of_memory(error);

    fmx_system *system = &tiling->system;
    system->atom_count *= tiling->tile_count;
    system->box = tiling_box(tiling, &cell->box);
    for (int d = 0; d < 3; d++) {
        system->pme_grid[d] *= (int32_t)counts[d];
        system->lj_grid[d] *= (int32_t)counts[d];
    }
    system->site_count *= tiling->tile_count;
    system->sites = repeat_sites(tiling, cell);
    if (cell->charges)
        system->charges = repeat_bytes(tiling, cell->charges, cell->atom_count * sizeof(double));
    if (cell->type_count > 0)
        system->types = repeat_types(tiling, cell);
    system->exclusion_count *= tiling->tile_count;
    system->exclusions = repeat_atoms(tiling, cell->exclusions, 2 * cell->exclusion_count);
    system->term_lists = repeat_terms(tiling, cell);

    for (size_t i = 0; i < tiling->array_count; i++)
        if (!tiling->arrays[i])
            return fail_out_of_memory(error);
    return FMX_OK;
}

void tiling_free(struct tiling *tiling)
{
    for (size_t i = 0; i < tiling->array_count; i++)
        free(tiling->arrays[i]);
    free(tiling->arrays);
    *tiling = (struct tiling){0};
}

fmx_box tiling_box(const struct tiling *tiling, const fmx_box *cell)
{
    fmx_box box;
    for (int row = 0; row < 3; row++) {
        double *vector = box.vectors[row];
        for (int d = 0; d < 3; d++)
            vector[d] = (double)tiling->counts[row] * cell->vectors[row][d];
        /* Unequal counts can skew a box beyond the limit; the same lattice has one within it. */
        for (int earlier = row - 1; earlier >= 0 && tiling->tile_count > 1; earlier--) {
            double excess = trunc(vector[earlier] / box.vectors[earlier][earlier]);
            for (int d = 0; d <= earlier; d++)
                vector[d] -= excess * box.vectors[earlier][d];
        }
    }
    return box;
}

void tiling_shift(const struct tiling *tiling, const fmx_box *cell, size_t tile, float shift[3])
{
    shift[0] = shift[1] = shift[2] = 0;
    for (size_t row = 0, rest = tile; row < 3; rest /= tiling->counts[row++])
        for (int d = 0; d < 3; d++)
            shift[d] += (float)((double)(rest % tiling->counts[row]) * cell->vectors[row][d]);
}

void tiling_repeat(const struct tiling *tiling, const fmx_box *cell, float *positions)
{
    const size_t cell_atoms = tiling->system.atom_count / tiling->tile_count;
    for (size_t tile = 1; tile < tiling->tile_count; tile++) {
        float shift[3];
        tiling_shift(tiling, cell, tile, shift);
        float *restrict copy = &positions[3 * cell_atoms * tile];
        for (size_t atom = 0; atom < cell_atoms; atom++)
            for (int d = 0; d < 3; d++)
                copy[3 * atom + d] = positions[3 * atom + d] + shift[d];
    }
}
