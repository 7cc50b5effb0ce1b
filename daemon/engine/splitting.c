/* How 1 / r is divided between the pairs and the mesh. x is r / cutoff, and k its wave number. */
#include "daemon/engine/splitting.h"

#include "daemon/engine/least_squares.h"

#include <complex.h>
#include <math.h>

/* Beyond these, a compact shape's spectrum counts as error and a Gaussian's is under 1e-11. */
#define LAST_WAVE_NUMBER 63.0
#define LAST_WAVE_NUMBER_OVER_ALPHA 10.0

/* With this, the measured force error is 0.8 to 1.0 of that of OpenMM's parameters for the same
 * tolerance, from 5e-4 to 1e-6, on water, a solvated protein and a molten salt. */
#define ERROR_PER_TOLERANCE 5.4

enum { WAVE_NUMBERS = FIT_ROWS - 2, DIRECTIONS = 16, POWERS = 2 * MAX_SMOOTH_DEGREE + 4 };

/* The integrals of x^n exp(i k x) from 0 to 1, by a recurrence in its stable direction. */
static void wave_moments(double k, double complex moments[POWERS])
{
    const double complex wave = cexp(I * k);
    if (k > POWERS) {
        for (int n = 0; n < POWERS; n++)
            moments[n] = (wave - (n ? n * moments[n - 1] : 1)) * -I / k;
        return;
    }
    double complex moment = 0;
    for (int n = 5 * POWERS; n > 0; n--) {
        moment = (wave - I * k * moment) / n;
        if (n <= POWERS)
            moments[n - 1] = moment;
    }
}

/* The share of a mode's squared force that splines get wrong, for a mode of these cycles per grid
 * point along the axes. Alias j of m is weaker by (m / (m + j))^order. */
static double mode_error(const double cycles[3], int order)
{
    double kept = 1, square = 0, aliased_square = 0;
    for (int axis = 0; axis < 3; axis++) {
        const double m = cycles[axis];
        if (m > 0.9)
            return 1;
        double power = 0, moment = 0;
        for (int j = -3; j <= 3; j++) {
            double weight = 1;
            for (int n = 0; n < order; n++)
                weight *= m * m / ((m + j) * (m + j));
            power += weight;
            moment += weight * (m + j) * (m + j);
        }
        kept /= power * power;
        square += m * m;
        aliased_square += moment / power;
    }
    return fmax(1 - kept * square / aliased_square, 0);
}

/* The errors of a mesh by wave number, each with its weight in the integral over them. */
static void mesh_errors(int order, double spacing, double errors[WAVE_NUMBERS])
{
    const double step = LAST_WAVE_NUMBER / WAVE_NUMBERS, golden = (sqrt(5) - 1) / 2;
    for (int row = 0; row < WAVE_NUMBERS; row++)
        errors[row] = 0;
    for (int n = 0; n < DIRECTIONS; n++) {
        const double z = (n + 0.5) / DIRECTIONS, turn = M_PI / 2 * fmod((n + 0.5) * golden, 1);
        const double x = sqrt(1 - z * z) * cos(turn), y = sqrt(1 - z * z) * sin(turn);
        for (int row = 0; row < WAVE_NUMBERS; row++) {
            const double m = (row + 0.5) * step * spacing / (2 * M_PI);
            errors[row] +=
                8 * step / DIRECTIONS * mode_error((double[]){m * x, m * y, m * z}, order);
        }
    }
}

/* Finds the shape of this degree that gives random charges the least RMS force error, and returns
 * that error. Two heavy rows hold its integral at 1 and its end at 0. */
static double fit_shape(const double errors[WAVE_NUMBERS], struct splitting *splitting)
{
    const int count = splitting->degree + 2;
    const double heavy = 1e5;
    long double columns[MAX_UNKNOWNS + 1][FIT_ROWS] = {{0}}, shape[MAX_UNKNOWNS];
    for (int row = 0; row < WAVE_NUMBERS; row++) {
        double complex moments[POWERS];
        wave_moments((row + 0.5) * LAST_WAVE_NUMBER / WAVE_NUMBERS, moments);
        for (int n = 0; n < count; n++)
            columns[n][row] = creal(moments[2 * n]) * sqrt(errors[row]);
    }
    for (int n = 0; n < count; n++) {
        columns[n][WAVE_NUMBERS] = heavy / (2 * n + 1);
        columns[n][WAVE_NUMBERS + 1] = heavy;
    }
    columns[count][WAVE_NUMBERS] = heavy;
    const double error = least_squares(columns, count, shape);
    for (int n = 0; n < count; n++)
        splitting->shape[n] = (double)shape[n];
    return error;
}

/* Each degree costs every pair an operation and is a kernel of its own, so only the odd ones are
 * tried, and only while they gain 5%. */
static double best_shape(int order, double spacing, struct splitting *best)
{
    double errors[WAVE_NUMBERS], least = INFINITY;
    mesh_errors(order, spacing, errors);
    for (int degree = 3; degree <= MAX_SMOOTH_DEGREE; degree += 2) {
        struct splitting trial = {.degree = degree};
        const double error = fit_shape(errors, &trial);
        if (error > 0.95 * least)
            break;
        least = error;
        *best = trial;
    }
    return least;
}

