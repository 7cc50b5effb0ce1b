/* The listed terms: potentials of a distance, an angle, one or two torsions, or a position. */
#include "client/reference/evaluation.h"
#include "client/reference/potentials.h"
#include "proto/term_kinds.h"

/* A coordinate of a chain of atoms, with its gradient along each link from one atom to the next. */
struct coordinate {
    double value;
    struct vector gradients[TERM_MAX_ATOMS - 1];
};

/* Where a coordinate has no gradient (no length, or atoms in a line), its force is zero. */
static double ratio(double numerator, double denominator)
{
    return denominator ? numerator / denominator : 0;
}

static struct coordinate distance(const struct vector *links)
{
    double r = norm(links[0]);
    return (struct coordinate){r, {scale(ratio(1, r), links[0])}};
}

static struct coordinate angle(const struct vector *links)
{
    struct vector a = links[0], b = links[1], normal = cross(a, b);
    double area = norm(normal);
    return (struct coordinate){atan2(area, -dot(a, b)),
                               {scale(ratio(1, area * dot(a, a)), cross(normal, a)),
                                scale(ratio(1, area * dot(b, b)), cross(b, normal))}};
}

/* IUPAC's sign: positive if, looking along the middle link, the last is clockwise of the first. */
static struct coordinate torsion(const struct vector *links)
{
    struct vector a = links[0], b = links[1], c = links[2];
    struct vector near_normal = cross(a, b), far_normal = cross(b, c);
    double axis = norm(b);
    struct vector first = scale(ratio(axis, dot(near_normal, near_normal)), near_normal);
    struct vector last = scale(ratio(axis, dot(far_normal, far_normal)), far_normal);
    struct vector middle =
        scale(ratio(-1, axis * axis), add(scale(dot(a, b), first), scale(dot(c, b), last)));
    /* Adding zero turns -0 into +0, so that a planar trans torsion is pi and not -pi. */
    return (struct coordinate){atan2(axis * dot(a, far_normal) + 0.0, dot(near_normal, far_normal)),
                               {first, middle, last}};
}

/* The Coulomb and the Lennard-Jones part of a pair term. */
static void pair_parts(const struct evaluation *evaluation, const double *parameters, double r,
                       struct potential parts[2])
{
    double charges = evaluation->coulomb_constant * parameters[0];
    parts[0] = parts[1] = (struct potential){0, 0};
    if (charges)
        parts[0] = (struct potential){charges / r, -charges / (r * r)};
    if (parameters[2])
        parts[1] = lennard_jones_at(lennard_jones_of(parameters[1], parameters[2]), r);
}

static struct potential pair(struct evaluation *evaluation, const double *state_a,
                             const double *state_b, double r)
{
    struct potential a[2], b[2], sum = {0, 0};
    pair_parts(evaluation, state_a, r, a);
    pair_parts(evaluation, state_b, r, b);
    const double lambdas[2] = {evaluation->lambda.coulomb, evaluation->lambda.lennard_jones};
    for (int k = 0; k < 2; k++) {
        sum.value += a[k].value + lambdas[k] * (b[k].value - a[k].value);
        sum.slope += a[k].slope + lambdas[k] * (b[k].slope - a[k].slope);
    }
    evaluation->derivatives.coulomb += b[0].value - a[0].value;
    evaluation->derivatives.lennard_jones += b[1].value - a[1].value;
    return sum;
}

static struct potential harmonic(const double *parameters, double x)
{
    double excess = x - parameters[0], k = parameters[1];
    return (struct potential){k / 2 * excess * excess, k * excess};
}

static struct potential periodic(const double *parameters, double phi)
{
    double n = parameters[0], phase = parameters[1], k = parameters[2];
    return (struct potential){k * (1 + cos(n * phi - phase)), -k * n * sin(n * phi - phase)};
}

static struct potential ryckaert_bellemans(const double *c, double phi)
{
    double psi = phi - M_PI;
    struct potential sum = {c[0], 0};
    for (int n = 1; n <= 5; n++) {
        sum.value += c[n] * pow(cos(psi), n);
        sum.slope -= c[n] * n * pow(cos(psi), n - 1) * sin(psi);
    }
    return sum;
}

