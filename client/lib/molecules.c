/* Brings molecules that lie far from the box back to it, before floats lose their detail. */
#include "client/lib/molecules.h"

#include "proto/error.h"
#include "proto/system_check.h"
#include "proto/term_kinds.h"

#include <math.h>
#include <stdlib.h>

/* A union-find forest in which no atom's parent comes after it. */
static int32_t root_of(int32_t *parents, int32_t atom)
{
    while (parents[atom] != atom) {
        parents[atom] = parents[parents[atom]];
        atom = parents[atom];
    }
    return atom;
}

static void join_tuples(int32_t *parents, const int32_t *atoms, size_t count, unsigned width)
{
    for (size_t tuple = 0; tuple < count; tuple++) {
        for (unsigned k = 1; k < width; k++) {
            int32_t a = root_of(parents, atoms[tuple * width]);
            int32_t b = root_of(parents, atoms[tuple * width + k]);
            parents[a > b ? a : b] = a > b ? b : a;
        }
    }
}

/* A lattice translation would change the energy of a restraint that takes the plain difference. */
static void pin_restrained_molecules(const fmx_system *system, int32_t *molecules)
{
    for (size_t i = 0; i < system->term_list_count; i++) {
        const fmx_terms *terms = &system->term_lists[i];
        const bool is_absolute = terms->kind == FMX_ABSOLUTE_RESTRAINT ||
                                 (terms->kind == FMX_RESTRAINT && !terms->periodic);
        for (size_t k = 0; is_absolute && k < terms->count; k++)
            if (molecules[terms->atoms[k]] != PINNED_MOLECULE)
                molecules[molecules[terms->atoms[k]]] = PINNED_MOLECULE;
    }
    for (size_t atom = 0; atom < system->atom_count; atom++)
        if (molecules[atom] != PINNED_MOLECULE)
            molecules[atom] = molecules[molecules[atom]];
}

fmx_status molecules_find(const fmx_system *system, int32_t **molecules, fmx_error *error)
{
    int32_t *parents = calloc(system->atom_count + 1, sizeof *parents);
    if (!parents)
        return fail_out_of_memory(error);
    for (size_t atom = 0; atom < system->atom_count; atom++)
        parents[atom] = (int32_t)atom;

    if (!system->periodic_exclusions)
        join_tuples(parents, system->exclusions, system->exclusion_count, 2);
    for (size_t i = 0; i < system->term_list_count; i++) {
        const fmx_terms *terms = &system->term_lists[i];
        if (!terms->periodic)
            join_tuples(parents, terms->atoms, terms->count, term_kinds[terms->kind].atom_count);
    }
    for (size_t i = 0; i < system->site_count && !system->periodic_exclusions; i++) {
        const fmx_site *site = &system->sites[i];
        for (int k = 0; k < site->parent_count; k++)
            join_tuples(parents, (const int32_t[]){site->atom, site->parents[k]}, 1, 2);
    }
    for (size_t atom = 0; atom < system->atom_count; atom++)
        parents[atom] = parents[parents[atom]];
    pin_restrained_molecules(system, parents);
    *molecules = parents;
    return FMX_OK;
}

/* Up to here, a float has lost one bit at most against a position inside the box. */
double molecules_far_limit(const fmx_box *box)
{
    return 2 * fmax(box->vectors[0][0], fmax(box->vectors[1][1], box->vectors[2][2]));
}

/* The lattice vector that takes `position` into the box, or false if it is to stay. */
static bool shift_home(const double position[3], const fmx_box *box, double limit, double shift[3])
{
    bool far = false;
    for (int axis = 0; axis < 3; axis++) {
        if (!(fabs(position[axis]) <= MAX_COORDINATE))
            return false;
        far |= fabs(position[axis]) > limit;
        shift[axis] = 0;
    }
    for (int row = 2; far && row >= 0; row--) {
        double cells = floor((position[row] + shift[row]) / box->vectors[row][row]);
        for (int axis = 0; axis <= row; axis++)
            shift[axis] -= cells * box->vectors[row][axis];
    }
    return far;
}

void molecules_bring_back(const int32_t *molecules, size_t atom_count, const double *given,
                          double length_unit, const fmx_box *box, float *positions)
{
    double limit = molecules_far_limit(box);
    int32_t current = PINNED_MOLECULE;
    bool moves = false;
    double shift[3] = {0};
    for (size_t atom = 0; atom < atom_count; atom++) {
        if (molecules[atom] == PINNED_MOLECULE)
            continue;
        if (molecules[atom] != current) {
            current = molecules[atom];
            const double *first = &given[3 * (size_t)current];
            double anchor[3] = {first[0] * length_unit, first[1] * length_unit,
                                first[2] * length_unit};
            moves = shift_home(anchor, box, limit, shift);
        }
        for (size_t axis = 0; moves && axis < 3; axis++)
            positions[3 * atom + axis] =
                (float)(given[3 * atom + axis] * length_unit + shift[axis]);
    }
}
