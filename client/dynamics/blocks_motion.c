/* Moves the blocks: each is kicked, constrained and drifted while it is in the first-level cache.
 */
#include "client/dynamics/blocks.h"

#include "client/dynamics/impulses.h"
#include "client/dynamics/settle.h"

#include <string.h>

/* The loader picks the widest vectors that the processor has, too early for ThreadSanitizer. */
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define WIDEST_VECTORS __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define WIDEST_VECTORS
#endif

/* Room temperature takes three rounds; a cluster that needs this many has no solution. */
enum { MAX_NEWTON_ROUNDS = 25 };

/* An atom's x, y, z and a spare, or one coordinate of four lanes. */
typedef float quad __attribute__((vector_size(4 * sizeof(float))));

INLINE quad load_quad(const float *from)
{
    quad value;
    memcpy(&value, from, sizeof value);
    return value;
}

INLINE void transpose(quad rows[4])
{
    quad low_01 = __builtin_shufflevector(rows[0], rows[1], 0, 4, 1, 5);
    quad low_23 = __builtin_shufflevector(rows[2], rows[3], 0, 4, 1, 5);
    quad high_01 = __builtin_shufflevector(rows[0], rows[1], 2, 6, 3, 7);
    quad high_23 = __builtin_shufflevector(rows[2], rows[3], 2, 6, 3, 7);
    rows[0] = __builtin_shufflevector(low_01, low_23, 0, 1, 4, 5);
    rows[1] = __builtin_shufflevector(low_01, low_23, 2, 3, 6, 7);
    rows[2] = __builtin_shufflevector(high_01, high_23, 0, 1, 4, 5);
    rows[3] = __builtin_shufflevector(high_01, high_23, 2, 3, 6, 7);
}

INLINE void kick_block(enum shape shape, const struct coupling *coupling, struct site *block,
                       const float *forces, float kick)
{
    for (int s = 0; s < shape_sites(shape); s++) {
        float factor = kick * coupling->inverse_masses[s];
        for (int lane = 0; lane < LANES; lane += 4) {
            quad rows[4];
            for (int i = 0; i < 4; i++)
                rows[i] = load_quad(&forces[3 * (size_t)block[s].atoms[lane + i]]);
            transpose(rows);
            for (int d = 0; d < 3; d++) {
                quad velocity = load_quad(&block[s].velocity[d][lane]) + factor * rows[d];
                memcpy(&block[s].velocity[d][lane], &velocity, sizeof velocity);
            }
        }
    }
}

INLINE void drift_block(enum shape shape, struct site *block, float dt)
{
    for (int d = 0; d < 3; d++)
        for (int lane = 0; lane < LANES; lane++) {
            float velocity = block->velocity[d][lane];
            block->position[d][lane] += dt * velocity;
            for (int s = 1; s < shape_sites(shape); s++)
                block[s].position[d][lane] += dt * (block[s].velocity[d][lane] - velocity);
        }
}

INLINE void write_positions(enum shape shape, const struct site *block, float *positions)
{
    for (int lane = 0; lane < LANES; lane += 4)
        for (int s = 0; s < shape_sites(shape); s++) {
            quad rows[4] = {{0}};
            for (int d = 0; d < 3; d++) {
                rows[d] = load_quad(&block->position[d][lane]);
                if (s > 0)
                    rows[d] += load_quad(&block[s].position[d][lane]);
            }
            transpose(rows);
            for (int i = 0; i < 4; i++) {
                float *position = &positions[3 * (size_t)block[s].atoms[lane + i]];
                for (int d = 0; d < 3; d++)
                    position[d] = rows[i][d];
            }
        }
}

/* Returns an atom of a cluster that could not be constrained, or NO_ATOM. */
INLINE int32_t constrain_block(enum shape shape, const struct coupling *coupling,
                               struct water_geometry water, struct site *block, float dt)
{
    int32_t unmet = NO_ATOM;
    for (int round = 0; round < MAX_NEWTON_ROUNDS; round++) {
        unmet = NO_ATOM;
        for (int lane = 0; lane < LANES; lane++) {
            bool met = shape == SHAPE_WATER ? settle(water, block, lane, dt)
                                            : correct_lengths(shape, coupling, block, lane, dt);
            int32_t atom = block->atoms[lane];
            atom = met ? NO_ATOM : atom;
            unmet = atom > unmet ? atom : unmet;
        }
        if (unmet == NO_ATOM || shape == SHAPE_WATER)
            break;
    }
    return unmet;
}

INLINE int32_t advance_series(enum shape shape, const struct series *series, const float *forces,
                              float kick, float dt, float *positions)
{
    const struct coupling coupling = coupling_of(shape, &series->species);
    struct water_geometry water = {0};
    if (shape == SHAPE_WATER)
        water = water_geometry(&series->species);

    struct site *block = series->sites;
    for (size_t done = 0; done < series->cluster_count; done += LANES) {
        kick_block(shape, &coupling, block, forces, kick);
        if (shape != SHAPE_ATOM) {
            int32_t unmet = constrain_block(shape, &coupling, water, block, dt);
            if (unmet != NO_ATOM)
                return unmet;
        }
        drift_block(shape, block, dt);
        write_positions(shape, block, positions);
        block += shape_sites(shape);
    }
    return NO_ATOM;
}

