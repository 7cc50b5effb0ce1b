/* Turns a system's description into its image, its kernels and its place on the device. */
#include "daemon/engine/simulation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Suits solvated biomolecules, whose atoms' contributions add up to some 2^15 kJ/mol/nm. */
enum { FIRST_RANGE_BITS = 18 };

/* Above the square of any distance between accepted coordinates, and below an empty slot's. */
#define NO_CUTOFF_SQUARED 5e13f

static fmx_status find_common_kernels(struct simulation *simulation, fmx_error *error)
{
    const struct profile *profile = &simulation->resources->device.profile;
    const bool joint = simulation->resources->joint;
    const struct {
        enum stage stage;
        const char *name;
        struct task task;
    } common[] = {
        {STAGE_CLEAR, "clear", {.group_size = profile->atom_group}},
        {STAGE_LOAD,
         "load",
         {.group_size = profile->atom_group, .groups = simulation->atom_blocks}},
        {STAGE_SCATTER, "scatter", {.group_size = profile->atom_group}},
        {STAGE_SORT, "sort_column", {.group_size = profile->atom_group}},
        {STAGE_TERMS,
         "terms",
         {.group_size = profile->mesh_group,
          .groups =
              simulation->view.term_block_count + (joint ? simulation->view.perturbed.groups : 0),
          .scratch_bytes = (size_t)profile->mesh_group * TOTALS_SCRATCH_PER_ITEM}},
        {STAGE_SITES,
         "spread_sites",
         {.group_size = profile->mesh_group,
          .groups = (simulation->view.site.count + TERM_BLOCK - 1) / TERM_BLOCK,
          .scratch_bytes = (size_t)profile->mesh_group * TOTALS_SCRATCH_PER_ITEM}},
        {STAGE_FINISH_SHARES,
         "finish_shares",
         {.group_size = profile->atom_group, .groups = simulation->exchange.atom_totals != NULL}},
        {STAGE_FINISH,
         "finish",
         {.group_size = profile->atom_group, .groups = simulation->atom_blocks}},
    };
    const struct variant usual = {.kind = PROGRAM_COMMON};
    const bool shares = simulation->exchange.atom_totals;
    struct variant extended = {.kind = PROGRAM_EXTENDED, .registers = 128};
    snprintf(extended.definitions, VARIANT_SIZE, "-DEXTENDED=1 -DSHARES=%d", shares);
    const struct view *view = &simulation->view;
    const bool differs[STAGE_COUNT] = {[STAGE_LOAD] = view->site.count || view->perturbed.count,
                                       [STAGE_TERMS] = simulation->extended || shares,
                                       [STAGE_SITES] = true,
                                       [STAGE_FINISH_SHARES] = true};
    fmx_status status = FMX_OK;
    for (size_t k = 0; !status && k < sizeof common / sizeof *common; k++) {
        struct task *task = &simulation->tasks[common[k].stage];
        *task = common[k].task;
        if ((common[k].stage >= STAGE_SITES && !task->groups) ||
            (common[k].stage == STAGE_TERMS && joint))
            continue;
        status =
            catalogue_order(&simulation->programs, differs[common[k].stage] ? &extended : &usual,
                            common[k].name, &task->kernel, error);
    }
    return status;
}

static fmx_status find_search_kernel(struct simulation *simulation, fmx_error *error)
{
    struct task *task = &simulation->tasks[STAGE_SEARCH];
    struct variant variant = {.kind = PROGRAM_SEARCH, .registers = 72};
    snprintf(variant.definitions, VARIANT_SIZE, "-DDIVIDED=%d -DPERTURBED=%d", simulation->divided,
             simulation->view.perturbed.count > 0);
    task->group_size = simulation->resources->device.profile.pair_group;
    return catalogue_order(&simulation->programs, &variant, "search", &task->kernel, error);
}

/* `totals` is as the index of pair_kernels. Options with nothing to change in a kernel are made
 * alike, so that systems can share it. */
static void define_pairs(struct variant *variant, struct pair_form form, bool perturbed, int order,
                         bool extended, int totals)
{
    if (form.lj_form == LJ_POTENTIAL_SHIFT && !totals)
        form.lj_form = LJ_CUT;
    snprintf(
        variant->definitions, VARIANT_SIZE,
        "-DEWALD_DEGREE=%d -DSMOOTH_DEGREE=%d -DTABULATED=%d -DTYPE_TABLE=%d -DLJ_FORM=%d "
        "-DTWIN=%d -DLJ_PME=%d -DPERTURBED=%d -DORDER=%d -DEXTENDED=%d -DTOTALS=%d -DSHARES=%d",
        form.ewald_degree, form.smooth_degree, form.tabulated, form.type_table, form.lj_form,
        form.twin, form.lj_pme, perturbed, order, extended, totals > 0, totals > 1);
}

