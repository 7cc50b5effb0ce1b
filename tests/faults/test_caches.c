/* The daemon serves although its kernel cache, or the driver's, is damaged or cannot be written. */
#include "tests/faults/daemon.h"
#include "tests/faults/rank.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

FAULT_SUITE(caches);

Test(caches, a_damaged_or_unwritable_kernel_cache)
{
    daemon_stop(daemon_start_with("cache_directory = own"));
    expect_command(
        "for f in own/*.bin; do printf damage | dd of=$f bs=1 seek=100 conv=notrunc; done", 0,
        "6 bytes");
    daemon_stop(daemon_start_with("cache_directory = own"));
    expect_text(file_text("log"), "is damaged and will be rebuilt");
    daemon_stop(daemon_start_with("cache_directory = own"));
    cr_expect_null(strstr(file_text("log"), "damaged"));

    /* Not even root can make a directory there. */
    daemon_stop(daemon_start_with("cache_directory = /dev/null/own"));
    expect_text(file_text("log"), "cannot write /dev/null/own");
}

Test(caches, a_kernel_cache_on_a_full_disk)
{
    file_write("conf", "cache_directory = full");
    const pid_t daemon = daemon_start_as(
        "mkdir full; exec unshare --map-root-user --mount sh -c 'mount -t tmpfs -o size=4k none "
        "full && echo >full/filler && exec " DAEMON_COMMAND " --config conf'");
    expect_daemon_serves();
    expect_text(file_text("log"), "No space left on device");
    cr_expect_eq(device_number("restarts"), 0);
    daemon_stop(daemon);
}

Test(caches, a_damaged_or_unwritable_cache_of_the_drivers)
{
    daemon_stop(daemon_start());
    expect_command("cp -r --attributes-only "
                   "${POCL_CACHE_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/pocl/kcache} pocl;"
                   "find pocl -name '*.so' -empty",
                   0, ".so");
    setenv("POCL_CACHE_DIR", "pocl", true);
    pid_t daemon = daemon_start();
    char spare[PATH_MAX] = "";
    const char *warning = strstr(file_text("log"), "setting PoCL's kernel cache aside");
    cr_assert(warning && sscanf(warning, "%*[^;]; using %4095s", spare) == 1, "%s",
              file_text("log"));
    cr_expect_eq(access(spare, F_OK), 0);
    daemon_stop(daemon);
    cr_expect_neq(access(spare, F_OK), 0);

    expect_command("POCL_CACHE_DIR=/dev/null/pocl forcemuxd --config /dev/null --list-devices", 0,
                   "Portable Computing Language");
}
