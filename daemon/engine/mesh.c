/* Prepares a system's PME mesh: its transform, its tables and its three stages. */
#include "daemon/engine/box.h"
#include "daemon/engine/simulation.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { COMPLEX_BYTES = 2 * sizeof(float), RADIX_BITS = 4, MAX_PASSES = 4 };

/* The most even way to make `size` in so many passes, none above `largest`; 0 if there is none. */
static u32 radices_in(unsigned size, int passes, unsigned largest) // NOLINT(misc-no-recursion)
{
    if (passes == 1)
        return size <= largest ? size : 0;
    for (unsigned first = 2; first <= largest && first < size; first++) {
        const u32 rest = size % first ? 0 : radices_in(size / first, passes - 1, first);
        if (rest)
            return rest << RADIX_BITS | first;
    }
    return 0;
}

static u32 choose_radices(unsigned size)
{
    u32 radices = 0;
    for (int passes = 1; !radices && passes <= MAX_PASSES; passes++)
        radices = radices_in(size, passes, MAX_RADIX);
    return radices;
}

/* Where the fused transform leaves wave number k. A library's, with no radices, keeps the order. */
static unsigned position_of(const struct mesh_axis *axis, unsigned k)
{
    unsigned position = 0, span = axis->size;
    for (u32 radices = axis->radices; radices; radices >>= RADIX_BITS) {
        const unsigned radix = radices % (1 << RADIX_BITS);
        span /= radix;
        position += k % radix * span;
        k /= radix;
    }
    return position + k;
}

/* The cardinal B-spline, which is not zero from 0 to `order`. */
static double b_spline(int order, double x)
{
    double sum = 0, binomial = 1;
    x = fmin(x, order - x); /* on the side where little cancels */
    for (int k = 0; k < x; k++) {
        sum += binomial * pow(x - k, order - 1);
        binomial *= -(double)(order - k) / (k + 1);
    }
    return sum / tgamma(order);
}

static double spline_modulus(int order, unsigned size, unsigned k)
{
    double real = 0, imaginary = 0;
    for (int point = 1; point < order; point++) {
        real += b_spline(order, point) * cos(2 * M_PI * k * point / size);
        imaginary += b_spline(order, point) * sin(2 * M_PI * k * point / size);
    }
    return real * real + imaginary * imaginary;
}

/* What a mode is multiplied by to make up for the splines. */
static double mode_weight(const struct mesh *plan, unsigned size, unsigned k)
{
    const int order = plan->order;
    /* Smooth PME's weight. An odd order's modulus vanishes at the highest wave number, which takes
     * its neighbours'. */
    if (plan->alpha)
        return 1 / spline_modulus(order, size, order % 2 && 2 * k == size ? k - 1 : k);
    /* The weight of least error: the mode's own power over the square of that of all its aliases,
     * whose sum is the transform of the spline of twice the order. */
    const double angle = M_PI * (2 * k < size ? k : size - k) / size;
    return pow(k ? sin(angle) / angle : 1, 2 * order) / spline_modulus(2 * order, size, k);
}

/* Along x, only the first half of the modes is stored, and always in natural order. */
static fmx_status add_axis_tables(struct simulation *simulation, const struct mesh *plan,
                                  struct mesh_view *mesh, int number, fmx_error *error)
{
    struct mesh_axis *axis = &mesh->axes[number];
    const unsigned size = axis->size;
    float (*modes)[2] = image_add(&simulation->image, size * sizeof *modes, &axis->modes);
    if (!modes)
        return fail_out_of_memory(error);
    for (unsigned k = 0; k < (number == 0 ? size / 2 + 1 : size); k++) {
        float *mode = modes[number == 0 ? k : position_of(axis, k)];
        mode[0] = 2 * k < size ? (float)k : (float)k - (float)size;
        const bool counts = !plan->waves[0] || fabsf(mode[0]) <= (float)plan->waves[number];
        mode[1] = counts ? mode_weight(plan, size, k) : 0;
    }
    float (*twiddles)[2] = image_add(&simulation->image, size * sizeof *twiddles, &axis->twiddles);
    if (!twiddles)
        return fail_out_of_memory(error);
    for (unsigned k = 0; k < size; k++) {
        twiddles[k][0] = cos(2 * M_PI * k / size);
        twiddles[k][1] = -sin(2 * M_PI * k / size);
    }
    u32 *where = image_add(&simulation->image, size * sizeof *where, &axis->where);
    if (!where)
        return fail_out_of_memory(error);
    for (unsigned k = 0; k < size; k++)
        where[k] = position_of(axis, k);
    return FMX_OK;
}

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

