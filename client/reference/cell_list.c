/* Finds the atoms near each atom in linear time, by sorting them into cells of the box. */
#include "client/reference/cell_list.h"

#include "proto/error.h"

#include <stdlib.h>

/* Cells are half the radius thick, but there are no more of them than atoms. */
static void choose_cells(struct cell_list *list, size_t atom_count)
{
    const struct lattice *lattice = list->lattice;
    double thickness = fmax(list->radius / 2, cbrt(lattice->volume / fmax(atom_count, 1)));
    double budget = fmax(atom_count, 1);
    for (int edge = 0; edge < 3; edge++) {
        double height = 1 / norm(lattice->duals[edge]);
        list->shape[edge] = (int)fmax(1, fmin(height / thickness, budget));
        list->reach[edge] = (int)ceil(list->radius * list->shape[edge] / height);
        budget /= list->shape[edge];
    }
}

static size_t cell_number(const struct cell_list *list, const int cell[3])
{
    return ((size_t)cell[0] * list->shape[1] + cell[1]) * list->shape[2] + cell[2];
}

static struct member place(const struct cell_list *list, const struct evaluation *evaluation,
                           size_t atom)
{
    struct member member = {.atom = atom, .position = position_of(evaluation, atom)};
    if (!evaluation->periodic)
        return member;
    double boxes[3];
    for (int edge = 0; edge < 3; edge++) {
        double along = dot(member.position, list->lattice->duals[edge]);
        boxes[edge] = floor(along);
        int cell = (int)((along - boxes[edge]) * list->shape[edge]);
        member.cell[edge] = cell < list->shape[edge] ? cell : list->shape[edge] - 1;
    }
    member.position =
        subtract(member.position, combine(list->lattice->edges, boxes[0], boxes[1], boxes[2]));
    return member;
}

fmx_status cell_list_build(struct cell_list *list, const struct evaluation *evaluation,
                           double radius, fmx_error *error)
{
    size_t atoms = evaluation->system->atom_count;
    *list = (struct cell_list){&evaluation->lattice, radius, .shape = {1, 1, 1}};
    if (evaluation->periodic)
        choose_cells(list, atoms);
    size_t cells = (size_t)list->shape[0] * list->shape[1] * list->shape[2];
    list->starts = calloc(cells + 1, sizeof *list->starts);
    list->members = calloc(atoms + 1, sizeof *list->members);
    if (!list->starts || !list->members) {
        cell_list_free(list);
        return fail_out_of_memory(error);
    }
    /* A counting sort: find where each cell ends, then fill the cells backwards. */
    for (size_t atom = 0; atom < atoms; atom++) {
        struct member member = place(list, evaluation, atom);
        list->starts[cell_number(list, member.cell)]++;
    }
    for (size_t cell = 1; cell <= cells; cell++)
        list->starts[cell] += list->starts[cell - 1];
    for (size_t atom = atoms; atom-- > 0;) {
        struct member member = place(list, evaluation, atom);
        list->members[--list->starts[cell_number(list, member.cell)]] = member;
    }
    return FMX_OK;
}

void cell_list_free(struct cell_list *list)
{
    free(list->starts);
    free(list->members);
    *list = (struct cell_list){0};
}

/* Visits one cell of the infinite tiling: a cell of the box, moved by whole box vectors. */
static void visit_cell(const struct cell_list *list, size_t index, const int offset[3],
                       void (*visit)(void *context, struct neighbour neighbour), void *context)
{
    const struct member *self = &list->members[index];
    int cell[3], boxes[3];
    for (int edge = 0; edge < 3; edge++) {
        int unwrapped = self->cell[edge] + offset[edge], cells = list->shape[edge];
        cell[edge] = (unwrapped % cells + cells) % cells;
        boxes[edge] = (unwrapped - cell[edge]) / cells;
    }
    size_t number = cell_number(list, cell);
    size_t first = list->starts[number] > index ? list->starts[number] : index + 1;
    struct vector shift = combine(list->lattice->edges, boxes[0], boxes[1], boxes[2]);
    for (size_t other = first; other < list->starts[number + 1]; other++) {
        struct vector apart = add(subtract(list->members[other].position, self->position), shift);
        if (dot(apart, apart) < list->radius * list->radius)
            visit(context, (struct neighbour){list->members[other].atom, apart});
    }
}

void cell_list_visit(const struct cell_list *list, size_t index,
                     void (*visit)(void *context, struct neighbour neighbour), void *context)
{
    const int *reach = list->reach;
    for (int a = -reach[0]; a <= reach[0]; a++)
        for (int b = -reach[1]; b <= reach[1]; b++)
            for (int c = -reach[2]; c <= reach[2]; c++)
                visit_cell(list, index, (const int[]){a, b, c}, visit, context);
}
