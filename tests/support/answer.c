/* Holds the result of an evaluation, and compares it with another. */
#include "tests/support/answer.h"

#include "client/reference/potentials.h"
#include "client/reference/reference.h"

#include <criterion/criterion.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

const struct tolerance SINGLE_PRECISION = {2e-5, 1e-5, 1e-4};

static size_t answer_bytes(size_t atom_count)
{
    return sizeof(struct answer) + 3 * atom_count * sizeof(double);
}

struct answer *answer_create(size_t atom_count)
{
    struct answer *answer = calloc(1, answer_bytes(atom_count));
    if (!answer)
        abort();
    answer->atom_count = atom_count;
    return answer;
}

struct answer *reference_answer(const struct synthetic *synthetic)
{
    struct answer *answer = answer_create(synthetic->system.atom_count);
    fmx_error error;
    fmx_status status =
        reference_evaluate(&synthetic->system, NULL, REFERENCE_AS_GIVEN, synthetic->positions[0],
                           answer->forces, &answer->totals, &error);
    cr_assert_eq(status, FMX_OK, "%s", error.message);
    return answer;
}

/* The Euclidean distance between two arrays, of which `b` may be NULL for zeros. */
static double distance(const double *a, const double *b, size_t count)
{
    double squares = 0;
    for (size_t i = 0; i < count; i++)
        squares += pow(a[i] - (b ? b[i] : 0), 2);
    return sqrt(squares);
}

static double rms(const struct answer *a, const double *b)
{
    return distance(a->forces, b, 3 * a->atom_count) / sqrt(fmax(a->atom_count, 1));
}

static double get_energy_at_cutoff(const fmx_system *system, size_t a, size_t b)
{
    const double cutoff = system->lj_cutoff ? system->lj_cutoff : system->cutoff;
    return lennard_jones_at(mix_types(system, a, b), cutoff).value * pow(cutoff, 3);
}

double compute_cutoff_step_virial(const fmx_system *system)
{
    if (!system->dispersion_correction || system->switch_distance ||
        system->lj_modifier == FMX_LJ_POTENTIAL_SHIFT)
        return 0;
    const size_t count = system->atom_count;
    int32_t *types_b = malloc(count * sizeof *types_b);
    memcpy(types_b, system->types, count * sizeof *types_b);
    for (size_t k = 0; k < system->perturbation_count; k++)
        types_b[system->perturbations[k].atom] = system->perturbations[k].type;
    const double lambda = system->lambda.lennard_jones;
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j <= i; j++) {
            sum += (1 - lambda) * get_energy_at_cutoff(system, system->types[i], system->types[j]);
            if (lambda)
                sum += lambda * get_energy_at_cutoff(system, types_b[i], types_b[j]);
        }
    }
    free(types_b);
    const double (*box)[3] = system->box.vectors, mean = sum / (count * (count + 1) / 2.0);
    return 2 * M_PI / 3 * (double)(count * count) * mean / (box[0][0] * box[1][1] * box[2][2]);
}

double force_error(const struct answer *actual, const struct answer *expected)
{
    return rms(actual, expected->forces) / fmax(rms(expected, NULL), 1);
}

static void expect_forces(const struct answer *actual, const struct answer *expected, double limit)
{
    cr_assert_eq(actual->atom_count, expected->atom_count);
    double error = force_error(actual, expected), scale = fmax(rms(expected, NULL), 1);
    cr_expect_leq(error, limit, "RMS force error %.2e, over %.0e", error, limit);
    for (size_t atom = 0; atom < actual->atom_count; atom++) {
        /* A force far above the RMS is judged by its own size. */
        double own = distance(expected->forces + 3 * atom, NULL, 3);
        error = distance(actual->forces + 3 * atom, expected->forces + 3 * atom, 3);
        if (!(error <= 10 * limit * fmax(scale, own))) {
            cr_expect_fail("atom %zu's force of %g is off by %g; the RMS force is %g", atom, own,
                           error, scale);
            return;
        }
    }
}

static void expect_energies(const fmx_totals *actual, const fmx_totals *expected, double limit)
{
    double scale = 0;
    for (int part = 0; part < FMX_ENERGY_SLOTS; part++)
        scale += fabs(expected->parts[part]);
    limit *= fmax(scale, 1);
    cr_expect_leq(fabs(actual->energy - expected->energy), limit, "energy %.10g, expected %.10g",
                  actual->energy, expected->energy);
    for (int part = 0; part < FMX_ENERGY_SLOTS; part++)
        if (!(fabs(actual->parts[part] - expected->parts[part]) <= limit))
            cr_expect_fail("energy part %d is %.10g, expected %.10g", part, actual->parts[part],
                           expected->parts[part]);
}

void expect_close(const struct answer *actual, const struct answer *expected, uint32_t want,
                  struct tolerance tolerance)
{
    static const fmx_totals zero;
    expect_forces(actual, expected, tolerance.force);
    if (want & FMX_WANT_ENERGY)
        expect_energies(&actual->totals, &expected->totals, tolerance.energy);
    else
        expect_energies(&actual->totals, &zero, 0);
    bool has_virial = want & FMX_WANT_VIRIAL;
    const double *virial = (const double *)(has_virial ? expected->totals.virial : zero.virial);
    double error = distance((const double *)actual->totals.virial, virial, 9) /
                   fmax(distance(virial, NULL, 9), 1);
    cr_expect_leq(error, has_virial ? tolerance.virial : 0, "virial error %.2e", error);
}

bool same_bits(const struct answer *a, const struct answer *b)
{
    return a->atom_count == b->atom_count &&
           memcmp((const void *)a, (const void *)b, answer_bytes(a->atom_count)) == 0;
}

void expect_failure(fmx_status status, const fmx_error *error, fmx_status expected,
                    const char *words)
{
    if (!status) {
        cr_expect_fail("accepted, but expected a refusal with \"%s\"", words);
        return;
    }
    cr_expect_eq(status, expected, "status %d, expected %d: %s", status, expected, error->message);
    cr_expect_eq(error->status, status);
    cr_expect_not_null(strstr(error->message, words), "\"%s\" lacks \"%s\"", error->message, words);
}
