/* Sends and receives bytes on a Unix socket, with at most one file descriptor beside them. */
#ifndef PROTO_DESCRIPTOR_H
#define PROTO_DESCRIPTOR_H

#include "forcemux_types.h"

#include <sys/types.h>

enum { NO_DESCRIPTOR = -1 };

/* As send(2), without SIGPIPE or EINTR. `descriptor` may be NO_DESCRIPTOR. */
ssize_t descriptor_send(int socket, const void *bytes, size_t count, int descriptor);

/* As recv(2), without EINTR. A descriptor that arrives is put in `*descriptor`, close-on-exec, if
 * that is NO_DESCRIPTOR. Any other is closed, and the call fails with EBADMSG; it fails with
 * EMFILE if the process has no room for the descriptor. Accepts NULL. */
ssize_t descriptor_receive(int socket, void *bytes, size_t count, int *descriptor);

/* Closes `*descriptor` unless it is NO_DESCRIPTOR, which it is afterwards. */
void descriptor_close(int *descriptor);

/* The soft RLIMIT_NOFILE. */
uint64_t get_descriptor_limit(void);
/* Whether the errno `cause` means that the process or the system is out of descriptors. */
bool is_descriptor_shortage(int cause);
/* Reports such a cause as FMX_ERROR_LIMIT. `subject` names this process to the reader. */
fmx_status fail_out_of_descriptors(const char *subject, int cause, fmx_error *error);
/* Whether the process could open another descriptor. `descriptor` is any that is open. */
bool has_free_descriptor(int descriptor);

#endif
