/*
 * Finds the atoms within the outer radius of each cluster. Those within the core radius go straight
 * into its list, where they stay until the next search; the others make up its shell, to be pruned.
 *
 * A pair is listed once, by the cluster that comes first in layer, then row, then place along the
 * column, counting on through the periodic images. The host defines DIVIDED (see
 * kernels/regions.h) and PERTURBED: such atoms are left out, for kernels/perturbed.h.
 */
#include "columns.h"
#include "exclusions.h"
#include "reach.h"
#include "regions.h"

/* Slots that may be excluded from the cluster, by their low bits. A false hit costs only time. */
enum { SUSPECT_WORDS = 256 };

struct search_scratch {
    uint suspects[SUSPECT_WORDS];
    uint run_ends[PAIR_GROUP], run_entries[PAIR_GROUP];
    uint votes[VOTE_WORDS];
};

/* A cluster that spans a gap can be so long, in outer radii, that reach_limit would take in a
 * shell of atoms that are out of reach. */
#define LONG_CLUSTER_RADII 32.f

/* The cluster's bounds, and the block of column images that may hold its neighbours. */
struct surroundings {
    float3 low, high;
    float radius;
    int own_row, own_layer;
    int2 first_rows; /* in the brick, and in its next image along z */
    uint rows, layers, images;
};

INLINE struct surroundings surroundings_of(struct job job)
{
    const global struct view *view = job.view;
    const global float4 *atoms = LISTS(float4, positions) + job.group * CLUSTER_SIZE;
    const uint column = LISTS(struct cluster, clusters)[job.group].column;
    struct surroundings s = {.low = atoms[0].xyz, .high = atoms[0].xyz};
    for (uint k = 0; k < CLUSTER_SIZE; k++) {
        const float3 atom = atoms[atoms[k].x < FAR_AWAY ? k : 0].xyz;
        s.low = fmin(s.low, atom - 2 * get_rounding_margin(atom));
        s.high = fmax(s.high, atom + 2 * get_rounding_margin(atom));
    }
    s.radius = view->list.outer_radius * (1 + 1e-5f);
    s.own_row = (int)(column % view->list.rows);
    s.own_layer = (int)(column / view->list.rows);
    s.rows = s.layers = s.images = 1;
    if (!view->periodic)
        return s;
    const struct bins rows = get_rows(job);
    const float2 offsets = (float2)(0, view->box.zy);
    const float2 low = (s.low.y - s.radius - offsets) * view->inverse.yy;
    const float2 high = (s.high.y + s.radius - offsets) * view->inverse.yy;
    const int last_layer = find_bin(get_layers(job), (s.high.z + s.radius) * view->inverse.zz);
    s.first_rows = find_bin(rows, low.x);
    s.rows = (uint)(find_bin(rows, high.x) - s.first_rows.x + 1);
    if (last_layer >= (int)view->list.layers && view->box.zy != 0) {
        s.first_rows.y = find_bin(rows, low.y);
        s.rows = max(s.rows, (uint)(find_bin(rows, high.y) - s.first_rows.y + 1));
    }
    s.layers = (uint)(last_layer - s.own_layer + 1);
    s.images = (uint)((s.high.x - s.low.x + 2 * s.radius) * view->inverse.xx) + 2;
    return s;
}

/* The clusters from span.x up to span.y, narrowed to those that overlap `low` to `high` in x. */
INLINE uint2 narrow(const global struct cluster *clusters, uint2 span, float low, float high)
{
    uint first = span.x, end = span.x;
    for (uint step = 1u << (31 - clz((span.y - span.x) | 1)); step; step /= 2) {
        if (first + step <= span.y && clusters[first + step - 1].x_high < low)
            first += step;
        if (end + step <= span.y && clusters[end + step - 1].x_low <= high)
            end += step;
    }
    return (uint2)(first, max(first, end));
}

INLINE uint shift_code(int3 images)
{
    return (uint)((images.z * (2 * MAX_SHIFT_Y + 1) + images.y + MAX_SHIFT_Y) *
                      (2 * MAX_SHIFT_X + 1) +
                  images.x + MAX_SHIFT_X);
}

