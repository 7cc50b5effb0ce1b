/* Writes the node's state as text. The caller frees the result, which is NULL if memory ran out. */
#ifndef DAEMON_STATUS_REPORT_H
#define DAEMON_STATUS_REPORT_H

#include "daemon/node.h"
#include "daemon/status/viewer.h"

#include <stdio.h>

/* Both settle the ledger first. */
char *report_json(struct node *node, const struct viewer *viewer);
/* In Prometheus's text format. */
char *report_metrics(struct node *node, const struct viewer *viewer);
/* A line for each device that is not online, or else "ok". */
char *report_health(const struct node *node);

/* As JSON, with the devices that were not chosen too. */
void report_device_list(const struct device_list *list, FILE *file);

/* The cause that a failing status stands for, as one word. */
const char *report_cause(fmx_status status);
const char *report_state(enum device_state state);

#endif
