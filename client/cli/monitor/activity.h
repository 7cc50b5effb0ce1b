/* Writes what the devices and sessions did between two snapshots, as plain text. */
#ifndef CLIENT_CLI_MONITOR_ACTIVITY_H
#define CLIENT_CLI_MONITOR_ACTIVITY_H

#include "client/cli/monitor/snapshot.h"

/* Each table follows an empty line, and begins with its heading. */
void activity_write(FILE *out, const json_t *before, const json_t *after);

#endif
