/* Sends and receives bytes on a Unix socket, with at most one file descriptor beside them. */
#include "proto/descriptor.h"

#include "proto/error.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

union ancillary {
    struct cmsghdr header;
    char bytes[CMSG_SPACE(sizeof(int))];
};

ssize_t descriptor_send(int socket, const void *bytes, size_t count, int descriptor)
{
    struct iovec part = {.iov_base = (void *)bytes, .iov_len = count};
    struct msghdr message = {.msg_iov = &part, .msg_iovlen = 1};
    union ancillary ancillary = {.bytes = {0}};
    if (descriptor != NO_DESCRIPTOR) {
        ancillary.header.cmsg_len = CMSG_LEN(sizeof descriptor);
        ancillary.header.cmsg_level = SOL_SOCKET;
        ancillary.header.cmsg_type = SCM_RIGHTS;
        memcpy(CMSG_DATA(&ancillary.header), &descriptor, sizeof descriptor);
        message.msg_control = &ancillary;
        message.msg_controllen = sizeof ancillary;
    }
    return TEMP_FAILURE_RETRY(sendmsg(socket, &message, MSG_NOSIGNAL));
}

ssize_t descriptor_receive(int socket, void *bytes, size_t count, int *descriptor)
{
    struct iovec part = {.iov_base = bytes, .iov_len = count};
    struct msghdr message = {.msg_iov = &part, .msg_iovlen = 1};
    union ancillary ancillary = {.bytes = {0}};
    /* The kernel closes the descriptors that find no room. CMSG_SPACE would leave room for two. */
    bool wanted = descriptor && *descriptor == NO_DESCRIPTOR;
    if (wanted) {
        message.msg_control = &ancillary;
        message.msg_controllen = CMSG_LEN(sizeof *descriptor);
    }
    ssize_t received = TEMP_FAILURE_RETRY(recvmsg(socket, &message, MSG_CMSG_CLOEXEC));
    if (received < 0)
        return received;

    if (wanted && ancillary.header.cmsg_type == SCM_RIGHTS &&
        ancillary.header.cmsg_len == CMSG_LEN(sizeof *descriptor))
        memcpy(descriptor, CMSG_DATA(&ancillary.header), sizeof *descriptor);
    if (message.msg_flags & MSG_CTRUNC) {
        const bool had_no_room =
            wanted && *descriptor == NO_DESCRIPTOR && !has_free_descriptor(socket);
        if (wanted)
            descriptor_close(descriptor);
        errno = had_no_room ? EMFILE : EBADMSG;
        return -1;
    }
    return received;
}

void descriptor_close(int *descriptor)
{
    if (*descriptor != NO_DESCRIPTOR)
        close(*descriptor);
    *descriptor = NO_DESCRIPTOR;
}

uint64_t get_descriptor_limit(void)
{
    struct rlimit limit = {};
    getrlimit(RLIMIT_NOFILE, &limit);
    return limit.rlim_cur;
}

bool is_descriptor_shortage(int cause)
{
    return cause == EMFILE || cause == ENFILE || cause == ETOOMANYREFS;
}

fmx_status fail_out_of_descriptors(const char *subject, int cause, fmx_error *error)
{
    if (cause == ENFILE)
        return fail(error, FMX_ERROR_LIMIT, "%s is out of file descriptors: %s (see fs.file-max)",
                    subject, strerror(cause));
    return fail(error, FMX_ERROR_LIMIT,
                "%s is out of file descriptors: %s (RLIMIT_NOFILE is %" PRIu64 ")", subject,
                strerror(cause), get_descriptor_limit());
}

bool has_free_descriptor(int descriptor)
{
    const int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    return copy >= 0 && close(copy) == 0;
}
