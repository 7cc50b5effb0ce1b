/* Detects whether a signal was sent to this process alone, or to its whole process group or job. */
#include "client/cli/signal_probe.h"

#include "client/cli/child.h"
#include "proto/job_signals.h"
#include "proto/polling.h"

#include <errno.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

/* A batch system signals the processes of a job one by one, within this time. */
constexpr uint64_t BROADCAST_TIMEOUT_NS = 200'000'000;
/* An older record belongs to an earlier signal, which only the probe received. */
constexpr uint64_t MAX_RECORD_AGE_NS = 10'000'000'000;
constexpr int POLL_INTERVAL_MS = 2;
constexpr size_t SHARED_BYTES = NSIG * sizeof(uint64_t);

/* A signal that is addressed by the parent's name or command line must not reach the probe. */
static void erase_command_line(char **arguments)
{
    prctl(PR_SET_NAME, "signal-probe");
    while (arguments[1])
        arguments++;
    memset(program_invocation_name, 0, (size_t)(strchr(*arguments, 0) - program_invocation_name));
}

static void record_signals(_Atomic uint64_t *received_ns)
{
    const sigset_t signals = get_job_signals();
    for (;;) {
        const int signal_number = sigwaitinfo(&signals, nullptr);
        if (signal_number > 0)
            received_ns[signal_number] = now_ns();
    }
}

struct signal_probe signal_probe_start(char **arguments)
{
    void *memory =
        mmap(nullptr, SHARED_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        return (struct signal_probe){};
    const pid_t parent = getpid(), pid = fork();
    if (pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        closefrom(STDIN_FILENO);
        erase_command_line(arguments);
        if (getppid() == parent)
            record_signals(memory);
        _exit(EXIT_SUCCESS);
    }
    if (pid > 0)
        return (struct signal_probe){pid, memory};
    munmap(memory, SHARED_BYTES);
    return (struct signal_probe){};
}

void signal_probe_stop(struct signal_probe *probe)
{
    if (probe->pid == 0)
        return;
    kill(probe->pid, SIGKILL);
    child_wait(probe->pid);
    munmap((void *)probe->received_ns, SHARED_BYTES);
    *probe = (struct signal_probe){};
}

bool signal_probe_detect_broadcast(const struct signal_probe *probe, int signal_number)
{
    const uint64_t start_ns = now_ns();
    while (probe->pid != 0) {
        const bool is_expired = now_ns() > start_ns + BROADCAST_TIMEOUT_NS;
        const uint64_t received_ns = atomic_exchange(&probe->received_ns[signal_number], 0);
        if (received_ns != 0 && received_ns + MAX_RECORD_AGE_NS > start_ns)
            return true;
        if (is_expired)
            break;
        poll(nullptr, 0, POLL_INTERVAL_MS);
    }
    return false;
}
