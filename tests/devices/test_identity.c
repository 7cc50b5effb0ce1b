/* Devices that report one PCI address stay distinct, as under ROCm, which omits the domain. */
#include "daemon/device/identity.h"
#include "tests/devices/mocks.h"
#include "tests/support/answer.h"

FAULT_SUITE(identity);

#define LIST_ROCM "MOCK_NODE=rocm " PRELOAD(MOCK_SYSFS) LIST_MOCK_DEVICES
/* Prints the indices and addresses of the devices that are taken, on one line. */
#define TAKEN                                                                                     \
    " | awk '/^[0-9]/ {i = $1} /PCI/ {a = $3} /^   taken/ {printf \"[%s %s]\", i, a} END {print " \
    "\".\"}'"

/* The mock's ROCm devices are 3, 4 and 5. Mesa offers the same cards as 0, 1 and 2. */
static void write_topology(void)
{
    write_kfd_node(0, 0, 0, 0);
    write_kfd_node(1, 2, 0xc100, 128);
    write_kfd_node(2, 1, 0xc100, 129);
    write_kfd_node(3, 3, 0x8300, 130);
}

Test(identity, rocm_domains_come_from_the_kernel)
{
    write_topology();
    expect_command(LIST_ROCM TAKEN, 0, "[3 0002:c1:00.0][4 0001:c1:00.0][5 0003:83:00.0].");
    expect_command(LIST_ROCM, 0, "0001:c1:00.0\n   not taken: it is the same card as device 4\n");
    expect_command("FORCEMUX_DEVICE=1:C1:00.0 " LIST_ROCM TAKEN, 0, "[4 0001:c1:00.0].");
    cr_expect_str_eq(file_text("output"), "[4 0001:c1:00.0].\n");
}

Test(identity, domains_are_not_guessed_when_rocm_may_have_reordered_its_devices)
{
    write_topology();
    expect_command("ROCR_VISIBLE_DEVICES=1,0,2 " LIST_ROCM TAKEN, 0,
                   "[3 0000:c1:00.0][4 0000:c1:00.0][5 0003:83:00.0].");
}

Test(identity, devices_without_domains_are_paired_one_to_one_across_platforms)
{
    expect_command(LIST_ROCM " | grep -c '^   taken'", 0, "3");
    expect_command(LIST_ROCM, 0, "0002:c1:00.0\n   not taken: it is the same card as device 4\n");
    expect_command("FORCEMUX_DEVICE=0,1,3 " LIST_ROCM TAKEN, 0,
                   "[1 0002:c1:00.0][3 0000:c1:00.0].");
}

Test(identity, only_an_unambiguous_address_selects_a_device_without_domain)
{
    expect_command("FORCEMUX_DEVICE=0003:83:00.0 " LIST_ROCM TAKEN, 0, "[5 0000:83:00.0].");
    expect_command("FORCEMUX_DEVICE=c1:00.0 " LIST_ROCM, 1, "select devices by index");
}

Test(identity, board_name_is_listed_and_selects)
{
    expect_command(LIST_ROCM, 0, "   board AMD Instinct MI300A\n");
    expect_command("FORCEMUX_DEVICE=mi300a " LIST_ROCM TAKEN, 0, "");
    cr_expect_str_eq(file_text("output"), "[3 0000:c1:00.0][4 0000:c1:00.0].\n");
    expect_command("FORCEMUX_DEVICE=gfx90a " LIST_ROCM " --json", 0,
                   "\"board_name\": \"AMD Instinct MI210\"");
}

Test(identity, restarted_worker_finds_its_own_device_or_none)
{
    struct device_info devices[] = {{.platform = "rusticl", .pci_address = "0000:83:00.0"},
                                    {.platform = "AMD", .pci_address = "0000:c1:00.0"},
                                    {.platform = "AMD", .pci_address = "0000:c1:00.0"},
                                    {.platform = "AMD", .pci_address = "0000:83:00.0"}};
    devices_mark_duplicates(devices, 4);
    unsigned index = 0;
    fmx_error error;
    for (unsigned k = 1; k < 4; k++) {
        cr_expect_eq(device_find_again(&devices[k], devices + 1, 3, &index, &error), FMX_OK);
        cr_expect_eq(index, k - 1);
    }
    for (unsigned k = 1; k < 3; k++)
        expect_failure(device_find_again(&devices[k], devices + 2, 2, &index, &error), &error,
                       FMX_ERROR_DEVICE, "listed 2 identical devices and now lists 1");
    expect_failure(device_find_again(&devices[3], devices, 3, &index, &error), &error,
                   FMX_ERROR_DEVICE, "at 0000:83:00.0 is gone");
}