WIDEST_VECTORS
static int32_t advance_any(const struct series *series, const float *forces, float kick, float dt,
                           float *positions)
{
    switch (series->species.shape) {
    case SHAPE_ATOM:
        return advance_series(SHAPE_ATOM, series, forces, kick, dt, positions);
    case SHAPE_STAR_1:
        return advance_series(SHAPE_STAR_1, series, forces, kick, dt, positions);
    case SHAPE_STAR_2:
        return advance_series(SHAPE_STAR_2, series, forces, kick, dt, positions);
    case SHAPE_STAR_3:
        return advance_series(SHAPE_STAR_3, series, forces, kick, dt, positions);
    case SHAPE_WATER:
        break;
    }
    return advance_series(SHAPE_WATER, series, forces, kick, dt, positions);
}

int32_t blocks_advance(struct blocks *blocks, const float *forces, float kick, float dt,
                       float *positions)
{
    int32_t unmet = NO_ATOM;
    for (size_t i = 0; i < blocks->series_count && unmet == NO_ATOM; i++)
        unmet = advance_any(&blocks->series[i], forces, kick, dt, positions);
    return unmet;
}

INLINE void add_motion(const struct site *site, float half_step_velocity[3][LANES], double mass,
                       int lanes, struct motion *motion)
{
    float sum_x = 0, sum_y = 0, sum_z = 0, squares = 0, change_squares = 0;
#pragma omp simd reduction(+ : sum_x, sum_y, sum_z, squares, change_squares)
    for (int lane = 0; lane < lanes; lane++) {
        const struct vector velocity = {site->velocity[0][lane], site->velocity[1][lane],
                                        site->velocity[2][lane]};
        const struct vector change = subtract(velocity, get(half_step_velocity, lane));
        sum_x += velocity.x;
        sum_y += velocity.y;
        sum_z += velocity.z;
        squares += dot(velocity, velocity);
        change_squares += dot(change, change);
    }
    motion->momentum[0] += mass * sum_x;
    motion->momentum[1] += mass * sum_y;
    motion->momentum[2] += mass * sum_z;
    motion->kinetic_energy += 0.5 * mass * squares;
    motion->half_step_excess += 0.5 * mass * change_squares;
}

INLINE void synchronise_series(enum shape shape, const struct series *series, const float *forces,
                               float kick, struct motion *motion)
{
    const struct coupling coupling = coupling_of(shape, &series->species);
    struct site *block = series->sites;
    for (size_t done = 0; done < series->cluster_count; done += LANES) {
        alignas(64) float half_step_velocities[MAX_SITES][3][LANES];
        for (int s = 0; s < shape_sites(shape); s++)
            memcpy(half_step_velocities[s], block[s].velocity, sizeof block[s].velocity);
        kick_block(shape, &coupling, block, forces, kick);
        for (int lane = 0; lane < LANES && shape != SHAPE_ATOM; lane++)
            correct_velocities(shape, &coupling, block, lane);
        size_t left = series->cluster_count - done;
        int lanes = left < LANES ? (int)left : LANES;
        for (int s = 0; s < shape_sites(shape); s++)
            add_motion(&block[s], half_step_velocities[s], series->species.masses[s], lanes,
                       motion);
        block += shape_sites(shape);
    }
}

WIDEST_VECTORS
static void synchronise_any(const struct series *series, const float *forces, float kick,
                            struct motion *motion)
{
    switch (series->species.shape) {
    case SHAPE_ATOM:
        synchronise_series(SHAPE_ATOM, series, forces, kick, motion);
        break;
    case SHAPE_STAR_1:
        synchronise_series(SHAPE_STAR_1, series, forces, kick, motion);
        break;
    case SHAPE_STAR_2:
        synchronise_series(SHAPE_STAR_2, series, forces, kick, motion);
        break;
    case SHAPE_STAR_3:
        synchronise_series(SHAPE_STAR_3, series, forces, kick, motion);
        break;
    case SHAPE_WATER:
        synchronise_series(SHAPE_WATER, series, forces, kick, motion);
        break;
    }
}

void blocks_synchronise(struct blocks *blocks, const float *forces, float kick,
                        struct motion *motion)
{
    for (size_t i = 0; i < blocks->series_count; i++)
        synchronise_any(&blocks->series[i], forces, kick, motion);
}

WIDEST_VECTORS
static void rescale_sites(struct site *sites, size_t site_count, float change, struct vector shift)
{
    for (size_t s = 0; s < site_count; s++)
        for (int lane = 0; lane < LANES; lane++)
            add_to(sites[s].velocity, lane,
                   add(scale(change, get(sites[s].velocity, lane)), shift));
}

void blocks_rescale(struct blocks *blocks, double factor, const double shift[3])
{
    rescale_sites(blocks->sites, blocks->site_count, (float)(factor - 1),
                  (struct vector){(float)shift[0], (float)shift[1], (float)shift[2]});
}
