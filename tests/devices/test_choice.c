/* The right devices are taken, each card once, and `forcemux devices` says why. */
#include "daemon/device/choice.h"
#include "tests/devices/mocks.h"
#include "tests/support/answer.h"

#include <stdio.h>
#include <string.h>

#define UUID "3b010203-0405-0607-0809-0a0b0c0d0e0f"

static struct device_info devices[MAX_DEVICES];
static size_t count;

static struct device_info *add(unsigned platform, const char *name, const char *address)
{
    struct device_info *device = &devices[count];
    *device = (struct device_info){.index = count++,
                                   .platform_index = platform,
                                   .is_gpu = !strstr(name, "CPU"),
                                   .vendor = *name};
    snprintf(device->name, sizeof device->name, "%s", name);
    snprintf(device->pci_address, sizeof device->pci_address, "%s", address);
    return device;
}

/* `ranks` has a digit for each device: 0 if it is not taken. */
static void expect_ranks(const char *selection, const char *ranks)
{
    fmx_error error;
    cr_assert_eq(devices_choose(devices, count, selection, &error), FMX_OK, "%s", error.message);
    char actual[MAX_DEVICES + 1] = "";
    for (size_t k = 0; k < count; k++) {
        actual[k] = (char)('0' + devices[k].rank);
        cr_expect_eq(devices[k].chosen, devices[k].rank > 0);
    }
    cr_expect_str_eq(actual, ranks, "for '%s': %s, not %s", selection, actual, ranks);
}

Test(choice, gpus_are_ranked_by_doubles_then_memory)
{
    add(0, "CPU", "")->memory_bytes = 999;
    add(1, "Arc", "0000:01:00.0")->memory_bytes = 16;
    add(2, "GeForce", "0000:02:00.0")->memory_bytes = 8;
    add(2, "GeForce", "0000:03:00.0")->memory_bytes = 12;
    add(2, "GeForce", "0000:04:00.0")->memory_bytes = 12;
    devices[0].has_doubles = devices[2].has_doubles = true;
    devices[3].has_doubles = devices[4].has_doubles = true;
    expect_ranks("", "04312");
    expect_ranks("0, 1", "21000");
}

Test(choice, other_devices_serve_only_where_no_gpu_can)
{
    add(0, "GeForce", "")->unusable = true;
    add(1, "CPU one", "");
    add(1, "CPU two", "");
    add(2, "CPU again", "");
    expect_ranks("", "0120");
    devices[0].unusable = false;
    expect_ranks("", "1000");
}

Test(choice, a_card_is_taken_once_and_through_its_own_driver)
{
    strcpy(add(0, "Radeon", "0000:c1:00.0")->platform, "rusticl");
    strcpy(add(0, "Radeon", "0000:c2:00.0")->platform, "rusticl");
    add(1, "Radeon", "0000:c1:00.0");
    devices[0].memory_bytes = 1;
    expect_ranks("", "012");
    cr_expect_str_eq(devices[0].reason, "it is the same card as device 2");
    expect_ranks("radeon", "012");
    expect_ranks("0,2", "001");
    expect_ranks("0", "100");
}

Test(choice, a_uuid_tells_a_card_that_has_no_address)
{
    strcpy(add(0, "GeForce", "0000:3b:00.0")->uuid, UUID);
    strcpy(add(1, "Other name", "")->uuid, UUID);
    expect_ranks("0,1", "10");
}

Test(choice, the_parts_of_a_card_are_all_taken)
{
    add(0, "H100 MIG", "0000:3b:00.0");
    add(0, "H100 MIG", "0000:3b:00.0");
    expect_ranks("", "12");
}

Test(choice, a_card_that_tells_nothing_may_be_its_vendors_other)
{
    strcpy(add(0, "Radeon", "")->platform, "Clover");
    add(1, "Radeon", "0000:c1:00.0");
    add(2, "GeForce", "");
    expect_ranks("", "012");
    cr_expect_str_eq(devices[0].reason, "it may be the same card as device 1");
    expect_ranks("0,1", "120");
}

Test(choice, by_index_name_uuid_or_address_as_tools_print_them)
{
    add(0, "GeForce 1080", "0001:3b:00.0");
    strcpy(add(0, "GeForce 4090", "0000:3b:00.0")->uuid, UUID);
    const char *const words[] = {"1",
                                 " 1 ,",
                                 "force 40",
                                 UUID,
                                 ("GPU-" UUID),
                                 "3B010203-0405-0607-0809-0A0B0C0D0E0F",
                                 "0000:3b:00.0",
                                 "00000000:3B:00.0",
                                 "3b:00.0"};
    for (size_t k = 0; k < sizeof words / sizeof *words; k++)
        expect_ranks(words[k], "01");
    expect_ranks("1:3b:00.0", "10");
    const char *const strangers[] = {"2", "1080", "GPU-", "3c:00.0", "0,Radeon", "::", "3b010203"};
    fmx_error error;
    for (size_t k = 0; k < sizeof strangers / sizeof *strangers; k++)
        expect_failure(devices_choose(devices, count, strangers[k], &error), &error,
                       FMX_ERROR_INPUT, "any of the 2 OpenCL devices");
}

FAULT_SUITE(listing);

Test(listing, says_what_the_drivers_tell_and_why_each_is_taken)
{
    expect_command(LIST_MOCK_DEVICES, 0, "0  Radeon by Mesa\n");
    const char *output = file_text("output");
    expect_text(output,
                "PCI address 0000:c1:00.0\n   not taken: it is the same card as device 5\n");
    expect_text(output, "not taken: it lacks OpenCL 1.2\n2  Mute");
    expect_text(output, "not taken: asking its driver about it failed: CL_OUT_OF_RESOURCES");
    expect_text(output,
                "PCI address 0000:3b:02.1\n   UUID " UUID "\n   taken: it is a GPU; rank 2");
    expect_text(output, "taken: it is a GPU; rank 1\n5  Radeon\n");
    expect_text(output, "48.0 GiB, no double precision\n");
    expect_text(output, "PCI address 0000:c1:00.0\n   taken: it is a GPU; rank 3");
}

Test(listing, obeys_a_selection)
{
    expect_command("FORCEMUX_DEVICE=GPU-" UUID " " LIST_MOCK_DEVICES " | grep -B1 '  taken'", 0,
                   UUID);
    expect_command("FORCEMUX_DEVICE=5e:02.1 " LIST_MOCK_DEVICES " | grep -c '  taken'", 0, "1");
    expect_command("FORCEMUX_DEVICE=Ancient " LIST_MOCK_DEVICES, 1,
                   "for Ancient: it lacks OpenCL 1.2");
}
