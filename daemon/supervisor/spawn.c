/* Starts forcemux-worker processes. They are exec'ed, since OpenCL drivers break across fork. */
#include "daemon/supervisor/spawn.h"

#include "proto/error.h"
#include "proto/program.h"

#include <string.h>
#include <unistd.h>

static void on_closed(uv_handle_t *handle)
{
    struct worker_process *process = handle->data;
    if (process->on_end)
        process->on_end(process);
}

static void on_worker_exit(uv_process_t *handle, int64_t status, int signal)
{
    struct worker_process *process = handle->data;
    process->crashed = signal ? signal != SIGKILL && signal != SIGTERM : status != 0;
    if (signal != 0)
        error_write(&process->end, FMX_ERROR_DEVICE, "the worker died of signal %d (%s)", signal,
                    strsignal(signal));
    else
        error_write(&process->end, FMX_ERROR_DEVICE, "the worker exited with status %d",
                    (int)status);
    uv_close((uv_handle_t *)handle, on_closed);
}

void worker_spawn(struct worker_process *process, uv_loop_t *loop,
                  const struct worker_settings *settings, int counters)
{
    /* uv_spawn is called even where it must fail, so that every end takes the same path. */
    char path[PATH_MAX] = "";
    bool found = program_find("forcemux-worker", path, &process->end) == FMX_OK;
    int pair[2] = {NO_DESCRIPTOR, NO_DESCRIPTOR};
    socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, pair);

    /* What an OpenCL driver prints is a diagnostic, so both outputs go to the log. */
    uv_stdio_container_t stdio[] = {
        [STDIN_FILENO] = {.flags = UV_IGNORE},
        [STDOUT_FILENO] = {.flags = UV_INHERIT_FD, .data.fd = STDERR_FILENO},
        [STDERR_FILENO] = {.flags = UV_INHERIT_FD, .data.fd = STDERR_FILENO},
        [CHANNEL_DESCRIPTOR] = {.flags = UV_INHERIT_FD, .data.fd = pair[1]},
    };
    uv_process_options_t options = {.exit_cb = on_worker_exit,
                                    .file = path,
                                    .args = (char *[]){path, FORCEMUX_VERSION, NULL},
                                    .stdio_count = sizeof stdio / sizeof *stdio,
                                    .stdio = stdio};
    int cause = uv_spawn(loop, &process->handle, &options);
    process->handle.data = process;
    process->crashed = false;
    descriptor_close(&pair[1]);
    process->channel = pair[0];
    if (cause == 0) {
        channel_send(process->channel, settings, sizeof *settings, counters);
        return;
    }
    if (found)
        error_write(&process->end, FMX_ERROR_SYSTEM, "cannot run %s: %s", path, uv_strerror(cause));
    descriptor_close(&process->channel);
    uv_close((uv_handle_t *)&process->handle, on_closed);
}

void worker_kill(struct worker_process *process)
{
    if (uv_is_active((uv_handle_t *)&process->handle))
        uv_process_kill(&process->handle, SIGKILL);
}

fmx_status worker_list_devices(uv_loop_t *loop, const struct worker_settings *settings,
                               struct device_list *list, fmx_error *error)
{
    struct worker_process process = {0};
    worker_spawn(&process, loop, settings, NO_DESCRIPTOR);
    bool listed = channel_receive(process.channel, list, sizeof *list, NULL) == CHANNEL_MESSAGE;
    descriptor_close(&process.channel);
    uv_run(loop, UV_RUN_DEFAULT);
    if (!listed) {
        list->count = 0;
        return fail(error, FMX_ERROR_DEVICE, "cannot list the OpenCL devices: %s",
                    process.end.message);
    }
    if (list->error.status != FMX_OK)
        return fail(error, list->error.status, "%s", list->error.message);
    return FMX_OK;
}
