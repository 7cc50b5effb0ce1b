/* Keeps track of the atoms that one rank owns, and moves them to and from the node's arrays. */
#include "client/mpi/holding.h"

#include "client/lib/convert.h"
#include "client/lib/uncached.h"
#include "proto/error.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Most lines are in memory or another core's cache, so they are asked for this many atoms early. */
enum { AHEAD = 32 };

/* Without this, the compiler asks for a line to read, and a store must ask again. */
#ifdef __x86_64__
#define PREFETCHES_TO_WRITE __attribute__((target("prfchw")))
#else
#define PREFETCHES_TO_WRITE
#endif

bool holding_is(const struct holding *holding, size_t count, const int32_t *ids)
{
    return holding->is_valid && count == holding->count &&
           (count == 0 || (ids && memcmp(ids, holding->ids, count * sizeof *ids) == 0));
}

static fmx_status make_room(struct holding *holding, size_t count, size_t words, fmx_error *error)
{
    if (holding->below && count <= holding->capacity)
        return FMX_OK;
    holding_free(holding);
    const size_t capacity = count + count / 4 + 1;
    holding->ids = calloc(capacity, sizeof *holding->ids);
    holding->places = calloc(capacity + AHEAD, sizeof *holding->places);
    if (holding->ids && holding->places)
        holding->below = calloc(words, sizeof *holding->below);
    holding->capacity = capacity;
    return holding->below ? FMX_OK : fail_out_of_memory(error);
}

static fmx_status mark(size_t count, const int32_t *ids, size_t atom_count, uint64_t *owned,
                       fmx_error *error)
{
    for (size_t index = 0; index < count; index++) {
        const size_t atom = (uint32_t)ids[index];
        if (atom >= atom_count)
            return fail(error, FMX_ERROR_INPUT, "ids[%zu] is %d, but the system has %zu atoms",
                        index, ids[index], atom_count);
        const uint64_t bit = (uint64_t)1 << atom % 64;
        if (owned[atom / 64] & bit)
            return fail(error, FMX_ERROR_INPUT, "atom %zu is among its ids twice", atom);
        owned[atom / 64] |= bit;
    }
    return FMX_OK;
}

/* An atom's place in the order is the number of bits below its own. */
WIDE_VECTORS static void sort_places(struct holding *holding, const uint64_t *owned, size_t words,
                                     size_t turn)
{
    for (size_t word = 0, seen = 0; word < words; word++) {
        holding->below[word] = (uint32_t)seen;
        seen += (size_t)__builtin_popcountll(owned[word]);
    }
    for (size_t index = 0; index < holding->count; index++) {
        const uint32_t atom = (uint32_t)holding->ids[index];
        const uint64_t lower = owned[atom / 64] & (((uint64_t)1 << atom % 64) - 1);
        const size_t at = holding->below[atom / 64] + (size_t)__builtin_popcountll(lower) + turn;
        holding->places[at < holding->count ? at : at - holding->count] =
            (struct place){(int32_t)atom, (int32_t)index};
    }
}

fmx_status holding_set(struct holding *holding, size_t count, const int32_t *ids, size_t atom_count,
                       double phase, uint64_t *owned, fmx_error *error)
{
    holding->is_valid = false;
    if (count > atom_count)
        return fail(error, FMX_ERROR_INPUT, "it passes %zu atoms, but the system has %zu", count,
                    atom_count);
    if (count > 0 && !ids)
        return fail(error, FMX_ERROR_INPUT, "the step's ids are NULL");
    const size_t words = atom_count / 64 + 1;
    memset(owned, 0, words * sizeof *owned);
    fmx_status status = mark(count, ids, atom_count, owned, error);
    if (status == FMX_OK)
        status = make_room(holding, count, words, error);
    if (status != FMX_OK)
        return status;
    holding->count = count;
    holding->is_valid = true;
    int32_t gaps = 0;
    for (size_t index = 0; index < count; index++) {
        holding->ids[index] = ids[index];
        gaps |= ids[index] - (int32_t)index - ids[0];
    }
    holding->is_block = count > 0 && !gaps;
    sort_places(holding, owned, words, (size_t)(phase * (double)count));
    return FMX_OK;
}

void holding_free(struct holding *holding)
{
    free(holding->ids);
    free(holding->places);
    free(holding->below);
    *holding = (struct holding){0};
}

