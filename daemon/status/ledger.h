/* Shares out each device's busy time among its sessions, and sums it for a bounded set of users. */
#ifndef DAEMON_STATUS_LEDGER_H
#define DAEMON_STATUS_LEDGER_H

#include "daemon/node.h"

/* Fills in the session's `usage`, before it goes to a device. */
void ledger_enter(struct node *node, uv_loop_t *loop, struct session_record *session);

/* Brings the times up to date. It must come before a session's slot is freed. */
void ledger_settle(struct node_device *device);

/* NULL for a key, for a uid without a row, and until the name has been looked up. */
const char *ledger_user_name(const struct node *node, size_t row);

#endif