double splitting_widest_spacing(int order, double tolerance)
{
    double narrow = 0.02, wide = 0.33;
    while (wide > 1.005 * narrow) {
        const double middle = sqrt(narrow * wide);
        struct splitting unused;
        if (best_shape(order, middle, &unused) <= ERROR_PER_TOLERANCE * tolerance)
            narrow = middle;
        else
            wide = middle;
    }
    return narrow;
}

struct splitting splitting_compact(double cutoff, int order, double spacing)
{
    struct splitting splitting = {0};
    best_shape(order, spacing, &splitting);
    splitting.cutoff = cutoff;
    return splitting;
}

double splitting_centre(const struct splitting *splitting)
{
    return splitting->alpha ? M_2_SQRTPI * splitting->alpha
                            : splitting->shape[0] / splitting->cutoff;
}

double splitting_width_squared(const struct splitting *splitting)
{
    if (splitting->alpha)
        return 0.5 / (splitting->alpha * splitting->alpha);
    double sum = 0;
    for (int n = 0; n < splitting->degree + 2; n++)
        sum += splitting->shape[n] / (2 * n + 3);
    return sum * splitting->cutoff * splitting->cutoff;
}

/* The cosine transform at k, plus i times its slope. */
static double complex transform_at(const struct splitting *splitting, double k)
{
    if (splitting->alpha) {
        const double rate = 0.25 / pow(splitting->alpha * splitting->cutoff, 2);
        return exp(-rate * k * k) * (1 - 2 * I * rate * k);
    }
    double complex moments[POWERS], sum = 0;
    wave_moments(k, moments);
    for (int n = 0; n < splitting->degree + 2; n++)
        sum += splitting->shape[n] * (creal(moments[2 * n]) - I * cimag(moments[2 * n + 1]));
    return sum;
}

/* The cubic between two values, each given plus i times its slope. */
static void set_piece(float piece[4], double complex start, double complex end, double step)
{
    const double rise = creal(end - start), first = cimag(start) * step, second = cimag(end) * step;
    piece[0] = creal(start);
    piece[1] = first;
    piece[2] = 3 * rise - 2 * first - second;
    piece[3] = first + second - 2 * rise;
}

double splitting_spectrum(const struct splitting *splitting, float pieces[SPECTRUM_PIECES][4])
{
    const double last = splitting->alpha
                            ? LAST_WAVE_NUMBER_OVER_ALPHA * splitting->alpha * splitting->cutoff
                            : LAST_WAVE_NUMBER;
    const double step = last / SPECTRUM_PIECES;
    double complex start = transform_at(splitting, 0);
    for (int piece = 0; piece < SPECTRUM_PIECES; piece++) {
        const double complex end = transform_at(splitting, (piece + 1) * step);
        set_piece(pieces[piece], start, end, step);
        start = end;
    }
    return 2 * M_PI * splitting->cutoff / step;
}

/* At x = pi |m| / alpha, plus i times its slope. */
static double complex dispersion_transform(double alpha, double x)
{
    const double decay = exp(-x * x), excess = sqrt(M_PI) * x * erfc(x) - decay;
    return -pow(M_PI, 2.5) * pow(alpha, 3) / 3 * (decay + 2 * x * x * excess + 6 * I * x * excess);
}

double dispersion_spectrum(double alpha, float pieces[SPECTRUM_PIECES][4])
{
    const double step = LAST_WAVE_NUMBER_OVER_ALPHA / 2 / SPECTRUM_PIECES;
    for (int piece = 0; piece < SPECTRUM_PIECES; piece++)
        set_piece(pieces[piece], dispersion_transform(alpha, piece * step),
                  dispersion_transform(alpha, (piece + 1) * step), step);
    return M_PI / alpha / step;
}

/* The mesh's force over r at y = (alpha r)^2, plus i times its slope, by a series that has no
 * cancellation. */
static double complex gaussian_force(double alpha, double y)
{
    double sum = 0, slope = 0, term = 2.0 / 3;
    for (int n = 0; n < 100; n++) {
        sum += term;
        slope += (n + 1) * term * 2 / (2 * n + 5);
        term *= 2 * y / (2 * n + 5);
    }
    return M_2_SQRTPI * pow(alpha, 3) * exp(-y) * (sum + I * (slope - sum));
}

double splitting_force_table(const struct splitting *splitting, float pieces[EWALD_PIECES][4])
{
    /* At y = 20, the direct part is 1e-8 of the whole force. */
    const double alpha = splitting->alpha;
    const double step = fmin(pow(alpha * splitting->cutoff, 2), 20) / (EWALD_PIECES - 2);
    for (int piece = 0; piece < EWALD_PIECES; piece++)
        set_piece(pieces[piece], gaussian_force(alpha, piece * step),
                  gaussian_force(alpha, (piece + 1) * step), step);
    return alpha * alpha / step;
}
