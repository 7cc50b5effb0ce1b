/* forcemux-worker: the process in which forcemuxd uses OpenCL, to list devices, to serve one, or to
 * compile a program for a worker that serves one. */
#include "daemon/device/cache.h"
#include "daemon/device/compiler_process.h"
#include "daemon/worker/chore.h"
#include "daemon/worker/worker.h"
#include "proto/exchange.h"
#include "proto/job_signals.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

static bool list_devices(const struct worker_settings *settings)
{
    static struct device_list list;
    list.error.status = devices_discover(settings->devices, list.devices, &list.count, &list.error);
    return channel_send(CHANNEL_DESCRIPTOR, &list, sizeof list, NO_DESCRIPTOR);
}

static void prepare_process(void)
{
    /* The supervisor alone decides when a worker ends, so a job's signals must not affect it. */
    block_job_signals(false);
    setpgid(0, 0);
    signal(SIGTTOU, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    /* A compiler that the OpenCL driver runs must not keep the channel open. */
    fcntl(CHANNEL_DESCRIPTOR, F_SETFD, FD_CLOEXEC);
    char threads[sizeof "1024"];
    snprintf(threads, sizeof threads, "%d", CHORE_THREADS);
    setenv("UV_THREADPOOL_SIZE", threads, true);
}

static int run_compiler_process(void)
{
    fmx_error error;
    if (compiler_process_serve(&error) == FMX_OK)
        return EXIT_SUCCESS;
    log_write(LOG_LEVEL_WARNING, "compiler process: %s", error.message);
    return EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], COMPILER_PROCESS_ARGUMENT) == 0)
        return run_compiler_process();
    if (argc != 2 || strcmp(argv[1], FORCEMUX_VERSION) != 0) {
        log_write(LOG_LEVEL_ERROR, "forcemux-worker is run by forcemuxd " FORCEMUX_VERSION " only");
        return EXIT_FAILURE;
    }
    prepare_process();
    struct worker_settings settings;
    int memory = NO_DESCRIPTOR;
    if (channel_receive(CHANNEL_DESCRIPTOR, &settings, sizeof settings, &memory) != CHANNEL_MESSAGE)
        return EXIT_FAILURE;
    log_set_level(settings.log_level);
    cache_house_driver(settings.cache_directory);
    if (*settings.driver_cache)
        setenv("POCL_CACHE_DIR", settings.driver_cache, true);
    if (memory == NO_DESCRIPTOR)
        return list_devices(&settings) ? EXIT_SUCCESS : EXIT_FAILURE;

    void *counters = NULL;
    fmx_error error;
    if (sealed_memory_map(memory, sizeof(struct device_counters), &counters, &error) != FMX_OK) {
        log_write(LOG_LEVEL_ERROR, "%s", error.message);
        return EXIT_FAILURE;
    }
    close(memory);
    if (worker_serve(&settings, counters) != FMX_OK)
        _exit(EXIT_FAILURE); /* exit handlers could wait for ever on a broken device */
    return EXIT_SUCCESS;
}
