/* Sums over waves: by smooth particle-mesh Ewald (Essmann and others, 1995), or one by one. */
#include "client/reference/mesh.h"

#include "proto/error.h"

/* Before fftw3.h, which then takes C's own complex type. */
#include <complex.h>
#include <fftw3.h>
#include <stdlib.h>
#include <string.h>

/* In place of an element of the virial. */
enum { POTENTIAL = -1 };

struct field {
    double value;
    struct vector gradient;
};

struct mesh {
    const struct wave_sum *sum;
    const int *shape;
    fftw_complex *values, *spectrum;
    double *moduli[3]; /* along each edge: the squared Fourier amplitudes of the spline */
    fftw_plan forward, backward;
};

/* An atom's share of the grid points along one edge. */
struct stencil {
    int points[MAX_SPLINE_ORDER];
    double weights[MAX_SPLINE_ORDER];
    double slopes[MAX_SPLINE_ORDER]; /* of the weights, by the fraction along the edge */
};

/* The cardinal B-spline M(offset + k) and its derivative, for k from 0 and an offset in [0, 1). */
static void b_spline(int order, double offset, double *values, double *slopes)
{
    memset(values, 0, order * sizeof *values);
    values[0] = 1;
    for (int n = 2; n <= order; n++) {
        for (int k = n - 1; k >= 0; k--) {
            double x = offset + k, here = values[k], before = k ? values[k - 1] : 0;
            values[k] = (x * here + (n - x) * before) / (n - 1);
            slopes[k] = here - before;
        }
    }
}

static void find_stencils(const struct evaluation *evaluation, const struct mesh *mesh, size_t atom,
                          struct stencil stencils[3])
{
    int order = mesh->sum->ewald.order;
    for (int edge = 0; edge < 3; edge++) {
        struct stencil *stencil = &stencils[edge];
        int points = mesh->shape[edge];
        double along = dot(position_of(evaluation, atom), evaluation->lattice.duals[edge]);
        double u = points * (along - floor(along));
        b_spline(order, u - floor(u), stencil->weights, stencil->slopes);
        for (int k = 0; k < order; k++) {
            stencil->points[k] = ((int)u - k + points) % points;
            stencil->slopes[k] *= points;
        }
    }
}

static fftw_complex *row_at(const struct mesh *mesh, int a, int b)
{
    return mesh->values + ((size_t)a * mesh->shape[1] + b) * mesh->shape[2];
}

static void spread(const struct evaluation *evaluation, const struct mesh *mesh, size_t atom)
{
    struct stencil s[3];
    find_stencils(evaluation, mesh, atom, s);
    int order = mesh->sum->ewald.order;
    for (int a = 0; a < order; a++) {
        for (int b = 0; b < order; b++) {
            fftw_complex *row = row_at(mesh, s[0].points[a], s[1].points[b]);
            double share = mesh->sum->weights[atom] * s[0].weights[a] * s[1].weights[b];
            for (int c = 0; c < order; c++)
                row[s[2].points[c]] += share * s[2].weights[c];
        }
    }
}

static struct field gather(const struct evaluation *evaluation, const struct mesh *mesh,
                           size_t atom)
{
    struct stencil s[3];
    find_stencils(evaluation, mesh, atom, s);
    int order = mesh->sum->ewald.order;
    double value = 0, along_a = 0, along_b = 0, along_c = 0;
    for (int a = 0; a < order; a++) {
        for (int b = 0; b < order; b++) {
            const fftw_complex *row = row_at(mesh, s[0].points[a], s[1].points[b]);
            double potential = 0, slope = 0;
            for (int c = 0; c < order; c++) {
                potential += s[2].weights[c] * creal(row[s[2].points[c]]);
                slope += s[2].slopes[c] * creal(row[s[2].points[c]]);
            }
            value += s[0].weights[a] * s[1].weights[b] * potential;
            along_a += s[0].slopes[a] * s[1].weights[b] * potential;
            along_b += s[0].weights[a] * s[1].slopes[b] * potential;
            along_c += s[0].weights[a] * s[1].weights[b] * slope;
        }
    }
    return (struct field){value, combine(evaluation->lattice.duals, along_a, along_b, along_c)};
}

static void find_moduli(int order, int points, double *moduli)
{
    double values[MAX_SPLINE_ORDER], slopes[MAX_SPLINE_ORDER];
    b_spline(order, 0, values, slopes);
    for (int m = 0; m < points; m++) {
        double complex amplitude = 0;
        for (int k = 0; k < order; k++)
            amplitude += values[k] * cexp(2 * M_PI * I * m * k / points);
        moduli[m] = pow(cabs(amplitude), 2);
    }
    /* A spline of odd order has no amplitude at the Nyquist frequency; borrow the neighbours'. */
    if (order % 2 && points % 2 == 0)
        moduli[points / 2] = moduli[points / 2 - 1];
}

static int frequency(int index, int points)
{
    return 2 * index < points ? index : index - points;
}

/* What takes a wave's amplitude to its potential or, for an element from 0, to its virial. */
static double influence(const struct evaluation *evaluation, const struct wave_sum *sum,
                        struct vector m, int element)
{
    struct potential kernel = sum->kernel(sum->ewald.alpha, dot(m, m));
    const double along[3] = {m.x, m.y, m.z};
    double value = kernel.value;
    if (element != POTENTIAL)
        value = (element < 3) * kernel.value +
                2 * kernel.slope * along[VIRIAL_ROWS[element]] * along[VIRIAL_COLUMNS[element]];
    return sum->constant * value / evaluation->lattice.volume;
}

