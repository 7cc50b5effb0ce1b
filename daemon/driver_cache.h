/* Checks that PoCL's kernel cache has room, and finds another directory for it. PoCL cannot compile
 * without one, and reports a full disk as a build failure or aborts. */
#ifndef DAEMON_DRIVER_CACHE_H
#define DAEMON_DRIVER_CACHE_H

#include "daemon/channel.h"

bool is_pocl_device(const struct device_info *device);

/* Whether the directory that PoCL uses under these settings can be written, and has room. */
fmx_status check_driver_cache(const struct worker_settings *settings, fmx_error *error);

/* A directory in which a replacement would work; NULL if there is none. */
const char *find_driver_cache_parent(const struct worker_settings *settings);

/* Names a full cache as the cause of `error`, if it is one. Returns whether a new worker would get
 * another directory, and so could do what this one has failed to. */
bool diagnose_build_failure(const struct worker_settings *settings, fmx_error *error);

#endif
