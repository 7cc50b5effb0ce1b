/* Fits the ratio of polynomials that stands in for Ewald's direct force in the pair kernel. */
#include "daemon/engine/ewald_fit.h"

#include "daemon/engine/least_squares.h"

#include <math.h>

/* In z = alpha r. Up to the first, degree 4 errs by 5e-7 of the force between two charges
 * 1 / alpha apart; the default tolerance gives 2.63. Degree 6 errs by 1e-7 up to the second, where
 * the direct force has fallen below that. On a short range the fit would be ill-posed. */
#define LOW_DEGREE_REACH 2.68
#define LONGEST_REACH 4.5
#define SHORTEST_REACH 2.5

enum { ITERATIONS = 8 };

/* Minimises the error in force of P(z^2) / Q(z^2), by weighting the linear problem P - g Q = 0
 * with the Q of the round before. The solution is P's coefficients, then Q's after its 1. */
static void fit(double reach, int degree, long double *solution)
{
    const int numerator_count = degree - 1, count = numerator_count + degree;
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
        long double a[MAX_UNKNOWNS + 1][FIT_ROWS];
        for (int node = 0; node < FIT_ROWS; node++) {
            const long double z = reach * sin(M_PI / 2 * (node + 0.5) / FIT_ROWS), z2 = z * z;
            const long double g = (erfl(z) / z - M_2_SQRTPI * expl(-z2)) / z2;
            long double q = 0;
            for (int k = count - 1; k >= numerator_count; k--)
                q = (q + solution[k]) * z2;
            long double power = z / (1 + q);
            a[count][node] = g * power;
            for (int k = 0; k < degree; k++) {
                if (k < numerator_count)
                    a[k][node] = power;
                power *= z2;
                a[numerator_count + k][node] = -g * power;
            }
        }
        least_squares(a, count, solution);
    }
}

int ewald_fit(double alpha, double cutoff, struct pair_view *pair)
{
    const double reach = fmin(fmax(alpha * cutoff, SHORTEST_REACH), LONGEST_REACH);
    const int degree = reach <= LOW_DEGREE_REACH ? 4 : MAX_EWALD_DEGREE;
    long double solution[MAX_UNKNOWNS] = {0};
    fit(reach, degree, solution);

    /* From z^2 to r^2, with the numerator's highest coefficient divided out. */
    const double leading = solution[degree - 2] * pow(alpha, 2 * (degree - 2));
    for (int k = 0; k < degree - 2; k++)
        pair->numerator[k] = solution[k] * pow(alpha, 2 * k) / leading;
    for (int k = 0; k <= degree; k++)
        pair->denominator[k] = (k ? solution[degree - 2 + k] : 1) * pow(alpha, 2 * k - 3) / leading;
    pair->ewald_reach_squared = LONGEST_REACH * LONGEST_REACH / (alpha * alpha);
    return degree;
}