static void add_field(struct evaluation *evaluation, const struct wave_sum *sum, int32_t atom,
                      int element, struct field field)
{
    double weight = sum->weights[atom];
    own(evaluation, &atom, 1);
    if (element != POTENTIAL) {
        add_virial_element(evaluation, element, weight * field.value / 2);
        return;
    }
    add_energy(evaluation, sum->part, weight * field.value / 2);
    add_force(evaluation, atom, scale(-weight, field.gradient));
    evaluation->derivatives.coulomb +=
        sum->part == FMX_ENERGY_RECIPROCAL ? evaluation->atoms[atom].charge_slope * field.value : 0;
}

/* Filters the spectrum into the values, and returns half the sum of its filtered power. */
static double solve(const struct evaluation *evaluation, const struct mesh *mesh, int element)
{
    const int *shape = mesh->shape;
    double total = 0;
    for (int at = 0; at < shape[0] * shape[1] * shape[2]; at++) {
        int a = at / shape[2] / shape[1], b = at / shape[2] % shape[1], c = at % shape[2];
        struct vector m = combine(evaluation->lattice.duals, frequency(a, shape[0]),
                                  frequency(b, shape[1]), frequency(c, shape[2]));
        double moduli = mesh->moduli[0][a] * mesh->moduli[1][b] * mesh->moduli[2][c];
        mesh->values[at] =
            mesh->spectrum[at] * (influence(evaluation, mesh->sum, m, element) / moduli);
        total += creal(mesh->values[at] * conj(mesh->spectrum[at])) / 2;
    }
    return total;
}

static void sum_on_mesh(struct evaluation *evaluation, const struct mesh *mesh, size_t points)
{
    int32_t atoms = (int32_t)evaluation->system->atom_count;
    for (int edge = 0; edge < 3; edge++)
        find_moduli(mesh->sum->ewald.order, mesh->shape[edge], mesh->moduli[edge]);
    memset(mesh->values, 0, points * sizeof *mesh->values);
    for (int32_t atom = 0; atom < atoms; atom++)
        spread(evaluation, mesh, atom);
    fftw_execute(mesh->forward);
    for (int element = POTENTIAL; element < 6; element++) {
        double total = solve(evaluation, mesh, element);
        if (element != POTENTIAL && !evaluation->atom_totals) {
            add_virial_element(evaluation, element, total);
            continue;
        }
        fftw_execute(mesh->backward);
        for (int32_t atom = 0; atom < atoms; atom++)
            add_field(evaluation, mesh->sum, atom, element, gather(evaluation, mesh, atom));
    }
}

fmx_status add_waves_on_mesh(struct evaluation *evaluation, const struct wave_sum *sum,
                             fmx_error *error)
{
    const int *shape = sum->ewald.grid;
    size_t points = (size_t)shape[0] * shape[1] * shape[2];
    struct mesh mesh = {sum, shape, .values = fftw_alloc_complex(points),
                        .spectrum = fftw_alloc_complex(points)};
    double *moduli = calloc((size_t)shape[0] + shape[1] + shape[2], sizeof *moduli);
    if (mesh.values && mesh.spectrum && moduli) {
        mesh.moduli[0] = moduli;
        mesh.moduli[1] = moduli + shape[0];
        mesh.moduli[2] = moduli + shape[0] + shape[1];
        mesh.forward =
            fftw_plan_dft(3, shape, mesh.values, mesh.spectrum, FFTW_FORWARD, FFTW_ESTIMATE);
        mesh.backward =
            fftw_plan_dft(3, shape, mesh.values, mesh.values, FFTW_BACKWARD, FFTW_ESTIMATE);
    }
    bool ready = mesh.forward && mesh.backward;
    if (ready)
        sum_on_mesh(evaluation, &mesh, points);
    fftw_destroy_plan(mesh.forward);
    fftw_destroy_plan(mesh.backward);
    fftw_free(mesh.values);
    fftw_free(mesh.spectrum);
    free(moduli);
    return ready ? FMX_OK : fail_out_of_memory(error);
}

/* Adds the wave m together with its mirror image. `phases` has room for one an atom. */
static void add_wave(struct evaluation *evaluation, const struct wave_sum *sum, struct vector m,
                     double complex *phases)
{
    int32_t atoms = (int32_t)evaluation->system->atom_count;
    double complex amplitude = 0;
    for (int32_t atom = 0; atom < atoms; atom++) {
        phases[atom] = cexp(2 * M_PI * I * dot(m, position_of(evaluation, atom)));
        amplitude += sum->weights[atom] * conj(phases[atom]);
    }
    for (int element = POTENTIAL; element < 6; element++) {
        double complex filtered = 2 * influence(evaluation, sum, m, element) * amplitude;
        for (int32_t atom = 0; atom < atoms; atom++) {
            double complex here = filtered * phases[atom];
            add_field(evaluation, sum, atom, element,
                      (struct field){creal(here), scale(-2 * M_PI * cimag(here), m)});
        }
    }
}

fmx_status add_waves_one_by_one(struct evaluation *evaluation, const struct wave_sum *sum,
                                const int32_t largest[3], fmx_error *error)
{
    double complex *phases = calloc(evaluation->system->atom_count + 1, sizeof *phases);
    if (!phases)
        return fail_out_of_memory(error);
    for (int a = 0; a <= largest[0]; a++)
        for (int b = a ? -largest[1] : 0; b <= largest[1]; b++)
            for (int c = a || b ? -largest[2] : 1; c <= largest[2]; c++)
                add_wave(evaluation, sum, combine(evaluation->lattice.duals, a, b, c), phases);
    free(phases);
    return FMX_OK;
}
