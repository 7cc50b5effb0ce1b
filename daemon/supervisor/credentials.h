/* Asks the kernel who is at the other end of a Unix socket. */
#ifndef DAEMON_SUPERVISOR_CREDENTIALS_H
#define DAEMON_SUPERVISOR_CREDENTIALS_H

#include "daemon/user.h"

/* Sets all but the job. */
bool credentials_read(int socket, struct peer *peer);
/* As the peer's groups were when it connected. */
bool credentials_have_group(int socket, gid_t group);
/* If the peer is in a Slurm job's cgroup, sets its job or its sluid. */
void credentials_find_job(int socket, struct peer *peer);

/* The process's name as `ps` shows it, escaped; empty if it cannot be read. */
void credentials_find_command(pid_t pid, char *text, size_t capacity);

#endif
