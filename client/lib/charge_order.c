/*
 * Tells whether a configuration's charges are disordered, as in a liquid.
 *
 * The test takes the structure factor of a few spherical windows. In a disordered window, the
 * powers of the modes of one wave number are distributed exponentially, so their mean square is
 * twice their squared mean. Bragg peaks raise that ratio. Lengths are in units of the window's
 * radius, so the test depends neither on the density nor on the cut-off.
 */
#include "client/lib/charge_order.h"

#include "proto/error.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* With fewer charges, their errors do not average out. */
    MIN_CHARGE_COUNT = 256,
    /* The majority decides, so that a solute's own order does not. */
    WINDOW_COUNT = 5,
    /* In water, a radius of 1.15 nm. */
    WINDOW_CHARGE_COUNT = 600,
    /* Wave numbers are multiples of pi / radius. Those below the first show the window's shape and
     * interfaces. The last is beyond the first Bragg peak of a close-packed lattice. */
    FIRST_SHELL = 4,
    LAST_SHELL = 12,
    MODE_COUNT = 2 * LAST_SHELL + 1,
    /* Charges are moved to the nearest of these planes along z, which separates the transform. */
    PLANE_COUNT = 64,
    /* A float's exponent and four bits of its mantissa: 7% steps in the volume of a sphere. */
    DISTANCE_BIN_SHIFT = 19,
    DISTANCE_BIN_COUNT = 1 << (31 - DISTANCE_BIN_SHIFT),
};

/* Water, molten salt and solvated proteins give 1.9 to 2.2, proton-disordered ice over 6, and a
 * crystal with 100 atoms in its unit cell 3.7. */
constexpr double MAX_DISORDERED_RATIO = 2.5;

struct configuration {
    const float *charges, *positions;
    size_t atom_count;
    float box[3][3], inverse_lengths[3];
};

/* Amplitudes by the wave numbers along x, from 0 up, and along y. */
struct plane_spectrum {
    float real[LAST_SHELL + 1][MODE_COUNT], imaginary[LAST_SHELL + 1][MODE_COUNT];
};

struct workspace {
    struct plane_spectrum planes[PLANE_COUNT];
    uint32_t distance_counts[DISTANCE_BIN_COUNT];
    float squared_distances[]; /* from the window's center; infinite for an atom with no charge */
};

struct waves {
    float real[MODE_COUNT], imaginary[MODE_COUNT];
};

static inline void get_displacement(const struct configuration *configuration, size_t center,
                                    size_t atom, float displacement[3])
{
    for (int axis = 0; axis < 3; axis++)
        displacement[axis] =
            configuration->positions[3 * atom + axis] - configuration->positions[3 * center + axis];
    for (int row = 2; row >= 0; row--) {
        const float images = rintf(displacement[row] * configuration->inverse_lengths[row]);
        for (int axis = 0; axis <= row; axis++)
            displacement[axis] -= images * configuration->box[row][axis];
    }
}

/* Returns the squared radius that holds WINDOW_CHARGE_COUNT charges, or else all of them. */
static float measure_distances(const struct configuration *configuration, size_t center,
                               struct workspace *workspace)
{
    memset(workspace->distance_counts, 0, sizeof workspace->distance_counts);
    for (size_t atom = 0; atom < configuration->atom_count; atom++) {
        workspace->squared_distances[atom] = INFINITY;
        if (configuration->charges[atom] == 0)
            continue;
        float d[3];
        get_displacement(configuration, center, atom, d);
        const float square = d[0] * d[0] + d[1] * d[1] + d[2] * d[2];
        uint32_t bits;
        memcpy(&bits, &square, sizeof bits);
        workspace->squared_distances[atom] = square;
        workspace->distance_counts[bits >> DISTANCE_BIN_SHIFT]++;
    }
    uint32_t end_bits = 0;
    for (uint32_t bin = 0, count = 0; bin < DISTANCE_BIN_COUNT && count < WINDOW_CHARGE_COUNT;
         bin++) {
        count += workspace->distance_counts[bin];
        if (workspace->distance_counts[bin])
            end_bits = (bin + 1) << DISTANCE_BIN_SHIFT;
    }
    float squared_radius;
    memcpy(&squared_radius, &end_bits, sizeof squared_radius);
    return squared_radius;
}

/* exp(i pi n x), for n from -LAST_SHELL up. */
static struct waves compute_waves(float x)
{
    const float cosine = cosf((float)M_PI * x), sine = sinf((float)M_PI * x);
    struct waves waves = {.real[LAST_SHELL] = 1};
    for (int n = LAST_SHELL + 1; n < MODE_COUNT; n++) {
        waves.real[n] = waves.real[n - 1] * cosine - waves.imaginary[n - 1] * sine;
        waves.imaginary[n] = waves.real[n - 1] * sine + waves.imaginary[n - 1] * cosine;
        waves.real[MODE_COUNT - 1 - n] = waves.real[n];
        waves.imaginary[MODE_COUNT - 1 - n] = -waves.imaginary[n];
    }
    return waves;
}

