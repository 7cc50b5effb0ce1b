/* Finds the atoms that hang together, and moves them about the periodic lattice as one. */
#include "client/dynamics/molecules.h"

#include "client/lib/molecules.h"
#include "proto/error.h"
#include "proto/system_check.h"
#include "proto/term_kinds.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

int32_t *find_first_atoms(const struct model *model, enum links links)
{
    /* To the library's search for molecules, a constraint can pass as one more exclusion. */
    fmx_system linked = {.atom_count = model->system.atom_count};
    if (links == LINKS_ALL)
        linked = model->system;
    size_t exclusion_count = linked.periodic_exclusions ? 0 : linked.exclusion_count;
    int32_t (*pairs)[2] = calloc(exclusion_count + model->constraint_count + 1, sizeof *pairs);
    if (!pairs)
        return NULL;
    if (exclusion_count > 0)
        memcpy(pairs, linked.exclusions, exclusion_count * sizeof *pairs);
    for (size_t i = 0; i < model->constraint_count; i++)
        memcpy(pairs[exclusion_count + i], model->constraints[i].atoms, sizeof *pairs);
    linked.exclusions = *pairs;
    linked.exclusion_count = exclusion_count + model->constraint_count;
    linked.periodic_exclusions = false;

    int32_t *first_atoms = NULL;
    molecules_find(&linked, &first_atoms, NULL);
    free(pairs);
    return first_atoms;
}

/* Takes off `position` the lattice vector nearest to `offset`, in the directions in which that is
 * at least `least` boxes long. */
static void subtract_lattice(const fmx_box *box, const double offset[3], double least,
                             double position[3])
{
    double shift[3] = {0};
    for (int row = 2; row >= 0; row--) {
        double boxes = round((offset[row] - shift[row]) / box->vectors[row][row]);
        for (int d = 0; d <= row && fabs(boxes) >= least; d++)
            shift[d] += boxes * box->vectors[row][d];
    }
    for (int d = 0; d < 3; d++)
        position[d] -= shift[d];
}

/* The ends of the links, listed by atom. End 2k + 1 is the far one of end 2k, and the reverse. */
struct graph {
    size_t atom_count, end_count;
    size_t *last_end; /* of each atom, plus 1; 0 for none */
    struct end {
        int32_t atom;
        size_t previous; /* like last_end */
    } *ends;
};

static struct graph graph_create(size_t atom_count, size_t most_links)
{
    return (struct graph){.atom_count = atom_count,
                          .last_end = calloc(atom_count + 1, sizeof(size_t)),
                          .ends = calloc(2 * most_links + 1, sizeof(struct end))};
}

/* It does nothing to a graph that lacks its memory, which span then reports. */
static void graph_link(struct graph *graph, int32_t a, int32_t b)
{
    for (int side = 0; side < 2 && graph->last_end && graph->ends; side++) {
        const int32_t atom = side ? b : a;
        graph->ends[graph->end_count++] = (struct end){atom, graph->last_end[atom]};
        graph->last_end[atom] = graph->end_count;
    }
}

static void branch_out(struct forest *forest, const struct graph *graph, int32_t from,
                       bool *reached)
{
    for (size_t end = graph->last_end[from]; end; end = graph->ends[end - 1].previous) {
        const int32_t to = graph->ends[(end - 1) ^ 1].atom;
        if (!reached[to])
            memcpy(forest->links[forest->count++], (int32_t[2]){from, to}, sizeof *forest->links);
        reached[to] = true;
    }
}

/* A breadth-first search, whose queue is the forest itself. It frees the graph. */
static fmx_status span(struct forest *forest, struct graph *graph, fmx_error *error)
{
    *forest = (struct forest){.links = calloc(graph->atom_count + 1, sizeof *forest->links)};
    bool *reached = calloc(graph->atom_count + 1, sizeof *reached);
    const bool allocated = forest->links && reached && graph->last_end && graph->ends;
    for (size_t root = 0, next = 0; allocated && root < graph->atom_count; root++) {
        if (reached[root])
            continue;
        reached[root] = true;
        branch_out(forest, graph, (int32_t)root, reached);
        while (next < forest->count)
            branch_out(forest, graph, forest->links[next++][1], reached);
    }
    free(reached);
    free(graph->last_end);
    free(graph->ends);
    return allocated ? FMX_OK : fail_out_of_memory(error);
}

