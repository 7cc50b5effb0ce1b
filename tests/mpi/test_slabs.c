/* Counts the pairs that each region gets. */
#include "client/mpi/slabs.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>

enum { ATOMS = 6000, REGIONS = 3 };

static float positions[ATOMS][3];
static uint8_t regions[ATOMS];
static const fmx_box box = {{{2, 0, 0}, {0, 12, 0}, {0, 0, 2}}};
static struct slab_system sample = {ATOMS, positions[0], &box, 1, false};

/* With a `power` over 1, the atoms crowd towards the middle of the long edge. */
static void fill(double power)
{
    unsigned seed = 1;
    for (int k = 0; k < 3 * ATOMS; k++) {
        const double u = 2.0 * rand_r(&seed) / RAND_MAX - 1;
        const double from_middle = k % 3 == 1 ? copysign(pow(fabs(u), power), u) : u;
        positions[k / 3][k % 3] = (float)(box.vectors[k % 3][k % 3] * (1 + from_middle) / 2);
    }
}

static void share_pairs(double shares[REGIONS])
{
    slabs_divide(&sample, REGIONS, regions);
    double pairs[REGIONS] = {0}, total = 0;
    for (int i = 0; i < ATOMS; i++) {
        for (int j = 0; j < i; j++) {
            double square = 0;
            for (int axis = 0; axis < 3; axis++) {
                const double apart = fabsf(positions[i][axis] - positions[j][axis]);
                square += pow(fmin(apart, box.vectors[axis][axis] - apart), 2);
            }
            pairs[regions[i] > regions[j] ? regions[i] : regions[j]] += square < 1;
            total += square < 1;
        }
    }
    for (int region = 0; region < REGIONS; region++)
        shares[region] = pairs[region] / total;
}

/* Region 0 also has the listed terms, which at this density weigh a twentieth of the pairs. */
Test(slabs, share_the_pairs_evenly_whatever_the_density)
{
    for (int k = 0; k < 2; k++) {
        double shares[REGIONS];
        fill(k ? 1.5 : 1);
        share_pairs(shares);
        for (int region = 0; region < REGIONS; region++)
            cr_expect_float_eq(shares[region], region ? 0.35 : 0.30, 0.03, "%g", shares[region]);
    }
}

Test(slabs, spare_the_region_that_has_the_mesh)
{
    double shares[REGIONS];
    fill(1);
    sample.has_mesh = true;
    share_pairs(shares);
    cr_expect_lt(shares[0], 0.15);
    cr_expect_float_eq(shares[1], shares[2], 0.02);
}

Test(slabs, are_valid_for_positions_that_are_not)
{
    fill(1);
    positions[1][1] = NAN;
    positions[2][0] = INFINITY;
    for (int k = 0; k < 3; k++) {
        sample.box = (const fmx_box *[]){&box, NULL, &(fmx_box){{{0}}}}[k];
        slabs_divide(&sample, REGIONS, regions);
        for (int atom = 0; atom < ATOMS; atom++)
            cr_assert_lt(regions[atom], REGIONS);
    }
}
