/* Tells the Fortran module how wide the arrays of each kind of term are. */
#include "proto/term_kinds.h"

/* Gives the atoms and parameters of one term, or zeros if there is no such kind. */
void fortran_term_shape(int kind, int widths[2]);

void fortran_term_shape(int kind, int widths[2])
{
    bool known = kind >= 0 && kind < TERM_KIND_COUNT;
    widths[0] = known ? (int)term_kinds[kind].atom_count : 0;
    widths[1] = known ? (int)term_kinds[kind].parameter_count : 0;
}