static size_t strip_bytes(const struct mesh_view *mesh)
{
    return QUEUE_BYTES + (size_t)mesh->strip_rows * mesh->pitch * COMPLEX_BYTES;
}

static size_t lines_bytes(const struct mesh_view *mesh)
{
    return (size_t)mesh->axes[2].size * SOLVE_LINES * COMPLEX_BYTES;
}

/* Shapes the mesh for the fused transform, if that can take it. */
static bool shape_fused(const struct device *device, struct mesh_view *mesh)
{
    struct mesh_view fused = *mesh;
    /* An odd pitch spreads the rows over the banks of local memory. */
    fused.pitch = (mesh->axes[0].size / 2 + 1) | 1;
    fused.strip_rows = (mesh->axes[1].size + 1) / 2 * 2;
    bool fits = mesh->axes[0].size <= MAX_FUSED_EDGE &&
                larger(strip_bytes(&fused), lines_bytes(&fused)) <= device->local_bytes;
    for (int axis = 0; axis < 3; axis++) {
        fused.axes[axis].radices = choose_radices(fused.axes[axis].size);
        fits = fits && fused.axes[axis].radices;
    }
    if (fits)
        *mesh = fused;
    return fits;
}

/* Cuts the planes into even strips that fit in local memory, and returns how many to a plane. */
static unsigned shape_strips(const struct device *device, struct mesh_view *mesh)
{
    mesh->pitch = mesh->axes[0].size / 2 + 1;
    const unsigned pairs = (mesh->axes[1].size + 1) / 2;
    const unsigned most_pairs =
        (device->local_bytes - QUEUE_BYTES) / ((size_t)2 * mesh->pitch * COMPLEX_BYTES);
    const unsigned strips = (pairs + most_pairs - 1) / most_pairs;
    mesh->strip_rows = (pairs + strips - 1) / strips * 2;
    return (mesh->axes[1].size + mesh->strip_rows - 1) / mesh->strip_rows;
}

/* `number` is as for mesh_stage. */
static fmx_status find_kernels(struct simulation *simulation, int number, bool fused,
                               fmx_error *error)
{
    static const char *const names[] = {"mesh_forward", "mesh_solve", "mesh_backward"};
    const struct mesh *plan = &simulation->meshes[number % 2];
    struct variant variant = {.kind = fused ? PROGRAM_MESH_FUSED : PROGRAM_MESH_LIBRARY};
    snprintf(variant.definitions, VARIANT_SIZE, "-DORDER=%d -DFIELD=%d -DSHARE_PASS=%d",
             plan->order, plan->field, number / 2);
    fmx_status status = FMX_OK;
    for (int k = 0; !status && k < MESH_STAGES; k++)
        status = catalogue_order(&simulation->programs, &variant, names[k],
                                 &simulation->tasks[mesh_stage(number, k)].kernel, error);
    return status;
}