static fmx_status find_pair_kernels(struct simulation *simulation, const struct pair_form *form,
                                    fmx_error *error)
{
    const bool joint = simulation->resources->joint;
    const bool takes_mesh = joint && simulation->has_mesh && !simulation->meshes[0].fft.library;
    const bool perturbed = simulation->view.perturbed.count;
    simulation->tasks[STAGE_PAIRS].group_size = simulation->resources->device.profile.pair_group;
    fmx_status status = FMX_OK;
    /* With a switch or LJ-PME, the pairs' loop would spill from the usual 80. */
    const bool is_long =
        (form->lj_form != LJ_CUT && form->lj_form != LJ_POTENTIAL_SHIFT) || form->lj_pme;
    const unsigned registers[] = {is_long ? 96 : 80, 128, 240};
    const int most = simulation->exchange.atom_totals ? 2 : 1;
    for (int totals = 0; !status && totals <= most; totals++) {
        struct variant variant = {.kind = joint ? PROGRAM_JOINT : PROGRAM_PAIRS,
                                  .registers = registers[totals]};
        define_pairs(&variant, *form, perturbed, takes_mesh ? simulation->info.pme_order : 0,
                     joint && simulation->extended, totals);
        status = catalogue_order(&simulation->programs, &variant, joint ? "joint" : "pairs",
                                 &simulation->pair_kernels[totals], error);
    }
    if (status || !perturbed || joint)
        return status;
    struct variant variant = {.kind = PROGRAM_PERTURBED, .registers = 128};
    const struct pair_form steric = {.lj_form = form->lj_form, .type_table = form->type_table};
    define_pairs(&variant, steric, true, 0, false, most);
    return catalogue_order(&simulation->programs, &variant, "perturbed",
                           &simulation->tasks[STAGE_PERTURBED].kernel, error);
}

static fmx_status prepare_atoms(struct simulation *simulation, const fmx_system *system,
                                struct pair_form *form, fmx_error *error)
{
    const size_t count = system->atom_count;
    struct image *image = &simulation->image;
    struct view *view = &simulation->view;
    const struct atom_tables tables = {calloc(count, sizeof *tables.atoms),
                                       calloc(count, sizeof *tables.states),
                                       calloc(count, sizeof *tables.weights)};
    fmx_status status = tables.atoms && tables.states && tables.weights
                            ? coulomb_prepare(simulation, system, &tables, form, error)
                            : fail_out_of_memory(error);
    if (!status)
        status = lennard_jones_prepare(simulation, system, &tables, form, error);
    if (!status && system->perturbation_count)
        status = perturbation_prepare(simulation, system, &tables, error);
    if (!status &&
        !image_copy(image, tables.atoms, count * sizeof *tables.atoms, &view->home.atoms))
        status = fail_out_of_memory(error);
    if (!status && simulation->meshes[1].order &&
        !image_copy(image, tables.weights, count * sizeof *tables.weights,
                    &view->meshes[1].weights))
        status = fail_out_of_memory(error);
    free(tables.atoms);
    free(tables.states);
    free(tables.weights);
    return status;
}

static fmx_status allocate_home(struct simulation *simulation, fmx_error *error)
{
    struct resources *resources = simulation->resources;
    struct image *image = &simulation->image;
    struct view *view = &simulation->view;
    const uint64_t atoms = view->atom_count, vector = 4 * sizeof(float);
    for (int k = 0; k < 2; k++) {
        struct mesh_view *mesh = &view->meshes[k];
        if (simulation->meshes[k].order && !simulation->meshes[k].fft.library)
            mesh->spectrum = image_reserve(image, (uint64_t)mesh->pitch * mesh->axes[1].size *
                                                      mesh->axes[2].size * 2 * sizeof(float));
    }
    if (simulation->exchange.atom_totals) {
        view->share.sums = image_reserve(image, atoms * SHARE_VALUES * sizeof(u64));
        view->share.results = image_reserve(image, atoms * SHARE_VALUES * sizeof(float));
    }
    view->home.regions = image_reserve(image, simulation->divided ? atoms : 0);
    view->home.positions = image_reserve(image, atoms * vector);
    view->home.searched_at = image_reserve(image, atoms * vector);
    view->home.pruned_at = image_reserve(image, atoms * vector);
    view->home.scales = image_reserve(image, atoms * sizeof(float));
    view->home.sums = image_reserve(image, atoms * 2 * sizeof(u64));
    view->home.crowds = image_reserve(image, atoms * 2 * sizeof(u32));
    view->home.shifts = image_reserve(image, (SHIFT_AWAY + 1) * vector);

    const size_t report_bytes = report_lay_out(simulation);
    fmx_status status =
        host_block_create(&resources->device, report_bytes, &simulation->report, error);
    if (!status)
        status = device_pin(&resources->device, simulation->exchange.base,
                            simulation->exchange.bytes, &simulation->exchange_pin, error);

    simulation->copied_arrays = image_reserve(image, atoms * 3 * sizeof(float));
    view->home.report = image_reserve(image, report_bytes);
    if (!status)
        status = arena_allocate(&resources->arena, simulation->quota, &simulation->home,
                                image->bytes, 0, error);
    view->home.base = simulation->home.start / PLACE_BYTES;

    view->host_report = (uintptr_t)simulation->report.data;
    simulation->home_is_new = true;
    return status;
}