/* The candidates in one column image: their first list entry and their number. */
INLINE uint2 find_run(struct job job, const struct surroundings *s, uint index)
{
    const global struct view *view = job.view;
    const struct triangle box = view->box;
    const int rows = (int)view->list.rows, layers = (int)view->list.layers;
    const uint own_slot = job.group * CLUSTER_SIZE;
    if (!view->periodic)
        return (uint2)(shift_code(0) << SLOT_BITS | own_slot,
                       view->found.cluster_count * CLUSTER_SIZE - own_slot);

    int3 image;
    const int layer = s->own_layer + (int)(index / s->rows % s->layers);
    image.z = layer / layers;
    const int row = (image.z ? s->first_rows.y : s->first_rows.x) + (int)(index % s->rows);
    image.y = (row + (MAX_SHIFT_Y + 1) * rows) / rows - (MAX_SHIFT_Y + 1);
    if (image.z > 1 || abs(image.y) > MAX_SHIFT_Y)
        return 0;

    const uint brick_row = (uint)(row - image.y * rows);
    const uint brick_layer = (uint)(layer - image.z * layers);
    const float2 y = (get_bin_bounds(get_rows(job), brick_row) + (float)image.y) * box.yy +
                     (float)image.z * box.zy;
    const float z = (get_bin_bounds(get_layers(job), brick_layer).x + (float)image.z) * box.zz;
    const float gap_y = fmax(0, fmax(y.x - s->high.y, s->low.y - y.y));
    const float gap_z = fmax(0, z - s->high.z);
    const float room = s->radius * s->radius - gap_y * gap_y - gap_z * gap_z;
    if (room <= 0 || (layer == s->own_layer && row < s->own_row))
        return 0;

    const float skew = (float)image.z * box.zx + (float)image.y * box.yx;
    const float low = s->low.x - sqrt(room) - skew, high = s->high.x + sqrt(room) - skew;
    image.x = (int)floor(low * view->inverse.xx + 0.5f) + (int)(index / (s->rows * s->layers));
    const float shift = (float)image.x * box.xx;
    const bool own_column = layer == s->own_layer && row == s->own_row;
    if (high < shift - 0.5f * box.xx || (own_column && image.x < 0) || abs(image.x) > MAX_SHIFT_X)
        return 0;

    const uint column = brick_layer * (uint)rows + brick_row;
    uint2 span = vload2(0, LISTS(uint, column_starts) + column) / (uint)CLUSTER_SIZE;
    if (own_column && image.x == 0)
        span.x = job.group;
    span = narrow(LISTS(struct cluster, clusters), span, low - shift, high - shift) *
           (uint)CLUSTER_SIZE;
    return (uint2)(shift_code(image) << SLOT_BITS | span.x, span.y - span.x);
}

INLINE uint slot_of(struct job job, uint atom)
{
    return HOME(uint4, searched_at)[atom].w;
}

INLINE void mark_suspects(struct job job, local uint *suspects)
{
    const uint sharers = max(PAIR_GROUP / CLUSTER_SIZE, 1);
    FOR_EACH_IN_TEAM(k, SUSPECT_WORDS)
        suspects[k] = 0;
    team_barrier();
    FOR_EACH_IN_TEAM(k, CLUSTER_SIZE * sharers) {
        const uint own = job.group * CLUSTER_SIZE + k / sharers, atom = LISTS(uint, atoms)[own];
        atomic_or(suspects + own / 32 % SUSPECT_WORDS, 1u << own % 32);
        const uint2 span = atom == UINT_MAX ? 0 : partners_of(job, atom);
        for (uint n = span.x + k % sharers; n < span.y; n += sharers) {
            const uint slot = slot_of(job, HOME(uint, exclusions)[n]);
            atomic_or(suspects + slot / 32 % SUSPECT_WORDS, 1u << slot % 32);
        }
    }
    team_barrier();
}

/* An atom of a rigid body may have thousands of partners. Those are searched, not walked. */
enum { LONGEST_WALK = 48 };

/* The cluster's atoms that interact with the entry. */
INLINE uchar mask_of(struct job job, struct claim claim, uint entry)
{
    const uint slot = entry & SLOT_MASK;
    const bool own = slot / CLUSTER_SIZE == job.group && entry >> SLOT_BITS == shift_code(0);
    uint mask =
        ((1u << (own ? slot % CLUSTER_SIZE : CLUSTER_SIZE)) - 1) & claimed_pairs(job, claim, slot);
    const uint atom = LISTS(uint, atoms)[slot];
    const uint2 span = partners_of(job, atom);
    if (span.y - span.x > LONGEST_WALK) {
        for (uint k = 0; k < CLUSTER_SIZE; k++)
            mask &= ~((uint)is_excluded(job, atom, LISTS(uint, atoms)[job.group * CLUSTER_SIZE + k])
                      << k);
        return (uchar)mask;
    }
    UNROLL_BY(4)
    for (uint n = span.x; n < span.y; n++) {
        const uint partner = slot_of(job, HOME(uint, exclusions)[n]);
        mask &= ~((uint)(partner / CLUSTER_SIZE == job.group) << partner % CLUSTER_SIZE);
    }
    return (uchar)mask;
}

struct harvest {
    struct appender masked, core, shell;
    float core_limit, outer_limit;
    bool is_long;
    struct claim claim;
};

struct candidate {
    uint entry;
    float3 position, shift;
};

/* Fetches a candidate of the runs in the scratch. `run` only ever moves on. */
INLINE struct candidate fetch_candidate(const global float4 *positions, const global float4 *shifts,
                                        const local struct search_scratch *scratch, uint number,
                                        uint *run)
{
    while (number >= scratch->run_ends[*run])
        ++*run;
    const uint entry = scratch->run_entries[*run] + number;
    return (struct candidate){entry, ELEMENT(float4, positions, entry & SLOT_MASK).xyz,
                              ELEMENT(float4, shifts, entry >> SLOT_BITS).xyz};
}

