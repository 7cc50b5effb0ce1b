/* Budgets a process's file descriptors, and lets it refuse a client when it has none left. */
#include "daemon/descriptor_limit.h"

#include "proto/descriptor.h"
#include "proto/error.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/resource.h>

/* Below this, an OpenCL driver fails to load or to compile, and does not say why. */
constexpr uint64_t MIN_DESCRIPTOR_LIMIT = 64;

static int spare_descriptor = NO_DESCRIPTOR;

fmx_status raise_descriptor_limit(fmx_error *error)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
    if (get_descriptor_limit() < MIN_DESCRIPTOR_LIMIT)
        return fail(error, FMX_ERROR_LIMIT,
                    "too few file descriptors: RLIMIT_NOFILE is %" PRIu64
                    ", but the daemon requires at least %" PRIu64,
                    get_descriptor_limit(), MIN_DESCRIPTOR_LIMIT);
    return FMX_OK;
}

static uint64_t count_open_descriptors(void)
{
    DIR *directory = opendir("/proc/self/fd");
    if (!directory)
        return 0;
    uint64_t entry_count = 0;
    while (readdir(directory))
        entry_count++;
    closedir(directory);
    return entry_count - 3; /* ".", ".." and the directory's own */
}

uint64_t get_descriptor_budget(uint64_t reserved_count)
{
    const uint64_t limit = get_descriptor_limit(), used = count_open_descriptors() + reserved_count;
    return limit > used ? limit - used : 0;
}

void release_spare_descriptor(void)
{
    descriptor_close(&spare_descriptor);
}

fmx_status restore_spare_descriptor(fmx_error *error)
{
    if (spare_descriptor == NO_DESCRIPTOR)
        spare_descriptor = open("/", O_PATH | O_CLOEXEC);
    if (spare_descriptor == NO_DESCRIPTOR && is_descriptor_shortage(errno))
        return fail_out_of_descriptors("the daemon", errno, error);
    return FMX_OK;
}
