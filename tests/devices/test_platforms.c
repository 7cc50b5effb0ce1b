/* The daemon serves under NVIDIA's compute modes, and on a kernel with 64 KiB pages. */
#include "tests/devices/mocks.h"
#include "tests/faults/daemon.h"
#include "tests/faults/rank.h"

#include <stdlib.h>

FAULT_SUITE(platforms);

#define NVIDIA_DAEMON(limit) "CONTEXT_LIMIT=" #limit " " PRELOAD(MOCK_NVIDIA) "exec " DAEMON_COMMAND

Test(platforms, exclusive_process_mode_serves_and_restarts_with_one_context)
{
    const pid_t daemon = daemon_start_as(NVIDIA_DAEMON(1));
    expect_daemon_serves();
    kill(worker_pid(), SIGKILL);
    WAIT_UNTIL(device_number("restarts") == 1);
    expect_daemon_serves();
    expect_command("CONTEXT_LIMIT=0 " PRELOAD(MOCK_NVIDIA) "forcemux devices", 0, "  taken: ");
    daemon_stop(daemon);
}

Test(platforms, default_compute_mode_opens_the_precompile_context)
{
    const pid_t daemon = daemon_start_as(NVIDIA_DAEMON(2));
    cr_expect_eq(access("second-context", F_OK), 0);
    expect_daemon_serves();
    daemon_stop(daemon);
}

Test(platforms, device_in_use_by_another_process_is_reported)
{
    expect_command(NVIDIA_DAEMON(0), 1, "EXCLUSIVE_PROCESS and another process is using it");
}

#define EVALUATE_WATER \
    "forcemux eval " SOURCES "/tests/data/water/system.xml " SOURCES "/tests/data/water/state.xml"

Test(platforms, large_pages_give_the_same_result)
{
    const pid_t daemon = daemon_start_as(PRELOAD(LARGE_PAGES) "exec " DAEMON_COMMAND);
    expect_command(EVALUATE_WATER " >expected && " PRELOAD(LARGE_PAGES) EVALUATE_WATER
                   " >actual && cmp expected actual && cat actual",
                   0, "kJ/mol");
    daemon_stop(daemon);
}
