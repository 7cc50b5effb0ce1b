/* Compiles a program in a short-lived child process. */
#include "daemon/device/compiler_process.h"

#include "proto/descriptor.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

/* The child's descriptor of a memfd that holds the request, and then the binary in its stead. */
enum { MESSAGE_DESCRIPTOR = 3 };

/* The name, the options and the source follow, each with its terminating zero. */
struct request_header {
    pid_t parent_pid;
    unsigned device_index;
    struct compiler_settings compiler;
};

static fmx_status fail_with_errno(const char *action, int cause, fmx_error *error)
{
    if (is_descriptor_shortage(cause))
        return fail_out_of_descriptors("the worker", cause, error);
    return fail(error, FMX_ERROR_SYSTEM, "cannot %s: %s", action, strerror(cause));
}

static fmx_status write_message(int file, const struct iovec *parts, int part_count,
                                fmx_error *error)
{
    off_t size = 0;
    for (int k = 0; k < part_count; k++)
        size += (off_t)parts[k].iov_len;
    errno = ENOSPC; /* a short write sets none */
    if (ftruncate(file, size) != 0 || pwritev(file, parts, part_count, 0) != size)
        return fail_with_errno("write the compiler's memfd", errno, error);
    return FMX_OK;
}

/* The caller frees `*data`, which is NULL after a failure. */
static fmx_status read_message(int file, unsigned char **data, size_t *size, fmx_error *error)
{
    struct stat attributes;
    *data = fstat(file, &attributes) == 0 ? malloc(attributes.st_size) : nullptr;
    if (*data && pread(file, *data, attributes.st_size, 0) == attributes.st_size) {
        *size = attributes.st_size;
        return FMX_OK;
    }
    const fmx_status status = fail_with_errno("read the compiler's memfd", errno, error);
    free(*data);
    *data = nullptr;
    return status;
}

static struct iovec get_string_part(const char *text)
{
    return (struct iovec){(char *)text, strlen(text) + 1};
}

static fmx_status write_request(int file, const struct program_request *request, fmx_error *error)
{
    struct request_header header = {getpid(), request->device->info.index,
                                    request->device->compiler};
    const struct iovec parts[] = {{&header, sizeof header},
                                  get_string_part(request->name),
                                  get_string_part(request->options),
                                  get_string_part(request->source)};
    return write_message(file, parts, sizeof parts / sizeof *parts, error);
}

/* Returns an errno. /proc/self/exe is this build even after an upgrade has replaced its file. */
static int spawn_child(int file, pid_t *pid)
{
    posix_spawn_file_actions_t actions;
    int cause = posix_spawn_file_actions_init(&actions);
    if (cause)
        return cause;
    cause = posix_spawn_file_actions_adddup2(&actions, file, MESSAGE_DESCRIPTOR);
    if (!cause)
        cause = posix_spawn(pid, "/proc/self/exe", &actions, nullptr,
                            (char *[]){program_invocation_name, COMPILER_PROCESS_ARGUMENT, nullptr},
                            environ);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

static fmx_status run_child(struct compiler_process *process, int file, fmx_error *error)
{
    pid_t pid = 0;
    const int cause = spawn_child(file, &pid);
    if (cause)
        return fail_with_errno("start the compiler process", cause, error);
    *process->pid = pid;
    int wait_status = 0;
    const bool has_ended = TEMP_FAILURE_RETRY(waitpid(pid, &wait_status, 0)) == pid;
    *process->pid = 0;
    if (!has_ended)
        return fail_with_errno("wait for the compiler process", errno, error);
    if (WIFSIGNALED(wait_status))
        return fail(error, FMX_ERROR_DEVICE, "the compiler process died of signal %d (%s)",
                    WTERMSIG(wait_status), strsignal(WTERMSIG(wait_status)));
    if (WEXITSTATUS(wait_status) != EXIT_SUCCESS)
        return fail(error, FMX_ERROR_DEVICE, "the compiler process exited with status %d",
                    WEXITSTATUS(wait_status));
    return FMX_OK;
}

void compiler_process_init(struct compiler_process *process, _Atomic pid_t *pid)
{
    *process = (struct compiler_process){.lock = PTHREAD_MUTEX_INITIALIZER, .pid = pid};
    setenv("POCL_WORK_GROUP_SPECIALIZATION", "0", true);
}

static fmx_status exchange_with_child(struct compiler_process *process,
                                      const struct program_request *request,
                                      struct program_binary *binary, fmx_error *error)
{
    const int file = memfd_create("forcemux-program", MFD_CLOEXEC);
    if (file < 0)
        return fail_with_errno("create the compiler's memfd", errno, error);
    fmx_status status = write_request(file, request, error);
    if (status == FMX_OK)
        status = run_child(process, file, error);
    if (status == FMX_OK)
        status = read_message(file, &binary->data, &binary->bytes, error);
    close(file);
    return status;
}

fmx_status compiler_process_run(struct compiler_process *process,
                                const struct program_request *request,
                                struct program_binary *binary, fmx_error *error)
{
    *binary = (struct program_binary){};
    pthread_mutex_lock(&process->lock);
    const fmx_status status = exchange_with_child(process, request, binary, error);
    pthread_mutex_unlock(&process->lock);
    return status;
}

static fmx_status answer_request(const struct request_header *header, fmx_error *error)
{
    /* The parent may have died before the signal was set. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != header->parent_pid)
        return fail(error, FMX_ERROR_SYSTEM, "worker %d has ended", header->parent_pid);
    prctl(PR_SET_NAME, "forcemux-build");

    struct device device = {.compiler = header->compiler};
    struct program_request request = {.device = &device, .name = (const char *)(header + 1)};
    request.options = request.name + strlen(request.name) + 1;
    request.source = request.options + strlen(request.options) + 1;
    struct program_binary binary = {};
    fmx_status status = device_find(header->device_index, &device.id, &device.info, error);
    if (status == FMX_OK)
        status = program_compile_binary(&request, &binary, error);
    if (status == FMX_OK)
        status =
            write_message(MESSAGE_DESCRIPTOR, &(struct iovec){binary.data, binary.bytes}, 1, error);
    free(binary.data);
    return status;
}

fmx_status compiler_process_serve(fmx_error *error)
{
    unsigned char *message = nullptr;
    size_t size = 0;
    fmx_status status = read_message(MESSAGE_DESCRIPTOR, &message, &size, error);
    if (status == FMX_OK && size <= sizeof(struct request_header))
        status = fail(error, FMX_ERROR_PROTOCOL, "the request has only %zu bytes", size);
    if (status == FMX_OK)
        status = answer_request((const struct request_header *)message, error);
    free(message);
    return status;
}
