/* The first stage: copies the client's positions, checks them, sees how far they have moved, and
 * clears the sums. Ahead of a search, it bins the atoms. */
#include "columns.h"
#include "sites.h"

INLINE void write_shifts(struct job job)
{
    const int width = 2 * MAX_SHIFT_X + 1, height = 2 * MAX_SHIFT_Y + 1;
    FOR_EACH(code, SHIFT_AWAY + 1, ATOM_GROUP) {
        const int row = (int)code / width;
        const int3 images =
            (int3)((int)code % width - MAX_SHIFT_X, row % height - MAX_SHIFT_Y, row / height);
        const float3 shift = transform(job.view->box, convert_float3(images));
        HOME(float4, shifts)[code] = (float4)(code == SHIFT_AWAY ? (float3)(-FAR_AWAY) : shift, 0);
    }
}

/* With more cells than atoms, cells share their counts. They are scrambled first, or all those
 * along a rod or a sheet could share one. */
INLINE uint crowd_of(const global struct list_view *list, uint cell)
{
    const global uint *cells = list->crowd_cells;
    if ((ulong)cells[0] * cells[1] * cells[2] <= list->crowd_table_size)
        return cell;
    cell *= 0x9e3779b1;
    return mul_hi((cell ^ cell >> 15) * 0x85ebca6b, list->crowd_table_size);
}

/* Counts the atom into its column and its crowd cell. Until the sort, `pruned_at` holds the
 * wrapped position and `searched_at` the column and the order of arrival in it. */
INLINE void bin_atom(struct job job, uint atom, float3 position, float charge)
{
    const global struct view *view = job.view;
    const global struct list_view *list = &view->list;
    /* Once is not enough for an atom so far out that its quotient is rounded. */
    position = wrap(view, wrap(view, position));
    const uint column =
        find_bin_in_brick(get_layers(job), position.z * view->inverse.zz) * list->rows +
        find_bin_in_brick(get_rows(job), position.y * view->inverse.yy);
    const uint arrival = atomic_inc(LISTS(uint, column_counts) + column);
    HOME(float4, pruned_at)[atom] = (float4)(position, 0);
    HOME(uint4, searched_at)[atom] = (uint4)(column, arrival, 0, 0);

    float3 s = transform(view->inverse, position);
    s -= floor(s);
    const global uint *cells = list->crowd_cells;
    const uint cell =
        (find_uniform_bin(s.z, cells[2]) * cells[1] + find_uniform_bin(s.y, cells[1])) * cells[0] +
        find_uniform_bin(s.x, cells[0]);
    global uint *crowd = HOME(uint, crowds) + 2 * crowd_of(list, cell);
    atomic_inc(crowd);
    atomic_add(crowd + 1, (uint)ceil(fabs(charge) * view->pair.charge_level_scale));
}

/* Once every atom is binned, gives each column a whole number of clusters. */
INLINE void place_columns(struct job job, local uint *sums)
{
    const uint columns = job.view->list.rows * job.view->list.layers;
    uint total = 0, longest = 0;
    for (uint first = 0; first < columns; first += ATOM_GROUP) {
        const uint column = first + work_item();
        const uint count = column < columns ? atomic_or(LISTS(uint, column_counts) + column, 0) : 0;
        const uint slots = (count + CLUSTER_SIZE - 1) / CLUSTER_SIZE * CLUSTER_SIZE;
        longest = max(longest, count);
        group_running_sums(sums, slots, ATOM_GROUP);
        if (column < columns)
            LISTS(uint, column_starts)[column] = total + sums[work_item()] - slots;
        total += sums[ATOM_GROUP - 1];
        group_barrier();
    }
    atomic_max(&job.view->found.longest_column, longest);
    if (work_item() == 0) {
        LISTS(uint, column_starts)[columns] = total;
        job.view->found.cluster_count = total / CLUSTER_SIZE;
    }
}

INLINE bool is_tame(float3 position)
{
    return all(fabs(position) <= MAX_COORDINATE);
}

/* Where an atom of the block is: as given, unless it is a site. A wild coordinate is left for its
 * own atom to report. */
INLINE float3 placed(struct job job, uint k, const local float *given)
{
    const global struct site_view *view = &job.view->site;
    const uint first = job.group * ATOM_BLOCK;
    const uint number = EXTENDED && view->count ? AT_HOME(uint, view->numbers)[first + k] : 0;
    if (!number || !is_tame(vload3(k, given)))
        return vload3(k, given);
    const global struct site *site = AT_HOME(struct site, view->sites) + number - 1;
    const global float *source = (global float *)job_exchange(job, job.view->positions);
    struct construction made;
    UNROLL
    for (uint n = 0; n < SITE_PARENTS; n++) {
        const uint parent = site->parents[n];
        const float3 at =
            parent - first < ATOM_BLOCK ? vload3(parent - first, given) : vload3(parent, source);
        made.parents[n] = is_tame(at) ? at : 0;
    }
    construct(job, site, &made);
    return made.parents[0] + made.site;
}

