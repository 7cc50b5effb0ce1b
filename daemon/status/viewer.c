/* Who is asking for the status, and how much of each user they may see. */
#include "daemon/status/viewer.h"

#include "proto/descriptor.h"

#include <linux/inet_diag.h>
#include <linux/netlink.h>
#include <linux/sock_diag.h>
#include <mntent.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <unistd.h>

/* The kernel lists the option only when it is on. The last mount covers the others. */
static bool proc_hides_processes(void)
{
    FILE *mounts = setmntent("/proc/self/mounts", "re");
    if (!mounts)
        return true;
    bool hides = false;
    for (const struct mntent *mount; (mount = getmntent(mounts));)
        if (strcmp(mount->mnt_dir, "/proc") == 0)
            hides = hasmntopt(mount, "hidepid") != NULL;
    endmntent(mounts);
    return hides;
}

struct viewer viewer_of_user(const struct user *user)
{
    const bool is_operator = user_is_operator(user);
    return (struct viewer){.user = *user,
                           .is_operator = is_operator,
                           .sees_processes =
                               is_operator || (!*user->key && !proc_hides_processes())};
}

struct viewer viewer_unknown(void)
{
    return viewer_of_user(&(struct user){.uid = NO_UID});
}

union tcp_end {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
};

static void split_end(const union tcp_end *end, __be32 address[4], __be16 *port)
{
    if (end->any.sa_family == AF_INET) {
        address[0] = end->v4.sin_addr.s_addr;
        *port = end->v4.sin_port;
    } else {
        memcpy(address, &end->v6.sin6_addr, sizeof end->v6.sin6_addr);
        *port = end->v6.sin6_port;
    }
}

/* TCP's counterpart of SO_PEERCRED: the owner of the socket whose ends mirror these. */
static uid_t owner_of_far_end(const union tcp_end *near, const union tcp_end *far)
{
    struct {
        struct nlmsghdr header;
        struct inet_diag_req_v2 body;
    } question = {
        {.nlmsg_len = sizeof question,
         .nlmsg_type = SOCK_DIAG_BY_FAMILY,
         .nlmsg_flags = NLM_F_REQUEST},
        {.sdiag_family = (uint8_t)far->any.sa_family,
         .sdiag_protocol = IPPROTO_TCP,
         .id.idiag_cookie = {INET_DIAG_NOCOOKIE, INET_DIAG_NOCOOKIE}},
    };
    split_end(far, question.body.id.idiag_src, &question.body.id.idiag_sport);
    split_end(near, question.body.id.idiag_dst, &question.body.id.idiag_dport);
    struct {
        struct nlmsghdr header;
        struct inet_diag_msg body;
    } answer;
    int kernel = socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC | SOCK_NONBLOCK, NETLINK_SOCK_DIAG);
    const bool answered = kernel >= 0 && send(kernel, &question, sizeof question, 0) > 0 &&
                          recv(kernel, &answer, sizeof answer, 0) == sizeof answer &&
                          answer.header.nlmsg_type == SOCK_DIAG_BY_FAMILY;
    descriptor_close(&kernel);
    /* Failing a connection the kernel finds a listener, and a closed socket passes for root's. */
    return answered && answer.body.idiag_state != TCP_LISTEN && answer.body.idiag_inode != 0
               ? answer.body.idiag_uid
               : NO_UID;
}

static bool is_loopback(const union tcp_end *end)
{
    if (end->any.sa_family == AF_INET)
        return ntohl(end->v4.sin_addr.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    const struct in6_addr *address = &end->v6.sin6_addr;
    return IN6_IS_ADDR_LOOPBACK(address) ||
           (IN6_IS_ADDR_V4MAPPED(address) && address->s6_addr[12] == IN_LOOPBACKNET);
}

struct asker asker_of_connection(int socket)
{
    struct asker asker = {.user.uid = NO_UID};
    union tcp_end near = {.v6 = {0}}, far = {.v6 = {0}};
    if (getsockname(socket, &near.any, &(socklen_t){sizeof near}) != 0 ||
        getpeername(socket, &far.any, &(socklen_t){sizeof far}) != 0)
        return asker;
    asker.user.uid = owner_of_far_end(&near, &far);
    if (asker.user.uid == NO_UID && !is_loopback(&far))
        split_end(&far, asker.host, &(__be16){0});
    return asker;
}

bool asker_equal(const struct asker *a, const struct asker *b)
{
    return user_equal(&a->user, &b->user) && memcmp(a->host, b->host, sizeof a->host) == 0;
}

bool connection_is_loopback(int socket)
{
    union tcp_end near = {.v6 = {0}};
    getsockname(socket, &near.any, &(socklen_t){sizeof near});
    return is_loopback(&near);
}

enum sight viewer_sight(const struct viewer *viewer, const struct user *user)
{
    if (viewer->is_operator || user_equal(&viewer->user, user))
        return SIGHT_ALL;
    return viewer->sees_processes && user->uid != NO_UID ? SIGHT_PROCESS : SIGHT_NONE;
}
