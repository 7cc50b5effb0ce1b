/* Finds the Slurm job that a process is in, from its cgroups. */
#ifndef DAEMON_SUPERVISOR_SLURM_CGROUP_H
#define DAEMON_SUPERVISOR_SLURM_CGROUP_H

#include "daemon/user.h"

/* Reads a /proc/PID/cgroup. Sets peer->job or peer->sluid, whichever names the job's cgroup. */
void slurm_cgroup_find_job(FILE *cgroups, struct peer *peer);

#endif
