/* Mixes Lennard-Jones types, and ends the potential at its cut-off. */
#include "client/reference/potentials.h"

#include <math.h>

struct lennard_jones mix_types(const fmx_system *system, size_t a, size_t b)
{
    if (system->mixing == FMX_MIX_TABLE) {
        size_t entry = a * system->type_count + b;
        return (struct lennard_jones){system->c6[entry], system->c12[entry]};
    }
    double sigma = system->mixing == FMX_MIX_GEOMETRIC ? sqrt(system->sigma[a] * system->sigma[b])
                                                       : (system->sigma[a] + system->sigma[b]) / 2;
    return lennard_jones_of(sigma, sqrt(system->epsilon[a] * system->epsilon[b]));
}

double dispersion_weight(const fmx_system *system, size_t type)
{
    return sqrt(mix_types(system, type, type).c6);
}

struct potential switch_at(const fmx_system *system, double r)
{
    double s = system->switch_distance, c = system->lj_cutoff;
    if (!s || r <= s || system->lj_modifier == FMX_LJ_FORCE_SWITCH)
        return (struct potential){1, 0};
    if (system->lj_modifier == FMX_LJ_CHARMM_SWITCH) {
        double width = c * c - s * s, u = (r * r - s * s) / width;
        return (struct potential){1 - u * u * (3 - 2 * u), -12 * r * u * (1 - u) / width};
    }
    double t = (r - s) / (c - s);
    return (struct potential){1 - t * t * t * (10 - 15 * t + 6 * t * t),
                              -30 * t * t * (1 - t) * (1 - t) / (c - s)};
}

/* What a shift or a force switch adds to 1 / r^n. */
static struct potential addition(const fmx_system *system, int n, double r)
{
    double s = system->switch_distance, c = system->lj_cutoff;
    if (system->lj_modifier == FMX_LJ_POTENTIAL_SHIFT)
        return (struct potential){-pow(c, -n), 0};
    if (system->lj_modifier != FMX_LJ_FORCE_SWITCH)
        return (struct potential){0, 0};
    /* The force gains a d^2 + b d^3, with which it and its slope are zero at the cut-off. */
    double width = c - s, d = fmax(r - s, 0);
    double a = -n * ((n + 4) * c - (n + 1) * s) / (pow(c, n + 2) * pow(width, 2));
    double b = n * ((n + 3) * c - (n + 1) * s) / (pow(c, n + 2) * pow(width, 3));
    return (struct potential){a / 3 * (pow(width, 3) - pow(d, 3)) +
                                  b / 4 * (pow(width, 4) - pow(d, 4)) - pow(c, -n),
                              -d * d * (a + b * d)};
}

struct potential modified(const fmx_system *system, struct lennard_jones pair,
                          struct potential plain, double r)
{
    struct potential factor = switch_at(system, r), twelve = addition(system, 12, r),
                     six = addition(system, 6, r);
    return (struct potential){plain.value * factor.value + pair.c12 * twelve.value -
                                  pair.c6 * six.value,
                              plain.slope * factor.value + plain.value * factor.slope +
                                  pair.c12 * twelve.slope - pair.c6 * six.slope};
}
