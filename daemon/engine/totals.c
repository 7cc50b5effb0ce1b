/* Adds up a step's energies and virial from the partial sums in its report, in a fixed order. */
#include "daemon/engine/box.h"
#include "daemon/engine/simulation.h"

_Static_assert(sizeof(struct findings) <= REPORT_PARTIALS, "the findings head the report");

static uint32_t bytes_for(size_t partials)
{
    return REPORT_PARTIALS + partials * sizeof(struct partial);
}

uint32_t report_lay_out(struct simulation *simulation)
{
    struct view *view = &simulation->view;
    const struct mesh *meshes = simulation->meshes;
    struct perturbed_view *perturbed = &view->perturbed;
    view->site.first_partial = simulation->atom_blocks + view->term_block_count;
    view->meshes[0].first_partial =
        view->site.first_partial + simulation->tasks[STAGE_SITES].groups;
    view->meshes[1].first_partial = view->meshes[0].first_partial + meshes[0].groups[MESH_SOLVE];
    perturbed->first_partial =
        view->meshes[1].first_partial + meshes[1].groups[MESH_SOLVE] +
        (meshes[1].field == FIELD_CHARGE_SLOPES ? meshes[1].groups[MESH_BACKWARD] : 0);
    return bytes_for(perturbed->first_partial +
                     PERTURBED_ROUNDS(FMX_MAX_OTHER_LAMBDAS) * perturbed->groups);
}

uint32_t report_size(const struct simulation *simulation)
{
    const u32 flags = simulation->view.flags;
    const struct perturbed_view *perturbed = &simulation->view.perturbed;
    const u32 rounds = flags & STEP_SLOPES ? PERTURBED_ROUNDS(perturbed->other_count) : 1;
    return bytes_for(flags & STEP_TOTALS ? perturbed->first_partial + rounds * perturbed->groups
                                         : 0);
}

static const struct partial *partial_at(const struct simulation *simulation, u32 index)
{
    return (const struct partial *)((const char *)simulation->report.data + REPORT_PARTIALS) +
           index;
}

/* Sums one value of the partials that a stage has written from `first` on. */
static double stage_sum(const struct simulation *simulation, enum stage stage, u32 first,
                        unsigned value)
{
    double sum = 0;
    for (u32 k = 0; k < simulation->tasks[stage].groups; k++) {
        const struct partial *partial = partial_at(simulation, first + k);
        sum += value < 2 ? partial->energy[value] : partial->virial[value - 2];
    }
    return sum;
}

static double quadratic(const double coefficients[3], double x)
{
    return coefficients[0] + x * (coefficients[1] + x * coefficients[2]);
}

static void add_partial(const struct partial *partial, fmx_energy_part part, fmx_totals *totals)
{
    static const int rows[6] = {0, 1, 2, 0, 0, 1}, columns[6] = {0, 1, 2, 1, 2, 2};
    totals->parts[part] += partial->energy[0];
    totals->parts[FMX_ENERGY_LENNARD_JONES] += partial->energy[1];
    for (int k = 0; k < 6; k++)
        totals->virial[rows[k]][columns[k]] += partial->virial[k];
}

/* Adds an energy that depends on the volume alone. `virial` is that of each axis. */
static void add_volume_term(double energy, double virial, fmx_energy_part part, fmx_totals *totals)
{
    totals->parts[part] += energy;
    for (int axis = 0; axis < 3; axis++)
        totals->virial[axis][axis] += virial;
}

static void add_partials(const struct simulation *simulation, u32 first, u32 count,
                         fmx_energy_part part, fmx_totals *totals)
{
    for (u32 k = 0; k < count; k++)
        add_partial(partial_at(simulation, first + k), part, totals);
}

static fmx_totals sum_parts(const struct simulation *simulation, fmx_lambda lambda,
                            double per_volume)
{
    const struct view *view = &simulation->view;
    const struct task *tasks = simulation->tasks;
    const struct host_energies *energies = &simulation->energies;
    fmx_totals sum = {0};
    if (is_wanted(simulation, FMX_ENERGY_COULOMB)) {
        sum.parts[FMX_ENERGY_COULOMB] = energies->exclusions;
        add_partials(simulation, 0, simulation->atom_blocks, FMX_ENERGY_COULOMB, &sum);
        add_partials(simulation, view->perturbed.first_partial, tasks[STAGE_PERTURBED].groups,
                     FMX_ENERGY_COULOMB, &sum);
    }
    for (u32 k = 0; k < view->term_block_count; k++)
        if (simulation->block_parts[k] != SLOPES_BLOCK)
            add_partials(simulation, simulation->atom_blocks + k, 1, simulation->block_parts[k],
                         &sum);
    /* Sites add to the virial alone. */
    add_partials(simulation, view->site.first_partial, tasks[STAGE_SITES].groups, FMX_ENERGY_BOND,
                 &sum);
    for (int k = 0; k < 2; k++)
        if (simulation->meshes[k].field != FIELD_CHARGE_SLOPES)
            add_partials(simulation, view->meshes[k].first_partial,
                         tasks[mesh_stage(k, MESH_SOLVE)].groups, mesh_part(&simulation->meshes[k]),
                         &sum);
    if (is_wanted(simulation, FMX_ENERGY_RECIPROCAL)) {
        sum.parts[FMX_ENERGY_RECIPROCAL] += quadratic(energies->self, lambda.coulomb);
        const double background = quadratic(energies->net_charge, lambda.coulomb) * per_volume;
        add_volume_term(background, background, FMX_ENERGY_RECIPROCAL, &sum);
    }
    if (is_wanted(simulation, FMX_ENERGY_LJ_RECIPROCAL))
        sum.parts[FMX_ENERGY_LJ_RECIPROCAL] += energies->dispersion_self;
    if (is_wanted(simulation, FMX_ENERGY_DISPERSION_CORRECTION))
        add_volume_term(quadratic(energies->dispersion, lambda.lennard_jones) * per_volume,
                        quadratic(energies->dispersion_virial, lambda.lennard_jones) * per_volume,
                        FMX_ENERGY_DISPERSION_CORRECTION, &sum);
    return sum;
}

