/* Prepares a system's Lennard-Jones types, their table and the dispersion correction. */
#include "daemon/engine/simulation.h"

#include <math.h>
#include <stdlib.h>

/* Beyond this, a mixing rule is applied in the kernel: the table would crowd the caches. */
enum { MAX_TABULATED_TYPES = 256 };

struct type {
    double sigma, epsilon; /* under a mixing rule */
    size_t given;          /* its index among the system's types */
    double atoms;
};

/* The distinct types that interact, from index 1. Type 0 stands for all that do not. With
 * perturbations, a last one marks their atoms for the pair kernel. */
struct type_set {
    const fmx_system *system;
    struct type *types;
    size_t count;
    u32 *index_of_given;
};

struct coefficients {
    double c6, c12;
};

static int compare_types(const void *first, const void *second)
{
    const struct type *a = first, *b = second;
    if (a->sigma != b->sigma)
        return a->sigma < b->sigma ? -1 : 1;
    return (a->epsilon > b->epsilon) - (a->epsilon < b->epsilon);
}

static bool interacts(const fmx_system *system, size_t given)
{
    if (system->mixing != FMX_MIX_TABLE)
        return system->epsilon[given] != 0;
    const size_t row = given * system->type_count;
    for (size_t other = 0; other < system->type_count; other++)
        if (system->c6[row + other] != 0 || system->c12[row + other] != 0)
            return true;
    return false;
}

static void merge_types(struct type_set *set)
{
    const fmx_system *system = set->system;
    const bool by_rule = system->mixing != FMX_MIX_TABLE;
    size_t count = 1;
    for (size_t given = 0; given < system->type_count; given++)
        if (interacts(system, given))
            set->types[count++] = (struct type){by_rule ? system->sigma[given] : (double)given,
                                                by_rule ? system->epsilon[given] : 1, given, 0};
    qsort(set->types + 1, count - 1, sizeof *set->types, compare_types);
    set->count = 1;
    for (size_t k = 1; k < count; k++) {
        const struct type type = set->types[k];
        if (compare_types(&type, &set->types[set->count - 1]) != 0)
            set->types[set->count++] = type;
        set->index_of_given[type.given] = set->count - 1;
    }
}

static struct coefficients pair_coefficients(const struct type_set *set, size_t i, size_t j)
{
    const fmx_system *system = set->system;
    const struct type *a = &set->types[i], *b = &set->types[j];
    if (a->epsilon == 0 || b->epsilon == 0)
        return (struct coefficients){0, 0};
    if (system->mixing == FMX_MIX_TABLE) {
        const size_t at = a->given * system->type_count + b->given;
        return (struct coefficients){system->c6[at], system->c12[at]};
    }
    const double sigma =
        system->mixing == FMX_MIX_GEOMETRIC ? sqrt(a->sigma * b->sigma) : (a->sigma + b->sigma) / 2;
    const double sigma6 = pow(sigma, 6), c6 = 4 * sqrt(a->epsilon * b->epsilon) * sigma6;
    return (struct coefficients){c6, c6 * sigma6};
}

/* The sum of 4 epsilon sigma^power over ordered pairs of atoms, in time linear in the types. */
static double mixed_sum(const struct type_set *set, int power)
{
    double moments[13] = {0};
    for (size_t k = 1; k < set->count; k++) {
        double term = 2 * set->types[k].atoms * sqrt(set->types[k].epsilon);
        for (int n = 0; n <= power; n++) {
            moments[n] += term;
            term *= set->types[k].sigma;
        }
    }
    if (set->system->mixing == FMX_MIX_GEOMETRIC)
        return moments[power / 2] * moments[power / 2];
    double sum = 0, binomial = ldexp(1, -power);
    for (int n = 0; n <= power; n++) {
        sum += binomial * moments[n] * moments[power - n];
        binomial *= (double)(power - n) / (n + 1);
    }
    return sum;
}

/* Over the N (N + 1) / 2 pairs i <= j, as OpenMM has it. */
static struct coefficients mean_coefficients(const struct type_set *set)
{
    const bool by_rule = set->system->mixing != FMX_MIX_TABLE;
    struct coefficients sum = {by_rule ? mixed_sum(set, 6) : 0, by_rule ? mixed_sum(set, 12) : 0};
    for (size_t i = 1; i < set->count; i++) {
        for (size_t j = by_rule ? i : 1; j < (by_rule ? i + 1 : set->count); j++) {
            const double pairs =
                set->types[i].atoms * ((by_rule ? 0 : set->types[j].atoms) + (i == j));
            const struct coefficients c = pair_coefficients(set, i, j);
            sum.c6 += pairs * c.c6;
            sum.c12 += pairs * c.c12;
        }
    }
    const double atoms = (double)set->system->atom_count;
    return (struct coefficients){sum.c6 / (atoms * (atoms + 1)), sum.c12 / (atoms * (atoms + 1))};
}

/* What a shift or a force switch adds to 1 / r^n: `shift`, and from d past the switch's start
 * -square d^3 / 3 - cube d^4 / 4. */