static fmx_status set_tasks(struct simulation *simulation, int number, bool fused, unsigned strips,
                            fmx_error *error)
{
    const struct profile *profile = &simulation->resources->device.profile;
    struct mesh *plan = &simulation->meshes[number];
    const struct mesh_view *mesh = &simulation->view.meshes[number];
    struct task *tasks = simulation->tasks + mesh_stage(number, 0);
    tasks[MESH_FORWARD] = tasks[MESH_BACKWARD] =
        (struct task){.group_size = profile->mesh_group,
                      .groups = strips * mesh->axes[2].size,
                      .scratch_bytes = strip_bytes(mesh),
                      .buffer = plan->fft.grid};
    tasks[MESH_SOLVE] = (struct task){
        .group_size = profile->mesh_group,
        .groups = (mesh->axes[1].size * mesh->pitch + SOLVE_LINES - 1) / SOLVE_LINES,
        .scratch_bytes = larger(fused ? lines_bytes(mesh) : 0,
                                (size_t)profile->mesh_group * TOTALS_SCRATCH_PER_ITEM),
        .buffer = plan->fft.spectrum};
    for (int k = 0; k < MESH_STAGES; k++)
        plan->groups[k] = tasks[k].groups;
    const bool sums_last = plan->field == FIELD_CHARGE_SLOPES;
    if (sums_last)
        tasks[MESH_BACKWARD].scratch_bytes =
            larger(strip_bytes(mesh), (size_t)profile->mesh_group * TOTALS_SCRATCH_PER_ITEM);
    if (!fused && !sums_last && profile->strip_group)
        tasks[MESH_FORWARD].group_size = tasks[MESH_BACKWARD].group_size = profile->strip_group;
    fmx_status status = FMX_OK;
    if (simulation->exchange.atom_totals && !sums_last) {
        memcpy(simulation->tasks + mesh_stage(2 + number, 0), tasks, MESH_STAGES * sizeof *tasks);
        status = find_kernels(simulation, 2 + number, fused, error);
    }
    if (status || (fused && simulation->resources->joint && number == 0))
        return status;
    return find_kernels(simulation, number, fused, error);
}

fmx_status mesh_prepare(struct simulation *simulation, int number, fmx_error *error)
{
    struct resources *resources = simulation->resources;
    struct mesh_view *mesh = &simulation->view.meshes[number];
    struct mesh *plan = &simulation->meshes[number];
    for (int axis = 0; axis < 3; axis++)
        mesh->axes[axis].size = plan->grid[axis];
    plan->stencil_bound = pow(b_spline(plan->order, plan->order / 2.0), 3);
    const bool fused = !resources->fft_library && shape_fused(&resources->device, mesh);
    const unsigned strips = fused ? 1 : shape_strips(&resources->device, mesh);

    float (*pieces)[4] =
        image_add(&simulation->image, (SPECTRUM_PIECES + 1) * sizeof *pieces, &mesh->pieces);
    if (!pieces)
        return fail_out_of_memory(error);
    mesh->pieces_per_wave = plan->field == FIELD_DISPERSION
                                ? dispersion_spectrum(plan->alpha, pieces)
                                : splitting_spectrum(&simulation->splitting, pieces);
    fmx_status status = FMX_OK;
    for (int axis = 0; !status && axis < 3; axis++)
        status = add_axis_tables(simulation, plan, mesh, axis, error);
    if (!status && !fused)
        status = arena_allocate(&resources->arena, simulation->quota, &plan->fft_charge, 0,
                                fft_bytes(plan->grid), error);
    if (!status && !fused)
        status = fft_create(&plan->fft, &resources->device,
                            resources->fft_library ? resources->fft_library : &vkfft_library,
                            plan->grid, error);
    return status ? status : set_tasks(simulation, number, fused, strips, error);
}

/* The atoms that touch one grid point were, at the search, within a stencil's width and the limit
 * of movement either way. That covers few crowd cells, none fuller than the fullest. */
float mesh_scale(const struct simulation *simulation, int number, const fmx_box *box)
{
    const struct mesh *plan = &simulation->meshes[number];
    const struct view *view = &simulation->view;
    double cells = 1;
    for (int axis = 0; axis < 3; axis++) {
        const double width = (double)plan->order / plan->grid[axis] +
                             2 * (view->list.move_limit + view->list.slack) / box_height(box, axis);
        cells *= fmin(ceil(width * view->list.crowd_cells[axis]) + 1, view->list.crowd_cells[axis]);
    }
    return 0.99 * INT32_MAX * plan->level_scale / (cells * plan->stencil_bound);
}
