/* Tests how ranks are dealt to devices. */
#include "client/mpi/placement.h"

#include <criterion/criterion.h>

Test(placement, equal_ranks_take_turns_on_the_online_devices)
{
    fmx_device devices[] = {{.online = true}, {.online = false}, {.online = true}};
    const uint64_t atoms[5] = {0};
    const int expected[5] = {0, 2, 0, 2, 0};
    int choices[5];
    place_ranks(devices, 3, atoms, 5, choices);
    cr_assert_arr_eq(choices, expected, sizeof expected);
}

Test(placement, one_large_rank_balances_several_small_ones)
{
    fmx_device devices[] = {{.online = true}, {.online = true}};
    const uint64_t atoms[4] = {1000, 1000, 3000, 1000};
    const int expected[4] = {1, 1, 0, 1};
    int choices[4];
    place_ranks(devices, 2, atoms, 4, choices);
    cr_assert_arr_eq(choices, expected, sizeof expected);
}

Test(placement, ranks_of_unknown_size_weigh_as_much_as_the_sessions_that_are_there)
{
    fmx_device devices[] = {{.online = true, .sessions = 2, .atoms = 50000}, {.online = true}};
    const uint64_t atoms[4] = {0};
    const int expected[4] = {1, 1, 0, 1};
    int choices[4];
    place_ranks(devices, 2, atoms, 4, choices);
    cr_assert_arr_eq(choices, expected, sizeof expected);
}

Test(placement, with_no_device_online_the_choice_is_left_to_the_daemon)
{
    fmx_device devices[] = {{.online = false}};
    const uint64_t atoms[2] = {10, 0};
    const int expected[2] = {FMX_ANY_DEVICE, FMX_ANY_DEVICE};
    int choices[2];
    place_ranks(devices, 1, atoms, 2, choices);
    cr_assert_arr_eq(choices, expected, sizeof expected);
}