/* Links each of `count` atoms to the next, if that is near. */
static void link_chain(struct graph *graph, const struct model *model, const bool *left_out,
                       const int32_t *atoms, size_t count)
{
    const fmx_box *box = &model->system.box;
    const double longest =
        fmin(box->vectors[0][0], fmin(box->vectors[1][1], box->vectors[2][2])) / 4;
    for (size_t i = 1; i < count; i++) {
        const double *a = &model->positions[3 * atoms[i - 1]], *b = &model->positions[3 * atoms[i]];
        if (!left_out[atoms[i - 1]] && !left_out[atoms[i]] &&
            hypot(hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]) < longest)
            graph_link(graph, atoms[i - 1], atoms[i]);
    }
}

fmx_status forest_of_bonds(struct forest *forest, const struct model *model, const bool *left_out,
                           fmx_error *error)
{
    const fmx_system *system = &model->system;
    size_t most_links = system->exclusion_count + FMX_MAX_PARENTS * system->site_count;
    for (size_t k = 0; k < system->term_list_count; k++)
        most_links +=
            system->term_lists[k].count * term_kinds[system->term_lists[k].kind].atom_count;
    struct graph graph = graph_create(system->atom_count, most_links);
    for (size_t k = 0; k < system->term_list_count; k++) {
        const fmx_terms *terms = &system->term_lists[k];
        const size_t width = term_kinds[terms->kind].atom_count;
        for (size_t i = 0; i < terms->count && !terms->periodic; i++)
            link_chain(&graph, model, left_out, &terms->atoms[width * i], width);
    }
    for (size_t i = 0; i < system->exclusion_count && !system->periodic_exclusions; i++)
        link_chain(&graph, model, left_out, &system->exclusions[2 * i], 2);
    for (size_t i = 0; i < system->site_count; i++)
        link_chain(&graph, model, left_out, system->sites[i].parents,
                   system->sites[i].parent_count);
    return span(forest, &graph, error);
}

void forest_free(struct forest *forest)
{
    free(forest->links);
    *forest = (struct forest){0};
}

void forest_join(const struct forest *forest, const fmx_box *box, double *positions)
{
    for (size_t i = 0; i < forest->count; i++) {
        const double *from = &positions[3 * forest->links[i][0]];
        double *to = &positions[3 * forest->links[i][1]], link[3];
        bool apart = false;
        for (int d = 0; d < 3; d++) {
            link[d] = to[d] - from[d];
            apart |= 2 * fabs(link[d]) > box->vectors[d][d];
        }
        if (apart)
            subtract_lattice(box, link, 1, to);
    }
}

fmx_status join_constrained_atoms(const struct model *model, double *positions, fmx_error *error)
{
    if (!system_is_periodic(&model->system))
        return FMX_OK;
    struct graph graph = graph_create(model->system.atom_count, model->constraint_count);
    for (size_t i = 0; i < model->constraint_count; i++)
        graph_link(&graph, model->constraints[i].atoms[0], model->constraints[i].atoms[1]);
    struct forest forest;
    fmx_status status = span(&forest, &graph, error);
    forest_join(&forest, &model->system.box, positions);
    forest_free(&forest);
    return status;
}

void recall_molecules(const fmx_system *system, const int32_t *first_atoms, double *positions)
{
    if (!system_is_periodic(system))
        return;
    /* Downwards, so that a molecule's first atom is the last to move. */
    for (size_t i = system->atom_count; i-- > 0;)
        if (first_atoms[i] != PINNED_MOLECULE)
            subtract_lattice(&system->box, &positions[3 * first_atoms[i]], 2, &positions[3 * i]);
}
