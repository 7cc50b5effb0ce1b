/* `forcemux run`: runs a command beside a private daemon that ends with it. */
#include "client/cli/arguments.h"
#include "client/cli/child.h"
#include "client/cli/commands.h"
#include "client/cli/md/detached.h"
#include "client/cli/private_daemon.h"
#include "client/cli/signal_probe.h"
#include "proto/error.h"
#include "proto/job_signals.h"
#include "proto/program.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_CANNOT_RUN = 126, EXIT_NOT_FOUND = 127 };

static const char usage[] =
    "Usage: forcemux run [--config FILE] [--status HOST:PORT] -- COMMAND...\n"
    "\n"
    "Runs COMMAND beside a private daemon that ends with it, and exits as COMMAND does.\n"
    "COMMAND finds the daemon in FORCEMUX_ADDRESS, and forcemux on its PATH.\n";

static fmx_status put_self_on_path(fmx_error *error)
{
    char directory[PATH_MAX];
    fmx_status status = program_find("", directory, error);
    if (status != FMX_OK)
        return status;
    const char *old = getenv("PATH");
    if (!old || !*old)
        old = "/usr/bin:/bin";
    /* An installed forcemux is found already, and /usr/bin must not overtake a user's own MPI. */
    size_t length = strlen(directory);
    for (const char *at = old; (at = strstr(at, directory)); at++)
        if ((at == old || at[-1] == ':') && (at[length] == ':' || at[length] == '\0'))
            return FMX_OK;

    char *path = NULL;
    if (asprintf(&path, "%s:%s", directory, old) < 0)
        return fail_out_of_memory(error);
    status = setenv("PATH", path, true) == 0 ? FMX_OK : fail_out_of_memory(error);
    free(path);
    return status;
}

static int become_command(char **command, pid_t parent, const sigset_t *mask)
{
    /* If `run` is killed the daemon ends, and so should the command. */
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (getppid() != parent)
        return EXIT_FAILURE;
    sigprocmask(SIG_SETMASK, mask, NULL);
    /* In mpirun, hwloc's OpenCL component loads PoCL. LLVM then replaces the handlers with which
     * mpirun forwards SIGUSR1 and SIGXCPU. */
    setenv("HWLOC_COMPONENTS", "-opencl", false);
    execvp(command[0], command);
    int cause = errno;
    fprintf(stderr, "forcemux run: cannot run %s: %s\n", command[0], strerror(cause));
    return cause == ENOENT ? EXIT_NOT_FOUND : EXIT_CANNOT_RUN;
}

static bool has_ended(pid_t child)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

/* A signal must reach the command once: on a second one, mpirun exits without its ranks. */
static void forward_signals(pid_t child, const sigset_t *signals, const struct signal_probe *probe)
{
    while (!has_ended(child)) {
        siginfo_t info;
        const int number = sigwaitinfo(signals, &info);
        if (number <= 0 || number == SIGCHLD)
            continue;
        const bool is_from_terminal =
            (number == SIGINT || number == SIGQUIT) && info.si_code == SI_KERNEL;
        const bool is_delivered =
            is_from_terminal ||
            (getpgid(child) == getpgrp() && signal_probe_detect_broadcast(probe, number));
        if (!is_delivered)
            kill(child, number);
    }
}

static int run_command(char **command)
{
    sigset_t signals = get_job_signals(), previous;
    sigaddset(&signals, SIGCHLD);
    sigprocmask(SIG_BLOCK, &signals, &previous);

    pid_t parent = getpid();
    pid_t child = fork();
    if (child == 0)
        _exit(become_command(command, parent, &previous));
    if (child < 0) {
        perror("forcemux run: cannot start a process");
        return EXIT_FAILURE;
    }
    struct signal_probe probe = signal_probe_start(command);
    forward_signals(child, &signals, &probe);
    signal_probe_stop(&probe);
    return child_wait(child);
}

int command_run(int argc, char **argv)
{
    const char *config = NULL, *status_address = NULL;
    const struct argument options[] = {
        {"config", "FILE", "a configuration file for the daemon", .text = &config},
        {"status", "HOST:PORT",
         "serve the dashboard, status and metrics there; port 0 picks a free one",
         .text = &status_address},
    };
    const struct syntax syntax = {usage, OPTIONS(options), .ends_at_operand = true};
    int first = argc;
    const int outcome = arguments_parse(&syntax, argc, argv, &first);
    if (outcome != ARGUMENTS_ACCEPTED)
        return outcome;
    if (first == argc)
        return command_misused("run", "no command was given");

    signal(SIGCHLD, SIG_DFL); /* if it were ignored, the exit status would be lost */
    struct private_daemon daemon;
    fmx_error error;
    if (put_self_on_path(&error) != FMX_OK ||
        private_daemon_start(&daemon, config, status_address, &error) != FMX_OK)
        return command_failed("run", &error);
    int exit_status = run_command(&argv[first]);
    /* A batch system kills the remaining processes when the job script ends. */
    wait_for_detached_calls();
    private_daemon_stop(&daemon);
    return exit_status;
}
