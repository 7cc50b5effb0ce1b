/* The reserve in the ledger of device memory, which needs no device. */
#include "daemon/device/arena.h"

#include <criterion/criterion.h>

/* Sizes are in units, of which the arena has 512. */
constexpr uint64_t UNIT_BYTES = 1 << 20;

static struct arena arena;
static struct quota alice = {.memory_limit = UINT64_MAX, .leaves_reserve = true};
static struct quota bob = {.memory_limit = UINT64_MAX, .leaves_reserve = true};
static struct region alice_region, bob_region;

static void create_arena(void)
{
    static const struct device device = {.info.memory_bytes = 1024 * UNIT_BYTES,
                                         .largest_buffer = 512 * UNIT_BYTES};
    arena_init(&arena, &device);
}

TestSuite(arena, .init = create_arena);

/* The arena pads a region by at least one byte. */
static fmx_status allocate_units(struct quota *quota, struct region *region, uint64_t unit_count)
{
    return arena_allocate(&arena, quota, region, unit_count * UNIT_BYTES - 1, 0, nullptr);
}

static fmx_status resize_units(struct quota *quota, struct region *region, uint64_t unit_count)
{
    return arena_resize(&arena, quota, region, unit_count * UNIT_BYTES - 1, nullptr);
}

Test(arena, a_later_admission_leaves_room_for_growth)
{
    struct region lists = {};
    cr_assert_eq(allocate_units(&alice, &alice_region, 444), FMX_OK);
    cr_assert_eq(allocate_units(&bob, &bob_region, 56), FMX_OK);
    alice.recovering_count = 1;
    cr_assert_eq(allocate_units(&alice, &lists, 4), FMX_OK);
    alice.recovering_count = 0;

    cr_expect_eq(resize_units(&alice, &lists, 4), FMX_OK);
    cr_expect_eq(resize_units(&alice, &lists, 11), FMX_OK, "7/8 of the 8 free units");
    cr_expect_eq(resize_units(&alice, &lists, 12), FMX_ERROR_LIMIT);
    cr_expect_eq(lists.bytes, 11 * UNIT_BYTES);
}

Test(arena, a_region_keeps_its_size_when_the_growth_limit_falls)
{
    cr_assert_eq(allocate_units(&alice, &alice_region, 448), FMX_OK);
    cr_assert_eq(resize_units(&alice, &alice_region, 496), FMX_OK);
    cr_assert_eq(allocate_units(&bob, &bob_region, 14), FMX_OK);
    cr_expect_eq(resize_units(&alice, &alice_region, 496), FMX_OK);
    cr_expect_eq(resize_units(&alice, &alice_region, 400), FMX_OK);
    cr_expect_eq(alice.memory_growth, 0);
    arena_free(&arena, &alice_region);
    cr_expect_eq(arena.used, 14 * UNIT_BYTES);
}

Test(arena, repeated_growth_never_takes_everything)
{
    uint64_t unit_count = 448;
    cr_assert_eq(allocate_units(&alice, &alice_region, unit_count), FMX_OK);
    while (resize_units(&alice, &alice_region, unit_count + 1) == FMX_OK)
        unit_count++;
    cr_expect_eq(unit_count, 504);
}

Test(arena, a_recovering_user_has_the_limit_of_a_lone_user)
{
    cr_assert_eq(allocate_units(&bob, &bob_region, 56), FMX_OK);
    cr_expect_eq(allocate_units(&alice, &alice_region, 448), FMX_ERROR_LIMIT);
    alice.recovering_count = 1;
    cr_expect_eq(allocate_units(&alice, &alice_region, 449), FMX_ERROR_LIMIT);
    cr_expect_eq(allocate_units(&alice, &alice_region, 448), FMX_OK);
}
