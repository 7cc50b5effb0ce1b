/* Runs the daemon, from opening its sockets to the end of its last worker. */
#ifndef DAEMON_SUPERVISOR_SUPERVISOR_H
#define DAEMON_SUPERVISOR_SUPERVISOR_H

#include "daemon/supervisor/config.h"

#include <uv.h>

/* Serves from the chosen devices until it is told to stop. Fails if none of them can start. */
fmx_status supervisor_run(uv_loop_t *loop, struct config *config,
                          const struct config_sources *sources, const struct device_list *devices,
                          fmx_error *error);

#endif
