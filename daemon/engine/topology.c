/* Prepares a system's exclusions and packs its listed terms into blocks. */
#include "daemon/engine/simulation.h"
#include "proto/cmap.h"
#include "proto/term_kinds.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* With the limit on lists, this keeps an atom's contributions too few to deceive its magnitude. */
enum { MAX_TERMS_OF_ATOM = 16384 };

/* The public kind of each code that has one. A lowered system has no other kinds. */
static const fmx_term_kind public_kinds[] = {
    [TERM_PAIR] = FMX_PAIR,
    [TERM_BOND] = FMX_BOND,
    [TERM_ANGLE] = FMX_ANGLE,
    [TERM_PERIODIC_TORSION] = FMX_PERIODIC_TORSION,
    [TERM_RB_TORSION] = FMX_RB_TORSION,
    [TERM_IMPROPER] = FMX_IMPROPER,
    [TERM_UNWRAPPED_IMPROPER] = FMX_UNWRAPPED_IMPROPER,
    [TERM_CMAP] = FMX_CMAP,
    [TERM_RESTRAINT] = FMX_RESTRAINT,
    [TERM_PERTURBED_PAIR] = FMX_PERTURBED_PAIR,
};

static enum term_code find_term_code(fmx_term_kind kind)
{
    enum term_code code = TERM_PAIR;
    while (code < TERM_PERTURBED_PAIR && public_kinds[code] != kind)
        code++;
    return code;
}

static const struct term_kind *kind_of(enum term_code code)
{
    static const struct term_kind ewald = {"exclusion", FMX_ENERGY_COULOMB, 2, 0, {{0}}};
    static const struct term_kind triangle = {"exclusion", FMX_ENERGY_COULOMB, 3, 0, {{0}}};
    static const struct term_kind dispersion = {"exclusion", FMX_ENERGY_LENNARD_JONES, 2, 1, {{0}}};
    if (code == TERM_EWALD_EXCLUSION)
        return &ewald;
    if (code == TERM_EWALD_TRIANGLE)
        return &triangle;
    if (code == TERM_DISPERSION_EXCLUSION)
        return &dispersion;
    return &term_kinds[public_kinds[code == TERM_PAIR_SLOPES ? TERM_PERTURBED_PAIR : code]];
}

struct packer {
    struct simulation *simulation;
    struct term_block *blocks;
    uint32_t *terms_of_atom;
};

static int compare_pairs(const void *first, const void *second)
{
    const int32_t *a = first, *b = second;
    return a[0] != b[0] ? a[0] - b[0] : a[1] - b[1];
}

/* Copies the exclusions with each pair in order and once, and returns their number. */
static size_t distinct_exclusions(const fmx_system *system, int32_t (*pairs)[2])
{
    for (size_t k = 0; k < system->exclusion_count; k++) {
        const int32_t *given = system->exclusions + 2 * k;
        pairs[k][0] = given[given[0] > given[1]];
        pairs[k][1] = given[given[0] <= given[1]];
    }
    qsort(pairs, system->exclusion_count, sizeof *pairs, compare_pairs);
    size_t count = 0;
    for (size_t k = 0; k < system->exclusion_count; k++)
        if (count == 0 || compare_pairs(pairs[k], pairs[count - 1]) != 0)
            memmove(pairs[count++], pairs[k], sizeof *pairs);
    return count;
}

static fmx_status add_partner_lists(struct simulation *simulation, const fmx_terms *exclusions,
                                    fmx_error *error)
{
    struct image *image = &simulation->image;
    struct home_arrays *home = &simulation->view.home;
    const size_t atoms = simulation->view.atom_count, ends = 2 * exclusions->count;
    if (!image_add(image, (atoms + 1) * sizeof(u32), &home->exclusion_starts))
        return fail_out_of_memory(error);
    u32 *partners = image_add(image, ends * sizeof(u32), &home->exclusions);
    if (!partners)
        return fail_out_of_memory(error);
    u32 *starts = image_at(image, home->exclusion_starts);
    for (size_t end = 0; end < ends; end++)
        starts[exclusions->atoms[end]]++;
    for (size_t atom = 0; atom < atoms; atom++)
        starts[atom + 1] += starts[atom];
    for (size_t end = 0; end < ends; end++)
        partners[--starts[exclusions->atoms[end]]] = exclusions->atoms[end ^ 1];
    return FMX_OK;
}

/* Sums the host's share of their Ewald corrections, drops the pairs that have none, and returns
 * how many are left. */
static size_t charged_exclusions(struct simulation *simulation, int32_t (*pairs)[2], size_t count)
{
    const struct atom *atoms = image_at(&simulation->image, simulation->view.home.atoms);
    size_t kept = 0;
    for (size_t k = 0; k < count; k++) {
        if (is_perturbed(simulation, atoms[pairs[k][0]]) ||
            is_perturbed(simulation, atoms[pairs[k][1]]))
            continue;
        const double charges = (double)atoms[pairs[k][0]].charge * atoms[pairs[k][1]].charge;
        simulation->energies.exclusions -= charges * splitting_centre(&simulation->splitting);
        if (charges != 0)
            memmove(pairs[kept++], pairs[k], sizeof *pairs);
    }
    return kept;
}