struct addition {
    double shift, square, cube;
};

static struct addition addition_to(const fmx_system *system, int n)
{
    const double c = system->lj_cutoff, s = system->switch_distance, width = c - s;
    if (system->lj_modifier == FMX_LJ_POTENTIAL_SHIFT)
        return (struct addition){-pow(c, -n), 0, 0};
    if (system->lj_modifier != FMX_LJ_FORCE_SWITCH)
        return (struct addition){0, 0, 0};
    const double scale = n / (pow(c, n + 2) * width * width);
    const double square = -scale * ((n + 4) * c - (n + 1) * s);
    const double cube = scale * ((n + 3) * c - (n + 1) * s) / width;
    return (struct addition){pow(width, 3) * (square / 3 + cube * width / 4) - pow(c, -n), square,
                             cube};
}

/* What the switch takes from 1 / r^n, at an r within it. */
static double switch_loss(const fmx_system *system, int n, double r)
{
    const double c = system->lj_cutoff, s = system->switch_distance, d = r - s;
    const double t = d / (c - s), u = (r * r - s * s) / (c * c - s * s);
    if (system->lj_modifier == FMX_LJ_POTENTIAL_SWITCH)
        return t * t * t * (10 + t * (6 * t - 15)) / pow(r, n);
    if (system->lj_modifier == FMX_LJ_CHARMM_SWITCH)
        return u * u * (3 - 2 * u) / pow(r, n);
    const struct addition added = addition_to(system, n);
    return d * d * d * (added.square / 3 + added.cube * d / 4);
}

/* The integral of r^2 times what the pairs lack of 1 / r^n. */
static double missing_integral(const fmx_system *system, int n)
{
    enum { INTERVALS = 2048 };
    const double cutoff = system->lj_cutoff, width = cutoff - system->switch_distance;
    double integral =
        pow(cutoff, 3 - n) / (n - 3) - addition_to(system, n).shift * pow(cutoff, 3) / 3;
    for (int k = 1; system->switch_distance && k <= INTERVALS; k++) {
        const double r = system->switch_distance + width * k / INTERVALS;
        const double simpson = k == INTERVALS ? 1 : 2 + 2 * (k % 2);
        integral += simpson * width / (3 * INTERVALS) * r * r * switch_loss(system, n, r);
    }
    return integral;
}

/* A switch or a shift takes the potential to zero at the cut-off. Otherwise it has a step there. */
static bool is_plain_cut(const fmx_system *system)
{
    return !system->switch_distance && system->lj_modifier != FMX_LJ_POTENTIAL_SHIFT;
}

/* The dispersion correction and a diagonal element of its virial, both times the volume. */
struct tail_correction {
    double energy, virial;
};

/* `state` is 0 for A and 1 for B. The virial is that of the forces that the pairs lack. By partial
 * integration it equals the energy plus the term of the potential's step at the cut-off. */
static struct tail_correction compute_tail_correction(struct type_set *set,
                                                      const struct atom_states *states, int state)
{
    const fmx_system *system = set->system;
    for (size_t k = 0; k < set->count; k++)
        set->types[k].atoms = 0;
    for (size_t atom = 0; atom < system->atom_count; atom++)
        set->types[states[atom].types[state]].atoms++;
    const struct coefficients mean = mean_coefficients(set);
    const double scale = 2 * M_PI * (double)system->atom_count * (double)system->atom_count;
    const double energy =
        scale * (mean.c12 * missing_integral(system, 12) - mean.c6 * missing_integral(system, 6));
    const double cube = pow(system->lj_cutoff, 3);
    const double step_term = scale * (mean.c12 / (cube * cube) - mean.c6) / (3 * cube);
    return (struct tail_correction){energy, energy + (is_plain_cut(system) ? step_term : 0)};
}

static void set_tail_correction(struct type_set *set, const struct atom_states *states,
                                struct host_energies *energies)
{
    const struct tail_correction a = compute_tail_correction(set, states, 0);
    const struct tail_correction b =
        set->system->perturbation_count ? compute_tail_correction(set, states, 1) : a;
    energies->dispersion[0] = a.energy;
    energies->dispersion[1] = b.energy - a.energy;
    energies->dispersion_virial[0] = a.virial;
    energies->dispersion_virial[1] = b.virial - a.virial;
}

static void set_form(const fmx_system *system, struct pair_view *pair, struct pair_form *form)
{
    const double c = system->lj_cutoff, s = system->switch_distance;
    const bool shifted = system->lj_modifier == FMX_LJ_POTENTIAL_SHIFT;
    const bool in_squares = system->lj_modifier == FMX_LJ_CHARMM_SWITCH;
    form->lj_form = is_plain_cut(system) ? LJ_CUT : (int)system->lj_modifier + 1;
    form->twin = c != system->cutoff;
    pair->lj_cutoff_squared = form->twin ? c * c : pair->cutoff_squared;
    pair->switch_start = s;
    pair->switch_scale = s ? 1 / (in_squares ? c * c - s * s : c - s) : 0;
    pair->switch_offset = -(in_squares ? s * s : s) * pair->switch_scale;
    for (int k = 0; k < 2; k++) {
        const int n = k ? 6 : 12;
        const struct addition added = addition_to(system, n);
        pair->lj_shift[k] = added.shift / n;
        pair->lj_square[k] = added.square / n;
        pair->lj_cube[k] = added.cube / n;
    }
    const double y = pow(system->lj_alpha * c, 2);
    pair->lj_alpha_squared = system->lj_alpha * system->lj_alpha;
    pair->lj_mesh_shift = shifted ? (1 - exp(-y) * (1 + y + y * y / 2)) / pow(c, 6) : 0;
}

