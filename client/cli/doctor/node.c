/* Checks what a daemon started here, by this user, would have: its programs and its devices. */
#include "client/cli/child.h"
#include "client/cli/doctor/checks.h"
#include "proto/program.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define REINSTALL "install forcemux again, with all its programs from one release"

/* Starts forcemuxd with one option, and with `log` as its standard error. NULL if it cannot. */
static FILE *start_daemon(const char *option, int log, pid_t *daemon)
{
    const int own = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    dup2(log, STDERR_FILENO);
    int output;
    const fmx_status status = child_start_daemon((const char *[]){"forcemuxd", option, NULL},
                                                 STDOUT_FILENO, daemon, &output, NULL);
    dup2(own, STDERR_FILENO);
    close(own);
    return status == FMX_OK ? fdopen(output, "r") : NULL;
}

struct answer {
    bool succeeded;
    char *output; /* may be NULL; the caller frees it */
    char log[4 * FMX_MESSAGE_SIZE];
};

static struct answer ask_daemon(const char *option)
{
    struct answer answer = {0};
    const int log = memfd_create("log", MFD_CLOEXEC);
    pid_t daemon;
    FILE *output = start_daemon(option, log, &daemon);
    if (output) {
        char *text = nullptr;
        answer.succeeded = getdelim(&text, &(size_t){0}, '\0', output) > 0;
        answer.output = text;
        fclose(output);
        answer.succeeded &= child_wait(daemon) == EXIT_SUCCESS;
    }
    const ssize_t length = pread(log, answer.log, sizeof answer.log, 0);
    answer.log[length > 0 ? length - 1 : 0] = '\0';
    close(log);
    return answer;
}

bool check_programs(struct checkup *checkup)
{
    char path[PATH_MAX];
    fmx_error error;
    if (program_find("forcemuxd", path, &error) != FMX_OK) {
        finding(checkup, checkup->has_daemon ? VERDICT_NOTE : VERDICT_FAULT, "%s", error.message);
        remedy("to serve from this node, install forcemux's daemon too");
        return false;
    }
    const struct answer answer = ask_daemon("--version");
    const bool matches =
        answer.succeeded && strcmp(answer.output, "forcemuxd " FORCEMUX_VERSION "\n") == 0;
    if (matches)
        finding(checkup, VERDICT_OK, "%s is version " FORCEMUX_VERSION, path);
    else if (answer.succeeded)
        finding(checkup, VERDICT_FAULT, "%s is %.*s, but this is " FORCEMUX_VERSION, path,
                (int)strcspn(answer.output, "\n"), answer.output);
    else
        finding(checkup, VERDICT_FAULT, "%s does not run: %s", path, answer.log);
    if (!matches)
        remedy(REINSTALL);
    free(answer.output);
    return answer.succeeded;
}

void check_devices(struct checkup *checkup)
{
    const struct answer answer = ask_daemon("--list-devices");
    json_t *devices = answer.succeeded ? json_loads(answer.output, 0, NULL) : NULL;
    free(answer.output);
    if (!devices) {
        finding(checkup, VERDICT_FAULT, "a daemon would not start here: %s", answer.log);
        remedy(
            strstr(answer.log, "forcemux-worker")
                ? REINSTALL
                : "mend that cause, or those below; `forcemux devices` lists what OpenCL offers");
    }
    for (size_t i = 0; i < json_array_size(devices); i++) {
        const json_t *device = json_array_get(devices, i);
        const bool is_gpu = json_is_true(json_object_get(device, "is_gpu"));
        const bool is_taken = json_is_true(json_object_get(device, "chosen"));
        if (is_gpu || is_taken)
            finding(checkup, is_gpu && is_taken ? VERDICT_OK : VERDICT_NOTE,
                    "a daemon would %s device %lld, %s: %s", is_taken ? "take" : "pass over",
                    integer_at(device, "index"), text_at(device, "name"),
                    text_at(device, "reason"));
        checkup->has_gpu |= is_gpu && is_taken;
    }
    json_decref(devices);
}

void check_device_files(struct checkup *checkup)
{
    const enum verdict verdict = checkup->has_gpu ? VERDICT_NOTE : VERDICT_FAULT;
    glob_t found = {0};
    glob("/dev/{nvidia[0-9]*,nvidiactl,nvidia-uvm,kfd,dri/renderD*}", GLOB_BRACE, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        if (access(path, R_OK | W_OK) == 0)
            continue;
        const int cause = errno;
        finding(checkup, verdict, "uid %u cannot open %s: %s", getuid(), path, strerror(cause));
        if (cause == EPERM)
            remedy("a cgroup withholds it: ask Slurm for a GPU, or give the container the device");
        else if (!remedy_by_group(path, R_OK | W_OK))
            remedy("have udev give it a group of yours and mode 0660");
    }
    globfree(&found);
    if (access("/dev/nvidiactl", F_OK) == 0 && access("/dev/nvidia-uvm", F_OK) != 0) {
        finding(checkup, verdict, "NVIDIA's OpenCL needs /dev/nvidia-uvm, which is missing");
        remedy("as root, `nvidia-modprobe -u -c 0`");
    }
}
