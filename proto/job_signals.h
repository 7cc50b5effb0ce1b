/* The signals with which a terminal or a batch system warns or ends every process of a job. */
#ifndef PROTO_JOB_SIGNALS_H
#define PROTO_JOB_SIGNALS_H

#include <signal.h>
#include <stddef.h>

static inline sigset_t get_job_signals(void)
{
    static const int numbers[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        sigaddset(&signals, numbers[i]);
    return signals;
}

/*
 * For a process whose lifetime its parent controls. SIGHUP stays deliverable if `handles_sighup`.
 * Call it before any thread starts. Unlike SIG_IGN, the mask still holds after a library has
 * installed handlers, as LLVM does.
 */
static inline void block_job_signals(bool handles_sighup)
{
    sigset_t signals = get_job_signals();
    if (handles_sighup)
        sigdelset(&signals, SIGHUP);
    sigprocmask(SIG_BLOCK, &signals, nullptr);
}

#endif