/* Adds a complex factor times `waves` to a row of amplitudes. */
static inline void add_waves(float real, float imaginary, const struct waves *waves,
                             float real_sums[restrict MODE_COUNT],
                             float imaginary_sums[restrict MODE_COUNT])
{
    for (int n = 0; n < MODE_COUNT; n++) {
        real_sums[n] += real * waves->real[n] - imaginary * waves->imaginary[n];
        imaginary_sums[n] += real * waves->imaginary[n] + imaginary * waves->real[n];
    }
}

/* Transforms the window along x and y. Its weights taper, to keep the peaks apart. */
static void transform_planes(const struct configuration *configuration, size_t center,
                             struct workspace *workspace)
{
    const float squared_radius = measure_distances(configuration, center, workspace);
    const float scale = 1 / sqrtf(squared_radius);
    memset(workspace->planes, 0, sizeof workspace->planes);
    for (size_t atom = 0; atom < configuration->atom_count; atom++) {
        if (!(workspace->squared_distances[atom] < squared_radius))
            continue;
        float d[3];
        get_displacement(configuration, center, atom, d);
        const float fraction = workspace->squared_distances[atom] / squared_radius;
        const float weight = configuration->charges[atom] * (1 - fraction * fraction);
        const struct waves x = compute_waves(d[0] * scale), y = compute_waves(d[1] * scale);
        const int index = (int)((d[2] * scale + 1) * PLANE_COUNT / 2);
        struct plane_spectrum *plane = &workspace->planes[index < PLANE_COUNT ? index : 0];
        for (int n = 0; n <= LAST_SHELL; n++)
            add_waves(weight * x.real[LAST_SHELL + n], weight * x.imaginary[LAST_SHELL + n], &y,
                      plane->real[n], plane->imaginary[n]);
    }
}

/* The modes' mean squared power, with each power divided by the mean of its shell. */
static double compute_power_ratio(const struct plane_spectrum planes[PLANE_COUNT])
{
    struct waves z_waves[PLANE_COUNT];
    for (int plane = 0; plane < PLANE_COUNT; plane++)
        z_waves[plane] = compute_waves(2.0f * (float)plane / PLANE_COUNT);
    struct {
        double count, sum, square_sum;
    } shells[LAST_SHELL + 1] = {};
    for (int line = 0; line < (LAST_SHELL + 1) * MODE_COUNT; line++) {
        const int x = line / MODE_COUNT, row = line % MODE_COUNT, y = row - LAST_SHELL;
        struct waves sums = {};
        for (int plane = 0; plane < PLANE_COUNT; plane++)
            add_waves(planes[plane].real[x][row], planes[plane].imaginary[x][row], &z_waves[plane],
                      sums.real, sums.imaginary);
        for (int n = 0; n < MODE_COUNT; n++) {
            const int z = n - LAST_SHELL, shell = (int)(sqrt(x * x + y * y + z * z) + 0.5);
            const double real = sums.real[n], imaginary = sums.imaginary[n];
            const double power = real * real + imaginary * imaginary;
            if (shell > LAST_SHELL)
                continue;
            shells[shell].count++;
            shells[shell].sum += power;
            shells[shell].square_sum += power * power;
        }
    }
    double sum = 0, count = 0;
    for (int shell = FIRST_SHELL; shell <= LAST_SHELL; shell++) {
        sum += shells[shell].square_sum * pow(shells[shell].count / shells[shell].sum, 2);
        count += shells[shell].count;
    }
    return sum / count;
}

/* The atom at which the running sum of squared charges passes `target`. */
static size_t find_center(const struct configuration *configuration, double target)
{
    size_t atom = 0;
    for (; atom + 1 < configuration->atom_count; atom++) {
        target -= (double)configuration->charges[atom] * configuration->charges[atom];
        if (target < 0)
            break;
    }
    return atom;
}

fmx_status test_charge_disorder(const float *charges, const float *positions, size_t atom_count,
                                const fmx_box *box, bool *is_disordered, fmx_error *error)
{
    size_t charge_count = 0;
    double square_sum = 0;
    for (size_t atom = 0; atom < atom_count; atom++) {
        charge_count += charges[atom] != 0;
        square_sum += (double)charges[atom] * charges[atom];
    }
    *is_disordered = false;
    if (charge_count < MIN_CHARGE_COUNT)
        return FMX_OK;
    struct workspace *workspace = malloc(sizeof *workspace + atom_count * sizeof(float));
    if (!workspace)
        return fail_out_of_memory(error);
    struct configuration configuration = {
        .charges = charges, .positions = positions, .atom_count = atom_count};
    for (int row = 0; row < 3; row++) {
        for (int axis = 0; axis < 3; axis++)
            configuration.box[row][axis] = (float)box->vectors[row][axis];
        configuration.inverse_lengths[row] = 1 / configuration.box[row][row];
    }
    /* An atom's error goes as its charge, so the windows are spread by the squared charges. */
    int votes[2] = {};
    for (int window = 0; votes[0] <= WINDOW_COUNT / 2 && votes[1] <= WINDOW_COUNT / 2; window++) {
        const double target = square_sum * (window + 0.5) / WINDOW_COUNT;
        transform_planes(&configuration, find_center(&configuration, target), workspace);
        votes[compute_power_ratio(workspace->planes) <= MAX_DISORDERED_RATIO]++;
    }
    *is_disordered = votes[1] > votes[0];
    free(workspace);
    return FMX_OK;
}
