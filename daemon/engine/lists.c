/* Sizes a system's pair lists and decides how long they live. */
#include "daemon/engine/lists.h"

#include "daemon/engine/box.h"
#include "daemon/engine/image.h"
#include "proto/error.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* The lists' buffers, as parts of the cut-off. Small systems share a batch with many others, all of
 * which wait for a search of one, so theirs are rarer (H100, water). */
#define OUTER_BUFFER 0.38
#define SMALL_OUTER_BUFFER 0.48
#define INNER_BUFFER 0.04
#define CORE_BUFFER 0.0

/* In edges of a cube that holds a cluster. Up to this length its lists are like any other's. */
#define BAY_LENGTH 2.5

/* Columns that are wider than this, in the same unit, make clusters flat and their lists long. */
#define MAX_COLUMN_WIDTH 1.5

/* Beyond any two coordinates that are accepted, and short of an empty slot. */
#define BOUNDLESS_RADIUS 1e7

/* In atoms per nm^3, against 100 for water and 176 for diamond. */
#define MAX_DENSITY 1000.0

enum {
    SMALL_ATOMS = 8192,
    MAX_CROWD = 8192,        /* atoms in a cube a cut-off wide */
    MIN_CROWD_LIMIT = 256,   /* however small the cell */
    LEAST_TELLING_CROWD = 8, /* fewer atoms to a cell say nothing of the density */
    /* Fewer atoms in a column, or in a crowd cell, are no reason to abort a search. */
    MIN_EXPECTED_COLUMN_LIMIT = 256,
    MIN_EXPECTED_CELL_LIMIT = 32,
    MAX_LIST = 65536, /* entries of one cluster; bounds how often an atom is listed too */
    STRIDE_STEP = 32,
};

static u32 stride_for(double entries)
{
    return ((u32)fmin(entries, MAX_LIST) + STRIDE_STEP - 1) / STRIDE_STEP * STRIDE_STEP;
}

static u32 whole_count(double count)
{
    return (u32)fmax(count, 1);
}

static double from_squared_bits(u32 bits)
{
    float square;
    memcpy(&square, &bits, sizeof square);
    return sqrtf(square);
}

static double crowd_cell_volume(const struct list_view *sizes, const fmx_box *box)
{
    return box_volume(box) / sizes->crowd_cells[0] / sizes->crowd_cells[1] / sizes->crowd_cells[2];
}

/* The most atoms that a crowd cell may hold. */
static u32 get_cell_limit(const struct lists *lists, const struct list_view *sizes,
                          const fmx_box *box)
{
    const double densest = fmin(MAX_DENSITY, MAX_CROWD / pow(lists->cutoff, 3));
    return fmin(fmax(densest * crowd_cell_volume(sizes, box), MIN_CROWD_LIMIT), UINT16_MAX);
}

/* A cluster reaches about as far as a sphere that is wider by 0.55 of its edge. The longest
 * lists in a liquid are a third above the mean. */
static double longest_list(const struct lists *lists, double density, double radius)
{
    const double reach = radius + 0.55 * cbrt(lists->cluster_size / density);
    return 1.35 * density * (2 * M_PI / 3) * reach * reach * reach;
}

/* A list's length comes before its entries. */
static u32 perturbed_stride(const struct view *view, double neighbours)
{
    return view->perturbed.shares ? stride_for(neighbours / view->perturbed.shares + 2) : 0;
}

static void size_without_cutoff(const struct lists *lists, struct view *view)
{
    struct list_view *sizes = &view->list;
    sizes->rows = sizes->layers = sizes->crowd_table_size = 1;
    sizes->crowd_cells[0] = sizes->crowd_cells[1] = sizes->crowd_cells[2] = 1;
    sizes->crowd_limit = sizes->column_limit = lists->atom_count;
    sizes->core_radius = sizes->inner_radius = sizes->outer_radius = BOUNDLESS_RADIUS;
    sizes->move_limit = sizes->stray_limit = sizes->bay_length = FLT_MAX;
    if (!sizes->masked_stride) {
        sizes->masked_stride = 4 * STRIDE_STEP;
        sizes->list_stride = sizes->masked_stride + stride_for(lists->atom_count);
        sizes->perturbed_stride = perturbed_stride(view, lists->atom_count);
    }
}

static double get_density(const struct lists *lists, const fmx_box *box)
{
    return fmax(lists->density, lists->atom_count / box_volume(box));
}

/* The edge of a cube that holds a cluster where the atoms are. A density that is too low to be
 * measured is taken as one atom in a cube a cut-off wide. */
static double get_cluster_edge(const struct lists *lists)
{
    return cbrt(lists->cluster_size / fmax(lists->density, pow(lists->cutoff, -3)));
}