static bool scatter_block(const struct holding *holding, const fmx_step *step, double unit,
                          float limit, bool uncached, float *positions)
{
    float *to = positions + 3 * (size_t)holding->ids[0];
    const size_t count = 3 * holding->count;
    if (step->precision == FMX_DOUBLE)
        return convert_from_doubles(to, step->positions, count, unit, limit);
    if (uncached && unit == 1)
        uncached_copy(to, step->positions, count);
    else
        convert_floats(to, step->positions, count, unit);
    return false;
}

/* Inlined, so that each precision, and floats that are only copied, get a loop of their own. */
__attribute__((always_inline)) static inline bool scatter(const struct holding *holding,
                                                          const char *given, size_t size,
                                                          double unit, float limit,
                                                          float *positions)
{
    const struct place *places = holding->places;
    int beyond = 0;
    for (size_t k = 0, count = holding->count; k < count; k++) {
        __builtin_prefetch(positions + 3 * (size_t)places[k + AHEAD].atom + 2, 1);
        __builtin_prefetch(given + 3 * size * (size_t)places[k + AHEAD].index + size);
        const void *from = given + 3 * size * (size_t)places[k].index;
        float position[3];
        for (size_t axis = 0; axis < 3; axis++) {
            position[axis] = (float)(unit * (size == sizeof(double) ? ((const double *)from)[axis]
                                                                    : ((const float *)from)[axis]));
            beyond |= size == sizeof(double) && fabsf(position[axis]) > limit;
        }
        float *to = positions + 3 * (size_t)places[k].atom;
        for (size_t axis = 0; axis < 3; axis++)
            to[axis] = position[axis];
    }
    return beyond;
}

PREFETCHES_TO_WRITE static bool scatter_places(const struct holding *holding, const fmx_step *step,
                                               double unit, float limit, float *positions)
{
    if (step->precision == FMX_DOUBLE)
        return scatter(holding, step->positions, sizeof(double), unit, limit, positions);
    if (unit == 1)
        return scatter(holding, step->positions, sizeof(float), 1, limit, positions);
    return scatter(holding, step->positions, sizeof(float), unit, limit, positions);
}

bool holding_scatter(const struct holding *holding, const fmx_step *step, double length_unit,
                     float limit, bool uncached, const struct arrays *arrays)
{
    bool beyond = false;
    for (int k = 0; k < arrays->count; k++) {
        float *positions = arrays->maps[k].positions;
        beyond = holding->is_block
                     ? scatter_block(holding, step, length_unit, limit, uncached, positions)
                     : scatter_places(holding, step, length_unit, limit, positions);
    }
    return beyond;
}

/* Inlined, for the same reason. */
__attribute__((always_inline)) static inline void gather(const struct holding *holding,
                                                         const struct arrays *arrays, size_t width,
                                                         double factor, bool doubles, void *to)
{
    const float *first = results_of(&arrays->maps[0], width);
    if (holding->is_block && arrays->count == 1) {
        const float *from = first + width * (size_t)holding->ids[0];
        if (doubles)
            convert_to_doubles(to, from, width * holding->count, factor);
        else
            convert_floats(to, from, width * holding->count, factor);
        return;
    }
    const struct place *places = holding->places;
    for (size_t k = 0, count = holding->count; k < count; k++) {
        __builtin_prefetch(first + width * (size_t)places[k + AHEAD].atom + width - 1);
        __builtin_prefetch((char *)to + (doubles ? sizeof(double) : sizeof(float)) * width *
                                            (size_t)places[k + AHEAD].index);
        float sums[ATOM_TOTALS];
        arrays_sum(arrays, width, (size_t)places[k].atom, sums);
        const size_t at = width * (size_t)places[k].index;
        for (size_t n = 0; n < width; n++) {
            if (doubles)
                ((double *)to)[at + n] = factor * sums[n];
            else
                ((float *)to)[at + n] = (float)(factor * sums[n]);
        }
    }
}

void holding_gather(const struct holding *holding, const struct arrays *arrays, struct units units,
                    const fmx_step *step)
{
    const double factor = units.length / units.energy;
    if (step->precision == FMX_DOUBLE)
        gather(holding, arrays, 3, factor, true, step->forces);
    else if (factor == 1)
        gather(holding, arrays, 3, 1, false, step->forces);
    else
        gather(holding, arrays, 3, factor, false, step->forces);
    if (step->atom_totals)
        gather(holding, arrays, ATOM_TOTALS, 1 / units.energy, true, step->atom_totals);
}
