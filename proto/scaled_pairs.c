/* Turns the 1-2, 1-3 and 1-4 neighbours of a system's links into exclusions and pair terms. */
#include "proto/error.h"
#include "proto/system_lower.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A breadth-first search from each atom in turn. Indices are stored plus 1, so that 0 is none. */
struct search {
    struct lowered_system *lowered;
    size_t *first, *next; /* each atom's chain of places in `links` */
    size_t *reached_from; /* one an atom */
    size_t *perturbation; /* one an atom */
    int32_t *queue;
};

static fmx_status pile_add(struct pile *pile, const void *items, size_t count, size_t size,
                           fmx_error *error)
{
    if (pile->count + count > pile->capacity) {
        void *grown = reallocarray(pile->items, 2 * (pile->count + count), size);
        if (!grown)
            return fail_out_of_memory(error);
        pile->items = grown;
        pile->capacity = 2 * (pile->count + count);
    }
    if (count)
        memcpy((char *)pile->items + pile->count * size, items, count * size);
    pile->count += count;
    return FMX_OK;
}

static fmx_perturbation state_of(const struct search *search, int32_t atom, int state)
{
    const fmx_system *system = &search->lowered->system;
    if (state && search->perturbation[atom])
        return system->perturbations[search->perturbation[atom] - 1];
    return (fmx_perturbation){atom, system->types ? system->types[atom] : atom,
                              system->charges ? system->charges[atom] : 0};
}

/* Writes sigma and epsilon for two types. */
static fmx_status mix(const fmx_system *system, size_t a, size_t b, double *out, fmx_error *error)
{
    if (system->mixing != FMX_MIX_TABLE) {
        const double *sigma = system->sigma;
        out[0] = system->mixing == FMX_MIX_GEOMETRIC ? sqrt(sigma[a] * sigma[b])
                                                     : (sigma[a] + sigma[b]) / 2;
        out[1] = sqrt(system->epsilon[a] * system->epsilon[b]);
        return FMX_OK;
    }
    double c6 = system->c6[a * system->type_count + b],
           c12 = system->c12[a * system->type_count + b];
    if (c6 > 0 && c12 > 0) {
        out[0] = pow(c12 / c6, 1.0 / 6);
        out[1] = c6 * c6 / (4 * c12);
    } else if (c6 || c12) {
        return fail(error, FMX_ERROR_UNSUPPORTED,
                    "a scaled pair needs a sigma and an epsilon, but types %zu and %zu have c6 = "
                    "%g and c12 = %g",
                    a, b, c6, c12);
    }
    return FMX_OK;
}

static fmx_status add_scaled_pair(struct search *search, const int32_t atoms[2], int depth,
                                  fmx_error *error)
{
    struct lowered_system *lowered = search->lowered;
    const fmx_system *system = &lowered->system;
    double coulomb = system->coulomb_scales[depth], steric = system->lj_scales[depth];
    if (coulomb == 1 && steric == 1)
        return FMX_OK;
    if (lowered->exclusions.count / 2 >= MAX_TERMS)
        return fail(error, FMX_ERROR_LIMIT, "the links make more than %d exclusions", MAX_TERMS);
    fmx_status status = pile_add(&lowered->exclusions, atoms, 2, sizeof *atoms, error);
    int perturbed = search->perturbation[atoms[0]] || search->perturbation[atoms[1]];
    double values[2][3] = {{0}};
    for (int state = 0; !status && state <= perturbed; state++) {
        fmx_perturbation a = state_of(search, atoms[0], state),
                         b = state_of(search, atoms[1], state);
        values[state][0] = coulomb * a.charge * b.charge;
        if (steric && system->type_count)
            status = mix(system, a.type, b.type, &values[state][1], error);
        values[state][2] *= steric;
    }
    if (status || !(values[0][0] || values[0][2] || values[1][0] || values[1][2]))
        return status;
    status = pile_add(&lowered->pair_atoms[perturbed], atoms, 2, sizeof *atoms, error);
    return status ? status
                  : pile_add(&lowered->pair_parameters[perturbed], values, perturbed ? 6 : 3,
                             sizeof(double), error);
}

static fmx_status search_from(struct search *search, int32_t origin, fmx_error *error)
{
    const int32_t *links = search->lowered->system.links;
    size_t head = 0, tail = 0, mark = (size_t)origin + 1;
    search->queue[tail++] = origin;
    search->reached_from[origin] = mark;
    fmx_status status = FMX_OK;
    for (int depth = 0; depth < 3; depth++) {
        for (size_t shell_end = tail; head < shell_end; head++) {
            for (size_t at = search->first[search->queue[head]]; at; at = search->next[at - 1]) {
                int32_t atom = links[(at - 1) ^ 1];
                if (search->reached_from[atom] != mark)
                    search->queue[tail++] = atom;
                search->reached_from[atom] = mark;
            }
        }
        for (size_t k = head; !status && k < tail; k++)
            if (search->queue[k] > origin)
                status = add_scaled_pair(search, (const int32_t[]){origin, search->queue[k]}, depth,
                                         error);
    }
    return status;
}

static fmx_status search_all(struct search *search, fmx_error *error)
{
    const fmx_system *system = &search->lowered->system;
    for (size_t place = 0; place < 2 * system->link_count; place++) {
        search->next[place] = search->first[system->links[place]];
        search->first[system->links[place]] = place + 1;
    }
    for (size_t i = 0; i < system->perturbation_count; i++)
        search->perturbation[system->perturbations[i].atom] = i + 1;
    fmx_status status = pile_add(&search->lowered->exclusions, system->exclusions,
                                 2 * system->exclusion_count, sizeof(int32_t), error);
    for (size_t atom = 0; !status && atom < system->atom_count; atom++)
        status = search_from(search, (int32_t)atom, error);
    return status;
}

fmx_status lower_links(struct lowered_system *lowered, fmx_error *error)
{
    fmx_system *system = &lowered->system;
    size_t atoms = system->atom_count;
    size_t *indices = calloc(3 * atoms + 2 * system->link_count, sizeof *indices);
    int32_t *queue = calloc(atoms, sizeof *queue);
    fmx_status status = indices && queue ? FMX_OK : fail_out_of_memory(error);
    if (!status)
        status = search_all(&(struct search){lowered, indices, indices + 3 * atoms, indices + atoms,
                                             indices + 2 * atoms, queue},
                            error);
    free(indices);
    free(queue);

    system->link_count = 0;
    system->exclusions = lowered->exclusions.items;
    system->exclusion_count = lowered->exclusions.count / 2;
    for (int k = 0; k < 2; k++)
        if (lowered->pair_atoms[k].count)
            lowered->lists[system->term_list_count++] =
                (fmx_terms){k ? FMX_PERTURBED_PAIR : FMX_PAIR, system->periodic_exclusions,
                            lowered->pair_atoms[k].count / 2, lowered->pair_atoms[k].items,
                            lowered->pair_parameters[k].items};
    return status;
}