/* There are never more columns than clusters, so that empty slots cannot outnumber the atoms. */
static double get_max_column_count(const struct lists *lists)
{
    return ceil((double)lists->atom_count / lists->cluster_size);
}

/* As wide as a cube that holds a cluster, unless that makes too many. */
static double get_uniform_width(const struct lists *lists, const fmx_box *box)
{
    return fmax(cbrt(lists->cluster_size / get_density(lists, box)),
                sqrt(box->vectors[1][1] * box->vectors[2][2] / get_max_column_count(lists)));
}

static void size_uniform_columns(const struct lists *lists, const fmx_box *box,
                                 struct list_view *sizes)
{
    const double width = box->vectors[1][1], height = box->vectors[2][2];
    const double edge = get_uniform_width(lists, box), most_columns = get_max_column_count(lists);
    /* The counts stay while they are near enough, or a barostat would keep flipping them. */
    if (fabs(sizes->rows - width / edge) > 0.7 || fabs(sizes->layers - height / edge) > 0.7 ||
        !sizes->rows) {
        sizes->rows = whole_count(fmin(round(width / edge), most_columns));
        sizes->layers = whole_count(fmin(round(height / edge), most_columns / sizes->rows));
    }
}

static bool has_box_changed_much(const fmx_box *before, const fmx_box *after)
{
    return fmin(box_least_stretch(before, after), box_least_stretch(after, before)) < 0.9;
}

/* A search is aborted if a column is far longer than those that the sizes were chosen for. */
static fmx_status size_columns(struct lists *lists, const fmx_box *box, const float *positions,
                               struct list_view *sizes, fmx_error *error)
{
    double limit = fmax(2.0 * lists->longest_column, MIN_EXPECTED_COLUMN_LIMIT);
    sizes->has_edge_table = lists->is_sparse;
    if (!lists->is_sparse) {
        edge_table_free(&lists->table);
        size_uniform_columns(lists, box, sizes);
        limit = fmax(limit,
                     4 * get_density(lists, box) * box_volume(box) / sizes->rows / sizes->layers);
    } else {
        if (lists->is_resizing || !lists->table.edges ||
            has_box_changed_much(&lists->fitted_in, box)) {
            const struct column_limits limits = {get_cluster_edge(lists),
                                                 get_max_column_count(lists)};
            if (edge_table_fit(&lists->table, positions, lists->atom_count, box, limits, error))
                return FMX_ERROR_LIMIT;
            lists->fitted_in = *box;
            lists->is_resizing = true;
        }
        sizes->rows = lists->table.row_count;
        sizes->layers = lists->table.layer_count;
    }
    sizes->column_limit = lists->is_resizing ? lists->atom_count : fmin(limit, lists->atom_count);
    return FMX_OK;
}

/* The kernels widen a list by the rounding at its cluster's own position. This covers the rest: a
 * neighbour is up to a radius further out, and in a skewed box its image differs on every axis. */
static double get_radius_slack(const struct lists *lists, const fmx_box *box)
{
    const double (*v)[3] = box->vectors;
    return 16 * FLT_EPSILON * (3 * lists->cutoff + fabs(v[1][0]) + fabs(v[2][0]) + fabs(v[2][1]));
}

static void size_with_cutoff(const struct lists *lists, const fmx_box *box, struct view *view)
{
    struct list_view *sizes = &view->list;
    const double length = box->vectors[0][0], width = box->vectors[1][1];
    const double height = box->vectors[2][2], density = get_density(lists, box);
    double cells = 1;
    for (int axis = 0; axis < 3; axis++) {
        sizes->crowd_cells[axis] = whole_count(fmin(box_height(box, axis) / lists->cutoff, 1e6));
        cells *= sizes->crowd_cells[axis];
    }
    sizes->crowd_table_size = fmin(cells, lists->atom_count);
    /* As with a long column, a far higher density than expected aborts a search. */
    const double expected_limit =
        fmax(8 * density * crowd_cell_volume(sizes, box),
             fmax(2.0 * lists->max_cell_atom_count, MIN_EXPECTED_CELL_LIMIT));
    sizes->crowd_limit =
        fmin(get_cell_limit(lists, sizes, box), lists->is_resizing ? INFINITY : expected_limit);

    /* A position is rounded a few times on its way into a list, each time at the box's scale. */
    sizes->slack = 8 * FLT_EPSILON * (length + width + height);
    const double buffer = lists->atom_count < SMALL_ATOMS ? SMALL_OUTER_BUFFER : OUTER_BUFFER;
    sizes->outer_radius = lists->cutoff * (1 + buffer) + get_radius_slack(lists, box);
    sizes->core_radius = lists->cutoff * (1 + CORE_BUFFER);
    sizes->inner_radius = lists->cutoff * (1 + INNER_BUFFER) + get_radius_slack(lists, box);
    sizes->bay_length = BAY_LENGTH * cbrt(lists->cluster_size / density);
    sizes->skew = box->vectors[2][1] / width;
    if (!sizes->masked_stride) {
        sizes->spare_bays = get_max_column_count(lists) / 32 + MAX_BAYS;
        sizes->perturbed_stride =
            perturbed_stride(view, 2 * longest_list(lists, density, sizes->outer_radius));
        sizes->masked_stride = 2 * STRIDE_STEP;
        sizes->list_stride =
            sizes->masked_stride + stride_for(longest_list(lists, density, sizes->inner_radius));
        sizes->shell_stride = stride_for(longest_list(lists, density, sizes->outer_radius) -
                                         longest_list(lists, density, sizes->core_radius));
    }
}

