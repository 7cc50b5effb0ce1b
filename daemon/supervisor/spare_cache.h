/* An empty directory for PoCL's cache of kernels, since PoCL dies of a damaged or unwritable one.
 */
#ifndef DAEMON_SUPERVISOR_SPARE_CACHE_H
#define DAEMON_SUPERVISOR_SPARE_CACHE_H

#include "daemon/channel.h"

/* Sets the settings' driver_cache. False if it is set already and has room, or if no directory has.
 */
bool spare_cache_create(struct worker_settings *settings);
/* `cause` is as check_driver_cache left it; its status is FMX_OK if that found no fault. */
void spare_cache_announce(const struct worker_settings *settings, const fmx_error *cause);
void spare_cache_remove(const struct worker_settings *settings);

#endif