/* Sets the atom's charge for the step's lambda, and returns its largest at any lambda. */
INLINE float follow_lambda(struct job job, uint atom)
{
    const struct atom_states states = AT_HOME(struct atom_states, job.view->perturbed.states)[atom];
    global struct atom *atoms = HOME(struct atom, atoms);
    if (states.slope != 0)
        atoms[atom].charge = fma(step_lambda(job.view).x, states.slope, states.charge);
    return fmax(fabs(states.charge), fabs(states.charge + states.slope));
}

/* It leaves out what the anchor can have lost as a fractional position, which get_rounding_margin
 * covers. An atom at rest far from the origin would otherwise seem to move. */
INLINE float get_squared_displacement(float3 position, float3 anchor)
{
    return squared(fmax(fabs(position - anchor) - 2 * FLT_EPSILON * fabs(anchor), 0));
}

/* Returns the squares of the atom's displacements since the search and since the prune. */
INLINE float2 load_atom(struct job job, uint atom, float3 position)
{
    const global struct view *view = job.view;
    const uint flags = view->flags;
    const bool perturbed = EXTENDED && view->perturbed.count;
    const float most_charge = perturbed ? follow_lambda(job, atom) : 0;
    const struct atom properties = HOME(struct atom, atoms)[atom];
    const float4 searched_at = HOME(float4, searched_at)[atom];
    const float3 pruned_at = HOME(float4, pruned_at)[atom].xyz;
    const float old_scale = HOME(float, scales)[atom];
    const float scale = flags & STEP_KEEP_SCALES ? old_scale : view->force_scale;
    const struct triangle box = view->box, inverse = view->inverse;
    if (!is_tame(position)) {
        atomic_max(&job.view->found.bad_atom, view->atom_count - atom);
        position = 0;
    }
    HOME(float4, positions)[atom] = (float4)(position, properties.charge);
    if (scale != old_scale)
        HOME(float, scales)[atom] = scale;

    const float3 anchor = transform(box, searched_at.xyz);
    const float3 nearest = unshift(box, position, rint(transform(inverse, position - anchor)));
    if (flags & STEP_SEARCH) {
        bin_atom(job, atom, position, perturbed ? most_charge : properties.charge);
    } else {
        const uint slot = as_uint(searched_at.w);
        LISTS(float4, positions)[slot] = (float4)(nearest, properties.charge);
        if (scale != old_scale)
            LISTS(uint, tags)[slot] = as_uint(scale) | properties.type;
    }
    if (!(flags & STEP_HAS_LISTS))
        return 0;
    return (float2)(get_squared_displacement(nearest, anchor),
                    get_squared_displacement(nearest, transform(box, pruned_at)));
}

/* clang takes `is_last`, which another work item writes, for uninitialised. */
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wsometimes-uninitialized"
/* One group for each block of atoms. The client's memory is read once, here. */
KERNEL(ATOM_GROUP) load(JOB_ARGUMENTS)
{
    local float given[3 * ATOM_BLOCK];
    local uint largest[2], is_last;
    const struct job job = FIND_JOB();
    const uint first = job.group * ATOM_BLOCK, count = job_atom_count(job);
    const global float *source = (global float *)job_exchange(job, job.view->positions) + 3 * first;
    /* All of an item's reads are under way before it waits for one: they may cross the bus. */
    FOR_EACH(k, ATOM_BLOCK, ATOM_GROUP) {
        float values[3];
        UNROLL
        for (uint n = 0; n < 3; n++)
            values[n] = k + n * ATOM_BLOCK < 3 * count ? source[k + n * ATOM_BLOCK] : 0;
        UNROLL
        for (uint n = 0; n < 3; n++)
            given[k + n * ATOM_BLOCK] = values[n];
    }
    FOR_EACH(k, 2, ATOM_GROUP)
        largest[k] = 0;
    if (job.group == 0)
        write_shifts(job);
    /* Cleared now, in whole cache lines, they are still in the cache when the forces come. */
    FOR_EACH(k, count, ATOM_GROUP) {
        force_clear(sums_by_atom(job), first + k);
        UNROLL_BY(1)
        for (uint slot = first + k; slot < job.view->list.slot_capacity;
             slot += job.view->atom_count)
            force_clear(sums_by_slot(job), slot);
    }
    group_barrier();

    uint2 moved = 0;
    FOR_EACH(k, count, ATOM_GROUP)
        moved = max(moved, as_uint2(load_atom(job, first + k, placed(job, k, given))));
    local_max(largest, moved.x);
    local_max(largest + 1, moved.y);
    group_barrier_global();
    if (work_item() == 0) {
        global struct findings *found = &job.view->found;
        atomic_max(&found->moved_squared, largest[0]);
        atomic_max(&found->strayed_squared, largest[1]);
        is_last = job.view->flags & STEP_SEARCH &&
                  group_arrive(&found->blocks_loaded) + 1 == atom_block_count(job.view);
    }
    group_barrier();
    if (is_last)
        place_columns(job, (local uint *)given);
}
#pragma clang diagnostic pop