static float displacement_limit(const struct lists *lists, double radius, const fmx_box *made_in,
                                const fmx_box *box)
{
    const double slack = get_radius_slack(lists, &lists->searched_in);
    return (box_least_stretch(made_in, box) * radius - lists->cutoff - slack) / 2;
}

fmx_status lists_plan(struct lists *lists, const fmx_box *box, const float *positions,
                      struct view *view, fmx_error *error)
{
    struct list_view *sizes = &view->list;
    if (lists->valid) {
        view->flags |= STEP_HAS_LISTS;
        if (!lists->cutoff)
            return FMX_OK;
        sizes->move_limit =
            displacement_limit(lists, sizes->outer_radius, &lists->searched_in, box);
        sizes->stray_limit = displacement_limit(lists, sizes->inner_radius, &lists->pruned_in, box);
        if (lists->moved + lists->pace < sizes->move_limit)
            return FMX_OK;
    }
    view->flags |= STEP_SEARCH;
    if (lists->oversized)
        sizes->masked_stride = 0;
    if (lists->cutoff) {
        const fmx_status status = size_columns(lists, box, positions, sizes, error);
        if (status)
            return status;
        size_with_cutoff(lists, box, view);
        sizes->move_limit = (sizes->outer_radius - lists->cutoff) / 2;
    } else {
        size_without_cutoff(lists, view);
    }
    const u32 slots = lists->atom_count + (lists->cluster_size - 1) * sizes->rows * sizes->layers;
    sizes->slot_capacity = slots / lists->cluster_size * lists->cluster_size;
    return FMX_OK;
}

uint64_t lists_lay_out(const struct lists *lists, const struct view *view,
                       struct list_arrays *arrays)
{
    const struct list_view *sizes = &view->list;
    const uint64_t columns = (uint64_t)sizes->rows * sizes->layers, slots = sizes->slot_capacity;
    const uint64_t clusters = lists_most_clusters(lists, sizes),
                   bays = clusters + sizes->spare_bays;
    struct image image = {0};
    arrays->edges = image_reserve(&image, edge_table_get_bytes(&lists->table));
    arrays->column_counts = image_reserve(&image, columns * sizeof(u32));
    arrays->column_starts = image_reserve(&image, (columns + 1) * sizeof(u32));
    arrays->clusters = image_reserve(&image, clusters * sizeof(struct cluster));
    arrays->positions = image_reserve(&image, slots * 4 * sizeof(float));
    arrays->tags = image_reserve(&image, slots * sizeof(u32));
    arrays->atoms = image_reserve(&image, slots * sizeof(u32));
    arrays->sums = image_reserve(&image, slots * 2 * sizeof(u64));
    arrays->partials = image_reserve(&image, clusters * sizeof(struct partial));
    /* With at least 64 entries a cluster, it also has room for the sort's two copies. */
    arrays->entries = image_reserve(&image, bays * sizes->list_stride * sizeof(u32));
    arrays->shells = image_reserve(&image, bays * sizes->shell_stride * sizeof(u32));
    arrays->masks = image_reserve(&image, bays * sizes->masked_stride);
    arrays->perturbed = image_reserve(&image, (uint64_t)view->perturbed.groups *
                                                  sizes->perturbed_stride * sizeof(u32));
    return image.bytes;
}

/* The density that the average atom sees, which in a slab or a droplet is above the mean. */
static void learn_density(struct lists *lists, const fmx_box *box, const struct findings *found,
                          const struct list_view *sizes)
{
    const double crowd = 64.0 * found->crowd_squares / lists->atom_count;
    const double density = crowd / crowd_cell_volume(sizes, box);
    lists->oversized = lists->density > 2 * density;
    if (crowd < LEAST_TELLING_CROWD || density < 1.3 * lists->atom_count / box_volume(box))
        lists->density = 0;
    else if (density > 1.2 * lists->density || 1.2 * density < lists->density)
        lists->density = density;
}

