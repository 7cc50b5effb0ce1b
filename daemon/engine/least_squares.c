/* Small linear least-squares problems, by modified Gram-Schmidt. */
#include "daemon/engine/least_squares.h"

#include <math.h>

static long double column_product(const long double *a, const long double *b)
{
    long double sum = 0;
    for (int row = 0; row < FIT_ROWS; row++)
        sum += a[row] * b[row];
    return sum;
}

double least_squares(long double columns[][FIT_ROWS], int count, long double *solution)
{
    long double factors[MAX_UNKNOWNS][MAX_UNKNOWNS + 1] = {{0}};
    for (int k = 0; k < count; k++) {
        const long double norm = column_product(columns[k], columns[k]);
        for (int later = k + 1; later <= count; later++) {
            factors[k][later] = column_product(columns[k], columns[later]) / norm;
            for (int row = 0; row < FIT_ROWS; row++)
                columns[later][row] -= factors[k][later] * columns[k][row];
        }
    }
    for (int k = count - 1; k >= 0; k--) {
        solution[k] = factors[k][count];
        for (int later = k + 1; later < count; later++)
            solution[k] -= factors[k][later] * solution[later];
    }
    return (double)sqrtl(column_product(columns[count], columns[count]));
}