/* Gives each type and atom its weight on LJ-PME's mesh, and describes that mesh. */
static void set_dispersion_mesh(struct simulation *simulation, const struct type_set *set,
                                const struct atom_tables *tables, float (*weights)[2])
{
    const fmx_system *system = set->system;
    for (size_t k = 1; k < set->count; k++)
        weights[k][0] = sqrt(pair_coefficients(set, k, k).c6);
    double largest = LEAST_MESH_LOAD, squares = 0;
    for (size_t atom = 0; atom < system->atom_count; atom++) {
        const double weight = tables->weights[atom] = weights[tables->atoms[atom].type][0];
        largest = fmax(largest, weight);
        squares += weight * weight;
    }
    simulation->energies.dispersion_self = pow(system->lj_alpha, 6) / 12 * squares;
    const int32_t *grid = system->lj_grid;
    simulation->meshes[1] = (struct mesh){.field = FIELD_DISPERSION,
                                          .grid = {grid[0], grid[1], grid[2]},
                                          .order = system->pme_order,
                                          .alpha = system->lj_alpha,
                                          .level_scale = 1 / largest};
}

static void assign_types(struct type_set *set, const struct atom_tables *tables)
{
    const fmx_system *system = set->system;
    for (size_t atom = 0; system->type_count && atom < system->atom_count; atom++) {
        const u32 type = set->index_of_given[system->types ? (size_t)system->types[atom] : atom];
        tables->atoms[atom].type = tables->states[atom].types[0] = tables->states[atom].types[1] =
            type;
    }
    if (system->perturbation_count)
        set->types[set->count++] = (struct type){0};
    for (size_t k = 0; k < system->perturbation_count; k++) {
        const fmx_perturbation *b = &system->perturbations[k];
        tables->states[b->atom].types[1] = system->type_count ? set->index_of_given[b->type] : 0;
        tables->atoms[b->atom].type = set->count - 1;
    }
}

static void write_table(const struct type_set *set, bool pairs, float (*table)[2])
{
    const bool geometric = set->system->mixing == FMX_MIX_GEOMETRIC;
    for (size_t i = 1; i < set->count; i++) {
        if (!pairs) {
            table[i][0] = geometric ? sqrt(set->types[i].sigma) : set->types[i].sigma / 2;
            table[i][1] = sqrt(24 * set->types[i].epsilon);
        }
        for (size_t j = 1; pairs && j < set->count; j++) {
            const struct coefficients c = pair_coefficients(set, i, j);
            table[i * set->count + j][0] = 12 * c.c12;
            table[i * set->count + j][1] = 6 * c.c6;
        }
    }
}

static fmx_status prepare_types(struct simulation *simulation, struct type_set *set,
                                const struct atom_tables *tables, struct pair_form *form,
                                fmx_error *error)
{
    const fmx_system *system = set->system;
    merge_types(set);
    assign_types(set, tables);
    if (system->dispersion_correction && system->cutoff)
        set_tail_correction(set, tables->states, &simulation->energies);

    struct pair_view *pair = &simulation->view.pair;
    pair->type_count = set->count;
    pair->geometric_sigma = system->mixing == FMX_MIX_GEOMETRIC;
    set_form(system, pair, form);
    form->lj_pme = system->lj_pme;
    form->type_table = system->mixing == FMX_MIX_TABLE || set->count <= MAX_TABULATED_TYPES;
    const size_t entries = set->count * (form->type_table ? set->count : 1);
    float (*table)[2] = image_add(&simulation->image, (entries + set->count) * sizeof *table,
                                  &simulation->view.home.type_table);
    if (!table)
        return fail_out_of_memory(error);
    write_table(set, form->type_table, table);
    if (form->lj_pme)
        set_dispersion_mesh(simulation, set, tables, table + entries);
    return FMX_OK;
}

fmx_status lennard_jones_prepare(struct simulation *simulation, const fmx_system *system,
                                 const struct atom_tables *tables, struct pair_form *form,
                                 fmx_error *error)
{
    struct type_set set = {
        .system = system,
        .types = calloc(system->type_count + 2, sizeof *set.types),
        .index_of_given = calloc(system->type_count + 1, sizeof *set.index_of_given),
    };
    const fmx_status status = set.types && set.index_of_given
                                  ? prepare_types(simulation, &set, tables, form, error)
                                  : fail_out_of_memory(error);
    free(set.types);
    free(set.index_of_given);
    return status;
}