static fmx_status check_density(const struct lists *lists, const fmx_box *box,
                                const struct findings *found, const struct list_view *sizes,
                                fmx_error *error)
{
    const u32 cell_limit = get_cell_limit(lists, sizes, box);
    if (found->crowd_atoms > cell_limit)
        return fail(error, FMX_ERROR_LIMIT,
                    "the density is too high: %u atoms lie within %.3g nm^3, and the limit is %u",
                    found->crowd_atoms, crowd_cell_volume(sizes, box), cell_limit);
    if (found->dense_column && lists->is_resizing)
        return fail(error, FMX_ERROR_LIMIT,
                    "the density is too uneven: more than %d atoms lie within %.3g nm along x in "
                    "one column of the pair search",
                    MAX_COLUMN_SECTION, 2 * sizes->outer_radius);
    return FMX_OK;
}

/* Takes in how a search found the atoms to be distributed, even if it was aborted. */
static void learn_distribution(struct lists *lists, const fmx_box *box,
                               const struct findings *found, const struct list_view *sizes)
{
    learn_density(lists, box, found, sizes);
    const double mean_column = (double)lists->atom_count / sizes->rows / sizes->layers;
    const bool was_sparse = lists->is_sparse;
    lists->is_sparse =
        get_uniform_width(lists, box) > MAX_COLUMN_WIDTH * get_cluster_edge(lists) &&
        (was_sparse || found->longest_column > 4 * (mean_column + lists->cluster_size));
    if (lists->is_resizing) {
        lists->longest_column = found->longest_column;
        lists->max_cell_atom_count = found->crowd_atoms;
    }
    lists->is_resizing = found->is_void || (lists->is_sparse && !was_sparse);
    lists->oversized |= lists->is_resizing;
}

static u32 longest_overflow(const struct findings *found)
{
    return fmax(fmax(found->masked_needed, found->perturbed_needed),
                fmax(found->plain_needed, found->shell_needed));
}

static fmx_status grow(const struct findings *found, struct list_view *sizes, fmx_error *error)
{
    const double margin = 1.1;
    /* Which clusters went short is a matter of timing, so their needs must not count. */
    if (found->spare_bays > sizes->spare_bays) {
        sizes->spare_bays = margin * found->spare_bays + 2 * MAX_BAYS;
        return FMX_OK;
    }
    const u32 needed = longest_overflow(found);
    if (needed > MAX_LIST)
        return fail(error, FMX_ERROR_LIMIT,
                    "the density is too high for the cut-off: a cluster of atoms has %u "
                    "neighbours, and the limit is %d",
                    needed, MAX_LIST);
    u32 plain = sizes->list_stride - sizes->masked_stride;
    if (found->plain_needed)
        plain = stride_for(margin * found->plain_needed);
    if (found->masked_needed)
        sizes->masked_stride = stride_for(margin * found->masked_needed);
    if (found->shell_needed)
        sizes->shell_stride = stride_for(margin * found->shell_needed);
    if (found->perturbed_needed)
        sizes->perturbed_stride = stride_for(margin * found->perturbed_needed);
    sizes->list_stride = sizes->masked_stride + plain;
    return FMX_OK;
}

fmx_status lists_learn(struct lists *lists, const fmx_box *box, const struct findings *found,
                       struct view *view, bool *repeat, fmx_error *error)
{
    const bool searched = view->flags & STEP_SEARCH;
    const double moved = from_squared_bits(found->moved_squared);
    if (lists->valid)
        lists->pace = fmax(lists->moved == 0 ? 0 : lists->pace, moved - lists->moved);
    const bool has_overflowed =
        longest_overflow(found) || found->spare_bays > view->list.spare_bays;
    *repeat = found->is_void || has_overflowed;
    lists->valid = !*repeat;
    if (searched && lists->cutoff) {
        const fmx_status status = check_density(lists, box, found, &view->list, error);
        if (status)
            return status;
        learn_distribution(lists, box, found, &view->list);
        /* Lists on unsuitable columns serve this step at most, and say nothing of the next sizes.
         */
        lists->valid &= !lists->is_resizing;
    }
    if (*repeat)
        return found->is_void || lists->is_resizing ? FMX_OK : grow(found, &view->list, error);

    if (searched)
        lists->searched_in = *box;
    /* A step that is done again has moved by rounding alone. */
    lists->moved = searched || moved <= get_radius_slack(lists, box) ? 0 : moved;
    if (found->pruned)
        lists->pruned_in = *box;
    return FMX_OK;
}
