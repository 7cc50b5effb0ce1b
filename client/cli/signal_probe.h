/*
 * Detects whether a signal was sent to this process alone, or to its whole process group or job.
 * The probe is an idle child process that records when it receives each of the job signals.
 */
#ifndef CLIENT_CLI_SIGNAL_PROBE_H
#define CLIENT_CLI_SIGNAL_PROBE_H

#include <stdint.h>
#include <sys/types.h>

/* All zero if the probe could not be started; it then detects no broadcast. */
struct signal_probe {
    pid_t pid;
    _Atomic uint64_t *received_ns; /* shared with the child, indexed by signal number */
};

/* The caller has blocked the job signals. `arguments` is the tail of the program's argv. */
struct signal_probe signal_probe_start(char **arguments);
void signal_probe_stop(struct signal_probe *probe);

/* Whether the probe has also received the signal that this process has just received. */
bool signal_probe_detect_broadcast(const struct signal_probe *probe, int signal_number);

#endif
