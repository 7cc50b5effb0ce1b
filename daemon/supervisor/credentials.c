/* Asks the kernel who is at the other end of a Unix socket. */
#include "daemon/supervisor/credentials.h"

#include "daemon/supervisor/slurm_cgroup.h"
#include "daemon/text.h"
#include "proto/descriptor.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <sys/socket.h>

#ifndef SO_PEERPIDFD
#define SO_PEERPIDFD 77 /* since Linux 6.5 */
#endif

static bool read_ucred(int socket, struct ucred *credentials)
{
    socklen_t size = sizeof *credentials;
    return getsockopt(socket, SOL_SOCKET, SO_PEERCRED, credentials, &size) == 0;
}

bool credentials_read(int socket, struct peer *peer)
{
    struct ucred credentials;
    if (!read_ucred(socket, &credentials))
        return false;
    *peer = (struct peer){.user.uid = credentials.uid, .pid = credentials.pid};
    return true;
}

bool credentials_have_group(int socket, gid_t group)
{
    static gid_t groups[NGROUPS_MAX];
    socklen_t size = sizeof groups;
    if (getsockopt(socket, SOL_SOCKET, SO_PEERGROUPS, groups, &size) != 0)
        size = 0;
    for (size_t i = 0; i < size / sizeof *groups; i++)
        if (groups[i] == group)
            return true;
    struct ucred credentials;
    return read_ucred(socket, &credentials) && credentials.gid == group;
}

/* A process can hand its connection on and exit, and another may then get its pid. Where the kernel
 * cannot tell, the grant's uid still keeps the connection to the jobs of its own user. */
static bool peer_has_exited(int socket)
{
    int process = NO_DESCRIPTOR;
    socklen_t size = sizeof process;
    if (getsockopt(socket, SOL_SOCKET, SO_PEERPIDFD, &process, &size) != 0)
        return errno != ENOPROTOOPT;
    const bool exited = poll(&(struct pollfd){.fd = process, .events = POLLIN}, 1, 0) != 0;
    descriptor_close(&process);
    return exited;
}

static FILE *open_process_file(pid_t pid, const char *name)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "/proc/%d/%s", pid, name);
    return fopen(path, "re");
}

void credentials_find_command(pid_t pid, char *text, size_t capacity)
{
    char line[NAME_MAX];
    FILE *file = open_process_file(pid, "comm");
    const size_t length = file ? fread(line, 1, sizeof line, file) : 0;
    text_escape(text, capacity, line, length ? length - 1 : 0);
    if (file)
        fclose(file);
}

void credentials_find_job(int socket, struct peer *peer)
{
    FILE *cgroups = open_process_file(peer->pid, "cgroup");
    if (!cgroups)
        return;
    struct peer found = *peer;
    slurm_cgroup_find_job(cgroups, &found);
    fclose(cgroups);
    if (!peer_has_exited(socket))
        *peer = found;
}