/* Puts a term's parameters in the form that kernels/terms.h takes, and returns their number. */
static unsigned device_parameters(enum term_code code, double values[TERM_MAX_PARAMETERS])
{
    const unsigned count = kind_of(code)->parameter_count;
    if (kind_of(code)->part == FMX_ENERGY_PAIR) {
        for (double *state = values; state < values + count; state += 3) {
            state[0] *= FMX_COULOMB_CONSTANT;
            state[1] *= state[1];
            state[2] *= 4;
        }
    } else if (code == TERM_IMPROPER) {
        const double rest = values[0];
        values[0] = values[1];
        values[1] = cos(rest);
        values[2] = sin(rest);
        return 3;
    } else if (code == TERM_PERIODIC_TORSION) {
        const double phase = values[1], k = values[2];
        values[1] = k;
        values[2] = k * cos(phase);
        values[3] = k * sin(phase);
        return 4;
    }
    return count;
}

static fmx_status pack_block(struct packer *packer, const fmx_terms *list, enum term_code code,
                             size_t first, fmx_error *error)
{
    struct simulation *simulation = packer->simulation;
    const struct term_kind *kind = kind_of(code);
    const size_t count = list->count - first < TERM_BLOCK ? list->count - first : TERM_BLOCK;
    const u32 number = simulation->view.term_block_count++;
    struct term_block *block = &packer->blocks[number];
    *block = (struct term_block){
        .code = code, .periodic = list->periodic, .count = count, .part_bit = FMX_PART(kind->part)};
    simulation->block_parts[number] = code == TERM_PAIR_SLOPES ? SLOPES_BLOCK : kind->part;
    simulation->extended |= code > TERM_RB_TORSION && kind->part != FMX_ENERGY_COULOMB;

    u32 *atoms =
        image_add(&simulation->image, count * kind->atom_count * sizeof(u32), &block->atoms);
    if (!atoms)
        return fail_out_of_memory(error);
    for (size_t k = 0; k < count * kind->atom_count; k++) {
        const int32_t atom = list->atoms[first * kind->atom_count + k];
        atoms[k % kind->atom_count * count + k / kind->atom_count] = atom;
        if (++packer->terms_of_atom[atom] > MAX_TERMS_OF_ATOM)
            return fail(error, FMX_ERROR_LIMIT,
                        "atom %d is in more than %d listed terms and exclusions", atom,
                        MAX_TERMS_OF_ATOM);
    }

    double values[TERM_MAX_PARAMETERS] = {0};
    const unsigned width = device_parameters(code, values);
    float *parameters =
        image_add(&simulation->image, count * width * sizeof(float), &block->parameters);
    if (!parameters)
        return fail_out_of_memory(error);
    for (size_t term = 0; width && term < count; term++) {
        memcpy(values, list->parameters + (first + term) * kind->parameter_count,
               kind->parameter_count * sizeof *values);
        device_parameters(code, values);
        for (unsigned k = 0; k < width; k++)
            parameters[k * count + term] = values[k];
    }
    return FMX_OK;
}

static fmx_status pack_list(struct packer *packer, const fmx_terms *list, enum term_code code,
                            fmx_error *error)
{
    fmx_status status = FMX_OK;
    for (size_t first = 0; !status && first < list->count; first += TERM_BLOCK)
        status = pack_block(packer, list, code, first, error);
    return status;
}

/* Takes back what LJ-PME's mesh gives the excluded pairs. */
static fmx_status pack_dispersion_exclusions(struct packer *packer, fmx_terms exclusions,
                                             fmx_error *error)
{
    const struct simulation *simulation = packer->simulation;
    const float *weights = image_at(&simulation->image, simulation->view.meshes[1].weights);
    double *c6 = calloc(exclusions.count + 1, sizeof *c6);
    if (!c6)
        return fail_out_of_memory(error);
    for (size_t k = 0; k < exclusions.count; k++)
        c6[k] = (double)weights[exclusions.atoms[2 * k]] * weights[exclusions.atoms[2 * k + 1]];
    exclusions.parameters = c6;
    const fmx_status status = pack_list(packer, &exclusions, TERM_DISPERSION_EXCLUSION, error);
    free(c6);
    return status;
}

static bool begins_triangle(int32_t (*pairs)[2])
{
    return pairs[0][0] == pairs[1][0] && pairs[0][1] == pairs[2][0] && pairs[1][1] == pairs[2][1];
}

/* Three exclusions in one term take half the atomic sums. That will not do where each pair must
 * find its own image, or give its own atoms their shares. */