/* As reach_square, at any length of the cluster, and less the rounding margin of each atom. */
INLINE float get_min_squared_distance(const global float4 *atoms, float3 point)
{
    float least = FAR_AWAY;
    UNROLL_BY(1)
    for (uint k = 0; k < CLUSTER_SIZE; k++)
        least = fmin(least,
                     sqrt(squared(point - atoms[k].xyz)) - 2 * get_rounding_margin(atoms[k].xyz));
    return least > 0 ? least * least : 0;
}

/* Tests the candidates, each fetched a round ahead, and lists those in reach. */
INLINE void sift_runs(struct job job, const struct reach *reach, struct harvest *harvest,
                      local struct search_scratch *scratch)
{
    const global float4 *positions = LISTS(float4, positions), *shifts = HOME(float4, shifts);
    const uint total = scratch->run_ends[PAIR_GROUP - 1];
    if (total == 0)
        return;
    uint run = 0;
    struct candidate next =
        fetch_candidate(positions, shifts, scratch, min(team_item(), total - 1), &run);
    for (uint first = 0; first < total; first += PAIR_GROUP) {
        const uint entry = next.entry, slot = entry & SLOT_MASK, number = first + team_item();
        const float3 position = next.position + next.shift;
        next =
            fetch_candidate(positions, shifts, scratch, min(number + PAIR_GROUP, total - 1), &run);
        const float square =
            harvest->is_long
                ? get_min_squared_distance(positions + job.group * CLUSTER_SIZE, position)
                : reach_square(reach, position);
        const uint claimed =
            PERTURBED && is_perturbed(job, slot) ? 0 : claimed_pairs(job, harvest->claim, slot);
        const bool near = (square < harvest->outer_limit) & (number < total) &
                          (position.x < FAR_AWAY / 2) & (claimed != 0);
        const bool suspect = (scratch->suspects[slot / 32 % SUSPECT_WORDS] >> slot % 32 & 1) |
                             (claimed != WHOLE_CLUSTER);
        const bool in_core = square < harvest->core_limit;
        /* Most rounds have none, which a warp finds out at no cost. */
        if (!PTX || team_count(near & suspect, scratch->votes).total)
            append(&harvest->masked, entry, near & suspect, true, scratch->votes);
        append(&harvest->core, entry, near & !suspect & in_core, false, scratch->votes);
        append(&harvest->shell, entry, near & !suspect & !in_core, false, scratch->votes);
    }
}

/* Works out the masks and records the lists' lengths. */
INLINE void close_lists(struct job job, const struct harvest *harvest)
{
    global struct cluster *cluster = LISTS(struct cluster, clusters) + job.group;
    global uchar *masks = bay_masks(job, cluster->first_bay);
    const uint room = harvest->masked.room, masked = min(harvest->masked.count, room);
    team_barrier_global();
    FOR_EACH_IN_TEAM(k, masked)
        masks[room - 1 - k] = mask_of(job, harvest->claim, harvest->masked.entries[room - 1 - k]);
    if (team_item() != 0)
        return;
    global struct findings *found = &job.view->found;
    cluster->masked_count = append_close(&harvest->masked, *cluster, &found->masked_needed);
    cluster->core_end = masked + append_close(&harvest->core, *cluster, &found->plain_needed);
    cluster->shell_count = append_close(&harvest->shell, *cluster, &found->shell_needed);
}

/* One group a cluster. Each work item finds a run of candidates; all then test them together. */
KERNEL(PAIR_GROUP) search(JOB_ARGUMENTS)
{
    local struct search_scratch scratch;
    const struct job job = FIND_JOB();
    const global struct list_view *sizes = &job.view->list;
    if (step_is_void(job.view) || job.group >= job.view->found.cluster_count)
        return;
    mark_suspects(job, scratch.suspects);
    const struct surroundings around = surroundings_of(job);
    struct reach reach;
    reach_set(&reach, LISTS(float4, positions) + job.group * CLUSTER_SIZE);
    const struct cluster cluster = LISTS(struct cluster, clusters)[job.group];
    const float2 radii = (float2)(sizes->core_radius, sizes->outer_radius);
    const bool is_long = sqrt(reach.extent_squared) > LONG_CLUSTER_RADII * radii.y;
    struct harvest harvest = {
        {bay_entries(job, cluster.first_bay), 0, masked_room(job, cluster)},
        plain_entries(job, cluster, 0),
        {bay_shell(job, cluster.first_bay), 0, cluster.bays * sizes->shell_stride},
        is_long ? radii.x * radii.x : reach_limit(&reach, radii.x),
        is_long ? radii.y * radii.y : reach_limit(&reach, radii.y),
        is_long,
        claim_of(job)};

    const uint runs = harvest.claim.not_above ? around.rows * around.layers * around.images : 0;
    for (uint first = 0; first < runs; first += PAIR_GROUP) {
        const uint index = first + team_item();
        const uint2 run = index < runs ? find_run(job, &around, index) : 0;
        group_running_sums(scratch.run_ends, run.y, PAIR_GROUP);
        scratch.run_entries[team_item()] = run.x + run.y - scratch.run_ends[team_item()];
        team_barrier();
        sift_runs(job, &reach, &harvest, &scratch);
        team_barrier();
    }
    close_lists(job, &harvest);
}
