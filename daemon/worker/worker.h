/*
 * Serves one device until the supervisor closes the channel. This thread tends the sockets, those
 * of a pool build and destroy simulations, and the driver runs their steps.
 */
#ifndef DAEMON_WORKER_WORKER_H
#define DAEMON_WORKER_WORKER_H

#include "daemon/channel.h"
#include "daemon/counters.h"

/* After a failure, which the supervisor has been told of, threads may still be in the OpenCL driver
 * and nothing has been cleaned up: the process must end at once. */
fmx_status worker_serve(const struct worker_settings *settings, struct device_counters *counters);

#endif
