/* Slurm's prolog grants the GPUs behind the device files that Slurm allocated, or nothing. */
#include "tests/devices/mocks.h"

#include <stdlib.h>

FAULT_SUITE(prolog);

#define PROLOG                                                     \
    " PATH=$PWD:$PATH SLURM_JOB_ID=7 SLURM_JOB_UID=60001 " SOURCES \
    "/deploy/slurm/prolog --directory grants"
#define UUID "3b010203-0405-0607-0809-0a0b0c0d0e0f"

/* A line of `slurmd -G`. Its Index is the end of the file's name, and not the GPU's index. */
#define RECORD(name, count, files)                                                           \
    "slurmd: Gres Name=" name " Type=(null) Count=" #count " Index=0 ID=7696487 File=" files \
    " Links=(null) Flags=HAS_FILE,ENV_NVML\n"

/* The NVIDIA minor numbers 0 to 3 are on the buses 13, 12, 11 and 10, against the PCI order. */
static void create_node(const char *records)
{
    act_as(0);
    file_write("slurmd", "#!/bin/sh\n[ $1 = -G ] && cat >&2 <<END\n%sEND\n", records);
    file_write("forcemux", "#!/bin/sh\n%s exec " PROGRAMS "/forcemux \"$@\"\n",
               PRELOAD(MOCK_SYSFS));
    expect_command(
        "set -e; chmod +x slurmd forcemux; for k in 0 1 2 3; do mknod nvidia$k c 195 $k; "
        "address=0000:1$((3 - k)):00.0; d=root/proc/driver/nvidia/gpus/$address; mkdir -p $d; "
        "printf 'Model: \\t\\t H100\\nBus Location: \\t %s\\nDevice Minor: \\t %s\\n' $address $k "
        ">$d/information; done",
        0, "");
}

static void expect_grant(const char *command, const char *expected_devices)
{
    expect_command(command, 0, "");
    char expected[256];
    snprintf(expected, sizeof expected, "60001 %s\nversion 2\n", expected_devices);
    cr_expect_str_eq(file_text("grants/7"), expected);
}

static void expect_no_grant(const char *command, int status, const char *expected_text)
{
    expect_command(command, status, expected_text);
    cr_expect_neq(access("grants/7", F_OK), 0);
}

Test(prolog, indices_count_the_configured_device_files)
{
    create_node(RECORD("shard", 4, "$PWD/nvidia1") RECORD("gpu", 2, "$PWD/nvidia[2-3]")
                    RECORD("gpu", 1, "$PWD/nvidia0"));
    expect_grant("SLURM_JOB_GPUS=0" PROLOG, "0000:11:00.0");
    expect_grant("SLURM_JOB_GPUS=1,2 CUDA_VISIBLE_DEVICES=1,2" PROLOG, "0000:10:00.0,0000:13:00.0");
}

Test(prolog, lists_of_ranges_and_paths_are_expanded_in_order)
{
    create_node(RECORD("gpu", 4, "$PWD/nvidia[3,0-1],$PWD/nvidia2"));
    expect_grant("SLURM_JOB_GPUS=0,2,3" PROLOG, "0000:10:00.0,0000:12:00.0,0000:11:00.0");
}

Test(prolog, drm_files_give_the_addresses_of_cards_and_partitions)
{
    create_node(RECORD("gpu", 1, "$PWD/card1,$PWD/renderD128") RECORD("gpu", 1, "$PWD/renderD129"));
    write_kfd_node(0, 1, 0xc100, 128);
    write_kfd_node(1, 1, 0xc101, 129);
    expect_command(
        "mknod card1 c 226 1 && mknod renderD128 c 226 128 && mknod renderD129 c 226 129 "
        "&& d=root/sys/dev/char/226:1/device && mkdir -p $d && "
        "printf 'DRIVER=amdgpu\\nPCI_SLOT_NAME=0001:c1:00.0\\n' >$d/uevent",
        0, "");
    expect_grant("SLURM_JOB_GPUS=0" PROLOG, "0001:c1:00.0");
    expect_grant("SLURM_JOB_GPUS=1" PROLOG, "0001:c1:00.1");
}

Test(prolog, mig_instance_is_granted_by_uuid_and_never_as_its_gpu)
{
    create_node(RECORD("gpu", 1, "$PWD/nvidia0,$PWD/nvidia-cap12"));
    expect_command("mknod nvidia-cap12 c 508 12", 0, "");
    expect_no_grant("SLURM_JOB_GPUS=0" PROLOG, 2, "cap12 is not the device file of a whole GPU");
    expect_grant("SLURM_JOB_GPUS=0 CUDA_VISIBLE_DEVICES=MIG-" UUID PROLOG, UUID);
}

Test(prolog, sluid_is_recorded_for_its_own_job_only)
{
    create_node(RECORD("gpu", 1, "$PWD/nvidia0"));
    setenv("SLURM_JOB_SLUID", "sEKNKTV3WPV500", true);
    expect_command("SLURM_JOB_GPUS=0" PROLOG " && cat grants/7", 0, "\nsluid sEKNKTV3WPV500\n");
    expect_grant("SLURM_JOB_ID=8 forcemux grant --directory grants 7 60001 0", "0");
}

Test(prolog, unknown_gpu_gets_no_grant)
{
    create_node(RECORD("gpu", 3, "$PWD/nvidia0,$PWD/nvidia9,$PWD/absent"));
    expect_command("mknod nvidia9 c 195 9", 0, "");
    expect_no_grant("SLURM_JOB_GPUS=0,1" PROLOG, 1, "the kernel lists no PCI address for");
    expect_no_grant("SLURM_JOB_GPUS=2" PROLOG, 1, "absent: No such file");
    expect_no_grant("SLURM_JOB_GPUS=3" PROLOG, 1, "has '3', but slurmd -G lists 3 GPUs");
    expect_no_grant("sed -i s/Count=3/Count=2/ slurmd; SLURM_JOB_GPUS=0" PROLOG, 1,
                    "lists 2 GPUs with 3 device files");
    expect_no_grant("echo exit 1 >>slurmd; SLURM_JOB_GPUS=0" PROLOG, 1, "slurmd -G failed");
}
