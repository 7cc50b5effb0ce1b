/* Prepares a system's charges and electrostatics, and chooses the PME parameters left open. */
#include "daemon/engine/box.h"
#include "daemon/engine/ewald_fit.h"
#include "daemon/engine/simulation.h"
#include "proto/system_lower.h"

#include <math.h>
#include <string.h>

static bool has_small_factors(int size)
{
    for (int factor = 2; factor <= 7; factor++)
        while (size % factor == 0)
            size /= factor;
    return size == 1;
}

/* Along a box vector or, for a Gaussian, along the box's diagonal, as OpenMM has it. */
static double grid_length(const fmx_system *system, int axis)
{
    const double *v = system->box.vectors[axis];
    return system->ewald_alpha ? v[axis] : sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]);
}

/* The mesh also gives each charge a force from itself, as much as 0.4 neighbours in a cube a
 * cut-off wide do. Where there are fewer, the compact splitting's grid is made finer to make up for
 * it. */
static double dilution(const fmx_system *system)
{
    const double neighbours =
        system->atom_count * pow(system->cutoff, 3) / box_volume(&system->box);
    return fmin(sqrt(1 + 0.4 / neighbours), 4);
}

static fmx_status choose_grid(const fmx_system *system, double tolerance,
                              struct simulation_info *info, fmx_error *error)
{
    /* A Gaussian's mesh error goes as (alpha h)^order; the constant is OpenMM's for order 5. */
    const double spacing =
        system->ewald_alpha
            ? 1.5 * pow(tolerance, 1.0 / info->pme_order) / system->ewald_alpha
            : system->cutoff *
                  splitting_widest_spacing(info->pme_order, tolerance / dilution(system));
    double points = 1;
    for (int axis = 0; axis < 3; axis++) {
        const double least = ceil(grid_length(system, axis) / spacing);
        int size = (int)fmin(fmax(least, MAX_PME_ORDER), MAX_GRID_EDGE + 1);
        while (!has_small_factors(size))
            size++;
        info->pme_grid[axis] = size;
        points *= size;
        if (size > MAX_GRID_EDGE || points > MAX_GRID_POINTS)
            return fail(error, FMX_ERROR_LIMIT,
                        "a tolerance of %g needs a PME grid spacing of %.3g nm, which in this box "
                        "exceeds the limit of %d points an edge or %d in all",
                        tolerance, spacing, MAX_GRID_EDGE, MAX_GRID_POINTS);
    }
    return FMX_OK;
}

/* The lowest order that needs no more than about eight grid points to a cut-off. */
static int choose_order(const fmx_system *system, double tolerance)
{
    if (system->pme_order)
        return system->pme_order;
    if (system->ewald_alpha || system->pme_grid[0])
        return DEFAULT_PME_ORDER;
    if (tolerance >= 2e-4)
        return MIN_PME_ORDER;
    return tolerance >= 3e-5 ? MIN_PME_ORDER + 1 : MAX_PME_ORDER;
}

static fmx_status choose_pme(struct simulation *simulation, const fmx_system *system,
                             fmx_error *error)
{
    struct simulation_info *info = &simulation->info;
    const double tolerance = get_ewald_tolerance(system);
    info->pme_order = choose_order(system, tolerance);
    info->ewald_alpha = system->ewald_alpha;
    memcpy(info->pme_grid, system->pme_grid, sizeof info->pme_grid);
    const fmx_status status =
        system->pme_grid[0] ? FMX_OK : choose_grid(system, tolerance, info, error);
    if (status)
        return status;
    double spacing = 0;
    for (int axis = 0; axis < 3; axis++)
        spacing = fmax(spacing, grid_length(system, axis) / info->pme_grid[axis] / system->cutoff);
    simulation->view.pair.alpha = system->ewald_alpha;
    simulation->splitting =
        system->ewald_alpha
            ? (struct splitting){.cutoff = system->cutoff, .alpha = simulation->view.pair.alpha}
            : splitting_compact(system->cutoff, info->pme_order, spacing);
    return FMX_OK;
}

/* Sets the polynomial that is taken from 1 / r within the cut-off, given in (r / cutoff)^2. */
static void set_smooth_potential(const double *coefficients, int degree, double cutoff,
                                 struct pair_view *pair)
{
    for (int n = 0; n <= degree + 1; n++) {
        const double coefficient = coefficients[n] / pow(cutoff, 2 * n + 1);
        pair->smooth_potential[n] = coefficient;
        if (n > 0)
            pair->smooth_force[n - 1] = -2 * n * coefficient;
    }
}

static void set_reaction_field(const fmx_system *system, struct pair_view *pair)
{
    const double dielectric = system->dielectric;
    const double strength = dielectric ? (dielectric - 1) / (2 * dielectric + 1) : 0.5;
    set_smooth_potential((const double[]){1 + strength, -strength}, 0, system->cutoff, pair);
}