/* But for the perturbed pairs, the energy is linear in one lambda and quadratic in the other. */
struct expansion {
    fmx_lambda slope;
    double curvature; /* the coefficient of the Coulomb lambda's square */
};

static struct expansion expand(const struct simulation *simulation, fmx_lambda lambda,
                               double per_volume)
{
    const struct host_energies *energies = &simulation->energies;
    struct expansion e = {0};
    if (is_wanted(simulation, FMX_ENERGY_RECIPROCAL)) {
        e.curvature = energies->self[2] + energies->net_charge[2] * per_volume;
        e.slope.coulomb = energies->self[1] + energies->net_charge[1] * per_volume +
                          2 * lambda.coulomb * e.curvature;
    }
    if (simulation->meshes[1].field == FIELD_CHARGE_SLOPES) {
        const u32 first = simulation->view.meshes[1].first_partial;
        e.curvature += stage_sum(simulation, STAGE_SECOND_SOLVE, first, 0);
        e.slope.coulomb += stage_sum(simulation, STAGE_SECOND_BACKWARD,
                                     first + simulation->meshes[1].groups[MESH_SOLVE], 0);
    }
    if (is_wanted(simulation, FMX_ENERGY_DISPERSION_CORRECTION))
        e.slope.lennard_jones = energies->dispersion[1] * per_volume;
    for (u32 k = 0; k < simulation->view.term_block_count; k++) {
        if (simulation->block_parts[k] != SLOPES_BLOCK)
            continue;
        const struct partial *partial = partial_at(simulation, simulation->atom_blocks + k);
        e.slope.coulomb += partial->energy[0];
        e.slope.lennard_jones += partial->energy[1];
    }
    return e;
}

static double perturbed_sum(const struct simulation *simulation, u32 round, unsigned value)
{
    if (simulation->view.flags & STEP_NO_PAIRS)
        return 0;
    const u32 first = simulation->view.perturbed.first_partial +
                      round * simulation->tasks[STAGE_PERTURBED].groups;
    return stage_sum(simulation, STAGE_PERTURBED, first, value);
}

static void sum_lambda_results(const struct simulation *simulation,
                               const struct step_options *options, double per_volume)
{
    const fmx_lambda *lambdas = options->lambdas;
    const struct expansion e = expand(simulation, lambdas[0], per_volume);
    struct lambda_results *results = simulation->exchange.lambda_results;
    results->derivatives = (fmx_lambda){e.slope.coulomb + perturbed_sum(simulation, 1, 0),
                                        e.slope.lennard_jones + perturbed_sum(simulation, 1, 1)};
    for (u32 k = 0; k < options->other_count; k++) {
        const double step = lambdas[1 + k].coulomb - lambdas[0].coulomb;
        results->differences[k] =
            step * (e.slope.coulomb + step * e.curvature) +
            (lambdas[1 + k].lennard_jones - lambdas[0].lennard_jones) * e.slope.lennard_jones +
            perturbed_sum(simulation, 2 + k / PARTIAL_VALUES, k % PARTIAL_VALUES);
    }
}

void totals_sum(struct request *request)
{
    const struct simulation *simulation = request->simulation;
    const double per_volume = simulation->view.periodic ? 1 / box_volume(&request->box) : 0;
    const fmx_totals sum = sum_parts(simulation, request->options.lambdas[0], per_volume);
    if (simulation->view.flags & STEP_SLOPES)
        sum_lambda_results(simulation, &request->options, per_volume);

    const uint32_t want = request->want;
    fmx_totals *totals = &request->totals;
    *totals = (fmx_totals){0};
    for (int part = 0; want & FMX_WANT_ENERGY && part < FMX_ENERGY_SLOTS; part++) {
        totals->parts[part] = sum.parts[part];
        totals->energy += sum.parts[part];
    }
    for (int i = 0; want & FMX_WANT_VIRIAL && i < 3; i++)
        for (int j = i; j < 3; j++)
            totals->virial[i][j] = totals->virial[j][i] = sum.virial[i][j];
}