static fmx_status pack_ewald_exclusions(struct packer *packer, fmx_terms exclusions,
                                        int32_t (*pairs)[2], fmx_error *error)
{
    const bool may_join = !exclusions.periodic && !packer->simulation->exchange.atom_totals;
    const size_t count = charged_exclusions(packer->simulation, pairs, exclusions.count);
    int32_t (*corners)[3] = calloc(count / 3 + 1, sizeof *corners);
    if (!corners)
        return fail_out_of_memory(error);
    fmx_terms triangles = {.atoms = *corners};
    exclusions.count = 0;
    for (size_t k = 0; k < count; k++) {
        if (may_join && k + 2 < count && begins_triangle(pairs + k)) {
            memcpy(corners[triangles.count++],
                   (int32_t[]){pairs[k][0], pairs[k][1], pairs[k + 1][1]}, sizeof *corners);
            k += 2;
        } else {
            memmove(pairs[exclusions.count++], pairs[k], sizeof *pairs);
        }
    }
    const fmx_status status = pack_list(packer, &triangles, TERM_EWALD_TRIANGLE, error);
    free(corners);
    return status ? status : pack_list(packer, &exclusions, TERM_EWALD_EXCLUSION, error);
}

static fmx_status pack_lists(struct packer *packer, const fmx_system *system, fmx_terms exclusions,
                             int32_t (*pairs)[2], fmx_error *error)
{
    struct simulation *simulation = packer->simulation;
    fmx_status status = FMX_OK;
    for (size_t k = 0; !status && k < system->term_list_count; k++) {
        const fmx_terms *list = &system->term_lists[k];
        status = pack_list(packer, list, find_term_code(list->kind), error);
        if (!status && list->kind == FMX_PERTURBED_PAIR)
            status = pack_list(packer, list, TERM_PAIR_SLOPES, error);
    }
    if (!status && system->lj_pme)
        status = pack_dispersion_exclusions(packer, exclusions, error);
    if (!status && simulation->has_mesh)
        status = pack_ewald_exclusions(packer, exclusions, pairs, error);
    return status;
}

/* `pairs` holds the exclusions' atoms, and is used up. */
static fmx_status pack_terms(struct simulation *simulation, const fmx_system *system,
                             const fmx_terms *exclusions, int32_t (*pairs)[2], fmx_error *error)
{
    /* No list is packed more than twice. */
    size_t most_blocks = 2 * (exclusions->count / TERM_BLOCK + 2);
    for (size_t k = 0; k < system->term_list_count; k++)
        most_blocks += 2 * (system->term_lists[k].count / TERM_BLOCK + 1);
    struct packer packer = {simulation, calloc(most_blocks, sizeof *packer.blocks),
                            calloc(system->atom_count, sizeof *packer.terms_of_atom)};
    simulation->block_parts = calloc(most_blocks, sizeof *simulation->block_parts);
    fmx_status status = packer.blocks && packer.terms_of_atom && simulation->block_parts
                            ? pack_lists(&packer, system, *exclusions, pairs, error)
                            : fail_out_of_memory(error);
    struct view *view = &simulation->view;
    if (!status &&
        !image_copy(&simulation->image, packer.blocks,
                    view->term_block_count * sizeof *packer.blocks, &view->home.term_blocks))
        status = fail_out_of_memory(error);
    free(packer.blocks);
    free(packer.terms_of_atom);
    return status;
}

static fmx_status add_cmap_patches(struct simulation *simulation, const fmx_system *system,
                                   fmx_error *error)
{
    const size_t count = system->cmap_count * system->cmap_size * system->cmap_size;
    struct cmap_patch *patches = cmap_patches(system);
    float (*stored)[4][4] =
        image_add(&simulation->image, count * sizeof *stored, &simulation->view.cmap_patches);
    const fmx_status status = patches && stored ? FMX_OK : fail_out_of_memory(error);
    for (size_t k = 0; !status && k < count; k++)
        for (int n = 0; n < 16; n++)
            stored[k][n / 4][n % 4] = patches[k].c[n / 4][n % 4];
    simulation->view.cmap_size = system->cmap_size;
    free(patches);
    return status;
}

fmx_status topology_prepare(struct simulation *simulation, const fmx_system *system,
                            fmx_error *error)
{
    int32_t (*pairs)[2] = calloc(system->exclusion_count + 1, sizeof *pairs);
    if (!pairs)
        return fail_out_of_memory(error);
    const fmx_terms exclusions = {.periodic = system->periodic_exclusions,
                                  .count = distinct_exclusions(system, pairs),
                                  .atoms = *pairs};
    fmx_status status = add_partner_lists(simulation, &exclusions, error);
    if (!status)
        status = pack_terms(simulation, system, &exclusions, pairs, error);
    if (!status && system->cmap_count)
        status = add_cmap_patches(simulation, system, error);
    free(pairs);
    return status;
}