/* A region after the first keeps the whole system's pair interaction, and nothing else of it. */
static void keep_pairs_alone(struct simulation *simulation, fmx_system *system)
{
    memset(simulation->meshes, 0, sizeof simulation->meshes);
    simulation->has_mesh = false;
    simulation->energies = (struct host_energies){0};
    system->term_list_count = system->cmap_count = 0;
    system->lj_pme = false;
}

static fmx_status prepare(struct simulation *simulation, const fmx_system *system, fmx_error *error)
{
    struct pair_form form = {0};
    fmx_status status = prepare_atoms(simulation, system, &form, error);
    fmx_system share = *system;
    if (system->region)
        keep_pairs_alone(simulation, &share);
    if (!status)
        status = work_check(simulation, error); /* before a huge grid is planned */
    if (!status)
        status = topology_prepare(simulation, &share, error);
    if (!status)
        status = sites_prepare(simulation, system, error);
    if (!status)
        status = find_common_kernels(simulation, error);
    if (!status)
        status = find_search_kernel(simulation, error);
    for (int k = 0; !status && k < 2; k++)
        if (simulation->meshes[k].order)
            status = mesh_prepare(simulation, k, error);
    if (!status)
        status = find_pair_kernels(simulation, &form, error);
    if (!status)
        status = catalogue_collect(&simulation->programs, error);
    if (!status)
        status = allocate_home(simulation, error);
    /* The lists are allocated now, so that a full device refuses the system and not its steps. */
    return status ? status : step_plan_lists(simulation, &system->box, error);
}

fmx_status simulation_create(struct engine *engine, const fmx_system *system,
                             const struct exchange *exchange, struct quota *quota,
                             struct simulation **simulation, fmx_error *error)
{
    struct simulation *created = malloc(sizeof *created);
    if (!created)
        return fail_out_of_memory(error);
    const double cutoff = system->cutoff;
    *created = (struct simulation){
        .resources = engine_resources(engine),
        .quota = quota,
        .exchange = *exchange,
        .divided = system->region_count > 1,
        .view = {.atom_count = system->atom_count,
                 .periodic = cutoff != 0,
                 .periodic_exclusions = system->periodic_exclusions,
                 .region = system->region,
                 .pair.cutoff_squared = cutoff ? cutoff * cutoff : NO_CUTOFF_SQUARED},
        .lists = {.cutoff = cutoff,
                  .atom_count = system->atom_count,
                  .cluster_size = engine_resources(engine)->device.profile.cluster_size},
        .atom_blocks = (system->atom_count + ATOM_BLOCK - 1) / ATOM_BLOCK,
    };
    for (int k = 0; k < RANGE_CLASSES; k++)
        created->range_bits[k] = FIRST_RANGE_BITS;
    created->programs.catalogue = &created->resources->catalogue;
    const fmx_status status = system->atom_count ? prepare(created, system, error) : FMX_OK;
    created->is_admitted = status == FMX_OK;
    if (status)
        simulation_destroy(created);
    else
        *simulation = created;
    return status;
}

void simulation_destroy(struct simulation *simulation)
{
    if (!simulation)
        return;
    struct arena *arena = &simulation->resources->arena;
    for (int k = 0; k < 2; k++) {
        fft_destroy(&simulation->meshes[k].fft);
        arena_free(arena, &simulation->meshes[k].fft_charge);
    }
    arena_free(arena, &simulation->list_region);
    arena_free(arena, &simulation->home);
    opencl_release_buffer(simulation->exchange_pin);
    host_block_destroy(&simulation->report);
    image_release(&simulation->image);
    catalogue_take_back(&simulation->programs);
    edge_table_free(&simulation->lists.table);
    free(simulation->block_parts);
    free(simulation);
}

void simulation_describe(const struct simulation *simulation, struct simulation_info *info)
{
    *info = simulation->info;
    info->atom_count = simulation->view.atom_count;
    info->staging_bytes = simulation->image.filled;
    info->device_bytes = simulation->home.charge + simulation->list_region.charge +
                         simulation->meshes[0].fft_charge.charge +
                         simulation->meshes[1].fft_charge.charge;
}