static struct potential potential_of(struct evaluation *evaluation, fmx_term_kind kind,
                                     const double *parameters, double x)
{
    switch (kind) {
    case FMX_PAIR:
        return pair(evaluation, parameters, parameters, x);
    case FMX_PERTURBED_PAIR:
        return pair(evaluation, parameters, parameters + 3, x);
    case FMX_PERIODIC_TORSION:
        return periodic(parameters, x);
    case FMX_RB_TORSION:
        return ryckaert_bellemans(parameters, x);
    case FMX_IMPROPER:
        return harmonic(parameters, parameters[0] + remainder(x - parameters[0], 2 * M_PI));
    default:
        return harmonic(parameters, x);
    }
}

/* Adds the forces of an energy with this slope along a coordinate of `count` atoms. */
static void add_slope(struct evaluation *evaluation, const int32_t *atoms, unsigned count,
                      const struct vector *links, const struct coordinate *x, double slope)
{
    for (unsigned k = 0; k + 1 < count; k++)
        add_gradient(evaluation, atoms[k], atoms[k + 1], links[k], scale(slope, x->gradients[k]));
}

static double add_cmap(struct evaluation *evaluation, const int32_t *atoms,
                       const struct vector *links, size_t map)
{
    size_t size = evaluation->system->cmap_size, cell[2];
    double cells_per_radian = size / (2 * M_PI), within[2];
    const struct coordinate torsions[2] = {torsion(links), torsion(links + 1)};
    for (int k = 0; k < 2; k++) {
        double along = (torsions[k].value + 2 * M_PI) * cells_per_radian;
        cell[k] = (size_t)along % size;
        within[k] = along - floor(along);
    }
    const struct cmap_patch *patch = &evaluation->patches[(map * size + cell[1]) * size + cell[0]];
    double energy = 0, slopes[2] = {0, 0}, s = within[0], t = within[1];
    for (int a = 0; a < 4; a++) {
        for (int b = 0; b < 4; b++) {
            energy += patch->c[a][b] * pow(s, a) * pow(t, b);
            slopes[0] += a ? patch->c[a][b] * a * pow(s, a - 1) * pow(t, b) : 0;
            slopes[1] += b ? patch->c[a][b] * b * pow(s, a) * pow(t, b - 1) : 0;
        }
    }
    for (int k = 0; k < 2; k++)
        add_slope(evaluation, atoms + k, 4, links + k, &torsions[k], slopes[k] * cells_per_radian);
    return energy;
}

static double add_restraint(struct evaluation *evaluation, size_t atom, const double *parameters,
                            bool nearest)
{
    struct vector apart = subtract(position_of(evaluation, atom), vector_at(parameters));
    if (nearest)
        apart = nearest_image(&evaluation->lattice, apart);
    add_force(evaluation, atom, scale(-parameters[3], apart));
    add_virial(evaluation, apart, scale(-parameters[3], apart));
    return parameters[3] / 2 * dot(apart, apart);
}

/* Adds one term's forces and virial, and returns its energy. */
static double add_term(struct evaluation *evaluation, const fmx_terms *list, const int32_t *atoms,
                       const double *parameters)
{
    if (list->kind == FMX_RESTRAINT)
        return add_restraint(evaluation, atoms[0], parameters, list->periodic);
    unsigned count = term_kinds[list->kind].atom_count;
    struct vector links[TERM_MAX_ATOMS - 1] = {{0}};
    for (unsigned k = 0; k + 1 < count; k++)
        links[k] = displacement(evaluation, atoms[k], atoms[k + 1], list->periodic);
    if (list->kind == FMX_CMAP)
        return add_cmap(evaluation, atoms, links, (size_t)parameters[0]);
    struct coordinate x = (count == 2 ? distance : count == 3 ? angle : torsion)(links);
    struct potential energy = potential_of(evaluation, list->kind, parameters, x.value);
    add_slope(evaluation, atoms, count, links, &x, energy.slope);
    return energy.value;
}

void add_listed_terms(struct evaluation *evaluation, const fmx_terms *list)
{
    const struct term_kind *kind = &term_kinds[list->kind];
    for (size_t term = 0; term < list->count; term++) {
        const int32_t *atoms = list->atoms + term * kind->atom_count;
        own(evaluation, atoms, kind->atom_count);
        add_energy(
            evaluation, kind->part,
            add_term(evaluation, list, atoms, list->parameters + term * kind->parameter_count));
    }
}