static void set_splitting(const struct splitting *splitting, struct pair_view *pair,
                          struct pair_form *form)
{
    if (splitting->alpha) {
        form->ewald_degree = ewald_fit(splitting->alpha, splitting->cutoff, pair);
        return;
    }
    double potential[MAX_SMOOTH_DEGREE + 2];
    for (int n = 0; n < MAX_SMOOTH_DEGREE + 2; n++)
        potential[n] = splitting->shape[n] / (2 * n + 1);
    form->smooth_degree = splitting->degree;
    set_smooth_potential(potential, splitting->degree, splitting->cutoff, pair);
}

/* The pair kernel's polynomials are in nm, so at absurd lengths they leave single precision. */
static fmx_status check_scale(const struct splitting *splitting, fmx_error *error)
{
    const double length = splitting->alpha ? 3 / splitting->alpha : splitting->cutoff;
    if (length >= 0.03 && length <= 100)
        return FMX_OK;
    return fail(error, FMX_ERROR_LIMIT,
                "under PME, %s must be from 0.03 to 100 nm, but it is %g nm",
                splitting->alpha ? "3 / alpha" : "the cut-off", length);
}

/* Sums over the atoms, as polynomials in lambda, and the largest charge and slope. */
struct charge_sums {
    double net[2], squares[3], largest, steepest;
};

static struct charge_sums set_charges(const fmx_system *system, const struct atom_tables *tables)
{
    const double unit = sqrt(FMX_COULOMB_CONSTANT);
    struct atom_states *states = tables->states;
    for (size_t atom = 0; system->charges && atom < system->atom_count; atom++)
        states[atom].charge = tables->atoms[atom].charge = system->charges[atom] * unit;
    for (size_t k = 0; k < system->perturbation_count; k++) {
        const fmx_perturbation *b = &system->perturbations[k];
        states[b->atom].slope = tables->weights[b->atom] =
            (float)(b->charge * unit) - states[b->atom].charge;
    }
    struct charge_sums sums = {0};
    for (size_t atom = 0; atom < system->atom_count; atom++) {
        const double charge = states[atom].charge, slope = states[atom].slope;
        sums.net[0] += charge;
        sums.net[1] += slope;
        sums.squares[0] += charge * charge;
        sums.squares[1] += 2 * charge * slope;
        sums.squares[2] += slope * slope;
        sums.largest = fmax(sums.largest, fmax(fabs(charge), fabs(charge + slope)));
        sums.steepest = fmax(sums.steepest, fabs(slope));
    }
    return sums;
}

static void describe_meshes(struct simulation *simulation, const fmx_system *system,
                            const struct charge_sums *sums)
{
    const struct splitting *splitting = &simulation->splitting;
    const double *net = sums->net;
    const double net_squared[3] = {net[0] * net[0], 2 * net[0] * net[1], net[1] * net[1]};
    for (int n = 0; n < 3; n++) {
        simulation->energies.self[n] = -splitting_centre(splitting) / 2 * sums->squares[n];
        simulation->energies.net_charge[n] =
            -M_PI * net_squared[n] * splitting_width_squared(splitting);
    }
    memcpy(simulation->energies.net, net, sizeof sums->net);
    struct mesh *meshes = simulation->meshes;
    meshes[0] = (struct mesh){.order = simulation->info.pme_order,
                              .alpha = splitting->alpha,
                              .level_scale = simulation->view.pair.charge_level_scale};
    memcpy(meshes[0].grid, simulation->info.pme_grid, sizeof meshes[0].grid);
    memcpy(meshes[0].waves, system->ewald_waves, sizeof meshes[0].waves);
    if (sums->steepest > 0) {
        meshes[1] = meshes[0];
        meshes[1].field = FIELD_CHARGE_SLOPES;
        meshes[1].level_scale = 1 / fmax(sums->steepest, LEAST_MESH_LOAD);
    }
}

fmx_status coulomb_prepare(struct simulation *simulation, const fmx_system *system,
                           const struct atom_tables *tables, struct pair_form *form,
                           fmx_error *error)
{
    struct pair_view *pair = &simulation->view.pair;
    const struct charge_sums sums = set_charges(system, tables);
    pair->charge_level_scale = CHARGE_LEVELS / fmax(sums.largest, LEAST_MESH_LOAD);
    if (system->electrostatics == FMX_REACTION_FIELD)
        set_reaction_field(system, pair);
    if (system->electrostatics != FMX_PME)
        return FMX_OK;

    const fmx_status status = choose_pme(simulation, system, error);
    simulation->has_mesh = !status && sums.largest > 0;
    if (!simulation->has_mesh)
        return status;
    const struct splitting *splitting = &simulation->splitting;
    set_splitting(splitting, pair, form);
    describe_meshes(simulation, system, &sums);
    form->tabulated = splitting->alpha && simulation->resources->tabulated;
    const fmx_status scale = check_scale(splitting, error);
    if (scale || !form->tabulated)
        return scale;
    float (*pieces)[4] =
        image_add(&simulation->image, EWALD_PIECES * sizeof *pieces, &pair->ewald_pieces);
    if (!pieces)
        return fail_out_of_memory(error);
    pair->ewald_pieces_per_square = splitting_force_table(splitting, pieces);
    return FMX_OK;
}
